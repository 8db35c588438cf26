//! The form of a game with states, and of a signalling game, whose states are the sender's types.

use itertools::Itertools;
use leptos::html::Div;
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html::player_class;
use maximin_exact::Rational;
use maximin_notation::states_form::{MOST_STATES, StateDraft, StatesDraft};

use super::panels::{MOST_AT_ONCE, Panels};
use super::shared::{SharedTypes, Sum};
use crate::browser;
use crate::editor::field::Field;
use crate::state::{Store, store};
use crate::table::{FurtherPlayers, Source, Stack, Widths, marking, select_text};
use crate::widgets::{IconButton, icon};

/// What a state's frame and the gap beside it add to the width of its grid.
const FRAME: f64 = 16.0;

#[derive(Clone, Copy)]
struct Form {
    store: Store,
    count: Memo<usize>,
    chosen: RwSignal<usize>,
    is_signalling: bool,
}

/// What a box in a state's heading holds.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Text {
    Name,
    Probability,
    Type(usize),
}

fn tab_title(store: Store, draft: &StatesDraft, at: usize) -> String {
    let StateDraft { name, probability, types, .. } = &draft.states[at];
    let words = [name].into_iter().chain(types).filter(|word| !word.is_empty()).join(", ");
    let words = if words.is_empty() { format!("state {}", at + 1) } else { words };
    format!("{}{probability} · {words}", if store.faulty_state() == Some(at) { "⚠ " } else { "" })
}

/// Whether two grids do not fit side by side in this `room`, or there are too many.
fn needs_tabs(store: Store, draft: &StatesDraft, room: f64) -> bool {
    let width = |StateDraft { table, .. }: &StateDraft| {
        Widths::of(table, !store.parameters().is_empty()).least(table.shape()[1]) + FRAME
    };
    let grids = draft.states.len() * draft.states[0].table.shape()[2];
    draft.states.len() > 1 && (grids > MOST_AT_ONCE || draft.states.iter().any(|state| 2.0 * width(state) > room))
}

#[component]
pub fn StatesForm() -> impl IntoView {
    let (store, node) = (store(), NodeRef::<Div>::new());
    let count = Memo::new(move |_| store.with_states(|draft| draft.states.len()).unwrap_or(0));
    let is_signalling = untrack(|| store.with_states(StatesDraft::is_signalling)) == Some(true);
    let form = Form { store, count, chosen: RwSignal::new(0), is_signalling };
    let titles = Memo::new(move |_| {
        store
            .with_states(|draft| (0..draft.states.len()).map(|at| tab_title(store, draft, at)).collect())
            .unwrap_or_default()
    });
    let size = browser::size_of(node);
    let shape = Memo::new(move |_| store.with_states(|draft| draft.states[0].table.shape()).unwrap_or_default());
    // Typing never changes the layout, which would take the box from under the keys.
    let occasion = Memo::new(move |_| {
        (size.get().0, count.get(), shape.get(), store.inspection().states.as_ref().map(|_| store.game_number()))
    });
    let has_tabs = Memo::new(move |_| {
        let room = Some(occasion.get().0).filter(|&room| room > 0.0).unwrap_or(f64::MAX);
        untrack(|| store.with_states(|draft| needs_tabs(store, draft, room))) == Some(true)
    });
    let cells = move || if is_signalling { 0 } else { shape.get().iter().product() };
    let noun = form.noun();
    view! {
        <div class="states-form" node_ref=node>
            <Panels titles has_tabs cells chosen=form.chosen panel=Callback::new(move |at| form.panel(at)) />
            <div class="toolbar">
                <button type="button" class="quiet" disabled=move || count.get() == MOST_STATES on:click=move |_| form.insert(count.get_untracked(), StatesDraft::add)>
                    {format!("Add a {noun}")}
                </button>
                <Sum />
            </div>
            <FurtherPlayers source=Source { store, state: Some(0) } />
            {(!is_signalling).then(SharedTypes)}
        </div>
    }
}

impl Form {
    fn noun(self) -> &'static str {
        if self.is_signalling { "type" } else { "state" }
    }

    /// Makes a `change` that gives a new state the number `at`, and turns to that state.
    fn insert(self, at: usize, change: impl FnOnce(&mut StatesDraft) -> Option<()> + 'static) {
        self.store.edit_states(None, change);
        self.chosen.set(at);
        request_animation_frame(move || browser::focus(&format!("[data-state='{at}'] .probability input")));
    }

    /// A game that is left with one state is that state's table.
    fn remove(self, at: usize) {
        self.store.rewrite(None, move |inspection| {
            let mut draft = inspection.states.as_ref()?.draft.clone();
            draft.remove(at)?;
            let is_table = draft.states.len() == 1 && !self.is_signalling;
            Some(if is_table { draft.states[0].table.to_text() } else { draft.to_text() })
        });
    }

    /// A box for the `text` of state `at`.
    fn field(self, at: usize, text: Text, label: Signal<String>, placeholder: &'static str) -> AnyView {
        let (store, id) = (self.store, format!("{text:?} in {at}"));
        let value = Memo::new(move |_| {
            let of_state = |state: &StateDraft| match text {
                Text::Name => Some(state.name.clone()),
                Text::Probability => Some(state.probability.clone()),
                Text::Type(player) => state.types.get(player).cloned(),
            };
            store.with_states(|draft| of_state(draft.states.get(at)?)).flatten().unwrap_or_default()
        });
        let is_improbable = move |draft: &StatesDraft| {
            let found = draft.probabilities().into_iter().nth(at).flatten();
            found.is_none_or(|probability| probability.is_negative() || probability > Rational::ONE)
        };
        let is_invalid =
            move || text == Text::Probability && !store.is_valid() && store.with_states(is_improbable) == Some(true);
        let field = id.clone();
        let set = move |typed: String| {
            store.edit_states(Some(&field), move |draft| {
                let state = draft.states.get_mut(at)?;
                let old = match text {
                    Text::Name => &mut state.name,
                    Text::Probability => &mut state.probability,
                    Text::Type(player) => state.types.get_mut(player)?,
                };
                *old = typed.trim().into();
                Some(())
            });
        };
        view! { <Field id label placeholder is_invalid value set /> }.into_any()
    }

    fn own_type(self, at: usize, player: usize) -> impl IntoView {
        let name = Memo::new(move |_| Source { store: self.store, state: Some(at) }.player(player));
        let label = Signal::derive(move || format!("Type of {}", name.get()));
        view! { <span class=format!("own-type {}", player_class(player))><bdi>{name}</bdi>" is "{self.field(at, Text::Type(player), label, "one type")}</span> }
    }

    fn panel(self, at: usize) -> AnyView {
        let (store, noun, number) = (self.store, self.noun(), at + 1);
        let players = Memo::new(move |_| store.with_states(|draft| draft.players().len()).unwrap_or(0));
        let part =
            Memo::new(move |_| GamePart::Node(store.with_states(|it| it.node(at, None)).flatten().unwrap_or(at)));
        let (name, heading) = if self.is_signalling { (Text::Type(0), "Type") } else { (Text::Name, "State") };
        let turn_to = move |_| _ = self.chosen.try_maybe_update(|chosen| (std::mem::replace(chosen, at) != at, ()));
        view! {
            <div
                class="state card"
                class:faulty=move || store.faulty_state() == Some(at)
                role="group"
                aria-label=format!("{heading} {number}")
                data-state=at
                on:focusin=turn_to
            >
                <div class=move || ["title", marking(store, &[part.get()])].concat() data-points=move || part.get().token() on:focusin=|event| select_text(&event)>
                    {self.field(at, name, format!("Name of the {noun}").into(), heading)}
                    <span class="probability"><span aria-hidden="true">"probability"</span>{self.field(at, Text::Probability, "Probability".into(), "")}</span>
                    <IconButton outline=icon::COPY label=format!("Duplicate {noun} {number}") disabled=move || self.count.get() == MOST_STATES action=move || self.insert(at + 1, move |draft| draft.duplicate(at)) />
                    <IconButton outline=icon::CLOSE label=format!("Remove {noun} {number}") disabled=move || self.count.get() == 1 action=move || self.remove(at) />
                    <div class="own-types" hidden=self.is_signalling>
                        <For each=move || 0..players.get() key=|player| *player children=move |player| self.own_type(at, player) />
                    </div>
                </div>
                <Stack source=Source { store, state: Some(at) } />
            </div>
        }
        .into_any()
    }
}
