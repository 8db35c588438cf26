//! Bargaining solutions, drawn on the feasible set.

use maximin_document::labels::short;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart};
use maximin_exact::Budgeted;
use maximin_exact::polygon::Point;
use maximin_games::table::Analyses;
use maximin_games::table::bargaining::{Agreement, Problem, Solutions, Verdict};

use super::status_quo::StatusQuo;
use crate::plot::{Curve, Dot, Handle, Piece, Plot};
use crate::settings::Setting;
use crate::table::payoff_plot::{self, mark, place, segment};

/// The straight steps that make up the hyperbola.
const STEPS: u32 = 96;

pub fn solutions(analyses: &Analyses, status_quo: &StatusQuo, verdict: &Verdict) -> Budgeted<Option<Block>> {
    let mut plot = feasible(analyses, &[&status_quo.payoffs])?;
    if let Verdict::Solved(found) = verdict {
        let Solutions { problem, nash, kalai_smorodinsky, .. } = &**found;
        let (ideal, frontier) = (problem.ideal(), problem.frontier.iter().map(place).collect());
        plot.curves.extend([
            Curve::new("equal Nash product", Ink::Accent, vec![hyperbola(&plot, problem, &nash.payoffs)]),
            Curve::new("line to the ideal", Ink::Text, vec![segment(&problem.status_quo, &ideal)]).dashed(),
        ]);
        if problem.frontier.len() > 1 {
            plot.curves.push(Curve::new("negotiation set", Ink::Muted, vec![Piece::through(frontier)]).highlighted());
        }
        let lit = |agreement: &Agreement| agreement.lottery.iter().map(|(cell, _)| GamePart::Cell(*cell)).collect();
        point(&mut plot, &nash.payoffs, "Nash", Ink::Accent, lit(nash));
        point(&mut plot, &kalai_smorodinsky.payoffs, "Kalai-Smorodinsky", Ink::Text, lit(kalai_smorodinsky));
        if problem.frontier.len() > 1 {
            mark(&mut plot, Dot::new(place(&ideal), "ideal", Ink::Text).hollow());
        }
    }
    Ok(finished(plot, status_quo))
}

pub fn side_payments(
    analyses: &Analyses,
    status_quo: &StatusQuo,
    split: Option<&Point>,
    value: &Point,
) -> Budgeted<Option<Block>> {
    let (total, threats) = (analyses.greatest_welfare()?.0.to_f64(), &analyses.threat_game()?.threat_point);
    let mut plot = feasible(analyses, &[&status_quo.payoffs, split.unwrap_or(value), value])?;
    let line = Piece::through(plot.x.span().map(|u| [u, total - u]).into());
    let paths = split.map(|split| segment(&status_quo.payoffs, split)).into_iter().chain([segment(threats, value)]);
    plot.curves.extend([
        Curve::new("largest sum", Ink::Accent, vec![line]),
        Curve::new("equal gains", Ink::Text, paths.collect()).dashed(),
    ]);
    if let Some(split) = split {
        point(&mut plot, split, "split", Ink::Accent, Vec::new());
    }
    point(&mut plot, value, "TU value", Ink::Text, Vec::new());
    point(&mut plot, threats, "threats", Ink::Text, Vec::new());
    Ok(finished(plot, status_quo))
}

/// The axes grow only for points that lie outside them, so that they stand still during a drag.
fn feasible(analyses: &Analyses, points: &[&Point]) -> Budgeted<Plot> {
    const DESCRIPTION: &str = "The payoffs that lotteries on the cells can give the two players.";
    let plot = payoff_plot::plot(analyses, DESCRIPTION, &[])?;
    let is_shown =
        |[u, v]: &Point| (&plot.x.low..=&plot.x.high).contains(&u) && (&plot.y.low..=&plot.y.high).contains(&v);
    let outside = Vec::from_iter(points.iter().copied().filter(|point| !is_shown(point)).cloned());
    if outside.is_empty() { Ok(plot) } else { payoff_plot::plot(analyses, DESCRIPTION, &outside) }
}

fn point(plot: &mut Plot, payoffs: &Point, name: &str, ink: Ink, parts: Vec<GamePart>) {
    let [u, v] = payoffs.each_ref().map(|payoff| short(payoff, 20));
    plot.description += &format!(" The point “{name}” is ({u}, {v}).");
    mark(plot, Dot::new(place(payoffs), name, ink).lighting(parts));
}

fn finished(mut plot: Plot, status_quo: &StatusQuo) -> Option<Block> {
    point(&mut plot, &status_quo.payoffs, "status quo", Ink::Text, Vec::new());
    plot.handle = status_quo.is_movable.then(|| Handle {
        setting: Setting::StatusQuo,
        at: place(&status_quo.payoffs),
        hint: "Drag the ringed point to move the status quo.".into(),
    });
    plot.is_drawable().then(|| plot.into())
}

/// The payoffs with the Nash product of `nash`, from the top of the plot to its right. Equal ratios between the steps
/// make both arms equally smooth.
fn hyperbola(plot: &Plot, problem: &Problem, nash: &Point) -> Piece {
    let ([d, e], product) = (place(&problem.status_quo), problem.product(nash).to_f64());
    let (least, most) = (product / (plot.y.span()[1] - e), plot.x.span()[1] - d);
    let gains = (0..=STEPS).map(|step| least * (most / least).powf(f64::from(step) / f64::from(STEPS)));
    Piece::through(gains.map(|gain| [d + gain, e + product / gain]).collect())
}
