//! The obedience inequalities, written out and numbered.

use maximin_document::{Block, Cell, Math, Prose, Span, factor, linear, math, say};
use maximin_games::table::Table;
use maximin_games::table::correlated::{Concept, Deviation};

use crate::table::names::Names;
use crate::table::strategic::stack::stack;
use crate::topic_writer::TopicWriter;

const MOST_CELLS: usize = 16;
const MOST_INEQUALITIES: u64 = 32;
/// An inequality with no more terms shows where its coefficients come from.
const TERMS_WORKED: usize = 2;

pub fn are_written(table: &Table, concept: Concept) -> bool {
    table.profile_count() <= MOST_CELLS && Deviation::count(&table.everything(), concept) <= MOST_INEQUALITIES
}

/// The number of the inequality, in brackets.
pub fn reference(table: &Table, concept: Concept, deviation: &Deviation) -> Prose {
    let before = Deviation::all(&table.everything(), concept).into_iter().take_while(|other| other != deviation);
    say!("({number})", number = before.count() + 1)
}

pub fn write(table: &Table, concept: Concept, out: &mut TopicWriter) {
    let (everything, names) = (table.everything(), Names(table));
    if !are_written(table, concept) {
        let count = usize::try_from(Deviation::count(&everything, concept)).unwrap_or(usize::MAX);
        return out.say(say!(
            "That makes {count} linear inequalities in the probabilities of {cells} cells, which are too many to write out.",
            cells = table.profile_count()
        ));
    }
    out.say(say!("The unknowns are the probabilities of the cells, which are at least 0 and sum to 1."));
    out.extend(stack(table, &everything, |cell| Cell::new(Span::Math(probability(table, cell)))));
    out.say(match concept {
        Concept::Correlated => say!(
            "Take the cells in which a player gets some advice. Weigh each by what the player would lose there by playing another strategy instead. The sum must not be negative."
        ),
        Concept::Coarse => say!(
            "Weigh each cell by what a player would lose there by playing one fixed strategy instead. The sum must not be negative."
        ),
    });
    for own in Deviation::all(&everything, concept).chunk_by(|a, b| a.player == b.player) {
        let line = |deviation @ &Deviation { player, advice, instead }: &Deviation| {
            let (number, instead) = (reference(table, concept, deviation), names.strategy(player, instead));
            let remark = match advice {
                Some(advice) => say!("{number} {advice}, not {instead}", advice = names.strategy(player, advice)),
                None => say!("{number} not always {instead}"),
            };
            (inequality(table, deviation), remark)
        };
        out.say(say!("For {who}:", who = names.player(own[0].player)));
        out.add(Block::Formulas(own.iter().map(line).collect()));
    }
}

fn inequality(table: &Table, deviation: &Deviation) -> Math {
    let (losses, player) = (deviation.losses(table, &table.everything()), deviation.player);
    if losses.is_empty() || losses.len() > TERMS_WORKED {
        let sum = linear(losses.into_iter().map(|(cell, loss)| (loss, probability(table, cell))));
        return math!("{sum} ≥ 0");
    }
    let term = |&(cell, _): &(usize, _)| {
        let instead = factor(&table.payoff(table.switched(cell, player, deviation.instead), player));
        math!(
            "({obeying} - {instead}){chance}",
            obeying = table.payoff(cell, player),
            chance = probability(table, cell)
        )
    };
    math!("{sum} ≥ 0", sum = Prose::join(losses.iter().map(term), Span::Operator('+')))
}

/// `μ₁₂`, for the first row and the second column.
fn probability(table: &Table, cell: usize) -> Math {
    let numbers = table.choices(cell).into_iter().map(|choice| (choice + 1).to_string());
    math!("μ_{numbers}", numbers = String::from_iter(numbers))
}
