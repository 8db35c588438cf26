//! Lists and sums, as prose.

use maximin_exact::Rational;

use crate::prose::{Math, Prose, Span};
use crate::{math, say};

/// How much of a long list a sentence spells out.
const LISTED: usize = 12;
/// Up to this many last items are named rather than counted.
pub const SHORT_TAIL: usize = 3;

/// `a, b and c`, or with another last word. A long list ends with a count of the rest.
pub fn listed(items: impl IntoIterator<Item = impl Into<Prose>>, last_word: &str) -> Prose {
    let mut rest = items.into_iter();
    let mut shown: Vec<Prose> = rest.by_ref().take(LISTED + SHORT_TAIL).map(Into::into).collect();
    // Counting would also make each of the rest, so a known length is used instead.
    let (least, most) = rest.size_hint();
    if let more @ 1.. = if most == Some(least) { least } else { rest.count() } {
        shown.truncate(LISTED);
        shown.push(say!("{more} more", more = more + SHORT_TAIL));
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => say!("{shown} {last_word} {last}", shown = Prose::join(shown, ", ")),
        only => only.unwrap_or_default(),
    }
}

/// How many of `total` items a list shows: its `usual` number, or all of them if only a few would be left out.
pub fn shown(total: usize, usual: usize) -> usize {
    if total <= usual + SHORT_TAIL { total } else { usual }
}

/// Sentences one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = Prose>) -> Prose {
    Prose::join(sentences.into_iter().filter(|sentence| !sentence.is_empty()), " ")
}

/// A mixture as a sentence, where there are no bars to draw it with.
pub(crate) fn mixture(player: usize, name: &str, weights: &[(usize, String, Rational)]) -> Prose {
    let named = |text: &str| Span::Name { text: text.into(), player, part: None };
    let parts = weights.iter().map(|(_, label, weight)| say!("{one} with probability {weight}", one = named(label)));
    let strategies = match weights {
        [(_, only, _)] => named(only).into(),
        [_, _] => listed(parts, "and"),
        _ => Prose::join(parts, ", "),
    };
    say!("{player} plays {strategies}.", player = named(name))
}

/// `1 row` or `3 rows`, for a label or a sentence with several counts. One count picks between sentences in `say!`.
pub fn counted(count: usize, one: &str, many: &str) -> Prose {
    say!("{count} {noun}", noun = if count == 1 { one } else { many })
}

/// `(1/2, 0, 1/2)`
pub fn tuple<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Math {
    math!("({numbers})", numbers = Prose::join(numbers, ", "))
}

/// A number as a factor or a term: in brackets when it is negative.
pub fn factor(number: &Rational) -> Math {
    if number.is_negative() { math!("({number})") } else { number.into() }
}

pub fn over(numerator: impl Into<Math>, denominator: impl Into<Math>) -> Math {
    Span::Fraction(numerator.into(), denominator.into()).into()
}

/// `2p − q + 3` from coefficients and what they multiply, which is empty for a constant. Zero terms are left out.
pub fn linear(terms: impl IntoIterator<Item = (Rational, Math)>) -> Math {
    let mut sum = Math::default();
    for (coefficient, unknown) in terms.into_iter().filter(|(coefficient, _)| !coefficient.is_zero()) {
        let size = coefficient.abs();
        let implied = size == Rational::ONE && !unknown.is_empty();
        match (sum.is_empty(), coefficient.is_negative()) {
            (true, true) if implied => sum.push("−"),
            (true, _) if implied => {}
            (true, _) => sum.push(coefficient),
            (false, negative) => {
                sum.push(Span::Operator(if negative { '−' } else { '+' }));
                sum.push(if implied { Math::default() } else { size.into() });
            }
        }
        sum.push(unknown);
    }
    if sum.is_empty() { Rational::ZERO.into() } else { sum }
}
