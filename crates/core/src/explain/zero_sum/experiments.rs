//! What happens to a mixture that the reader tries.

use crate::Rational;
use crate::explain::document::{Block, Spot};
use crate::explain::names::Names;
use crate::explain::prose::{Prose, Span, listed, say};
use crate::figure::envelope::{EnvelopeFigure, Marks};
use crate::matrix::Matrix;
use crate::mix::{Mix, positions};
use crate::rational::{decimal, dot};
use crate::table::Table;
use crate::zero_sum::check::{against_columns, against_rows};
use crate::zero_sum::rounds::Tally;

/// What the point `x` on the axis of the graphical method guarantees.
pub fn probe(figure: &EnvelopeFigure, x: &Rational) -> Prose {
    let name = |player: usize, (strategy, label): &(usize, String)| Span::Name {
        text: label.clone(),
        player,
        spot: Some(Spot::Strategy { player, strategy: *strategy }),
    };
    let (height, lines) = figure.guarantee(x);
    let replies = listed(lines.iter().map(|&line| name(1 - figure.player, &figure.replies[line])), "or");
    let played = name(figure.player, &figure.ends[1]);
    let Marks::Optimum { value, .. } = &figure.marks else {
        return say!(
            "Against {} with probability {}, the best reply is {}, which pays *{}*.",
            played,
            x,
            replies,
            height
        );
    };
    let promise = ["guarantees at least", "concedes at most"][figure.player];
    let verdict = if height == *value { " That is optimal." } else { "" };
    say!("{} with probability {} {} *{}*, reached against {}.{}", played, x, promise, height, replies, verdict)
}

/// The row player's expected payoff under `mixes`, and how the rounds of `tally` compare with it.
pub fn play(table: &Table, gains: &Matrix, [p, q]: &[Mix; 2], tally: &Tally) -> (Rational, Vec<Block>) {
    let names = Names(table);
    let (by_row, by_column) = (against_rows(gains, q), against_columns(gains, p));
    let expected = dot(p, &by_row);
    let mut summary = say!("The expected payoff to {} is *{}*.", names.player(0), &expected);
    let best = [by_row.iter().max(), by_column.iter().min()];
    let mut settled = true;
    for (player, (payoffs, best)) in [&by_row, &by_column].into_iter().zip(best).enumerate() {
        if let Some(best) = best.filter(|best| **best != expected) {
            let better = names.strategies(player, &positions(payoffs, |payoff| payoff == best), "or");
            let change = ["raise", "lower"][player];
            summary.push(say!(" {} could {} it to {} by playing {}.", names.player(player), change, best, better));
            settled = false;
        }
    }
    if settled {
        summary.push(" Neither player can do better alone.");
    }
    let rounded = |number: &Rational| decimal(number, 3).0.replace('-', "−");
    let outcome = say!(
        "After {} the average is about {}, against the expected {}. The dashed lines show where a long run tends.",
        crate::explain::prose::counted(tally.rounds as usize, "round", "rounds"),
        rounded(&tally.average()),
        rounded(&expected)
    );
    (expected, vec![Block::Paragraph(summary), Block::Paragraph(outcome)])
}
