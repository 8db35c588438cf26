//! Figures laid out for paper.

use crate::explain::document::{Block, Section};
use crate::figure::Figure;
use crate::figure::board::{Display, Geometry};
use crate::figure::scene::{Rect, Scene};
use crate::figure::tree::{self, Camera, Emphasis, Layout, Style};
use crate::game::{Form, Game};
use crate::notation::Format;
use crate::positional::Positional;
use crate::tree::Tree;

/// The room on a page, in CSS pixels.
const PAGE: (f64, f64) = (600.0, 760.0);
/// A larger tree is drawn smaller, and in the end without labels.
const LARGEST: f64 = 6000.0;
const MARGIN: f64 = 24.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub scene: Scene,
    /// For a reader who cannot see it.
    pub description: String,
    /// What stands for it in a terminal.
    pub text: String,
}

impl Drawing {
    pub fn of(figure: &Figure) -> Self {
        let (width, height, description) = (520.0, 360.0, figure.description());
        Self { width, height, scene: figure.scene(width, height, &[]), text: description.clone(), description }
    }

    /// The factor, at most 1, at which it fits a page.
    pub fn fit(&self) -> f64 {
        fit(self.width, self.height)
    }
}

fn fit(width: f64, height: f64) -> f64 {
    (PAGE.0 / width).min(PAGE.1 / height).min(1.0)
}

/// The tree or the board. A table has no drawing.
pub fn of_game(game: &Game) -> Option<Drawing> {
    let drawing = match &game.form {
        Form::Table(_) => return None,
        Form::Tree(tree) => of_tree(tree),
        Form::Positional(game) => board(game),
    };
    Some(Drawing { text: Format::Text.write(&Game { about: Default::default(), form: game.form.clone() }), ..drawing })
}

/// The figures of a solution, each with its section.
pub fn of_sections(sections: &[Section]) -> Vec<(&Section, Drawing)> {
    let first = |section: &Section| {
        section
            .blocks
            .iter()
            .find_map(|block| if let Block::Figure(figure) = block { Some(Drawing::of(figure)) } else { None })
    };
    sections.iter().filter_map(|section| Some((section, first(section)?))).collect()
}

/// A tree grows downwards, unless it is much easier to read when it grows across.
fn of_tree(tree: &Tree) -> Drawing {
    let [down, across] = [false, true].map(|across| Layout::new(tree, Style { across, ..Style::default() }));
    let scale = |layout: &Layout| fit(layout.bounds(0).width(), layout.bounds(0).height());
    let layout = if scale(&across) > 1.25 * scale(&down) { across } else { down };
    let whole = layout.bounds(0);
    let zoom = (LARGEST / whole.width().max(whole.height())).min(1.0);
    let (width, height) = ((whole.width() * zoom + MARGIN).ceil(), (whole.height() * zoom + MARGIN).ceil());
    let canvas = Rect::sized(width, height);
    let scene = tree::scene(tree, &layout, Camera::fitted(&layout, &canvas), &canvas, &Emphasis::default());
    Drawing {
        width,
        height,
        scene,
        description: format!("A game tree of {} nodes.", tree.nodes().end),
        text: String::new(),
    }
}

fn board(game: &Positional) -> Drawing {
    let side = (game.board.names.len() as f64).sqrt() * 56.0;
    let width = (side * 1.6).clamp(340.0, PAGE.0);
    let (geometry, state) = (Geometry::of(&game.board, width, side.clamp(220.0, 480.0)), game.state());
    let holding = |side: usize| {
        let owned = game.board.names.iter().zip(&state.owners).filter(|(_, owner)| **owner == Some(side));
        let names: Vec<&str> = owned.map(|(name, _)| name.as_str()).collect();
        format!(
            "{} owns {}.",
            game.rules.roles()[side],
            if names.is_empty() { "nothing".into() } else { names.join(", ") }
        )
    };
    let description = format!("A board of {} positions. {} {}", state.owners.len(), holding(0), holding(1));
    let scene = geometry.scene(&game.board, &Display { owners: state.owners, ..Display::default() });
    Drawing { width, height: geometry.height.ceil(), scene, description, text: String::new() }
}
