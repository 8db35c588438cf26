//! What the page needs in order to play an impartial game.

use maximin_games::Analysis;
use maximin_games::impartial::{Analyses, Move};

use crate::job::{Event, Reply, Task};

/// Only a large sum offers more moves, and its later ones get no label.
const MOST_JUDGED: usize = 2_000;

pub fn run_tool(task: &Task, analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    match task {
        Task::Judge(moves) => {
            let budget = &mut analyses.results.allowance.budget(Analysis::Outcome);
            let verdict = |step: &Move| Some((step.clone(), analyses.wins(step, budget).ok()?));
            // The page may ask about moves in a game that has changed since.
            let legal = moves.iter().take(MOST_JUDGED).filter(|step| analyses.game.allows(step));
            send(Event::Reply(Reply::Verdicts(legal.map_while(verdict).collect())));
        }
        // Without a known win, the first move is the one that takes least.
        Task::ComputerMove { .. } => {
            let chosen = analyses.winning_move().ok().cloned().flatten().or_else(|| analyses.game.moves().next());
            chosen.map(|step| Event::Reply(Reply::Choice(step))).into_iter().for_each(send);
        }
        _ => {}
    }
}
