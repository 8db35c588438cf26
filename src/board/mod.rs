//! The page for positional games.

mod display;
mod hints;
mod own_sets;
mod picture;
mod play;
mod settings;
mod sites;
mod turn;

use leptos::prelude::*;
use maximin_core::internal::game::{About, Form, form};
use maximin_core::internal::job::{TOOL, Task};
use maximin_core::internal::notation::{Family, inspect_positional, positional};

use self::hints::{HintPanel, Hints};
use self::play::Play;
use crate::kit::Kit;
use crate::solver::Results;
use crate::state::{Store, store};
use crate::widgets::Fold;
use crate::work::{Parts, Progress};

pub const KIT: Kit = Kit {
    family: Family::Positional,
    outgrown: |_| false,
    inspect: inspect_positional,
    worker: |_| ("boards", None),

    placeholder: "Name a board, such as\nboard: hex 4",
    set_about,
    board,
    display: display::display,
    toolbar: || view! { <settings::Opponent play=expect_context() /> }.into_any(),
    beside,
    tools,
    figure: |_| ().into_any(),
};

fn set_about(store: Store, field: &str, about: About) {
    let rewrite =
        |game: &_| if let Form::Positional(game) = form(game) { Some(positional::write(&about, game)) } else { None };
    untrack(|| store.with_game(rewrite)).flatten().into_iter().for_each(|text| store.edit(&text, Some(field)));
}

fn board() -> AnyView {
    let play = Play::new(store());
    let hints = Hints::new(play);
    provide_context(play);
    provide_context(hints);
    view! {
        <div hidden=move || play.standing.read().is_none()>
            <picture::BoardPicture play hints />
            <turn::Turn play />
        </div>
    }
    .into_any()
}

fn beside() -> AnyView {
    let (play, hints) = (expect_context::<Play>(), expect_context::<Hints>());
    view! {
        <div hidden=move || play.standing.read().is_none()>
            <turn::MoveList play />
            <own_sets::OwnSets play />
            <HintPanel hints />
            <settings::Settings play />
        </div>
    }
    .into_any()
}

fn tools() -> AnyView {
    view! {
        <Fold title="This board under every rule and bias"><Report task=Task::RuleTable /></Fold>
        <Fold title="The game tree from here"><Report task=Task::GameTree /></Fold>
    }
    .into_any()
}

#[component]
fn Report(task: Task) -> impl IntoView {
    let results = Results::of(store(), move || Some(task.clone()));
    view! { <Parts results id=TOOL /> <Progress results /> }
}
