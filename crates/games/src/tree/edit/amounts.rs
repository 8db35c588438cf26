//! The arithmetic of edits. Chance's probabilities must keep their sum of 1, and as formulas they must keep it at every
//! value of the parameters.

use itertools::Itertools;
use maximin_exact::formula::{Term, Undefined};
use maximin_exact::{Formula, Rational, fraction};

use super::error::EditError;
use crate::parameters::Parameters;
use crate::tree::formulas::{function, tidied};

pub fn uniform(moves: usize) -> Vec<Rational> {
    vec![fraction(1, moves as i64); moves]
}

/// The number, unless it is too long to be read back once written.
pub fn readable(number: Rational) -> Result<Rational, EditError> {
    number.to_string().parse().map_err(EditError::Unreadable)
}

/// Scales the parts to the total, or divides it evenly if all are 0.
pub fn rescale(parts: &mut [Rational], total: &Rational) -> Result<(), EditError> {
    let (sum, even): (Rational, _) = (parts.iter().sum(), fraction(1, parts.len() as i64));
    for part in parts {
        *part = readable(total * &if sum.is_zero() { even.clone() } else { &*part / &sum })?;
    }
    Ok(())
}

/// Takes the move `at` out, and tells from where on the others make room for its new `probability`: the last one does,
/// failing that the later ones, and then all of them.
fn make_room(probabilities: &mut Vec<Rational>, at: usize, probability: &Rational) -> Result<usize, EditError> {
    let rest = &Rational::ONE - probability;
    match probabilities.len() {
        0 => return Err(EditError::NotChanceMove),
        _ if probability.is_negative() || rest.is_negative() => return Err(EditError::ProbabilityOutOfRange),
        1 if !rest.is_zero() => return Err(EditError::OnlyMoveIsCertain),
        _ => probabilities.remove(at),
    };
    let last = probabilities.len().saturating_sub(1);
    let leaves_enough = |&start: &usize| probabilities[..start].iter().sum::<Rational>() <= rest;
    Ok([last, at.min(last)].into_iter().find(leaves_enough).unwrap_or(0))
}

pub fn set_probability(probabilities: &mut Vec<Rational>, at: usize, probability: &Rational) -> Result<(), EditError> {
    let start = make_room(probabilities, at, probability)?;
    if !probabilities.is_empty() {
        let left = Rational::ONE - probability - probabilities[..start].iter().sum::<Rational>();
        rescale(&mut probabilities[start..], &left)?;
    }
    probabilities.insert(at, readable(probability.clone())?);
    Ok(())
}

pub fn value(formula: &Formula, parameters: &Parameters) -> Result<Rational, EditError> {
    let unreadable = |why: Undefined| why.error(&formula.text(), "the present values");
    formula.value_at(&parameters.values()).map_err(|why| EditError::Unreadable(unreadable(why)))
}

pub fn values(formulas: &[Formula], parameters: &Parameters) -> Result<Vec<Rational>, EditError> {
    formulas.iter().map(|formula| value(formula, parameters)).collect()
}

/// As [`set_probability`].
pub fn set_formula(all: &mut Vec<Formula>, at: usize, new: &Formula, parameters: &Parameters) -> Result<(), EditError> {
    let (mut others, probability) = (values(all, parameters)?, value(new, parameters)?);
    let start = make_room(&mut others, at, &probability).map_err(|error| match error {
        EditError::ProbabilityOutOfRange if new.as_number().is_none() => EditError::FormulaOutOfRange(probability),
        other => other,
    })?;
    let old = all.remove(at);
    if !others.is_empty() && old != *new {
        rescale(&mut others[start..], &Rational::ONE)?;
        let taken = all[..start].iter().chain([new]).cloned().collect_vec();
        for (formula, share) in all.iter_mut().zip(&others).skip(start) {
            let left = share_of_rest(share, &taken, parameters)?;
            // What was written stays if it already says the same.
            if function(formula).is_none() || function(formula) != function(&left) {
                *formula = left;
            }
        }
    }
    all.insert(at, new.clone());
    Ok(())
}

/// The last of the other moves gains what the move `at` had.
pub fn remove_formula(all: &mut Vec<Formula>, at: usize, parameters: &Parameters) -> Result<(), EditError> {
    if all.remove(at).as_number() != Some(&Rational::ZERO) {
        all.pop();
        all.push(share_of_rest(&Rational::ONE, all, parameters)?);
    }
    Ok(())
}

/// `share · (1 − taken)`
fn share_of_rest(share: &Rational, taken: &[Formula], parameters: &Parameters) -> Result<Formula, EditError> {
    let subtracted = taken.iter().map(|formula| format!(" - ({formula})")).join("");
    let text = format!("{share}*(1{subtracted})");
    tidied(&text, parameters).map_err(|fault| EditError::Unreadable(fault.error(&text)))
}

/// The sum, in which `more` joins the formula's own constant if it has one.
pub fn plus(formula: &Formula, more: &Rational, parameters: &Parameters) -> Result<Formula, EditError> {
    let text = formula.plain_text();
    let sum = if let Term::If(..) = formula.term() { format!("({text}) + {more}") } else { format!("{text} + {more}") };
    let read = Formula::read(&sum, &parameters.names()).map_err(|fault| EditError::Unreadable(fault.error(&sum)))?;
    Ok(read.substituted_by(&|_| None))
}
