//! The list of equilibria, each with its check, and what the search did to find them.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, MarkedTable, Prose, Span, Step, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::table::many_players::{MixedEquilibrium, ProvedNumber};
use maximin_games::table::regret::ExpectedPayoffs;

use super::listing::Listing;
use super::phrases::{continuum, equilibrium, grouped, in_full, inline, supports, with_exchanges};
use crate::table::names::Names;
use crate::table::wording::{left_out, strategy_parts};

pub const TITLE: &str = "All equilibria";

/// The most kinds of equilibria, of continua and of undecided supports that are listed.
const LISTED: usize = 40;
/// The places to which a check with irrational numbers is rounded.
const PLACES: u32 = 4;

pub fn blocks(listing: &Listing, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Listing { analyses, names, found, isolated, continua } = listing;
    let has_mixed = isolated.iter().any(|(one, _)| !one.is_pure());
    let lead =
        say!("In a *Nash equilibrium* each player’s strategy, pure or mixed, is a best response to the others’.");
    let checks = say!("Under each mixed one stands what every strategy pays. Those that are played pay the most.");
    let mut blocks = vec![Block::Paragraph(sentences([lead].into_iter().chain(has_mixed.then_some(checks))))];
    let mut steps = Vec::new();
    for &(one, count) in isolated.iter().take(shown(isolated.len(), LISTED)) {
        let mut blocks = vec![Block::Paragraph(with_exchanges(equilibrium(*names, one, in_full), count))];
        if !one.is_pure() {
            blocks.push(check(*names, one, budget)?);
        }
        steps.push(Step { parts: strategy_parts(&one.supports()), blocks });
    }
    let rest = left_out(isolated.len(), steps.len(), "equilibrium", "equilibria");
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)).into_iter().chain(rest));
    if !continua.is_empty() {
        blocks.push(Block::Heading(say!("Continua")));
        blocks.push(Block::Paragraph(say!(
            "Ties between payoffs let players vary their probabilities without upsetting an equilibrium. Each item is \
             such a *continuum*, on one support. Its ends are equilibria too, but they are not isolated."
        )));
        let mut items = Vec::new();
        for &(one, count) in continua.iter().take(shown(continua.len(), LISTED)) {
            let (all, member) =
                (continuum(analyses, &one.supports, budget)?, equilibrium(*names, &one.member, in_full));
            items.push(with_exchanges(say!("{all} For example: {member}"), count));
        }
        let rest = left_out(continua.len(), items.len(), "continuum", "continua");
        blocks.extend([Block::List(items)].into_iter().chain(rest));
    }
    if !found.undecided.is_empty() {
        let items = found.undecided.iter().take(LISTED).map(|one| supports(*names, &one.supports));
        blocks.push(Block::Heading(say!("Undecided supports")));
        blocks.push(Block::Paragraph(say!(
            "On these supports the exact methods ran out of work, so *this list may be incomplete*:"
        )));
        blocks.push(Block::List(items.collect()));
        blocks.extend(left_out(found.undecided.len(), LISTED, "support", "supports"));
    }
    Ok(blocks)
}

/// What each strategy pays against the others' mixtures, worked out afresh from the table.
fn check(names: Names, one: &MixedEquilibrium, budget: &mut Budget) -> Budgeted<Block> {
    let nearby = |weight: &ProvedNumber| weight.as_rational().cloned().or_else(|| weight.to_string().parse().ok());
    let mixes = one.strategies.iter().map(|mix| mix.iter().filter_map(nearby).collect_vec()).collect_vec();
    let is_exact = one.strategies.iter().flatten().all(|weight| weight.as_rational().is_some());
    let written = |payoff: &Rational| match is_exact {
        true => Prose::from(payoff),
        false => inline(rounded(payoff)),
    };
    let mut lines = Vec::new();
    for (player, played) in one.supports().iter().enumerate() {
        budget.spend(20 * names.0.profile_count())?;
        let pays = |(at, payoff): (usize, &Rational)| {
            let amount = if played.contains(&at) { Span::Best(written(payoff)).into() } else { written(payoff) };
            let strategy = names.strategy(player, at);
            if is_exact { say!("{strategy} pays {amount}") } else { say!("{strategy} pays about {amount}") }
        };
        lines.push(listed(ExpectedPayoffs::of(names.0, &mixes, player).pure.iter().enumerate().map(pays), "and"));
    }
    Ok(Block::List(grouped(names, lines).into_iter().map(|(who, _, line)| say!("To {who}, {line}.")).collect()))
}

fn rounded(number: &Rational) -> String {
    let digits = Real::from(number.clone()).decimal(PLACES);
    let is_zero = !digits.contains(|digit| ('1'..='9').contains(&digit));
    digits.replace('-', if is_zero { "" } else { "−" })
}

pub fn search(Listing { analyses, found, .. }: &Listing) -> Budgeted<Vec<Block>> {
    let counts = analyses.support_counts()?;
    let subsets = |labels: &Vec<String>| labels.iter().fold(Rational::ZERO, |fewer, _| &fewer + &fewer + Rational::ONE);
    let total = analyses.table.strategies.iter().map(subsets).fold(Rational::ONE, |product, count| product * count);
    let undecided = found.undecided.len();
    let fates: [(&str, Prose); 5] = [
        ("pruned by dominance", (&total - Rational::from(counts.undominated as i64)).into()),
        ("proved to have no equilibrium", counts.excluded.into()),
        ("with a proved equilibrium", counts.proved.into()),
        ("with ties, settled by algebra", (counts.tied - undecided).into()),
        ("undecided", undecided.into()),
    ];
    let rows = fates.into_iter().chain([("in all", total.into())]);
    let table = MarkedTable {
        head: vec![Cell::new("supports"), Cell::new("count")],
        rows: rows.map(|(fate, count)| vec![Cell::new(fate), Cell::new(count)]).collect(),
        margins: (1, 0),
        ..MarkedTable::default()
    };
    Ok(vec![
        Block::Paragraph(say!(
            "A *support* names the strategies that each player uses. In an equilibrium these all pay their player the \
             same, and no other pays more. With three or more players those equations multiply probabilities, so \
             their solutions can be irrational, and every support has to be tried."
        )),
        Block::Table(table),
        Block::Paragraph(say!(
            "A support is pruned if it has a strategy that is dominated while the others keep to it. On the rest, \
             interval arithmetic cuts the probabilities into boxes, until each box is proved to hold no solution or \
             just one. Where payoffs tie, exact algebra takes over."
        )),
    ])
}
