//! The game itself, typeset.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, MarkedTable, Math, Prose, Span, algebra, listed, math, say, sentences};
use maximin_exact::End;
use maximin_exact::formula::Term;
use maximin_games::continuous::{Continuous, Domain, State, States};

use super::names::Names;
use crate::length::shortened;

/// The most states that are listed.
const STATES: usize = 24;

/// What each player chooses and gets.
pub fn rules(game: &Continuous) -> Vec<Block> {
    let Some(states) = &game.states else { return choices(&Names::in_letters(game)) };
    let (players, parameters) = (states.players.clone(), game.parameters.clone());
    let stated = Continuous { players, parameters, choices: states.choices.clone(), in_turn: false, states: None };
    let mut names = Names::in_letters(&stated);
    names.all = states.names(&game.parameters);
    [choices(&names), list_of_states(&names, states)].concat()
}

/// A row for each state, with a column for each player who has types, and one for each letter.
fn list_of_states(names: &Names, states: &States) -> Vec<Block> {
    let informed = names.players().filter(|&player| states.types[player].len() > 1).collect_vec();
    let formula = |formula| Prose::from(Span::Math(algebra::formula(formula, &names.all)));
    let head =
        [say!("state"), say!("probability")].into_iter().chain(informed.iter().map(|&player| names.player(player)));
    let head = head.chain(states.letters.iter().map(|letter| Span::Math(algebra::name(letter)).into()));
    let mut table = MarkedTable { head: head.map(Cell::new).collect(), ..MarkedTable::default() };
    let (count, all) = (shown(states.list.len(), STATES), states.list.len());
    for (at, State { name, probability, types, values }) in states.list[..count].iter().enumerate() {
        let types = informed.iter().map(|&player| shortened(&states.types[player][types[player]]).into());
        let label = if name.is_empty() {
            (at + 1).into()
        } else {
            say!("{number}: {name}", number = at + 1, name = shortened(name))
        };
        let row = [label, formula(probability)].into_iter().chain(types).chain(values.iter().map(formula));
        table.rows.push(row.map(Cell::new).collect());
    }
    let lead = match informed.is_empty() {
        true => say!("Chance picks a state, which nobody sees."),
        false => say!("Chance picks a state, and players see only their own type."),
    };
    let cut = (count < all).then(|| Block::Aside(say!("These are the first {count} of {all} states.")));
    [Block::Paragraph(lead), Block::Table(table)].into_iter().chain(cut).collect()
}

fn choices(names: &Names) -> Vec<Block> {
    let mut blocks = Vec::new();
    for player in names.players() {
        let (name, set) = (names.player(player), domain(names, player));
        blocks.push(Block::Paragraph(say!("{name} chooses {set}, and gets")));
        blocks.push(Block::Formulas(payoff(names, player)));
    }
    blocks
}

pub fn blocks(game: &Continuous) -> Vec<Block> {
    let (names, mut blocks) = (&Names::in_letters(game), rules(game));
    let order = match game.states.as_ref().map_or(&game.players, |states| &states.players).len() {
        1 => Prose::default(),
        _ if game.in_turn => say!("They choose in this order, and each sees the earlier choices."),
        _ => say!("They choose at the same time."),
    };
    let values = (!game.parameters.is_empty()).then(|| say!("Take {values}.", values = names.stated_values()));
    let closing = sentences([order].into_iter().chain(values));
    blocks.extend((!closing.is_empty()).then_some(Block::Paragraph(closing)));
    blocks
}

/// A player's payoff as it was typed, with a line for each branch of an `if`.
pub fn payoff(names: &Names, player: usize) -> Vec<(Math, Prose)> {
    let all = &names.all;
    let line = |term: &Term| math!("{u} = {value}", u = names.payoff(player), value = algebra::term(term, all));
    let (branches, last) = match names.game.choices[player].payoff.term() {
        Term::If(branches, otherwise) => (&branches[..], &**otherwise),
        whole => (&[][..], whole),
    };
    let branch = |(at, (condition, term)): (usize, &(_, Term))| {
        let condition = algebra::condition(condition, all);
        (line(term), if at == 0 { say!("if ${condition}$") } else { say!("or else, if ${condition}$") })
    };
    let remark = if branches.is_empty() { Prose::default() } else { say!("otherwise") };
    branches.iter().enumerate().map(branch).chain([(line(last), remark)]).collect()
}

/// `x in [0, a]`
fn domain(names: &Names, player: usize) -> Prose {
    let choice = &names.game.choices[player];
    let moving = choice.moving_ends.each_ref().map(|end| end.as_ref().map(|end| algebra::formula(end, &names.all)));
    say!("${x}$ in {set}", x = names.choice(player), set = written_set(&choice.domain, moving))
}

/// `[0, 12]` or `{0, 1/2}`, at the stated values.
pub fn set(game: &Continuous, player: usize) -> Prose {
    written_set(&game.choices[player].domain, [None, None])
}

fn written_set(domain: &Domain, [low, high]: [Option<Math>; 2]) -> Prose {
    let range = match domain {
        Domain::Interval(range) => range,
        Domain::Finite(values) if values.len() > 5 && values.windows(2).map(|two| &two[1] - &two[0]).all_equal() => {
            let shown = [Prose::join(&values[..2], ", "), "…".into(), values[values.len() - 1].clone().into()];
            return Prose::join(["{".into(), Prose::join(shown, ", "), "}".into()], "");
        }
        Domain::Finite(values) if values.len() > 12 => return say!("the set of {all}", all = listed(values, "and")),
        Domain::Finite(values) => return Prose::join(["{".into(), Prose::join(values, ", "), "}".into()], ""),
    };
    let is_closed = |end: &Option<End>| end.as_ref().is_some_and(|end| end.is_closed);
    let value = |moving: Option<Math>, end: &Option<End>| moving.or(end.as_ref().map(|end| Math::from(&end.value)));
    let infinity = Span::Variable('∞');
    say!(
        "${opening}{low}, {high}{closing}$",
        opening = if is_closed(&range.lower) { "[" } else { "(" },
        low = value(low, &range.lower).unwrap_or(math!("-{infinity}")),
        high = value(high, &range.upper).unwrap_or(math!("{infinity}")),
        closing = if is_closed(&range.upper) { "]" } else { ")" },
    )
}
