//! The table as it is being edited, valid or not.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_games::Game;
use maximin_notation::Draft;

use super::place::Place;
use crate::state::Store;

/// The table that a grid shows: the game's own, or that of one of its states.
#[derive(Clone, Copy)]
pub struct Source {
    pub store: Store,
    pub state: Option<usize>,
}

impl Store {
    pub(super) fn table(self) -> Source {
        Source { store: self, state: None }
    }

    /// The number of the pure Bayesian equilibrium that is ringed. A link may ask for one past the last.
    pub fn played_rank(self) -> usize {
        let last = self.inspection().played.len().saturating_sub(1);
        self.options.read().view.look.rank.min(last as u128) as usize
    }

    /// The cell that is ringed in each state, if any are.
    pub fn played(self) -> Vec<usize> {
        self.inspection().played.get(self.played_rank()).cloned().unwrap_or_default()
    }
}

impl Source {
    pub(super) fn with_draft<T>(self, look: impl FnOnce(&Draft<'static>) -> T) -> Option<T> {
        self.store.inspection().table(self.state)?.draft.as_ref().map(look)
    }

    /// The names of the players and of their strategies. A table that formulas make has no draft.
    fn with_names<T>(self, look: impl Fn(&[String], &[Vec<String>]) -> Option<T>) -> Option<T> {
        let of_draft = self.with_draft(|draft| look(&draft.players, &draft.strategies));
        of_draft.or_else(|| self.store.with_table(|table| look(&table.players, &table.strategies)))?
    }

    pub fn player(self, player: usize) -> String {
        self.with_names(|players, _| players.get(player).cloned()).unwrap_or_default()
    }

    pub(super) fn label(self, player: usize, strategy: usize) -> String {
        self.with_names(|_, strategies| strategies.get(player)?.get(strategy).cloned()).unwrap_or_default()
    }

    /// How many strategies a player has; 1 for a player who is gone.
    pub(super) fn count(self, player: usize) -> usize {
        self.with_names(|_, strategies| strategies.get(player).map(Vec::len)).unwrap_or(1)
    }

    /// The name under which a box edits, which differs from that of its like in another state.
    pub fn field(self, name: &str) -> String {
        self.state.map_or(name.into(), |state| format!("{name} in {state}"))
    }

    /// The part of the game that a cell stands for.
    pub(super) fn cell(self, profile: usize) -> GamePart {
        let inspection = self.store.inspection();
        let Some((state, states)) = self.state.zip(inspection.states.as_ref()) else { return GamePart::Cell(profile) };
        match states.draft.node(state, Some(profile)) {
            Some(leaf) => GamePart::Node(leaf),
            None => GamePart::Cell(state * states.draft.states[0].table.cells.len() + profile),
        }
    }

    /// Changes the draft and writes it back as text.
    pub(super) fn edit_draft(self, change: impl FnOnce(&mut Draft<'static>) + 'static) {
        self.rewrite_draft(None, |draft| {
            change(draft);
            Some(())
        });
    }

    /// As [`Self::edit_draft`], for a change that needs the valid game too.
    pub(super) fn edit_valid_draft(self, change: impl FnOnce(&mut Draft<'static>, &Game) + 'static) {
        self.rewrite_draft(None, move |draft| self.store.with_game(|game| change(draft, game)));
    }

    /// An edit may wait for a long text to be read, so `change` gives `None` if its part of the table is gone by then.
    pub(super) fn rewrite_draft(
        self,
        field: Option<&str>,
        change: impl FnOnce(&mut Draft<'static>) -> Option<()> + 'static,
    ) {
        self.store.rewrite(field, move |inspection| {
            let mut draft = inspection.table(self.state)?.draft.clone()?;
            change(&mut draft)?;
            inspection.text_with(self.state, draft)
        });
    }

    pub(super) fn type_in_cell(self, place: Place, text: String) {
        self.store.rewrite(Some(&place.token()), move |inspection| {
            let mut draft = inspection.table(self.state)?.draft_for_new_cells()?;
            place.profile(&draft).map(|profile| draft.cells[profile] = text.into())?;
            inspection.text_with(self.state, draft)
        });
    }

    pub(super) fn rename_strategy(self, field: &str, player: usize, strategy: usize, name: String) {
        self.rewrite_draft(Some(field), move |draft| draft.rename_strategy(player, strategy, name));
    }

    pub(super) fn add_strategy(self, player: usize) {
        self.rewrite_draft(None, move |draft| {
            (player < draft.players.len()).then(|| draft.insert_strategy(player, usize::MAX))
        });
    }

    pub(super) fn remove_strategy(self, player: usize, strategy: usize) {
        match self.state {
            Some(state) => self.store.rewrite(None, move |inspection| {
                inspection.text_with_states(|draft| draft.remove_action(state, player, strategy))
            }),
            None => self.rewrite_draft(None, move |draft| {
                (player < draft.players.len()).then(|| draft.remove_strategy(player, strategy))
            }),
        }
    }
}

/// The strategy of each player at a profile.
pub fn choices(draft: &Draft, profile: usize) -> Vec<usize> {
    let stride = |player: usize| draft.strategies[player + 1..].iter().map(Vec::len).product::<usize>();
    (0..draft.strategies.len()).map(|player| profile / stride(player) % draft.strategies[player].len()).collect()
}
