//! The jobs on positional games.

use maximin_document::render::html;
use maximin_games::positional::computer::Action;
use maximin_games::positional::{Analyses, Element, Move};
use maximin_teach::positional::{Overlay, game_tree, moves, rule_table, strategy};

use crate::job::{ComputerMove, Event, Reply, Task, Unfolded};
use crate::tool::tool_section;

pub fn run_tool(task: &Task, analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    match task {
        Task::RuleTable => send_rule_table(analyses, send),
        Task::GameTree => send(tool_section(game_tree::blocks(analyses))),
        Task::MoveValues => send_move_values(analyses, send),
        Task::Overlay => {
            if let Some(overlay) = analyses.proofs().iter().find_map(Overlay::of) {
                send(Event::Reply(Reply::Overlay(overlay)));
            }
        }
        Task::Unfold { strategy, replies } => {
            if let Some(strategy::Unfolded { titles, stage, cases, clickable }) =
                strategy::unfold(analyses, *strategy, replies)
            {
                let cases = cases.into_iter().map(|(reply, name)| (reply, html::prose(&name))).collect();
                send(Event::Reply(Reply::Unfolded(Box::new(Unfolded {
                    titles,
                    stage: stage.into(),
                    cases,
                    clickable,
                }))));
            }
        }
        Task::ComputerMove { offer, seed, thorough } => {
            if let Some(reply) = computer_move(analyses, offer, *seed, *thorough) {
                send(Event::Reply(Reply::ComputerMove(reply)));
            }
        }
        _ => {}
    }
}

/// Sends the table again whenever more of it is known.
fn send_rule_table(analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    let table = analyses.rule_table_reporting(|table| send(tool_section(rule_table::blocks(analyses.game, table))));
    let write = if table.is_complete() { rule_table::blocks } else { rule_table::unfinished };
    send(tool_section(write(analyses.game, table)));
}

/// Sends the threats at once, the values as they are settled, and then a best line.
fn send_move_values(analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    if !analyses.is_over() {
        send(tool_section(vec![moves::threats(analyses)]));
    }
    let mut send_values = |settled: &[_]| send(Event::Reply(Reply::MoveValues(settled.to_vec())));
    let values = analyses.move_values_reporting(&mut send_values);
    send_values(&values.settled);
    send(tool_section(moves::advice(analyses)));
}

fn computer_move(analyses: &Analyses, offer: &[Element], seed: u32, is_thorough: bool) -> Option<ComputerMove> {
    let (action, justification) = analyses.computer_move(offer, seed, is_thorough)?;
    let html = html::prose(&moves::computer_move(analyses, &action, justification));
    let (moves, offer) = match action {
        Action::Turn(moves) => (moves, Vec::new()),
        Action::Offer(offer) => (Vec::new(), offer),
        Action::Pick(pick) => (vec![Move::Round { offer: offer.to_vec(), pick }], Vec::new()),
    };
    Some(ComputerMove { moves, offer, html })
}
