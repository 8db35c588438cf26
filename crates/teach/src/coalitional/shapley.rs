//! Four ways to the Shapley value.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, Prose, factor, math, over, say};
use maximin_exact::Rational;
use maximin_games::coalitional::shapley::{Marginals, arrival_chances, coalitions_of_others};
use maximin_games::coalitional::{Allocation, Coalition, Worths};

use super::shares::Shares;
use super::words::{Words, rest, row, sum, table};

pub const MOST_FOR_ORDERS: usize = 4;
pub const MOST_FOR_DIVIDENDS: usize = 10;
/// Up to this many players, every contribution is listed.
const MOST_FOR_CONTRIBUTIONS: usize = 5;
const MOST_ROWS: usize = 32;
/// The most players whose contributions by size are shown.
const WORKED_PLAYERS: usize = 3;

/// Some first columns, and one for each player.
fn head(words: Words, first: &[&str]) -> Vec<Prose> {
    first.iter().map(|&title| title.into()).chain((0..words.count()).map(|player| words.player(player))).collect()
}

fn values(words: Words, value: &Allocation) -> Vec<Block> {
    Shares::new(words).with("Shapley value", value).table(1_000)
}

pub fn by_orders(words: Words, worths: &Worths, value: &Allocation, is_simple: bool) -> Vec<Block> {
    let orders = (0..words.count()).permutations(words.count()).collect_vec();
    let line = |order: &Vec<usize>| {
        let added = worths.marginal_vector(order).into_iter();
        let cells = added.map(|added| Cell::new(&added).marked(Mark::Circled, is_simple && added.is_positive()));
        [Cell::new(Prose::join(order.iter().map(|&player| words.player(player)), ", "))]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let totals = value.iter().map(|share| share * Rational::from(orders.len() as i64)).collect_vec();
    let rows = orders.iter().map(line).chain([row(Cell::new("Sum"), &totals), row(Cell::new("Average"), value)]);
    let lead = say!(count = orders.len() =>
        "A player who is alone adds the whole {noun}."
        | "Let the players arrive one by one, and credit each with what they add to the {noun} of those already there. The Shapley value is the average over the {count} orders.",
        noun = words.noun());
    let pivot =
        is_simple.then(|| Block::Aside(say!("The circled player is pivotal: the coalition wins once they arrive.")));
    [Block::Paragraph(lead), table(head(words, &["Order"]), rows.collect(), (2, 0))].into_iter().chain(pivot).collect()
}

pub fn by_contributions(
    words: Words,
    worths: Option<&Worths>,
    marginals: &Marginals,
    value: &Allocation,
) -> Vec<Block> {
    let players = words.count();
    let Some(worths) = worths.filter(|_| players <= MOST_FOR_CONTRIBUTIONS) else {
        return by_sizes(words, marginals, value);
    };
    let chances = arrival_chances(players);
    let line = |coalition: Coalition| {
        let added = |player| {
            if coalition.has(player) { Cell::new(worths.marginal(coalition, player)) } else { Cell::default() }
        };
        row(words.cell(coalition), [&chances[coalition.size() - 1]])
            .into_iter()
            .chain((0..players).map(added))
            .collect()
    };
    let mut last = row(Cell::new("Weighted sum"), value);
    last.insert(1, Cell::default());
    vec![
        Block::Paragraph(say!(
            "A member $i$ of a coalition $S$ contributes ${letter}(S) - {letter}(S - i)$. If $S$ has $s$ of the $n$ players, then $i$ arrives just after its other members in a share ${weight}$ of all orders. That is the weight.",
            letter = words.letter(),
            weight = over(math!("(s - 1)!(n - s)!"), math!("n!"))
        )),
        table(
            head(words, &["Coalition", "Weight"]),
            Coalition::by_size(players).map(line).chain([last]).collect(),
            (1, 0),
        ),
    ]
}

fn by_sizes(words: Words, marginals: &Marginals, value: &Allocation) -> Vec<Block> {
    let (players, is_vote) = (words.count(), words.0.voting().is_some());
    let mut blocks = vec![Block::Paragraph(say!(
        "Let the players arrive in a random order. A player finds any number of others there, from 0 to {most}, with equal chance. So average what the player adds to the coalitions of each size, and then average over the {players} sizes.",
        most = players - 1
    ))];
    blocks.extend(is_vote.then(|| {
        Block::Aside(say!(
            "A voter adds 1 to a coalition that loses without them and wins with them, and 0 to any other."
        ))
    }));
    let unlike = (0..players).unique_by(|&player| &marginals.0[player]).collect_vec();
    for &player in unlike.iter().take(WORKED_PLAYERS).filter(|_| players <= MOST_ROWS) {
        let line = |(size, added): (usize, &Rational)| {
            let count = coalitions_of_others(players, size);
            row(Cell::new(size), [&count, added, &(added / &count)])
        };
        let rows = marginals.0[player].iter().enumerate().filter(|(_, added)| !added.is_zero()).map(line).collect_vec();
        let (name, share) = (words.player(player), &value[player]);
        if rows.is_empty() {
            blocks.push(Block::Paragraph(say!("At every size {name} adds 0, and so gets 0.")));
            continue;
        }
        let total = share * Rational::from(players as i64);
        blocks.push(Block::Paragraph(say!(
            "For {name}, the averages below sum to {total}, and any other size gives 0. Dividing by {players} gives *{share}*."
        )));
        blocks.push(table(["Size", "Coalitions", "Added in all", "Average"].map(Prose::from), rows, (0, 1)));
    }
    blocks.push(Block::Paragraph(say!("For all the players, this gives:")));
    blocks.extend(values(words, value));
    blocks
}

pub fn by_dividends(words: Words, dividends: &Worths, value: &Allocation) -> Vec<Block> {
    let paying = Coalition::by_size(words.count()).filter(|&coalition| !dividends[coalition].is_zero()).collect_vec();
    let each = |it: Coalition| &dividends[it] / Rational::from(it.size() as i64);
    let rows = paying.iter().take(MOST_ROWS).map(|&it| row(words.cell(it), [&dividends[it], &each(it)])).collect_vec();
    let mut blocks = vec![Block::Paragraph(say!(
        "A coalition’s Harsanyi dividend is its {noun} less the dividends of all its smaller parts. Its members share it equally.",
        noun = words.noun()
    ))];
    if rows.is_empty() {
        return [blocks, vec![Block::Paragraph(say!("Every dividend is 0, and so is every share."))]].concat();
    }
    blocks.push(table(["Coalition", "Dividend", "For each member"].map(Prose::from), rows, (0, 0)));
    blocks.extend(rest(MOST_ROWS, paying.len()));
    blocks.push(Block::Paragraph(say!("Any other dividend is 0. Each player adds up their parts:")));
    let line = |player: usize| {
        let parts = paying.iter().filter(|it| it.has(player)).map(|&it| factor(&each(it))).collect_vec();
        (added_up(parts, &value[player]), words.player(player))
    };
    match paying.len() {
        ..=7 => blocks.push(Block::Formulas((0..words.count()).map(line).collect())),
        _ => blocks.extend(values(words, value)),
    }
    blocks
}

/// `2 + 1 = 3`, or just the `total` of fewer than two terms.
fn added_up(terms: Vec<Prose>, total: &Rational) -> Prose {
    if terms.len() < 2 { total.into() } else { math!("{terms} = {total}", terms = sum(terms)) }
}

/// Littlechild and Owen's rule for an airport.
pub fn by_stretches(words: Words, costs: &[Rational], value: &Allocation) -> Vec<Block> {
    let ends = costs.iter().chain([&Rational::ZERO]).sorted().dedup().collect_vec();
    let stretch = |(&from, &to): (&&Rational, &&Rational)| {
        let users = Rational::from(costs.iter().filter(|cost| *cost >= to).count() as i64);
        row(Cell::new(say!("{from} to {to}")), [&(to - from), &users, &((to - from) / &users)])
    };
    let mut blocks = vec![
        Block::Paragraph(say!(
            "Cut the runway where a player’s need ends. Those who use a stretch share its cost equally."
        )),
        table(
            ["Stretch", "Cost", "Users", "Each pays"].map(Prose::from),
            ends.iter().tuple_windows().map(stretch).collect(),
            (0, 1),
        ),
        Block::Paragraph(say!("Each player pays for the stretches up to their own need. That is the Shapley value:")),
    ];
    blocks.extend(values(words, value));
    blocks
}
