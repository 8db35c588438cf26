//! The jobs on tables.

use serde::{Deserialize, Serialize};

use super::{Event, Job, MISADDRESSED, Reply, Source, Task, practice, run, tool_section, within};
use crate::analysis::Allowance;
use crate::explain::document::{Block, Role, Section};
use crate::explain::nature::Decision;
use crate::explain::strategic::{elimination, lecture, try_supports};
use crate::explain::{self, answer_matrix, explain_matrix, explain_table};
use crate::game::Form;
use crate::matrix::Matrix;
use crate::nature::Outlook;
use crate::notation::read_table;
use crate::practice::Tables;
use crate::table::{Payoffs, Table};
use crate::zero_sum::simplex;
use crate::{Analysis, Rational};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedMatrix {
    players: Vec<String>,
    strategies: Vec<Vec<String>>,
    /// Row by row, each followed by a space. One string crosses to a worker far faster than many.
    gains: String,
    written_as_losses: bool,
}

impl PackedMatrix {
    /// `None` unless the table has one number in each cell.
    pub fn of(table: &Table) -> Option<Self> {
        let Payoffs::ZeroSum { gains: matrix, written_as_losses } = &table.payoffs else { return None };
        let mut gains = String::new();
        for gain in matrix.entries() {
            gain.print_to(&mut gains);
            gains.push(' ');
        }
        let (players, strategies) = (table.players.clone(), table.strategies.clone());
        Some(Self { players, strategies, gains, written_as_losses: *written_as_losses })
    }

    pub(super) fn cells(&self) -> usize {
        self.strategies.iter().map(Vec::len).product()
    }

    pub fn table(&self) -> Table {
        let mut entries = self.gains.split(' ').map(Rational::from_printed);
        let entry = |_, _| entries.next().flatten().expect("a packed matrix has every entry");
        let gains = Matrix::from_fn(self.strategies[0].len(), self.strategies[1].len(), entry);
        let payoffs = Payoffs::ZeroSum { gains, written_as_losses: self.written_as_losses };
        Table { players: self.players.clone(), strategies: self.strategies.clone(), payoffs }
    }
}

pub fn run_matrix(job: &Job, send: &mut dyn FnMut(Event)) {
    let Source::Matrix(packed) = &job.source else { return send(Event::Failed(MISADDRESSED.into())) };
    let (table, allowance) = (packed.table(), job.allowance());
    match &job.task {
        Task::Explain(view) => explain_matrix(&table, view, allowance, &mut |section| send(section.into())),
        Task::Answer => answer_matrix(&table, allowance, &mut |section| send(section.into())),
        task => experiment(task, &table, allowance).into_iter().for_each(&mut *send),
    }
    send(Event::Done);
}

pub fn run_table(job: &Job, send: &mut dyn FnMut(Event)) {
    run(job, read_table, send, |form, allowance, send| {
        let Form::Table(table) = form else { return };
        match &job.task {
            Task::Explain(view) => explain_table(table, view, allowance, &mut |section| send(section.into())),
            Task::Lecture(view) => send(lecture(table, view, allowance).into()),
            Task::Practice(request) => {
                send(practice::answer(&mut Tables(table), request, allowance, Analysis::Equilibria))
            }
            Task::Decide { outlook, stepwise } => send(decide(table, outlook, *stepwise)),
            Task::Eliminate(plan) => {
                send(within(allowance, Analysis::Dominance, |budget| Ok(elimination(table, plan, budget)?.into())));
            }
            Task::Supports(supports) if table.players.len() == 2 => {
                send(within(allowance, Analysis::Equilibria, |budget| {
                    try_supports(table, supports, budget).map(tool_section)
                }));
            }
            task => experiment(task, table, allowance).into_iter().for_each(send),
        }
    });
}

fn decide(table: &Table, outlook: &Outlook, stepwise: bool) -> Event {
    let headed = |section: Section| {
        let heading = (section.role == Role::Work).then(|| Block::Heading(section.title.into()));
        heading.into_iter().chain(section.blocks)
    };
    match Decision::of(table, outlook) {
        Ok(decision) if stepwise => decision.lecture().into(),
        Ok(decision) => tool_section(decision.sections().into_iter().flat_map(headed).collect()),
        Err(fault) => tool_section(vec![Block::Paragraph(fault.into())]),
    }
}

/// The tools that every constant-sum table has.
fn experiment(task: &Task, table: &Table, allowance: Allowance) -> Option<Event> {
    Some(match task {
        Task::Rescale { factor, shift } => {
            tool_section(explain::zero_sum::rescale(table, factor, shift, &mut allowance.budget(Analysis::Solution)))
        }
        Task::OptimalPair => {
            let pair = simplex::solve(&table.constant_sum()?.0, &mut allowance.budget(Analysis::Solution)).ok()?;
            Event::Reply(Reply::OptimalPair(pair.mixes))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_matrix_is_the_same_game() {
        let game = crate::read("entries: losses\nplayers: Ann, Bo\n,x y,z\nup,-1/3,1e40\ndown,0,1e-40").unwrap();
        assert_eq!(&PackedMatrix::of(game.table()).unwrap().table(), game.table());
    }
}
