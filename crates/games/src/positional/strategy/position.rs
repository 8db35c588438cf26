//! Play under every rule, seen as two sides that take turns to choose some elements.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::positional::{Element, Move, Positional, Rules, Side, State};

/// The claims of a whole turn, Waiter's offer, or Client's pick. It is sorted.
pub type Choice = Vec<Element>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub state: State,
    /// The offer that Client is to pick from, if there is one.
    pub offer: Choice,
}

impl From<State> for Position {
    fn from(state: State) -> Self {
        Self { state, offer: Vec::new() }
    }
}

impl Position {
    pub fn mover(&self) -> Side {
        if self.offer.is_empty() { self.state.mover } else { 0 }
    }

    /// The elements to choose from.
    pub fn available(&self) -> Vec<Element> {
        if self.offer.is_empty() { self.state.free().collect() } else { self.offer.clone() }
    }

    /// How many elements a choice may have.
    pub fn sizes(&self, game: &Positional) -> RangeInclusive<usize> {
        let (free, due) = (self.state.free().count(), game.bias[self.state.mover].saturating_sub(self.state.claimed));
        let [least, most] = match game.rules {
            _ if !self.offer.is_empty() => [1, 1],
            Rules::WaiterClient | Rules::ClientWaiter => game.offer_sizes(),
            Rules::MonotoneAvoiderEnforcer => [due, free],
            _ => [due, due],
        };
        least.min(free)..=most.min(free)
    }

    /// Whether the `elements` are sorted, distinct and available.
    pub fn has(&self, elements: &[Element]) -> bool {
        let available = self.available();
        elements.is_sorted_by(|a, b| a < b) && elements.iter().all(|element| available.contains(element))
    }

    pub fn allows(&self, game: &Positional, choice: &[Element]) -> bool {
        self.has(choice) && self.sizes(game).contains(&choice.len())
    }

    /// Every legal choice, the small ones first. `order` lists the [available](Self::available) elements.
    pub fn choices(&self, game: &Positional, order: Vec<Element>) -> impl Iterator<Item = Choice> + use<> {
        let of_size = move |size: usize| order.clone().into_iter().combinations(size);
        self.sizes(game).flat_map(of_size).map(|choice| choice.into_iter().sorted().collect())
    }

    /// The position after a legal choice, by the referee.
    pub fn after(&self, game: &Positional, choice: &[Element]) -> Self {
        let mut state = self.state.clone();
        if !self.offer.is_empty() {
            game.make(&mut state, &Move::Round { offer: self.offer.clone(), pick: choice[0] });
        } else if game.rules.has_waiter() {
            return Self { state, offer: choice.into() };
        } else {
            choice.iter().for_each(|&element| game.make(&mut state, &Move::Claim(element)));
            if game.may_end_turn(&state) {
                game.make(&mut state, &Move::EndTurn);
            }
        }
        state.into()
    }
}
