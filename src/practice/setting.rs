//! Setting the present game as an exercise.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_teach::exercise::Topic;
use maximin_teach::{Look, View};
use maximin_worker::practice::{Answer, Request};
use maximin_worker::{Reply, Task};

use crate::results::Results;
use crate::share::Links;
use crate::state::address::Address;
use crate::state::options::Options;
use crate::state::store;
use crate::widgets::Switch;
use crate::work::Progress;

#[component]
pub fn SetExercise(open: RwSignal<bool>) -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let (offered, chosen) = (RwSignal::new(Vec::<Topic>::new()), RwSignal::new(Vec::<Topic>::new()));
    let results = Results::of(store, || Some(Task::Practice(Request { keys: String::new(), attempt: None })));
    Effect::new(move || {
        if let Some(Reply::Practice(Answer::Set(outline))) = results.reply.get() {
            offered.set(outline.topics);
            chosen.set(outline.questions.iter().map(|asked| asked.topic).collect());
        }
    });
    let options = Signal::derive(move || {
        let keys = offered.get().into_iter().filter(|topic| chosen.read().contains(topic)).map(Topic::key).join(",");
        let Options { comma, view, .. } = store.options.get();
        let look = Look { across: view.look.across, ..Look::default() };
        Options { exercise: Some(keys), comma, view: View { look, ..View::default() }, ..Options::default() }
    });
    let switch = move |topic: Topic| {
        let set = move |on: bool| {
            if on { chosen.write().push(topic) } else { chosen.write().retain(|other| *other != topic) }
        };
        view! { <Switch label=topic.title() on=move || chosen.read().contains(&topic) set /> }
    };
    let start = move |_| {
        let options = Options { dark: store.options.read_untracked().dark, ..options.get_untracked() };
        open.set(false);
        address.visit_with(&untrack(|| store.text()), options);
    };
    let is_empty = move || !results.is_working() && offered.read().is_empty();
    view! {
        <section class="share" aria-label="This game as an exercise" data-own-undo>
            <h3>"This game as an exercise"</h3>
            <p class="aside">"The solution is hidden, and any right answer is accepted. It is practice, not a secure exam."</p>
            <Show when=is_empty><p class="note">"There is nothing to ask about this game as it stands."</p></Show>
            <div class="controls" role="group" aria-label="Questions">{move || offered.get().into_iter().map(switch).collect_view()}</div>
            <Show when=move || !chosen.read().is_empty()>
                <Links options />
                <button type="button" on:click=start>"Try it now"</button>
            </Show>
            <Progress results />
        </section>
    }
}
