//! A handout as Markdown, with pipe tables and formulas between dollars. All text passes through `escape`.

mod inline;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::svg;
use super::text::plain;
use crate::block::unfolded;
use crate::phrase::mixture;
use crate::{Block, Cell, Handout, Mark, MarkedTable, Piece, Prose, Span, say};
use inline::{escape, prose};

/// What a link must encode of a path.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// A figure that is kept beside the text.
pub struct FigureFile {
    /// From the folder of the text.
    pub path: String,
    pub svg: String,
}

/// One file, which holds its figures.
pub fn handout(handout: &Handout) -> String {
    write(handout, |_, svg| format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg)))
}

/// A text that links to its figures in `folder`, and those figures.
pub fn with_figure_files(handout: &Handout, folder: &str) -> (String, Vec<FigureFile>) {
    let mut files = Vec::new();
    let text = write(handout, |name, svg| {
        let path = format!("{}/{name}.svg", folder.trim_end_matches('/'));
        let address = utf8_percent_encode(&path, ENCODED).to_string();
        files.push(FigureFile { path, svg });
        address
    });
    (text, files)
}

/// `address` tells where a figure is found, from its name and its SVG.
fn write(handout: &Handout, mut address: impl FnMut(&str, String) -> String) -> String {
    let (mut parts, mut figures) = (vec![format!("# {}", escape(&handout.title))], Vec::new());
    add_pieces(&handout.finished_pieces(), &mut parts, &mut figures);
    // The addresses stand at the end, which keeps the text easy to edit.
    parts.extend(figures.into_iter().map(|(name, svg)| format!("[{name}]: {}", address(&name, svg))));
    parts.into_iter().filter(|part| !part.is_empty()).join("\n\n") + "\n"
}

fn add_pieces(pieces: &[Piece], parts: &mut Vec<String>, figures: &mut Vec<(String, String)>) {
    for piece in pieces {
        match piece {
            Piece::Heading(text) => parts.push(format!("## {}", escape(text))),
            Piece::Part(text) => parts.push(format!("# {}", escape(text))),
            Piece::Block(one) => parts.push(block(one)),
            Piece::Drawing(drawing) => {
                let name = format!("figure-{}", figures.len() + 1);
                parts.push(format!("![{}][{name}]", escape(&drawing.description)));
                figures.push((name, svg::write(drawing)));
            }
            Piece::Together(inner) => add_pieces(inner, parts, figures),
        }
    }
}

/// A line that cannot be taken for a list, a rule or code, whatever it starts with.
fn line(text: &Prose) -> String {
    let line = prose(text).trim_start().to_owned();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let marks: &[char] = if digits > 0 { &['.', ')'] } else { &['-', '+', '=', ':'] };
    if line[digits..].starts_with(marks) { format!("{}\\{}", &line[..digits], &line[digits..]) } else { line }
}

fn block(one: &Block) -> String {
    match one {
        Block::Headline(text) | Block::Paragraph(text) | Block::Aside(text) => line(text),
        Block::Heading(text) => format!("### {}", prose(text)),
        Block::Formulas(lines) => {
            let item = |(math, remark): &(Prose, Prose)| match remark.is_empty() {
                true => format!("- {}", line(&say!("${math}$"))),
                false => format!("- {}", line(&say!("${math}$ ({remark})"))),
            };
            lines.iter().map(item).join("\n")
        }
        Block::List(items) => items.iter().map(|item| format!("- {}", line(item))).join("\n"),
        Block::Table(marked) => table(marked),
        Block::Mixture { player, name, weights } => line(&mixture(*player, name, weights)),
        Block::Folded { summary, blocks } => unfolded(summary, blocks).iter().map(block).join("\n\n"),
        Block::Steps(steps) => {
            let step = |(at, step): (usize, &crate::Step)| {
                let (number, text) = (format!("{}. ", at + 1), step.blocks.iter().map(block).join("\n\n"));
                let indent = format!("\n{}", " ".repeat(number.len()));
                number + &text.replace('\n', &indent)
            };
            steps.iter().enumerate().map(step).join("\n\n")
        }
        Block::Figure(_) | Block::Controls(_) | Block::Open { .. } | Block::Labels { .. } | Block::Skipped { .. } => {
            String::new()
        }
    }
}

fn cell(Cell { content, mark, .. }: &Cell) -> String {
    let text = prose(content);
    let has_formula = text.matches('$').count() > text.matches("\\$").count();
    match mark {
        Mark::Shaded => prose(&Span::Strong(content.clone()).into()),
        Mark::Circled if has_formula => format!("⟦ {text} ⟧"),
        Mark::Circled => format!("⟦{text}⟧"),
        // No reader strikes a formula through.
        Mark::Struck if has_formula => format!("~~{}~~", escape(&plain(content))),
        Mark::Struck if !text.is_empty() => format!("~~{text}~~"),
        Mark::Struck | Mark::Plain => text,
    }
}

fn table(table: &MarkedTable) -> String {
    let width = table.rows.iter().map(Vec::len).fold(table.head.len().max(1), usize::max);
    let row =
        |cells: &[Cell]| format!("| {} |", cells.iter().map(cell).pad_using(width, |_| String::new()).join(" | "));
    let mut lines = if table.caption.is_empty() { Vec::new() } else { vec![line(&table.caption), String::new()] };
    lines.extend([row(&table.head), format!("| --: |{}", " :-: |".repeat(width - 1))]);
    lines.extend(table.rows.iter().map(|cells| row(cells)));
    lines.join("\n")
}
