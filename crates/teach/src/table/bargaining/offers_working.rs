//! Alternating offers, worked backwards and by the stationary equations.

use maximin_document::labels::short;
use maximin_document::{Block, Cell, Mark, MarkedTable, Math, Prose, math, over, say, sentences, tuple};
use maximin_exact::Rational;
use maximin_games::table::bargaining::offers::{Delay, Offers, Round};
use maximin_games::table::bargaining::split;

use super::wording::{affine, paying};
use crate::table::names::Names;

/// A longer game shows this many rounds: the last ones, and then the first two.
const ROUNDS_SHOWN: usize = 8;
/// The characters of the longest number that is written exactly.
const LONGEST: usize = 13;

/// The number, or its first digits if it is long, as the powers of a discount factor soon are.
pub fn brief(number: &Rational) -> Prose {
    if is_long(number) { short(number, 7).into() } else { number.into() }
}

/// The same inside a product, whose result carries the `≈`.
fn brief_factor(number: &Rational) -> Math {
    if is_long(number) { short(number, 7).replace('≈', "").into() } else { number.into() }
}

fn is_long(number: &Rational) -> bool {
    number.to_string().len() > LONGEST
}

pub fn backwards(names: Names, game: &Offers, rounds: &[Round]) -> Vec<Block> {
    let (count, [row, column]) = (rounds.len(), names.both_players());
    let rule = say!(
        "A responder accepts any offer that is as good as a refusal. So the proposer offers just that much, and keeps the rest."
    );
    let last = say!("A refusal in the last round gives {payoffs}.", payoffs = paying(names.0, &game.refused));
    let earlier = match &game.delay {
        _ if count == 1 => Prose::default(),
        Delay::Discount(_) => {
            say!("Before that, it is worth the responder’s discount factor times their share in the next round.")
        }
        Delay::Breakdown { risk, .. } => say!(
            "Before that, it gives the responder their payoff on breakdown with probability {risk}, and otherwise their share in the next round."
        ),
    };
    let line = |at: usize| {
        let (Round { proposer, split, .. }, mark) = (&rounds[at], |cell: Cell| cell.marked(Mark::Shaded, at == 0));
        let worth = match rounds.get(at + 1) {
            Some(next) => waiting(&game.delay, 1 - proposer, brief_factor(&next.split[1 - proposer])),
            None => brief(&game.refused[1 - proposer]),
        };
        let [u, v] = split.each_ref().map(|share| mark(Cell::new(brief(share))));
        vec![Cell::new(at + 1), Cell::new(names.player(*proposer)), Cell::new(say!("${worth}$")), u, v]
    };
    let mut rows = Vec::from_iter((0..count).rev().filter(|at| *at < 2 || count - at <= ROUNDS_SHOWN - 2).map(line));
    if count > ROUNDS_SHOWN {
        rows.insert(ROUNDS_SHOWN - 2, vec![Cell::new("…"); 5]);
    }
    let head = [say!("round"), say!("offer by"), say!("refusal is worth"), row, column].map(Cell::new).into();
    let mut blocks = vec![
        Block::Paragraph(sentences([rule, last, earlier])),
        Block::Table(MarkedTable { head, rows, ..MarkedTable::default() }),
        Block::Aside(say!(
            "Check: in each round the responder gets just what a refusal is worth, and the proposer would get no more from a refusal. An offer of more wastes pie, and one of less is refused. So no deviation in one round pays, and the offers are subgame perfect."
        )),
    ];
    if rounds[0].split.iter().any(is_long) {
        let exact = say!("The first offer gives {payoffs}.", payoffs = paying(names.0, &rounds[0].split));
        blocks.push(Block::Folded { summary: "The exact shares".into(), blocks: vec![Block::Paragraph(exact)] });
    }
    blocks
}

/// What a `share` in the next round is worth to `player`: `4/5·1/2`
fn waiting(delay: &Delay, player: usize, share: Math) -> Math {
    match delay {
        Delay::Breakdown { risk, payoffs } if !payoffs[player].is_zero() => {
            math!("{risk} · {payoff} + {rest} · {share}", payoff = payoffs[player], rest = Rational::ONE - risk)
        }
        _ => math!("{factor} · {share}", factor = delay.terms(player).1),
    }
}

pub fn stationary(names: Names, game: &Offers, [opening, reply]: &[Round; 2]) -> Vec<Block> {
    let (first, second, pie) = (opening.proposer, reply.proposer, &game.pie);
    let (who, other, x, y) = (names.player(first), names.player(second), &opening.split[first], &reply.split[second]);
    let equation = |own: Math, theirs: Math, responder: usize| {
        let remark = say!("{who} is indifferent", who = names.player(responder));
        (math!("{pie} - {own} = {worth}", worth = waiting(&game.delay, responder, theirs)), remark)
    };
    let ((sure, factor), (other_sure, other_factor)) = (game.delay.terms(first), game.delay.terms(second));
    let reduced = affine(&(pie - other_sure - &other_factor * (pie - sure)), &(factor * other_factor), &math!("x"));
    let formula = match &game.delay {
        Delay::Discount(_) => say!(
            "In general the first proposer keeps the share ${share}$ of the pie, where $δ_1$ is their own discount factor and $δ_2$ the other’s.",
            share = over(math!("1 - δ_2"), math!("1 - δ_1 δ_2"))
        ),
        Delay::Breakdown { .. } => say!(
            "In general, at a risk $p$ the first proposer gets their payoff on breakdown, and the share ${share}$ of what both payoffs leave of the pie.",
            share = over("1", math!("2 - p"))
        ),
    };
    vec![
        Block::Paragraph(say!(
            "With no last round, the game looks the same after every two refusals. Let {who} always ask to keep $x$, and {other} $y$. Each offers just what a refusal is worth to the other."
        )),
        Block::Formulas(vec![equation(math!("x"), math!("y"), second), equation(math!("y"), math!("x"), first)]),
        Block::Paragraph(say!(
            "Put $y$ from the second equation into the first: $x = {reduced}$. So *$x = {x}$* and $y = {y}$. No deviation in one round pays. Rubinstein showed that every subgame-perfect equilibrium has this outcome, and longer and longer finite games approach it."
        )),
        Block::Aside(formula),
    ]
}

pub fn nash_limit(names: Names, game: &Offers, first: usize) -> Prose {
    let who = names.player(first);
    let factors = match &game.delay {
        Delay::Discount(factors) => factors,
        Delay::Breakdown { payoffs, .. } => {
            return say!(
                "As the risk goes to 0, moving first stops mattering, and the split tends to {limit}. That is the Nash bargaining solution from the status quo ${status_quo}$ of the payoffs on breakdown.",
                limit = paying(names.0, &split(&game.pie, payoffs)),
                status_quo = tuple(payoffs)
            );
        }
    };
    // Logarithms are irrational, so this one number is only shown rounded.
    let [own, other] = [first, 1 - first].map(|player| factors[player].to_f64().ln());
    match other / (own + other) {
        weight if factors[0] != factors[1] && weight.is_finite() => say!(
            "Let offers follow each other faster and faster, at the same patience per unit of time. Then {who}’s share of the pie tends to $a = {formula} ≈ {weight}$. That is the Nash bargaining solution with weights: it maximises $u^a · v^{rest}$, where {who} gets $u$. The more patient player gets more.",
            formula = over(math!("\"ln \" δ_2"), math!("\"ln \" δ_1 + \"ln \" δ_2")),
            weight = format!("{:.3}", weight.abs()),
            rest = math!("1 - a")
        ),
        _ => say!(
            "As a common discount factor goes to 1, moving first stops mattering, and each player gets {half}. That is the Nash bargaining solution from the status quo $(0, 0)$.",
            half = split(&game.pie, &Default::default())[0]
        ),
    }
}
