//! What the page asks of its worker, and what comes back.

use serde::{Deserialize, Serialize};

use crate::analysis::Allowance;
use crate::explain::document::{Block, Role, Section};
use crate::explain::{self, View};
use crate::figure::Figure;
use crate::game::Form;
use crate::mix::Mix;
use crate::render::html;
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
    OptimalPair([Mix; 2]),
    Done,
    Failed(String),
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
    let mut emit = |section: Section| send(Event::Section(section.into()));
    match (&job.task, &game.form) {
        (Task::Explain(view), _) => explain::explain(&game, view, allowance, &mut emit),
        (Task::Rescale { factor, shift }, Form::Table(table)) => {
            let analysis = Analysis::Solution;
            let blocks = explain::zero_sum::rescale(table, factor, shift, &mut allowance.budget(analysis));
            emit(Section { id: "rescale", title: String::new(), role: Role::Answer, analysis, blocks });
        }
        (Task::OptimalPair, Form::Table(table)) => {
            let budget = &mut allowance.budget(Analysis::Solution);
            if let Some(pair) = table.constant_sum().and_then(|(gains, _)| simplex::solve(&gains, budget).ok()) {
                send(Event::OptimalPair(pair.mixes));
            }
        }
    }
    send(Event::Done);
}
