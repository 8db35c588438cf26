//! The jobs that may concern a game of any family.

use super::{Event, Job, Reply, Source, Task, export, run_matrix, run_positional, run_table, run_tree, sheet};
use crate::ReadOptions;
use crate::notation::Family;

/// Answers every job, those of the other runners too.
pub fn run_any(job: &Job, send: &mut dyn FnMut(Event)) {
    let Source::Text { text, comma } = &job.source else { return run_matrix(job, send) };
    match (&job.task, Family::of(text)) {
        (Task::Sheet(request), _) => send(Event::Reply(sheet::make(request))),
        (Task::Export(request), _) => match crate::read_with(text.as_bytes(), &ReadOptions { comma: *comma }) {
            Ok(reading) => send(Event::Reply(Reply::Files(export::write(&reading.game, request, job.allowance())))),
            Err(error) => return send(Event::Failed(error.to_string())),
        },
        (_, Family::Table) => return run_table(job, send),
        (_, Family::Tree) => return run_tree(job, send),
        (_, Family::Positional) => return run_positional(job, send),
    }
    send(Event::Done);
}
