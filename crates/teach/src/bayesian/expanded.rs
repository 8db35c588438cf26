//! The game as one table of plans.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Span, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::Game;
use maximin_games::bayesian::payoffs::action_payoffs;
use maximin_games::bayesian::{Analyses, Plan, Profile, State};
use maximin_games::game::{About, Form};
use maximin_games::table::{self, Table};
use maximin_notation::Format;

use super::names::Names;
use super::opposition::{TERMS_SHOWN, TYPES_IN_PLAN, played, separating};
use crate::table::letters::simplified;
use crate::table::strategic::stack::is_readable;
use crate::table::wording::weighted_sum;

/// The most cells of a table that a button opens.
const CELLS_TO_OPEN: usize = 2500;
/// The most columns that are shown.
const COLUMNS: usize = 9;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (game, names) = (analyses.game, Names(analyses.game));
    let lead = say!(
        "Before the types are drawn, this is an ordinary game in which each player picks a plan. A cell of its *expanded \
         table* weighs the states by the prior. Its Nash equilibria are the Bayesian equilibria."
    );
    let mut blocks = vec![Block::Paragraph(lead)];
    let Some(table) = analyses.expanded(CELLS_TO_OPEN)? else {
        blocks.push(Block::Aside(say!("The table is too large to build, so the equilibria are found type by type.")));
        return Ok(blocks);
    };
    let plans = (0..game.players.len()).map(|player| game.plans(player).collect_vec()).collect_vec();
    let mut order = (0..plans.len()).collect_vec();
    if let [rows, columns, ..] = &plans[..]
        && columns.len() > rows.len().max(4)
    {
        order.swap(0, 1);
    }
    let counts = order.iter().map(|&player| plans[player].len()).collect_vec();
    if names.agents().count() <= 2 * TYPES_IN_PLAN && counts.len() > 1 && counts[1] <= COLUMNS && is_readable(&counts) {
        budget.spend(2000 * table.profile_count())?;
        let of_table = table::Analyses::of(table, analyses.results.allowance);
        let (marks, key) = (of_table.best_responses()?, names.plan_key(order.clone()));
        let ([row, column], example) =
            ([order[0], order[1]].map(|player| names.player(player)), example(names, budget)?);
        let roles = say!("{row} picks a row and {column} a column.");
        let turned = (order[0] == 1).then(|| say!("{column}’s payoff still comes first."));
        blocks.extend(example);
        blocks.push(Block::Paragraph(sentences([roles].into_iter().chain(turned).chain([key]))));
        blocks.extend(Layers { names, table, plans: &plans, marks }.blocks([order[0], order[1]]));
        blocks.push(Block::Aside(match of_table.pure_equilibria()?.is_empty() {
            true => say!("Best responses are marked. No cell has one for every player."),
            false => say!("Best responses are marked. A cell that has one for every player is a pure equilibrium."),
        }));
    } else {
        blocks.push(Block::Aside(say!(
            "The table has {cells} cells, and is not shown here.",
            cells = table.profile_count()
        )));
    }
    let about = About { title: "Expanded table".into(), story: String::new() };
    let text = Format::Text.write(&Game { about, form: Form::Table(table.clone()) });
    blocks.push(Block::Open { label: "Open the expanded table as a strategic game".into(), text });
    Ok(blocks)
}

/// One cell in full. Where the states are many, it averages what the types expect.
fn example(names: Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (game, profile, mut lines) = (names.0, separating(names.0), Vec::new());
    for (player, probabilities) in game.type_probabilities(budget)?.into_iter().enumerate() {
        let (name, mut terms) = (names.player(player), Vec::new());
        let remark = if game.states.len() <= TERMS_SHOWN {
            let paid = |state: &State| (state.probability.clone(), state.table.payoff(played(state, &profile), player));
            terms.extend(game.states.iter().map(paid));
            say!("to {name}")
        } else {
            for (own_type, probability) in probabilities.into_iter().enumerate() {
                let mut paid = action_payoffs(game, player, own_type, &game.behaviour(&profile), budget)?;
                terms.push((probability, paid.swap_remove(profile[player][own_type])));
            }
            say!("to {name}, type by type")
        };
        let total: Rational = terms.iter().map(|(odds, paid)| odds * paid).sum();
        lines.push((simplified(weighted_sum(terms.iter().map(|(odds, paid)| (odds, paid))), total.into()), remark));
    }
    let lead = say!("Take the cell in which {play}. It pays:", play = names.profile(&profile));
    Ok(vec![Block::Paragraph(lead), Block::Formulas(lines)])
}

struct Layers<'a> {
    names: Names<'a>,
    table: &'a Table,
    plans: &'a [Vec<Plan>],
    /// For each cell, a bit for each player who is best-responding.
    marks: &'a [u64],
}

impl Layers<'_> {
    /// A table for each choice of the players after the second.
    fn blocks(&self, [down, across]: [usize; 2]) -> Vec<Block> {
        let Self { names, table, plans, .. } = *self;
        let heading = |player: usize, at: usize| Cell::new(names.plan(player, &plans[player][at]));
        let layer = |corner: usize| {
            let row = |row: usize| {
                let first = corner + row * table.stride(down);
                let cells = (0..table.count(across)).map(|column| self.cell(first + column * table.stride(across)));
                [heading(down, row)].into_iter().chain(cells).collect()
            };
            let fixed = table.choices(corner).into_iter().enumerate().skip(2);
            let heads = (0..table.count(across)).map(|column| heading(across, column));
            Block::Table(MarkedTable {
                caption: Prose::join(fixed.map(|(player, at)| names.plays(player, &plans[player][at])), "; "),
                head: [Cell::default()].into_iter().chain(heads).collect(),
                rows: (0..table.count(down)).map(row).collect(),
                margins: (0, 0),
            })
        };
        (0..table.stride(1)).map(layer).collect()
    }

    fn cell(&self, at: usize) -> Cell {
        let (mark, players) = (self.marks[at], self.plans.len());
        let payoff = |player: usize| {
            let number = Prose::from(self.table.payoff(at, player));
            if mark >> player & 1 == 1 { Span::Best(number).into() } else { number }
        };
        let profile: Profile = self.plans.iter().zip(self.table.choices(at)).map(|(own, at)| own[at].clone()).collect();
        let cell = Cell { parts: self.names.cells(&profile), ..Cell::new(Prose::join((0..players).map(payoff), ", ")) };
        cell.marked(Mark::Circled, mark.count_ones() as usize == players)
    }
}
