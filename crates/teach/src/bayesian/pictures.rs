//! Expected payoffs as straight lines: against a type's belief, and against the other player's mixture.

use itertools::Itertools;
use maximin_document::labels::{clipped, equation, short};
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, Role, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::Analysis;
use maximin_games::bayesian::payoffs::action_payoffs;
use maximin_games::bayesian::{Analyses, Bayesian, Behaviour};
use maximin_games::table::bimatrix::correspondence::cases;
use maximin_games::table::zero_sum::envelope::Line;

use super::beliefs::{events, possible};
use super::correspondence;
use super::names::Names;
use crate::author::{Author, Topic};
use crate::plot::{Curve, Dot, Guide, Piece, Plot, Scale};

const BELIEF: Topic = Topic {
    id: "belief-lines",
    title: "Payoffs by belief",
    role: Role::Picture,
    analysis: Analysis::PureBayesianEquilibria,
};
const MIXTURE: Topic = Topic { id: "mixture-lines", title: "Payoffs by mixture", ..BELIEF };

const MOST_LINES: usize = 6;
/// The most cells, over all the states, of a game that gets a picture.
const MOST_CELLS: usize = 2500;

/// A picture that is out of reach is left out, since the answer says why.
pub fn write(analyses: &Analyses, author: &mut Author) {
    let (game, budget) = (analyses.game, &mut author.budget(BELIEF.analysis));
    if !author.wants(BELIEF.analysis) || game.states.len() * game.states[0].table.profile_count() > MOST_CELLS {
        return;
    }
    let (analysis, equilibria) = match analyses.pure_equilibria() {
        Ok(pure) if pure.is_empty() && analyses.has_two_players() && author.wants(Analysis::BayesianEquilibria) => {
            let mixed = analyses.extreme_equilibria().into_iter().flatten().take(1);
            (Analysis::BayesianEquilibria, mixed.map(|one| one.strategies.clone()).collect())
        }
        pure => (BELIEF.analysis, pure.into_iter().flatten().take(8).map(|one| game.behaviour(one)).collect_vec()),
    };
    author.write(Topic { analysis, ..BELIEF }, against_belief(Names(game), &equilibria, budget).unwrap_or_default());
    author.write(MIXTURE, against_mixture(analyses, budget).unwrap_or_default());
}

/// A type's doubt: whether something holds, and what its actions pay as its belief in that goes from 0 to 1.
struct Doubt {
    agent: (usize, usize),
    event: Prose,
    belief: Rational,
    lines: Vec<Line>,
}

/// The first doubt on which a best response turns, in the first equilibrium that has one. Failing that, any doubt.
fn against_belief(names: Names, equilibria: &[Behaviour], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut doubts = Vec::new();
    for behaviour in equilibria {
        for agent in names.agents().filter(|agent| (2..=MOST_LINES).contains(&names.0.actions[agent.0].len())).take(8) {
            doubts.extend(doubt(names, agent, behaviour, budget)?.map(|doubt| (doubt, behaviour)));
        }
    }
    let chosen = doubts.into_iter().min_by_key(|(doubt, _)| thresholds(&doubt.lines).is_empty());
    let Some((Doubt { agent: (player, own_type), event, belief, lines }, behaviour)) = chosen else {
        return Ok(Vec::new());
    };
    let (agent, others) = (names.agent(player, own_type), (0..behaviour.len()).filter(|&other| other != player));
    let plays =
        |at: usize| say!("{name} plays {plan}", name = names.player(at), plan = names.mixtures(at, &behaviour[at]));
    let held = Some(Prose::join(others.map(plays), "; ")).filter(|held| !held.is_empty());
    let caption = sentences([
        say!("Here $μ$ is the belief of {agent} that {event}, which is in fact {belief}."),
        held.map(|held| say!("The lines assume an equilibrium in which {held}.")).unwrap_or_default(),
    ]);
    let plot = plot(names, player, &[(own_type, lines)], "μ", &agent);
    let plot = plot.map(|plot| Plot { present: Some(Guide::new(belief.to_f64(), equation("μ", &belief, 9))), ..plot });
    Ok(plot.map(|plot| vec![plot.into(), Block::Aside(caption)]).unwrap_or_default())
}

fn doubt(names: Names, agent: (usize, usize), behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Option<Doubt>> {
    let (game, (player, own_type), beliefs) = (names.0, agent, possible(names, agent));
    let [(first, _), _, ..] = beliefs[..] else { return Ok(None) };
    let bare = (say!("the state is {number}", number = first + 1), vec![first]);
    let (event, states) = events(names, &beliefs).into_iter().next().unwrap_or(bare);
    let holds = |state: usize| states.binary_search(&state).is_ok();
    // To be sure of one side is to play the game that has only those states.
    let mut if_sure = |side: bool| {
        let states =
            beliefs.iter().filter(|(state, _)| holds(*state) == side).map(|(state, _)| game.states[*state].clone());
        action_payoffs(&Bayesian { states: states.collect(), ..game.clone() }, player, own_type, behaviour, budget)
    };
    let lines = if_sure(false)?.into_iter().zip(if_sure(true)?).map(|(left, right)| Line { left, right }).collect();
    let belief = beliefs.iter().filter(|(state, _)| holds(*state)).map(|(_, belief)| belief).sum();
    Ok(Some(Doubt { agent, event, belief, lines }))
}

fn against_mixture(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(found) = correspondence::of(analyses, budget)? else { return Ok(Vec::new()) };
    let (names, (player, own_type)) = (Names(analyses.game), found.mixer);
    let (letter, agent, action) =
        (names.letter(player), names.agent(player, own_type), names.action(player, found.actions[0]));
    let types = found.lines.into_iter().enumerate().collect_vec();
    let plot = plot(names, 1 - player, &types, &plain(&letter), &names.player(1 - player));
    let remark = Block::Aside(say!(
        "{agent} plays {action} with probability ${letter}$. A type’s best response is the highest of its lines."
    ));
    Ok(plot.map(|plot| vec![plot.into(), remark]).unwrap_or_default())
}

/// Where the highest line changes, strictly between 0 and 1.
fn thresholds(lines: &[Line]) -> Vec<Rational> {
    let ends = cases(lines).into_iter().flat_map(|case| case.ends);
    ends.filter(|end| end.is_positive() && *end < Rational::ONE).dedup().collect()
}

/// The lines of some of `player`'s types, one for each action.
fn plot(names: Names, player: usize, types: &[(usize, Vec<Line>)], letter: &str, owner: &Prose) -> Option<Plot> {
    let (mut curves, mut dots, mut heights) = (Vec::new(), Vec::new(), Vec::new());
    // The other inks would be taken for other players.
    let inks = [Ink::Player(player), Ink::Text, Ink::Muted];
    for (number, (own_type, lines)) in types.iter().enumerate() {
        for (action, line) in lines.iter().enumerate() {
            let (name, kind) = (names.action(player, action), names.kind(player, *own_type));
            let label = if types.len() == 1 { name } else { say!("{kind}: {name}") };
            let ink = inks[if types.len() == 1 { action } else { number } % 3];
            let [left, right] = [&line.left, &line.right].map(Rational::to_f64);
            let curve =
                Curve::new(clipped(&plain(&label), 200.0), ink, vec![Piece::segment([0.0, left], [1.0, right])]);
            curves.push(curve.lighting(names.cells_of((player, *own_type), &[action])));
            heights.extend([left, right]);
        }
        for turn in thresholds(lines) {
            let top = lines.iter().map(|line| line.at(&turn)).max().unwrap_or_default();
            dots.push(Dot::new([turn.to_f64(), top.to_f64()], "", inks[number % 3]));
        }
    }
    let turns = types.iter().flat_map(|(_, lines)| thresholds(lines)).sorted().dedup().collect_vec();
    let marks =
        (!turns.is_empty()).then(|| say!("A best response changes at {values}.", values = listed(&turns, "and")));
    let (x, y) = (
        Scale::new(letter, Rational::ZERO, Rational::ONE),
        Scale::covering(plain(&say!("what {owner} expects")), heights),
    );
    let thresholds = turns.iter().map(|value| Guide::new(value.to_f64(), short(value, 7))).collect();
    let about = say!("What {owner} expects from each action, as {letter} goes from 0 to 1.");
    let description = plain(&sentences([about].into_iter().chain(marks)));
    Some(Plot { curves, dots, thresholds, ..Plot::new(description, x, y) })
        .filter(|plot| plot.curves.len() <= MOST_LINES && plot.is_drawable())
}
