//! Names and formulas, with stacked fractions and no more brackets than they need.

use maximin_exact::Formula;
use maximin_exact::algebra::{Polynomial, RationalFunction, Relation};
use maximin_exact::formula::names::canonical;
use maximin_exact::formula::{Condition, Term};

use crate::math;
use crate::phrase::over;
use crate::prose::{Math, Prose, Span};

/// A formula in the order in which it was typed.
pub fn formula(formula: &Formula, names: &[String]) -> Math {
    term(formula.term(), names)
}

/// Multiplied out: `12 − 2x − y`.
pub fn polynomial(polynomial: &Polynomial, names: &[String]) -> Math {
    term(&polynomial.written(), names)
}

/// With factors drawn out: `(a − c)²/9`.
pub fn function(function: &RationalFunction, names: &[String]) -> Math {
    term(&function.written(), names)
}

/// A function to multiply or to subtract: in brackets if it is a sum or starts with a minus sign.
pub fn function_factor(function: &RationalFunction, names: &[String]) -> Math {
    Writer(names).within(&function.written(), Binding::Product)
}

pub fn condition(condition: &Condition, names: &[String]) -> Math {
    Writer(names).condition(condition, false)
}

pub fn term(term: &Term, names: &[String]) -> Math {
    Writer(names).term(term)
}

/// `q1` and `q_1` are `q₁`, `delta` is `δ`, and a word stays upright.
pub fn name(name: &str) -> Math {
    let (stem, index, primes) = parts(name);
    let letters = |text: &str| match text.parse::<char>() {
        Ok(letter) if letter.is_alphabetic() => Prose::from(Span::Variable(letter)),
        _ => text.into(),
    };
    let mut written = letters(&stem);
    if !index.is_empty() {
        written.push(Span::Subscript(letters(&index)));
    }
    written.0.extend(std::iter::repeat_n(Span::Variable('′'), primes));
    written
}

/// A name's stem, its index, and how many primes end it.
fn parts(name: &str) -> (String, String, usize) {
    let bare = name.trim_end_matches(['\'', '′']);
    let digits = bare.trim_end_matches(char::is_numeric).len();
    let (stem, index) = bare.split_once('_').unwrap_or(bare.split_at(digits));
    let index = index.split('_').map(canonical).collect::<Vec<_>>().join(",");
    (canonical(stem), index, name[bare.len()..].chars().count())
}

pub(super) fn sign(relation: Relation) -> Span {
    Span::Operator(match relation {
        Relation::Less => '<',
        Relation::AtMost => '≤',
        Relation::Equal => '=',
        Relation::Unequal => '≠',
        Relation::AtLeast => '≥',
        Relation::Greater => '>',
    })
}

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    If,
    Sum,
    Product,
    Atom,
}

fn binding(term: &Term) -> Binding {
    match term {
        Term::If(..) => Binding::If,
        Term::Number(value) if value.is_negative() => Binding::Sum,
        Term::Sum(_) | Term::Negative(_) => Binding::Sum,
        Term::Product(factors) if without_minus(&factors[0]).is_some() => Binding::Sum,
        Term::Number(value) if !value.is_integer() => Binding::Product,
        Term::Product(_) | Term::Reciprocal(_) | Term::Power(..) => Binding::Product,
        _ => Binding::Atom,
    }
}

/// What follows the minus sign, if the term starts with one that applies to all of it.
fn without_minus(term: &Term) -> Option<Term> {
    match term {
        Term::Number(value) if value.is_negative() => Some(Term::Number(-value)),
        Term::Negative(inner) => Some(Term::clone(inner)),
        Term::Product(factors) => Some(Term::Product([&[without_minus(&factors[0])?], &factors[1..]].concat())),
        _ => None,
    }
}

struct Writer<'a>(&'a [String]);

impl Writer<'_> {
    /// In brackets if it binds less than `needed`.
    fn within(&self, term: &Term, needed: Binding) -> Math {
        if binding(term) < needed { math!("({inner})", inner = self.term(term)) } else { self.term(term) }
    }

    fn term(&self, term: &Term) -> Math {
        match term {
            Term::Number(value) => value.into(),
            Term::Variable(variable) => name(&self.0[*variable]),
            Term::Negative(inner) => math!("-{size}", size = self.within(inner, Binding::Product)),
            Term::Sum(terms) => self.sum(terms),
            Term::Product(factors) => match without_minus(term) {
                Some(size) => math!("-{size}", size = self.within(&size, Binding::Product)),
                None => self.product(factors),
            },
            Term::Reciprocal(divisor) => over("1", self.term(divisor)),
            Term::Power(base, exponent) => self.power(base, exponent),
            Term::Abs(inner) => math!("|{inner}|", inner = self.term(inner)),
            Term::Min(terms) => math!("\"min\"({all})", all = self.list(terms)),
            Term::Max(terms) => math!("\"max\"({all})", all = self.list(terms)),
            Term::If(branches, otherwise) => self.branches(branches, otherwise),
        }
    }

    fn list(&self, terms: &[Term]) -> Math {
        Prose::join(terms.iter().map(|term| self.within(term, Binding::Sum)), ", ")
    }

    fn sum(&self, terms: &[Term]) -> Math {
        let mut sum = self.within(&terms[0], Binding::Sum);
        for term in &terms[1..] {
            let size = without_minus(term);
            sum.push(Span::Operator(if size.is_some() { '−' } else { '+' }));
            sum.push(self.within(size.as_ref().unwrap_or(term), Binding::Product));
        }
        sum
    }

    /// Each run of factors stands over the run of divisors that follows it.
    fn product(&self, factors: &[Term]) -> Math {
        let is_divisor = |factor: &Term| matches!(factor, Term::Reciprocal(_));
        let mut product = Math::default();
        for part in factors.chunk_by(|before, next| !is_divisor(before) || is_divisor(next)) {
            let (mut above, mut below) = (Vec::new(), Vec::new());
            for factor in part {
                if let Term::Reciprocal(divisor) = factor { below.push(&**divisor) } else { above.push(factor) }
            }
            let level =
                |factors: &[&Term]| if let [only] = factors { self.term(only) } else { self.side_by_side(factors) };
            if !product.is_empty() && (!below.is_empty() || self.needs_dot(above[0])) {
                product.push(Span::Operator('·'));
            }
            product.push(if below.is_empty() { self.side_by_side(&above) } else { over(level(&above), level(&below)) });
        }
        product
    }

    fn side_by_side(&self, factors: &[&Term]) -> Math {
        let mut product = Math::default();
        for (at, factor) in factors.iter().enumerate() {
            if at > 0 && (self.needs_dot(factor) || self.ends_in_word(factors[at - 1])) {
                product.push(Span::Operator('·'));
            }
            product.push(self.within(factor, Binding::Product));
        }
        product
    }

    fn ends_in_word(&self, term: &Term) -> bool {
        match term {
            Term::Variable(variable) => parts(&self.0[*variable]).0.chars().count() > 1,
            Term::Product(factors) => factors.last().is_some_and(|last| self.ends_in_word(last)),
            _ => false,
        }
    }

    /// Whether the term starts with a digit, a word or a fraction, which would run into a factor before it.
    fn needs_dot(&self, term: &Term) -> bool {
        match term {
            _ if binding(term) < Binding::Product => false,
            Term::Variable(_) => self.ends_in_word(term),
            Term::Power(base, _) => binding(base) == Binding::Atom && self.needs_dot(base),
            Term::Product(all) => self.needs_dot(&all[0]) || all.iter().any(|one| matches!(one, Term::Reciprocal(_))),
            Term::Abs(_) => false,
            _ => true,
        }
    }

    fn power(&self, base: &Term, exponent: &Term) -> Math {
        let mut power = self.within(base, Binding::Atom);
        if power.0.last() == Some(&Span::Variable('′')) {
            power = math!("({power})");
        }
        power.push(match exponent.as_number().and_then(|number| number.small_parts()) {
            Some((times, 1)) => Span::Power(times),
            _ => Span::Superscript(self.term(exponent)),
        });
        power
    }

    fn branches(&self, branches: &[(Condition, Term)], otherwise: &Term) -> Math {
        let branch = |(condition, value): &(Condition, Term)| {
            let (value, condition) = (self.within(value, Binding::Sum), self.condition(condition, false));
            math!("{value} \" if \" {condition}")
        };
        Prose::join(branches.iter().map(branch).chain([self.term(otherwise)]), ", else ")
    }

    fn condition(&self, condition: &Condition, is_inner: bool) -> Math {
        let joined = |all: &[Condition], word: &str| {
            let joined = Prose::join(all.iter().map(|inner| self.condition(inner, true)), word);
            if is_inner { math!("({joined})") } else { joined }
        };
        match condition {
            Condition::Compare(left, relation, right) => {
                Prose::join([left, right].map(|side| self.within(side, Binding::Sum)), sign(*relation))
            }
            Condition::Not(inner) => math!("\"not \" ({inner})", inner = self.condition(inner, false)),
            Condition::And(all) => joined(all, " and "),
            Condition::Or(all) => joined(all, " or "),
        }
    }
}
