//! Keeping the working short enough to print.

use maximin_document::{Block, Prose, Span};
use maximin_exact::Rational;

/// The work of printing the numbers of one section, unless its analysis was asked for by name.
pub const WORK_FOR_PRINTING: usize = 100_000_000;

/// The most characters of a name that the working repeats.
const NAME_SHOWN: usize = 500;

/// `name`, or its start if it is very long.
pub fn shortened(name: &str) -> String {
    name.char_indices().nth(NAME_SHOWN).map_or_else(|| name.into(), |(end, _)| format!("{}…", &name[..end]))
}

/// The work of printing the numbers in `blocks`. A long number is cheap to repeat there, and dear to write out.
pub fn printing_work(blocks: &[Block]) -> usize {
    total(blocks.iter().map(|block| match block {
        Block::Headline(prose) | Block::Heading(prose) | Block::Paragraph(prose) | Block::Aside(prose) => {
            in_prose(prose)
        }
        Block::Formulas(lines) => total(lines.iter().flat_map(|(formula, remark)| [formula, remark]).map(in_prose)),
        Block::List(items) => total(items.iter().map(in_prose)),
        Block::Table(table) => total(table.rows.iter().flatten().map(|cell| in_prose(&cell.content))),
        Block::Mixture { weights, .. } => {
            total(weights.iter().map(|(_, _, weight)| weight).map(Rational::printing_work))
        }
        Block::Steps(steps) => total(steps.iter().map(|step| printing_work(&step.blocks))),
        Block::Folded { blocks, .. } => printing_work(blocks),
        Block::Figure(_) | Block::Controls(_) | Block::Open { .. } | Block::Labels { .. } | Block::Skipped { .. } => 0,
    }))
}

fn in_prose(prose: &Prose) -> usize {
    total(prose.0.iter().map(|span| match span {
        Span::Number(number) | Span::WithDecimal(number) | Span::Root(number) => number.printing_work(),
        Span::Strong(inner)
        | Span::Best(inner)
        | Span::Subscript(inner)
        | Span::Superscript(inner)
        | Span::Surd { formula: inner, .. }
        | Span::Digits { equation: inner, .. }
        | Span::Math(inner) => in_prose(inner),
        Span::Fraction(above, below) => total([above, below].into_iter().map(in_prose)),
        Span::Text(_) | Span::Name { .. } | Span::Variable(_) | Span::Operator(_) | Span::Power(_) => 0,
    }))
}

fn total(works: impl Iterator<Item = usize>) -> usize {
    works.fold(0, usize::saturating_add)
}
