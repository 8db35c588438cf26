//! Making moves, which are kept in the game's text, and the computer's replies.

use itertools::Itertools;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use maximin_document::render::html;
use maximin_document::say;
use maximin_games::game::Form;
use maximin_games::impartial::{Impartial, Move, Rules};
use maximin_notation::impartial::form::ImpartialForm;
use maximin_notation::impartial::{read_move, spelled_move};
use maximin_teach::impartial::status;
use maximin_worker::{Reply, Task};

use crate::results::Results;
use crate::state::Store;
use crate::widgets::{Alert, Choice, Switch};

#[derive(Clone, Copy)]
pub struct Play {
    pub store: Store,
    /// The last game that could be read.
    pub game: Memo<Option<Impartial>>,
    /// How many a click takes from a row that can be split.
    chosen: RwSignal<usize>,
}

impl Play {
    pub fn new(store: Store) -> Self {
        let game = Memo::new(move |last: Option<&Option<Impartial>>| {
            let read =
                store.with_game(|game| if let Form::Impartial(game) = &game.form { Some(game.clone()) } else { None });
            read.flatten().or_else(|| last?.clone())
        });
        Self { store, game, chosen: RwSignal::new(1) }
    }

    fn with<T: Default>(self, look: impl FnOnce(&Impartial) -> T) -> T {
        self.game.read().as_ref().map(look).unwrap_or_default()
    }

    fn amounts(self) -> Vec<usize> {
        let of_board = |rules: &Rules| match rules {
            Rules::Octal(code) if code.splits() => code.0.iter().map(|&(amount, _)| amount).collect(),
            _ => Vec::new(),
        };
        self.with(|game| game.boards.iter().flat_map(of_board).sorted().dedup().collect())
    }

    pub fn taken(self) -> usize {
        let (amounts, chosen) = (self.amounts(), self.chosen.get());
        amounts.first().copied().filter(|_| !amounts.contains(&chosen)).unwrap_or(chosen)
    }

    fn is_open(self) -> bool {
        self.store.is_valid() && !self.store.is_reading() && self.with(|game| !game.is_over())
    }

    fn is_computers_turn(self) -> bool {
        self.is_open() && self.with(|game| Some(game.mover())) == self.store.options.read().computer
    }

    pub fn can_move(self) -> bool {
        self.is_open() && !self.is_computers_turn()
    }

    /// The game's text after a move, if that is legal.
    fn text_after(self, step: &Move) -> Option<String> {
        self.with(|game| {
            let moves = || game.played.iter().chain([step]).map(|step| spelled_move(game, step)).join(" / ");
            game.allows(step).then(|| format!("{}played: {}\n", ImpartialForm::restarted(&self.store.text()), moves()))
        })
    }

    pub fn make(self, step: Move) {
        if let Some(text) = untrack(|| self.text_after(&step).filter(|_| self.can_move())) {
            self.store.rewrite(None, |_| Some(text));
        }
    }
}

#[component]
pub fn Turn(play: Play) -> impl IntoView {
    let store = play.store;
    let is_up = Memo::new(move |_| play.is_computers_turn());
    let computer = Results::of(store, move || {
        is_up.get().then_some(Task::ComputerMove { offer: Vec::new(), seed: 0, thorough: true })
    });
    // The reply joins the reader's move, so that one Undo takes back both.
    Effect::new(move || {
        if let Some(Reply::Choice(step)) = computer.reply.get().filter(|_| is_up.get_untracked()) {
            untrack(|| play.text_after(&step).into_iter().for_each(|text| store.amend(&text)));
        }
    });
    let news = move |game: &Impartial| match game.played.last() {
        Some(step) => {
            say!("The last move was “{step}”. {status}", step = spelled_move(game, step), status = status(game))
        }
        None => status(game),
    };
    let amount = move |amount: usize| {
        view! { <button aria-pressed=move || (play.taken() == amount).to_string() on:click=move |_| play.chosen.set(amount)>{amount}</button> }
    };
    let restart = move |_| store.rewrite(None, move |_| Some(ImpartialForm::restarted(&store.text())));
    view! {
        <div class="impartial-turn">
            <p aria-live="polite" inner_html=move || html::prose(&play.with(news))></p>
            <div role="group" aria-label="A click takes" hidden=move || play.amounts().len() < 2>
                "A click takes " <For each=move || play.amounts() key=|amount| *amount children=amount />
            </div>
            <TypedMove play />
            <button disabled=move || play.with(|game| game.played.is_empty()) on:click=restart>"Start again"</button>
            <Switch
                label="Show what each move leaves"
                on=move || store.options.read().view.look.values
                set=move |is_on: bool| store.options.update(|options| options.view.look.values = is_on)
            />
        </div>
    }
}

/// For the keyboard, and for boards too large to draw.
#[component]
fn TypedMove(play: Play) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let example = move || play.with(|game| game.moves().next().map(|step| spelled_move(game, &step)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let read = play.with(|game| Some(read_move(game, &typed.get_untracked())));
        fault.set(read.as_ref().and_then(|read| Some(read.as_ref().err()?.message().to_owned())));
        if let Some(Ok(step)) = read.filter(|_| play.can_move()) {
            typed.set(String::new());
            play.make(step);
        }
    };
    view! {
        <form on:submit=submit>
            <label class="entry">"Move to" <input type="text" autocomplete="off" autocapitalize="off" placeholder=example bind:value=typed /></label>
            <button disabled=move || !play.can_move() || typed.read().trim().is_empty()>"Play"</button>
        </form>
        <Alert message=fault />
    }
}

#[component]
pub fn Opponent(play: Play) -> impl IntoView {
    let options = play.store.options;
    let chosen = move || options.read().computer.map_or(0, |side| side + 1);
    let choose = move |at: usize| options.update(|options| options.computer = at.checked_sub(1));
    view! { <Choice label="The computer plays" options=vec!["nobody", "first", "second"] chosen choose /> }
}
