//! The forms in which a coalitional game is entered: a grid of coalitions, a formula, or a number for each player.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html::player_class;
use maximin_games::coalitional::{Coalition, Sense};
use maximin_notation::coalitional::CoalitionEdit;
use maximin_notation::coalitional::form::{Blank, CoalitionForm, Way};

use super::boxes::Boxes;
use super::network::NetworkForm;
use crate::state::address::Address;
use crate::state::store;
use crate::table::select_text;
use crate::widgets::Choice;

/// The most players whose coalitions all have a box.
pub const MOST_IN_GRID: usize = 8;
/// The most players who have a row.
const MOST_ROWS: usize = 120;

const WAYS: [(Way, &str); 6] = [
    (Way::List, "a list of coalitions"),
    (Way::Formula, "a formula"),
    (Way::Voting, "a weighted vote"),
    (Way::Estate, "an estate and claims"),
    (Way::Airport, "an airport’s runway"),
    (Way::Network, "a network"),
];

#[component]
pub fn Form() -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let boxes = Boxes::new(store);
    let way = Memo::new(move |_| boxes.with(|form| Some(form.way)));
    let chosen = move || WAYS.iter().position(|(own, _)| way.get() == Some(*own)).unwrap_or(usize::MAX);
    let start = move |at: usize| store.announcing(|| address.visit(&CoalitionForm::starter(WAYS[at].0)));
    let sense = move || boxes.with(|form| usize::from(form.sense == Sense::Cost));
    let body = move |way: Way| match way {
        Way::List => view! { {boxes.names("Add a player")} {grid(boxes)} }.into_any(),
        Way::Formula => formula(boxes),
        Way::Voting => roster(boxes, Some("Quota"), "Weight", "Add a voter"),
        Way::Estate => roster(boxes, Some("Estate"), "Claim", "Add a claimant"),
        Way::Airport => roster(boxes, None, "Cost", "Add a plane"),
        Way::Network => view! { <NetworkForm boxes /> }.into_any(),
    };
    view! {
        <div class="player-form coalition-form" role="group" aria-label="Coalitional game" on:focusin=|event| select_text(&event)>
            <div class="kind">
                <Choice label="Given as" options=WAYS.map(|(_, name)| name).to_vec() chosen choose=start />
                <Show when=move || matches!(way.get(), Some(Way::List | Way::Formula))>
                    <Choice label="Numbers" options=vec!["worths", "costs"] chosen=sense choose=move |at: usize| boxes.edit(CoalitionEdit::Sense([Sense::Worth, Sense::Cost][at])) />
                </Show>
            </div>
            <For each=move || way.get() key=|way| *way children=body />
            <Show when=move || way.get().is_none()><p>"This text has no form. Edit it below."</p></Show>
        </div>
    }
}

fn grid(boxes: Boxes) -> impl IntoView {
    let players = Memo::new(move |_| boxes.with(|form| form.players.clone()));
    let count = Memo::new(move |_| players.read().len());
    let cell = move |coalition: Coalition| {
        let part = GamePart::Cell(coalition.0);
        let name =
            move |member| view! { <bdi class=player_class(member)>{move || players.read().get(member).cloned()}</bdi> };
        let label = format!("Coalition {}", coalition.members().map(|member| member + 1).join(" "));
        view! {
            <label class="coalition" class:lit=move || boxes.store.lit.read().contains(&part) data-points=part.token()>
                <span>{coalition.members().map(name).collect_view()}</span>
                {boxes.field(Blank::Worth(coalition), &label, "amount", "")}
            </label>
        }
    };
    let of_size = move |size: usize| {
        let coalitions =
            move || Coalition::by_size(count.get()).filter(|coalition| coalition.size() == size).collect_vec();
        view! { <div class="size"><For each=coalitions key=|coalition| *coalition children=cell /></div> }
    };
    let too_many =
        || view! { <p>"The grid has room for " {MOST_IN_GRID} " players. Edit the coalitions in the text below."</p> };
    view! {
        <Show when=move || { count.get() <= MOST_IN_GRID } fallback=too_many>
            <div class="coalitions"><For each=move || 1..=count.get() key=|size| *size children=of_size /></div>
        </Show>
    }
}

fn formula(boxes: Boxes) -> AnyView {
    view! {
        {boxes.names("Add a player")}
        <div class="payoff">"A coalition has" {boxes.field(Blank::Head, "Formula", "long", "min(a, b + c)")}</div>
        <p>"A name is 1 if that player is in the coalition, and 0 if not. The word size counts the members."</p>
    }
    .into_any()
}

/// A `head` such as the quota, and for each player a number that is called `noun`.
fn roster(boxes: Boxes, head: Option<&'static str>, noun: &'static str, add: &'static str) -> AnyView {
    let row = move |player: usize| {
        boxes.player(
            player,
            Some(boxes.field(Blank::Amount(player), &format!("{noun} of player {}", player + 1), "amount", noun)),
        )
    };
    view! {
        {head.map(|head| view! { <div>{head} {boxes.field(Blank::Head, head, "amount wide", "")}</div> })}
        <div class="members roster">
            <For each=move || 0..boxes.players().min(MOST_ROWS) key=|player| *player children=row />
        </div>
        <Show when=move || { boxes.players() > MOST_ROWS }><p>"The other players are in the text below."</p></Show>
        <div>{boxes.adder(add)} <p>"or paste a list of names and numbers into the first row."</p></div>
    }
    .into_any()
}
