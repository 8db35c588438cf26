//! The notations of games in extensive form.
//!
//! Our indented `outline` and a `mermaid` chart each give the `sketch` of a tree, whose nodes and moves are still
//! `words`. From that we `build` the tree, and note any `doubts` that it was meant so. Gambit's `efg` files have their
//! own reader.

mod build;
mod chance;
pub(crate) mod checks;
mod doubts;
mod efg;
pub mod entry;
pub(crate) mod flowchart;
mod graph;
mod leaf;
mod letters;
mod markup;
mod mermaid;
mod nodes;
mod order;
pub mod outline;
pub(crate) mod signalling_form;
mod sketch;
mod spacing;
mod words;

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::game::{About, Form, Game};
use maximin_games::parameters::Parameters;
use maximin_games::tree::Tree;

use crate::comments::{Comment, hashed};
use crate::notation::Notation;
use crate::text::gambit::Tokens;
use crate::text::wrapper::{Wrapped, offset};
use crate::text::{Comma, counted};
use crate::{Format, Offer, Reading};
use efg::Audience;
use sketch::{Change, Replacement, Sketch};

/// Longer texts get no offers, as each offer means reading the text again and keeping a copy of it.
const MOST_BYTES_FOR_OFFERS: usize = 100_000;

enum Syntax<'a> {
    Efg,
    Mermaid,
    Outline,
    Wrapped(Wrapped<'a>),
}

impl<'a> Syntax<'a> {
    fn of(text: &'a str) -> Option<Self> {
        match text {
            _ if efg::is_efg(text) => Some(Self::Efg),
            // The labels in an .nfg file may hold arrows.
            _ if Tokens::new(text).starts_file("NFG") => None,
            _ if flowchart::opening(text).is_some() => Some(Self::Mermaid),
            _ if outline::is_outline(text) => Some(Self::Outline),
            _ => {
                Wrapped::find(text, "efgfile", |game| efg::is_efg(game) || outline::is_outline(game)).map(Self::Wrapped)
            }
        }
    }
}

fn read_sketch(sketch: Sketch, comma: Option<Comma>) -> Result<Reading, ReadError> {
    let (tree, guesses) = build::build(&sketch)?;
    let doubts = doubts::find(&sketch, &tree, comma).into_iter().map(|doubt| doubt.note);
    let notes = guesses.into_iter().chain(doubts).chain(sketch.heading.notes).chain(sketch.notes).collect();
    Ok(Reading::new(Game { about: sketch.heading.about, form: Form::Tree(tree) }, notes))
}

/// Each offer is a small edit, so the rest of the text stays as the user wrote it.
fn offers<'a>(text: &str, sketch: &Sketch, edit: impl Fn(Change) -> Vec<Replacement<'a>>) -> Vec<Offer> {
    let Ok((tree, _)) = build::build(sketch) else { return Vec::new() };
    let offer = |(label, change)| {
        let (mut new, mut done) = (String::new(), 0);
        for (old, words) in edit(change).into_iter().sorted_by_key(|(old, _)| offset(text, old)) {
            new.extend([&text[done..offset(text, old)], &words]);
            done = offset(text, old) + old.len();
        }
        Offer { label, text: new + &text[done..] }
    };
    let offers = doubts::find(sketch, &tree, None).into_iter().filter_map(|doubt| doubt.offer).map(offer);
    offers.filter(|offer| Tree::read(&offer.text, None).is_ok()).collect()
}

fn values_only(parameters: &Parameters) -> String {
    let values = parameters.list.iter().map(|one| format!("{} = {}", one.name, one.value)).join(", ");
    format!(
        "An .efg file holds values only, so the formulas are worked out at {values}, and the parameters are left out."
    )
}

impl Notation for Tree {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text, Format::Efg, Format::Mermaid]
    }

    fn recognises(text: &str) -> bool {
        Syntax::of(text).is_some()
    }

    fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
        match Syntax::of(text) {
            Some(Syntax::Efg) => efg::read(text),
            Some(Syntax::Mermaid) => read_sketch(mermaid::sketch(text)?.0, comma),
            Some(Syntax::Outline) | None => read_sketch(outline::sketch(text)?, comma),
            Some(Syntax::Wrapped(wrapped)) => {
                let game = wrapped.text();
                let is_outline = outline::is_outline(&game) && !efg::is_efg(&game);
                let reading = if is_outline { read_sketch(outline::sketch(&game)?, comma) } else { efg::read(&game) };
                Ok(reading?.with_notes(wrapped.notes()))
            }
        }
    }

    fn offers(text: &str) -> Vec<Offer> {
        let found = match Syntax::of(text).filter(|_| text.len() <= MOST_BYTES_FOR_OFFERS) {
            Some(Syntax::Mermaid) => mermaid::sketch(text)
                .map(|(sketch, places)| offers(text, &sketch, |change| mermaid::replacements(&places, change))),
            Some(Syntax::Outline) => outline::sketch(text)
                .map(|sketch| offers(text, &sketch, |change| outline::replacements(text, &sketch, change))),
            Some(Syntax::Wrapped(Wrapped { above, game, below, .. })) if outline::is_outline(game) => {
                let rewrapped = |offer: Offer| Offer { text: [above, &offer.text, below].concat(), ..offer };
                Ok(Self::offers(game).into_iter().map(rewrapped).collect())
            }
            _ => Ok(Vec::new()),
        };
        found.unwrap_or_default()
    }

    fn comments(text: &str) -> Vec<Comment> {
        match Syntax::of(text) {
            Some(Syntax::Efg) => Vec::new(),
            Some(Syntax::Mermaid) => mermaid::comments(text),
            _ => hashed(text).map(Comment::whole).collect(),
        }
    }

    fn write(&self, about: &About, format: Format) -> String {
        match format {
            Format::Efg => efg::write(about, self, Audience::Gambit),
            Format::Mermaid => mermaid::write(about, self),
            _ => outline::write(about, self).unwrap_or_else(|| match self.formulas {
                Some(_) => mermaid::write(about, self),
                None => efg::write(about, self, Audience::Maximin),
            }),
        }
    }

    fn losses(&self, about: &About, format: Format) -> Vec<String> {
        let is_too_deep = || self.depths().iter().any(|&depth| depth > outline::DEEPEST);
        match format {
            Format::Efg => self
                .parameters()
                .map(values_only)
                .into_iter()
                .chain(efg::changes(about, self, Audience::Gambit))
                .collect(),
            Format::Text if self.formulas.is_none() && is_too_deep() => efg::changes(about, self, Audience::Maximin),
            _ => Vec::new(),
        }
    }

    fn summary(&self) -> String {
        let (players, nodes) = (counted(self.players.len(), "player"), counted(self.nodes().len(), "node"));
        format!("a game tree with {players} and {nodes}")
    }
}
