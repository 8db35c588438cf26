//! What the solver can show on the board: the value of every move, the proof and the strategy.

use leptos::prelude::*;
use maximin_games::positional::{Element, Value};
use maximin_teach::positional::Overlay;
use maximin_teach::positional::marks::VALUES_LEGEND;
use maximin_worker::{Reply, Task};

use super::play::Play;
use super::strategy::{UnfoldSwitch, Unfolder};
use crate::results::Results;
use crate::widgets::Switch;
use crate::work::ToolOutput;

#[derive(Clone, Copy)]
pub struct Hints {
    play: Play,
    valuing: Results,
    pub values: Memo<Vec<(Element, Value)>>,
    proof: Memo<Option<Overlay>>,
    shows_proof: Memo<bool>,
    pub overlay: Signal<Option<Overlay>>,
    pub unfolder: Unfolder,
}

impl Hints {
    pub fn new(play: Play) -> Self {
        let (store, shows_proof) = (play.store, play.store.option(|options| !options.view.look.hides_proof));
        let (wanted, goes_on) =
            (store.option(|options| options.view.look.values), Memo::new(move |_| play.to_act().is_some()));
        let valuing = Results::of(store, move || (wanted.get() && goes_on.get()).then_some(Task::MoveValues));
        let proving = Results::of(store, move || goes_on.get().then_some(Task::Overlay));
        let values = Memo::new(move |_| match valuing.reply.get() {
            Some(Reply::MoveValues(values)) if wanted.get() && goes_on.get() => values,
            _ => Vec::new(),
        });
        let proof = Memo::new(move |_| proving.reply.get()?.try_as_overlay().filter(|_| goes_on.get()));
        let overlay = Signal::derive(move || proof.get().filter(|_| shows_proof.get()));
        Self { play, valuing, values, proof, shows_proof, overlay, unfolder: Unfolder::new(store) }
    }
}

#[component]
pub fn HintPanel(hints: Hints) -> impl IntoView {
    let Hints { play, valuing, proof, shows_proof, overlay, .. } = hints;
    let wanted = play.store.option(|options| options.view.look.values);
    let is_busy = move || {
        valuing.is_working() && hints.values.read().len() < play.with(|situation| situation.state.free().count())
    };
    view! {
        <div class="controls">
            <Switch label="Show what each move leads to" on=wanted set=move |on| play.store.options.update(|options| options.view.look.values = on) />
            <span hidden=move || proof.read().is_none()><Switch label="Draw the proof" on=shows_proof set=move |on: bool| play.store.options.update(|options| options.view.look.hides_proof = !on) /></span>
            <UnfoldSwitch unfolder=hints.unfolder />
        </div>
        <p class="legend">{move || overlay.get().map(|overlay| overlay.legend)}</p>
        <div class="advice" aria-busy=move || is_busy().to_string() hidden=move || !wanted.get() || play.to_act().is_none()>
            <p class="legend" hidden=move || hints.values.read().is_empty()>{VALUES_LEGEND}</p>
            <ToolOutput results=valuing />
        </div>
    }
}
