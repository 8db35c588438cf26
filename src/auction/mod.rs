//! The page for sealed-bid auctions.

mod form;

use leptos::prelude::*;
use maximin_games::game::Form;
use maximin_notation::Family;
use maximin_notation::formula_form::FormulaForm;

use crate::editor::{OpenAs, Toolbar};
use crate::family::{FamilyPage, Shelf, examples};
use crate::parameters::Sliders;
use crate::state::store;
use crate::{formula, table};

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Auction,
    shelves: SHELVES,
    placeholder: "Type or paste an auction, such as\nauction: first price\nvalues: {1, 2, 3}\nbids: 0..3",
    with_about: |text, _, about| Some(FormulaForm::with_about(text, &about)),
    editor: || AuctionEditor().into_any(),
    display: |_| formula::rules(),
    solved: formula::rules,
    tools: || ().into_any(),
    figure: table::PAGE.figure,
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Auctions",
    teaches: "First price, second price, all-pay and revenue equivalence.",
    blank: "auction: first price\nbidders: Ann, Bo\nvalues: 4, 3\nbids: 0..4\nties: lottery",
    examples: examples!["auction-known", "first-price", "vickrey", "all-pay", "auction-uniform"],
}];

#[component]
fn AuctionEditor() -> impl IntoView {
    let store = store();
    // Whether the values are known, and whether there is a grid of bids. It stays while the text is invalid.
    let traits = Memo::new(move |last: Option<&(bool, bool)>| {
        let of_form = |form: &Form| {
            if let Form::Auction(it) = form { Some((it.has_known_values(), it.has_grid())) } else { None }
        };
        store.with_game(|game| of_form(&game.form)).flatten().or(last.copied()).unwrap_or((true, true))
    });
    view! {
        <form::Form />
        <Sliders />
        <Toolbar>
            <Show when=move || traits.get().1>
                <OpenAs
                    label=move || if traits.get().0 { "Open as a table" } else { "Open as a game with states" }
                    is_possible=|form| matches!(form, Form::Auction(auction) if auction.is_small())
                    convert=|form| if let Form::Auction(auction) = form { auction.reduced() } else { None }
                />
            </Show>
        </Toolbar>
    }
}
