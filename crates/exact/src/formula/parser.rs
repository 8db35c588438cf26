//! From tokens to a syntax tree, by recursive descent.

use super::assemble::{condition, divide, indicator, joined, product};
use super::fault::{FormulaFault, Problem};
use super::term::{Condition, Term};
use super::tokens::{Placed, Token};
use crate::algebra::Relation;

const OPERAND: &str = "a number, a name or an opening bracket";

type Parsed<T = Term> = Result<T, Box<FormulaFault>>;

/// The tree, and whether it has a divisor that a factor touches, as in `v/2c`.
pub fn parse(tokens: &[Placed], depth: usize) -> Result<(Term, bool), FormulaFault> {
    let mut parser =
        Parser { tokens, depth_left: depth, is_between_bars: false, repeats_left: 50_000, is_doubtful: false };
    let term = parser.formula().map_err(|fault| *fault)?;
    if *parser.peek() != Token::End {
        return Err(*parser.expected("an operator such as + or *, or the end"));
    }
    // Names are reported last, so that a caller knows that declaring them is enough.
    let (mut unknown, mut first) = (Vec::new(), None);
    for (token, at) in tokens {
        if let Token::Unknown(names) = token {
            first = first.or(Some(at));
            unknown.extend(names.iter().filter(|name| !unknown.contains(*name)).cloned().collect::<Vec<_>>());
        }
    }
    first.map_or(Ok((term, parser.is_doubtful)), |at| {
        Err(FormulaFault { at: at.clone(), problem: Problem::UnknownNames(unknown) })
    })
}

struct Parser<'a> {
    /// Those not yet taken.
    tokens: &'a [Placed],
    depth_left: usize,
    /// The next `|` closes an absolute value.
    is_between_bars: bool,
    /// `a < b < c` holds `b` twice, so chains inside chains would double the tree at each level.
    repeats_left: usize,
    is_doubtful: bool,
}

impl Parser<'_> {
    fn peek(&self) -> &Token {
        &self.tokens[0].0
    }

    fn takes(&mut self, sign: &'static str) -> bool {
        let is_next = *self.peek() == Token::Sign(sign);
        self.tokens = &self.tokens[usize::from(is_next)..];
        is_next
    }

    fn fault(&self, problem: Problem) -> Box<FormulaFault> {
        Box::new(FormulaFault { at: self.tokens[0].1.clone(), problem })
    }

    fn expected(&self, what: &'static str) -> Box<FormulaFault> {
        self.fault(Problem::Expected(what))
    }

    fn require(&mut self, sign: &'static str, what: &'static str) -> Parsed<()> {
        if self.takes(sign) { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Reads a part one level further in.
    fn nested(&mut self, is_between_bars: bool, part: fn(&mut Self) -> Parsed) -> Parsed {
        self.depth_left = self.depth_left.checked_sub(1).ok_or_else(|| self.fault(Problem::TooDeep))?;
        let outside = std::mem::replace(&mut self.is_between_bars, is_between_bars);
        let term = part(self)?;
        (self.depth_left, self.is_between_bars) = (self.depth_left + 1, outside);
        Ok(term)
    }

    fn formula(&mut self) -> Parsed {
        let mut alternatives = Vec::new();
        loop {
            let mut parts = vec![self.comparison()?];
            while self.takes("and") {
                parts.push(self.comparison()?);
            }
            alternatives.push(joined(parts, Condition::And));
            if !self.takes("or") {
                return Ok(joined(alternatives, Condition::Or));
            }
        }
    }

    /// A sum, or a chain such as `0 < x <= 1`, after any number of `not`s.
    fn comparison(&mut self) -> Parsed {
        let nots = std::iter::from_fn(|| self.takes("not").then_some(())).count();
        let (mut left, mut links) = (self.sum()?, Vec::new());
        while let Some(comparison) = self.comparison_sign() {
            if !links.is_empty() {
                let left_over = self.repeats_left.checked_sub(left.size());
                self.repeats_left = left_over.ok_or_else(|| self.fault(Problem::TooLong))?;
            }
            let right = self.sum()?;
            links.push(indicator(Condition::Compare(Box::new(left), comparison, Box::new(right.clone()))));
            left = right;
        }
        let term = if links.is_empty() { left } else { joined(links, Condition::And) };
        Ok(match nots {
            0 => term,
            _ if nots % 2 == 0 => indicator(condition(term)),
            _ => indicator(Condition::Not(Box::new(condition(term)))),
        })
    }

    fn comparison_sign(&mut self) -> Option<Relation> {
        use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let signs = [("<", Less), ("<=", AtMost), ("=", Equal), ("!=", Unequal), (">=", AtLeast), (">", Greater)];
        signs.into_iter().find(|(sign, _)| self.takes(sign)).map(|(_, comparison)| comparison)
    }

    /// Takes a run of signs, and tells whether they come to a minus.
    fn is_negated(&mut self) -> bool {
        let mut is_negated = false;
        loop {
            if self.takes("-") {
                is_negated = !is_negated;
            } else if !self.takes("+") {
                return is_negated;
            }
        }
    }

    fn sum(&mut self) -> Parsed {
        let mut terms = Vec::new();
        while terms.is_empty() || matches!(self.peek(), Token::Sign("+" | "-")) {
            let (is_negated, term) = (self.is_negated(), self.product()?);
            terms.push(match is_negated {
                false => term,
                true if terms.is_empty() => term.negated(),
                true => Term::Negative(Box::new(term)),
            });
        }
        Ok(if terms.len() == 1 { terms.remove(0) } else { Term::Sum(terms) })
    }

    /// Factors are taken from left to right, so `1/2c` is half of `c`.
    fn product(&mut self) -> Parsed {
        let mut factors = vec![self.power()?];
        loop {
            if self.takes("/") {
                let (before, divisor) = (self.tokens, self.power()?);
                let last = &before[before.len() - self.tokens.len() - 1];
                self.is_doubtful |= self.starts_factor() && last.1.end >= self.tokens[0].1.start;
                divide(&mut factors, divisor);
            } else if self.takes("*") || self.starts_factor() {
                factors.push(self.power()?);
            } else {
                return Ok(product(factors));
            }
        }
    }

    /// Whether a factor follows without a sign. A number does not: `c 2` is more likely a slip.
    fn starts_factor(&self) -> bool {
        match self.peek() {
            Token::Sign("|") => !self.is_between_bars,
            Token::Sign(sign) => matches!(*sign, "(" | "[" | "{" | "min" | "max" | "abs" | "frac"),
            token => matches!(token, Token::Variable(_) | Token::Unknown(_)),
        }
    }

    fn power(&mut self) -> Parsed {
        let (is_negated, mut term) = (self.is_negated(), self.operand()?);
        if self.takes("^") {
            term = Term::Power(Box::new(term), Box::new(self.nested(self.is_between_bars, Self::power)?));
        }
        Ok(if is_negated { term.negated() } else { term })
    }

    fn operand(&mut self) -> Parsed {
        let term = match self.peek() {
            Token::Number(value) => Term::Number(value.clone()),
            Token::Variable(variable) => Term::Variable(*variable),
            Token::Unknown(_) => Term::Variable(usize::MAX),
            Token::Sign("if") => return self.nested(self.is_between_bars, Self::choice),
            Token::Sign("frac") => return self.nested(false, Self::fraction),
            Token::Sign("|") => return self.nested(true, Self::bars),
            Token::Sign("(" | "[" | "{") => return self.nested(false, Self::brackets),
            Token::Sign("min" | "max" | "abs") => return self.nested(false, Self::call),
            _ => return Err(self.expected(OPERAND)),
        };
        self.tokens = &self.tokens[1..];
        Ok(term)
    }

    /// Takes an opening bracket, and gives the closing one with its description.
    fn opening(&mut self) -> Parsed<(&'static str, &'static str)> {
        let kinds =
            [("(", ")", "an operator or “)”"), ("[", "]", "an operator or “]”"), ("{", "}", "an operator or “}”")];
        let kind = kinds.into_iter().find(|(opening, ..)| self.takes(opening));
        kind.map(|(_, closing, what)| (closing, what)).ok_or_else(|| self.expected("an opening bracket"))
    }

    fn brackets(&mut self) -> Parsed {
        let ((closing, what), term) = (self.opening()?, self.formula()?);
        self.require(closing, what).map(|()| term)
    }

    fn bars(&mut self) -> Parsed {
        self.takes("|");
        let term = self.formula()?;
        self.require("|", "an operator or “|”").map(|()| Term::Abs(Box::new(term)))
    }

    fn call(&mut self) -> Parsed {
        if self.takes("abs") {
            return Ok(Term::Abs(Box::new(self.brackets()?)));
        }
        let function = if *self.peek() == Token::Sign("min") { Term::Min } else { Term::Max };
        self.tokens = &self.tokens[1..];
        let ((closing, what), mut arguments) = (self.opening()?, vec![self.formula()?]);
        while self.takes(",") {
            arguments.push(self.formula()?);
        }
        self.require(closing, what)?;
        Ok(if arguments.len() == 1 { arguments.remove(0) } else { function(arguments) })
    }

    fn fraction(&mut self) -> Parsed {
        self.takes("frac");
        let mut factors = vec![self.operand()?];
        divide(&mut factors, self.operand()?);
        Ok(product(factors))
    }

    /// The last branch reaches as far to the right as it can.
    fn choice(&mut self) -> Parsed {
        let mut branches = Vec::new();
        while self.takes("if") {
            let condition = condition(self.formula()?);
            self.takes(",");
            self.require("then", "“then”")?;
            branches.push((condition, self.formula()?));
            self.takes(",");
            self.require("else", "“else”")?;
        }
        Ok(Term::If(branches, Box::new(self.formula()?)))
    }
}
