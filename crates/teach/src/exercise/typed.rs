//! The numbers and formulas that a student types.

use maximin_document::{Prose, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::input::excerpt;
use maximin_exact::{Budget, Formula, Rational, Real, decimal};
use maximin_games::mix::MixedStrategy;
use maximin_notation::typed_number;

use super::question::Attempt;

/// The numbers of decimal places to which a student may have rounded.
const ROUNDED_TO: std::ops::RangeInclusive<u32> = 2..=15;

/// The work of making sense of one typed formula.
const READING: u64 = 20_000_000;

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

/// What follows `q =` or `x = BR(y) =`, if the student wrote an equation. The `=` of a comparison is no such sign.
pub fn right_side(mut text: &str) -> &str {
    let compares = |left: &str| left.contains(['<', '>', '!']) || left.split([' ', '(']).any(|word| word == "if");
    while let Some((_, right)) = text.split_once(['=', '≈']).filter(|(left, _)| !compares(left)) {
        text = right;
    }
    text.trim()
}

/// A number in any spelling, or a formula or a condition in these `names`.
pub fn formula(text: &str, names: &[String]) -> Result<Formula, Prose> {
    if text.is_empty() {
        return Err(say!("A formula is missing."));
    }
    let read = typed_number(text).map(Formula::number).or_else(|_| Formula::read(text, names));
    read.map_err(|fault| match fault.undeclared().first() {
        Some(name) => say!("{name} is not a letter of this answer.", name = excerpt(name)),
        None => fault.error(text).to_string().into(),
    })
}

/// A formula in these `names`, in lowest terms, so any way of writing a function gives the same.
pub fn function(text: &str, names: &[String]) -> Result<RationalFunction, Prose> {
    let text = right_side(text);
    let (formula, text) = (formula(text, names)?, excerpt(text));
    let pieces =
        formula.pieces(&mut Budget::of(READING)).map_err(|_| say!("{text} is too long to check. Simplify it."))?;
    let mut values = pieces.iter().flat_map(|all| &all.pieces).filter_map(|piece| piece.value.as_ref());
    match values.next() {
        Some(first) if values.all(|other| other == first) => Ok(first.clone()),
        None if pieces.is_ok() => {
            Err(say!("{text} has no value: it divides by zero, or has a power that is not whole."))
        }
        _ => Err(say!("{text} is not one quotient of polynomials. Write it without cases, and with whole powers.")),
    }
}

/// A number, which may have square roots: `3√2/4`, `(1 + sqrt(5))/2`.
pub fn real(text: &str) -> Result<Real, Prose> {
    let plain =
        right_side(text).trim_end_matches(['…', '.']).to_lowercase().replace("\\sqrt", "√").replace("sqrt", "√");
    let advised = |fault: Prose| sentences([fault, say!("Write a number such as 3/4, 1.25 or (1 + sqrt(5))/2.")]);
    match typed_number(&plain) {
        _ if plain.is_empty() => Err(say!("A number is missing.")),
        Ok(number) => Ok(number.into()),
        Err(_) => {
            with_roots(plain).ok_or_else(|| advised(say!("{text} is not a number.", text = excerpt(text.trim()))))
        }
    }
}

/// Each root, last first, gives way to a new variable that has its value.
fn with_roots(mut text: String) -> Option<Real> {
    const MOST_ROOTS: usize = 8;
    let (mut names, mut roots, budget) = (Vec::new(), Vec::new(), &mut Budget::of(READING));
    while let Some((before, after)) = text.rsplit_once('√').filter(|_| roots.len() < MOST_ROOTS) {
        let (argument, after) = first_argument(after.trim_start())?;
        let (square, root) = (function(argument, &names).ok()?, Polynomial::variable(roots.len()));
        let equation = &root * &root * square.denominator() - square.numerator();
        square.sign_at(&roots, budget).ok()??;
        roots.push(equation.roots_at(roots.len(), &roots, budget).ok()??.pop()?);
        // No text in lower case has such a name.
        names.push(format!("R{}", roots.len()));
        text = format!("{before}(R{}){after}", roots.len());
    }
    function(&text, &names).ok()?.real_at(&roots, budget).ok()?
}

/// The number or the brackets that `text` starts with, and the rest.
fn first_argument(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    let closes = |character| {
        depth += i32::from(matches!(character, '(' | '{')) - i32::from(matches!(character, ')' | '}'));
        depth == 0
    };
    let digits =
        text.len() - text.trim_start_matches(|character: char| character.is_ascii_digit() || character == '.').len();
    Some(text.split_at(if text.starts_with(['(', '{']) { text.find(closes)? + 1 } else { digits }))
}

/// Whether `typed` is the `exact` number or, if that is irrational, its first decimal places, rounded or cut off.
pub fn stands_for(typed: &Real, exact: &Real) -> bool {
    let (Some(typed), None) = (typed.as_rational(), exact.as_rational()) else { return typed == exact };
    // A typed 1.50 has become 3/2, so the places are the fewest that it can have had.
    let Some(places) = (*ROUNDED_TO.start()..=30).find(|&places| decimal(typed, places).1) else { return false };
    let is = |digits: &str| digits.parse::<Rational>().is_ok_and(|number| number == *typed);
    let longer = exact.decimal(places + 10);
    is(&exact.decimal(places)) || is(&longer[..longer.len() - 10])
}

#[cfg(test)]
mod tests {
    use maximin_document::render::text::plain;

    use super::*;

    #[test]
    fn a_function_may_be_written_in_any_way() {
        let names = ["a", "c"].map(String::from);
        let exact = function("(a - c)/3", &names).unwrap();
        for right in ["a/3 − c/3", "q = -(c-a)/3", "(a^2 - c^2)/(3a + 3c)", r"\frac{a-c}{3}"] {
            assert_eq!(function(right, &names).unwrap(), exact, "{right}");
        }
        assert_ne!(function("a - c/3", &names).unwrap(), exact);
        let faults =
            [("", "missing"), ("a - z", "“z” is not"), ("a -", "too soon"), ("a/0", "zero"), ("abs(a)", "cases")];
        for (text, fault) in faults {
            assert!(plain(&function(text, &names).unwrap_err()).contains(fault), "{text}");
        }
    }

    #[test]
    fn only_the_signs_of_an_equation_are_passed_over() {
        assert_eq!(right_side("x = BR(y) = 6 - y/2"), "6 - y/2");
        assert_eq!(right_side("x = if y = 0 then 1 else 2"), "if y = 0 then 1 else 2");
        for whole in ["if y = 0 then 1 else 2", "(y >= 1)*y", "y != 1"] {
            assert_eq!(right_side(whole), whole);
        }
    }

    #[test]
    fn an_irrational_number_may_be_a_surd_or_its_first_places() {
        let exact = real("3√2/4").unwrap();
        assert_eq!(exact.to_string(), "1.060660171780");
        let nested = "3(sqrt(3 + 2sqrt2) - 1)/4";
        for right in
            ["sqrt(9/8)", "x = 3/(2 SQRT 2)", r"\frac{3\sqrt{2}}{4}", nested, "1.06", "1,06", "1.0607", "1.0606…"]
        {
            assert!(stands_for(&real(right).unwrap(), &exact), "{right}");
        }
        for wrong in ["1", "1.1", "1.07", "1.0608", "-3√2/4", "35/33"] {
            assert!(!stands_for(&real(wrong).unwrap(), &exact), "{wrong}");
        }
        for unreadable in ["", "√", "sqrt(-1)", "sqrt(2", "1/(√4 - 2)", "x", &"√".repeat(5000)] {
            assert!(real(unreadable).is_err(), "{unreadable}");
        }
        assert!(!stands_for(&real("0.33").unwrap(), &real("1/3").unwrap()));
    }
}
