//! The replicator equation, written out.

use maximin_document::algebra::polynomial;
use maximin_document::{Block, Math, Prose, linear, math, say};
use maximin_exact::Rational;
use maximin_exact::algebra::Polynomial;

use super::subject::Subject;
use crate::table::letters::simplified;

/// The most strategies of a population whose payoffs are written out, and whose average is multiplied out.
const MOST_WRITTEN: usize = 6;
const MOST_MULTIPLIED: usize = 3;

/// `dx/dt`
pub fn rate_of(share: Math) -> Math {
    math!("d {share} / d t")
}

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(match subject.counts.len() {
        1 => say!(
            "Members of one large population are matched at random. In the *replicator dynamics* a strategy’s share grows by as much as it earns above the average."
        ),
        _ => say!(
            "Each player is drawn at random from a large population of their own. In the *replicator dynamics* a strategy’s share grows by as much as it earns above the average of its population."
        ),
    })];
    if subject.names.0.written_as_losses() {
        blocks.push(Block::Aside(say!("The payoffs here are gains, so a loss counts as negative.")));
    }
    for population in subject.populations() {
        blocks.extend(if subject.is_binary() { factored(subject, population) } else { in_full(subject, population) });
    }
    blocks
}

/// How much more the first of two strategies earns than the second, when the first has no share in the population that
/// they meet, and when it has all.
pub fn advantages(subject: &Subject, population: usize) -> [Rational; 2] {
    let payoffs = &subject.dynamics.payoffs[population];
    [1, 0].map(|met| &payoffs[(0, met)] - &payoffs[(1, met)])
}

/// `1 − 3x`, from its values at 0 and at 1.
pub fn line([start, end]: &[Rational; 2], letter: Math) -> Math {
    let (constant, varying) = ((start.clone(), Math::default()), (end - start, letter));
    linear(if start.is_negative() && end > start { [varying, constant] } else { [constant, varying] })
}

fn factored(subject: &Subject, population: usize) -> Vec<Block> {
    let (own, met) = (Subject::letter(population), Subject::letter(subject.dynamics.opponent(population)));
    let payoffs = &subject.dynamics.payoffs[population];
    let earned = |strategy: usize| {
        let short = line(&[1, 0].map(|at| payoffs[(strategy, at)].clone()), met.clone());
        let sum = simplified(subject.earnings(population, strategy, &[0, 1]), short);
        (math!("{name} = {sum}", name = Subject::payoff(population, strategy)), subject.strategy(population, strategy))
    };
    let ([first, second], rate) = ([0, 1].map(|at| Subject::payoff(population, at)), rate_of(own.clone()));
    let advantage = line(&advantages(subject, population), met.clone());
    vec![
        Block::Paragraph(say!(
            "Let ${own}$ be the share of {strategy}. The average payoff is ${own}{first} + (1 - {own}){second}$, which ${first}$ exceeds by $(1 - {own})({first} - {second})$.",
            strategy = subject.strategy(population, 0)
        )),
        Block::Formulas(vec![
            earned(0),
            earned(1),
            (math!("{rate} = {own}(1 - {own})({first} - {second}) = {own}(1 - {own})({advantage})"), Prose::default()),
        ]),
    ]
}

fn in_full(subject: &Subject, population: usize) -> Vec<Block> {
    let (count, met) = (subject.counts[population], subject.counts[subject.dynamics.opponent(population)]);
    let (own, average) = (Subject::letter(population), if population == 0 { math!("φ") } else { math!("ψ") });
    let payoff = if population == 0 { math!("u_i") } else { math!("v_i") };
    let [first, last] = [0, count - 1].map(|at| subject.strategy(population, at));
    let lead = say!(
        "Number the strategies in order, from {first} to {last}. Strategy $i$ has the share ${own}_i$ and earns ${payoff}$, and the average payoff is ${average}$."
    );
    let earned = |at: usize| {
        let sum = subject.earnings(population, at, &Vec::from_iter(0..met));
        (math!("{name} = {sum}", name = Subject::payoff(population, at)), subject.strategy(population, at))
    };
    let mut lines = Vec::from_iter((0..count).filter(|_| count.max(met) <= MOST_WRITTEN).map(earned));
    let term = |at: usize| {
        math!("{share}{payoff}", share = subject.share(population, at), payoff = Subject::payoff(population, at))
    };
    let mut sum = match count <= MOST_WRITTEN {
        true => linear((0..count).map(|at| (Rational::ONE, term(at)))),
        false => math!("{first} + … + {last}", first = term(0), last = term(count - 1)),
    };
    if subject.counts.len() == 1 && count <= MOST_MULTIPLIED {
        sum = math!("{sum} = {multiplied}", multiplied = multiplied_out(subject));
    }
    lines.push((math!("{average} = {sum}"), Prose::default()));
    let rate = rate_of(math!("{own}_i"));
    lines.push((math!("{rate} = {own}_i({payoff} - {average})"), Prose::default()));
    vec![Block::Paragraph(lead), Block::Formulas(lines)]
}

/// The average payoff of one population.
fn multiplied_out(subject: &Subject) -> Math {
    let (payoffs, count) = (&subject.dynamics.payoffs[0], subject.counts[0]);
    let term = |(at, payoff): (usize, &Rational)| {
        (Polynomial::variable(at / count) * Polynomial::variable(at % count)).scaled(payoff)
    };
    let names = Vec::from_iter((1..=count).map(|number| format!("x{number}")));
    polynomial(&payoffs.entries().iter().enumerate().map(term).sum::<Polynomial>(), &names)
}
