//! An explanation as plain text for a terminal.

mod inline;
mod table;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::block::unfolded;
use crate::control::in_words;
use crate::{Block, Handout, Math, Piece, Prose, Role, Section};
pub use inline::{harmless, padded, plain, raised};
use inline::{unbreakable, wrap};

/// The sections one after another, with sentences wrapped at `width` columns. Tables and formulas are not wrapped.
pub fn render(sections: &[Section], width: usize) -> String {
    let section = |section: &Section| {
        let title = harmless(&section.title);
        let title = if section.role == Role::Method { format!("Method: {title}") } else { title };
        format!("{title}\n{}\n\n{}\n", "=".repeat(title.width()), blocks(&section.blocks, width).join("\n"))
    };
    sections.iter().map(section).join("\n")
}

pub fn handout(handout: &Handout) -> String {
    format!("{}\n\n{}\n", underlined(&handout.title, "="), pieces(&handout.finished_pieces()))
}

fn pieces(all: &[Piece]) -> String {
    const WIDTH: usize = 80;
    let piece = |piece: &Piece| match piece {
        Piece::Heading(title) => underlined(title, "-"),
        Piece::Part(title) => format!("\n{}", underlined(title, "=")),
        Piece::Block(one) => block(one, WIDTH).join("\n"),
        Piece::Drawing(drawing) => hang("  ", drawing.text.lines().map(harmless).collect()).join("\n"),
        Piece::Together(inner) => pieces(inner),
    };
    all.iter().map(piece).join("\n\n")
}

fn underlined(title: &str, rule: &str) -> String {
    format!("{}\n{}", harmless(title), rule.repeat(harmless(title).width()))
}

/// A text of the user's, such as a story, as wrapped lines.
pub fn paragraph(text: &str, width: usize) -> String {
    wrap(&harmless(text), width).join("\n")
}

fn blocks(blocks: &[Block], width: usize) -> Vec<String> {
    let is_silent = |one: &&Block| matches!(one, Block::Controls(controls) if in_words(controls).is_empty());
    let parts: Vec<Vec<String>> = blocks.iter().filter(|one| !is_silent(one)).map(|one| block(one, width)).collect();
    parts.join(&String::new())
}

fn block(block: &Block, width: usize) -> Vec<String> {
    match block {
        Block::Headline(prose) | Block::Paragraph(prose) | Block::Aside(prose) => sentence(prose, width),
        Block::Heading(prose) => vec![plain(prose), "-".repeat(plain(prose).width())],
        Block::Formulas(lines) => hang("  ", formulas(lines, width.saturating_sub(2))),
        Block::List(items) => {
            items.iter().flat_map(|item| hang("- ", sentence(item, width.saturating_sub(2)))).collect()
        }
        Block::Table(marked) => hang("  ", table::lines(marked)),
        Block::Mixture { name, weights, .. } => mixture(name, weights),
        Block::Figure(figure) => match figure.in_characters() {
            Some(lines) => hang("  ", lines.iter().map(|line| harmless(line)).collect()),
            None => sentence(&figure.description().into(), width),
        },
        Block::Controls(controls) => sentence(&in_words(controls), width),
        Block::Open { .. } | Block::Labels { .. } => Vec::new(),
        Block::Folded { summary, blocks: details } => blocks(&unfolded(summary, details), width),
        Block::Steps(steps) => {
            let digits = steps.len().to_string().len();
            let step = |(at, step): (usize, &crate::Step)| {
                hang(&format!("{:>digits$}. ", at + 1), blocks(&step.blocks, width.saturating_sub(digits + 2)))
            };
            let parts: Vec<Vec<String>> = steps.iter().enumerate().map(step).collect();
            if steps.iter().all(|step| step.blocks.len() == 1) { parts.concat() } else { parts.join(&String::new()) }
        }
        Block::Skipped { reason, .. } => wrap(&format!("Skipped: {}", harmless(reason)), width),
    }
}

fn sentence(prose: &Prose, width: usize) -> Vec<String> {
    wrap(&unbreakable(prose), width)
}

/// Puts `lead` before the first line and indents the others to match.
fn hang(lead: &str, lines: Vec<String>) -> Vec<String> {
    let indent = " ".repeat(lead.width());
    let line =
        |(at, line): (usize, String)| format!("{}{line}", if at == 0 { lead } else { &indent }).trim_end().into();
    lines.into_iter().enumerate().map(line).collect()
}

/// Remarks line up to the right of their formulas, or go underneath where there is no room.
fn formulas(lines: &[(Math, Prose)], width: usize) -> Vec<String> {
    let lines: Vec<(String, String)> = lines.iter().map(|(math, remark)| (plain(math), plain(remark))).collect();
    let fits = |(math, remark): &&(String, String)| !remark.is_empty() && math.width() + 3 + remark.width() <= width;
    let column = lines.iter().filter(fits).map(|(math, _)| math.width()).max().unwrap_or(0);
    let line = |line @ (math, remark): &(String, String)| match remark.is_empty() || fits(&line) {
        true => vec![format!("{}   {remark}", padded(math, column.min(width.saturating_sub(3 + remark.width()))))],
        false => vec![math.clone(), format!("    {remark}")],
    };
    lines.iter().flat_map(line).collect()
}

fn mixture(name: &str, weights: &[(usize, String, maximin_exact::Rational)]) -> Vec<String> {
    let name = harmless(name);
    if let [(_, label, _)] = weights {
        return vec![format!("{name} plays {}.", harmless(label))];
    }
    let column = weights.iter().map(|(_, label, _)| harmless(label).width()).max().unwrap_or(0);
    let lines = weights
        .iter()
        .map(|(_, label, weight)| format!("  {}  with probability {weight}", padded(&harmless(label), column)));
    [format!("{name} plays")].into_iter().chain(lines).collect()
}
