//! Each type's expected payoffs in the parameter, and its best response to each play of the others.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Prose, Span, listed, say};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::cases::Parametric;
use maximin_games::cases::united;
use maximin_games::table::cases::{Equilibrium, best_responses};

use super::subject::Subject;

/// The most types that get a table, and the most rows and actions in one.
const AGENTS: usize = 6;
const ROWS: usize = 9;
const ACTIONS: usize = 3;

/// Empty if a table would be too large.
pub fn blocks(subject: &Subject, game: &Parametric, within: &Interval, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let agents = 0..subject.agents.len();
    let plays = |agent| game.rivals(agent).iter().map(|&rival| game.action_count(rival)).fold(1, usize::saturating_mul);
    if agents.len() > AGENTS || agents.clone().any(|agent| plays(agent) > ROWS || game.action_count(agent) > ACTIONS) {
        return Ok(Vec::new());
    }
    let mut blocks = vec![Block::Paragraph(say!(
        "*Best responses.* Each type weighs its states by its beliefs. What it expects from an action is then a formula in {name}.",
        name = subject.name()
    ))];
    for agent in agents.filter(|&agent| game.action_count(agent) > 1) {
        blocks.extend([
            Block::Paragraph(beliefs(subject, game, agent, budget)?),
            table(subject, game, agent, within, budget)?,
        ]);
    }
    Ok(blocks)
}

fn beliefs(subject: &Subject, game: &Parametric, agent: usize, budget: &mut Budget) -> Budgeted<Prose> {
    let (name, states) = (subject.agent(agent), game.meetings(agent).map(|(state, _)| state).collect_vec());
    if let [only] = states[..] {
        return Ok(say!("{name} knows the state, “{state}”, and gets:", state = subject.names.state(only)));
    }
    let mut beliefs = Vec::new();
    for state in states {
        let belief = subject.function(&game.given_type(agent, game.probability(state), budget)?);
        beliefs.push(say!("${belief}$ to “{state}”", state = subject.names.state(state)));
    }
    Ok(say!("{name} gives probability {beliefs}, and so expects:", beliefs = listed(beliefs, "and")))
}

fn table(
    subject: &Subject,
    game: &Parametric,
    agent: usize,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Block> {
    let (rivals, actions, count) = (game.rivals(agent), 0..game.action_count(agent), subject.agents.len());
    let corner = Prose::join(rivals.iter().map(|&rival| subject.agent(rival)), ", ");
    let head =
        [corner].into_iter().chain(actions.clone().map(|action| subject.action(agent, action))).chain([say!("best")]);
    let mut table = MarkedTable { head: head.map(Cell::new).collect(), margins: (0, 1), ..MarkedTable::default() };
    let probabilities = vec![vec![Rational::ONE.into()]; count];
    let mut claim = Equilibrium { supports: vec![vec![0]; count], probabilities, payoffs: Vec::new() };
    for play in rivals.iter().map(|&rival| 0..game.action_count(rival)).multi_cartesian_product() {
        rivals.iter().zip(&play).for_each(|(&rival, &action)| claim.supports[rival] = vec![action]);
        let mut row =
            vec![Prose::join(rivals.iter().zip(play).map(|(&rival, action)| subject.action(rival, action)), ", ")];
        let weighted = actions.clone().map(|action| game.earnings(&claim, agent, action, budget));
        let weighted = weighted.collect::<Budgeted<Vec<_>>>()?;
        for payoff in &weighted {
            row.push(Span::Math(subject.function(&game.given_type(agent, payoff, budget)?)).into());
        }
        let envelope = best_responses(&weighted.iter().collect_vec(), within, budget)?;
        let best = actions.clone().filter_map(|action| {
            let parts = envelope.iter().filter(|(_, best)| best.contains(&action)).map(|(part, _)| part.clone());
            let (action, values) = (subject.action(agent, action), united(parts.collect()));
            match &values[..] {
                [] => None,
                [whole] if whole == within => Some(action),
                _ => Some(say!("{action} if {values}", values = subject.some_values(&values, within))),
            }
        });
        row.push(Prose::join(best, ", "));
        table.rows.push(row.into_iter().map(Cell::new).collect());
    }
    Ok(Block::Table(table))
}
