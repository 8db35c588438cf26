//! The form in which an auction's rule, bidders, values and bids are entered.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_games::auction::{Rule, Ties};
use maximin_games::limits;
use maximin_notation::auction::form::{AuctionEdit, AuctionForm, Blank, ValueKind};

use crate::browser;
use crate::editor::FormBox;
use crate::editor::typing::Typing;
use crate::state::{Store, store};
use crate::table::select_text;
use crate::widgets::{Choice, IconButton, icon};

const KINDS: [(ValueKind, &str); 4] = [
    (ValueKind::Known, "known to all"),
    (ValueKind::Listed, "private, from one list"),
    (ValueKind::ListedForEach, "private, a list for each bidder"),
    (ValueKind::Uniform, "private, uniform on an interval"),
];

#[derive(Clone, Copy)]
struct Boxes {
    store: Store,
    form: Memo<AuctionForm>,
    typing: Typing,
}

#[component]
pub fn Form() -> impl IntoView {
    let store = store();
    let form = Memo::new(move |_| AuctionForm::of(&store.text()));
    let boxes = Boxes { store, form, typing: Typing::new() };
    let (kind, lists_bids) = (Memo::new(move |_| form.read().kind), Memo::new(move |_| form.read().lists_bids));
    // Words that name no rule leave the list with nothing chosen.
    let rule = move || Rule::ALL.iter().position(|&rule| form.read().rule == Some(rule)).unwrap_or(usize::MAX);
    let ties = move || Ties::ALL.iter().position(|&ties| form.read().ties == Some(ties)).unwrap_or(usize::MAX);
    let has_rows = move || matches!(kind.get(), ValueKind::Known | ValueKind::ListedForEach);
    let bids = move |lists_bids: bool| match lists_bids {
        true => boxes.field(Blank::Bids(0), "List of bids", "long", "0, 1/2, 1"),
        false => view! {
            <span class="set">
                "from" {boxes.field(Blank::Bids(0), "Least bid", "short", "0")}
                "to" {boxes.field(Blank::Bids(1), "Greatest bid", "short", "")}
                "by" {boxes.field(Blank::Bids(2), "Step between bids", "short", "1")}
            </span>
        }
        .into_any(),
    };
    view! {
        <div class="players-form auction-form" on:focusin=|event| select_text(&event)>
            <div class="player-form" role="group" aria-label="Rules">
                <div>
                    <Choice label="Rule" options=Rule::ALL.map(Rule::name).to_vec() chosen=rule choose=move |at: usize| boxes.edit(AuctionEdit::Rule(Rule::ALL[at])) />
                    <Choice label="Ties" options=Ties::ALL.map(Ties::name).to_vec() chosen=ties choose=move |at: usize| boxes.edit(AuctionEdit::Ties(Ties::ALL[at])) />
                    <span class="entry">"Reserve" {boxes.field(Blank::Reserve, "Reserve", "short", "0")}</span>
                </div>
                <div class="kind">
                    <Choice label="Values" options=KINDS.map(|(_, name)| name).to_vec() chosen=move || kind.get() as usize choose=move |at: usize| boxes.edit(AuctionEdit::Kind(KINDS[at].0)) />
                </div>
                <div class="bids" hidden=move || kind.get() == ValueKind::Uniform>
                    <Choice label="Bids" options=vec!["in steps", "from a list"] chosen=move || usize::from(lists_bids.get()) choose=move |at: usize| boxes.edit(AuctionEdit::ListBids(at == 1)) />
                    <For each=move || [lists_bids.get()] key=|lists_bids| *lists_bids children=bids />
                </div>
            </div>
            <Show when=has_rows fallback=move || boxes.all_alike(kind)>
                <For each=move || 0..form.read().bidder_count() key=|bidder| *bidder children=move |bidder| boxes.bidder(bidder, kind) />
                <div class="more"><button type="button" class="quiet" disabled=move || form.read().bidder_count() == limits::PLAYERS on:click=move |_| boxes.add_bidder()>"Add a bidder"</button></div>
            </Show>
        </div>
    }
}

impl Boxes {
    fn edit(self, edit: AuctionEdit) {
        self.store.rewrite(None, move |_| AuctionForm::edited(&self.store.text(), edit));
    }

    fn add_bidder(self) {
        self.edit(AuctionEdit::AddBidder);
        request_animation_frame(|| browser::focus(".auction-form > :nth-last-child(2) .value input"));
    }

    fn field(self, blank: Blank, label: &str, class: &'static str, placeholder: &'static str) -> AnyView {
        let covered = move |fault| self.form.read().fault_in(blank, &fault);
        let edited = move |before: String, typed| AuctionForm::edited(&before, AuctionEdit::Type(blank, typed));
        let value = move || self.form.read().text(blank).to_owned();
        view! { <FormBox typing=self.typing label class placeholder value covered edited /> }.into_any()
    }

    fn odds(self, bidder: usize, label: &str) -> impl IntoView + use<> {
        view! { <span>"with probabilities"</span>{self.field(Blank::Values(bidder, 1), label, "long", "equal")} }
    }

    /// Bidders whose values all come from one distribution.
    fn all_alike(self, kind: Memo<ValueKind>) -> impl IntoView {
        let end = move |at: usize, label| self.field(Blank::Values(0, at), label, "short", "");
        let uniform = move || view! { <div>"Each value is uniform from" {end(0, "Least value")} "to" {end(1, "Greatest value")}</div> };
        view! {
            <div class="player-form" role="group" aria-label="Bidders">
                <div>"Bidders" {self.field(Blank::Bidders, "Number or names of the bidders", "long", "2, or names such as Ann, Bo")}</div>
                <Show when=move || kind.get() == ValueKind::Listed fallback=uniform>
                    <div>"Each value is one of" {self.field(Blank::Values(0, 0), "Values", "long", "1, 2, 3")}</div>
                    <div>{self.odds(0, "Probabilities")}</div>
                </Show>
            </div>
        }
    }

    fn bidder(self, bidder: usize, kind: Memo<ValueKind>) -> impl IntoView {
        let (number, is_known) = (bidder + 1, move || kind.get() == ValueKind::Known);
        view! {
            <div class=format!("player-form {}", player_class(bidder)) role="group" aria-label=format!("Bidder {number}")>
                <div class="payoff">
                    {self.field(Blank::Name(bidder), &format!("Name of bidder {number}"), "who", "Name")}
                    <span>{move || if is_known() { "values it at" } else { "values it at one of" }}</span>
                    {self.field(Blank::Values(bidder, 0), &format!("Value of bidder {number}"), "long value", "")}
                    <IconButton outline=icon::CLOSE label=format!("Remove bidder {number}") disabled=move || self.form.read().bidder_count() == 2 action=move || self.edit(AuctionEdit::RemoveBidder(bidder)) />
                </div>
                <div hidden=is_known>{self.odds(bidder, &format!("Probabilities of bidder {number}"))}</div>
            </div>
        }
    }
}
