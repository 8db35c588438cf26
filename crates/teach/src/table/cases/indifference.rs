//! The equations that give a mixed equilibrium's formulas.

use itertools::Itertools;
use maximin_document::algebra::{self, function_factor};
use maximin_document::{Block, Math, Prose, Span, listed, math, say};
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::cases::check::{Check, Demand};
use maximin_games::table::cases::{Equilibrium, Piece};

use super::subject::Subject;

pub fn blocks(
    subject: &Subject,
    piece: &Piece,
    one: &Equilibrium,
    check: &Check,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let (table, names, mut blocks) = (subject.table, subject.names, Vec::new());
    for (player, support) in one.supports.iter().enumerate() {
        let (other, mixer) = (1 - player, names.player(player));
        if let [only] = support[..] {
            blocks.push(Block::Paragraph(say!("{mixer} plays {strategy}.", strategy = names.strategy(player, only))));
            continue;
        }
        // Where the game is degenerate, an unused response may tie too.
        let ties = check
            .conditions
            .iter()
            .filter(|it| it.player == other && it.demand != Demand::Played && it.left == it.right);
        let tied = [one.supports[other][0]].into_iter().chain(ties.map(|it| it.strategy)).sorted().collect_vec();
        let against = |&response: &usize| {
            let cell = |own: usize| own * table.stride(player) + response * table.stride(other);
            support.iter().map(|&own| subject.as_written(other, &piece[cell(own)][other])).collect_vec()
        };
        let mut letters = support.iter().map(|&strategy| subject.probability(player, strategy)).collect_vec();
        if let [first, second] = &mut letters[..] {
            *second = math!("1 - {first}", first = *first);
        }
        blocks.push(Block::Paragraph(say!(
            "{mixer} plays {strategies} with probabilities {letters}, so that {tied} are equally good for {opponent}:",
            strategies = names.strategies(player, support, "and"),
            letters = listed(letters.iter().cloned().map(Span::Math), "and"),
            tied = names.strategies(other, &tied, "and"),
            opponent = names.player(other)
        )));
        let payoffs = tied.iter().map(against).collect_vec();
        blocks.push(Block::Formulas(equations(
            &subject.letters,
            &letters,
            &payoffs,
            &one.probabilities[player],
            budget,
        )?));
    }
    let [first, second] = [0, 1].map(|player| subject.function(&one.payoffs[player]));
    let [row, column] = names.both_players();
    blocks.push(Block::Paragraph(match subject.found.value {
        Some(_) => say!("With these probabilities, the value to {row} is ${first}$."),
        None => say!("With these probabilities, {row} gets ${first}$ and {column} gets ${second}$."),
    }));
    Ok(blocks)
}

/// Equates what each row of `payoffs` comes to at the probabilities `unknowns`, and goes on to their `solution`.
/// Of two unknowns, the second is 1 less the first.
pub fn equations(
    names: &[String],
    unknowns: &[Math],
    payoffs: &[Vec<RationalFunction>],
    solution: &[RationalFunction],
    budget: &mut Budget,
) -> Budgeted<Vec<(Math, Prose)>> {
    let function = |formula: &RationalFunction| algebra::function(formula, names);
    let product = |(coefficient, unknown): (&RationalFunction, &Math)| {
        let coefficient = function_factor(coefficient, names);
        // On one line, c/2·p would read as c/(2p).
        let coefficient = if matches!(coefficient.0.last(), Some(Span::Fraction(..))) {
            math!("({coefficient})")
        } else {
            coefficient
        };
        if unknown.0.contains(&Span::Operator('−')) {
            math!("{coefficient} · ({unknown})")
        } else {
            math!("{coefficient} · {unknown}")
        }
    };
    let sum = |coefficients: &[RationalFunction]| {
        Prose::join(coefficients.iter().zip(unknowns).map(product), Span::Operator('+'))
    };
    let equal = |left: Math, right: Math| math!("{left} = {right}");
    let mut lines = payoffs[1..].iter().map(|row| (equal(sum(&payoffs[0]), sum(row)), Prose::default())).collect_vec();
    let mut collected = Vec::new();
    for row in &payoffs[1..] {
        let gaps = payoffs[0]
            .iter()
            .zip(row)
            .map(|(first, other)| first.minus(other, budget))
            .collect::<Budgeted<Vec<_>>>()?;
        match &gaps[..] {
            _ if gaps.iter().all(RationalFunction::is_zero) => {}
            [first, second] => {
                let (slope, rest) = (first.minus(second, budget)?, -second);
                let (slope, rest) =
                    if slope.numerator().leading().is_negative() { (-slope, -rest) } else { (slope, rest) };
                collected.push(equal(product((&slope, &unknowns[0])), function(&rest)));
            }
            _ => collected.push(equal(sum(&gaps), Rational::ZERO.into())),
        }
    }
    let solved = if unknowns.len() == 2 { 1 } else { unknowns.len() };
    collected.truncate(if solved == 1 { 1 } else { usize::MAX });
    lines.extend(collected.into_iter().map(|line| (line, say!("collecting terms"))));
    if solved > 1 {
        lines.push((
            equal(Prose::join(unknowns, Span::Operator('+')), Rational::ONE.into()),
            say!("as they are probabilities"),
        ));
    }
    let values =
        unknowns.iter().zip(solution).take(solved).map(|(unknown, value)| equal(unknown.clone(), function(value)));
    lines.extend(values.enumerate().map(|(at, line)| (line, if at == 0 { say!("solving") } else { Prose::default() })));
    Ok(lines)
}
