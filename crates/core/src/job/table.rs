//! The jobs on tables.

use super::{Event, Job, Reply, Task, run, tool_section, within};
use crate::Analysis;
use crate::analysis::Allowance;
use crate::explain::strategic::{elimination, try_supports};
use crate::explain::{self, explain_matrix, explain_table};
use crate::game::Form;
use crate::notation::read_table;
use crate::table::Table;
use crate::zero_sum::simplex;

/// For a table with one number in each cell.
pub fn run_matrix(job: &Job, send: &mut dyn FnMut(Event)) {
    run(job, read_table(&job.text, job.comma), send, |form, allowance, send| {
        let Form::Table(table) = form else { return };
        match &job.task {
            Task::Explain(view) => explain_matrix(table, view, allowance, &mut |section| send(section.into())),
            task => experiment(task, table, allowance).into_iter().for_each(send),
        }
    });
}

pub fn run_table(job: &Job, send: &mut dyn FnMut(Event)) {
    run(job, read_table(&job.text, job.comma), send, |form, allowance, send| {
        let Form::Table(table) = form else { return };
        match &job.task {
            Task::Explain(view) => explain_table(table, view, allowance, &mut |section| send(section.into())),
            Task::Supports(supports) if table.players.len() == 2 => {
                send(within(allowance, Analysis::Equilibria, |budget| {
                    try_supports(table, supports, budget).map(tool_section)
                }));
            }
            task => experiment(task, table, allowance).into_iter().for_each(send),
        }
    });
}

/// The tools that every table has.
fn experiment(task: &Task, table: &Table, allowance: Allowance) -> Option<Event> {
    Some(match task {
        Task::Rescale { factor, shift } => {
            tool_section(explain::zero_sum::rescale(table, factor, shift, &mut allowance.budget(Analysis::Solution)))
        }
        Task::OptimalPair => {
            let pair = simplex::solve(&table.constant_sum()?.0, &mut allowance.budget(Analysis::Solution)).ok()?;
            Event::Reply(Reply::OptimalPair(pair.mixes))
        }
        Task::Eliminate(plan) => {
            within(allowance, Analysis::Dominance, |budget| Ok(elimination(table, plan, budget)?.into()))
        }
        _ => return None,
    })
}
