//! Each isolated rest point: the equations that give it, its eigenvalues, and what they prove.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Math, Prose, Span, factor, linear, listed, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Matrix, Rational};
use maximin_games::mix::MixedStrategy;
use maximin_games::table::Alive;
use maximin_games::table::evolution::replicator::{Reason, Replicator, RestPoint, Roots, Spectrum};

use super::equation::{advantages, line, rate_of};
use super::subject::{Subject, in_words};
use crate::table::wording::left_out;

const POINTS_WORKED: usize = 10;
/// The most rows of a Jacobian matrix on display.
const LARGEST_SHOWN: usize = 4;

/// One population with two strategies, whose rest points are isolated.
pub fn on_the_line(subject: &Subject, points: &[RestPoint]) -> Vec<Block> {
    let ends = advantages(subject, 0);
    let (advantage, rate) = (line(&ends, Subject::letter(0)), rate_of(Subject::letter(0)));
    let points = points.iter().sorted_by_key(|point| &point.shares[0][0]).collect_vec();
    let stretch = |(left, right): (&&RestPoint, &&RestPoint)| {
        let (low, high) = (&left.shares[0][0], &right.shares[0][0]);
        let (start, slope) = (&ends[0], &ends[1] - &ends[0]);
        match (start + start + slope * (low + high)).is_positive() {
            true => say!("For ${low} < x < {high}$ it is positive, so $x$ rises."),
            false => say!("For ${low} < x < {high}$ it is negative, so $x$ falls."),
        }
    };
    let verdict = |point: &&RestPoint| {
        say!("$x = {x}$ is *{stability}*", x = point.shares[0][0], stability = in_words(point.stability))
    };
    vec![
        Block::Paragraph(say!("Between the rest points, ${rate}$ has the sign of $u_1 - u_2 = {advantage}$.")),
        Block::List(points.iter().tuple_windows().map(stretch).collect()),
        Block::Paragraph(say!(
            "A rest point is asymptotically stable if $x$ moves towards it from each side that it has. So {verdicts}.",
            verdicts = listed(points.iter().map(verdict), "and")
        )),
    ]
}

pub fn blocks(subject: &Subject, points: &[RestPoint], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut blocks = vec![Block::Paragraph(say!(
        "Linearise the equation at each rest point. Towards an unused strategy, the eigenvalue is what that strategy earns above the average. The other eigenvalues belong to the *face*, where only the strategies in use are present. If all have negative real parts the point is asymptotically stable, and if one has a positive real part it is unstable."
    ))];
    let mut worked = Vec::new();
    for point in points {
        let reason = subject.dynamics.reason(&point.shares, budget)?;
        if points.len() <= POINTS_WORKED || !matches!(reason, Reason::Invaded { .. }) {
            worked.push((point, reason));
        }
    }
    for (point, reason) in worked.iter().take(POINTS_WORKED) {
        blocks.extend(working(subject, &point.shares, reason, budget)?);
    }
    let (invaded, more) = (points.len() - worked.len(), worked.len().saturating_sub(POINTS_WORKED));
    blocks.extend((invaded > 0).then(|| {
        Block::Paragraph(say!(invaded =>
            "At 1 more rest point an unused strategy earns above the average, so it is unstable." |
            "At {invaded} more rest points an unused strategy earns above the average, so they are unstable."))
    }));
    blocks.extend(left_out(more, 0, "rest point", "rest points"));
    Ok(blocks)
}

/// The eigenvalues at one rest point, and its verdict.
pub fn working(
    subject: &Subject,
    state: &[MixedStrategy],
    reason: &Reason,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let supports = Replicator::supports(state);
    let mut words = vec![say!("At *{point}*:", point = subject.state(state)), towards_unused(subject, state)];
    let mut blocks = Vec::new();
    if let Some(jacobian) = subject.dynamics.jacobian(&supports, state, budget)? {
        if let [eigenvalue] = jacobian.entries() {
            words.push(along_an_edge(subject, &state[0], &supports[0], eigenvalue));
        } else {
            words.push(elimination(subject, &supports));
            blocks.push(Block::Paragraph(sentences(std::mem::take(&mut words))));
            blocks.extend((jacobian.rows() <= LARGEST_SHOWN).then(|| matrix(subject, &supports, &jacobian)));
            words.push(eigenvalues(&Spectrum::of(&jacobian, budget)?));
        }
    }
    words.push(verdict(subject, &supports[0], reason));
    blocks.push(Block::Paragraph(sentences(words)));
    Ok(blocks)
}

fn towards_unused(subject: &Subject, state: &[MixedStrategy]) -> Prose {
    let mut eigenvalues = Vec::new();
    for population in subject.populations() {
        let (earnings, rates) =
            (subject.dynamics.earnings(population, state), subject.dynamics.growth_rates(population, state));
        eigenvalues.extend((0..rates.len()).filter(|&at| state[population][at].is_zero()).map(|at| {
            let (earned, rate, strategy) = (&earnings[at], &rates[at], subject.strategy(population, at));
            say!("${earned} - {average} = {rate}$ towards {strategy}", average = factor(&(earned - rate)))
        }));
    }
    match eigenvalues.len() {
        0 => say!("every strategy is in use."),
        count => {
            say!(count => "an eigenvalue is {all}." | "there are the eigenvalues {all}.", all = listed(eigenvalues, "and"))
        }
    }
}

fn along_an_edge(subject: &Subject, shares: &[Rational], used: &[usize], eigenvalue: &Rational) -> Prose {
    let payoffs = subject.dynamics.payoffs[0].select(used, used);
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| factor(&payoffs.entries()[at]));
    say!(
        "Along the edge, the eigenvalue is the product of the two shares and of the slope of ${first} - {second}$, which is ${x} · {y} · ({a} - {b} - {c} + {d}) = {eigenvalue}$.",
        first = Subject::payoff(0, used[0]),
        second = Subject::payoff(0, used[1]),
        x = shares[used[0]],
        y = shares[used[1]]
    )
}

/// The shares that are the coordinates of a face, population by population.
fn coordinates(subject: &Subject, supports: &Alive) -> Vec<Vec<Math>> {
    let free = |at: usize| supports[at].iter().dropping_back(1).map(|&used| subject.share(at, used)).collect();
    subject.populations().map(free).collect()
}

fn elimination(subject: &Subject, supports: &Alive) -> Prose {
    if subject.is_binary() {
        return say!("Differentiate both equations there, for the Jacobian matrix.");
    }
    let last = |(population, others): (usize, Vec<Math>)| {
        let last = subject.share(population, supports[population][others.len()]);
        say!("${last} = 1 - {others}$", others = Prose::join(others, Span::Operator('−')))
    };
    let substitutions = listed(coordinates(subject, supports).into_iter().enumerate().map(last), "and");
    say!("Within the face, put {substitutions} and differentiate, for the Jacobian matrix.")
}

fn matrix(subject: &Subject, supports: &Alive, jacobian: &Matrix) -> Block {
    let shares = coordinates(subject, supports).concat();
    let row = |(at, share): (usize, &Math)| {
        [Cell::new(Span::Math(rate_of(share.clone())))]
            .into_iter()
            .chain(jacobian.row(at).iter().map(Cell::new))
            .collect()
    };
    Block::Table(MarkedTable {
        head: [Cell::default()].into_iter().chain(shares.iter().map(|share| Cell::new(say!("by ${share}$")))).collect(),
        rows: shares.iter().enumerate().map(row).collect(),
        ..MarkedTable::default()
    })
}

fn eigenvalues(Spectrum { polynomial, routh, roots }: &Spectrum) -> Prose {
    if let [_, linear, determinant] = &polynomial[..] {
        let (trace, spirals) = (-linear, linear * linear < determinant * Rational::from(4));
        let meaning = match roots {
            _ if determinant.is_negative() => say!("so one eigenvalue is positive and one negative: a *saddle*"),
            Roots::Left if spirals => {
                say!("so both eigenvalues are complex, with negative real parts: paths spiral in")
            }
            Roots::Left => say!("so both eigenvalues are negative"),
            Roots::OnAxis => say!("so both eigenvalues are imaginary, and linearising does not decide"),
            Roots::Right if spirals => {
                say!("so both eigenvalues are complex, with positive real parts: paths spiral out")
            }
            Roots::Right => say!("so both eigenvalues are positive"),
        };
        return say!("Its trace is {trace} and its determinant is {determinant}, {meaning}.");
    }
    let power = |exponent: usize| match exponent {
        0 => Math::default(),
        1 => math!("λ"),
        _ => math!("λ{power}", power = Span::Power(exponent as i64)),
    };
    let written = linear(polynomial.iter().cloned().zip((0..polynomial.len()).rev().map(power)));
    let column = Prose::join(routh, ", ");
    sentences([
        say!("Its characteristic polynomial is ${written}$."),
        match roots {
            Roots::Left => say!(
                "The first column of Routh’s array is {column}. It is positive throughout, so every root has a negative real part."
            ),
            Roots::OnAxis => say!(
                "Routh’s array has a row of zeros, and with a derivative in its place the first column is {column}. So no root has a positive real part, but some are imaginary, and linearising does not decide."
            ),
            Roots::Right => say!(
                "The first column of Routh’s array starts {column}. The last of these is not positive, so some root has a positive real part."
            ),
        },
    ])
}

fn verdict(subject: &Subject, used: &[usize], reason: &Reason) -> Prose {
    let stability = in_words(reason.stability());
    match reason {
        Reason::Invaded { population, strategy } => say!(
            "So {strategy} invades: the point is no Nash equilibrium, and is *{stability}*.",
            strategy = subject.strategy(*population, *strategy)
        ),
        Reason::Repels => say!("So the point is a Nash equilibrium, but *{stability}*."),
        Reason::Attracts => say!("So the point is *{stability}*."),
        Reason::Ties { tied, growth, die_out } => {
            sentences([ties(subject, used, tied, growth, *die_out), say!("So the point is *{stability}*.")])
        }
        Reason::EvolutionarilyStable => say!(
            "The eigenvalues 0 decide nothing. But the mixture is an evolutionarily stable strategy, and every such strategy is *{stability}*."
        ),
        Reason::Centre => say!(
            "With three strategies such a point is always a *centre*, with closed orbits round it in its face. So it is *{stability}*."
        ),
        Reason::Conserved { .. } if subject.counts.len() == 1 => say!(
            "Among the best responses the game is zero-sum, but for a constant in each column. So the product of the shares, each raised to its value at this point, never changes along a path of theirs. It is greatest at this point, which is therefore *{stability}*."
        ),
        Reason::Conserved { weight } => say!(
            "With the weight {weight} on {second}’s payoffs, the game in this face is zero-sum, but for terms that a player’s own choice does not affect. Let $P$ and $Q$ be the products of each population’s shares, each raised to its value at this point. Then ${first} + {other}$ never changes along a path in the face. It is greatest at this point, which is therefore *{stability}*.",
            second = subject.names.player(1),
            first = math!("\"ln \" P"),
            other = linear([(weight.clone(), math!("\"ln \" Q"))])
        ),
        Reason::Silent if subject.counts.len() == 1 => {
            say!("None of the further tests applies, so its stability is *{stability}*.")
        }
        Reason::Silent => say!(
            "With two populations a mixed rest point is never asymptotically stable. Whether this one is neutrally stable or unstable is *{stability}*."
        ),
    }
}

fn ties(subject: &Subject, used: &[usize], tied: &[usize], growth: &Matrix, die_out: bool) -> Prose {
    let rate = |row: usize| {
        let rate =
            linear(tied.iter().enumerate().map(|(at, &other)| (growth[(row, at)].clone(), subject.share(0, other))));
        say!("{strategy} earns about ${rate}$ above the average", strategy = subject.strategy(0, tied[row]))
    };
    let outcome = match (growth.entries(), die_out) {
        ([_], true) => say!("That is negative, so it dies out, though slowly."),
        ([_], false) => say!("That is positive, so it spreads."),
        ([a, b, c, d], false) => say!(
            "They help each other more than they harm themselves, as ${b} · {c} > {a} · {d}$, so together they spread.",
            a = factor(a),
            d = factor(d)
        ),
        _ => say!("No positive shares make both of these at least 0, so the two die out, though slowly."),
    };
    let rates = listed((0..tied.len()).map(rate), "and");
    let nearby = match used {
        [_] => say!("Near the point, {rates}."),
        _ => say!("Near the point, the strategies in use soon earn alike again, and then {rates}."),
    };
    sentences([say!("An eigenvalue 0 decides nothing."), nearby, outcome])
}
