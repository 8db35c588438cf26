//! Profiles in tables: what they play, what is believed, and which concepts they meet.

use itertools::Itertools;
use maximin_document::{Block, Cell, GamePart, MarkedTable, Prose, say, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::beliefs::{BeliefRange, Verdict};

use super::class::Class;
use super::{found, words};
use crate::tree::names::Names;
use crate::tree::plans;

/// The most profiles that stand side by side.
pub const MOST_COLUMNS: usize = 4;
/// The most information sets that have a row, and the most that have another for their belief.
pub const MOST_SETS: usize = 12;
const MOST_BELIEFS: usize = 4;

/// The moves that are made on the path of play.
pub fn path(names: &Names, verdict: &Verdict) -> Vec<GamePart> {
    let (mut waiting, mut parts) = (vec![0], Vec::new());
    while let Some(node) = waiting.pop().filter(|_| parts.len() < plans::MOST_ROWS) {
        let weights = names.tree.set_of(node).into_iter().flat_map(|set| &verdict.behaviour()[set]);
        for (child, _) in names.tree.children(node).zip(weights).filter(|(_, weight)| weight.is_positive()) {
            waiting.push(child);
            parts.push(GamePart::Move(child));
        }
    }
    parts
}

fn payoffs(verdict: &Verdict) -> Prose {
    say!("${payoffs}$", payoffs = tuple(&verdict.payoffs))
}

/// Whether the profile meets each concept.
fn marks(verdict: &Verdict) -> [Prose; 4] {
    let class = Class::of(verdict);
    let mut marks = class.meets().map(|is_met| if is_met { say!("*yes*") } else { say!("no") });
    if class == Class::Undecided {
        marks[3] = say!("unknown");
    }
    marks
}

/// A row for each profile, which has a short name.
pub fn by_name(names: &Names, profiles: &[(Prose, &Verdict)]) -> Block {
    let row = |(name, verdict): &(Prose, &Verdict)| {
        let name = Cell { parts: path(names, verdict), ..Cell::new(name) };
        [name].into_iter().chain(marks(verdict).map(Cell::new)).collect()
    };
    let head = ["Profile", "Nash", "SPE", "Weak PBE", "Sequential"].map(Cell::new).into();
    let caption = say!("SPE is subgame perfect, and weak PBE is weak perfect Bayesian");
    Block::Table(MarkedTable { caption, head, rows: profiles.iter().map(row).collect(), margins: (0, 0) })
}

/// A column for each profile, with its moves if the sets are few.
fn columns(names: &Names, profiles: &[(Prose, &Verdict)]) -> MarkedTable {
    let sets = Some(names.structure.sets_of.concat()).filter(|sets| sets.len() <= MOST_SETS).unwrap_or_default();
    let cells =
        |set: usize| profiles.iter().map(|(_, one)| plans::mixture(names, set, &one.behaviour()[set])).collect();
    let (mut table, _) = plans::table(names, &sets, profiles.iter().map(|(name, _)| name.clone()).collect(), &cells);
    table.head.iter_mut().skip(1).zip(profiles).for_each(|(head, (_, one))| head.parts = path(names, one));
    if sets.is_empty() {
        table.head[0] = Cell::new("Profile");
    }
    table
}

fn add_row(table: &mut MarkedTable, head: impl Into<Prose>, cells: impl IntoIterator<Item = Prose>) {
    table.rows.push([head.into()].into_iter().chain(cells).map(Cell::new).collect());
    table.margins.0 += 1;
}

/// Profiles side by side, with the concepts that they meet.
pub fn classified(names: &Names, profiles: &[(Prose, &Verdict)]) -> Vec<Block> {
    let table = |some: &[(Prose, &Verdict)]| {
        let mut table = columns(names, some);
        add_row(&mut table, "Payoffs", some.iter().map(|(_, one)| payoffs(one)));
        for (at, concept) in Class::CONCEPTS.into_iter().enumerate() {
            add_row(&mut table, concept, some.iter().map(|(_, one)| marks(one)[at].clone()));
        }
        Block::Table(table)
    };
    let are_pure = profiles.iter().all(|(_, one)| one.moves(names.tree).is_some());
    profiles.chunks(if are_pure { MOST_COLUMNS } else { MOST_COLUMNS / 2 }).map(table).collect()
}

/// The beliefs of a sequential equilibrium at a set of two nodes off the path, where they are a range.
pub fn free_belief(names: &Names, ranges: &[BeliefRange], set: usize) -> Option<Prose> {
    let bounds = ranges.iter().find(|range| range.set == set)?.consistent.as_ref()?;
    (bounds.len() == 2 && bounds[0][0] != bounds[0][1]).then(|| words::bounds(names, set, bounds))
}

/// Sequential equilibria side by side, with their beliefs if these are few.
pub fn with_beliefs(names: &Names, shown: &[&Verdict], budget: &mut Budget) -> Budgeted<Block> {
    let head = |number: usize| if shown.len() == 1 { say!("Plays") } else { say!("No. {number}") };
    let mut table = columns(names, &shown.iter().zip(1..).map(|(&one, number)| (head(number), one)).collect_vec());
    let shared = found::shared_sets(names).collect_vec();
    let is_small = |&set: &usize| names.structure.members[set].len() <= MOST_BELIEFS;
    if shared.len() <= MOST_BELIEFS && shared.iter().all(is_small) {
        let ranges: Vec<_> = shown.iter().map(|one| names.analyses.belief_ranges(one, budget)).try_collect()?;
        for set in shared {
            let symbol = &words::symbols(names, set)[0];
            let cell = |(one, ranges): (&&Verdict, &Vec<BeliefRange>)| match &one.assessment.beliefs[set][..] {
                [first, _] => free_belief(names, ranges, set).unwrap_or_else(|| say!("${symbol} = {first}$")),
                all => say!("${all}$", all = tuple(all)),
            };
            add_row(&mut table, say!("Belief of {mover}", mover = names.set(set)), shown.iter().zip(&ranges).map(cell));
            table.rows.last_mut().into_iter().for_each(|row| row[0].parts = words::parts(names, set));
        }
    }
    if shown.len() > 1 {
        add_row(&mut table, "Payoffs", shown.iter().map(|one| payoffs(one)));
    }
    Ok(Block::Table(table))
}
