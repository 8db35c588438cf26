//! A decimal beside each fraction. The page adds them with a style; a file needs them written in.

use maximin_exact::{Rational, decimal};

use crate::block::Block;
use crate::phrase;
use crate::prose::{Prose, Span};

pub(crate) const PLACES: u32 = 4;
/// A longer fraction is written on the line, where it can break, and has no decimal.
pub(crate) const LONGEST_STACKED: usize = 40;

/// The sign `=` or `≈`, and the digits that follow it beside `number`.
pub(crate) fn beside(number: &Rational) -> (char, String) {
    let (digits, is_exact) = decimal(number, PLACES);
    (if is_exact { '=' } else { '≈' }, digits)
}

/// Gives each fraction in `block` its decimal.
pub fn add_decimals(block: &mut Block) {
    match block {
        Block::Headline(text) | Block::Heading(text) | Block::Paragraph(text) | Block::Aside(text) => in_prose(text),
        Block::Formulas(lines) => lines.iter_mut().flat_map(|(formula, remark)| [formula, remark]).for_each(in_prose),
        Block::List(items) => items.iter_mut().for_each(in_prose),
        Block::Table(table) => {
            let cells = table.head.iter_mut().chain(table.rows.iter_mut().flatten());
            cells.map(|cell| &mut cell.content).chain([&mut table.caption]).for_each(in_prose);
        }
        Block::Mixture { player, name, weights } => {
            let mut sentence = phrase::mixture(*player, name, weights);
            in_prose(&mut sentence);
            *block = Block::Paragraph(sentence);
        }
        Block::Folded { blocks, .. } => blocks.iter_mut().for_each(add_decimals),
        Block::Steps(steps) => steps.iter_mut().flat_map(|step| &mut step.blocks).for_each(add_decimals),
        Block::Figure(_) | Block::Controls(_) | Block::Open { .. } | Block::Labels { .. } | Block::Skipped { .. } => {}
    }
}

fn in_prose(prose: &mut Prose) {
    for span in &mut prose.0 {
        match span {
            Span::Number(number) if !number.is_integer() && number.abs().to_string().len() <= LONGEST_STACKED => {
                *span = Span::WithDecimal(number.clone());
            }
            Span::Surd { is_beside, .. } => *is_beside = true,
            Span::Strong(inner)
            | Span::Best(inner)
            | Span::Subscript(inner)
            | Span::Superscript(inner)
            | Span::Math(inner) => in_prose(inner),
            Span::Fraction(above, below) => [above, below].into_iter().for_each(in_prose),
            _ => {}
        }
    }
}
