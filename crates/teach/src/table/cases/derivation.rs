//! How the cases are found: the conditions of each equilibrium, solved for the parameter.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, Math, Prose, Step, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::{encloses, meet};
use maximin_games::table::cases::check::{Check, Condition, Demand, check};
use maximin_games::table::cases::{Equilibrium, Piece};

use super::subject::Subject;
use super::{indifference, thresholds};
use crate::table::strategic::stack::stack;
use crate::table::wording::left_out;

/// The most pieces of the payoffs, and in each the most equilibria of a kind, that are worked.
const PIECES: usize = 3;
const WORKED: usize = 12;
/// Up to this many cells are each worked, even those that are never an equilibrium.
const ALL_CELLS: usize = 9;
/// Of more conditions than this, those that always hold are only counted.
const ALL_CONDITIONS: usize = 8;

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let pieces =
        subject.found.pieces.iter().filter_map(|(within, piece)| Some((within, piece.as_ref()?))).collect_vec();
    let (mut blocks, count) = (Vec::new(), shown(pieces.len(), PIECES));
    for &(within, piece) in &pieces[..count] {
        let stretch = Stretch { subject, within, piece };
        if subject.found.pieces.len() > 1 {
            blocks.push(Block::Heading(say!("For {case}", case = subject.interval(within))));
        }
        if subject.found.pieces.len() > 1 || subject.parameters.len() > 1 {
            blocks.extend(stretch.payoffs());
        }
        blocks.extend(stretch.pure(budget)?);
        blocks.extend(stretch.mixed(budget)?);
    }
    blocks.extend(left_out(pieces.len(), count, "piece of the payoffs", "pieces of the payoffs"));
    blocks.extend(thresholds::blocks(subject, budget)?);
    blocks.push(Block::Paragraph(checked(subject, budget)?));
    Ok(blocks)
}

/// Tests every equilibrium of every case against the definition.
fn checked(subject: &Subject, budget: &mut Budget) -> Budgeted<Prose> {
    let (mut count, name) = (0, subject.name());
    for (interval, equilibria) in &subject.found.fullest().cases {
        for (within, piece) in &subject.found.pieces {
            let (Some(part), Some(piece)) = (meet(interval, within), piece) else { continue };
            for one in equilibria.iter().flatten() {
                if !check(subject.table, piece, one, &part, budget)?.holds.iter().any(|holds| encloses(holds, &part)) {
                    let (one, case) = (subject.supports(one), subject.interval(&part));
                    return Ok(say!("*The check fails* for {one} with {case}. Please report this game."));
                }
            }
        }
        count += equilibria.iter().flatten().count();
    }
    Ok(match count {
        0 => say!("So no cell is an equilibrium for any {name}."),
        _ => say!(
            "*The check.* Each equilibrium of each case was put back into the payoffs. For every {name} of its case, its probabilities are positive and sum to 1, and no player gains by switching."
        ),
    })
}

/// An interval on which each payoff is one formula.
struct Stretch<'a> {
    subject: &'a Subject<'a>,
    within: &'a Interval,
    piece: &'a Piece,
}

impl Stretch<'_> {
    fn payoffs(&self) -> Vec<Block> {
        let subject = self.subject;
        let cell = |profile: usize| {
            let written = self.piece[profile].iter().enumerate().filter(|(player, _)| !subject.pays(*player));
            Cell::new(Prose::join(
                written.map(|(_, payoff)| say!("${payoff}$", payoff = subject.function(payoff))),
                ", ",
            ))
        };
        let tables = stack(subject.table, &subject.table.everything(), cell);
        let lead = (!tables.is_empty())
            .then(|| Block::Paragraph(say!("In {name} alone, the payoffs are these.", name = subject.name())));
        lead.into_iter().chain(tables).collect()
    }

    fn check(&self, claim: &Equilibrium, budget: &mut Budget) -> Budgeted<Check> {
        check(self.subject.table, self.piece, claim, self.within, budget)
    }

    fn pure(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let (subject, table, name) = (self.subject, self.subject.table, self.subject.name());
        let cases = subject.found.pure.cases.iter().filter(|(interval, _)| meet(interval, self.within).is_some());
        let found = cases.flat_map(|(_, all)| all.iter().flatten()).flat_map(|one| one.profiles(table));
        let cells = match table.profile_count() {
            count @ ..=ALL_CELLS => (0..count).collect_vec(),
            _ => found.sorted().dedup().collect_vec(),
        };
        let method = match subject.analyses.is_matrix() {
            true => say!(
                "*Saddle points.* A cell is an equilibrium when neither player gains by switching. Compare its entry with the others of its column and of its row, and solve for {name}."
            ),
            false => say!(
                "*Pure equilibria.* A cell is an equilibrium when no player gains by switching. Write that as inequalities, and solve them for {name}."
            ),
        };
        let mut steps = Vec::new();
        for &profile in cells.iter().take(shown(cells.len(), WORKED)) {
            let claim = Equilibrium::pure(table, profile, &self.piece[profile]);
            let (check, cell) = (self.check(&claim, budget)?, subject.supports(&claim));
            let blocks = match check.conditions.iter().find(|condition| condition.holds.is_empty()) {
                Some(fatal) => vec![Block::Paragraph(say!(
                    "{cell} is *never* an equilibrium: {player} gains by switching to {strategy}, since ${inequality}$.",
                    inequality = subject.inequality(&Condition { relation: fatal.relation.negated(), ..fatal.clone() }),
                    player = subject.names.player(fatal.player),
                    strategy = subject.names.strategy(fatal.player, fatal.strategy)
                ))],
                None if check.conditions.is_empty() => vec![Block::Paragraph(say!("In {cell} nobody has a choice."))],
                None => {
                    [vec![Block::Paragraph(say!("{cell} needs:"))], self.solved(&check, &[Demand::NoGain])].concat()
                }
            };
            steps.push(Step { parts: subject.cells(&claim), blocks });
        }
        let rest = left_out(cells.len(), steps.len(), "cell", "cells");
        let others = (cells.len() < table.profile_count()).then(|| match cells.len() {
            0 => say!("The inequalities of no cell ever hold together."),
            _ => say!("The inequalities of every other cell never hold together."),
        });
        let steps = (!steps.is_empty()).then_some(Block::Steps(steps));
        Ok([Block::Paragraph(method)]
            .into_iter()
            .chain(steps)
            .chain(rest)
            .chain(others.map(Block::Paragraph))
            .collect())
    }

    fn mixed(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let subject = self.subject;
        let Some(Ok(solution)) = &subject.found.mixed else { return Ok(Vec::new()) };
        let (mut families, mut points) = (Vec::new(), Vec::new());
        for (interval, all) in &solution.cases {
            let Some(part) = meet(interval, self.within) else { continue };
            for one in all.iter().flatten().filter(|one| !one.is_pure()) {
                match part.as_point() {
                    Some(point) => points.push((point.clone(), one)),
                    None => families.extend((!families.contains(&one)).then_some(one)),
                }
            }
        }
        let mut steps = Vec::new();
        for &one in families.iter().take(shown(families.len(), WORKED)) {
            let check = self.check(one, budget)?;
            let mut blocks = indifference::blocks(subject, self.piece, one, &check, budget)?;
            blocks.push(Block::Paragraph(say!("This is an equilibrium as long as these hold:")));
            blocks.extend(self.solved(&check, &[Demand::Played, Demand::NoGain]));
            steps.push(Step { parts: subject.cells(one), blocks });
        }
        let (rest, name) =
            (left_out(families.len(), steps.len(), "mixed equilibrium", "mixed equilibria"), subject.name());
        let lead = match steps.is_empty() {
            true => say!(
                "*Mixed equilibria.* On no interval of {name} can the players be made indifferent among strategies that are best for them."
            ),
            false => say!(
                "*Mixed equilibria.* Each player’s probabilities must leave the *other* player indifferent. Of all the pairs of supports, these give an equilibrium on some interval of {name}."
            ),
        };
        points.retain(|(_, one)| !families.iter().any(|family| family.supports == one.supports));
        let points = listed(points.iter().map(|(point, _)| point).dedup().map(|point| subject.at(point)), "and");
        let ties = (!points.is_empty()).then(|| {
            Block::Paragraph(say!("At {points}, ties allow further mixtures, which the table of cases lists. The same equations give them, with that number for {name}."))
        });
        let steps = (!steps.is_empty()).then_some(Block::Steps(steps));
        Ok([Block::Paragraph(lead)].into_iter().chain(steps).chain(rest).chain(ties).collect())
    }

    /// The conditions of these kinds, each solved, and where they hold together.
    fn solved(&self, check: &Check, kinds: &[Demand]) -> Vec<Block> {
        let is_always = |values: &[Interval]| values == std::slice::from_ref(self.within);
        let mut conditions =
            check.conditions.iter().filter(|condition| kinds.contains(&condition.demand)).collect_vec();
        let all = conditions.len();
        conditions.retain(|condition| all <= ALL_CONDITIONS || !is_always(&condition.holds));
        let settled = match all - conditions.len() {
            0 => Prose::default(),
            count if count == all => say!("All {count} inequalities always hold."),
            count => {
                say!(count => "One further inequality always holds." | "{count} further inequalities always hold.")
            }
        };
        let values = self.subject.some_values(&check.holds, self.within);
        let conclusion = match &check.holds[..] {
            [] => say!("They never hold together, so it is *never* an equilibrium."),
            holds if is_always(holds) => {
                say!("So it is an equilibrium *for {case}*.", case = self.subject.interval(self.within))
            }
            _ => say!("So it is an equilibrium *just when {values}*."),
        };
        let lines =
            conditions.into_iter().map(|condition| self.line(condition, is_always(&condition.holds))).collect_vec();
        let lines = (!lines.is_empty()).then_some(Block::Formulas(lines));
        lines.into_iter().chain([Block::Paragraph(sentences([settled, conclusion]))]).collect()
    }

    fn line(&self, condition: &Condition, is_always: bool) -> (Math, Prose) {
        let names = self.subject.names;
        let (player, strategy) = (names.player(condition.player), names.strategy(condition.player, condition.strategy));
        let when = if is_always { say!("always") } else { self.subject.some_values(&condition.holds, self.within) };
        let is_solved = !is_always && self.subject.is_solved(condition);
        let remark = match condition.demand {
            Demand::Played if is_solved => say!("{player} plays {strategy}"),
            _ if is_solved => say!("{player} does not prefer {strategy}"),
            Demand::Played => say!("{player} plays {strategy}: {when}"),
            _ => say!("{player} does not prefer {strategy}: {when}"),
        };
        (self.subject.inequality(condition), remark)
    }
}
