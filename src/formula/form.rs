//! The form in which the players, their choices and their payoffs are entered.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_games::limits;
use maximin_notation::formula_form::{Blank, FormulaForm, PlayerEdit, PlayerForm, SetKind};

use crate::browser;
use crate::editor::FaultMark;
use crate::editor::field::Field;
use crate::editor::typing::Typing;
use crate::state::{Store, store};
use crate::widgets::{Choice, IconButton, icon};

const KINDS: [(SetKind, &str); 4] = [
    (SetKind::Interval, "interval"),
    (SetKind::WholeNumbers, "integers"),
    (SetKind::List, "list"),
    (SetKind::Other, "set"),
];

fn form(store: Store) -> Memo<FormulaForm> {
    Memo::new(move |_| FormulaForm::of(&store.text()))
}

#[component]
pub fn Players() -> impl IntoView {
    let (store, typing) = (store(), Typing::new());
    let form = form(store);
    let player = move |number: usize| {
        let player = Memo::new(move |_| form.read().players.get(number).cloned().unwrap_or_default());
        Row { store, number, player, typing }.view(Signal::derive(move || form.read().players.len() == 1))
    };
    view! { <div class="players-form"><For each=move || 0..form.read().players.len() key=|number| *number children=player /></div> }
}

#[component]
pub fn FormTools() -> impl IntoView {
    let store = store();
    let form = form(store);
    let add = move |_| {
        store.rewrite(None, move |_| Some(FormulaForm::with_player_added(&store.text())));
        request_animation_frame(|| browser::focus(".player-form:last-of-type .payoff input"));
    };
    let order = move |at: usize| store.rewrite(None, move |_| Some(FormulaForm::with_order(&store.text(), at == 1)));
    view! {
        <Choice label="They move" options=vec!["together", "in turn"] chosen=move || usize::from(form.read().in_turn) choose=order />
        <button type="button" class="quiet" disabled=move || form.read().players.len() == limits::PLAYERS on:click=add>"Add a player"</button>
    }
}

#[derive(Clone, Copy)]
struct Row {
    store: Store,
    number: usize,
    player: Memo<PlayerForm>,
    typing: Typing,
}

impl Row {
    fn edit(self, edit: PlayerEdit) {
        self.store.rewrite(None, move |_| FormulaForm::edited(&self.store.text(), self.number, edit));
    }

    fn type_in(self, field: &str, blank: Blank, typed: String) {
        let edit = PlayerEdit::Type(blank, typed);
        self.typing.edit(self.store, field, move |before| FormulaForm::edited(before, self.number, edit));
    }

    fn named(self, what: &str) -> String {
        format!("{what} of player {}", self.number + 1)
    }

    fn field(self, blank: Blank, what: &str, class: &'static str, placeholder: &'static str) -> AnyView {
        let (store, label) = (self.store, self.named(what));
        let fault = Memo::new(move |_| {
            let (player, inspection) = (self.player.read(), store.inspection());
            Some((player.text(blank).to_owned(), player.fault_in(blank, inspection.fault_span.as_ref()?)?))
        });
        view! {
            <span class=format!("boxed {class}")>
                <Field
                    id=label.clone()
                    label=label.clone()
                    placeholder
                    is_invalid=move || fault.read().is_some()
                    value=move || self.player.read().text(blank).to_owned()
                    set=move |typed| self.type_in(&label, blank, typed)
                />
                <FaultMark fault />
            </span>
        }
        .into_any()
    }

    /// The bracket at an end of an interval, which a click turns from square to round.
    fn bracket(self, side: usize) -> AnyView {
        let is_endless = move || self.player.read().text([Blank::First, Blank::Last][side]).is_empty();
        let is_closed = move || !is_endless() && !self.player.read().is_open[side];
        let label = format!("Include the {}", self.named(["lower end", "upper end"][side]));
        view! {
            <button
                type="button"
                class="quiet bracket"
                aria-label=label
                title="Include this end, or leave it out"
                aria-pressed=move || is_closed().to_string()
                disabled=is_endless
                on:click=move |_| self.edit(PlayerEdit::Toggle(side))
            >
                {move || [["(", "["], [")", "]"]][side][usize::from(is_closed())]}
            </button>
        }
        .into_any()
    }

    fn set(self, kind: SetKind) -> AnyView {
        let end = |blank, what, placeholder| self.field(blank, what, "short", placeholder);
        match kind {
            SetKind::Interval => view! {
                {self.bracket(0)}{end(Blank::First, "Lower end", "−∞")}","{end(Blank::Last, "Upper end", "∞")}{self.bracket(1)}
            }
            .into_any(),
            SetKind::WholeNumbers => {
                view! { {end(Blank::First, "Lower end", "")}<span>"to"</span>{end(Blank::Last, "Upper end", "")} }.into_any()
            }
            SetKind::List | SetKind::Other => self.field(Blank::First, "Numbers", "long", "0, 1/2, 5"),
        }
    }

    fn view(self, is_alone: Signal<bool>) -> impl IntoView {
        let kind = Memo::new(move |_| self.player.read().kind);
        let option = move |(at, (listed, name)): (usize, (SetKind, &'static str))| {
            let is_chosen = move || kind.get() == listed;
            view! { <option value=at prop:selected=is_chosen hidden=move || listed == SetKind::Other && !is_chosen()>{name}</option> }
        };
        let choose = move |event| self.edit(PlayerEdit::Kind(KINDS[event_target_value(&event).parse().unwrap_or(0)].0));
        view! {
            <div class=format!("player-form {}", player_class(self.number)) role="group" aria-label=format!("Player {}", self.number + 1)>
                <div>
                    {self.field(Blank::Name, "Name", "who", "Name")}
                    <span>"picks"</span>
                    {self.field(Blank::Variable, "Variable", "short letter", "x")}
                    <span class="set">
                        <span>"in"</span>
                        <select aria-label=self.named("Kind of set") on:change=choose>{KINDS.into_iter().enumerate().map(option).collect_view()}</select>
                        <For each=move || [kind.get()] key=|kind| *kind as usize children=move |kind| self.set(kind) />
                    </span>
                </div>
                <div class="payoff">
                    <span>"and gets"</span>
                    {self.field(Blank::Payoff, "Payoff", "long", "a formula, such as x*(12 - x - y)")}
                    <IconButton outline=icon::CLOSE label=format!("Remove player {}", self.number + 1) disabled=is_alone action=move || self.edit(PlayerEdit::Remove) />
                </div>
            </div>
        }
    }
}
