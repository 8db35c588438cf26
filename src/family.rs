//! What a family of games brings to the page. The shared parts of the page reach a family only through this.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_games::game::About;
use maximin_notation::Family;
use maximin_teach::Figure;
use maximin_teach::exercise::Input;
use maximin_worker::Inspection;

use crate::state::Store;

pub struct FamilyPage {
    pub family: Family,
    pub shelves: &'static [Shelf],
    /// What the empty text box says.
    pub placeholder: &'static str,
    /// The game's text, which has this inspection, with another title and story.
    pub with_about: fn(&str, &Inspection, About) -> Option<String>,
    /// All that stands between the story and the text box.
    pub editor: fn() -> AnyView,
    /// The game with the store's marks on it, which cannot be edited.
    pub display: fn(Option<Picking>) -> AnyView,
    /// The game with its solution on it as in the editor, for a page that is locked.
    pub solved: fn() -> AnyView,
    /// The tools under the working.
    pub tools: fn() -> AnyView,
    /// A figure of the working.
    pub figure: fn(Memo<Option<Figure>>) -> AnyView,
}

/// A section of the gallery, which is a chapter of a course.
pub struct Shelf {
    pub title: &'static str,
    /// Its topics, as a syllabus lists them.
    pub teaches: &'static str,
    /// An empty game to start from.
    pub blank: &'static str,
    pub examples: &'static [&'static str],
}

impl Shelf {
    pub fn has(&self, text: &str) -> bool {
        self.blank == text || self.examples.contains(&text)
    }
}

/// The texts of the gallery's games with these names.
macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/gallery/games/", $name, ".txt"))),*]
    };
}
pub(crate) use examples;

/// How a student marks parts of the game on display.
#[derive(Clone, Copy)]
pub struct Picking {
    /// The kind of answer that the present question takes.
    pub input: Memo<Option<Input>>,
    pub pick: Callback<GamePart>,
}

#[derive(Clone, Copy)]
pub struct Families {
    pub all: &'static [FamilyPage],
    present: Memo<Family>,
}

impl Families {
    pub fn new(all: &'static [FamilyPage], store: Store) -> Self {
        Self { all, present: Memo::new(move |_| store.inspection().family) }
    }

    /// The family of the game in the store.
    pub fn present(self) -> &'static FamilyPage {
        let present = self.present.get();
        self.all.iter().find(|page| page.family == present).expect("every family is listed")
    }
}

pub fn families() -> Families {
    expect_context()
}

/// A view from the present family, which is built afresh when the game becomes another family's.
pub fn family_view(view: impl Fn(&FamilyPage) -> AnyView + Clone + Send + 'static) -> impl IntoView {
    let families = families();
    view! { <For each=move || [families.present()] key=|page| page.family.key() children=move |page| untrack(|| view(page)) /> }
}
