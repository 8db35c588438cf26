//! The best responses of two players, when only one of them has several types.

use itertools::Itertools;
use maximin_document::scene::Ink;
use maximin_document::{Block, algebra, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Rational};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Play, States};

use super::lesson::Lesson;
use super::names::{label, part};
use super::reaction_plot::{coordinates, held, shown_range};
use crate::plot::{Curve, Dot, Piece, Plot};

const MOST_TYPES: usize = 4;

/// Empty unless every payoff is a concave quadratic, and the player without types responds to the other's mean choice.
pub fn blocks(lesson: &Lesson, _: &mut Budget) -> Found<Vec<Block>> {
    let Some(states) = &lesson.game.states else { return Ok(Vec::new()) };
    let (names, plays) = (&lesson.numbers, &lesson.analyses.equilibria()?.isolated);
    let (single, informed) = match states.types.iter().map(Vec::len).collect_vec()[..] {
        [1, count @ 2..=MOST_TYPES] => (0, 1..count + 1),
        [count @ 2..=MOST_TYPES, 1] => (count, 0..count),
        _ => return Ok(Vec::new()),
    };
    let responses = lesson.players().map(|agent| lesson.analyses.clamped_response(agent));
    let Some(responses) = responses.collect::<Found<Option<Vec<_>>>>()? else { return Ok(Vec::new()) };
    let weights = type_probabilities(lesson, states, names.owner(informed.start));
    if !follows_mean(responses[single], informed.clone().zip(&weights)) {
        return Ok(Vec::new());
    }
    let best = |agent: usize, against: f64| {
        held(lesson, agent, responses[agent].approximate_at(&vec![against; lesson.players().len()]))
    };
    let mean =
        |of: &dyn Fn(usize) -> f64| informed.clone().zip(&weights).map(|(at, p)| p.to_f64() * of(at)).sum::<f64>();
    let scale = |agents: Vec<usize>| {
        let (player, first) = (names.owner(agents[0]), agents[0]);
        let played = plays.iter().cartesian_product(&agents).map(|(play, &agent)| play.strategies[agent].to_f64());
        let marks = played.chain(agents.iter().map(|&agent| best(agent, 0.0))).collect_vec();
        let name =
            format!("{} ({})", label(&algebra::name(&states.choices[player].variable)), names.owner_label(first));
        shown_range(lesson, &agents, name, &marks).of_player(player)
    };
    let (name, other) = (names.label(single), names.owner_label(informed.start));
    let about =
        format!("The best response of each type of {other}, their mean, and the best response of {name} to it.");
    let mut plot = Plot::new(about, scale(vec![single]), scale(informed.clone().collect()));
    if !plot.is_drawable() {
        return Ok(Vec::new());
    }
    let (across, ink) = (plot.x.span(), names.ink(informed.start));
    let upright = Piece::through(steps(plot.y.span()).map(|y| [best(single, y), y]).collect());
    plot.curves.push(Curve::new(name, names.ink(single), vec![upright]).lighting(vec![part(single)]));
    for agent in informed.clone() {
        let piece = Piece::graph(across, |x| best(agent, x));
        plot.curves.push(Curve::new(names.label(agent), ink, vec![piece]).lighting(vec![part(agent)]));
    }
    plot.curves
        .push(Curve::new("mean", Ink::Muted, vec![Piece::graph(across, |x| mean(&|agent| best(agent, x)))]).dashed());
    for Play { strategies, .. } in plays {
        let x = strategies[single].to_f64();
        plot.dots.push(Dot::new([x, mean(&|agent| strategies[agent].to_f64())], "", Ink::Accent).hollow());
        plot.dots.extend(informed.clone().map(|agent| {
            let text = coordinates(&[strategies[single].clone(), strategies[agent].clone()]);
            Dot::new([x, strategies[agent].to_f64()], text, Ink::Accent)
        }));
    }
    let (name, x) = (names.player(single), names.choice(single));
    let caption = sentences([
        say!("{name} cannot tell the types apart, and responds to their mean choice."),
        say!("An equilibrium has the ${x}$ at which {name}’s curve meets the mean, and each type’s response to it."),
    ]);
    Ok(vec![plot.into(), Block::Aside(caption)])
}

fn type_probabilities(lesson: &Lesson, states: &States, player: usize) -> Vec<Rational> {
    let (values, mut all) = (lesson.game.parameters.values(), vec![Rational::ZERO; states.types[player].len()]);
    for state in &states.list {
        all[state.types[player]] += &state.probability.value_at(&values).unwrap_or_default();
    }
    all
}

/// Whether the `response` is linear, with each type's choice weighted by its probability.
fn follows_mean<'w>(response: &RationalFunction, weights: impl Iterator<Item = (usize, &'w Rational)>) -> bool {
    let Some(linear) = response.as_polynomial().filter(|it| it.total_degree() <= 1) else { return false };
    let slopes = weights.map(|(agent, weight)| (linear.derivative(agent), weight)).collect_vec();
    let total: Polynomial = slopes.iter().map(|(slope, _)| slope.clone()).sum();
    slopes.iter().all(|(slope, weight)| *slope == total.scaled(weight))
}

fn steps([from, to]: [f64; 2]) -> impl Iterator<Item = f64> {
    const STEPS: u8 = 200;
    (0..=STEPS).map(move |step| from + (to - from) * f64::from(step) / f64::from(STEPS))
}
