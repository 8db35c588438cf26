//! The jobs on trees.

use maximin_document::render::html;
use maximin_games::tree::Analyses;
use maximin_teach::Concept;
use maximin_teach::tree::{ShownEquilibrium, none_to_pick, pick, walk_to_picked};

use crate::job::{Event, PickedEquilibrium, Reply, Task};
use crate::tool::out_of_budget;

pub fn run_tool(task: &Task, analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    match task {
        Task::Induction { concept, rank } => {
            send(walk_to_picked(analyses, *concept, *rank).map_or_else(out_of_budget, Event::from))
        }
        Task::Equilibrium { concept, rank } => send(match pick(analyses, *concept, *rank) {
            Ok((concept, shown)) => Event::Reply(Reply::Equilibrium(picked(analyses, concept, shown))),
            Err(analysis) => out_of_budget(analysis),
        }),
        _ => {}
    }
}

fn picked(analyses: &Analyses, concept: Concept, shown: Option<ShownEquilibrium>) -> PickedEquilibrium {
    let (count, behaviour, html) = match shown {
        Some(shown) => (shown.count, Some(shown.behaviour), html::blocks(&shown.blocks)),
        None => ("0".into(), None, html::block(&none_to_pick())),
    };
    PickedEquilibrium { concept, count, behaviour, html, has_optimal_play: analyses.value_may_need_mixing() }
}
