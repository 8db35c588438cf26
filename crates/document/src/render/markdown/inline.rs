//! Sentences and formulas as Markdown.
//!
//! GitHub reads a line as plain Markdown first, and only then looks for dollars. It misses a formula that touches a
//! letter, a bracket or a dash, or that stands in emphasis. So a formula here takes in all that touches it, except a
//! closing stop, and holds nothing that Markdown would change. Other readers accept that too.

use itertools::Itertools;

use crate::render::math;
use crate::render::text::{harmless, plain};
use crate::{Prose, Span};

/// These may follow a closing dollar.
const STOPS: [char; 4] = ['.', ',', ';', ':'];

pub fn escape(text: &str) -> String {
    let escaped = |character: char| match character {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        // Some editors take a bracket after a backslash for the start of a formula.
        '[' | ']' => format!("&#{};", character as u32),
        // GitHub starts a formula even at an escaped dollar, unless that stands in an element of its own.
        '$' => "<span>\\$</span>".into(),
        '\\' | '`' | '*' | '_' | '#' | '|' | '~' | '^' | '@' | '{' | '}' => format!("\\{character}"),
        other => String::from(other),
    };
    harmless(text).chars().map(escaped).collect::<String>().replace("://", "\\://")
}

/// A space, a word's letters, a stop, or a span of mathematics.
struct Token {
    span: Span,
    is_bold: bool,
}

impl Token {
    fn is_space(&self) -> bool {
        matches!(&self.span, Span::Text(text) if text == " ")
    }

    fn is_stop(&self) -> bool {
        matches!(&self.span, Span::Text(text) if text.starts_with(STOPS))
    }

    fn is_math(&self) -> bool {
        match &self.span {
            Span::Text(_) => false,
            Span::Number(number) => !number.is_integer(),
            _ => true,
        }
    }

    fn text(&self) -> String {
        match &self.span {
            Span::Text(text) => text.clone(),
            Span::Number(number) => number.to_string().replace('-', "−"),
            other => plain(&other.clone().into()),
        }
    }
}

fn tokens(prose: &Prose, is_bold: bool) -> Vec<Token> {
    let is_letter = |character: &char| *character != ' ' && !STOPS.contains(character);
    let of_span = |span: &Span| match span {
        Span::Strong(inner) => tokens(inner, true),
        Span::Text(text) | Span::Name { text, .. } => {
            let characters = harmless(text).chars().collect_vec();
            let pieces = characters.chunk_by(|first, second| is_letter(first) && is_letter(second));
            pieces.map(|piece| Token { span: Span::Text(piece.iter().collect()), is_bold }).collect()
        }
        other => vec![Token { span: other.clone(), is_bold }],
    };
    prose.0.iter().flat_map(of_span).collect()
}

pub fn prose(prose: &Prose) -> String {
    let tokens = tokens(prose, false);
    let (mut written, mut pending) = (String::new(), Vec::new());
    for word in tokens.chunk_by(|first, second| !first.is_space() && !second.is_space()) {
        if !word.iter().any(Token::is_math) {
            pending.extend(word);
            continue;
        }
        let (whole, stops) = word.split_at(word.iter().rposition(|token| !token.is_stop()).map_or(0, |last| last + 1));
        written += &words(&std::mem::take(&mut pending));
        written += &formula(whole);
        written.extend(stops.iter().map(Token::text));
    }
    written + &words(&pending)
}

fn words(tokens: &[&Token]) -> String {
    let run = |run: &[&Token]| {
        let text = escape(&run.iter().map(|token| token.text()).join(""));
        match text.trim() {
            inner if run[0].is_bold && !inner.is_empty() => text.replacen(inner, &format!("**{inner}**"), 1),
            _ => text,
        }
    };
    tokens.chunk_by(|first, second| first.is_bold == second.is_bold).map(run).collect()
}

/// Editors disagree on escapes inside formulas, so one with unusual words is written as plain text.
fn formula(tokens: &[Token]) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || " .,:;()/+-−·…’".contains(character);
    let text = |text: &str| text.chars().all(is_plain).then(|| format!("\\text{{{text}}}"));
    let joined = |tokens: &[Token]| Prose::join(tokens.iter().map(|token| token.span.clone()), "");
    let run = |run: &[Token]| {
        let tex = math::formula(&joined(run), &text)?;
        Some(if run[0].is_bold { format!("\\boldsymbol{{{tex}}}") } else { tex })
    };
    let runs = tokens.chunk_by(|first, second| first.is_bold == second.is_bold).map(run);
    let is_link = |tex: &str| tex.contains("://") || tex.contains("www.");
    match runs.collect::<Option<Vec<_>>>().map(|runs| runs.join(" ")).filter(|tex| !tex.is_empty() && !is_link(tex)) {
        Some(tex) => format!("${}$", inert(&tex)),
        None => escape(&plain(&joined(tokens))),
    }
}

/// The same formula, with nothing that starts a tag, a link or emphasis. An underscore starts emphasis unless it
/// follows a letter or a digit, or a space follows it.
fn inert(tex: &str) -> String {
    let tex = tex.replace('<', "\\lt ").replace('>', "\\gt ").replace("](", "] (").replace(math::BREAK, "");
    let spaced = |part: &str| match part.strip_suffix('_') {
        Some(base) if !base.ends_with(char::is_alphanumeric) => format!("{part} "),
        _ => part.into(),
    };
    tex.trim().split_inclusive('_').map(spaced).collect()
}
