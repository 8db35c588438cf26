//! What the page asks of its worker, and what comes back.

mod course;
pub mod export;

pub mod positional;
pub mod practice;
pub mod sheet;
mod table;
pub mod tree;

pub use course::run_any;
pub use positional::run_positional;
use serde::{Deserialize, Serialize};
pub use table::{PackedMatrix, run_matrix, run_table};
pub use tree::run_tree;

use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted};
use crate::explain::View;
use crate::explain::document::{Block, Role, Section, Spot, Stage, Walk};
use crate::explain::strategic::Plan;
use crate::figure::Figure;
use crate::game::Form;
use crate::mix::Mix;
use crate::nature::Outlook;
use crate::positional::Position;
use crate::render::html;
use crate::{Analysis, Comma, Rational, ReadError, Reading};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub source: Source,
    pub task: Task,
    /// The analyses that the user asked to continue past their budget.
    pub unlimited: Vec<Analysis>,
}

/// The game of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Text {
        text: String,
        comma: Option<Comma>,
    },
    /// A matrix that is already read, so that the worker of a first visit needs no reader.
    Matrix(PackedMatrix),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Explain(View),
    /// Only the first section of a matrix's explanation.
    Answer,
    Rescale {
        factor: Rational,
        shift: Rational,
    },
    OptimalPair,
    Eliminate(Plan),
    Supports([Vec<usize>; 2]),
    /// Ranks count from 0, in decimal.
    Induction {
        rank: String,
    },
    Equilibrium {
        concept: Option<tree::Concept>,
        rank: String,
    },
    MoveValues,
    Overlay,
    /// In a Waiter game, an empty `offer` asks for Waiter's offer, and any other for Client's pick.
    ComputerMove {
        offer: Vec<Position>,
        seed: u32,
        /// A search has settled this position or the one before it.
        thorough: bool,
    },
    RuleTable,
    GameTree,
    Lecture(View),
    Practice(practice::Request),
    /// A decision against nature, as a lecture or all at once.
    Decide {
        outlook: Outlook,
        stepwise: bool,
    },
    Export(export::Request),
    Sheet(sheet::Request),
}

impl Task {
    /// Whether the results of one are still true of the other, though they may be worded differently.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Explain(_), Self::Explain(_))) || self == other
    }
}

/// A job is answered by any number of sections, and then ends as done or failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Section(Rendered),
    Reply(Reply),
    Done,
    Failed(String),
}

/// A result that a tool shows in its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    OptimalPair([Mix; 2]),
    Walk(RenderedWalk),
    Equilibrium(tree::PickedEquilibrium),
    /// All the claims that are settled so far.
    MoveValues(Vec<(Position, positional::Value)>),
    Overlay(positional::Overlay),
    ComputerMove(positional::ComputerMove),

    Practice(practice::Answer),
    Files(Vec<export::File>),
    /// The text of each generated game.
    Variants(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedWalk {
    pub stages: Vec<RenderedStage>,
    pub choices: Vec<(Spot, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedStage {
    pub title: String,
    pub html: String,
    pub marks: Marks,
    pub plot: Option<(Figure, usize)>,
}

/// What a [`Stage`] shows on the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// A walk is under way, even if it has marked nothing yet.
    pub is_shown: bool,
    pub notes: Vec<(Spot, String)>,
    pub lit: Vec<Spot>,
    pub struck: Vec<Spot>,
    pub circled: Vec<Spot>,
    pub claims: Vec<(Spot, usize)>,
}

impl From<Walk> for Event {
    fn from(walk: Walk) -> Self {
        let stage = |Stage { title, blocks, lit, struck, notes, circled, claims, plot }| RenderedStage {
            title,
            html: html::Glossed::default().blocks(&blocks),
            marks: Marks { is_shown: true, notes, lit, struck, circled, claims },
            plot,
        };
        Self::Reply(Reply::Walk(RenderedWalk {
            stages: walk.stages.into_iter().map(stage).collect(),
            choices: walk.choices.iter().map(|(spot, label)| (*spot, html::prose(label))).collect(),
        }))
    }
}

/// A section that is ready to show, so the page's own thread has little left to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rendered {
    pub id: String,
    pub title: String,
    pub role: Role,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Html(String),
    Figure(Box<Figure>),
}

impl From<Section> for Rendered {
    fn from(section: Section) -> Self {
        let (mut parts, mut html) = (Vec::new(), html::Glossed::default());
        for block in section.blocks {
            match (block, parts.last_mut()) {
                (Block::Figure(figure), _) => parts.push(Part::Figure(Box::new(figure))),
                (block, Some(Part::Html(markup))) => markup.push_str(&html.block(&block)),
                (block, _) => parts.push(Part::Html(html.block(&block))),
            }
        }
        Self { id: section.id.into(), title: section.title, role: section.role, parts }
    }
}

/// Answers a job. Each worker calls one of these, and so holds only the code that its games need.
pub type Runner = fn(&Job, &mut dyn FnMut(Event));

/// Does `work` on the game, if it could be read, and ends the job.
fn run(
    job: &Job,
    read: fn(&str, Option<Comma>) -> Result<Reading, ReadError>,
    send: &mut dyn FnMut(Event),
    work: impl FnOnce(&Form, Allowance, &mut dyn FnMut(Event)),
) {
    let Source::Text { text, comma } = &job.source else { return send(Event::Failed(MISADDRESSED.into())) };
    match read(text, *comma) {
        Ok(reading) => {
            work(&reading.game.form, job.allowance(), send);
            send(Event::Done);
        }
        Err(error) => send(Event::Failed(error.to_string())),
    }
}

const MISADDRESSED: &str = "This solver cannot read the game.";

impl Job {
    /// A job to run first, for a matrix that is quick to solve twice but slow to explain. On a small machine the
    /// explaining would otherwise take the processor that the page needs to paint the answer.
    pub fn preview(&self) -> Option<Self> {
        let is_middling = matches!(&self.source, Source::Matrix(matrix) if (25..=256).contains(&matrix.cells()));
        (is_middling && matches!(self.task, Task::Explain(_))).then(|| Self { task: Task::Answer, ..self.clone() })
    }

    fn allowance(&self) -> Allowance<'_> {
        Allowance { unlimited: &self.unlimited, ..Allowance::default() }
    }
}

impl From<Section> for Event {
    fn from(section: Section) -> Self {
        Self::Section(section.into())
    }
}

/// The id of the one section that a tool's task gives.
pub const TOOL: &str = "tool";

fn tool_section(blocks: Vec<Block>) -> Event {
    Event::Section(
        Section { id: TOOL, title: String::new(), role: Role::Answer, analysis: Analysis::Game, blocks }.into(),
    )
}

/// Runs `work` on the budget of `analysis`, and offers to continue if that runs out.
fn within(allowance: Allowance, analysis: Analysis, work: impl FnOnce(&mut Budget) -> Budgeted<Event>) -> Event {
    work(&mut allowance.budget(analysis)).unwrap_or_else(|_| tool_section(vec![Block::Skipped(analysis)]))
}
