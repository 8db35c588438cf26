//! The boxes and buttons that all the forms of a coalitional game share.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_notation::coalitional::CoalitionEdit;
use maximin_notation::coalitional::form::{Blank, CoalitionForm};
use web_sys::ClipboardEvent;

use crate::editor::FormBox;
use crate::editor::typing::Typing;
use crate::state::Store;
use crate::widgets::{IconButton, icon};

#[derive(Clone, Copy)]
pub struct Boxes {
    pub store: Store,
    /// `None` while the text cannot be shown as a form.
    pub form: Memo<Option<CoalitionForm>>,
    typing: Typing,
}

impl Boxes {
    pub fn new(store: Store) -> Self {
        Self { store, form: Memo::new(move |_| CoalitionForm::of(&store.text())), typing: Typing::new() }
    }

    pub fn with<T: Default>(self, look: impl FnOnce(&CoalitionForm) -> T) -> T {
        self.form.read().as_ref().map(look).unwrap_or_default()
    }

    pub fn players(self) -> usize {
        self.with(|form| form.players.len())
    }

    pub fn text(self, blank: Blank) -> String {
        self.with(|form| form.text(blank).to_owned())
    }

    pub fn edit(self, edit: CoalitionEdit) {
        self.store.rewrite(None, move |_| CoalitionForm::edited(&self.store.text(), edit));
    }

    /// A paste of several lines or cells fills the form. Anything else is the box's own.
    fn paste(self, blank: Blank, event: &ClipboardEvent) -> Option<()> {
        let pasted =
            event.clipboard_data()?.get_data("text/plain").ok().filter(|it| it.trim().contains(['\n', '\t']))?;
        event.prevent_default();
        let edit = CoalitionEdit::Paste(blank, pasted);
        match untrack(|| CoalitionForm::edited(&self.store.text(), edit.clone())) {
            Some(_) => self.edit(edit),
            None => self.store.import_error.set(Some(
                "Nothing was pasted. Copy a column of numbers, or one of names and one of numbers, that fits this game.".into(),
            )),
        }
        Some(())
    }

    pub fn field(self, blank: Blank, label: &str, class: &'static str, placeholder: &'static str) -> AnyView {
        let covered = move |fault| self.with(|form| form.fault_in(blank, &fault));
        let edited = move |before: String, typed| CoalitionForm::edited(&before, CoalitionEdit::Type(blank, typed));
        view! {
            <FormBox
                typing=self.typing label class placeholder covered edited
                value=move || self.text(blank)
                on:paste=move |event| _ = self.paste(blank, &event)
            />
        }
        .into_any()
    }

    /// A player's name, then what `beside` gives, and the button that removes them.
    pub fn player(self, player: usize, beside: Option<AnyView>) -> impl IntoView {
        let number = player + 1;
        view! {
            <span class=format!("member {}", player_class(player))>
                {self.field(Blank::Name(player), &format!("Name of player {number}"), "who", "Name")}
                {beside}
                <IconButton outline=icon::CLOSE label=format!("Remove player {number}") disabled=move || self.players() == 1 action=move || self.edit(CoalitionEdit::RemovePlayer(player)) />
            </span>
        }
    }

    pub fn adder(self, words: &'static str) -> impl IntoView {
        view! {
            <button type="button" class="quiet" disabled=move || !self.with(CoalitionForm::can_add_player) on:click=move |_| self.edit(CoalitionEdit::AddPlayer)>{words}</button>
        }
    }

    /// Every player's name in a row.
    pub fn names(self, add: &'static str) -> impl IntoView {
        view! {
            <div class="members">
                <For each=move || 0..self.players() key=|player| *player children=move |player| self.player(player, None) />
                {self.adder(add)}
            </div>
        }
    }
}
