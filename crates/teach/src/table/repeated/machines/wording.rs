//! Paths, discounted sums and sets of discount factors, in words and formulas.

use std::ops::Bound::Unbounded;

use itertools::Itertools;
use maximin_document::algebra::interval;
use maximin_document::labels::short;
use maximin_document::{Math, Prose, Span, linear, listed, math, over, say};
use maximin_exact::Rational;
use maximin_exact::algebra::Interval;
use maximin_games::table::repeated::machines::{Named, Path, Profile, Stream, discount_factors};

use crate::table::names::Names;

/// The most characters of a number that is written exactly.
const LONGEST: usize = 30;
/// Cancelling would only lengthen the sum of a cycle with more rounds than this.
const LONGEST_CANCELLED: usize = 4;

/// The variables of a formula.
pub fn delta() -> [String; 1] {
    ["δ".into()]
}

/// What a named machine does, in a sentence that starts with its name.
pub fn meaning(named: Named, length: usize) -> Prose {
    let name = named.title();
    match named {
        Named::AlwaysCooperate => say!("*{name}* never defects, whatever happens."),
        Named::AlwaysDefect => say!("*{name}* punishes whatever happens."),
        Named::TitForTat => {
            say!("*{name}* cooperates first, and then punishes just when the other defected in the round before.")
        }
        Named::SuspiciousTitForTat => {
            say!("*{name}* punishes first, and then just when the other defected in the round before.")
        }
        Named::TitForTwoTats => say!("*{name}* punishes just when the other defected in both of the last two rounds."),
        Named::Grim => say!(
            "*{name}* cooperates until *anybody* defects, itself included, and then punishes for ever. For the grim trigger that only the other sets off, pick Grudger."
        ),
        Named::Grudger => say!(
            "*{name}* cooperates until *the other* defects, and then punishes for ever. For the grim trigger that its own defection sets off too, pick Grim."
        ),
        Named::WinStayLoseShift => {
            say!(
                "*{name}* cooperates first, and then punishes just when exactly one player defected in the round before."
            )
        }
        Named::Punishment => say!(length =>
            "*{name}* cooperates until *anybody* defects, punishes for 1 round whatever happens, and starts again." |
            "*{name}* cooperates until *anybody* defects, punishes for {length} rounds whatever happens, and starts again."),
        Named::Retaliation => say!(length =>
            "*{name}* cooperates until *the other* defects, punishes for 1 round whatever happens, and starts again." |
            "*{name}* cooperates until *the other* defects, punishes for {length} rounds whatever happens, and starts again."),
        Named::Alternation => say!("*{name}* cooperates in odd rounds and punishes in even ones, whatever happens."),
        Named::TakeTurns => say!(
            "*{name}* lets the column player defect in odd rounds and the row player in even ones, and punishes for ever once anybody is out of step."
        ),
    }
}

/// `(D, C), then (D, D) for 2 rounds`
pub fn history(names: Names, rounds: &[Profile]) -> Prose {
    let run = |(count, profile): (usize, &Profile)| say!(count => "{profile}" | "{profile} for {count} rounds", profile = names.profile(profile));
    Prose::join(rounds.iter().dedup_with_count().map(run), ", then ")
}

/// `(D, C), then (D, D) for ever`
pub fn path(names: Names, Path { prefix, cycle }: &Path) -> Prose {
    let endless = match &cycle[..] {
        [only] => say!("{only} for ever", only = names.profile(only)),
        [first, second] => {
            say!("{first} and {second} in turn for ever", first = names.profile(first), second = names.profile(second))
        }
        _ => say!("this cycle for ever: {cycle}", cycle = history(names, cycle)),
    };
    if prefix.is_empty() { endless } else { say!("{start}, then {endless}", start = history(names, prefix)) }
}

fn power(exponent: usize) -> Math {
    match exponent {
        0 => Math::default(),
        1 => math!("δ"),
        _ => math!("δ{power}", power = Span::Power(exponent as i64)),
    }
}

/// The `payoffs` of the rounds from `start` on, discounted and added.
fn terms(payoffs: &[Rational], start: usize) -> Math {
    linear(payoffs.iter().cloned().zip((start..).map(power)))
}

/// `5 + δ + δ² + …`
pub fn series(stream: &Stream) -> Math {
    let count = stream.prefix.len() + (2 * stream.cycle.len()).clamp(3, stream.cycle.len().max(6));
    let first = terms(&stream.rounds().take(count).cloned().collect_vec(), 0);
    if stream.cycle.iter().all(Rational::is_zero) { first } else { math!("{first} + …") }
}

/// The series with its closed form, unless that is the same.
pub fn summed(stream: &Stream) -> Math {
    let (left, right) = (series(stream), closed_form(stream));
    if left == right { left } else { math!("{left} = {right}") }
}

/// `5 + δ/(1 − δ)`: the prefix, and the cycle as a geometric series.
pub fn closed_form(Stream { prefix, cycle }: &Stream) -> Math {
    let start = terms(prefix, 0);
    if cycle.iter().all(Rational::is_zero) {
        return start;
    }
    // A cycle that adds up to 0 shares the factor 1 − δ with its denominator, and the running totals are what is left.
    let totals: Vec<Rational> = (1..=cycle.len()).map(|rounds| cycle[..rounds].iter().sum()).collect();
    let (above, below) = if cycle.len() <= LONGEST_CANCELLED && totals[cycle.len() - 1].is_zero() {
        (&totals, terms(&vec![Rational::ONE; cycle.len()], 0))
    } else {
        (cycle, math!("1 - {power}", power = power(cycle.len())))
    };
    let is_loss = !above.iter().any(Rational::is_positive);
    let sizes = above.iter().map(|payoff| if is_loss { -payoff } else { payoff.clone() }).collect_vec();
    let rest = over(terms(&sizes, prefix.len()), below);
    match (prefix.iter().all(Rational::is_zero), is_loss) {
        (true, false) => rest,
        (true, true) => math!("-{rest}"),
        (false, false) => math!("{start} + {rest}"),
        (false, true) => math!("{start} - {rest}"),
    }
}

/// `for δ ≥ 1/2`, `only for δ = 2/3`, `for every δ` or `for no δ`.
pub fn for_factors(parts: &[Interval]) -> Prose {
    let all = discount_factors();
    let shown = |part: &Interval| {
        let lower = if part.lower == all.lower { Unbounded } else { part.lower.clone() };
        let upper = if part.upper == all.upper { Unbounded } else { part.upper.clone() };
        say!("${part}$", part = interval(&Interval { lower, upper }, "δ"))
    };
    match parts {
        [] => say!("for no $δ$"),
        [only] if *only == all => say!("for every $δ$"),
        [only] if only.as_point().is_some() => say!("only for {point}", point = shown(only)),
        _ => say!("for {parts}", parts = listed(parts.iter().map(shown), "or")),
    }
}

/// A fraction with its decimal, or only the decimal if the fraction is too long to read.
pub fn amount(number: &Rational) -> Prose {
    match number {
        _ if number.is_integer() => number.into(),
        _ if number.digits() <= LONGEST => Span::WithDecimal(number.clone()).into(),
        _ => short(number, 0).into(),
    }
}
