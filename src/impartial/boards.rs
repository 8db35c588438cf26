//! The boards, with a button over each place at which a move can be made.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::render::text::plain;
use maximin_document::scene::Rect;
use maximin_games::impartial::Move;
use maximin_teach::impartial::figure::Layout;
use maximin_teach::impartial::{described, description};
use maximin_worker::{Reply, Task};

use super::play::Play;
use crate::browser::pixels;
use crate::canvas::{Canvas, Surface};
use crate::results::Results;

const FIRST_WIDTH: f64 = 440.0;

#[component]
pub fn Boards(play: Play, is_live: bool) -> impl IntoView {
    let (store, surface) = (play.store, Surface::new());
    // A slide fits its type before boards that were hidden are measured again, so they keep their last height.
    let width = Memo::new(move |last: Option<&f64>| {
        surface.size().map(|(width, _)| width).filter(|&width| width > 0.0).or(last.copied()).unwrap_or(FIRST_WIDTH)
    });
    let layout = Memo::new(move |_| Some(Layout::of(play.game.read().as_ref()?, width.get(), play.taken())));
    let shows_values = store.option(|options| options.view.look.values);
    let verdicts = Results::of(store, move || {
        let sites = layout.get().filter(|_| is_live && shows_values.get())?.sites;
        Some(Task::Judge(sites.into_iter().map(|site| site.step).collect()))
    });
    let known = Memo::new(move |_| match verdicts.reply.get() {
        Some(Reply::Verdicts(all)) if is_live && shows_values.get() && !verdicts.is_working() => all,
        _ => Vec::new(),
    });
    let wins = move |step: &Move| known.read().iter().find(|(own, _)| own == step).map(|&(_, wins)| wins);
    let scene = Memo::new(move |_| Some(layout.read().as_ref()?.labelled(wins)));
    // A button stays in place from move to move, and so keeps the keyboard's focus.
    let button = move |at: usize| {
        let site = Memo::new(move |_| layout.read().as_ref()?.sites.get(at).cloned());
        let name = move || {
            let (game, step) = (play.game.read(), site.get()?.step);
            let game = game.as_ref().filter(|game| step.board < game.boards.len())?;
            let verdict = wins(&step).map_or("", |wins| if wins { ", which wins" } else { ", which loses" });
            Some(format!("Play by {}{verdict}", plain(&described(game, &game.position, &step))))
        };
        let side = move |pick: fn(&Rect) -> f64| move || site.get().map(|site| pixels(pick(&site.bounds)));
        let pick = move |_| site.get_untracked().into_iter().for_each(|site| play.make(site.step));
        view! {
            <button
                class="site"
                aria-label=name
                title=name
                aria-disabled=move || (!play.can_move()).to_string()
                style:left=side(|bounds| bounds.left)
                style:top=side(|bounds| bounds.top)
                style:width=side(Rect::width)
                style:height=side(Rect::height)
                on:click=pick
            ></button>
        }
    };
    let places = move || (0..layout.read().as_ref().filter(|_| is_live).map_or(0, |it| it.sites.len())).collect_vec();
    view! {
        <div class="impartial" style:height=move || pixels(layout.read().as_ref().map_or(40.0, |layout| layout.height))>
            <Canvas surface scene description=move || play.game.read().as_ref().map(description).unwrap_or_default() />
            <For each=places key=|at| *at children=button />
        </div>
    }
}
