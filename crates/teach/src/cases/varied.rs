//! The parameter that varies, and the phrases about it.

use std::ops::Bound;

use maximin_document::{Math, Prose, Span, algebra, listed, math, over, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Range, Rational, Real};
use maximin_games::analysis::Unavailable;
use maximin_games::cases::{Cases, function_of, value_at};
use maximin_games::parameters::{Parameter, Parameters};

use crate::exercise::typed;

pub struct Varied<'a> {
    pub parameters: &'a Parameters,
    /// The parameters' names.
    pub letters: Vec<String>,
}

impl<'a> Varied<'a> {
    pub fn of(parameters: &'a Parameters) -> Self {
        Self { parameters, letters: parameters.names() }
    }

    pub fn varied(&self) -> &'a Parameter {
        &self.parameters.list[self.parameters.varied]
    }

    pub fn present(&self) -> Real {
        self.varied().value.clone().into()
    }

    /// The parameter that varies, for a sentence.
    pub fn name(&self) -> Prose {
        Span::Math(algebra::name(&self.varied().name)).into()
    }

    /// The values of all the parameters, when the one that varies has this one.
    pub fn values_at(&self, value: &Rational) -> Vec<Rational> {
        let mut values = self.parameters.values();
        values[self.parameters.varied] = value.clone();
        values
    }

    /// What a student typed, as a function of the parameter that varies, or what is wrong with it.
    pub fn typed(&self, text: &str, budget: &mut Budget) -> Budgeted<Result<Cases<Option<RationalFunction>>, Prose>> {
        match typed::formula(text, &self.letters).map(|formula| function_of(&formula, self.parameters, budget)) {
            Ok(Ok(function)) => Ok(Ok(function)),
            Ok(Err(Unavailable::Stopped(why))) => Err(why),
            Ok(Err(Unavailable::PastLimit(reason))) => Ok(Err(reason.into())),
            Err(fault) => Ok(Err(fault)),
        }
    }

    pub fn function(&self, function: &RationalFunction) -> Math {
        algebra::function(function, &self.letters)
    }

    /// `0 < c ≤ 2`
    pub fn interval(&self, interval: &Interval) -> Prose {
        match (interval.low(), interval.high()) {
            (None, None) => say!("every {name}", name = self.name()),
            _ => Span::Math(algebra::interval(interval, &self.varied().name)).into(),
        }
    }

    /// `c = 2`
    pub fn at(&self, value: &Real) -> Prose {
        self.interval(&Interval::point(value.clone()))
    }

    /// `c ≤ 1 or c > 2`: some of the values `within` an interval, whose own ends go without saying.
    pub fn some_values(&self, values: &[Interval], within: &Interval) -> Prose {
        let inner = |end: &Bound<Real>, outer: &Bound<Real>| if end == outer { Bound::Unbounded } else { end.clone() };
        let shortened = |part: &Interval| match part.as_point() {
            Some(_) => part.clone(),
            None => Interval { lower: inner(&part.lower, &within.lower), upper: inner(&part.upper, &within.upper) },
        };
        listed(values.iter().map(|part| self.interval(&shortened(part))), "or")
    }

    /// At a point the formula is worked out.
    pub fn number(&self, formula: &RationalFunction, case: &Interval, budget: &mut Budget) -> Budgeted<Math> {
        budget.spend(5000)?;
        let value = case.as_point().map(|point| value_at(formula, point, budget)).transpose()?.flatten();
        Ok(value.map_or_else(|| self.function_on(formula, case), Math::from))
    }

    /// `(7 − c)/(12 − c)` rather than `(c − 7)/(c − 12)`, where `c` is less than 12.
    fn function_on(&self, formula: &RationalFunction, case: &Interval) -> Math {
        let is_negative_at = |value: &Rational| formula.denominator().value_at(&self.values_at(value)).is_negative();
        if !(case.sample().as_rational().is_some_and(is_negative_at)
            && is_negative_at(&Rational::ZERO)
            && formula.numerator().value_at(&self.values_at(&Rational::ZERO)).is_negative())
        {
            return self.function(formula);
        }
        let scale = Rational::big_ratio(-formula.numerator().primitive().0.big_parts().1, 1.into());
        let [above, below] =
            [formula.numerator(), formula.denominator()].map(|part| self.function(&part.scaled(&scale).into()));
        over(above, below)
    }

    pub fn vector(&self, formulas: &[RationalFunction], case: &Interval, budget: &mut Budget) -> Budgeted<Prose> {
        let numbers =
            formulas.iter().map(|formula| self.number(formula, case, budget)).collect::<Budgeted<Vec<_>>>()?;
        Ok(Span::Math(math!("({numbers})", numbers = Prose::join(numbers, ", "))).into())
    }
}

/// `v = 2 and c = 3`
pub fn values<'p>(parameters: impl IntoIterator<Item = &'p Parameter>) -> Prose {
    let value = |one: &Parameter| say!("${name} = {value}$", name = algebra::name(&one.name), value = one.value);
    listed(parameters.into_iter().map(value), "and")
}

/// That the parameters which are not `free` keep their values, if there are any.
pub fn held(parameters: &Parameters, free: &[usize]) -> Prose {
    let others = parameters.list.iter().enumerate().filter(|(at, _)| !free.contains(at)).map(|(_, one)| one);
    Some(values(others)).filter(|held| !held.is_empty()).map(|held| say!("Throughout, {held}.")).unwrap_or_default()
}

/// The ranges and the stated values.
pub fn assumptions(parameters: &Parameters) -> Prose {
    let bounded = parameters.list.iter().filter(|one| one.range != Range::ALL);
    let ranges = listed(bounded.map(|one| Span::Math(algebra::interval(&(&one.range).into(), &one.name))), "and");
    let ranges = if ranges.is_empty() { ranges } else { say!("Assume that {ranges}.") };
    sentences([ranges, say!("Where numbers are needed, take {values}.", values = values(&parameters.list))])
}
