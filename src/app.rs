//! The page as a whole, full size or embedded.

use leptos::prelude::*;
use maximin_teach::{Look, View};
use maximin_worker::Task;

use crate::canvas::Screen;
use crate::editor::{self, CutText, Editor, Heading, ReplacedNotice};
use crate::export::Writer;
use crate::family::{Families, FamilyPage, family_view};
use crate::glossary::Tooltip;
use crate::lecture::Lecture;
use crate::masthead::Masthead;
use crate::parameters::Sliders;
use crate::practice::Exercise;
use crate::results::Results;
use crate::share::OpenInFull;
use crate::state::address::Address;
use crate::state::options::{Options, PANELS};
use crate::state::{Store, recent, store};
use crate::widgets::Fold;
use crate::work::{Answer, Pictures, Topics, Working, lighting};
use crate::{browser, embed, focus};

pub fn page(families: &'static [FamilyPage]) -> impl IntoView {
    let store = Store::default();
    let address = Address::connect(store, families[0].shelves[0].examples[0]);
    provide_context(store);
    provide_context(address);
    provide_context(Writer::new(store));
    provide_context(Families::new(families, store));
    provide_context(Screen { dark: apply_theme(store), pixel_ratio: browser::pixel_ratio() });
    editor::listen_for_undo(store);
    editor::incoming::connect(store, address);
    recent::connect(store, |text| families.iter().flat_map(|family| family.shelves).any(|shelf| shelf.has(text)));
    lighting::connect(store);
    focus::keep();
    let node = NodeRef::new();
    embed::connect(node);
    name_the_tab(store);
    let embed = store.option(|options| options.embed);
    let mode = store.option(Mode::of);
    let content = move || match mode.get() {
        Mode::Explore => view! { <Explore /> }.into_any(),
        Mode::Lecture => view! { <Lecture /> }.into_any(),
        Mode::Exercise => view! { <Exercise /> }.into_any(),
    };
    view! {
        <div class="page" node_ref=node class:embed=embed class:sliding=store.is_sliding class:decimals=store.option(|options| options.view.look.decimals)>
            <Show when=move || !embed.get() && mode.get() == Mode::Explore><Masthead /></Show>
            {content}
            <Tooltip />
            <CutText />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Explore,
    Lecture,
    Exercise,
}

impl Mode {
    fn of(options: &Options) -> Self {
        match (&options.exercise, options.step) {
            (Some(_), _) => Self::Exercise,
            (None, Some(_)) => Self::Lecture,
            (None, None) => Self::Explore,
        }
    }
}

/// The game beside its answer and working.
#[component]
fn Explore() -> impl IntoView {
    let store = store();
    // The look does not change the sections, so a change of it asks for no new ones.
    let view = store.option(|options| View { look: Look::default(), ..options.view.clone() });
    let embed = store.option(|options| options.embed);
    let results = Results::of(store, move || Some(Task::Explain(view.get())));
    provide_context(results);
    let details = move || view! { <Working results /> {family_view(|family| (family.tools)())} };
    let (locked, panels) = (store.option(|options| options.locked), store.option(|options| options.panels.is_some()));
    let shows = move |panel: &'static str| move || store.options.read().shows(panel);
    // A game that stands alone may be a question, so nothing on it gives the solution away.
    let is_alone = store.option(|options| PANELS.iter().all(|(panel, _)| options.shows(panel) == (*panel == "game")));
    let fixed_game = move || {
        let is_alone = is_alone.get();
        family_view(move |family| if is_alone { (family.display)(None) } else { (family.solved)() })
    };
    view! {
        <main class:outdated=move || !store.is_valid() || store.is_reading() class:some-panels=panels data-working=move || results.is_working()>
            <Show when=shows("game") fallback=|| view! { <Heading /><div class="bare-sliders"><Sliders /></div> }>
                <Show when=move || locked.get() fallback=Editor>
                    <section class="editor" aria-label="Game"><Heading /><div class="board">{fixed_game}<Sliders /></div></section>
                </Show>
            </Show>
            <Show when=shows("answer")><Answer results /></Show>
            <div class="pictures">
                <Show when=shows("work")><Topics results leading=true /></Show>
                <Show when=shows("picture")><Pictures results /></Show>
            </div>
            <div class="details">
                <Show when=shows("work")>
                    <Show when=move || embed.get() fallback=details><Fold title="Show the work">{details()}</Fold></Show>
                </Show>
                <OpenInFull />
            </div>
        </main>
        <ReplacedNotice />
    }
}

fn name_the_tab(store: Store) {
    Effect::new(move || match store.with_game(|game| game.title().to_owned()).as_deref() {
        Some("") => document().set_title("Maximin: a game theory playground"),
        Some(title) => document().set_title(&format!("{title} · Maximin")),
        None => {}
    });
}

/// Whether the theme is dark. The root element is marked first, because canvases read their colours from it.
fn apply_theme(store: Store) -> Memo<bool> {
    let system = browser::media("(prefers-color-scheme: dark)");
    let dark = Memo::new(move |_| {
        let dark = store.options.read().dark.unwrap_or_else(|| system.get());
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", if dark { "dark" } else { "light" });
        }
        dark
    });
    Effect::new(move || _ = dark.get());
    dark
}
