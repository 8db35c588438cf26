//! Whose turn it is, the computer's replies, and the moves so far.

use std::sync::Arc;

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::render::html::{self, escape, player_class};
use maximin_games::positional::{Move, Rules, Side};
use maximin_notation::positional::edit::Edit;
use maximin_teach::positional::{SEARCHED, status};
use maximin_worker::{Reply, Task};

use super::own_sets;
use super::play::{Play, Situation};
use crate::browser;
use crate::results::Results;
use crate::work::Progress;

fn status(play: Play, Situation { game, state, ending }: &Situation) -> String {
    html::prose(&match (ending, play.to_act()) {
        _ if play.before_faulty_play.read().is_some() => "The moves in the text cannot be played.".into(),
        _ if !play.store.is_valid() => "Play waits until the text is corrected.".into(),
        _ if play.editing_sets.get() => own_sets::prompt(play).into(),
        (Some(ending), _) => status::ended(game, state, ending),
        (_, Some(side)) if play.is_computers_turn() && !play.store.is_read_only() => status::thinking(game.rules, side),
        _ if play.offered.get() => status::to_pick(game.rules, play.selected.read().len()),
        _ => status::to_move(game, state),
    })
}

#[component]
pub fn Status(play: Play) -> impl IntoView {
    view! { <p role="status" inner_html=move || play.with(|situation| status(play, situation))></p> }
}

/// What the computer said of its last move. It holds while the game is as that move left it.
struct Remark {
    html: String,
    after: Standing,
}

/// The game's text, the side that the computer plays, and whether an offer of the computer's is open.
type Standing = (Arc<str>, Option<Side>, bool);

fn standing(play: Play) -> Standing {
    let computer = play.store.options.read().computer;
    (play.store.text(), computer, play.offered.get() && !play.has_own_selection())
}

#[component]
pub fn Turn(play: Play) -> impl IntoView {
    let has_begun = move || play.with(|situation| !situation.game.played.is_empty());
    let is_persons = move || play.to_act().is_some() && !play.is_computers_turn();
    let may_end = move || is_persons() && play.with(|situation| situation.game.may_end_turn(&situation.state));
    let may_offer = move || {
        is_persons() && !play.offered.get() && play.with(|situation| situation.game.rules == Rules::ClientWaiter)
    };
    let may_withdraw = move || {
        play.to_act().is_some()
            && !play.is_computer_waiter()
            && play.with(|situation| situation.game.rules.has_waiter())
    };
    let may_restart = move || {
        let has_moves = has_begun() && play.store.is_valid() || play.before_faulty_play.read().is_some();
        has_moves && !play.editing_sets.get()
    };
    view! {
        <div class="turn">
            <Status play />
            <span class="choices">
                <button type="button" hidden=move || !may_withdraw() disabled=move || !play.has_own_selection() on:click=move |_| play.offer(Vec::new())>"Take back"</button>
                <button type="button" class="primary" hidden=move || !may_end() on:click=move |_| play.make(Move::EndTurn)>"End the turn"</button>
                <button type="button" class="primary" hidden=move || !may_offer() disabled=move || play.selected.read().is_empty() on:click=move |_| play.offered.set(true)>
                    "Offer these"
                </button>
                <button type="button" hidden=move || !may_restart() on:click=move |_| play.edits.make(Edit::GoBack(0))>"New game"</button>
                <button type="button" hidden=move || !play.editing_sets.get() on:click=move |_| play.editing_sets.set(false)>"Play"</button>
            </span>
        </div>
        <Computer play />
    }
}

/// Plays the computer's turns, and shows what it says of them.
#[component]
fn Computer(play: Play) -> impl IntoView {
    let (store, answer, remark) = (play.store, expect_context::<Results>(), RwSignal::new(None::<Remark>));
    let is_up = Memo::new(move |_| play.is_computers_turn());
    let computer = Results::of(store, move || {
        let offer = if play.offered.get() { play.selected.get() } else { Vec::new() };
        let has_begun = || play.with(|situation| !situation.game.played.is_empty());
        let thorough = untrack(|| answer.is_current(SEARCHED) || has_begun() && answer.section(SEARCHED).is_some());
        is_up.get().then(|| Task::ComputerMove { offer, seed: (js_sys::Math::random() * 1e9) as u32, thorough })
    });
    Effect::new(move || {
        if let Some(Reply::ComputerMove(turn)) = computer.reply.get().filter(|_| is_up.get_untracked()) {
            if turn.moves.is_empty() {
                play.offer(turn.offer)
            } else {
                play.reply(turn.moves)
            }
            remark.set(Some(Remark { html: turn.html, after: untrack(|| standing(play)) }));
        }
    });
    let shown = move || {
        let remark = remark.read();
        remark
            .as_ref()
            .filter(|remark| remark.after == standing(play))
            .map(|remark| remark.html.clone())
            .unwrap_or_default()
    };
    view! {
        <div class="legend computer-remark" aria-live="polite" hidden=move || store.options.read().computer.is_none() inner_html=shown></div>
        <div hidden=move || computer.is_working()><Progress results=computer /></div>
    }
}

/// Clicking a move goes back to just after it.
#[component]
pub fn MoveList(play: Play) -> impl IntoView {
    let markup = |situation: &Situation| {
        let (game, mut state) = (&situation.game, situation.game.opening());
        let name = |element: &usize| escape(&game.board.names[*element]);
        let item = |(at, next): (usize, &Move)| {
            let class = player_class(state.mover);
            game.make(&mut state, next);
            let text = match next {
                Move::Claim(element) => name(element),
                Move::EndTurn => return String::new(),
                Move::Round { offer, pick } => {
                    format!("{} → {}", offer.iter().map(name).join(", "), name(pick))
                }
            };
            let number = at + 1;
            format!(
                "<li><button type=\"button\" class=\"quiet name {class}\" data-played=\"{number}\" aria-label=\"Go back to {text}\">{text}</button></li>"
            )
        };
        game.played.iter().enumerate().map(item).collect::<String>()
    };
    let rewind = move |event: leptos::ev::MouseEvent| {
        if let Some(count) = browser::marked_ancestor(&event, "data-played").and_then(|(_, count)| count.parse().ok()) {
            play.edits.make(Edit::GoBack(count));
        }
    };
    view! { <ol class="move-list" aria-label="Moves" inner_html=move || play.with(markup) on:click=rewind></ol> }
}
