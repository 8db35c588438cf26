//! A strategy that the reader unfolds on the board, by replying to it.

use leptos::prelude::*;
use maximin_games::positional::Element;
use maximin_games::positional::strategy::Choice;
use maximin_teach::positional::STRATEGY_ID;
use maximin_worker::{Reply, Task, Unfolded};

use crate::results::Results;
use crate::state::Store;
use crate::widgets::{Switch, Tabs};
use crate::work::Progress;

#[derive(Clone, Copy)]
pub struct Unfolder {
    is_offered: Memo<bool>,
    is_on: RwSignal<bool>,
    strategy: RwSignal<usize>,
    replies: RwSignal<Vec<Choice>>,
    results: Results,
    /// What stands on the board in place of the game, while a strategy is being unfolded.
    pub shown: Memo<Option<Unfolded>>,
}

impl Unfolder {
    pub fn new(store: Store) -> Self {
        let (answer, is_on) = (expect_context::<Results>(), RwSignal::new(false));
        let (strategy, replies) = (RwSignal::new(0), RwSignal::new(Vec::new()));
        let is_offered = Memo::new(move |_| answer.section(STRATEGY_ID).is_some());
        // The replies belong to one position.
        Effect::new(move || {
            store.text();
            is_on.set(false);
        });
        let task = move || is_on.get().then(|| Task::Unfold { strategy: strategy.get(), replies: replies.get() });
        let results = Results::of(store, task);
        let shown = Memo::new(move |last: Option<&Option<Unfolded>>| match results.reply.get() {
            _ if !is_on.get() => None,
            Some(Reply::Unfolded(unfolded)) => Some(*unfolded),
            _ => last.cloned().flatten(),
        });
        Self { is_offered, is_on, strategy, replies, results, shown }
    }

    fn start(self, strategy: usize) {
        self.strategy.set(strategy);
        self.replies.set(Vec::new());
    }

    pub fn accepts(self, element: Element) -> bool {
        self.shown.read().as_ref().is_some_and(|shown| shown.clickable.contains(&element))
    }

    /// A reply is to what is on show, so none is taken until the last has been answered.
    pub fn reply(self, choice: Choice) {
        if self.results.reply.read_untracked().is_some() {
            self.replies.write().push(choice);
        }
    }
}

#[component]
pub fn UnfoldSwitch(unfolder: Unfolder) -> impl IntoView {
    let set = move |on: bool| {
        unfolder.start(0);
        unfolder.is_on.set(on);
    };
    view! { <span hidden=move || !unfolder.is_offered.get()><Switch label="Unfold the strategy" on=unfolder.is_on set /></span> }
}

/// What the strategy answers, and a reply of each case that comes next.
#[component]
pub fn UnfoldPanel(unfolder: Unfolder) -> impl IntoView {
    let Unfolder { strategy, replies, results, shown, .. } = unfolder;
    let tabs = Memo::new(move |_| {
        let titles = shown.read().as_ref().map(|shown| shown.titles.clone()).unwrap_or_default();
        titles.into_iter().enumerate().map(|(at, title)| (at.to_string(), title)).collect()
    });
    let chosen = Memo::new(move |_| strategy.get().to_string());
    let pick = move |id: String| unfolder.start(id.parse().unwrap_or(0));
    let case = move |(reply, name): (Choice, String)| {
        view! { <button type="button" on:click=move |_| unfolder.reply(reply.clone())><span inner_html=name></span></button> }
    };
    let cases = move || shown.get().into_iter().flat_map(|shown| shown.cases).map(case).collect_view();
    view! {
        <div class="stepper unfolding" role="group" aria-label="Strategy" hidden=move || shown.read().is_none()>
            <Tabs label="Whose strategy" tabs chosen pick>
                <div class="choices prose">
                    <button type="button" disabled=move || replies.read().is_empty() on:click=move |_| drop(replies.write().pop())>"Back"</button>
                    {cases}
                </div>
                <div class="prose" aria-live="polite" inner_html=move || shown.get().map(|shown| shown.stage.html).unwrap_or_default()></div>
            </Tabs>
        </div>
        <Progress results />
    }
}
