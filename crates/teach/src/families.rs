//! The list of the families.

use maximin_document::{Role, Section};
use maximin_games::{Analyses, Analysis};

use crate::author::{Author, View, gathered};
use crate::family::Family;
use crate::walk::Walk;
use crate::{auction, bayesian, coalitional, continuous, impartial, positional, table, tree};

pub fn family<'a>(analyses: &'a Analyses) -> &'a dyn Family {
    match analyses {
        Analyses::Table(table) => table,
        Analyses::Tree(tree) => tree,
        Analyses::Auction(auction) => auction,
        Analyses::Positional(game) => game,
        Analyses::Continuous(game) => game,
        Analyses::Bayesian(game) => game,
        Analyses::Coalitional(game) => game,
        Analyses::Impartial(game) => game,
    }
}

/// The ids of the methods and further topics of every family.
pub fn methods() -> Vec<&'static str> {
    let of_tables = [table::zero_sum::METHODS, table::strategic::METHODS, table::further::TOPICS].concat();
    [
        &of_tables[..],
        tree::METHODS,
        bayesian::METHODS,
        continuous::METHODS,
        auction::METHODS,
        coalitional::METHODS,
        impartial::METHODS,
        positional::METHODS,
    ]
    .concat()
}

/// Writes each section of the worked solution as soon as it is ready, the answer first.
pub fn explain(analyses: &Analyses, view: &View, author: &mut Author) {
    author.view = view.clone();
    family(analyses).explain(author);
}

/// The sections that the page shows beside the game for this `view`, in the order of writing.
pub fn page_sections(analyses: &Analyses, view: &View) -> Vec<Section> {
    let mut sections = picked_sections(analyses, view, true);
    view.select_picture(&mut sections);
    sections
}

/// Presents the sections that the page shows.
pub fn lecture(analyses: &Analyses, view: &View) -> Walk {
    family(analyses).lecture(&page_sections(analyses, view), view)
}

/// The same sections as they stand on paper, with every picture.
pub fn working(analyses: &Analyses, view: &View) -> Vec<Section> {
    picked_sections(analyses, view, false)
}

fn picked_sections(analyses: &Analyses, view: &View, is_beside_game: bool) -> Vec<Section> {
    let mut wanted = Analysis::ALL.to_vec();
    wanted.retain(|&analysis| analysis != Analysis::Moves || view.look.values);
    let mut sections = gathered(|emit| {
        let mut author = Author::new(&wanted, analyses.allowance(), emit);
        author.is_beside_game = is_beside_game;
        explain(analyses, view, &mut author);
    });
    view.select(&mut sections);
    // Continue works every topic of its analysis, but the page keeps them folded.
    sections.retain(|section| section.role != Role::Further || view.picks(section.id));
    sections
}
