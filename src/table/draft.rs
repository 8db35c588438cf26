//! The table as it is being edited, valid or not.

use maximin_games::Game;
use maximin_notation::Draft;

use super::place::Place;
use crate::state::Store;

impl Store {
    pub(super) fn with_draft<T>(self, look: impl FnOnce(&Draft<'static>) -> T) -> Option<T> {
        self.inspection().draft.as_ref().map(look)
    }

    /// The names of the players and of their strategies. A table that formulas make has no draft.
    fn with_names<T>(self, look: impl Fn(&[String], &[Vec<String>]) -> Option<T>) -> Option<T> {
        let of_draft = self.with_draft(|draft| look(&draft.players, &draft.strategies));
        of_draft.or_else(|| self.with_table(|table| look(&table.players, &table.strategies)))?
    }

    pub(super) fn player(self, player: usize) -> String {
        self.with_names(|players, _| players.get(player).cloned()).unwrap_or_default()
    }

    pub(super) fn label(self, player: usize, strategy: usize) -> String {
        self.with_names(|_, strategies| strategies.get(player)?.get(strategy).cloned()).unwrap_or_default()
    }

    /// How many strategies a player has; 1 for a player who is gone.
    pub(super) fn count(self, player: usize) -> usize {
        self.with_names(|_, strategies| strategies.get(player).map(Vec::len)).unwrap_or(1)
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
        self.rewrite_draft(None, move |draft| self.with_game(|game| change(draft, game)));
    }

    /// An edit may wait for a long text to be read, so `change` gives `None` if its part of the table is gone by then.
    pub(super) fn rewrite_draft(
        self,
        field: Option<&str>,
        change: impl FnOnce(&mut Draft<'static>) -> Option<()> + 'static,
    ) {
        self.rewrite(field, |inspection| {
            let mut draft = inspection.draft.clone()?;
            change(&mut draft).map(|()| draft.to_text())
        });
    }

    pub(super) fn type_in_cell(self, place: Place, text: String) {
        self.rewrite(Some(&place.token()), move |inspection| {
            let mut draft = inspection.draft_for_new_cells()?;
            place.profile(&draft).map(|profile| draft.cells[profile] = text.into())?;
            Some(draft.to_text())
        });
    }

    pub(super) fn rename_strategy(self, field: &str, player: usize, strategy: usize, name: String) {
        self.rewrite_draft(Some(field), move |draft| {
            draft.strategies.get_mut(player)?.get_mut(strategy).map(|label| *label = name)
        });
    }

    pub(super) fn add_strategy(self, player: usize) {
        self.rewrite_draft(None, move |draft| {
            (player < draft.players.len()).then(|| draft.insert_strategy(player, usize::MAX))
        });
    }

    pub(super) fn remove_strategy(self, player: usize, strategy: usize) {
        self.rewrite_draft(None, move |draft| {
            (player < draft.players.len()).then(|| draft.remove_strategy(player, strategy))
        });
    }
}

/// The strategy of each player at a profile.
pub fn choices(draft: &Draft, profile: usize) -> Vec<usize> {
    let stride = |player: usize| draft.strategies[player + 1..].iter().map(Vec::len).product::<usize>();
    (0..draft.strategies.len()).map(|player| profile / stride(player) % draft.strategies[player].len()).collect()
}
