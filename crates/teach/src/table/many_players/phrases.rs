//! Equilibria and continua of many players, in words.

use std::ops::Bound;

use itertools::Itertools;
use maximin_document::algebra::{inequality, interval, name, polynomial, real};
use maximin_document::render::text::plain;
use maximin_document::{Math, Prose, Span, listed, say, sentences};
use maximin_exact::algebra::{Interval, Relation};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::table::Analyses;
use maximin_games::table::many_players::ties::Conditions;
use maximin_games::table::many_players::{MixedEquilibrium, ProvedNumber};

use crate::table::letters::braced;
use crate::table::names::Names;

/// The letters for the players' probabilities.
const LETTERS: &str = "pqrstuvw";
/// A continuum whose conditions have more terms than this is told by one member.
const MOST_TERMS: usize = 12;
/// The most characters of a surd in an answer.
const LONGEST_SURD: usize = 18;

pub fn inline(formula: impl Into<Math>) -> Prose {
    Span::Math(formula.into()).into()
}

/// A surd says little of a probability's size, so its decimal stands beside it.
pub fn sized(number: &Real) -> Math {
    let mut written = real(number);
    if let [Span::Surd { is_beside, .. }] = &mut written.0[..] {
        *is_beside = true;
    }
    written
}

/// Exactly, if the number is known so.
pub fn in_full(number: &ProvedNumber) -> Math {
    number.as_real().map_or_else(|| digits(number), sized)
}

/// The same, but a long surd gives way to its digits.
pub fn briefly(number: &ProvedNumber) -> Math {
    let full = in_full(number);
    match &full.0[..] {
        [Span::Surd { formula, .. }] if plain(formula).chars().count() > LONGEST_SURD => digits(number),
        _ => full,
    }
}

/// The first half of the twelve rounded places, unless rounding may have changed them or they say nothing.
fn digits(number: &ProvedNumber) -> Math {
    let rounded = number.to_string();
    let (first, rest) = rounded.split_at(rounded.len() - 6);
    match [first, rest].iter().all(|part| part.contains(|digit| ('1'..='9').contains(&digit))) {
        true => Span::Digits { digits: first.into(), equation: Math::default() }.into(),
        false => format!("≈{}", rounded.replace('-', "−")).into(),
    }
}

/// `q` for the second player's first strategy of two, and `q3` for the third of more.
pub fn letter(names: Names, player: usize, strategy: usize) -> String {
    let stem = match names.0.players.len() <= LETTERS.len() {
        true => LETTERS[player..=player].to_owned(),
        false => format!("p{}", player + 1),
    };
    if names.0.count(player) > 2 { format!("{stem}{}", strategy + 1) } else { stem }
}

/// Players about whom the same is `said`, each group with its size and what is said of it.
pub fn grouped(names: Names, said: Vec<Prose>) -> Vec<(Prose, usize, Prose)> {
    let texts = said.iter().map(plain).collect_vec();
    let group = |first: usize| {
        let players = texts.iter().positions(|text| *text == texts[first]).collect_vec();
        let who = listed(players.iter().map(|&player| names.player(player)), "and");
        (who, players.len(), said[first].clone())
    };
    (0..texts.len()).unique_by(|&at| &texts[at]).map(group).collect()
}

/// `Ann and Bo play Help with probability 1/2; Cy plays Rest`, with the `weight` of each player's strategy.
fn plays(names: Names, supports: &[Vec<usize>], weight: &dyn Fn(usize, usize) -> Math) -> Prose {
    let mixture = |(player, played): (usize, &Vec<usize>)| {
        let weights = played.iter().map(|&at| inline(weight(player, at))).collect_vec();
        let (all, first) = (names.strategies(player, played, "and"), &weights[0]);
        match played[..] {
            [_] => all,
            [one, _] if names.0.count(player) == 2 => {
                say!("{one} with probability {first}", one = names.strategy(player, one))
            }
            _ if weights.iter().all_equal() => say!("{all} with probability {first} each"),
            _ => say!("{all} with probabilities {weights}", weights = listed(&weights, "and")),
        }
    };
    let clause = |(who, count, what): (Prose, usize, Prose)| match count {
        _ if count == supports.len() => say!("Everybody plays {what}"),
        _ => say!(count => "{who} plays {what}" | "{who} play {what}"),
    };
    Prose::join(grouped(names, supports.iter().enumerate().map(mixture).collect()).into_iter().map(clause), "; ")
}

pub fn equilibrium(names: Names, one: &MixedEquilibrium, number: fn(&ProvedNumber) -> Math) -> Prose {
    let plays = plays(names, &one.supports(), &|player, at| number(&one.strategies[player][at]));
    let payoffs = one.payoffs.iter().map(|payoff| inline(number(payoff))).collect_vec();
    let gets = |(who, count, what): (Prose, usize, Prose)| say!(count => "{who} gets {what}" | "{who} get {what}");
    match payoffs.iter().unique_by(|payoff| plain(payoff)).count() {
        1 => say!("{plays}. Each gets {payoff}.", payoff = payoffs[0]),
        different if different + 1 < payoffs.len() => {
            say!("{plays}. {gets}.", gets = Prose::join(grouped(names, payoffs.clone()).into_iter().map(gets), "; "))
        }
        _ => say!("{plays}. The payoffs are {payoffs}.", payoffs = listed(&payoffs, "and")),
    }
}

/// What is `said` of one equilibrium or continuum, and that there are `count` of its kind.
pub fn with_exchanges(said: Prose, count: usize) -> Prose {
    let more = count - 1;
    sentences([said].into_iter().chain((more > 0).then(|| say!("Exchanging the players gives {more} more."))))
}

/// `{A1, A2} × {B1} × {C1, C3}`
pub fn supports(names: Names, supports: &[Vec<usize>]) -> Prose {
    let one = |(player, played): (usize, &Vec<usize>)| braced(played.iter().map(|&at| names.strategy(player, at)));
    Prose::join(supports.iter().enumerate().map(one), " × ")
}

/// All the equilibria on some `played` strategies that have infinitely many, where that can be said briefly.
pub fn continuum(analyses: &Analyses, played: &[Vec<usize>], budget: &mut Budget) -> Budgeted<Prose> {
    let names = Names(analyses.table);
    let unspecified = || say!("The players mix in infinitely many ways on {played}.", played = supports(names, played));
    let Some(conditions) = analyses.conditions_on(played, budget)? else { return Ok(unspecified()) };
    let letters = conditions.variables.iter().map(|&(player, at)| letter(names, player, at)).collect_vec();
    let Some(range) = range(&conditions, &letters, budget)? else { return Ok(unspecified()) };
    let plays = plays(names, played, &|player, at| polynomial(&conditions.probabilities[player][at], &letters));
    // The range of several free variables does not keep the probabilities that follow from them between 0 and 1.
    let follows = |(variable, &(player, at)): (usize, &(usize, usize))| {
        !conditions.free.contains(&variable) && !conditions.probabilities[player][at].is_constant()
    };
    Ok(match conditions.free.len() > 1 && conditions.variables.iter().enumerate().any(follows) {
        true => say!("{plays}, {range}, as long as these are probabilities."),
        false => say!("{plays}, {range}."),
    })
}

/// A limit of equilibria is one too, so the range includes its ends.
fn range(conditions: &Conditions, letters: &[String], budget: &mut Budget) -> Budgeted<Option<Prose>> {
    if let Some(intervals) = conditions.intervals(budget)? {
        let closed = |part: &Interval| {
            let [lower, upper] =
                [part.low(), part.high()].map(|end| end.cloned().map_or(Bound::Unbounded, Bound::Included));
            inline(interval(&Interval { lower, upper }, &letters[conditions.free[0]]))
        };
        let parts = intervals.iter().filter(|part| part.as_point().is_none()).map(closed);
        return Ok(Some(say!("where {parts}", parts = listed(parts, "or"))));
    }
    // The strict conditions only say that the probabilities are positive.
    let is_telling = |relation: Relation| !matches!(relation, Relation::Less | Relation::Greater);
    let telling = conditions.list.iter().filter(|one| is_telling(one.relation)).collect_vec();
    let free = listed(conditions.free.iter().map(|&variable| inline(name(&letters[variable]))), "and");
    Ok(match telling.iter().map(|one| one.polynomial.terms().len()).sum() {
        0 => Some(say!("for any {free}")),
        1..=MOST_TERMS => {
            let all = listed(telling.iter().map(|one| inline(inequality(one, letters))), "and");
            Some(say!("for any {free} with {all}"))
        }
        _ => None,
    })
}
