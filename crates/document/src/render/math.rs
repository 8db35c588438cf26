//! Formulas in TeX's notation, which LaTeX and Markdown share.

use itertools::Itertools;
use maximin_exact::Rational;

use crate::decimals::{self, LONGEST_STACKED};
use crate::prose::{Math, Span};

/// A long number may break here, unless it stands in a stacked fraction.
pub const BREAK: &str = r"\allowbreak ";

/// The command for a sign that is not in ASCII.
pub fn symbol(character: char) -> Option<&'static str> {
    const GREEK: &str = r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o
        \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega";
    Some(match character {
        'α'..='ω' => GREEK.split_whitespace().nth(character as usize - 'α' as usize)?,
        'Γ' => r"\Gamma",
        'Δ' => r"\Delta",
        'Θ' => r"\Theta",
        'Λ' => r"\Lambda",
        'Ξ' => r"\Xi",
        'Π' => r"\Pi",
        'Σ' | '∑' => r"\Sigma",
        'Υ' => r"\Upsilon",
        'Φ' => r"\Phi",
        'Ψ' => r"\Psi",
        'Ω' => r"\Omega",
        '−' => "-",
        '≤' => r"\le",
        '≥' => r"\ge",
        '≠' => r"\ne",
        '≈' => r"\approx",
        '·' => r"\cdot",
        '×' | '✕' => r"\times",
        '÷' => r"\div",
        '→' => r"\to",
        '←' => r"\leftarrow",
        '↑' => r"\uparrow",
        '↓' => r"\downarrow",
        '↔' => r"\leftrightarrow",
        '∂' => r"\partial",
        '√' => r"\surd",
        '∞' => r"\infty",
        '∈' => r"\in",
        '∅' => r"\emptyset",
        '○' => r"\circ",
        '′' => "'",
        '⌊' => r"\lfloor",
        '⌋' => r"\rfloor",
        '⌈' => r"\lceil",
        '⌉' => r"\rceil",
        '♠' => r"\spadesuit",
        '♣' => r"\clubsuit",
        '♥' => r"\heartsuit",
        '♦' => r"\diamondsuit",
        _ => return None,
    })
}

pub fn number(number: &Rational) -> String {
    let (sign, size) = (if number.is_negative() { "-" } else { "" }, number.abs().to_string());
    match size.split_once('/') {
        _ if size.len() > LONGEST_STACKED => {
            format!("{sign}{}", size.as_bytes().chunks(10).map(String::from_utf8_lossy).join(BREAK))
        }
        Some((above, below)) => format!(r"{sign}\frac{{{above}}}{{{below}}}"),
        None => format!("{sign}{size}"),
    }
}

/// `words` writes a text as a part of a formula. It may refuse, and then there is no formula.
pub fn formula(math: &Math, words: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let sign = |sign: char| match symbol(sign) {
        // With a space between them, two primes would be two superscripts.
        Some(prime @ "'") => Some(prime.into()),
        Some(command) => Some(format!("{command} ")),
        None if sign.is_ascii_alphanumeric() || "=+<>".contains(sign) => Some(sign.into()),
        None => words(&sign.to_string()),
    };
    let span = |span: &Span| {
        Some(match span {
            Span::Text(text) if text.chars().all(|c| c.is_ascii_digit() || "()[].,/!−|".contains(c)) => {
                text.replace('−', "-").replace(',', "{,}").replace('|', r"\vert ")
            }
            Span::Text(text) if text == ", " => ", ".into(),
            // A minus sign after a real bracket is no subtraction, and gets no space.
            Span::Text(text) if text.ends_with('(') => words(&text[..text.len() - 1])? + "(",
            Span::Text(text) | Span::Name { text, .. } => words(text)?,
            Span::Strong(inner) | Span::Math(inner) => formula(inner, words)?,
            Span::Best(inner) => format!(r"\underline{{{}}}", formula(inner, words)?),
            Span::Number(value) => number(value),
            Span::WithDecimal(value) => {
                let (relation, digits) = decimals::beside(value);
                format!(r"{}\ {{\scriptstyle({}{digits})}}", number(value), sign(relation)?)
            }
            Span::Surd { formula: exact, is_beside: false, .. } => formula(exact, words)?,
            Span::Surd { formula: exact, decimal, .. } => {
                format!(r"{}\ {{\scriptstyle(\approx {decimal})}}", formula(exact, words)?)
            }
            Span::Root(radicand) => format!(r"\sqrt{{{radicand}}}"),
            Span::Digits { digits, .. } => format!(r"{digits}\ldots "),
            Span::Power(exponent) => format!("^{{{exponent}}}"),
            Span::Variable(letter) | Span::Operator(letter) => sign(*letter)?,
            Span::Subscript(inner) => format!("_{{{}}}", formula(inner, words)?),
            Span::Superscript(inner) => format!("^{{{}}}", formula(inner, words)?),
            Span::Fraction(above, below) => match (formula(above, words)?, formula(below, words)?) {
                (above, below) if above.contains(BREAK) || below.contains(BREAK) => format!("({above})/({below})"),
                (above, below) => format!(r"\frac{{{above}}}{{{below}}}"),
            },
        })
    };
    let written = |(one, has_brackets): (&Span, bool)| match one {
        Span::Number(value) if has_brackets && value.abs().to_string().len() > LONGEST_STACKED => {
            Some(format!("({})", number(value)))
        }
        _ => span(one),
    };
    Some(math.spans_with_brackets().map(written).collect::<Option<String>>()?.trim().into())
}
