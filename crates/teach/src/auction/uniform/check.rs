//! Why no type gains by any other bid: in the range of the bid function, above it, below it, or below the reserve.

use maximin_document::{Block, Prose, Span, algebra, math, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::auction::Analyses;
use maximin_games::auction::uniform::{PRETENDED, VALUE};

use super::lesson::Lesson;
use crate::auction::words::steps;

/// A longer polynomial is described and not written.
const MOST_TERMS: usize = 6;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(lesson @ Lesson { game, found, .. }) = Lesson::of(analyses)? else { return Ok(Vec::new()) };
    let (cutoff, reserve, high) = (lesson.cutoff(), &game.auction.reserve, game.high);
    let (least, most) = (found.bid_of(found.cutoff.clone(), budget)?, found.bid_of(high.clone().into(), budget)?);
    let opening = say!(
        "A first-order condition only finds a candidate. The function $β$ rises from ${least}$ to ${most}$, so ties have \
         probability 0, and each other bid is of one of these kinds."
    );
    let above = say!("*A bid above ${most}$.* It is sure to win, but so is $β({high})$, which costs no more.");
    let mut all = vec![in_range(&lesson), vec![Block::Paragraph(above)]];
    if lesson.has_cutoff() {
        all.push(vec![Block::Paragraph(say!(
            "*Staying out*, by a bid below the reserve {reserve}. It pays 0. So does $β({cutoff})$ at value ${cutoff}$, and at a \
             higher value it pays more."
        ))]);
        all.push(vec![Block::Paragraph(say!(
            "*Any bid by a value below ${cutoff}$.* No bid pays value ${cutoff}$ more than 0, and a lower value gains less \
             from winning. So it does best to stay out."
        ))]);
    } else if least.sign().is_gt() {
        all.push(vec![Block::Paragraph(say!(
            "*A bid below ${least}$.* It never wins and pays 0, just as $β({cutoff})$ does."
        ))]);
    }
    Ok(vec![Block::Paragraph(opening), steps(all)])
}

/// The loss from bidding as another type, factored.
fn in_range(Lesson { game, proof, .. }: &Lesson) -> Vec<Block> {
    let (low, names) = (game.low, if game.low.is_zero() { ["v", "z", "c"] } else { ["x", "y", "c"] }.map(String::from));
    let letters = if low.is_zero() { Prose::default() } else { say!(" Write $x = v - {low}$ and $y = z - {low}$.") };
    let mut blocks = vec![Block::Paragraph(say!(
        "*The bid $β(z)$ of another value $z$.*{letters} Put in $β$, and factor the loss:"
    ))];
    let [own, other] = [VALUE, PRETENDED].map(|at| algebra::name(&names[at]));
    let mut lines = Vec::new();
    if proof.payoff.terms().len() <= MOST_TERMS {
        lines.push(math!("u(v, z) = {payoff}", payoff = algebra::polynomial(&proof.payoff, &names)));
    }
    let (scale, cofactor) = proof.cofactor.primitive();

    let square = math!("({own} - {other}){two}", two = Span::Power(2));
    let loss = match cofactor.terms().len() {
        1 => math!("{scale} · {square}"),
        2..=MOST_TERMS => math!("{scale} · {square}({cofactor})", cofactor = algebra::polynomial(&cofactor, &names)),
        _ => math!("{square}Q({own}, {other})"),
    };
    lines.push(math!("u(v, v) - u(v, z) = {loss}"));
    blocks.push(Block::Formulas(lines.into_iter().map(|line| (line, Prose::default())).collect()));
    blocks.push(Block::Paragraph(match cofactor.terms().len() {
        ..=MOST_TERMS => say!("No factor is negative, so $z = v$ is best."),
        terms => say!("The polynomial $Q$ has {terms} terms, all with positive coefficients. So $z = v$ is best."),
    }));
    blocks
}
