//! Turns results and traces into a document, one section at a time.

pub mod document;
pub(crate) mod domination;
mod grid;
mod lecture;
pub mod names;
pub mod nature;
pub mod positional;
pub mod prose;
pub mod strategic;
pub mod tree;
pub mod zero_sum;

use serde::{Deserialize, Serialize};

use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted, Stopped};
use crate::game::Form;
use crate::positional::{Positional, Solver};
use crate::table::Table;
use crate::tree::Tree;
use crate::{Analysis, Game};
use document::{Block, Role, Section};

/// The reader's choices that change the wording or a figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// The two ends of the graphical method change places.
    pub flipped: bool,
}

/// Emits each section of the worked solution as soon as it is ready, the answer first.
pub fn explain(game: &Game, view: &View, allowance: Allowance, emit: &mut dyn FnMut(Section)) {
    explain_only(game, view, Analysis::ALL, allowance, emit);
}

/// As [`explain`], without the code for any other kind of game.
pub(crate) fn explain_matrix(table: &Table, view: &View, allowance: Allowance, emit: &mut dyn FnMut(Section)) {
    if let Some(subject) = zero_sum::Subject::of(table) {
        zero_sum::explain(&subject, view, &mut Author::new(Analysis::ALL, allowance, emit));
    }
}

pub(crate) fn answer_matrix(table: &Table, allowance: Allowance, emit: &mut dyn FnMut(Section)) {
    if let Some(subject) = zero_sum::Subject::of(table) {
        let _ = zero_sum::solve(&subject, &mut Author::new(Analysis::ALL, allowance, emit));
    }
}

pub(crate) fn explain_table(table: &Table, view: &View, allowance: Allowance, emit: &mut dyn FnMut(Section)) {
    strategic::explain(table, view, &mut Author::new(Analysis::ALL, allowance, emit));
}

pub(crate) fn explain_tree(tree: &Tree, view: &View, allowance: Allowance, emit: &mut dyn FnMut(Section)) {
    tree::explain(tree, view, &mut Author::new(Analysis::ALL, allowance, emit));
}

/// Leaves out the position and the move values, which the page shows on its board.
pub(crate) fn explain_positional(
    game: &Positional,
    solver: &mut Solver,
    allowance: Allowance,
    emit: &mut dyn FnMut(Section),
) {
    positional::outcome(game, &game.state(), Vec::new(), solver, &mut Author::new(Analysis::ALL, allowance, emit));
}

/// Emits the sections that explain `wanted`, and returns the analyses that the interrupt cut short.
pub fn explain_only(
    game: &Game,
    view: &View,
    wanted: &[Analysis],
    allowance: Allowance,
    emit: &mut dyn FnMut(Section),
) -> Vec<Analysis> {
    let mut author = Author::new(wanted, allowance, emit);
    match &game.form {
        Form::Table(table) => strategic::explain(table, view, &mut author),
        Form::Tree(tree) => tree::explain(tree, view, &mut author),
        Form::Positional(game) => positional::explain(game, &mut author),
    }
    author.unfinished
}

/// The sections that `write` emits. A later one takes the place of an earlier one with its id.
pub fn gathered(write: impl FnOnce(&mut dyn FnMut(Section))) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    write(&mut |section| match sections.iter_mut().find(|earlier| earlier.id == section.id) {
        Some(earlier) => *earlier = section,
        None => sections.push(section),
    });
    sections
}

/// A section before it is written.
#[derive(Clone, Copy)]
struct Topic {
    id: &'static str,
    title: &'static str,
    role: Role,
    analysis: Analysis,
}

const fn work(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { id, title, role: Role::Work, analysis }
}

const ANSWER: Topic = Topic { id: "answer", title: "Answer", role: Role::Answer, analysis: Analysis::Solution };

/// Passes on the sections that are wanted, and keeps track of those that were stopped.
struct Author<'a> {
    wanted: &'a [Analysis],
    allowance: Allowance<'a>,
    emit: &'a mut dyn FnMut(Section),
    unfinished: Vec<Analysis>,
}

impl<'a> Author<'a> {
    fn new(wanted: &'a [Analysis], allowance: Allowance<'a>, emit: &'a mut dyn FnMut(Section)) -> Self {
        Self { wanted, allowance, emit, unfinished: Vec::new() }
    }

    fn wants(&self, analysis: Analysis) -> bool {
        self.wanted.contains(&analysis)
    }

    fn budget(&self, analysis: Analysis) -> Budget<'a> {
        self.allowance.budget(analysis)
    }

    /// A section without blocks does not apply to the game, and is left out.
    fn write(&mut self, topic: Topic, blocks: Vec<Block>) {
        if !blocks.is_empty() && self.wants(topic.analysis) {
            self.emit(topic, blocks);
        }
    }

    fn emit(&mut self, Topic { id, title, role, analysis }: Topic, blocks: Vec<Block>) {
        (self.emit)(Section { id, title: title.into(), role, analysis, blocks });
    }

    /// Writes a section whose work may run out.
    fn attempt(&mut self, topic: Topic, work: impl FnOnce(&mut Budget) -> Budgeted<Vec<Block>>) {
        if self.wants(topic.analysis) {
            let blocks = work(&mut self.budget(topic.analysis)).unwrap_or_else(|why| self.stopped(topic.analysis, why));
            self.write(topic, blocks);
        }
    }

    /// What stands in for the rest of an analysis that ended early.
    fn stopped(&mut self, analysis: Analysis, why: Stopped) -> Vec<Block> {
        if why == Stopped::OutOfWork {
            return vec![Block::Skipped(analysis)];
        }
        if self.wants(analysis) && !self.unfinished.contains(&analysis) {
            self.unfinished.push(analysis);
        }
        Vec::new()
    }
}
