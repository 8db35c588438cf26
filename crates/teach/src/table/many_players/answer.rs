//! All the equilibria of three or more players, in a few lines.

use itertools::Itertools;
use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::limits::PROFILES_TO_MIX;
use maximin_games::table::Analyses;
use maximin_games::table::many_players::{ManyPlayerEquilibria, MixedEquilibrium};

use super::listing::Listing;
use super::phrases::{briefly, continuum, equilibrium, with_exchanges};
use super::{list, symmetric};
use crate::table::wording::{equilibria_counted, outcome, profile, some_of};

/// The most pure equilibria that are given with their payoffs.
const PURE: usize = 3;
/// The most kinds of mixed equilibria and of continua that are described.
const MIXED: usize = 3;

pub fn blocks(listing: &Listing, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Listing { analyses, names, found, .. } = *listing;
    // A course asks first for an equilibrium in which all mix alike.
    let is_alike = |one: &MixedEquilibrium| one.strategies.iter().map(|mix| mix.iter().join(" ")).all_equal();
    let (mut mixed, unlike): (Vec<_>, Vec<_>) =
        listing.isolated.iter().copied().filter(|(one, _)| !one.is_pure()).partition(|(one, _)| is_alike(one));
    mixed.reverse();
    mixed.extend(unlike);
    let is_cut = listing.continua.len() + mixed.len() > MIXED;
    let continua = listing.continua.len().min(MIXED - usize::from(!mixed.is_empty()));
    mixed.truncate(MIXED - continua);
    let mut items = Vec::from_iter(pure(analyses, analyses.pure_equilibria()?));
    for &(one, count) in &listing.continua[..continua] {
        let said = continuum(analyses, &one.supports, budget)?;
        items.push(with_exchanges(say!("A continuum: {said}"), count));
    }
    items.extend(mixed.iter().map(|&(one, count)| with_exchanges(equilibrium(names, one, briefly), count)));
    let mut blocks = vec![Block::Headline(headline(found))];
    blocks.extend(match &items[..] {
        [] => None,
        [only] => Some(Block::Paragraph(only.clone())),
        _ => Some(Block::List(items)),
    });
    if let Some(Ok(all)) = analyses.symmetric_game().map(|_| analyses.symmetric_equilibria()) {
        let told = mixed.iter().filter(|(one, _)| is_alike(one)).count();
        let has_more = all.every_mixture || all.equilibria.iter().filter(|one| symmetric::is_mixed(one)).count() > told;
        blocks.extend(symmetric::summary(analyses).filter(|_| has_more).map(Block::Paragraph));
    }
    if let count @ 1.. = found.undecided.len() {
        blocks.push(Block::Paragraph(say!(count =>
            "*This list may be incomplete*: ties between payoffs leave one support undecided." |
            "*This list may be incomplete*: ties between payoffs leave {count} supports undecided.")));
    }
    blocks.extend(is_cut.then(|| Block::Aside(say!("See “{title}” for the rest.", title = list::TITLE))));
    Ok(blocks)
}

fn headline(found: &ManyPlayerEquilibria) -> Prose {
    let count = found.isolated.len();
    let pure = found.isolated.iter().filter(|one| one.is_pure()).count();
    match (pure, count - pure) {
        _ if !found.continua.is_empty() => match count {
            0 => say!("There are *infinitely many equilibria*."),
            _ => say!(count =>
                "There are *infinitely many equilibria*, and one of them is isolated." |
                "There are *infinitely many equilibria*, and {count} of them are isolated."),
        },
        (0, 0) => say!("The equilibria *could not be settled*."),
        _ if !found.undecided.is_empty() => {
            say!(count => "There is *at least one equilibrium*." | "There are *at least {count} equilibria*.")
        }
        (pure, mixed) => equilibria_counted(pure, mixed),
    }
}

/// All the pure equilibria, isolated or not.
fn pure(analyses: &Analyses, profiles: &[usize]) -> Option<Prose> {
    let table = analyses.table;
    let said = match profiles.len() {
        0 => return None,
        1..=PURE => listed(profiles.iter().map(|&at| outcome(table, at)), "and"),
        _ if analyses.has_symmetric_equilibria() => {
            let takers = |&at: &usize| table.choices(at).into_iter().filter(|&choice| choice == 0).count();
            let counts = listed(profiles.iter().map(takers).sorted().dedup(), "or");
            let (players, first) = (table.players.len(), symmetric::strategy(analyses, 0));
            say!("any profile in which {first} is played by exactly {counts} of the {players}")
        }
        _ => some_of(profiles, PURE, |at| profile(table, at)),
    };
    Some(say!("Pure: {said}."))
}

/// The `usual` answer on the pure equilibria, with what else is known while the search is not finished.
pub fn unfinished(analyses: &Analyses, usual: Vec<Block>, is_past_limit: bool) -> Vec<Block> {
    let mut blocks = match analyses.pure_equilibria() {
        Ok(all) if all.len() > PURE && analyses.has_symmetric_equilibria() => {
            let headline = Block::Headline(say!("There are *{count} pure equilibria*.", count = all.len()));
            [headline].into_iter().chain(pure(analyses, all).map(Block::Paragraph)).collect()
        }
        Ok(_) => usual,
        Err(_) => vec![Block::Headline(say!("The search is *not finished*."))],
    };
    let known = symmetric::summary(analyses);
    let warning = match is_past_limit {
        true => say!(
            "*This list may be incomplete*: strict dominance leaves more than the limit of {PROFILES_TO_MIX} profiles \
             for a search of all mixed equilibria."
        ),
        false => say!("*This list may be incomplete*: the search for all mixed equilibria is not finished."),
    };
    blocks.push(Block::Paragraph(sentences(known.into_iter().chain([warning]))));
    blocks
}
