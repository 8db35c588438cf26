//! Sentences and formulas, as spans that every renderer can write.

use maximin_exact::Rational;

use crate::GamePart;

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
        part: Option<GamePart>,
    },
    Number(Rational),
    /// A fraction, and then its decimal in brackets.
    WithDecimal(Rational),
    /// An irrational number as a formula with a root, and its rounded decimal, which a style or `is_beside` shows.
    Surd {
        formula: Math,
        decimal: String,
        is_beside: bool,
    },
    /// The square root of a whole number.
    Root(Rational),
    /// The first digits of an irrational number, and the equation that it solves, if that is known.
    Digits {
        digits: String,
        equation: Math,
    },
    /// A letter that stands for a quantity.
    Variable(char),
    /// A sign with space around it, such as `=` or `+`.
    Operator(char),
    Subscript(Prose),
    Superscript(Prose),
    /// A whole exponent, which has characters of its own.
    Power(i64),
    Fraction(Prose, Prose),
    /// A formula inside a sentence.
    Math(Prose),
}

impl Span {
    fn ends_in_fraction(&self) -> bool {
        match self {
            Self::Number(number) => !number.is_integer(),
            Self::Fraction(..) | Self::WithDecimal(_) => true,
            Self::Strong(inner) | Self::Math(inner) | Self::Surd { formula: inner, .. } => {
                inner.0.last().is_some_and(Self::ends_in_fraction)
            }
            _ => false,
        }
    }

    fn starts_with_factor(&self) -> bool {
        match self {
            Self::Variable(_) | Self::Name { .. } => true,
            Self::Text(text) => text.starts_with(|first: char| first == '(' || first.is_alphabetic()),
            Self::Strong(inner) | Self::Math(inner) => inner.0.first().is_some_and(Self::starts_with_factor),
            _ => false,
        }
    }
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each span, and whether it ends in a fraction that multiplies what follows. Written on one line, such a span
    /// needs brackets, or `1/2a` would read as 1/(2a).
    pub fn spans_with_brackets(&self) -> impl Iterator<Item = (&Span, bool)> {
        let is_followed_by_factor = |at: usize| self.0.get(at + 1).is_some_and(Span::starts_with_factor);
        self.0.iter().enumerate().map(move |(at, span)| (span, span.ends_in_fraction() && is_followed_by_factor(at)))
    }

    /// How many factors stand side by side outside all brackets. `None` if there is a sum, a fraction or a space.
    pub(crate) fn factor_count(&self) -> Option<usize> {
        let (mut depth, mut count) = (0_usize, 0);
        for span in &self.0 {
            match span {
                Span::Text(text) | Span::Name { text, .. } => {
                    let mut is_in_word = false;
                    for character in text.chars() {
                        if depth == 0 && matches!(character, ' ' | '/') {
                            return None;
                        }
                        count +=
                            usize::from(depth == 0 && !is_in_word && (character == '(' || character.is_alphanumeric()));
                        is_in_word = character.is_alphanumeric() || matches!(character, ',' | '.');
                        depth = (depth + usize::from(character == '(')).saturating_sub(usize::from(character == ')'));
                    }
                }
                _ if depth > 0 => {}
                Span::Subscript(_)
                | Span::Superscript(_)
                | Span::Power(_)
                | Span::Variable('′' | '∂')
                | Span::Operator('·') => {}
                Span::Strong(inner) | Span::Best(inner) | Span::Math(inner) => count += inner.factor_count()?,
                Span::Surd { formula, is_beside: false, .. } => count += formula.factor_count()?,
                Span::Number(number) if number.is_integer() => count += 1,
                Span::Variable(_) | Span::Root(_) | Span::Digits { .. } => count += 1,
                _ => return None,
            }
        }
        Some(count)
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
        let mut joined = Self::default();
        itertools::intersperse(items.into_iter().map(Into::into), separator.into()).for_each(|item| joined.push(item));
        joined
    }
}

impl From<Span> for Prose {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl<T: Clone + Into<Prose>> From<&T> for Prose {
    fn from(value: &T) -> Self {
        value.to_prose()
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
        maximin_exact::counting::grouped(count).into()
    }
}

impl From<Rational> for Prose {
    fn from(number: Rational) -> Self {
        Span::Number(number).into()
    }
}

/// What can fill a hole of a template.
pub trait ToProse {
    fn to_prose(&self) -> Prose;
}

impl<T: Clone + Into<Prose>> ToProse for T {
    fn to_prose(&self) -> Prose {
        self.clone().into()
    }
}
