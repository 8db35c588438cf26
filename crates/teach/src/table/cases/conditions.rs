//! When each cell is an equilibrium, and each strategy dominant, in all the parameters.

use itertools::Itertools;
use maximin_document::algebra::{self, comparison};
use maximin_document::{Block, Cell, GamePart, Mark, MarkedTable, Math, Prose, Span, listed, say, sentences};
use maximin_games::parameters::Parameters;
use maximin_games::table::cases::conditions::{Conditions, Dominant, Requirement};
use maximin_games::table::{Analyses, Table};

use crate::cases::values;
use crate::table::names::Names;
use crate::table::wording::profile;

/// The largest table whose conditions are listed.
pub const MOST_CELLS: usize = 128;
/// Up to this many cells, the table shows the comparisons that each condition comes from.
const WORKED: usize = 9;

pub fn blocks(analyses: &Analyses, parameters: &Parameters, conditions: &Conditions) -> Vec<Block> {
    let (table, letters) = (analyses.table, parameters.names());
    let lead = say!(
        "A cell is an equilibrium when no player gains by switching, which is one inequality for each other strategy."
    );
    let tidied = say!("Those that follow from the others, or from the parameters’ ranges, are left out.");
    let marked = say!("The cells marked “now” are the equilibria at {values}.", values = values(&parameters.list));
    let mut blocks = vec![Block::Paragraph(sentences([lead, tidied, marked])), cells(analyses, conditions, &letters)];
    if table.profile_count() > WORKED && conditions.cells.iter().any(Option::is_none) {
        blocks.push(Block::Paragraph(match conditions.cells.iter().all(Option::is_none) {
            true => say!("No cell is ever an equilibrium."),
            false => say!("No other cell is ever an equilibrium."),
        }));
    }
    blocks.push(Block::Paragraph(say!(
        "A strategy is *strictly dominant* when it pays more than every other, whatever the others play. It is *weakly dominant* when it never pays less than another, and sometimes more."
    )));
    blocks.push(dominance(table, &conditions.dominance, &letters));
    blocks.retain(|block| !matches!(block, Block::Table(table) if table.rows.is_empty()));
    blocks
}

/// `R ≥ T and P ≥ S`
pub fn required(requirement: &Requirement, letters: &[String]) -> Prose {
    if requirement.is_empty() {
        return say!("always");
    }
    let written = requirement.as_written.iter().map(|(left, relation, right)| {
        comparison(algebra::formula(left, letters), *relation, algebra::formula(right, letters))
    });
    let all = requirement.inequalities.iter().map(|one| algebra::inequality(one, letters)).chain(written);
    let mut all: Vec<Prose> = all.map(|one| Span::Math(one).into()).collect();
    // A count of the rest, as in a long list, would leave the condition unusable.
    let last = all.pop().unwrap_or_default();
    listed((!all.is_empty()).then(|| Prose::join(all, ", ")).into_iter().chain([last]), "and")
}

fn or_never(requirement: Option<&Requirement>, letters: &[String]) -> Prose {
    requirement.map_or_else(|| say!("never"), |requirement| required(requirement, letters))
}

/// Each payoff of a cell against what its owner would get by switching, as they are written.
fn comparisons(analyses: &Analyses, cell: usize, letters: &[String]) -> Prose {
    use maximin_exact::algebra::Relation::{AtLeast, AtMost};
    let (table, mut all) = (analyses.table, Vec::<Math>::new());
    let Some(formulas) = &table.formulas else { return Prose::default() };
    for (player, own) in table.choices(cell).into_iter().enumerate() {
        let owner = if analyses.is_matrix() { usize::from(table.written_as_losses()) } else { player };
        let payoff = |strategy: usize| {
            algebra::formula(
                &formulas.payoff(cell - own * table.stride(player) + strategy * table.stride(player), owner),
                letters,
            )
        };
        let rivals = (0..table.count(player)).filter(|&rival| rival != own);
        all.extend(
            rivals.map(|rival| comparison(payoff(own), if owner == player { AtLeast } else { AtMost }, payoff(rival))),
        );
    }
    Prose::join(all.into_iter().dedup().map(Span::Math), ", ")
}

fn cells(analyses: &Analyses, conditions: &Conditions, letters: &[String]) -> Block {
    let (table, now) = (analyses.table, analyses.pure_equilibria().map_or(&[][..], |cells| cells));
    let is_worked = table.profile_count() <= WORKED;
    let row = |(at, requirement): (usize, &Option<Requirement>)| {
        let (cell, is_now) = (profile(table, at), now.contains(&at));
        let cell = if is_now { say!("{cell} (now)") } else { cell };
        let texts = [
            Some(cell),
            is_worked.then(|| comparisons(analyses, at, letters)),
            Some(or_never(requirement.as_ref(), letters)),
        ];
        texts
            .into_iter()
            .flatten()
            .map(|text| Cell::new(text).at(GamePart::Cell(at)).marked(Mark::Shaded, is_now))
            .collect()
    };
    let rows =
        conditions.cells.iter().enumerate().filter(|(_, requirement)| is_worked || requirement.is_some()).map(row);
    let head = [Some("cell"), is_worked.then_some("nobody gains if"), Some("an equilibrium when")];
    Block::Table(MarkedTable {
        head: head.into_iter().flatten().map(Cell::new).collect(),
        rows: rows.collect(),
        ..Default::default()
    })
}

fn dominance(table: &Table, dominance: &[Vec<Dominant>], letters: &[String]) -> Block {
    let (names, mut rows) = (Names(table), Vec::new());
    for (player, strategies) in dominance.iter().enumerate().filter(|(_, strategies)| strategies.len() > 1) {
        for (strategy, Dominant { strictly, weakly }) in strategies.iter().enumerate() {
            let weakly = match weakly {
                Some((no_worse, ties)) if !ties.is_empty() => say!(
                    "{no_worse}, unless {ties}",
                    no_worse = required(no_worse, letters),
                    ties = Prose::join(ties.iter().map(|tie| required(tie, letters)), ", or ")
                ),
                _ => or_never(weakly.as_ref().map(|(no_worse, _)| no_worse), letters),
            };
            let name = say!(
                "{player}: {strategy}",
                player = names.player(player),
                strategy = names.strategy(player, strategy)
            );
            let texts = [name, or_never(strictly.as_ref(), letters), weakly];
            rows.push(texts.map(|text| Cell::new(text).at(GamePart::Strategy { player, strategy })).into());
        }
    }
    let head = ["strategy", "strictly dominant when", "weakly dominant when"].map(Cell::new).into();
    Block::Table(MarkedTable { head, rows, ..Default::default() })
}
