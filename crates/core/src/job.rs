//! What the page asks of its worker, and what comes back.

use serde::{Deserialize, Serialize};

use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::{Block, Role, Section, Spot, Stage, Walk};
use crate::explain::strategic::{Plan, elimination, try_supports};
use crate::explain::{self, View};
use crate::figure::Figure;
use crate::game::Form;
use crate::mix::Mix;
use crate::render::html;
use crate::table::Table;
use crate::zero_sum::simplex;
use crate::{Analysis, Comma, Rational, ReadOptions};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub text: String,
    pub comma: Option<Comma>,
    pub task: Task,
    /// The analyses that the user asked to continue past their budget.
    pub unlimited: Vec<Analysis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Explain(View),
    Rescale { factor: Rational, shift: Rational },
    OptimalPair,
    Eliminate(Plan),
    Supports([Vec<usize>; 2]),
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedWalk {
    pub stages: Vec<RenderedStage>,
    pub choices: Vec<(Spot, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedStage {
    pub html: String,
    pub lit: Vec<Spot>,
    pub struck: Vec<Spot>,
    pub notes: Vec<(Spot, String)>,
}

impl From<Walk> for Event {
    fn from(walk: Walk) -> Self {
        let stage =
            |Stage { blocks, lit, struck, notes }| RenderedStage { html: html::blocks(&blocks), lit, struck, notes };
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
        let mut parts = Vec::new();
        for block in section.blocks {
            match (block, parts.last_mut()) {
                (Block::Figure(figure), _) => parts.push(Part::Figure(Box::new(figure))),
                (block, Some(Part::Html(markup))) => markup.push_str(&html::block(&block)),
                (block, _) => parts.push(Part::Html(html::block(&block))),
            }
        }
        Self { id: section.id.into(), title: section.title, role: section.role, parts }
    }
}

pub fn run(job: &Job, send: &mut dyn FnMut(Event)) {
    let game = match crate::read_with(job.text.as_bytes(), &ReadOptions { comma: job.comma }) {
        Ok(reading) => reading.game,
        Err(error) => return send(Event::Failed(error.to_string())),
    };
    let allowance = Allowance { unlimited: &job.unlimited, ..Allowance::default() };
    match (&job.task, &game.form) {
        (Task::Explain(view), _) => {
            explain::explain(&game, view, allowance, &mut |section| send(Event::Section(section.into())));
        }
        (task, Form::Table(table)) => experiment(task, table, allowance).into_iter().for_each(&mut *send),
        (_, Form::Tree(_)) => {}
    }
    send(Event::Done);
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
        Task::Supports(supports) if table.players.len() == 2 => {
            within(allowance, Analysis::Equilibria, |budget| try_supports(table, supports, budget).map(tool_section))
        }
        _ => return None,
    })
}
