//! Sections as HTML for the page. All text passes through `escape`, and no attribute holds a style.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::{Rational, decimal, is_unprintable};

use super::text::{plain, raised};
use crate::control::in_words;
use crate::decimals::{self, LONGEST_STACKED};
use crate::glossary::{self, Term};
use crate::{Block, Cell, GamePart, Mark, MarkedTable, Prose, Span, Step};

/// In a mixture of more strategies, bars would be too short to see, and slow to lay out.
const MOST_BARS: usize = 24;
/// So many characters fit on a line of a phone.
const SHORT_FORMULA: usize = 20;
/// A name of up to so many characters, such as `Bid 2` or `a-b`, is kept on one line too.
const SHORT_NAME: usize = 7;
/// The style sheet has this many player colours.
const COLOURS: usize = 6;

/// Unprintable characters are replaced, because the HTML may be printed to a terminal, and a browser reorders text too.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\n' => escaped.push('\n'),
            '\r' | '\t' | '\u{2028}' | '\u{2029}' => escaped.push(' '),
            _ if is_unprintable(character) => escaped.push(char::REPLACEMENT_CHARACTER),
            other => escaped.push(other),
        }
    }
    escaped
}

/// The class that gives an element this player's colour.
pub fn player_class(player: usize) -> String {
    format!("player-{}", player % COLOURS)
}

pub fn prose(prose: &Prose) -> String {
    Glossed::default().prose(prose)
}

pub fn block(block: &Block) -> String {
    Glossed::default().block(block)
}

pub fn blocks(blocks: &[Block]) -> String {
    Glossed::default().blocks(blocks)
}

/// Writes the blocks of one section, in which each term of the glossary is marked where it first appears.
#[derive(Default)]
pub struct Glossed {
    terms: &'static [Term],
    /// The numbers of the terms that have appeared.
    marked: BTreeSet<usize>,
}

impl Glossed {
    pub fn new(terms: &'static [Term]) -> Self {
        Self { terms, marked: BTreeSet::new() }
    }

    pub fn blocks(&mut self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    pub fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Headline(text) => format!("<p class=\"headline\">{}</p>", self.prose(text)),
            Block::Heading(text) => format!("<h3>{}</h3>", self.prose(text)),
            Block::Paragraph(text) => format!("<p>{}</p>", self.prose(text)),
            Block::Aside(text) => format!("<p class=\"aside\">{}</p>", self.prose(text)),
            Block::Formulas(lines) => {
                let lines = lines.iter().map(|(formula, remark)| {
                    let (formula, remark) = (self.prose(formula), self.prose(remark));
                    format!("<div><span class=\"math\">{formula}</span> <span class=\"remark\">{remark}</span></div>")
                });
                format!("<div class=\"formulas\">{}</div>", lines.format(""))
            }
            Block::List(items) => {
                format!("<ul>{}</ul>", items.iter().map(|item| format!("<li>{}</li>", self.prose(item))).join(""))
            }
            Block::Table(marked) => table(marked),
            Block::Mixture { player, name, weights } => mixture(*player, name, weights),
            Block::Figure(figure) => format!("<p>{}</p>", self.text(&figure.description())),
            Block::Open { label, text } => {
                format!("<p><button type=\"button\" data-open=\"{}\">{}</button></p>", escape(text), escape(label))
            }
            Block::Labels { count, chosen } => {
                let button = |label: usize| {
                    let is_chosen = label == *chosen;
                    format!(
                        "<button type=\"button\" data-label=\"{label}\" aria-pressed=\"{is_chosen}\">{label}</button>"
                    )
                };
                let buttons = (1..=*count).map(button).join("");
                format!("<p class=\"labels\" role=\"group\" aria-label=\"Label to drop\">Label to drop {buttons}</p>")
            }
            Block::Controls(controls) => self.block(&Block::Aside(in_words(controls))),
            Block::Folded { summary, blocks } => {
                format!(
                    "<details class=\"folded\"><summary>{}</summary>{}</details>",
                    escape(summary),
                    self.blocks(blocks)
                )
            }
            Block::Steps(steps) => {
                format!("<ol class=\"steps\">{}</ol>", steps.iter().map(|step| self.step(step)).join(""))
            }
            Block::Skipped { analysis, reason } => format!(
                "<p class=\"skipped\">{} <button type=\"button\" data-continue=\"{analysis}\">Continue</button></p>",
                escape(reason)
            ),
        }
    }

    fn step(&mut self, Step { parts, blocks }: &Step) -> String {
        let focusable = if parts.is_empty() { "" } else { " tabindex=\"0\"" };
        format!("<li{}{focusable}>{}</li>", parts_attribute(parts), self.blocks(blocks))
    }

    fn text(&mut self, text: &str) -> String {
        let (mut html, mut written, mut read) = (String::new(), 0, 0);
        for start in [0].into_iter().chain(text.match_indices(' ').map(|(at, _)| at + 1)) {
            let found = glossary::starting(self.terms, &text[start..]);
            let Some((term, length)) = found.filter(|_| start >= read) else { continue };
            read = start + length;
            if self.marked.insert(term) {
                let [before, words] = [&text[written..start], &text[start..read]].map(escape);
                html += &format!("{before}<dfn tabindex=\"0\" data-term=\"{term}\">{words}</dfn>");
                written = read;
            }
        }
        html + &escape(&text[written..])
    }

    fn prose(&mut self, prose: &Prose) -> String {
        let mut span = |span: &Span| match span {
            Span::Text(text) => self.text(text),
            Span::Strong(text) => format!("<strong>{}</strong>", self.prose(text)),
            Span::Best(payoff) => format!("<u>{}</u>", self.prose(payoff)),
            Span::Name { text, player, part } => {
                let (class, part) = (player_class(*player), parts_attribute(part.as_slice()));
                let unbroken = if text.len() <= SHORT_NAME && text.contains([' ', '-']) { " unbroken" } else { "" };
                format!("<bdi class=\"name {class}{unbroken}\"{part}>{}</bdi>", escape(text))
            }
            Span::Number(value) => number(value),
            Span::WithDecimal(value) => {
                format!("{}<small>&nbsp;({})</small>", number(value), beside(value).replace(' ', "&nbsp;"))
            }
            Span::Surd { formula, decimal, is_beside } => surd(&self.prose(formula), decimal, *is_beside),
            Span::Root(radicand) => format!("√<span class=\"radicand\">{radicand}</span>"),
            Span::Digits { digits: first, equation } => digits(first, equation),
            Span::Variable(letter) => format!("<var>{}</var>", escape(&letter.to_string())),
            Span::Operator(sign) => format!("&nbsp;{} ", escape(&sign.to_string())),
            Span::Subscript(index) => format!("<sub>{}</sub>", self.prose(index)),
            Span::Superscript(power) => {
                let [open, close] = if power.factor_count() == Some(1) { ["", ""] } else { ["(", "<i>)</i>"] };
                format!("<sup><i>^{open}</i>{}{close}</sup>", self.prose(power))
            }
            Span::Power(exponent) => raised(*exponent),
            Span::Fraction(above, below) => {
                let (top, bottom) = (self.prose(above), self.prose(below));
                format!(
                    "<span class=\"quotient\"><span><i>(</i>{top}<i>)/(</i></span><span>{bottom}<i>)</i></span></span>"
                )
            }
            Span::Math(formula) if is_short(formula) => {
                format!("<span class=\"math unbroken\">{}</span>", self.prose(formula))
            }
            Span::Math(formula) => format!("<span class=\"math\">{}</span>", self.prose(formula)),
        };
        let written = |(at, (one, has_brackets)): (usize, (&Span, bool))| match one {
            _ if is_comma_in_brackets(&prose.0, at) => "<span class=\"unbroken\">, </span>".into(),
            _ if !has_brackets => span(one),
            Span::Number(value) if value.abs().to_string().len() > LONGEST_STACKED => format!("({})", span(one)),
            // A stacked fraction needs no brackets, but its copy does.
            _ => format!("<span class=\"coefficient\"><i>(</i>{}<i>)</i></span>", span(one)),
        };
        prose.spans_with_brackets().enumerate().map(written).collect()
    }
}

/// Such as `(3, 4, 5)` or `0 < p < 1`, which is kept on one line.
fn is_short(formula: &Prose) -> bool {
    (2..=SHORT_FORMULA).contains(&formula.0.len()) && plain(formula).chars().count() <= SHORT_FORMULA
}

/// Whether this span is a comma of a pair or a triple in a sentence, such as `(in, share)`.
fn is_comma_in_brackets(spans: &[Span], at: usize) -> bool {
    let opens = |span: &Span| matches!(span, Span::Text(text) if text.ends_with('('));
    let closes = |span: &Span| matches!(span, Span::Text(text) if text.starts_with(')'));
    matches!(&spans[at], Span::Text(text) if text == ", ")
        && spans[..at].iter().rev().take(4).any(opens)
        && spans[at + 1..].iter().take(4).any(closes)
}

fn surd(formula: &str, decimal: &str, is_beside: bool) -> String {
    let decimal = decimal.replace('-', "−");
    let beside = if is_beside { format!("<small>&nbsp;(≈&nbsp;{decimal})</small>") } else { String::new() };
    format!("<span class=\"number\" data-decimal=\"≈ {decimal}\">{formula}</span>{beside}")
}

/// Pointing at the digits, or giving them the focus, shows their equation.
fn digits(digits: &str, equation: &Prose) -> String {
    let digits = digits.replace('-', "−");
    if equation.is_empty() {
        return format!("<span class=\"number\">{digits}…</span>");
    }
    let title = escape(&plain(equation).replace('-', "−"));
    format!("<span class=\"number root\" tabindex=\"0\" title=\"a root of {title}\">{digits}…</span>")
}

fn parts_attribute(parts: &[GamePart]) -> String {
    let tokens = parts.iter().map(|part| part.token()).format(" ");
    if parts.is_empty() { String::new() } else { format!(" data-parts=\"{tokens}\"") }
}

fn mixture(player: usize, name: &str, weights: &[(usize, String, Rational)]) -> String {
    let is_long = |weight: &Rational| weight.small_parts().is_none() && weight.to_string().len() > LONGEST_STACKED;
    let mut html =
        format!("<div class=\"mixture {}\"><bdi class=\"name\">{}</bdi> <ul>", player_class(player), escape(name));
    for (strategy, label, weight) in weights {
        let part = parts_attribute(&[GamePart::Strategy { player, strategy: *strategy }]);
        if weights.len() == 1 {
            return html + &format!("<li{part}><bdi>{}</bdi></li></ul></div>", escape(label));
        }
        let shown = if is_long(weight) { format!("≈ {}", decimal(weight, 6).0) } else { number(weight) };
        let thousandths = (weight.to_f64() * 1000.0).round() as usize;
        let bar = format!(" <progress aria-hidden=\"true\" max=\"1000\" value=\"{thousandths}\"></progress>");
        let bar = if weights.len() <= MOST_BARS { &bar } else { "" };
        // A label that is a number would run into its probability.
        let colon = if label.parse::<Rational>().is_ok() { ":" } else { "" };
        html += &format!("<li{part}><bdi>{}{colon}</bdi> {shown}{bar}</li>", escape(label));
    }
    html += "</ul>";
    if weights.iter().any(|(_, _, weight)| is_long(weight)) {
        let exact = weights.iter().map(|(_, label, weight)| {
            format!("<p><bdi>{}</bdi> <span class=\"number long\">{weight}</span></p>", escape(label))
        });
        html += &format!("<details><summary>Exact fractions</summary>{}</details>", exact.format(""));
    }
    html + "</div>"
}

fn table(table: &MarkedTable) -> String {
    let width = table.rows.iter().map(Vec::len).fold(table.head.len(), usize::max);
    let ruled_column = width.saturating_sub(table.margins.1);
    let mut html = String::from("<div class=\"scroller\" tabindex=\"0\"><table class=\"marked\">");
    if !table.caption.is_empty() {
        html += &format!("<caption>{}</caption>", prose(&table.caption));
    }
    if !table.head.is_empty() {
        let cells = table.head.iter().enumerate().map(|(at, one)| cell(one, Some("col"), at == ruled_column));
        html += &format!("<thead><tr>{}</tr></thead>", cells.format(""));
    }
    let rows = table.rows.iter().enumerate().map(|(at, row)| {
        let class = if at + table.margins.0 == table.rows.len() { " class=\"ruled\"" } else { "" };
        let cells = row.iter().enumerate().map(|(at, one)| cell(one, (at == 0).then_some("row"), at == ruled_column));
        format!("<tr{class}>{}</tr>", cells.format(""))
    });
    html += &format!("<tbody>{}</tbody></table></div>", rows.format(""));
    if table.rows.iter().flatten().any(|cell| !cell.hint.is_empty()) {
        html += "<p class=\"aside hint\" aria-live=\"polite\">Point at a cell, a row or a column to see it in the tree.</p>";
    }
    html
}

fn cell(Cell { content, mark, parts, hint }: &Cell, heads: Option<&str>, ruled: bool) -> String {
    let parts = parts_attribute(parts);
    let hint = if hint.is_empty() { String::new() } else { format!(" tabindex=\"0\" data-hint=\"{}\"", escape(hint)) };
    let class = match (ruled, mark) {
        (true, Mark::Shaded) => " class=\"ruled shaded\"",
        (true, _) => " class=\"ruled\"",
        (false, Mark::Shaded) => " class=\"shaded\"",
        (false, _) => "",
    };
    let marked = match mark {
        Mark::Circled => format!("<mark>{}</mark>", prose(content)),
        Mark::Struck => format!("<s>{}</s>", prose(content)),
        Mark::Plain | Mark::Shaded => prose(content),
    };
    match heads.filter(|_| !content.is_empty()) {
        Some(scope) => format!("<th{parts}{hint} scope=\"{scope}\"{class}>{marked}</th>"),
        None => format!("<td{parts}{hint}{class}>{marked}</td>"),
    }
}

/// A stacked fraction is plain inline text that wraps after an invisible slash, so it copies as `5/3`.
fn number(number: &Rational) -> String {
    let (sign, size) = (if number.is_negative() { "−" } else { "" }, number.abs().to_string());
    let class = if size.len() > LONGEST_STACKED { "number long" } else { "number" };
    let shown = match size.split_once('/') {
        None => return format!("<span class=\"{class}\">{sign}{size}</span>"),
        Some(_) if size.len() > LONGEST_STACKED => size,
        Some((above, below)) => format!("<span class=\"fraction\">{above}<i>/</i><wbr>{below}</span>"),
    };
    format!("<span class=\"{class}\" data-decimal=\"{}\">{sign}{shown}</span>", beside(number))
}

fn beside(number: &Rational) -> String {
    let (relation, digits) = decimals::beside(number);
    format!("{relation} {}", digits.replace('-', "−"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say;
    use maximin_exact::rational::fraction;

    fn text_of(html: &str) -> String {
        html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect()
    }

    #[test]
    fn a_fraction_reads_as_plain_text() {
        assert_eq!(text_of(&prose(&say!("v is {fraction}.", fraction = fraction(-5, 3)))), "v is −5/3.");
    }

    #[test]
    fn a_fraction_before_a_letter_has_brackets_wherever_it_is_written_on_one_line() {
        use crate::render::{math, text::plain};
        let line = |slope: Rational| crate::linear([(slope, crate::math!("a")), (fraction(3, 1), Prose::default())]);
        let short = line(fraction(-1, 2));
        assert_eq!(text_of(&prose(&short)), "(−1/2)a&nbsp;+ 3");
        assert_eq!(plain(&short), "(-1/2)a + 3");
        assert_eq!(math::formula(&short, &|_| None).unwrap(), r"-\frac{1}{2}a+3");
        let long = line(crate::labels::power_of_ten(-45));
        assert!(prose(&long).contains("0</span>)<var>"));
        assert!(math::formula(&long, &|_| None).unwrap().ends_with("0)a+3"));
    }

    #[test]
    fn only_a_short_tuple_is_kept_on_one_line() {
        let ones = |count: usize| prose(&say!("${all}$", all = crate::tuple(&vec![Rational::ONE; count])));
        assert!(ones(3).contains("math unbroken") && !ones(20).contains("math unbroken"));
        let name = |text: &str| Span::Name { text: text.into(), player: 0, part: None };
        let commas = |sentence: Prose| prose(&sentence).matches("unbroken").count();
        assert_eq!(commas(say!("({a}, {b}), {a}, {b}", a = name("in"), b = name("share"))), 1);
    }

    #[test]
    fn only_line_feeds_are_left_of_unprintable_characters() {
        assert_eq!(escape("a\u{1b}[2J\0\u{7f}\u{9b}\u{202e}\tb\r\n"), "a�[2J���� b \n");
    }

    #[test]
    fn names_stay_text_everywhere() {
        let name = "<img src=x onerror='a'> & \"$*{}";
        let span = Span::Name { text: name.into(), player: 0, part: None };
        let table = MarkedTable { caption: name.into(), head: vec![Cell::new(span.clone())], ..MarkedTable::default() };
        let mixture = Block::Mixture { player: 1, name: name.into(), weights: vec![(0, name.into(), Rational::ONE)] };
        for html in [Block::Paragraph(say!("{span} and {name}")), Block::Table(table), mixture].map(|b| block(&b)) {
            assert!(!html.contains("<img"), "{html}");
            assert_eq!(html.matches("&lt;img src=x onerror=&#39;a&#39;&gt; &amp; &quot;$*{}").count(), 2);
        }
    }
}
