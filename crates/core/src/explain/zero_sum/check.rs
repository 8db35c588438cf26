//! The proof of the answer: each pure reply against the optimal mixture.

use std::cmp::Ordering;

use super::method::weighted_sum;
use super::subject::{Subject, letter};
use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::Block;
use crate::explain::domination::sign_between;
use crate::explain::prose::{Math, counted, math, say};
use crate::mix::support;
use crate::zero_sum::check::{against_columns, against_rows};
use crate::zero_sum::simplex::OptimalPair;

const REPLIES_SHOWN: usize = 16;
/// The longest sum that is written out.
const TERMS_SHOWN: usize = 5;

pub fn blocks(subject: &Subject, pair: &OptimalPair, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    budget.spend(subject.gains.entries().len())?;
    let ([row, column], [p, q]) = (subject.players(), &pair.mixes);
    Ok(vec![
        Block::Paragraph(say!(
            "With {}, {} must win at least $v = {}$ against every column.",
            named(subject, 0, p),
            &row,
            &pair.value
        )),
        replies(subject, 0, pair, &against_columns(&subject.gains, p)),
        Block::Paragraph(say!("With {}, {} must hold every row to at most $v$.", named(subject, 1, q), column)),
        replies(subject, 1, pair, &against_rows(&subject.gains, q)),
        Block::Paragraph(say!(
            "A mixed reply only averages these numbers. So {} can make sure of $v$ and cannot get more: $v$ is the value, and both strategies are optimal.",
            row
        )),
    ])
}

fn named(subject: &Subject, player: usize, mix: &[Rational]) -> Math {
    if subject.has_short_vectors() { subject.mixture(player, mix) } else { say!("the answer’s ${}$", letter(player)) }
}

/// What `player`'s mixture yields against each reply.
fn replies(subject: &Subject, player: usize, pair: &OptimalPair, averages: &[Rational]) -> Block {
    if averages.len() > REPLIES_SHOWN {
        return summary(player, &pair.value, averages);
    }
    let (mix, played) = (&pair.mixes[player], support(&pair.mixes[player]));
    let line = |(reply, average): (usize, &Rational)| {
        let mut compared = math!("{}{}v", average, sign_between(average, &pair.value));
        if (2..=TERMS_SHOWN).contains(&played.len()) {
            let sum = weighted_sum(played.iter().map(|&own| (&mix[own], subject.entry(player, own, reply))));
            compared = math!("{} = {}", sum, compared);
        }
        (compared, say!("against {}", subject.names.strategy(1 - player, reply)))
    };
    Block::Formulas(averages.iter().enumerate().map(line).collect())
}

fn summary(player: usize, value: &Rational, averages: &[Rational]) -> Block {
    let (one, many) = if player == 0 { ("column gives", "columns give") } else { ("row gets", "rows get") };
    let count =
        |order: Ordering| counted(averages.iter().filter(|average| average.cmp(&value) == order).count(), one, many);
    Block::Paragraph(say!(
        "Computed exactly, {} less than $v$, {} just $v$, and {} more.",
        count(Ordering::Less),
        count(Ordering::Equal),
        count(Ordering::Greater)
    ))
}
