//! The numbers that a student types.

use maximin_document::{Prose, say, sentences};
use maximin_exact::{Rational, decimal};
use maximin_games::mix::MixedStrategy;
use maximin_notation::typed_number;

use super::question::Attempt;

/// The numbers of decimal places to which a student may have rounded.
const ROUNDED_TO: std::ops::RangeInclusive<u32> = 2..=15;

pub fn value(attempt: &Attempt) -> Result<Rational, Prose> {
    match attempt.value.trim() {
        "" => Err(say!("The value is missing.")),
        text => typed_number(text).map_err(|fault| say!("The value: {fault}")),
    }
}

/// The mixture of `owner` over the strategies with these `names`. An empty box is 0.
pub fn mixture(texts: &[String], owner: &Prose, names: &[Prose]) -> Result<MixedStrategy, Prose> {
    if texts.iter().all(|text| text.trim().is_empty()) {
        return Err(say!("{owner}’s probabilities are missing."));
    }
    let weight = |(at, name): (usize, &Prose)| {
        let text = texts.get(at).filter(|text| !text.trim().is_empty());
        match text.map_or(Ok(Rational::ZERO), |text| typed_number(text)) {
            Ok(weight) if weight.is_negative() => {
                Err(say!("{owner}’s probability of {name} is {weight}, but none can be negative."))
            }
            Ok(weight) => Ok(weight),
            Err(fault) => Err(say!("{owner}’s probability of {name}: {fault}")),
        }
    };
    let mix: MixedStrategy = names.iter().enumerate().map(weight).collect::<Result<_, _>>()?;
    let sum: Rational = mix.iter().sum();
    if sum == Rational::ONE {
        return Ok(mix);
    }
    let advice = if sum == Rational::from(100) {
        say!("Put % after a percentage.")
    } else if (&sum - Rational::ONE).abs() <= mix.iter().filter_map(last_place).sum() {
        exactness()
    } else {
        Prose::default()
    };
    Err(sentences([say!("{owner}’s probabilities sum to {sum}, and must sum to 1."), advice]))
}

/// The unit of the last place of a decimal that is long enough to have been rounded.
fn last_place(number: &Rational) -> Option<Rational> {
    let places = (0..=*ROUNDED_TO.end()).find(|&places| decimal(number, places).1)?;
    Rational::new(1, 10_i64.pow(places)).filter(|_| ROUNDED_TO.contains(&places))
}

/// Whether the `typed` numbers differ from the `exact` ones by rounding alone.
pub fn is_rounded(typed: &[Rational], exact: &[Rational]) -> bool {
    let unit = typed.iter().filter_map(last_place).min();
    typed != exact
        && unit.is_some_and(|unit| typed.iter().zip(exact).all(|(typed, exact)| (typed - exact).abs() < unit))
}

pub fn exactness() -> Prose {
    say!("Numbers are taken exactly, so write a fraction in place of a rounded decimal.")
}

/// What to say of a wrong value if it is the `exact` one rounded.
pub fn rounded_value(typed: &Rational, exact: &Rational) -> Option<Prose> {
    is_rounded(std::slice::from_ref(typed), std::slice::from_ref(exact))
        .then(|| sentences([say!("Your value is close."), exactness()]))
}
