//! The page's one source of truth: the game's text and the options for viewing it.

pub mod address;
mod ahead;
pub mod options;
mod undo;
mod unsaved;

use std::sync::Arc;

use leptos::prelude::*;
use maximin_core::Game;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::game::{Form, form};
pub use maximin_core::internal::job::Marks;
use maximin_core::internal::notation::{Draft, Family, Inspection, Offer, resembles_table};
use maximin_core::internal::table::{Payoffs, Table};

use self::ahead::ReadAhead;
use self::options::Options;
use self::undo::UndoStack;
use crate::browser;
use crate::kit::Kit;

#[derive(Clone, Copy)]
pub struct Store {
    pub kit: &'static Kit,
    text: RwSignal<Arc<str>>,
    /// The family whose page must take over, when this one cannot show the text.
    pub foreign: Memo<Option<Family>>,
    pub options: RwSignal<Options>,
    /// What the text reads as.
    pub inspection: Memo<Inspection>,
    ahead: StoredValue<Option<ReadAhead>>,
    /// How many pastes are on their way to becoming the game.
    pub arriving: RwSignal<usize>,
    /// The field that made the last edit, which keeps what was typed into it as it was typed.
    pub typing_in: RwSignal<Option<String>>,
    /// What the reader is pointing at.
    pub lit: RwSignal<Vec<Spot>>,
    /// What the present stage of a walk shows on the game.
    pub marks: RwSignal<Marks>,
    /// Another way to take the last paste.
    pub other_reading: RwSignal<Option<Offer>>,
    /// What was wrong with the link or file that was last opened.
    pub damage: RwSignal<Option<String>>,
    undo: RwSignal<UndoStack>,
}

pub fn store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(kit: &'static Kit) -> Self {
        let text = RwSignal::new(Arc::<str>::from(""));
        let options = RwSignal::new(Options::default());
        let comma = Memo::new(move |_| options.read().comma);
        let foreign = Memo::new(move |_| {
            let text = text.read();
            Some(Family::of(&text))
                .filter(|&family| family != kit.family && (family != Family::Table || resembles_table(&text)))
        });
        let ahead = StoredValue::new(None::<ReadAhead>);
        let inspect = move || {
            let (text, comma) = (if foreign.get().is_some() { Arc::from("") } else { text.get() }, comma.get());
            let known = ahead.write_value().take().and_then(|ahead| ahead.of(&text, comma));
            known.unwrap_or_else(|| (kit.inspect)(&text, comma))
        };
        let inspection = Memo::new_with_compare(move |_| inspect(), |_, _| true);
        Self {
            kit,
            foreign: Memo::new(move |_| {
                foreign.get().or_else(|| (kit.outgrown)(&inspection.read()).then_some(kit.family))
            }),
            text,
            options,
            inspection,
            ahead,
            arriving: RwSignal::new(0),
            typing_in: RwSignal::new(None),
            lit: RwSignal::new(Vec::new()),
            marks: RwSignal::default(),
            other_reading: RwSignal::new(None),
            damage: RwSignal::new(None),
            undo: RwSignal::new(UndoStack::default()),
        }
    }

    pub fn text(self) -> Arc<str> {
        self.text.get()
    }

    /// One option, as a signal that changes only when that option does.
    pub fn option<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Options) -> T) -> Memo<T> {
        Memo::new(move |_| pick(&self.options.read()))
    }

    pub fn is_valid(self) -> bool {
        self.inspection.read().result.is_ok()
    }

    pub fn with_game<T>(self, look: impl FnOnce(&Game) -> T) -> Option<T> {
        self.inspection.read().result.as_ref().ok().map(|reading| look(&reading.game))
    }

    /// The title, or a word in its place.
    pub fn title(self) -> String {
        self.with_game(|game| game.title().to_owned())
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| "Game".into())
    }

    pub fn with_table<T>(self, look: impl FnOnce(&Table) -> T) -> Option<T> {
        self.with_game(|game| if let Form::Table(table) = form(game) { Some(look(table)) } else { None })?
    }

    pub fn with_draft<T>(self, look: impl FnOnce(&Draft<'static>) -> T) -> Option<T> {
        self.inspection.read().draft.as_ref().map(look)
    }

    /// The name of a player of the table being edited.
    pub fn player(self, player: usize) -> String {
        self.with_draft(|draft| draft.players.get(player).cloned()).flatten().unwrap_or_default()
    }

    pub fn label(self, player: usize, strategy: usize) -> String {
        self.with_draft(|draft| draft.strategies.get(player)?.get(strategy).cloned()).flatten().unwrap_or_default()
    }

    /// How many strategies a player has; 1 for a player who is gone.
    pub fn count(self, player: usize) -> usize {
        self.with_draft(|draft| draft.strategies.get(player).map(Vec::len)).flatten().unwrap_or(1)
    }

    /// Whether each cell holds one number.
    pub fn is_matrix(self) -> bool {
        let known = self.with_table(|table| matches!(table.payoffs, Payoffs::ZeroSum { .. }));
        known.or_else(|| self.with_draft(Draft::is_matrix)).unwrap_or(false)
    }

    /// Reads a text that is about to become the game, and gives its shape if it is a table of two players.
    pub fn read_ahead(self, text: &str) -> Option<[usize; 2]> {
        if Family::of(text) != self.kit.family {
            return None;
        }
        let comma = self.options.read_untracked().comma;
        let inspection = (self.kit.inspect)(text, comma);
        let shape = inspection.draft.as_ref().filter(|draft| draft.players.len() == 2).map(Draft::shape);
        self.ahead.set_value(Some(ReadAhead { text: text.into(), comma, inspection }));
        shape.map(|[rows, columns, _]| [rows, columns])
    }

    /// Replaces the text as one step to undo. A burst of edits from the same `field` is one step.
    pub fn edit(self, text: &str, field: Option<&str>) {
        if !self.is_read_only() {
            self.replace(text, field);
        }
    }

    pub fn is_read_only(self) -> bool {
        let options = self.options.read_untracked();
        options.locked || options.step.is_some() || options.exercise.is_some()
    }

    fn replace(self, text: &str, field: Option<&str>) {
        let before = self.text.get_untracked();
        let continues = field.is_some() && self.typing_in.read_untracked().as_deref() == field;
        if !continues {
            self.typing_in.set(field.map(Into::into));
        }
        if *before != *text {
            self.undo.write().record(before, continues, browser::now());
            self.damage.set(None);
            self.other_reading.set(None);
            self.text.set(text.into());
        }
    }

    /// Replaces the text as a part of the last step to undo.
    pub fn amend(self, text: &str) {
        self.text.set(text.into());
    }

    pub fn edit_draft(self, field: Option<&str>, change: impl FnOnce(&mut Draft<'static>)) {
        if let Some(mut draft) = untrack(|| self.with_draft(Draft::clone)) {
            change(&mut draft);
            self.edit(&draft.to_text(), field);
        }
    }

    pub fn open(self, text: &str, options: Options, damage: Option<String>) {
        self.replace(text, None);
        self.options.set(options);
        self.lit.set(Vec::new());
        self.damage.set(damage);
    }

    pub fn light(self, spots: Vec<Spot>) {
        if *self.lit.read_untracked() != spots {
            self.lit.set(spots);
        }
    }

    pub fn can_undo(self) -> bool {
        self.undo.read().can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.undo.read().can_redo()
    }

    pub fn undo(self) {
        self.travel(UndoStack::undo);
    }

    pub fn redo(self) {
        self.travel(UndoStack::redo);
    }

    fn travel(self, step: fn(&mut UndoStack, Arc<str>) -> Option<Arc<str>>) {
        if self.is_read_only() {
            return;
        }
        let restored = step(&mut self.undo.write(), self.text.get_untracked());
        if let Some(text) = restored {
            self.typing_in.set(None);
            self.other_reading.set(None);
            self.text.set(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn what_was_read_ahead_stands_only_for_its_own_text() {
        let store = Store::new(&crate::table::KIT);
        for (text, rows) in [("1 2\n3 4", 2), ("1 2\n3 4\n5 6", 3)] {
            assert_eq!(store.read_ahead("1 2\n3 4\n5 6"), Some([3, 2]));
            store.edit(text, None);
            assert_eq!(untrack(|| store.count(0)), rows);
        }
    }

    #[wasm_bindgen_test]
    fn a_bad_cell_stays_in_the_draft_until_it_is_undone() {
        let store = Store::new(&crate::table::KIT);
        store.edit("1 2\n3 4", None);
        for typed in ["o", "oops"] {
            store.edit_draft(Some("cell"), |draft| draft.cells[0] = typed.into());
        }
        assert_eq!(store.inspection.read_untracked().faulty_cells, [0]);
        assert_eq!(untrack(|| store.with_draft(|draft| draft.cells[0].to_string())).unwrap(), "oops");
        store.undo();
        assert_eq!(&*store.text.get_untracked(), "1 2\n3 4");
        store.redo();
        assert!(store.text.get_untracked().contains("oops"));
    }
}
