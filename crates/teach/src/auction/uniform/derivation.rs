//! The symmetric equilibrium as a course finds it: a guess, a first-order condition and an integral.

use maximin_document::{Block, Math, Prose, math, say};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted};
use maximin_games::auction::uniform::VALUE;
use maximin_games::auction::{Analyses, Rule};

use super::lesson::{Lesson, written};
use crate::auction::words::steps;

fn line(formula: Math) -> Block {
    Block::Formulas(vec![(formula, Prose::default())])
}

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(lesson @ Lesson { game, found, .. }) = Lesson::of(analyses)? else { return Ok(Vec::new()) };
    let (rule, rivals) = (game.auction.rule, game.count() - 1);
    let chance = written(game, found.chance.clone(), budget)?;
    let mut guess = vec![
        Block::Paragraph(say!(rivals =>
            "Guess that all use one rising bid function $β$. Then value $v$ wins if the other value is lower, which has probability"
            | "Guess that all use one rising bid function $β$. Then value $v$ wins if the {rivals} other values are lower, which has probability")),
        line(math!("G(v) = {chance}")),
    ];
    guess.extend(lesson.on_letters());
    let payoff = match rule {
        Rule::FirstPrice => math!("u(v, z) = vG(z) - G(z)β(z)"),
        Rule::SecondPrice => math!("u(v, z) = vG(z) - m(z)"),
        Rule::AllPay => math!("u(v, z) = vG(z) - β(z)"),
    };
    let pretending =
        vec![Block::Paragraph(say!("A bidder with value $v$ who bids as if it were $z$ expects")), line(payoff)];
    if rule == Rule::SecondPrice {
        let price = say!(
            "Here $m(z)$ is the expected payment. A slightly higher $z$ also beats the rivals whose highest value is $z$, at the \
             price $β(z)$. So $m′(z) = β(z)G′(z)$."
        );
        let condition = vec![
            Block::Paragraph(say!("In equilibrium $z = v$ is best, so the derivative in $z$ is 0 there:")),
            Block::Formulas(vec![
                (math!("(v - β(v))G′(v) = 0"), Prose::default()),
                (math!("β(v) = v"), say!("as $G′(v) > 0$")),
            ]),
        ];
        return Ok(vec![steps(vec![
            guess,
            [pretending, vec![Block::Paragraph(price)]].concat(),
            condition,
            start(&lesson),
        ])]);
    }
    let slope = written(game, Polynomial::variable(VALUE) * found.chance.derivative(VALUE), budget)?;
    let (paid, derivative) = match rule {
        Rule::AllPay => (math!("β(v)"), math!("β′(v)")),
        _ => (math!("G(v)β(v)"), math!("(G(v)β(v))′")),
    };
    let condition = vec![
        Block::Paragraph(say!("In equilibrium $z = v$ is best, so the derivative in $z$ is 0 there:")),
        line(math!("{derivative} = vG′(v) = {slope}")),
    ];
    let mut solved =
        vec![(math!("{paid} = {payment}", payment = written(game, found.payment.clone(), budget)?), Prose::default())];
    if rule == Rule::FirstPrice {
        solved
            .push((math!("β(v) = {bid}", bid = written(game, found.bid.clone(), budget)?), say!("dividing by $G(v)$")));
    }
    let integral = vec![
        Block::Paragraph(say!("Integrate from ${cutoff}$ to $v$:", cutoff = lesson.cutoff())),
        Block::Formulas(solved),
    ];
    Ok(vec![steps(vec![guess, pretending, condition, start(&lesson), integral])])
}

/// The lowest type that bids, and what it pays.
fn start(lesson: &Lesson) -> Vec<Block> {
    let (auction, cutoff) = (lesson.game.auction, &lesson.found.cutoff);
    let reserve = &auction.reserve;
    vec![Block::Paragraph(match auction.rule {
        _ if !lesson.has_cutoff() => say!("The lowest value, ${cutoff}$, never wins. So its expected payment is 0."),
        Rule::AllPay => say!(
            "The lowest value that bids, $c$, bids the reserve and pays it even if it loses. It just breaks even, so \
             $cG(c) = {reserve}$. This gives $c = {cutoff}$, and lower values stay out."
        ),
        _ => say!(
            "Values below the reserve stay out. Value {reserve} bids {reserve}, and wins only if all the others stay out. So its \
             expected payment is ${reserve} · G({reserve}) = {payment}$.",
            payment = reserve * lesson.game.chance_of(reserve)
        ),
    })]
}
