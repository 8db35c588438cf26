//! A syntax tree as plain text that reads back with the same value.

use super::term::{Condition, Term};
use crate::algebra::Relation;

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    If,
    Sum,
    Product,
    Power,
    Atom,
}

pub fn text(term: &Term, names: &[(usize, String)]) -> String {
    let mut writer = Writer { names, text: String::new() };
    writer.term("", term, Binding::If);
    writer.text
}

fn binding(term: &Term) -> Binding {
    match term {
        Term::If(..) => Binding::If,
        Term::Number(value) if value.is_negative() => Binding::Sum,
        Term::Sum(_) | Term::Negative(_) => Binding::Sum,
        Term::Number(value) if !value.is_integer() => Binding::Product,
        Term::Product(_) | Term::Reciprocal(_) => Binding::Product,
        Term::Power(..) => Binding::Power,
        _ => Binding::Atom,
    }
}

struct Writer<'a> {
    names: &'a [(usize, String)],
    text: String,
}

impl Writer<'_> {
    /// Writes `before` and the term, which is put in brackets if it binds less than `needed`.
    fn term(&mut self, before: &str, term: &Term, needed: Binding) {
        self.text += before;
        if binding(term) < needed {
            self.term("(", term, Binding::If);
            return self.text.push(')');
        }
        match term {
            Term::Number(value) => self.text += &value.to_string(),
            Term::Variable(variable) => {
                self.text.extend(self.names.iter().filter(|(at, _)| at == variable).map(|(_, name)| name.as_str()));
            }
            Term::Negative(term) => self.term("-", term, Binding::Product),
            Term::Sum(terms) => self.sum(terms),
            Term::Product(factors) => self.product(factors),
            Term::Reciprocal(divisor) => self.term("1/", divisor, Binding::Power),
            Term::Power(base, exponent) => {
                self.term("", base, Binding::Atom);
                self.term("^", exponent, Binding::Power);
            }
            Term::Abs(term) => self.call("abs(", std::slice::from_ref(term)),
            Term::Min(terms) => self.call("min(", terms),
            Term::Max(terms) => self.call("max(", terms),
            Term::If(branches, otherwise) => {
                for (at, (condition, term)) in branches.iter().enumerate() {
                    self.condition(if at == 0 { "if " } else { " else if " }, condition, false);
                    self.term(" then ", term, Binding::Sum);
                }
                self.term(" else ", otherwise, Binding::If);
            }
        }
    }

    fn sum(&mut self, terms: &[Term]) {
        self.term("", &terms[0], Binding::Sum);
        for term in &terms[1..] {
            match term {
                Term::Negative(term) => self.term(" - ", term, Binding::Product),
                Term::Number(value) if value.is_negative() => self.text += &format!(" - {}", -value),
                _ => self.term(" + ", term, Binding::Product),
            }
        }
    }

    fn product(&mut self, factors: &[Term]) {
        self.term("", &factors[0], Binding::Product);
        for factor in &factors[1..] {
            match factor {
                Term::Reciprocal(divisor) => self.term("/", divisor, Binding::Power),
                _ => self.term("*", factor, Binding::Power),
            }
        }
    }

    fn call(&mut self, opening: &str, arguments: &[Term]) {
        for (at, argument) in arguments.iter().enumerate() {
            self.term(if at == 0 { opening } else { ", " }, argument, Binding::If);
        }
        self.text.push(')');
    }

    fn condition(&mut self, before: &str, condition: &Condition, is_inner: bool) {
        self.text += before;
        match condition {
            Condition::Compare(left, comparison, right) => {
                self.term("", left, Binding::Sum);
                self.term(sign(*comparison), right, Binding::Sum);
            }
            Condition::Not(condition) => self.condition("not ", condition, true),
            Condition::And(_) | Condition::Or(_) if is_inner => {
                self.condition("(", condition, false);
                self.text.push(')');
            }
            Condition::And(conditions) | Condition::Or(conditions) => {
                let word = if matches!(condition, Condition::And(_)) { " and " } else { " or " };
                for (at, inner) in conditions.iter().enumerate() {
                    let is_tighter = word == " or " && matches!(inner, Condition::And(_));
                    self.condition(if at == 0 { "" } else { word }, inner, !is_tighter);
                }
            }
        }
    }
}

fn sign(comparison: Relation) -> &'static str {
    match comparison {
        Relation::Less => " < ",
        Relation::AtMost => " <= ",
        Relation::Equal => " = ",
        Relation::Unequal => " != ",
        Relation::AtLeast => " >= ",
        Relation::Greater => " > ",
    }
}
