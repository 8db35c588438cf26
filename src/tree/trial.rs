//! Setting strategies and beliefs by hand, and being told what breaks.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html::player_class;
use maximin_exact::Rational;
use maximin_games::tree::NodeId;
use maximin_games::tree::structure::decision;
use maximin_teach::tree::trial::{Boxes, Trial, boxes};
use maximin_worker::{Marks, RenderedStage, Task};

use super::equilibria::Picker;
use super::view::TreeView;
use crate::results::Results;
use crate::work::ToolOutput;

#[derive(Clone, Copy)]
pub struct Trying {
    view: TreeView,
    picker: Picker,
    pub is_open: RwSignal<bool>,
    /// `None` follows the equilibrium that is picked.
    own: RwSignal<Option<Trial>>,
}

impl Trying {
    pub fn new(view: TreeView, picker: Picker) -> Self {
        let own = RwSignal::new(None);
        let game = Memo::new(move |_| {
            view.tree.track();
            view.store.game_number()
        });
        Effect::new(move || {
            game.track();
            picker.concept.track();
            picker.rank.track();
            own.set(None);
        });
        Self { view, picker, is_open: RwSignal::new(false), own }
    }

    fn trial(self) -> Option<Trial> {
        let tree = self.view.tree.get()?;
        let picked = || self.picker.picked.get().and_then(|picked| picked.behaviour).unwrap_or_default();
        Some(self.own.get().filter(|own| own.fits(&tree)).unwrap_or_else(|| Trial::new(&tree, &picked())))
    }

    fn change(self, change: impl FnOnce(&mut Trial)) {
        let mut trial = untrack(|| self.trial());
        trial.as_mut().map(change);
        self.own.set(trial);
    }

    /// While the tool is open, makes the player's move into `node` certain. Says whether it did.
    pub fn plays(self, node: Option<NodeId>) -> bool {
        let made = || {
            let tree = self.view.tree.get_untracked().filter(|_| self.is_open.get_untracked())?;
            let (parent, index) = tree.parent(node?)?;
            Some((decision(&tree, parent)?.1, index))
        };
        let Some((set, index)) = made() else { return false };
        self.change(|trial| {
            trial.moves[set].fill(String::new());
            trial.moves[set][index] = "1".into();
        });
        true
    }
}

/// A box for a probability, among the `row` of its information set. It shows `in_force` while it is empty.
fn probability(
    trying: Trying,
    label: String,
    row: impl Fn(&mut Trial) -> Option<&mut Vec<String>> + Copy + Send + Sync + 'static,
    at: usize,
    in_force: Signal<Option<Rational>>,
) -> impl IntoView {
    let text = move || row(&mut trying.trial()?)?.get(at).cloned();
    let enter = move |event: leptos::ev::Event| {
        trying.change(|trial| {
            let Some(texts) = row(trial).filter(|texts| at < texts.len()) else { return };
            // A certain move, or the only other box, gives way and takes what is left.
            let is_pair = texts.len() == 2;
            texts.iter_mut().filter(|text| is_pair || *text == "1").for_each(String::clear);
            texts[at] = event_target_value(&event);
        });
    };
    let select = move |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <input
            type="text"
            autocomplete="off"
            aria-label=label
            placeholder=move || in_force.get().map(|number| number.to_string())
            prop:value=move || text().unwrap_or_default()
            on:focus=select
            on:input=enter
        />
    }
}

fn fieldset(trying: Trying, marks: Memo<Marks>, Boxes { set, player, name, moves, nodes }: Boxes) -> impl IntoView {
    let one_move = |(at, (child, label)): (usize, (NodeId, String))| {
        let weight = Signal::derive(move || marks.read().behaviour.as_ref()?.get(set)?.get(at).cloned());
        let is_played = move || weight.get().is_some_and(|weight| weight.is_positive()).to_string();
        let entry =
            probability(trying, format!("Probability of {label}"), move |trial| trial.moves.get_mut(set), at, weight);
        view! {
            <span class="entry">
                <button type="button" aria-pressed=is_played on:click=move |_| _ = trying.plays(Some(child))><bdi>{label}</bdi></button>
                {entry}
            </span>
        }
    };
    let belief = |(at, (node, label)): (usize, (NodeId, String))| {
        let held = Signal::derive(move || marks.read().expectations.as_ref()?.beliefs.get(node)?.clone());
        let entry =
            probability(trying, format!("Belief in {label}"), move |trial| trial.beliefs.get_mut(set), at, held);
        view! { <label class="entry" data-parts=GamePart::Node(node).token()><span>"μ("<bdi>{label}</bdi>")"</span>{entry}</label> }
    };
    view! {
        <fieldset class=player_class(player)>
            <legend class="name">{name}</legend>
            <div class="choices">{moves.into_iter().enumerate().map(one_move).collect_view()}</div>
            <div class="choices" hidden=nodes.is_empty()>{nodes.iter().cloned().enumerate().map(belief).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn TrialPanel(trying: Trying) -> impl IntoView {
    let (store, tree) = (trying.view.store, trying.view.tree);
    let form = Memo::new(move |_| tree.read().as_ref().map_or(Ok(Vec::new()), |tree| boxes(tree)));
    let trial = Memo::new(move |_| form.read().is_ok().then(|| trying.trial()).flatten());
    let results = Results::of(store, move || trial.get().map(Task::Trial));
    // The last words stay while the next are on their way, and the last marks while a box cannot be read.
    let stage = Memo::new(move |last: Option<&Option<RenderedStage>>| {
        let reply = results.reply.get().and_then(|reply| reply.try_as_walk()?.stages.pop());
        reply.or_else(|| last.cloned().flatten().filter(|_| results.is_working())).filter(|_| form.read().is_ok())
    });
    let marks = Memo::new(move |last: Option<&Marks>| match stage.get() {
        Some(stage) if stage.marks.behaviour.is_none() => last.cloned().unwrap_or_default(),
        stage => stage.map(|stage| stage.marks).unwrap_or_default(),
    });
    store.show_marks(move || marks.get());
    let is_faulty = move || stage.read().as_ref().is_some_and(|stage| stage.marks.behaviour.is_none());
    let words =
        move |of_fault| stage.get().filter(|_| is_faulty() == of_fault).map(|stage| stage.html).unwrap_or_default();
    let sets = move || match form.get() {
        Ok(sets) => sets.into_iter().map(|boxes| fieldset(trying, marks, boxes)).collect_view().into_any(),
        Err(reason) => view! { <p>{reason}</p> }.into_any(),
    };
    let has_beliefs =
        move || trial.read().iter().flat_map(|trial| trial.beliefs.iter().flatten()).any(|text| !text.is_empty());
    let clear = move |_| trying.change(|trial| trial.beliefs.iter_mut().flatten().for_each(String::clear));
    view! {
        <div class="stepper trial" data-own-undo>
            <p class="legend" hidden=move || form.read().is_err()>
                "Pick moves here or on the tree, or type probabilities. Empty boxes fill themselves."
            </p>
            {sets}
            <Show when=is_faulty><div class="error" role="alert" inner_html=move || words(true)></div></Show>
            <div class="prose" role="status" aria-label="What breaks" inner_html=move || words(false)></div>
            <ToolOutput results />
            <div class="choices" hidden=move || form.read().is_err()>
                <button type="button" disabled=move || trying.own.read().is_none() on:click=move |_| trying.own.set(None)>"Back to the equilibrium"</button>
                <button type="button" disabled=move || !has_beliefs() on:click=clear>"Clear the beliefs"</button>
            </div>
        </div>
    }
}
