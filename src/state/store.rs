//! The game's text, the options for viewing it, and every way of changing them.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_exact::input::excerpt;
use maximin_games::game::Form;
use maximin_games::table::Table;
use maximin_games::{Analysis, Game};
use maximin_notation::{Comma, keep_comments};
use maximin_teach::View;
use maximin_worker::{Change, Inspection, Job, Marks, Task, Thresholds};
use web_time::Instant;

use super::options::Options;
use super::reader::Reader;
use super::undo::UndoStack;
use super::version::{Version, is_revision};

#[derive(Clone, Copy, Default)]
pub struct Store {
    text: RwSignal<Arc<str>>,
    /// The comma option changes how the text reads, so it is set through [`Self::set_comma`].
    pub options: RwSignal<Options>,
    game_number: StoredValue<usize>,
    pub(super) reader: Reader,
    undo: RwSignal<UndoStack>,
    /// The field that made the last edit, which keeps what was typed into it as it was typed.
    typing_in: RwSignal<Option<String>>,
    /// The analyses of this text that Continue has taken past their budget.
    pub continued: StoredValue<Vec<Analysis>>,
    /// The last change only moved a parameter or a setting, so the results before it can stand in for their successors.
    pub is_sliding: RwSignal<bool>,
    pub thresholds: RwSignal<Thresholds>,
    /// The topics that were open when the game came in.
    pub leading_topics: RwSignal<Vec<String>>,
    /// Which way the tree on view grows. Unless the options say, that depends on the width of the window.
    pub grows_across: RwSignal<Option<bool>>,
    /// What the reader is pointing at.
    pub lit: RwSignal<Vec<GamePart>>,
    /// What the present step of a lecture or a tool shows on the game.
    pub marks: RwSignal<Marks>,
    /// Other ways to take the last paste, each with the text of its button.
    pub other_pastes: RwSignal<Vec<(String, Change)>>,
    /// The notice that the last change replaced a game.
    pub replaced: RwSignal<Option<String>>,
    /// What was wrong with the link, file or paste that last came in.
    pub import_error: RwSignal<Option<String>>,
    /// What the text does not show of the file or paste that last came in.
    pub import_notes: RwSignal<Vec<String>>,
    /// Takes back something half done that the text does not hold yet. Undo does this first.
    pub take_back: RwSignal<Option<Callback<()>>>,
}

pub fn store() -> Store {
    expect_context()
}

impl Store {
    pub fn text(self) -> Arc<str> {
        self.text.get()
    }

    /// One option, as a signal that changes only when that option does.
    pub fn option<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Options) -> T) -> Memo<T> {
        Memo::new(move |_| pick(&self.options.read()))
    }

    /// The view, with what the options leave to the window settled as it is on screen.
    pub fn view_on_screen(self) -> View {
        let mut view = self.options.read().view.clone();
        view.look.across = view.look.across.or(self.grows_across.get());
        view
    }

    /// What the text reads as. While [`Self::is_reading`], it is what an earlier text read as.
    pub fn inspection(self) -> Arc<Inspection> {
        self.reader.inspection.get()
    }

    pub fn is_reading(self) -> bool {
        self.reader.is_busy.get()
    }

    pub fn is_valid(self) -> bool {
        self.inspection().game().is_some()
    }

    pub fn with_game<T>(self, look: impl FnOnce(&Game) -> T) -> Option<T> {
        self.inspection().game().map(look)
    }

    pub fn with_table<T>(self, look: impl FnOnce(&Table) -> T) -> Option<T> {
        self.with_game(|game| if let Form::Table(table) = &game.form { Some(look(table)) } else { None })?
    }

    /// Whether the game is a table with one number in each cell.
    pub fn is_matrix(self) -> bool {
        let inspection = self.inspection();
        inspection.is_matrix && !inspection.is_symmetric()
    }

    /// The title, or a word in its place.
    pub fn title(self) -> String {
        let title = self.with_game(|game| game.title().to_owned());
        title.filter(|title| !title.is_empty()).unwrap_or_else(|| "Game".into())
    }

    /// A job on the present text.
    pub fn job(self, task: Task) -> Job {
        let options = self.options.read_untracked();
        Job { varied: options.varied.clone(), ..Job::new(&self.text.get_untracked(), options.comma, task) }
    }

    /// Changes when another game takes this one's place, and stays through edits. It is not a signal.
    pub fn game_number(self) -> usize {
        self.game_number.get_value()
    }

    pub fn is_read_only(self) -> bool {
        let options = self.options.read_untracked();
        options.locked || options.step.is_some() || options.exercise.is_some()
    }

    /// Makes the calling effect follow the text and the options.
    pub(super) fn track(self) {
        self.text.track();
        self.options.track();
    }

    pub(super) fn version(self) -> Version {
        Version {
            text: self.text.get_untracked(),
            options: self.options.get_untracked(),
            game_number: self.game_number.get_value(),
        }
    }

    /// Takes a text that the user wrote, as one step to undo. A burst of edits from the same `field` is one step.
    pub fn edit(self, text: &str, field: Option<&str>) {
        if self.is_read_only() {
            return;
        }
        self.type_in(field);
        self.reader.drop_waiting_edits();
        let (before, inspection) = (self.version(), self.reader.inspection.get_untracked());
        if !is_revision(&before.text, text) {
            return self.move_to(before.replaced_by(text, before.options.clone()).read_afresh(), field);
        }
        self.move_to(before.with_text(text), field);
        if before.options.comma.is_none() && inspection.slips_into_matrix(&self.reader.inspection.get_untracked()) {
            self.options.write().comma = Some(Comma::Pair);
            self.read();
        }
    }

    /// As [`Self::edit`], with a text that `change` makes from the present game, as soon as that has been read.
    pub fn rewrite(self, field: Option<&str>, change: impl FnOnce(&Inspection) -> Option<String> + 'static) {
        if self.is_read_only() {
            return;
        }
        self.type_in(field);
        let name = field.map(String::from);
        self.reader.when_read(field, move || {
            if let Some(text) = change(&self.inspection()) {
                let (before, text) = (self.version(), self.with_comments(text));
                // A game that loses half of its text stays among the recent ones as it was.
                let game_number = before.game_number + usize::from(2 * text.len() < before.text.len());
                self.move_to(Version { game_number, ..before.with_text(&text) }, name.as_deref());
            }
        });
    }

    /// Takes a text that was made from the present game, as a part of the last step to undo.
    pub fn amend(self, text: &str) {
        self.show(self.version().with_text(&self.with_comments(text.into())));
    }

    fn with_comments(self, text: String) -> String {
        keep_comments(&self.reader.inspection.read_untracked().comments, &self.text.read_untracked(), text)
    }

    /// Shows a game from a link, a file or the gallery.
    pub fn open(self, text: &str, options: Options, error: Option<String>) {
        self.type_in(None);
        self.reader.drop_waiting_edits();
        self.leading_topics.set(options.view.topics.clone());
        self.move_to(self.version().replaced_by(text, options), None);
        self.lit.set(Vec::new());
        self.import_error.set(error);
        self.import_notes.set(Vec::new());
    }

    /// Gives notice if `replace` puts another game in the place of this one.
    pub fn announcing(self, replace: impl FnOnce()) {
        let (before, inspection) = (self.version(), self.reader.inspection.get_untracked());
        replace();
        if self.game_number.get_value() != before.game_number && !before.text.trim().is_empty() {
            self.replaced.set(Some(match inspection.about().filter(|about| !about.title.is_empty()) {
                Some(about) => format!("{title} was replaced. Undo brings it back.", title = excerpt(&about.title)),
                None => "Your game was replaced. Undo brings it back.".into(),
            }));
        }
    }

    /// Whether the game has been changed since it came in.
    pub fn is_edited(self) -> bool {
        self.undo.read_untracked().last().is_some_and(|last| last.game_number == self.game_number.get_value())
    }

    pub fn set_comma(self, comma: Comma) {
        let mut version = self.version();
        version.options.comma = Some(comma);
        self.type_in(None);
        self.move_to(version, None);
    }

    /// Shows a version, as a step to undo if it reads otherwise than the present one.
    pub(super) fn move_to(self, version: Version, field: Option<&str>) {
        let before = self.version();
        if !before.reads_as(&version) {
            self.undo.write().record(before, field, Instant::now());
            self.undo.write().drop_step_if_at(&version);
            self.replaced.set(None);
        }
        self.show(version);
    }

    fn show(self, version: Version) {
        let before = self.version();
        let reads_alike = before.reads_as(&version);
        if before.game_number != version.game_number {
            self.thresholds.set(Thresholds::default());
        }
        self.game_number.set_value(version.game_number);
        if before.options != version.options {
            self.options.set(version.options);
        }
        if !reads_alike {
            self.import_error.set(None);
            self.import_notes.set(Vec::new());
            self.other_pastes.set(Vec::new());
            self.continued.set_value(Vec::new());
            self.is_sliding.set(false);
            self.text.set(version.text);
            self.read();
        }
    }

    pub(super) fn read(self) {
        let comma = self.options.read_untracked().comma;
        self.reader.read(&self.text.get_untracked(), comma);
    }

    pub fn is_typing_in(self, field: &str) -> bool {
        self.typing_in.read().as_deref() == Some(field)
    }

    /// Notes which field is being typed in, if any. A change of field ends the present step to undo.
    pub fn type_in(self, field: Option<&str>) {
        if self.typing_in.read_untracked().as_deref() != field {
            self.typing_in.set(field.map(Into::into));
            self.undo.write_untracked().end_step();
        }
    }

    pub fn light(self, parts: Vec<GamePart>) {
        if *self.lit.read_untracked() != parts {
            self.lit.set(parts);
        }
    }

    /// Shows `marks` on the game for as long as the calling component lives.
    pub fn show_marks(self, marks: impl Fn() -> Marks + 'static) {
        Effect::new(move || self.marks.set(marks()));
        on_cleanup(move || self.marks.set(Marks::default()));
    }

    pub fn forget_history(self) {
        self.undo.set(UndoStack::default());
    }

    pub fn can_undo(self) -> bool {
        self.take_back.read().is_some() || self.undo.read().can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.undo.read().can_redo()
    }

    pub fn undo(self) {
        match self.take_back.get_untracked() {
            Some(take_back) => take_back.run(()),
            None => self.restore(UndoStack::undo),
        }
    }

    pub fn redo(self) {
        self.restore(UndoStack::redo);
    }

    /// Within one game the view stays as it is. Another game comes back with the view that it had.
    fn restore(self, step: fn(&mut UndoStack, Version) -> Option<Version>) {
        if self.is_read_only() {
            return;
        }
        let present = self.version();
        let Some(restored) = step(&mut self.undo.write(), present.clone()) else { return };
        let options = match restored.game_number == present.game_number {
            true => Options { comma: restored.options.comma, ..present.options },
            false => present.options.for_game_with(restored.options),
        };
        self.type_in(None);
        self.reader.drop_waiting_edits();
        self.replaced.set(None);
        self.show(Version { options, ..restored });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_cell_stays_in_the_draft_until_it_is_undone() {
        let store = Store::default();
        store.edit("1 2\n3 4", None);
        for typed in ["o", "oops"] {
            store.rewrite(Some("cell"), move |inspection| {
                let mut draft = inspection.draft.clone()?;
                draft.cells[0] = typed.into();
                Some(draft.to_text())
            });
        }
        let inspection = store.reader.inspection.get_untracked();
        assert_eq!(inspection.faulty_cells, [0]);
        assert_eq!(inspection.draft.as_ref().unwrap().cells[0], "oops");
        store.undo();
        assert_eq!(&*store.text.get_untracked(), "1 2\n3 4");
        store.redo();
        assert!(store.text.get_untracked().contains("oops"));
    }

    #[test]
    fn edits_wait_in_order_for_the_text_that_is_being_read() {
        let store = Store::default();
        store.edit("1", None);
        store.reader.is_busy.set(true);
        for (field, added) in [("a", " 2"), ("b", " 3"), ("b", " 4")] {
            store.rewrite(Some(field), move |_| Some(format!("{}{added}", store.text())));
        }
        assert_eq!(&*store.text.get_untracked(), "1");
        store.read();
        assert_eq!(&*store.text.get_untracked(), "1 2 4");
    }
}
