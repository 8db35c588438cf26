//! The game being played: its position, and the moves that people and the computer make in it.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_games::game::Form;
use maximin_games::positional::{Element, Ending, Move, Positional, Shape, Side, State};
use maximin_notation::positional::edit::{Edit, before_faulty_play};
use maximin_teach::positional::status;
use maximin_worker::Inspection;

use super::edits::Edits;
use crate::state::{SHORT_TEXT, Store};

const CLIENT: Side = 0;
const WAITER: Side = 1;

fn positional_of(inspection: &Inspection) -> Option<&Positional> {
    if let Form::Positional(game) = &inspection.game()?.form { Some(game) } else { None }
}

/// The game after the moves so far.
#[derive(PartialEq)]
pub struct Situation {
    pub game: Positional,
    pub state: State,
    pub ending: Option<Ending>,
}

impl Situation {
    fn of(game: &Positional) -> Arc<Self> {
        let state = game.state();
        let ending = status::ending(game, &state);
        Arc::new(Self { game: game.clone(), state, ending })
    }

    pub fn has_own_sets(&self) -> bool {
        self.game.board.shape == Shape::Own
    }
}

#[derive(Clone, Copy)]
pub struct Play {
    pub store: Store,
    pub edits: Edits,
    /// While the text is invalid, the last position stays, unless it is only the moves that do not fit a new game.
    pub situation: Memo<Option<Arc<Situation>>>,
    /// The game before its first move, if the moves are all that is wrong with the text.
    pub before_faulty_play: Memo<Option<Positional>>,
    /// Waiter's offer as far as it is chosen, or the elements picked out for a new set.
    pub selected: RwSignal<Vec<Element>>,
    /// The offer is complete, and Client is to pick.
    pub offered: RwSignal<bool>,
    /// Clicks pick out a set, and claim nothing.
    pub editing_sets: RwSignal<bool>,
}

impl Play {
    pub fn new(store: Store) -> Self {
        let before_faulty_play = Memo::new(move |_| {
            let text = Some(store.text()).filter(|text| !store.is_valid() && text.len() <= SHORT_TEXT)?;
            before_faulty_play(&text)
        });
        let situation = Memo::new(move |last: Option<&Option<Arc<Situation>>>| {
            let last = last.cloned().flatten();
            let was_shown = |game: &Positional| {
                last.as_ref().is_some_and(|last| Positional { played: Vec::new(), ..last.game.clone() } == *game)
            };
            let unplayed = before_faulty_play.get().filter(|game| !was_shown(game));
            positional_of(&store.inspection()).or(unplayed.as_ref()).map(Situation::of).or(last)
        });
        let (selected, offered, editing_sets) = Default::default();
        let play =
            Self { store, edits: Edits::new(store), situation, before_faulty_play, selected, offered, editing_sets };
        play.keep_selection_current();
        play
    }

    /// A selection belongs to one position of the game. It is not in the text, so Undo takes it back first.
    fn keep_selection_current(self) {
        Effect::new(move |earlier: Option<(bool, usize)>| {
            let now = (self.editing_sets.get(), self.with(|situation| situation.state.owners.len()));
            let has_new_element = earlier.is_some_and(|(was_editing, count)| was_editing && now == (true, count + 1));
            if !has_new_element {
                self.offer(Vec::new());
            }
            now
        });
        let withdraw = Callback::new(move |()| self.offer(Vec::new()));
        Effect::new(move || self.store.take_back.set(self.has_own_selection().then_some(withdraw)));
        on_cleanup(move || self.store.take_back.set(None));
    }

    /// Whether a person, and not the computer, has picked out some elements.
    pub fn has_own_selection(self) -> bool {
        (self.editing_sets.get() || !self.is_computer_waiter()) && !self.selected.read().is_empty()
    }

    pub fn is_computer_waiter(self) -> bool {
        self.store.options.read().computer == Some(WAITER)
    }

    pub fn with<T: Default>(self, look: impl FnOnce(&Situation) -> T) -> T {
        self.situation.get().map(|situation| look(&situation)).unwrap_or_default()
    }

    /// Who must act now, if the game goes on.
    pub fn to_act(self) -> Option<Side> {
        let is_open = self.store.is_valid() && !self.store.is_reading() && !self.editing_sets.get();
        let situation = self.situation.get().filter(|situation| is_open && situation.ending.is_none())?;
        Some(if self.offered.get() { CLIENT } else { situation.state.mover })
    }

    /// Whether the text has a game that the controls can change.
    pub fn is_editable(self) -> bool {
        self.store.is_valid() || self.before_faulty_play.read().is_some()
    }

    pub fn is_computers_turn(self) -> bool {
        self.to_act().is_some_and(|side| self.store.options.read().computer == Some(side))
    }

    pub fn make(self, next: Move) {
        self.edits.make(Edit::Play(vec![next]));
    }

    /// The computer's moves join the step before them, so that one Undo takes back both. A person's offer was no
    /// step, so the computer's pick from it starts one.
    pub fn reply(self, moves: Vec<Move>) {
        let edit = Edit::Play(moves);
        if self.offered.get_untracked() { self.edits.make(edit) } else { self.edits.amend(&edit) }
    }

    /// Puts an offer before Client, or withdraws it if it is empty.
    pub fn offer(self, elements: Vec<Element>) {
        self.offered.set(!elements.is_empty());
        self.selected.set(elements);
    }

    pub fn can_click(self, element: Element) -> bool {
        if self.editing_sets.get() {
            return self.is_editable();
        }
        let is_free = self.with(|situation| situation.state.owners.get(element) == Some(&None));
        let is_on_offer = !self.offered.get() || self.selected.read().contains(&element);
        is_free && is_on_offer && self.to_act().is_some() && !self.is_computers_turn()
    }

    pub fn click(self, element: Element) {
        let Some(situation) = self.situation.get_untracked().filter(|_| untrack(|| self.can_click(element))) else {
            return;
        };
        let (editing_sets, mut selected) = (self.editing_sets.get_untracked(), self.selected.get_untracked());
        if self.offered.get_untracked() {
            return self.make(Move::Round { offer: selected, pick: element });
        }
        if !editing_sets && !situation.game.rules.has_waiter() {
            return self.make(Move::Claim(element));
        }
        match selected.binary_search(&element) {
            Ok(at) => drop(selected.remove(at)),
            Err(at) => selected.insert(at, element),
        }
        let is_full = selected.len() == situation.game.offer_sizes()[1].min(situation.state.free().count());
        if is_full && !editing_sets { self.offer(selected) } else { self.selected.set(selected) }
    }
}
