//! What the worked methods have in common: their opening, their equations and their conclusion.

use super::subject::{Subject, letter, shape};
use crate::Rational;
use crate::explain::document::Block;
use crate::explain::prose::{Math, Prose, Span, factor, linear, math, say};
use crate::mix::{Mix, spread};
use crate::table::Alive;
use crate::zero_sum::envelope::Line;
use crate::zero_sum::simplex::OptimalPair;

/// `p₃`: a letter with the number of a strategy, counted from 1.
pub fn indexed(letter: impl Into<Math>, strategy: usize) -> Math {
    math!("{}_{}", letter.into(), (strategy + 1).to_string())
}

/// `1/3·2 + 2/3·(−1)`
pub fn weighted_sum<'a>(terms: impl IntoIterator<Item = (&'a Rational, &'a Rational)>) -> Math {
    Prose::join(terms.into_iter().map(|(weight, entry)| math!("{} · {}", weight, factor(entry))), Span::Operator('+'))
}

/// `a = b = c`, without the steps that change nothing.
pub fn chain(steps: impl IntoIterator<Item = Math>) -> Math {
    let mut steps = Vec::from_iter(steps);
    steps.dedup();
    Prose::join(steps, Span::Operator('='))
}

/// `2 + 5x`
pub fn simplified(line: &Line, unknown: &Math) -> Math {
    linear([(line.left.clone(), Math::default()), (line.slope(), unknown.clone())])
}

/// `2(1 − x) + 7x`
pub fn expanded(line: &Line, unknown: &Math) -> Math {
    linear([(line.left.clone(), math!("(1 - {})", unknown)), (line.right.clone(), unknown.clone())])
}

/// `2 + 5x = 11 − 9x → 14x = 9 → x = 9/14`, one step a line, for lines of different slopes.
pub fn solve_crossing(lines: [&Line; 2], unknown: &Math, remark: Prose) -> Vec<(Math, Prose)> {
    let [steeper, other] = if lines[0].slope() > lines[1].slope() { lines } else { [lines[1], lines[0]] };
    let mut steps = vec![
        math!("{} = {}", simplified(lines[0], unknown), simplified(lines[1], unknown)),
        math!("{} = {}", linear([(steeper.slope() - other.slope(), unknown.clone())]), &other.left - &steeper.left),
        math!("{} = {}", unknown, steeper.crossing(other)),
    ];
    steps.dedup();
    steps.into_iter().zip([remark, Prose::default(), Prose::default()]).collect()
}

/// The mixture of `player`'s two strategies `own` that makes the opponent's two `replies` pay the same, and
/// the equations that find it.
pub fn balance(subject: &Subject, player: usize, own: [usize; 2], replies: [usize; 2]) -> (Mix, Vec<Block>) {
    let (names, [unknown, rest]) = (subject.names, own.map(|strategy| indexed(letter(player), strategy)));
    let lines = replies.map(|reply| {
        let [right, left] = own.map(|strategy| subject.entry(player, strategy, reply).clone());
        Line { left, right }
    });
    let weight = lines[0].crossing(&lines[1]);
    let weights = [weight.clone(), Rational::ONE - &weight];
    let payoff = |(line, reply): (&Line, usize)| {
        let sum = linear([(line.right.clone(), unknown.clone()), (line.left.clone(), math!("(1 - {})", &unknown))]);
        (chain([math!("v"), sum, simplified(line, &unknown)]), say!("against {}", names.strategy(1 - player, reply)))
    };
    let mut formulas: Vec<(Math, Prose)> = lines.iter().zip(replies).map(payoff).collect();
    formulas.extend(solve_crossing(lines.each_ref(), &unknown, say!("set the two equal")));
    formulas.push((math!("{} = 1 - {} = {}", rest, &unknown, &weights[1]), Prose::default()));
    let sum = weighted_sum(weights.iter().zip([&lines[0].right, &lines[0].left]));
    formulas.push((math!("v = {} = {}", sum, lines[0].at(&weight)), say!("put back into the first line")));
    let setting = say!(
        "{} plays {} with probability ${}$ and {} with probability $1 - {}$, so that {} pay the same.",
        names.player(player),
        names.strategy(player, own[0]),
        &unknown,
        names.strategy(player, own[1]),
        &unknown,
        names.strategies(1 - player, &replies, "and")
    );
    (spread(subject.table.count(player), &own, &weights), vec![Block::Paragraph(setting), Block::Formulas(formulas)])
}

/// Shows the part of the game that a method works on, unless it is the whole.
pub fn opening(subject: &Subject, alive: &Alive) -> Vec<Block> {
    if subject.is_whole(alive) {
        return Vec::new();
    }
    let lead = say!("Removing dominated strategies leaves a {} game.", shape(alive[0].len(), alive[1].len()));
    [Block::Paragraph(lead)].into_iter().chain(subject.grid(alive).map(Block::Table)).collect()
}

/// States what a method `found` on the strategies in `alive`, and whether the `answer` has another pair.
pub fn conclusion(subject: &Subject, alive: &Alive, found: &OptimalPair, answer: &OptimalPair) -> Vec<Block> {
    let restored = if subject.is_whole(alive) { "" } else { "The removed strategies get probability 0. " };
    let result = say!("{}So the value is $v = {}$, with {}.", restored, &found.value, subject.pair(&found.mixes));
    let other = say!("This is not the pair given in the answer. Both are optimal: this game has more than one.");
    [Block::Paragraph(result)].into_iter().chain((found != answer).then_some(Block::Aside(other))).collect()
}
