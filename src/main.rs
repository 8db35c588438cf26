//! The Maximin playground. This one binary runs both the page and the workers that solve for it.

mod app;
mod auction;
mod bayesian;
mod board;
mod browser;
mod canvas;
mod coalitional;
mod editor;
mod embed;
mod export;
mod family;
mod focus;
mod formula;
mod gallery;
mod glossary;
mod impartial;
mod lecture;
mod manual;
mod masthead;
mod parameters;
mod plot;
mod practice;
mod reach;
mod recent;
mod results;
mod share;
mod sheet;
mod state;
mod story;
mod table;
mod tree;
mod widgets;
mod work;
mod worker;

/// Every family of games, in the gallery's order. A first visit shows the first example of the first.
const FAMILIES: &[family::FamilyPage] = &[
    table::PAGE,
    formula::PAGE,
    tree::PAGE,
    bayesian::PAGE,
    auction::PAGE,
    coalitional::PAGE,
    impartial::PAGE,
    board::PAGE,
];

fn main() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    match web_sys::window() {
        Some(_) => leptos::mount::mount_to_body(|| app::page(FAMILIES)),
        None => maximin_worker::serve(),
    }
}
