//! Sentences and formulas. Templates are ours and are parsed; arguments may be the user's and never are.

use std::mem::ManuallyDrop;

use super::document::Spot;
use crate::Rational;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(pub Vec<Span>);

/// A formula is prose whose template was read as mathematics.
pub type Math = Prose;

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Strong(Prose),
    /// A payoff that is a best response.
    Best(Prose),
    /// A player or one of their strategies, in that player's colour.
    Name {
        text: String,
        player: usize,
        spot: Option<Spot>,
    },
    Number(Rational),
    /// A letter that stands for a quantity.
    Variable(char),
    /// A sign with space around it, such as `=` or `+`.
    Operator(char),
    Subscript(Prose),
    Superscript(Prose),
    Fraction(Prose, Prose),
    /// A formula inside a sentence.
    Math(Prose),
}

/// A sentence: `say!("{} wins *at least* $v = {}$.", name, value)`. Each `{}` takes the next argument,
/// stars enclose emphasis and dollars enclose a formula.
macro_rules! say {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::explain::prose::sentence($template, &mut [$($crate::explain::prose::argument($argument)),*])
    };
}

/// A formula: `math!("p_{} + x^2 = {}", index, value)`. Letters are variables, text in double quotes is upright,
/// and `_` and `^` lower and raise the next character or argument. A `-` between spaces subtracts.
macro_rules! math {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::explain::prose::mathematics($template, &mut [$($crate::explain::prose::argument($argument)),*])
    };
}

pub(crate) use {math, say};

/// An argument of a template. The template takes them all, so its many callers need no code to drop them.
type Argument = ManuallyDrop<Prose>;
type Arguments<'a> = std::slice::IterMut<'a, Argument>;

#[inline(never)]
pub fn argument(value: impl Into<Prose>) -> Argument {
    ManuallyDrop::new(value.into())
}

fn next_argument(arguments: &mut Arguments) -> Prose {
    std::mem::take(arguments.next().expect("a template has one argument for each hole"))
}

#[inline(never)]
pub fn mathematics(template: &str, arguments: &mut [Argument]) -> Math {
    fill(formula, template, arguments)
}

#[inline(never)]
pub fn sentence(template: &str, arguments: &mut [Argument]) -> Prose {
    fill(words, template, arguments)
}

fn fill(parse: fn(&str, &mut Arguments) -> Prose, template: &str, arguments: &mut [Argument]) -> Prose {
    let mut arguments = arguments.iter_mut();
    let prose = parse(template, &mut arguments);
    arguments.for_each(|unused| drop(std::mem::take(&mut **unused)));
    prose
}

fn words(template: &str, arguments: &mut Arguments) -> Prose {
    let mut prose = Prose::default();
    for (at, emphasised) in template.split('*').enumerate() {
        let mut part = Prose::default();
        for (at, piece) in emphasised.split('$').enumerate() {
            if at % 2 == 1 {
                part.0.push(Span::Math(formula(piece, arguments)));
                continue;
            }
            for (at, text) in piece.split("{}").enumerate() {
                if at > 0 {
                    part.push(next_argument(arguments));
                }
                part.push(text);
            }
        }
        prose.push(if at % 2 == 1 { Span::Strong(part).into() } else { part });
    }
    prose
}

fn formula(template: &str, arguments: &mut Arguments) -> Math {
    let (mut math, mut rest) = (Math::default(), template.trim_start());
    while !rest.is_empty() {
        math.push(next_token(&mut rest, arguments));
        rest = rest.trim_start();
    }
    math
}

fn next_token(rest: &mut &str, arguments: &mut Arguments) -> Math {
    let mut characters = rest.chars();
    let Some(first) = characters.next() else { return Math::default() };
    *rest = characters.as_str();
    match first {
        '{' if rest.starts_with('}') => {
            *rest = &rest[1..];
            next_argument(arguments)
        }
        '"' => {
            let (text, after) = rest.split_once('"').unwrap_or((rest, ""));
            *rest = after;
            text.into()
        }
        '_' => Span::Subscript(next_token(rest, arguments)).into(),
        '^' => Span::Superscript(next_token(rest, arguments)).into(),
        '-' if rest.starts_with(' ') => Span::Operator('−').into(),
        '-' => "−".into(),
        '=' | '+' | '<' | '>' | '≤' | '≥' | '≠' | '≈' | '·' | '×' | '÷' | '→' => {
            Span::Operator(first).into()
        }
        ',' => ", ".into(),
        letter if letter.is_alphabetic() => Span::Variable(letter).into(),
        other => other.to_string().into(),
    }
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, more: impl Into<Prose>) {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Text(text)), Span::Text(added)) => text.push_str(&added),
                (_, span) => self.0.push(span),
            }
        }
    }

    pub fn join(items: impl IntoIterator<Item = impl Into<Prose>>, separator: impl Into<Prose>) -> Self {
        let (mut joined, separator) = (Self::default(), separator.into());
        for (at, item) in items.into_iter().enumerate() {
            if at > 0 {
                joined.push(separator.clone());
            }
            joined.push(item);
        }
        joined
    }
}

/// The longest list that a sentence spells out.
const LISTED: usize = 12;

/// `a, b and c`, or with another last word. A long list ends with a count of the rest.
pub fn listed(items: impl IntoIterator<Item = impl Into<Prose>>, last_word: &str) -> Prose {
    let mut rest = items.into_iter();
    let mut shown: Vec<Prose> = rest.by_ref().take(LISTED).map(Into::into).collect();
    if let more @ 1.. = rest.count() {
        shown.push(say!("{} more", more));
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => say!("{} {} {}", Prose::join(shown, ", "), last_word, last),
        only => only.unwrap_or_default(),
    }
}

/// `1 row` or `3 rows`.
pub fn counted(count: usize, one: &str, many: &str) -> Prose {
    say!("{} {}", count, if count == 1 { one } else { many })
}

/// `(1/2, 0, 1/2)`
pub fn tuple<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Math {
    math!("({})", Prose::join(numbers, ", "))
}

/// A number as a factor or a term: in brackets when it is negative.
pub fn factor(number: &Rational) -> Math {
    if number.is_negative() { math!("({})", number) } else { number.into() }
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

impl From<Span> for Prose {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<&Prose> for Prose {
    fn from(prose: &Prose) -> Self {
        prose.clone()
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::default() } else { Span::Text(text).into() }
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<usize> for Prose {
    fn from(count: usize) -> Self {
        crate::limits::grouped(count).into()
    }
}

impl From<Rational> for Prose {
    fn from(number: Rational) -> Self {
        Span::Number(number).into()
    }
}

impl From<&Rational> for Prose {
    fn from(number: &Rational) -> Self {
        number.clone().into()
    }
}
