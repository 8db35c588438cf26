//! The topic, from its answer to its working.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::Budget;
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::evolution::replicator::{RestPoints, Stability};

use super::portrait::{self, Chart};
use super::subject::Subject;
use super::{answer, continua, equation, paths, stability};
use crate::author::{Author, Topic, further};
use crate::settings::Setting;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("replicator", "Replicator dynamics", Analysis::RestPoints);

/// The most strategies of all populations together in a simulation.
const MOST_SIMULATED: usize = 100;

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if analyses.has_rest_points() && (!analyses.is_matrix() || author.is_named(TOPIC) || analyses.is_symmetric()) {
        author.explore(TOPIC, |out, budget| write(analyses, out, budget));
    }
}

fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let options = [("1", "One"), ("2", "Two")];
    let populations =
        if analyses.is_symmetric() { 1 + out.choice(Setting::Populations, "Populations", &options) } else { 2 };
    let strategies: usize = (0..populations).map(|player| analyses.table.count(player)).sum();
    if strategies > MOST_SIMULATED {
        return Err(Unavailable::PastLimit(format!(
            "With {strategies} strategies, the game is over the limit of {MOST_SIMULATED} for the replicator dynamics."
        )));
    }
    let (subject, found) = (&Subject::of(analyses.table, populations), analyses.rest_points(populations));
    if let Ok(found) = found {
        out.say(answer::summary(subject, found));
    }
    let (chart, start) = (Chart::of(subject), paths::start(subject, out));
    if let Some(chart) = chart {
        let found = found.clone()?;
        let plot = portrait::plot(subject, chart, found, (paths::setting(subject), start.as_ref()), budget)?;
        if plot.is_drawable() {
            out.extend([plot.into(), Block::Aside(legend(chart, found))]);
        }
    }
    if let Some(start) = start.filter(|_| matches!(chart, None | Some(Chart::Line)))
        && let Some((plot, remark)) = paths::against_time(subject, &start, budget)?
    {
        out.extend([plot.into(), Block::Aside(remark)]);
    }
    out.heading("The equation");
    out.extend(equation::blocks(subject));
    out.heading("Rest points");
    let found = found?;
    out.extend(continua::search(subject, found));
    out.extend(answer::table(subject, &found.isolated));
    if !found.isolated.is_empty() {
        out.heading("Stability");
        out.extend(match chart {
            Some(Chart::Line) => stability::on_the_line(subject, &found.isolated),
            _ => stability::blocks(subject, &found.isolated, budget)?,
        });
    }
    if !found.continua.is_empty() {
        out.heading("Continua of rest points");
        out.extend(continua::blocks(subject, &found.continua));
    }
    Ok(())
}

fn legend(chart: Chart, found: &RestPoints) -> Prose {
    let parts = found.continua.iter().flat_map(|set| &set.parts).map(|part| part.stability);
    let all = Vec::from_iter(found.isolated.iter().map(|point| point.stability).chain(parts));
    let lines = [
        (true, say!("Filled dots are stable rest points, and hollow ones unstable.")),
        (all.contains(&Stability::NeutrallyStable), say!("Green ones are only neutrally stable.")),
        (all.contains(&Stability::Undecided), say!("Orange ones are undecided.")),
        (found.continua.iter().any(|set| set.dimension == 1), say!("A string of dots is a continuum.")),
        (chart != Chart::Line, say!("The paths are *simulations*, and the bold one leaves the ringed start.")),
    ];
    sentences(lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line))
}
