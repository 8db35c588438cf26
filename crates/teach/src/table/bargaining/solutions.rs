//! The Nash and Kalai-Smorodinsky solutions, worked edge by edge.

use maximin_document::{Block, Math, Prose, factor, linear, listed, math, over, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::bargaining::{Agreement, Edge, Problem, Solutions, Verdict};
use maximin_games::table::{Analyses, Table};

use super::figure;
use super::status_quo::StatusQuo;
use super::wording::{affine, gain, mean, paying, solution};
use crate::table::names::Names;
use crate::table::wording::{left_out, lottery, profile};
use crate::topic_writer::TopicWriter;

pub const NASH: &str = "Nash bargaining solution";
pub const KALAI_SMORODINSKY: &str = "Kalai-Smorodinsky solution";

/// Of a longer frontier, only this many edges round the Nash solution are worked.
const EDGES_SHOWN: usize = 4;

pub fn write(analyses: &Analyses, status_quo: &StatusQuo, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
    let (table, verdict) = (analyses.table, analyses.bargain_from(&status_quo.payoffs, budget)?);
    out.extend(answer(table, &verdict).into_iter().map(Block::Paragraph));
    out.extend(figure::solutions(analyses, status_quo, &verdict)?);
    out.heading("What they can agree on");
    let [row, column] = Names(table).both_players();
    let lead = say!(
        "The players can bind themselves to any lottery on the cells. Let it pay $u$ to {row} and $v$ to {column}."
    );
    out.say(sentences([lead, status_quo.origin.clone()]));
    out.say(frontier(analyses)?);
    let Verdict::Solved(found) = verdict else { return Ok(()) };
    let Solutions { problem, nash, kalai_smorodinsky, .. } = &*found;
    if let [only] = &problem.frontier[..] {
        out.say(say!(
            "Of the payoffs that give neither less than the status quo, ${only}$ is the best for both at once. So it has the greatest product of gains, and is also the ideal point.",
            only = tuple(only)
        ));
        return Ok(());
    }
    let [left, right] = [1, 0].map(|player| tuple(&problem.favourite(player)));
    out.say(say!("Neither accepts less than the status quo. That leaves the *negotiation set*: the frontier from ${left}$ to ${right}$."));
    let edges = budget.collect(problem.edges())?;
    out.heading("Nash’s solution");
    by_product(table, problem, &edges, nash, out);
    out.heading("Kalai and Smorodinsky’s solution");
    by_proportion(table, problem, &edges, kalai_smorodinsky, out);
    Ok(())
}

fn answer(table: &Table, verdict: &Verdict) -> Vec<Prose> {
    match verdict {
        Verdict::NoAgreement => {
            vec![say!("There is *no agreement*: every lottery gives somebody less than the status quo.")]
        }
        Verdict::NoMutualGain(only) => vec![say!(
            "There is *nothing to bargain over*: no lottery gives both more than the status quo. The best that both accept pays {payoffs}. For that they play {lottery}.",
            payoffs = paying(table, &only.payoffs),
            lottery = lottery(table, &only.lottery)
        )],
        Verdict::Solved(found) if found.nash == found.kalai_smorodinsky => {
            vec![sentences([solution(table, NASH, &found.nash), say!("The *{KALAI_SMORODINSKY}* is the same.")])]
        }
        Verdict::Solved(found) => {
            vec![solution(table, NASH, &found.nash), solution(table, KALAI_SMORODINSKY, &found.kalai_smorodinsky)]
        }
    }
}

fn frontier(analyses: &Analyses) -> Budgeted<Prose> {
    let (table, (_, hull)) = (analyses.table, analyses.efficient_cells()?);
    let corner = |at: usize| {
        say!(
            "${payoffs}$ at {cell}",
            payoffs = tuple(&hull.polygon.corners()[at]),
            cell = profile(table, hull.cells[at])
        )
    };
    let corners = hull.polygon.frontier();
    Ok(say!(count = corners.len() =>
        "Lotteries fill the convex hull of the cells’ payoffs. Its only Pareto-optimal point is {corners}." |
        "Lotteries fill the convex hull of the cells’ payoffs. Its Pareto frontier joins {corners}.",
        corners = listed(corners.iter().copied().map(corner), "and")))
}

fn by_product(table: &Table, problem: &Problem, edges: &[Edge], nash: &Agreement, out: &mut TopicWriter) {
    let [d, e] = &problem.status_quo;
    let (u, v) = (gain(math!("u"), d), gain(math!("v"), e));
    out.say(say!(
        "It maximises the *Nash product* of the gains, $N = {u}{v}$. On an edge $N$ is a parabola in $u$, which peaks where its derivative is 0."
    ));
    let best = edges.partition_point(|edge| edge.ends[1][0] < nash.payoffs[0]);
    let first = best.saturating_sub(1).min(edges.len().saturating_sub(EDGES_SHOWN));
    out.add(Block::List(edges[first..].iter().take(EDGES_SHOWN).map(|edge| on_edge(problem, edge)).collect()));
    out.extend(left_out(edges.len(), EDGES_SHOWN, "edge", "edges"));
    let (product, point) = (problem.product(&nash.payoffs), tuple(&nash.payoffs));
    out.say(sentences([say!("So the greatest product is {product}, at *${point}$*."), reached(table, nash)]));
    let [x, y] = problem.gains(&nash.payoffs);
    let side = linear([(y.clone(), math!("u")), (x.clone(), math!("v"))]);
    out.add(Block::Aside(say!(
        "Check: the tangent to the hyperbola $N = {product}$ at this point is ${side} = {bound}$. Every cell has ${side} ≤ {bound}$, so no lottery lies beyond it.",
        bound = y * &nash.payoffs[0] + x * &nash.payoffs[1]
    )));
}

fn on_edge(problem: &Problem, edge: &Edge) -> Prose {
    let ([d, e], Edge { intercept, slope, peak, .. }, u) = (&problem.status_quo, edge, math!("u"));
    let ([from, to], line, height) = (edge.ends.each_ref().map(tuple), affine(intercept, slope, &u), intercept - e);
    let middle = &height - slope * d;
    let factors = math!("{first}({second})", first = gain(u.clone(), d), second = affine(&height, slope, &u));
    let derivative = affine(&middle, &(slope * Rational::from(2)), &u);
    let (best, product) = (tuple(&edge.best()), problem.product(&edge.best()));
    let outcome = if edge.best()[0] == *peak {
        say!("That is on the edge, at ${best}$, where $N = {product}$.")
    } else {
        say!("That is off the edge, so the nearer end ${best}$ is best, with $N = {product}$.")
    };
    let parabola = say!(
        "From ${from}$ to ${to}$, $v = {line}$ and $N = {factors}$. Its derivative ${derivative}$ is 0 at $u = {peak}$."
    );
    sentences([parabola, outcome])
}

fn by_proportion(table: &Table, problem: &Problem, edges: &[Edge], found: &Agreement, out: &mut TopicWriter) {
    let ([row, column], ideal, [d, e]) = (Names(table).both_players(), problem.ideal(), &problem.status_quo);
    out.say(say!(
        "In the negotiation set {row} gets at most {most_u} and {column} at most {most_v}, so the *ideal point* is ${point}$. The solution is where the line from the status quo to that point meets the frontier.",
        most_u = ideal[0],
        most_v = ideal[1],
        point = tuple(&ideal)
    ));
    let ([run, rise], u) = (problem.gains(&ideal), math!("u"));
    let edge = &edges[edges.partition_point(|edge| edge.ends[1][0] < found.payoffs[0])];
    let (slope, [from, to]) = (&rise / &run, edge.ends.each_ref().map(tuple));
    out.add(Block::Formulas(vec![
        (math!("v = {line}", line = affine(&(e - &slope * d), &slope, &u)), say!("the line to the ideal point")),
        (
            math!("v = {line}", line = affine(&edge.intercept, &edge.slope, &u)),
            say!("the edge from ${from}$ to ${to}$"),
        ),
    ]));
    out.say(sentences([say!("They cross at *${point}$*.", point = tuple(&found.payoffs)), reached(table, found)]));
    let [first, second]: [Math; 2] = [0, 1].map(|player| {
        let less = |payoff: &Rational| math!("{payoff} - {level}", level = factor(&problem.status_quo[player]));
        over(less(&found.payoffs[player]), less(&ideal[player]))
    });
    out.add(Block::Aside(say!(
        "Check: each gets the same share of their greatest gain, ${first} = {second} = {share}$.",
        share = problem.shares(&found.payoffs)[0]
    )));
}

fn reached(table: &Table, agreement: &Agreement) -> Prose {
    match mean(table, agreement) {
        Some(mean) => say!("A lottery on two cells pays it: ${mean}$."),
        None => say!("The cell {cell} pays it.", cell = lottery(table, &agreement.lottery)),
    }
}
