//! The game being played: its position, and the moves that people and the computer make in it.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_core::internal::game::{About, Form, about, form};
use maximin_core::internal::notation::positional::write;
use maximin_core::internal::positional::{Ending, Move, Position, Positional, Side, State};

use crate::erased::effect;
use crate::state::Store;

const CLIENT: Side = 0;

pub struct Standing {
    pub about: About,
    pub game: Positional,
    pub state: State,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub store: Store,
    /// While the text is invalid, the last position stays.
    pub standing: Memo<Option<Arc<Standing>>>,
    /// Waiter's offer as far as it is chosen, or the positions picked out for a new set.
    pub selected: RwSignal<Vec<Position>>,
    /// The offer is complete, and Client is to pick.
    pub offered: RwSignal<bool>,
    /// Clicks pick out a set, and claim nothing.
    pub editing_sets: RwSignal<bool>,
}

impl Play {
    pub fn new(store: Store) -> Self {
        let latest = move |last: Option<&Option<Arc<Standing>>>| {
            let read = store.with_game(|whole| {
                let Form::Positional(game) = form(whole) else { return None };
                let state = game.state();
                let ending = if game.played.is_empty() { game.ending(&state) } else { game.decided(&state) };
                Some(Arc::new(Standing { about: about(whole).clone(), game: (**game).clone(), state, ending }))
            });
            read.flatten().or_else(|| last.cloned().flatten())
        };
        let standing = Memo::new_with_compare(latest, |_, _| true);
        let play = Self {
            store,
            standing,
            selected: RwSignal::default(),
            offered: RwSignal::default(),
            editing_sets: RwSignal::default(),
        };
        effect(move || {
            standing.track();
            play.editing_sets.track();
            play.offer(Vec::new());
        });
        play
    }

    pub fn with<T: Default>(self, look: impl FnOnce(&Standing) -> T) -> T {
        self.standing.get().map(|standing| look(&standing)).unwrap_or_default()
    }

    /// Who must act now, if the game goes on.
    pub fn to_act(self) -> Option<Side> {
        let goes_on =
            |standing: &Arc<Standing>| standing.ending.is_none() && self.store.is_valid() && !self.editing_sets.get();
        self.standing
            .get()
            .filter(goes_on)
            .map(|standing| if self.offered.get() { CLIENT } else { standing.state.mover })
    }

    pub fn is_computers_turn(self) -> bool {
        self.to_act().is_some_and(|side| self.store.options.read().computer == Some(side))
    }

    fn changed(self, change: &dyn Fn(&mut Positional)) -> Option<String> {
        let standing = self.standing.get_untracked().filter(|_| untrack(|| self.store.is_valid()))?;
        let mut game = standing.game.clone();
        change(&mut game);
        Some(write(&standing.about, &game))
    }

    pub fn change(self, field: Option<&str>, change: &dyn Fn(&mut Positional)) {
        self.changed(change).into_iter().for_each(|text| self.store.edit(&text, field));
    }

    pub fn make(self, next: &Move) {
        self.change(None, &|game| game.played.push(next.clone()));
    }

    /// The computer's moves join the step before them, so that one Undo takes back both.
    pub fn reply(self, moves: &[Move]) {
        self.changed(&|game| game.played.extend_from_slice(moves)).into_iter().for_each(|text| self.store.amend(&text));
    }

    /// Puts an offer before Client, or withdraws it if it is empty.
    pub fn offer(self, positions: Vec<Position>) {
        self.offered.set(!positions.is_empty());
        self.selected.set(positions);
    }

    pub fn can_click(self, position: Position) -> bool {
        let is_free = self.with(|standing| standing.state.owners.get(position) == Some(&None));
        let is_on_offer = !self.offered.get() || self.selected.read().contains(&position);
        self.editing_sets.get() || (is_free && is_on_offer && self.to_act().is_some() && !self.is_computers_turn())
    }

    pub fn click(self, position: Position) {
        let Some(standing) = self.standing.get_untracked().filter(|_| untrack(|| self.can_click(position))) else {
            return;
        };
        let (editing_sets, mut selected) = (self.editing_sets.get_untracked(), self.selected.get_untracked());
        if self.offered.get_untracked() {
            return self.make(&Move::Round { offer: selected, pick: position });
        }
        if !editing_sets && !standing.game.rules.has_waiter() {
            return self.make(&Move::Claim(position));
        }
        match selected.binary_search(&position) {
            Ok(at) => drop(selected.remove(at)),
            Err(at) => selected.insert(at, position),
        }
        let is_full = selected.len() == standing.game.offer_sizes()[1].min(standing.state.free().count());
        if is_full && !editing_sets { self.offer(selected) } else { self.selected.set(selected) }
    }
}
