//! A mixture that the reader sets.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_exact::{Rational, fraction};
use maximin_games::mix::{self, MixedStrategy};

use crate::state::store;
use crate::widgets::Alert;

/// With more strategies than this, the probabilities are typed as one list.
const MOST_SLIDERS: usize = 12;

#[derive(Clone, Copy)]
pub struct Mixture {
    player: usize,
    count: Memo<usize>,
    /// What the reader typed. Until they do, the mixture follows `suggested`.
    typed: RwSignal<Option<Vec<String>>>,
    suggested: Signal<Option<MixedStrategy>>,
}

impl Mixture {
    pub fn new(player: usize, suggested: Signal<Option<MixedStrategy>>) -> Self {
        let store = store();
        let count = Memo::new(move |_| store.table().count(player));
        let typed = RwSignal::new(None);
        Effect::watch(move || count.get(), move |_, _, _| typed.set(None), false);
        Self { player, count, typed, suggested }
    }

    fn even(self) -> MixedStrategy {
        vec![fraction(1, self.count.get() as i64); self.count.get()]
    }

    fn texts(self) -> Vec<String> {
        let suggested =
            || self.suggested.get().filter(|mix| mix.len() == self.count.get()).unwrap_or_else(|| self.even());
        self.typed.get().unwrap_or_else(|| suggested().iter().map(ToString::to_string).collect())
    }

    fn set(self, mix: &[Rational]) {
        self.typed.set(Some(mix.iter().map(ToString::to_string).collect()));
    }

    pub fn read(self) -> Result<MixedStrategy, String> {
        match self.suggested.get().filter(|mix| self.typed.read().is_none() && mix.len() == self.count.get()) {
            Some(suggested) => Ok(suggested),
            None => mix::parse(&self.texts(), self.count.get()),
        }
    }

    fn slide(self, strategy: usize, percent: i64) {
        let mix = untrack(|| self.read().unwrap_or_else(|_| self.even()));
        self.set(&mix::with_weight(&mix, strategy, &fraction(percent, 100)));
    }

    fn type_in(self, strategy: usize, text: String) {
        let mut texts = untrack(|| self.texts());
        // With two strategies, one probability settles the other.
        if let (2, Ok(weight)) = (texts.len(), text.parse::<Rational>()) {
            texts[1 - strategy] = (Rational::ONE - weight).to_string();
        }
        texts[strategy] = text;
        self.typed.set(Some(texts));
    }
}

#[component]
pub fn MixtureEditor(mixture: Mixture) -> impl IntoView {
    let (store, player) = (store(), mixture.player);
    let texts = Memo::new(move |_| mixture.texts());
    let name = move || store.table().player(player);
    let row = move |strategy: usize| {
        let label = move || store.table().label(player, strategy);
        let text = move || texts.read().get(strategy).cloned().unwrap_or_default();
        let percent = move || text().parse::<Rational>().map_or(0.0, |weight| (weight.to_f64() * 100.0).round());
        view! {
            <bdi>{label}</bdi>
            <input
                type="range"
                aria-label=move || format!("Percentage for {}", label())
                prop:value=percent
                on:input=move |event| mixture.slide(strategy, event_target_value(&event).parse().unwrap_or(0))
            />
            <input
                type="text"
                aria-label=move || format!("Weight of {}", label())
                prop:value=text
                on:input=move |event| mixture.type_in(strategy, event_target_value(&event))
            />
        }
    };
    let list = move || {
        let type_in =
            move |event| mixture.typed.set(Some(event_target_value(&event).split(',').map(Into::into).collect()));
        view! { <input type="text" aria-label="Probabilities, separated by commas" prop:value=move || texts.read().join(",") on:input=type_in /> }
    };
    view! {
        <fieldset class=format!("mixture-editor {}", player_class(player))>
            <legend><bdi class="name">{name}</bdi></legend>
            <Show when=move || { mixture.count.get() <= MOST_SLIDERS } fallback=list>
                <div class="weights"><For each=move || 0..mixture.count.get() key=|strategy| *strategy children=row /></div>
            </Show>
            <div class="choices">
                <button type="button" class="quiet" hidden=move || mixture.suggested.read().is_none() on:click=move |_| mixture.typed.set(None)>"Optimal"</button>
                <button type="button" class="quiet" on:click=move |_| mixture.set(&untrack(|| mixture.even()))>"Even"</button>
            </div>
            <Alert message=move || mixture.read().err() />
        </fieldset>
    }
}
