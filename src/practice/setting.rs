//! Setting the present game as an exercise.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_teach::exercise::Topic;
use maximin_teach::{Look, View};
use maximin_worker::practice::Request;
use maximin_worker::{Reply, Task};

use super::notes::Notes;
use crate::results::Results;
use crate::share::Links;
use crate::state::address::Address;
use crate::state::options::Options;
use crate::state::store;
use crate::story::StorySwitch;
use crate::widgets::Switch;
use crate::work::ToolOutput;

#[component]
pub fn SetExercise(open: RwSignal<bool>) -> impl IntoView {
    let store = store();
    let unreadable = || view! { <p class="note">"The game cannot be read, so it cannot be set. Correct it first."</p> };
    view! {
        <section class="share" aria-label="This game as an exercise" data-own-undo>
            <h3>"This game as an exercise"</h3>
            <p class="aside">"The solution is hidden, and any right answer is accepted. It is practice, not a secure exam."</p>
            <Show when=move || store.is_valid() || store.is_reading() fallback=unreadable><Choices open /></Show>
        </section>
    }
}

#[component]
fn Choices(open: RwSignal<bool>) -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let results = Results::of(store, || Some(Task::Practice(Request::default())));
    let outline = Memo::new(move |_| Some(results.reply.get().and_then(Reply::try_as_practice)?.outline));
    let offered = Memo::new(move |_| {
        let questions = outline.get().unwrap_or_default().questions;
        questions.iter().map(|asked| (asked.topic, asked.is_usual)).dedup().collect_vec()
    });
    // The topics whose switch the teacher has turned from its usual state.
    let turned = RwSignal::new(Vec::<Topic>::new());
    let is_chosen = move |&(topic, is_usual): &(Topic, bool)| is_usual != turned.read().contains(&topic);
    let keys = Memo::new(move |_| offered.get().into_iter().filter(is_chosen).map(|(topic, _)| topic.key()).join(","));
    let options = Signal::derive(move || {
        let Options { comma, varied, view: View { look: Look { across, hides_story, .. }, .. }, .. } =
            store.options.get();
        let view = View { look: Look { across, hides_story, ..Look::default() }, ..View::default() };
        Options { exercise: Some(keys.get()), comma, varied, view, ..Options::default() }
    });
    let switch = move |offer @ (topic, is_usual): (Topic, bool)| {
        let set = move |on: bool| {
            if on == is_usual { turned.write().retain(|other| *other != topic) } else { turned.write().push(topic) }
        };
        view! { <Switch label=topic.title() on=move || is_chosen(&offer) set /> }
    };
    let start = move |_| {
        let options = Options { dark: store.options.read_untracked().dark, ..options.get_untracked() };
        open.set(false);
        address.visit_with(&untrack(|| store.text()), options);
    };
    let was_continued = move || !results.is_working() && !store.continued.read_value().is_empty();
    let unchosen =
        move || (!offered.read().is_empty()).then(|| view! { <p class="note">"Choose at least one question."</p> });
    view! {
        <div class="controls columns" role="group" aria-label="Questions">{move || offered.get().into_iter().map(switch).collect_view()}</div>
        <Notes outline />
        <ToolOutput results />
        <Show when=move || !keys.read().is_empty() fallback=unchosen>
            <Show when=was_continued>
                <p class="note">"You pressed Continue on this game. A link does not carry that, so a student may have to press it too, and wait as long."</p>
            </Show>
            <div class="controls"><StorySwitch /></div>
            <Links options />
            <button type="button" on:click=start>"Try it now"</button>
        </Show>
    }
}
