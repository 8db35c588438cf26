//! The question in view, with its marking, its hints and its answer.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use maximin_teach::exercise::{Grade, Input};
use maximin_worker::practice::Marked;

use super::inputs;
use super::record::Standing;
use super::worksheet::Worksheet;
use crate::browser;
use crate::state::{Store, store};

/// From the exercise to the solved game.
pub fn leave(store: Store) {
    store.options.update(|options| (options.exercise, options.view.look.hides_story) = (None, false));
}

/// Once the page has been brought up to date.
fn focus_soon(selector: &'static str) {
    request_animation_frame(move || browser::focus(selector));
}

#[component]
pub fn Question(worksheet: Worksheet, input: Memo<Option<Input>>) -> impl IntoView {
    let Worksheet { asked, marked, .. } = worksheet;
    let takes_picks = move || input.read().as_ref().is_some_and(Input::takes_picks);
    let hand_in_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && browser::is_within(&event, "input") {
            worksheet.hand_in();
        }
    };
    let feedback = move |Marked { grade, html, .. }| {
        let lead = match grade {
            Grade::Unusable => return view! { <p class="feedback prose" role="alert" inner_html=html></p> }.into_any(),
            Grade::Right => "Right. ",
            Grade::Wrong => "Not yet. ",
        };
        view! { <p class="feedback prose" class:right=grade == Grade::Right><strong>{lead}</strong><span inner_html=html></span></p> }.into_any()
    };
    view! {
        <header>
            <h2 tabindex="-1">{move || asked.get().map(|asked| asked.topic.title())}</h2>
            <Steps worksheet />
        </header>
        <div class="prose" aria-live="polite" inner_html=move || asked.get().map(|asked| asked.prompt).unwrap_or_default()></div>
        <div on:keydown=hand_in_on_enter>{move || input.get().map(|input| inputs::fields(worksheet, input))}</div>
        <div class="controls">
            <button type="button" class="primary" on:click=move |_| worksheet.hand_in()>"Check"</button>
            <button type="button" hidden=move || !takes_picks() on:click=move |_| worksheet.claim_none()>"There is none"</button>
        </div>
        <div role="status">{move || marked.get().map(feedback)}</div>
        <Help worksheet />
    }
}

/// A button for each question, which shows how it stands.
#[component]
fn Steps(worksheet: Worksheet) -> impl IntoView {
    let standings = Memo::new(move |_| worksheet.standings());
    let step = move |at: usize| {
        let step = move || standings.read().get(at).cloned().unwrap_or_default();
        let signs = move || match step().1 {
            Standing::Open => ("", ""),
            Standing::Solved => (" ✓", ", solved"),
            Standing::Shown => (" shown", ", answer shown"),
        };
        view! {
            <button
                type="button"
                class:done=move || step().1 == Standing::Solved
                aria-label=move || format!("Question {}{}", at + 1, signs().1)
                aria-current=move || worksheet.is_at(&step().0).then_some("step")
                on:click=move |_| worksheet.go_to(untrack(step).0)
            >
                {move || format!("{}{}", at + 1, signs().0)}
            </button>
        }
    };
    view! {
        <nav aria-label="Questions" hidden=move || { standings.read().len() < 2 }>
            <For each=move || 0..standings.read().len() key=|at| *at children=step />
        </nav>
    }
}

/// The hints and the answer, each on request, and the way on.
#[component]
fn Help(worksheet: Worksheet) -> impl IntoView {
    let (store, asked, work) = (store(), worksheet.asked, Memo::new(move |_| worksheet.work()));
    let hints = move || asked.get().map(|asked| asked.hints).unwrap_or_default();
    let is_open = move || work.read().standing == Standing::Open;
    let answer = Memo::new(move |_| Some(asked.get()?.answer).filter(|_| work.read().standing == Standing::Shown));
    let show_answer = move |_| {
        worksheet.show_answer();
        focus_soon(".question .key");
    };
    let go_on = move |_| match untrack(|| worksheet.next_open()) {
        Some(next) => {
            worksheet.go_to(next);
            focus_soon(".question h2");
        }
        None => leave(store),
    };
    let start_again = move |_| {
        worksheet.start_again();
        focus_soon(".question h2");
    };
    view! {
        <ol class="hints prose" aria-label="Hints" aria-live="polite">
            <For each=move || hints().into_iter().take(work.read().hints_shown) key=Clone::clone let:hint><li inner_html=hint></li></For>
        </ol>
        {move || answer.get().map(|html| view! {
            <section class="key" aria-label="The answer" tabindex="-1"><h3>"The answer"</h3><div class="prose" inner_html=html></div></section>
        })}
        <div class="choices">
            <button type="button" hidden=move || { !is_open() || work.read().hints_shown >= hints().len() } on:click=move |_| worksheet.update(|work| work.hints_shown += 1)>
                "Show a hint"
            </button>
            <button type="button" hidden=move || !is_open() on:click=show_answer>"Show the answer"</button>
            <button type="button" class="primary" hidden=is_open on:click=go_on>
                {move || if worksheet.next_open().is_some() { "Next question" } else { "See the worked solution" }}
            </button>
            <span class="gap"></span>
            <button type="button" class="quiet" hidden=move || !worksheet.is_begun() on:click=start_again>"Start again"</button>
        </div>
    }
}
