//! Against the parameter: what a type expects round a threshold, and what the types play in equilibrium.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, listed, say};
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::cases::meet;
use maximin_games::table::cases::Equilibrium;
use maximin_games::table::cases::check::Demand;

use super::edge::Edge;
use super::subject::Subject;
use crate::cases::graph::Graph;
use crate::plot::{Curve, Dot, Piece, Scale};

const MOST_CURVES: usize = 4;
/// The most equilibria, over all the cases, that are drawn.
const MOST_EQUILIBRIA: usize = 300;

/// The two expected payoffs that cross at the first pure threshold. Keeping to one holds the picture still under a slider.
pub fn crossing(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(threshold) = subject.found.pure.thresholds.first() else { return Ok(Vec::new()) };
    let edge = Edge::at(subject, threshold, budget)?.filter(|edge| edge.condition.demand == Demand::NoGain);
    let Some(Edge { one, game, within, condition }) = edge else { return Ok(Vec::new()) };
    let (agent, graph) = (condition.player, Graph::new(subject, std::slice::from_ref(threshold)));
    let (actions, player) = ([one.supports[agent][0], condition.strategy], subject.agents[agent].0);
    let (mut curves, mut dots, now) = (Vec::new(), Vec::new(), subject.present());
    for action in actions {
        let expected = subject.expected(&game, one, agent, action, budget)?;
        let at = [now.to_f64(), graph.height(&expected, now.to_f64())];
        dots.extend(within.contains(&now).then(|| Dot::new(at, "", Ink::Accent)));
        let pieces = graph.pieces(vec![(expected, within.clone())]);
        curves.push(Curve::new(plain(&subject.action(agent, action)), Ink::Player(player), pieces));
    }
    let (name, others) = (subject.agent(agent), subject.described(one, Some(player), &within, budget)?);
    let actions = listed(actions.map(|action| subject.action(agent, action)), "and from");
    let about = say!("What {name} expects from {actions}, against {letter}.", letter = subject.name());
    let caption = (!others.is_empty()).then(|| Block::Aside(say!("The curves assume that {others}.")));
    let y = Scale::covering("expected payoff", curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights));
    let mut plot = graph.plot(about, y, curves);
    plot.dots = dots;
    Ok([Block::from(plot)].into_iter().chain(caption).collect())
}

/// The probability of each action that is not the same in all equilibria, less the last such action of each type.
pub fn equilibria(subject: &Subject) -> Vec<Block> {
    let solution = subject.found.fullest();
    let cases = solution.cases.iter().filter_map(|(case, all)| Some((meet(case, &subject.inner)?, all.as_ref()?)));
    let all = cases.flat_map(|(case, all)| all.iter().map(move |one| (case.clone(), one))).collect_vec();
    if all.len() > MOST_EQUILIBRIA {
        return Vec::new();
    }
    let count = |agent: usize| subject.game.actions[subject.agents[agent].0].len();
    let share = |one: &Equilibrium, (agent, action)| one.mixture(agent, count(agent)).swap_remove(action);
    let drawn = (0..subject.agents.len()).flat_map(|agent| {
        let played =
            all.iter().flat_map(|(_, one)| &one.supports[agent]).sorted().dedup().map(|&action| (agent, action));
        played
            .filter(|&at| !all.iter().map(|(_, one)| share(one, at)).all_equal())
            .collect_vec()
            .into_iter()
            .dropping_back(1)
    });
    let (drawn, graph) = (drawn.collect_vec(), Graph::new(subject, &solution.thresholds));
    if !(1..=MOST_CURVES).contains(&drawn.len()) {
        return Vec::new();
    }
    let on = |one: &Equilibrium, at, x: &Real| [x.to_f64(), graph.height(&share(one, at), x.to_f64())];
    let curve = |(rank, &at): (usize, &(usize, usize))| {
        let (agent, action) = at;
        let spans = all.iter().filter(|(case, _)| case.as_point().is_none());
        let mut pieces = graph.pieces(spans.map(|(case, one)| (share(one, at), case.clone())).collect());
        let player = subject.agents[agent].0;
        for here in all.chunk_by(|first, second| first.0 == second.0) {
            let Some(x) = here[0].0.as_point() else { continue };
            let pairs = here.iter().map(|&(_, one)| one).tuple_combinations::<(_, _)>();
            let joined = pairs.filter(|&(a, b)| are_joined(subject, player, a, b));
            pieces.extend(joined.map(|(a, b)| Piece::segment(on(a, at, x), on(b, at, x))));
            pieces.extend(here.iter().map(|(_, one)| Piece::segment(on(one, at, x), on(one, at, x))));
        }
        // A player's further curves take colours that no player has.
        let is_first = drawn[..rank].iter().all(|&(earlier, _)| subject.agents[earlier].0 != player);
        let ink = Ink::Player(if is_first { player } else { subject.game.players.len() + rank - 1 });
        Curve::new(
            plain(&say!("{name}: {action}", name = subject.agent(agent), action = subject.action(agent, action))),
            ink,
            pieces,
        )
    };
    let about = say!(
        "The probability of each action that changes, in each equilibrium, against {name}.",
        name = subject.name()
    );
    let y = Scale::new("probability", Rational::ZERO, Rational::ONE);
    let (mut plot, now) = (graph.plot(about, y, drawn.iter().enumerate().map(curve).collect()), subject.present());
    let present = all.iter().filter(|(case, _)| case.contains(&now)).cartesian_product(&drawn);
    plot.dots.extend(present.map(|((_, one), &at)| Dot::new(on(one, at, &now), "", Ink::Accent)));
    vec![plot.into()]
}

/// Whether only the types of `player` differ in two equilibria, so that all between them are equilibria too.
fn are_joined(subject: &Subject, player: usize, a: &Equilibrium, b: &Equilibrium) -> bool {
    let mut others = subject.agents.iter().positions(|&(other, _)| other != player);
    others.all(|at| (&a.supports[at], &a.probabilities[at]) == (&b.supports[at], &b.probabilities[at]))
}
