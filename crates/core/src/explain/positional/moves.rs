//! What each claim leads to, the sets still alive, the threats and a best line.

use super::words::{self, outcome, places, role};
use crate::explain::document::{Block, Spot, Step};
use crate::explain::prose::{Prose, counted, say};
use crate::positional::computer::{Basis, Computer, TURN_WORK};
use crate::positional::threats::Tally;
use crate::positional::{Move, Position, Positional, Side, Solver, State, Value};

/// The most turns of a best line.
const TURNS: usize = 16;

/// The claims grouped by their value, the mover's best first.
pub fn values(game: &Positional, state: &State, settled: &[(Position, Value)]) -> Vec<Block> {
    let (mut rest, mut lines) = (settled.to_vec(), Vec::new());
    rest.sort_unstable_by_key(|(position, _)| *position);
    while let Some(best) = Value::best_for(state.mover, rest.iter().map(|(_, value)| *value)) {
        let alike: Vec<Position> = rest.extract_if(.., |(_, value)| *value == best).map(|(at, _)| at).collect();
        let names = alike.iter().map(|&at| places(game, state.mover, &[at], ""));
        lines.push(say!("*{}*: {}", outcome(game.rules, best), Prose::join(names, ", ")));
    }
    if let open @ 1.. = state.free().count() - settled.len() {
        lines.push(say!("*unknown*: {}", counted(open, "position", "positions")));
    }
    let lead = say!("What best play leads to, by the position that {} claims next:", role(game.rules, state.mover));
    vec![Block::Paragraph(lead), Block::List(lines)]
}

/// For each side whose sets matter, how many are alive and how near one is.
pub fn prospects(game: &Positional, state: &State) -> Vec<Block> {
    let mut tally = Tally::new(game, state);
    let lines: Vec<Prose> = tally.contenders().map(|side| prospect(&mut tally, side)).collect();
    if !lines.is_empty() {
        return vec![Block::List(lines)];
    }
    let is_open = |(set, count): &(&Vec<Position>, &[u16; 2])| usize::from(count[0] + count[1]) < set.len();
    let open = tally.sets.iter().zip(&tally.counts).filter(is_open).count();
    let lead = tally.counts.iter().map(|count| usize::from(count[0].abs_diff(count[1]))).max().unwrap_or(0);
    let open = counted(open, "set still has", "sets still have");
    vec![Block::Paragraph(say!("{} a free position, and the largest difference in any set is now {}.", open, lead))]
}

fn prospect(tally: &mut Tally, side: Side) -> Prose {
    let (game, who) = (tally.game, role(tally.game.rules, side));
    let mut sentence = match tally.alive(side).count() {
        _ if tally.shortfall(side) == usize::MAX => return say!("No set is still alive for {}.", who),
        0 => Prose::default(),
        alive => say!("{} still alive for {}. ", counted(alive, "set is", "sets are"), &who),
    };
    let threats = tally.threats(side);
    sentence.push(match (tally.nearest(side), game.rules.winner_by_set(side) == Some(side)) {
        (_, true) if !threats.is_empty() => {
            say!("{} *threatens* to win at {}.", who, places(game, side, &threats, "or"))
        }
        (_, false) if !threats.is_empty() => {
            say!("{} *would lose* by taking {}.", who, places(game, side, &threats, "or"))
        }
        (Some(lacking), _) => {
            say!("{} is {} claims from a set, such as {}.", who, lacking.len(), places(game, side, &lacking, "and"))
        }
        (None, _) => say!("No single claim completes a set for {}.", who),
    });
    sentence
}

/// Best play by both sides, for as long as it can be proved. In a Waiter game it starts with a best offer.
pub fn best_line(game: &Positional, state: &State, solver: &mut Solver) -> Vec<Block> {
    let (mut state, mut steps) = (state.clone(), Vec::new());
    while steps.len() < TURNS && game.decided(&state).is_none() {
        let Some(moves) = best_turn(game, &state, solver) else { break };
        let spots = moves.iter().flat_map(|next| match next {
            Move::Claim(position) => std::slice::from_ref(position),
            Move::EndTurn => &[],
            Move::Round { offer, .. } => offer,
        });
        let blocks = vec![Block::Paragraph(say!("{}.", words::turn(game, state.mover, &moves)))];
        steps.push(Step { spots: spots.copied().map(Spot::Position).collect(), blocks });
        moves.iter().for_each(|next| game.make(&mut state, next));
    }
    if steps.is_empty() {
        return Vec::new();
    }
    let end = match game.decided(&state) {
        Some(end) => say!("The end: {}.", outcome(game.rules, Value::from(&end))),
        None => say!("Play goes on from there."),
    };
    let lead = if game.rules.has_waiter() { "A best offer, and a best line from it:" } else { "A best line:" };
    vec![Block::Paragraph(lead.into()), Block::Steps(steps), Block::Paragraph(end)]
}

/// A turn, or a round of a Waiter game, that is proved best.
pub fn best_turn(game: &Positional, state: &State, solver: &mut Solver) -> Option<Vec<Move>> {
    let mut computer = Computer::new(game, 0, TURN_WORK / 8);
    let is_proved = |basis| matches!(basis, Basis::Proved(_));
    if !game.rules.has_waiter() {
        let (moves, basis) = computer.turn(state, solver);
        return is_proved(basis).then_some(moves);
    }
    let (offer, _) = Some(computer.offer(state, solver)).filter(|(_, basis)| is_proved(*basis))?;
    let (round, basis) = computer.pick(state, &offer, solver);
    is_proved(basis).then(|| vec![round])
}
