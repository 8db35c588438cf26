//! All the optimal strategies, and which pure strategies they use.

use super::subject::{Subject, VECTOR_LENGTH, letter};
use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::Block;
use crate::explain::prose::{Math, Prose, linear, math, say};
use crate::mix::Mix;
use crate::zero_sum::optimal_set::OptimalSet;

const POINTS_SHOWN: usize = 12;

pub fn useful(subject: &Subject, sets: &[OptimalSet; 2]) -> Block {
    let of = |player: usize| {
        let (useful, count) = (&sets[player].useful, subject.table.count(player));
        let which = match useful.len() {
            1 => say!("only {} is useful", subject.names.strategy(player, useful[0])),
            all if all == count => say!("every strategy is useful"),
            _ => say!("{} are useful", subject.names.strategies(player, useful, "and")),
        };
        say!("For {}, {}.", subject.names.player(player), which)
    };
    Block::Paragraph(say!("A pure strategy is *useful* if some optimal strategy plays it. {} {}", of(0), of(1)))
}

pub fn extreme_points(subject: &Subject, player: usize, set: OptimalSet, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (name, points) = (subject.names.player(player), set.extreme_points(budget)?);
    let written = |point: &Mix| subject.mixture(player, point);
    Ok(match &points[..] {
        [only] if only.len() > VECTOR_LENGTH => {
            vec![Block::Paragraph(say!("{} has just one optimal strategy, the one in the answer.", name))]
        }
        [only] => vec![Block::Paragraph(say!("{} has just one optimal strategy, {}.", name, written(only)))],
        [first, second] => {
            let ends =
                say!("{}’s optimal strategies fill the segment from {} to {}.", name, written(first), written(second));
            [Block::Paragraph(ends)].into_iter().chain(segment(subject, player, first, second)).collect()
        }
        many => {
            let lead =
                say!("{}’s optimal strategies are all the weighted averages of {} extreme ones.", name, many.len());
            let mut blocks =
                vec![Block::Paragraph(lead), Block::List(many.iter().take(POINTS_SHOWN).map(written).collect())];
            if many.len() > POINTS_SHOWN {
                blocks.push(Block::Aside(say!("These are the first {}. The JSON result has them all.", POINTS_SHOWN)));
            }
            blocks
        }
    })
}

/// `p = (0, t, 1 − t)` for `1/2 ≤ t ≤ 3/4`, where `t` is the first probability that varies.
fn segment(subject: &Subject, player: usize, high: &Mix, low: &Mix) -> Option<Block> {
    let varying = (0..high.len()).find(|&at| high[at] != low[at]).filter(|_| high.len() <= VECTOR_LENGTH)?;
    let (from, to) = (&low[varying], &high[varying]);
    let coordinate = |(low, high): (&Rational, &Rational)| {
        let slope = (high - low) / (to - from);
        let mut terms = [(low - &slope * from, Math::default()), (slope, math!("t"))];
        if terms[0].0.is_negative() {
            terms.reverse();
        }
        linear(terms)
    };
    let formula = math!("{} = ({})", letter(player), Prose::join(low.iter().zip(high).map(coordinate), ", "));
    let range = say!("for ${} ≤ t ≤ {}$, the probability of {}", from, to, subject.names.strategy(player, varying));
    Some(Block::Formulas(vec![(formula, range)]))
}
