//! What a family of games brings to the page. Each family has a binary of its own that names only its kit,
//! so a visitor downloads no code for the others.

use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::figure::Figure;
use maximin_core::internal::game::About;
use maximin_core::internal::job::Source;
use maximin_core::internal::notation::{Family, Inspection};
use maximin_core::internal::practice::Input;
use maximin_core::{Comma, Game};

use crate::state::Store;

pub type PickWorker = fn(&Game) -> (&'static str, Option<Source>);

pub struct Kit {
    pub(crate) family: Family,
    /// Whether this text of its own family needs the family's full page.
    pub(crate) outgrown: fn(&Inspection) -> bool,
    pub(crate) inspect: fn(&str, Option<Comma>) -> Inspection,
    /// The name of the worker that solves a game, and the game itself if that worker reads no text.
    pub(crate) worker: PickWorker,

    /// What the empty text box says.
    pub(crate) placeholder: &'static str,
    /// Changes the title and story, as an edit from the named field.
    pub(crate) set_about: fn(Store, &str, About),
    /// The editor, between the story and the toolbar.
    pub(crate) board: fn() -> AnyView,
    /// The game to look at, with the store's marks on it. It cannot be edited.
    pub(crate) display: fn(Option<Picking>) -> AnyView,
    /// The buttons before Undo and Redo.
    pub(crate) toolbar: fn() -> AnyView,
    /// What stands under the messages.
    pub(crate) beside: fn() -> AnyView,
    /// The tools under the working.
    pub(crate) tools: fn() -> AnyView,
    pub(crate) figure: fn(Memo<Option<Figure>>) -> AnyView,
}

/// How a student marks parts of the game on display.
#[derive(Clone, Copy)]
pub struct Picking {
    /// What the present question takes.
    pub input: Memo<Option<Input>>,
    pub pick: Callback<Spot>,
}
