//! A game as an exercise.

mod inputs;
mod setting;

use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::job::practice::{Answer, Asked, Marked, Outline, Request};
use maximin_core::internal::job::{Reply, TOOL, Task};
use maximin_core::internal::practice::{Attempt, Input};
pub use setting::SetExercise;

use crate::editor::Heading;
use crate::erased::{When, dynamic, effect};
use crate::kit::Picking;
use crate::share::OpenInFull;
use crate::solver::Results;
use crate::state::{Marks, store};
use crate::work::{Parts, Progress};

/// How far the student has come with one question.
#[derive(Clone, Default, PartialEq)]
struct Effort {
    attempt: Attempt,
    marked: Option<Marked>,
    /// The attempt has changed since it was marked.
    is_changed: bool,
    hints_shown: usize,
}

#[derive(Clone, Copy)]
struct Paper {
    questions: Memo<Vec<Asked>>,
    efforts: RwSignal<Vec<Effort>>,
    /// The number of the question in view.
    at: RwSignal<usize>,
    input: Memo<Option<Input>>,
    handed_in: RwSignal<Option<(usize, Attempt)>>,
}

impl Paper {
    fn effort(self) -> Effort {
        self.efforts.read().get(self.at.get()).cloned().unwrap_or_default()
    }

    fn update(self, change: &dyn Fn(&mut Effort)) {
        self.efforts.write().get_mut(self.at.get_untracked()).into_iter().for_each(change);
    }

    fn change(self, change: &dyn Fn(&mut Attempt)) {
        self.update(&|effort| {
            change(&mut effort.attempt);
            effort.is_changed = true;
        });
    }

    fn pick(self, spot: Spot) {
        let input = self.input.get_untracked();
        self.change(&|Attempt { picks, .. }| match (&input, picks.iter().position(|picked| *picked == spot)) {
            (Some(Input::Moves(sets)), _) => {
                if let Some(moves) =
                    sets.iter().map(|set| &set.moves).find(|moves| moves.iter().any(|(option, _)| *option == spot))
                {
                    picks.retain(|picked| moves.iter().all(|(option, _)| option != picked));
                    picks.push(spot);
                }
            }
            (_, Some(at)) => _ = picks.remove(at),
            (Some(Input::Positions(most)), None) => {
                picks.push(spot);
                picks.drain(..picks.len().saturating_sub(*most));
            }
            (Some(Input::Cells | Input::Strategies), None) => picks.push(spot),
            _ => {}
        });
    }

    fn hand_in(self) {
        self.handed_in.set(Some((self.at.get_untracked(), untrack(|| self.effort().attempt))));
    }
}

fn is_solved(effort: &Effort) -> bool {
    effort.marked.as_ref().is_some_and(|marked| marked.is_right)
}

#[component]
pub fn Exercise() -> impl IntoView {
    let (store, at, handed_in) = (store(), RwSignal::new(0), RwSignal::new(None));
    let keys = store.option(|options| options.exercise.clone().unwrap_or_default());
    // One worker both sets and marks, so the questions are kept while it marks.
    let results =
        Results::of_family(store, move || Some(Task::Practice(Request { keys: keys.get(), attempt: handed_in.get() })));
    let outline = Memo::new(move |last: Option<&Outline>| match results.reply.get() {
        Some(Reply::Practice(Answer::Set(outline))) => outline,
        _ => last.cloned().unwrap_or_default(),
    });
    let questions = Memo::new(move |_| outline.get().questions);
    let input = Memo::new(move |_| questions.read().get(at.get()).map(|asked| asked.input.clone()));
    let paper = Paper { questions, efforts: RwSignal::default(), at, input, handed_in };
    let exercise = Memo::new(move |_| (store.text(), keys.get(), questions.read().len()));
    effect(move || {
        paper.efforts.set(vec![Effort::default(); exercise.read().2]);
        at.set(0);
        if handed_in.read_untracked().is_some() {
            handed_in.set(None);
        }
    });
    effect(move || {
        if let (Some(Reply::Practice(Answer::Marked(marked))), Some((number, attempt))) =
            (results.reply.get(), handed_in.get_untracked())
            && let Some(effort) = paper.efforts.write().get_mut(number)
        {
            (effort.marked, effort.is_changed) = (Some(marked), effort.attempt != attempt);
        }
    });
    effect(move || {
        store.marks.set(Marks { is_shown: true, circled: paper.effort().attempt.picks, ..Marks::default() })
    });
    on_cleanup(move || drop(store.marks.try_set(Marks::default())));
    let is_unset = move || matches!(&*results.reply.read(), Some(Reply::Practice(Answer::Set(outline))) if outline.questions.is_empty());
    view! {
        <main class="exercise">
            <Heading />
            <section class="shown" aria-label="Game">
                {(store.kit.display)(Some(Picking { input, pick: Callback::new(move |spot| paper.pick(spot)) }))}
                <div class="prose setting" inner_html=move || outline.get().setting></div>
            </section>
            <section class="question card" aria-label="Question" aria-busy=move || results.is_working().to_string() data-own-undo>
                <When is=move || input.read().is_some()><Question paper /></When>
                <When is=is_unset><p>"There is nothing to ask about this game. A tree needs from 1 to 200 decisions, or a value."</p></When>
                <Parts results id=TOOL />
                <Progress results />
            </section>
            <OpenInFull />
        </main>
    }
}

#[component]
fn Question(paper: Paper) -> impl IntoView {
    let (store, Paper { questions, efforts, at, input, .. }) = (store(), paper);
    let asked = move || questions.read().get(at.get()).cloned();
    let tab = move |number: usize| {
        let is_done = move || efforts.read().get(number).is_some_and(is_solved);
        view! {
            <button
                type="button"
                class:done=is_done
                aria-label=move || format!("Question {}{}", number + 1, if is_done() { ", solved" } else { "" })
                aria-current=move || (at.get() == number).then_some("step")
                on:click=move |_| at.set(number)
            >
                {number + 1} {move || is_done().then_some(" ✓")}
            </button>
        }
    };
    let has_none = move || !matches!(*input.read(), Some(Input::Numbers { .. } | Input::Options(_)));
    let claim_none = move |_| {
        paper.change(&|attempt| attempt.picks.clear());
        paper.hand_in();
    };
    let verdict = Memo::new(move |_| Some(paper.effort()).filter(|effort| !effort.is_changed)?.marked);
    let feedback = move || {
        verdict.get().map(|Marked { is_right, html, .. }| {
            view! { <p class="feedback prose" class:right=is_right><strong>{if is_right { "Right. " } else { "Not yet. " }}</strong><span inner_html=html></span></p> }
        })
    };
    let hints = move || paper.effort().marked.map(|marked| marked.hints).unwrap_or_default();
    let shown_hints = Memo::new(move |_| {
        hints().iter().take(paper.effort().hints_shown).map(|hint| format!("<li>{hint}</li>")).collect::<String>()
    });
    let next = move || {
        (at.get() + 1..questions.read().len())
            .chain(0..at.get())
            .find(|&other| !efforts.read().get(other).is_some_and(is_solved))
    };
    let go_on = move |_| match untrack(next) {
        Some(next) => at.set(next),
        None => store.options.update(|options| options.exercise = None),
    };
    view! {
        <header>
            <h2>{move || asked().map(|asked| asked.topic.title())}</h2>
            <nav aria-label="Questions" hidden=move || { questions.read().len() < 2 }>{dynamic(move || (0..questions.read().len()).map(tab).collect_view())}</nav>
        </header>
        <div class="prose" aria-live="polite" inner_html=move || asked().map(|asked| asked.html).unwrap_or_default()></div>
        <div on:keydown=move |event| if event.key() == "Enter" && crate::browser::is_within(&event, "input") { paper.hand_in() }>
            {dynamic(move || input.get().map(|input| inputs::fields(paper, input)))}
        </div>
        <div class="controls">
            <button type="button" class="primary" disabled=move || has_none() && paper.effort().attempt.picks.is_empty() on:click=move |_| paper.hand_in()>"Check"</button>
            <button type="button" hidden=move || !has_none() on:click=claim_none>"There is none"</button>
        </div>
        <div role="status">{dynamic(feedback)}</div>
        <ol class="hints prose" aria-label="Hints" aria-live="polite" inner_html=shown_hints></ol>
        <div class="choices">
            <button type="button" hidden=move || { paper.effort().hints_shown >= hints().len() } on:click=move |_| paper.update(&|effort| effort.hints_shown += 1)>
                {move || if paper.effort().hints_shown + 1 == hints().len() { "Show an answer" } else { "Show a hint" }}
            </button>
            <button type="button" class="primary" hidden=move || !is_solved(&paper.effort()) on:click=go_on>
                {move || if next().is_some() { "Next question" } else { "See the worked solution" }}
            </button>
        </div>
    }
}
