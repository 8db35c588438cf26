//! The jobs on trees.

use super::{Event, Job, Task, run};
use crate::explain::explain_tree;
use crate::game::Form;
use crate::notation::read_tree;

pub fn run_tree(job: &Job, send: &mut dyn FnMut(Event)) {
    run(job, read_tree(&job.text), send, |form, allowance, send| {
        if let (Form::Tree(tree), Task::Explain(view)) = (form, &job.task) {
            explain_tree(tree, view, allowance, &mut |section| send(section.into()));
        }
    });
}
