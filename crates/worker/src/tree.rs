//! The jobs on trees.

use maximin_document::render::html;
use maximin_games::Analysis;
use maximin_games::tree::Analyses;
use maximin_teach::Concept;
use maximin_teach::tree::{ShownEquilibrium, concepts, none_to_pick, pick, trial, walk_to_picked};
use maximin_teach::walk::Walk;

use crate::job::{Event, PickedEquilibrium, Reply, Task};
use crate::tool::{out_of_budget, within};

pub fn run_tool(task: &Task, analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    match task {
        Task::Induction { concept, rank } => {
            send(walk_to_picked(analyses, *concept, *rank).map_or_else(out_of_budget, Event::from))
        }
        Task::Equilibrium { concept, rank } => send(match pick(analyses, *concept, *rank) {
            Ok((concept, shown)) => Event::Reply(Reply::Equilibrium(picked(analyses, concept, shown))),
            Err(analysis) => out_of_budget(analysis),
        }),
        Task::Trial(typed) => send(within(analyses.results.allowance, Analysis::Refinements, |budget| {
            Ok(Walk { stages: vec![trial::judged(analyses, typed, budget)?], choices: Vec::new() }.into())
        })),
        _ => {}
    }
}

fn picked(analyses: &Analyses, concept: Concept, shown: Option<ShownEquilibrium>) -> PickedEquilibrium {
    let (count, behaviour, expectations, html) = match shown {
        Some(shown) => (shown.count, Some(shown.behaviour), shown.expectations, html::blocks(&shown.blocks)),
        None => ("0".into(), None, None, html::block(&none_to_pick())),
    };
    PickedEquilibrium { concept, count, behaviour, expectations, html, offered: concepts(analyses) }
}
