//! A handout as a LaTeX document. All text passes through `escape`.

use itertools::Itertools;

use super::alphabets::Foreign;
use super::tex::escape;
use super::text::plain;
use super::{math, tikz};
use crate::block::unfolded;
use crate::phrase::mixture;
use crate::scene::Ink;
use crate::{Block, Cell, Handout, Mark, MarkedTable, Piece, Prose, Span, Step, listed, say};

const PREAMBLE: &str = r"\documentclass[11pt]{article}
\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
\else
  \usepackage{fontspec}
  \tracinglostchars=2
\fi
\usepackage[margin=2.4cm]{geometry}
\usepackage{amsmath, array, graphicx, tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\renewcommand{\arraystretch}{1.35}
\sloppy
\newsavebox{\fitbox}
\newcommand{\fitted}[1]{\sbox{\fitbox}{#1}%
  \ifdim\wd\fitbox>\linewidth\sbox{\fitbox}{\resizebox{\linewidth}{!}{\usebox{\fitbox}}}\fi
  \ifdim\dimexpr\ht\fitbox+\dp\fitbox>0.9\textheight\resizebox*{!}{0.9\textheight}{\usebox{\fitbox}}\else\usebox{\fitbox}\fi}
\newcommand{\struck}[1]{\tikz[baseline]{\node[anchor=base, inner sep=1pt, text=muted] (s) {#1};
  \draw[muted] (s.south west) -- (s.north east);}}
";

/// A longer cell is set as a narrow paragraph.
const WIDEST_CELL: usize = 48;
/// The characters in a line of such a paragraph.
const CELL_LINE: usize = 34;
/// A table cannot break across pages, so it is cut after about this many lines.
const TABLE_LINES: usize = 26;

pub fn handout(handout: &Handout) -> String {
    let body = format!("{}\n{}", title(&handout.title), pieces(&handout.finished_pieces()));
    let (colours, foreign) = (tikz::colour_definitions(), Foreign::of(&body));
    let (alphabets, check) = (foreign.preamble(), foreign.check());
    format!("{PREAMBLE}{colours}{alphabets}\n\\begin{{document}}\n{check}{body}\\end{{document}}\n")
}

/// What to tell the author of a LaTeX `document` that pdfLaTeX cannot print in full.
pub fn engine_note(document: &str) -> Option<String> {
    let characters = listed(Foreign::of(document).beyond_pdflatex().map(String::from), "or");
    let note = say!("pdfLaTeX cannot print {characters}. Compile this file with LuaLaTeX, and a font that can.");
    (!characters.is_empty()).then(|| plain(&note))
}

fn title(title: &str) -> String {
    format!("{{\\LARGE\\bfseries {}\\par}}\n", escape(title))
}

fn pieces(all: &[Piece]) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Heading(text) => format!("\\section*{{{}}}\n", escape(text)),
        Piece::Part(text) => format!("\\clearpage\n{}", title(text)),
        Piece::Block(one) => block(one),
        Piece::Drawing(drawing) => tikz::picture(drawing),
        Piece::Together(inner) => format!(
            "\\bigskip\\begin{{minipage}}{{\\linewidth}}\\setlength{{\\parskip}}{{0.6em}}\n{}\\end{{minipage}}\n",
            pieces(inner)
        ),
    };
    all.iter().map(piece).join("\n")
}

fn formula(formula: &Prose) -> String {
    let math = math::formula(formula, &|text| Some(format!("\\text{{{}}}", escape(text))));
    format!("\\({}\\)", math.unwrap_or_default())
}

fn prose(text: &Prose) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) => escape(text),
        Span::Strong(inner) => format!("{{\\bfseries\\boldmath {}}}", prose(inner)),
        Span::Best(inner) => format!("\\underline{{{}}}", prose(inner)),
        Span::Name { text, player, .. } => {
            format!("\\textcolor{{{}}}{{{}}}", tikz::colour(Ink::Player(*player)), escape(text))
        }
        Span::Subscript(inner) => format!("\\textsubscript{{{}}}", prose(inner)),
        Span::Superscript(inner) => format!("\\textsuperscript{{{}}}", prose(inner)),
        other => formula(&other.clone().into()),
    };
    text.0.iter().map(span).collect()
}

fn list(kind: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| format!("\\item {}\n", item.trim_end())).collect();
    if items.is_empty() { items } else { format!("\\begin{{{kind}}}\n{items}\\end{{{kind}}}\n") }
}

fn block(one: &Block) -> String {
    match one {
        Block::Headline(text) => format!("{{\\large {}\\par}}\n", prose(text)),
        Block::Heading(text) => format!("\\subsection*{{{}}}\n", prose(text)),
        Block::Paragraph(text) => prose(text) + "\n",
        Block::Aside(text) => format!("{{\\small {}\\par}}\n", prose(text)),
        Block::Formulas(lines) => {
            let line = |(math, remark): &(Prose, Prose)| match remark.is_empty() {
                true => formula(math) + "\\par\n",
                false => format!("{}\\qquad{{\\small {}}}\\par\n", formula(math), prose(remark)),
            };
            format!("\\begin{{quote}}\\raggedright\\leavevmode\n{}\\end{{quote}}\n", lines.iter().map(line).join(""))
        }
        Block::List(items) => list("itemize", items.iter().map(prose)),
        Block::Table(marked) => table(marked),
        Block::Mixture { player, name, weights } => prose(&mixture(*player, name, weights)) + "\n",
        Block::Folded { summary, blocks } => unfolded(summary, blocks).iter().map(block).join("\n"),
        Block::Steps(steps) => list("enumerate", steps.iter().map(step)),
        Block::Figure(_) | Block::Controls(_) | Block::Open { .. } | Block::Labels { .. } | Block::Skipped { .. } => {
            String::new()
        }
    }
}

fn step(Step { blocks, .. }: &Step) -> String {
    let written = |(at, one): (usize, &Block)| match one {
        // The step's number would be centred with its table, and not stand at the top left.
        Block::Table(table) if at == 0 && table.rows.iter().map(|row| height(row)).sum::<usize>() <= TABLE_LINES => {
            format!("\\begin{{minipage}}[t]{{\\linewidth}}\\vspace{{-2ex}}\n{}\\end{{minipage}}\n", block(one))
        }
        _ => block(one),
    };
    blocks.iter().enumerate().map(written).join("\n")
}

fn lines_in(cell: &Cell) -> usize {
    let length = plain(&cell.content).chars().count();
    if length > WIDEST_CELL { length.div_ceil(CELL_LINE) } else { 1 }
}

fn height(row: &[Cell]) -> usize {
    row.iter().map(lines_in).max().unwrap_or(1)
}

fn cell(cell: &Cell) -> String {
    let mut content = prose(&cell.content);
    if lines_in(cell) > 1 {
        content = format!("\\parbox{{6cm}}{{\\raggedright {content}}}");
    }
    match cell.mark {
        Mark::Plain => content,
        Mark::Shaded => format!("\\colorbox{{accent!12}}{{{content}}}"),
        Mark::Circled => format!("\\fbox{{{content}}}"),
        Mark::Struck => format!("\\struck{{{content}}}"),
    }
}

fn table(table: &MarkedTable) -> String {
    let width = table.rows.iter().map(Vec::len).fold(table.head.len().max(1), usize::max);
    let rule = |at: usize| if at == 1 || at + table.margins.1 == width { "|c" } else { "c" };
    let columns: String = (1..width).map(rule).collect();
    let row = |cells: &[Cell]| cells.iter().map(cell).join(" & ") + " \\\\\n";
    let head = if table.head.is_empty() { String::new() } else { row(&table.head) + "\\hline\n" };
    let (mut parts, mut lines) = (vec![head.clone()], 0);
    for (at, cells) in table.rows.iter().enumerate() {
        // A row with no heading belongs to the one above it.
        let has_heading = cells.first().is_some_and(|heading| !heading.content.is_empty());
        if lines >= TABLE_LINES + if has_heading { 0 } else { TABLE_LINES / 2 } {
            parts.push(head.clone());
            lines = 0;
        }
        lines += height(cells);
        let rule = if at + table.margins.0 == table.rows.len() { "\\hline\n" } else { "" };
        parts.last_mut().expect("there is a first part").extend([rule, &row(cells)]);
    }
    let tabular = |rows: &String| format!("\\fitted{{\\begin{{tabular}}{{r{columns}}}\n{rows}\\end{{tabular}}}}\n");
    let caption = format!("{{\\small {}\\par}}\\nopagebreak\n", prose(&table.caption));
    let caption = if table.caption.is_empty() { "" } else { &caption };
    format!("\\begin{{center}}\n{caption}{}\\end{{center}}\n", parts.iter().map(tabular).join("\n"))
}
