//! The kinds of games, with an example of each.

use leptos::prelude::*;

use super::Examples;
use crate::erased::dynamic;
use crate::glossary::Glossary;
use crate::widgets::{Fault, Fold};

/// A name, what it means, and the file of an example.
type Kind = [&'static str; 3];

const FORKS: [(&str, [Kind; 2]); 5] = [
    (
        "How is the game written down?",
        [
            ["Normal form", "As a table. Each player picks a whole plan.", "evening-table"],
            ["Extensive form", "As a tree of moves, in the order they are made.", "evening-out"],
        ],
    ),
    (
        "When do the players move?",
        [
            ["Static", "Once, and at the same time.", "prisoners-dilemma"],
            ["Dynamic", "In turns, so a move can answer an earlier one.", "entry"],
        ],
    ),
    (
        "Do they see what has happened?",
        [
            ["Perfect information", "Every earlier move is known. Backward induction solves it.", "ttt-maker-maker"],
            ["Imperfect information", "Some moves or cards are hidden, so it can pay to mix.", "kuhn"],
        ],
    ),
    (
        "Do they know each other’s payoffs?",
        [
            ["Complete information", "All payoffs are known to all, even if moves are hidden.", "bach-or-stravinsky"],
            [
                "Incomplete information",
                "A player’s type is private. A first move by chance stands for it.",
                "signalling",
            ],
        ],
    ),
    (
        "Are their interests opposed?",
        [
            ["Zero-sum", "One player’s gain is the other’s loss, and the game has a value.", "market-stall"],
            ["General-sum", "Both can gain or lose together, and equilibria can differ in payoffs.", "stag-hunt"],
        ],
    ),
];

#[component]
pub fn Map(open: RwSignal<bool>) -> impl IntoView {
    let examples = Examples::load(open);
    let kind = move |[name, meaning, example]: Kind| {
        view! { <p class="card"><b>{name}</b> ". " {meaning} " " {dynamic(move || examples.link(example, false))}</p> }
    };
    let fork = move |(question, kinds): (&'static str, [Kind; 2])| view! { <section><h3>{question}</h3>{kinds.map(kind)}</section> };
    view! {
        <Fault message=examples.fault() />
        <p>"Five questions sort a game. Each answer leads to an example."</p>
        <div class="map">{FORKS.map(fork)}</div>
        <Fold title="Glossary"><Glossary /></Fold>
    }
}
