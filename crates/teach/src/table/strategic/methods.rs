//! The ways to find two players' equilibria, and which of them a game is offered.

use maximin_document::{Prose, counted, say, sentences};
use maximin_games::Analysis;
use maximin_games::mix::is_mixed;
use maximin_games::report::Equilibrium;
use maximin_games::table::bimatrix::{self, Method, Search};
use maximin_games::table::{Alive, Analyses};

use super::{indifference, lemke_howson, polytopes, support_enumeration};
use crate::author::{Author, Topic, method};
use crate::table::names::Names;
use crate::table::wording::shape;

pub const SUPPORTS: Topic = method("supports", "Support enumeration", Analysis::Equilibria);
pub const EQUATIONS: Topic = method("indifference", "Indifference equations", Analysis::Equilibria);
pub const POLYTOPES: Topic = method("polytopes", "Best-response polytopes", Analysis::Equilibria);
pub const LEMKE_HOWSON: Topic = method("lemke-howson", "Lemke-Howson", Analysis::Equilibria);

/// `enumerable` is what dominance leaves, if that is small enough for a table of supports.
pub fn offer(analyses: &Analyses, equilibria: &[Equilibrium], enumerable: Option<&Alive>, author: &mut Author) {
    if let Some(alive) = enumerable {
        author.method(SUPPORTS, |_| support_enumeration::blocks(analyses, alive));
    }
    if equilibria.iter().any(|one| is_mixed(&one.strategies)) {
        author.method(EQUATIONS, |budget| indifference::blocks(analyses, equilibria, budget));
    }
    if polytopes::applies(analyses.table) {
        author.method(POLYTOPES, |_| polytopes::blocks(analyses, equilibria));
    }
    if lemke_howson::applies(analyses.table) {
        let label = author.view.label;
        author.method(LEMKE_HOWSON, |budget| lemke_howson::blocks(analyses, equilibria, label, budget));
    }
}

/// Why the list is whole, for a game with too many pairs of supports to write out.
pub fn what_was_searched(analyses: &Analyses, Search { alive, method, tried, .. }: &Search) -> Prose {
    if analyses.is_constant_sum() {
        return say!(
            "There are no others: in a constant-sum game the equilibria are just the pairs of optimal strategies."
        );
    }
    let reduced = (*alive != analyses.table.everything()).then(|| {
        say!(
            "No equilibrium plays a strictly dominated strategy, and removing those leaves a {shape} game.",
            shape = shape(alive)
        )
    });
    let search = match method {
        Method::VertexEnumeration => say!(
            "Instead, a computer search tried every vertex of {player}’s best-response polytope, {tried} in all, in exact arithmetic.",
            player = Names(analyses.table).player(bimatrix::walker(alive))
        ),
        Method::Branching => say!(
            "Instead, a computer search split them into {cases}, by whether each strategy is unplayed or a best response, and settled each in exact arithmetic.",
            cases = counted(*tried, "case", "cases")
        ),
    };
    let too_many = say!("There are too many supports to write out.");
    sentences(reduced.into_iter().chain([too_many, search, say!("It found no other equilibrium.")]))
}
