//! The game in words and tables.

use itertools::Itertools;
use maximin_document::{Block, Cell, Math, Prose, Span, algebra, listed, math, say};
use maximin_exact::Rational;
use maximin_games::coalitional::network::{Link, Network};
use maximin_games::coalitional::{Coalition, Coalitional, Rule, Worths};
use maximin_notation::spelled;

use super::words::{Words, rest, table};
use crate::cases::assumptions;
use crate::spreadsheet;

/// The most coalitions or players that a statement lists.
const MOST_ROWS: usize = 63;

/// A number of the rule as it was written.
fn written(game: &Coalitional, place: usize, value: &Rational) -> Math {
    let formula = game.formula_at(place).map(|formula| algebra::formula(formula, &game.parameters.names()));
    formula.map_or_else(|| value.into(), |formula| Span::Math(formula).into())
}

/// Each coalition with what `amount` gives it. A long list of short names is set in two columns.
pub fn listing(words: Words, amount: &dyn Fn(Coalition) -> Prose) -> Vec<Block> {
    let coalitions = Coalition::by_size(words.count()).take(MOST_ROWS).collect_vec();
    let is_narrow = words.0.players.iter().map(|name| name.chars().count()).sum::<usize>() <= 16;
    let columns = if is_narrow && coalitions.len() > 7 { 2 } else { 1 };
    let height = coalitions.len().div_ceil(columns);
    let row = |at: usize| {
        let mut cells = coalitions
            .iter()
            .skip(at)
            .step_by(height)
            .flat_map(|&it| [words.cell(it), Cell::new(amount(it))])
            .collect_vec();
        cells.resize(2 * columns, Cell::default());
        cells
    };
    let head = ["Coalition", words.by_sense("Worth", "Cost")].repeat(columns).into_iter().map(Prose::from);
    [table(head, (0..height).map(row).collect(), (0, 0))]
        .into_iter()
        .chain(rest(MOST_ROWS, (1 << words.count()) - 1))
        .collect()
}

/// A number for each player. Neighbours with the same number share a row of a long list.
fn roster(words: Words, title: &str, numbers: &[Rational]) -> Vec<Block> {
    let number = |player: usize| written(words.0, player, &numbers[player]);
    let players = (0..numbers.len()).collect_vec();
    let runs = players.chunk_by(|&a, &b| numbers.len() > 8 && number(a) == number(b)).collect_vec();
    let row = |run: &&[usize]| {
        let amount = say!(count = run.len() => "{number}" | "{number} each", number = number(run[0]));
        vec![Cell::new(words.players(run)), Cell::new(amount)]
    };
    let rows = runs.iter().take(MOST_ROWS).map(row).collect();
    [table(["".into(), title.into()], rows, (0, 0))].into_iter().chain(rest(MOST_ROWS, runs.len())).collect()
}

pub fn place(words: Words, network: &Network, node: usize) -> Prose {
    if node == network.towns { network.provider.as_str().into() } else { words.player(node) }
}

fn links(words: Words, network: &Network) -> Vec<Block> {
    let row = |(at, link): (usize, &Link)| {
        let [a, b] = link.ends.map(|end| place(words, network, end));
        vec![Cell::new(say!("{a}–{b}")), Cell::new(written(words.0, at, &link.cost))]
    };
    let rows = network.links.iter().enumerate().take(MOST_ROWS).map(row).collect();
    [table(["Link".into(), "Cost".into()], rows, (0, 0))]
        .into_iter()
        .chain(rest(MOST_ROWS, network.links.len()))
        .collect()
}

pub fn blocks(game: &Coalitional) -> Vec<Block> {
    let (words, count) = (Words(game), game.players.len());
    let (lead, mut blocks) = match &game.rule {
        Rule::Listed(worths) => (Prose::default(), listing(words, &|it| written(game, it.0, &worths[it]))),
        Rule::Formula(formula, _) => {
            let names = [&game.parameters.names()[..], &game.players, &["size".into()]].concat();
            let formula =
                math!("{letter}(S) = {rule}", letter = words.letter(), rule = algebra::formula(formula, &names));
            let lead = say!(
                "The players are {players}. In the {noun} of a coalition $S$, a name is 1 for a member and 0 for anyone else, and size counts the members.",
                players = listed((0..count).map(|player| words.player(player)), "and"),
                noun = words.noun()
            );
            (lead, vec![Block::Formulas(vec![(formula, Prose::default())])])
        }
        Rule::Voting(voting) => (
            say!(
                "A coalition wins if its weights reach the quota of {quota}.",
                quota = written(game, count, &voting.quota)
            ),
            roster(words, "Weight", &voting.weights),
        ),
        Rule::Estate(estate) => (
            say!(
                "An estate of {amount} is to be divided. A coalition is worth what is left, if anything, once the others are paid in full.",
                amount = written(game, count, &estate.amount)
            ),
            roster(words, "Claim", &estate.claims),
        ),
        Rule::Airport(costs) => (
            say!("Each player needs a runway of some cost. A coalition pays for the longest that a member needs."),
            roster(words, "Cost", costs),
        ),
        Rule::Network(network) => (
            say!(
                "A coalition pays for the cheapest links that join its towns to the provider {provider}, without passing through other towns.",
                provider = &network.provider
            ),
            links(words, network),
        ),
    };
    blocks.splice(..0, (!lead.is_empty()).then_some(Block::Paragraph(lead)));
    blocks.extend((!game.parameters.is_empty()).then(|| Block::Paragraph(assumptions(&game.parameters))));
    blocks
}

/// The game for a spreadsheet, at the parameters' stated values.
pub fn rows(game: &Coalitional) -> Vec<Vec<String>> {
    let by_player = |head: Option<(&'static str, &Rational)>, numbers: &[Rational]| {
        let head = head.map(|(name, number)| (name.to_owned(), number.clone()));
        head.into_iter().chain(game.players.iter().cloned().zip(numbers.iter().cloned())).collect_vec()
    };
    let of_coalitions = |worths: &Worths| {
        let named = |it: Coalition| (it.members().map(|member| &game.players[member]).join(" + "), worths[it].clone());
        Coalition::by_size(game.players.len()).map(named).collect()
    };
    let (head, rows) = match &game.rule {
        Rule::Listed(worths) | Rule::Formula(_, worths) => (["coalition", Words(game).noun()], of_coalitions(worths)),
        Rule::Voting(voting) => (["voter", "weight"], by_player(Some(("(quota)", &voting.quota)), &voting.weights)),
        Rule::Estate(estate) => (["claimant", "claim"], by_player(Some(("(estate)", &estate.amount)), &estate.claims)),
        Rule::Airport(costs) => (["player", "cost"], by_player(None, costs)),
        Rule::Network(network) => {
            let name = |node: usize| game.players.get(node).unwrap_or(&network.provider);
            (
                ["link", "cost"],
                network.links.iter().map(|it| (it.ends.map(name).iter().join(" to "), it.cost.clone())).collect(),
            )
        }
    };
    let rows = rows.iter().map(|(name, number)| vec![spreadsheet::words(name), spelled(number)]);
    [head.map(String::from).into()].into_iter().chain(rows).collect()
}
