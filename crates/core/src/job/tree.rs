//! The jobs on trees.

use serde::{Deserialize, Serialize};

use super::{Event, Job, Reply, Task, practice, run, within};
use crate::Analysis;
use crate::budget::{Budget, Budgeted};
use crate::explain::explain_tree;
use crate::explain::tree::{induction, lecture, nash_equilibrium, optimal_play, perfect_equilibrium};
use crate::game::Form;
use crate::notation::read_tree;
use crate::practice::Trees;
use crate::render::html;
use crate::tree::structure::Structure;
use crate::tree::{Behaviour, Tree};

/// A kind of equilibrium to page through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concept {
    Perfect,
    Nash,
    /// The solution of a constant-sum tree.
    Optimal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PickedEquilibrium {
    pub concept: Concept,
    /// How many there are of this kind, in decimal.
    pub count: String,
    /// `None` when there is none.
    pub behaviour: Option<Behaviour>,
    pub html: String,
    pub has_optimal_play: bool,
}

pub fn run_tree(job: &Job, send: &mut dyn FnMut(Event)) {
    run(
        job,
        |text, _| read_tree(text),
        send,
        |form, allowance, send| match (form, &job.task) {
            (Form::Tree(tree), Task::Explain(view)) => {
                explain_tree(tree, view, allowance, &mut |section| send(section.into()))
            }
            (Form::Tree(tree), Task::Induction { rank }) => {
                send(within(allowance, Analysis::SubgamePerfect, |budget| Ok(induction(tree, rank, budget)?.into())));
            }
            (Form::Tree(tree), Task::Equilibrium { concept, rank }) => {
                send(within(allowance, Analysis::Equilibria, |budget| pick(tree, *concept, rank, budget)));
            }
            (Form::Tree(tree), Task::Lecture(view)) => send(lecture(tree, view, allowance).into()),
            (Form::Tree(tree), Task::Practice(request)) => {
                send(practice::answer(&mut Trees::new(tree), request, allowance, Analysis::SubgamePerfect))
            }
            _ => {}
        },
    );
}

/// The equilibrium of the `wanted` kind, or else of the most telling kind that the tree has.
fn pick(tree: &Tree, wanted: Option<Concept>, rank: &str, budget: &mut Budget) -> Budgeted<Event> {
    let structure = Structure::of(tree);
    let has_optimal_play = !structure.perfect_information && structure.perfect_recall && tree.constant_sum().is_some();
    let concepts = match wanted.filter(|&wanted| wanted != Concept::Optimal || has_optimal_play) {
        Some(wanted) => vec![wanted],
        None if has_optimal_play => vec![Concept::Optimal],
        None => vec![Concept::Perfect, Concept::Nash],
    };
    let html = "<p>The tree has no such equilibrium in pure strategies.</p>".into();
    let mut picked =
        PickedEquilibrium { concept: concepts[0], count: "0".into(), behaviour: None, html, has_optimal_play };
    for concept in concepts {
        let found = match concept {
            Concept::Perfect => perfect_equilibrium(tree, rank, budget),
            Concept::Nash => nash_equilibrium(tree, rank, budget),
            Concept::Optimal => optimal_play(tree, budget),
        };
        if let Some(found) = found? {
            let (behaviour, html) = (Some(found.behaviour), html::blocks(&found.blocks));
            picked = PickedEquilibrium { concept, count: found.count, behaviour, html, has_optimal_play };
            break;
        }
    }
    Ok(Event::Reply(Reply::Equilibrium(picked)))
}
