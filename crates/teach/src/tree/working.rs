//! The sections of a tree's worked solution, in order.

use maximin_document::{Block, Role};
use maximin_exact::Budget;
use maximin_games::Analysis;
use maximin_games::tree::Analyses;
use maximin_games::tree::subgame_perfect::past_limit;

use super::beliefs::sections::{self as with_beliefs, MIXED, PURE};
use super::beliefs::{self, found};
use super::names::Names;
use super::{
    answer, backward_induction, cases, normal_form, parameters, sequence_form, signalling, structure, subgame_perfect,
    value,
};
use crate::author::{ANSWER, Author, Topic, method, work};

const SUBGAME_PERFECT_ANSWER: Topic = Topic { analysis: Analysis::SubgamePerfect, ..ANSWER };
const SEQUENTIAL_ANSWER: Topic = Topic { analysis: Analysis::Refinements, ..ANSWER };
const STRUCTURE: Topic = work("structure", "What kind of game", Analysis::Structure);
pub const INDUCTION: Topic = work("backward-induction", "Backward induction", Analysis::SubgamePerfect);
pub const SUBGAME_PERFECT: Topic = work("subgame-perfect", "Subgame-perfect equilibria", Analysis::SubgamePerfect);
const SEQUENCE_FORM: Topic = method("sequence-form", "The sequence form", Analysis::Solution);
const VALUE: Topic = method("value", "The value by backward induction", Analysis::Solution);

/// The ids of the methods and further topics.
pub const METHODS: &[&str] = &[
    VALUE.id,
    SEQUENCE_FORM.id,
    parameters::WORKING.id,
    parameters::CONDITIONS.id,
    PURE.id,
    MIXED.id,
    SUBGAME_PERFECT.id,
    normal_form::NASH.id,
];

pub fn explain(analyses: &Analyses, author: &mut Author) {
    let names = &Names::new(analyses);
    let wants_perfection = author.wants(Analysis::SubgamePerfect);
    let wants_value = author.wants(Analysis::Solution) && analyses.has_value();
    let value_is_answer = wants_value && (analyses.value_may_need_mixing() || !wants_perfection);
    // Asking by name would not help, so the budget is not blamed.
    let limit = || analyses.subgame_perfect_is_past_limit().then(|| Ok(vec![Block::Paragraph(past_limit().into())]));
    parameters::prepare(names, author);
    let wants_beliefs = author.wants(Analysis::Refinements) && found::matter(names);
    let is_signalling = !value_is_answer && signalling::answer(names, author);
    let is_finer = is_signalling || (wants_beliefs && sequential_answer(names, author));
    if value_is_answer {
        author.attempt(ANSWER, |budget| value::answer(names, wants_perfection, budget));
    } else if !is_finer {
        author.attempt(SUBGAME_PERFECT_ANSWER, |budget| {
            let blocks = limit().unwrap_or_else(|| answer::blocks(names, budget))?;
            Ok(blocks.into_iter().chain(wants_beliefs.then(beliefs::answer::unfinished)).collect())
        });
    }
    if !signalling::cases(names, author) {
        parameters::explain(names, author);
    }
    author.attempt(STRUCTURE, |_| {
        Ok(parameters::stated_values(names).into_iter().chain(structure::blocks(names)?).collect())
    });
    signalling::explain(names, author, is_signalling);
    if backward_induction::applies(names.structure) && names.tree.set_of(0).is_some() {
        author.attempt(INDUCTION, |budget| match cases::induction(names)? {
            Some(induction) => cases::blocks(names, induction, budget),
            None => match analyses.first_subgame_perfect() {
                Ok(Some(first)) => backward_induction::blocks(names, first, budget),
                // The next section reports a search that was stopped.
                _ => Ok(Vec::new()),
            },
        });
    }
    let perfection = |budget: &mut Budget| {
        let is_in_answer = !is_finer && (!value_is_answer || value::tells_perfection(names));
        limit().unwrap_or_else(|| subgame_perfect::blocks(names, is_in_answer, budget))
    };
    // The candidates of a signalling game, or the equilibria with their beliefs, say more than this.
    if is_signalling || (is_finer && analyses.first_subgame_perfect().is_ok()) {
        author.on_request(Topic { role: Role::Further, ..SUBGAME_PERFECT }, perfection);
    } else {
        author.attempt(SUBGAME_PERFECT, perfection);
    }
    with_beliefs::explain(names, is_signalling, author);
    // A value that was stopped is reported once, in the answer if it has that place.
    if wants_value && !(value_is_answer && analyses.optimal_play().is_err()) {
        if names.structure.perfect_information {
            author.method(VALUE, |_| value::by_induction(names));
        }
        if !names.structure.perfect_information || sequence_form::is_small(names) {
            author.method(SEQUENCE_FORM, |budget| value::by_sequence_form(names, budget));
        }
    }
    normal_form::write(names, is_signalling, author);
}

/// Whether the answer is written. If the search for it is stopped, the section on beliefs reports that.
fn sequential_answer(names: &Names, author: &mut Author) -> bool {
    let blocks = beliefs::answer::blocks(names, &mut author.budget(Analysis::Refinements)).ok().flatten();
    blocks.map(|blocks| author.write(SEQUENTIAL_ANSWER, blocks)).is_some()
}
