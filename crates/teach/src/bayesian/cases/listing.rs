//! The cases, as a result: the thresholds with their reasons, and the equilibria of each case, type by type.

use itertools::Itertools;
use maximin_document::algebra::definition;
use maximin_document::phrase::shown;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::bayesian::cases::player_payoffs;
use maximin_games::table::cases::Equilibrium;

use super::edge;
use super::subject::Subject;
use crate::table::cases::summary;
use crate::table::wording::left_out;

/// The most thresholds that are explained, and the most equilibria that one case shows.
const EXPLAINED: usize = 6;
const IN_CASE: usize = 6;
/// A wider table, in characters, is written as sentences.
const WIDEST: usize = 80;

/// Lists so many `cases`, round the present one.
pub fn blocks(subject: &Subject, cases: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (found, name) = (subject.found, subject.name());
    if let [(only, _)] = &found.pieces[..]
        && let Some(value) = only.as_point()
    {
        return Ok(vec![Block::Paragraph(say!(
            "The probabilities of the states are a distribution only at {at}, so there is no other case. To let {name} vary, write the last probability as 1 minus the others.",
            at = subject.at(value)
        ))]);
    }
    let is_cut = subject.varied().range != subject.game.parameters.list[subject.parameters.varied].range;
    let whole = subject.interval(&found.pieces[0].0.joined(&found.pieces[found.pieces.len() - 1].0));
    let range = if is_cut { say!("The prior is a distribution only for {whole}.") } else { Prose::default() };
    let mut blocks = vec![Block::Paragraph(sentences([range, summary::thresholds(subject, found)]))];
    let thresholds = &found.fullest().thresholds;
    let reasons =
        thresholds.iter().take(shown(thresholds.len(), EXPLAINED)).map(|at| edge::reason(subject, at, budget));
    let reasons = reasons.collect::<Budgeted<Vec<_>>>()?;
    let rest = left_out(thresholds.len(), reasons.len(), "threshold", "thresholds");
    blocks.extend((!reasons.is_empty()).then_some(Block::List(reasons)).into_iter().chain(rest));
    blocks.extend(summary::value(subject, found, subject.names.player(0)));
    blocks.extend(list(subject, cases, budget)?);
    Ok(blocks)
}

pub fn list(subject: &Subject, most: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let all = &subject.found.fullest().cases;
    let (count, present) = (shown(all.len(), most), all.iter().position(|(case, _)| case.contains(&subject.present())));
    let cases = &all[present.unwrap_or(0).saturating_sub(count / 2).min(all.len() - count)..][..count];
    let head = [say!("case")].into_iter().chain((0..subject.agents.len()).map(|agent| subject.agent(agent)));
    let mut table = MarkedTable { head: head.chain([say!("payoffs")]).map(Cell::new).collect(), ..Default::default() };
    let (mut lines, mut has_any) = (Vec::new(), false);
    for (case, equilibria) in cases {
        let absent = case.as_point().map_or(Ok(Vec::new()), |point| subject.absent(point, budget))?;
        let rows = rows(subject, case, equilibria.as_deref(), &absent, budget)?;
        let (is_present, label) = (case.contains(&subject.present()), subject.interval(case));
        has_any |= !absent.is_empty();
        lines.push(Block::Paragraph(say!("For {label}:")));
        lines.push(Block::List(rows.iter().map(|row| sentence(subject, row)).collect()));
        let mut heading = Cell::new(if is_present { say!("{label} (now)") } else { label });
        for mut row in rows {
            row.insert(0, std::mem::take(&mut heading));
            row.resize(table.head.len(), Cell::default());
            table.rows.push(row.into_iter().map(|cell| cell.marked(Mark::Shaded, is_present)).collect());
        }
    }
    let width = |column: usize| {
        table.rows.iter().chain([&table.head]).map(|row| plain(&row[column].content).chars().count() + 2).max()
    };
    let is_narrow = (0..table.head.len()).filter_map(width).sum::<usize>() <= WIDEST;
    let mixes = cases.iter().flat_map(|(_, all)| all.iter().flatten()).any(|one| !one.is_pure());
    let notes = [
        (count < all.len()).then(|| say!("These are the {count} cases nearest to the present one, of {all}.", all = all.len())),
        Some(say!("The payoffs are what each player expects before the types are drawn.")),
        mixes.then(|| say!("A vector has a probability for each action.")),
        (!subject.found.is_pure_only()).then(|| {
            say!("These are the extreme equilibria: where two share one player’s strategy, all between them are equilibria too.")
        }),
        has_any.then(|| say!("A type of probability 0 may take any action.")),
    ];
    let roots = cases.iter().filter_map(|(case, _)| case.high()).dedup();
    let notes = notes.into_iter().flatten().chain(roots.filter_map(|root| definition(root, &subject.varied().name)));
    Ok([if is_narrow { vec![Block::Table(table)] } else { lines }, vec![Block::Aside(sentences(notes))]].concat())
}

/// For each equilibrium, what each agent plays and then the payoffs. A remark is a row of one cell.
fn rows(
    subject: &Subject,
    case: &Interval,
    equilibria: Option<&[Equilibrium]>,
    absent: &[usize],
    budget: &mut Budget,
) -> Budgeted<Vec<Vec<Cell>>> {
    let all = match equilibria {
        None => return Ok(vec![vec![Cell::new("no game")]]),
        Some([]) => return Ok(vec![vec![Cell::new("none")]]),
        Some(all) => all,
    };
    let occurring = (0..subject.agents.len()).filter(|agent| !absent.contains(agent)).collect_vec();
    let distinct = all
        .iter()
        .unique_by(|&one| Vec::from_iter(occurring.iter().map(|&at| (&one.supports[at], &one.probabilities[at]))));
    let (distinct, mut rows) = (distinct.collect_vec(), Vec::new());
    for one in distinct.iter().take(shown(distinct.len(), IN_CASE)) {
        let mut row = Vec::new();
        for agent in 0..subject.agents.len() {
            row.push(if absent.contains(&agent) {
                say!("anything")
            } else {
                subject.mixture(one, agent, case, budget)?
            });
        }
        row.push(subject.vector(&player_payoffs(subject.game, one, budget)?, case, budget)?);
        rows.push(row.into_iter().map(|text| Cell { parts: subject.cells(one), ..Cell::new(text) }).collect());
    }
    let more = distinct.len() - rows.len();
    rows.extend((more > 0).then(|| vec![Cell::new(say!("and {more} more"))]));
    Ok(rows)
}

fn sentence(subject: &Subject, row: &[Cell]) -> Prose {
    match &row.iter().map(|cell| cell.content.clone()).collect_vec()[..] {
        [plays @ .., payoffs] if !plays.is_empty() => {
            say!("{play}. The payoffs are {payoffs}.", play = subject.play(plays, None))
        }
        remark => listed(remark.to_vec(), "and"),
    }
}
