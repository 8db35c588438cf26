//! A game and its solution as a document to print or to paste into notes.

mod drawing;
mod page;

pub use drawing::{Drawing, of_game, of_sections};

use crate::explain::document::{Block, Role, Section};
use crate::explain::prose::{Prose, listed, say};
use crate::explain::{positional, strategic};
use crate::game::{Form, Game};
use crate::render::{latex, markdown, text};
use crate::table::{Payoffs, Table};
use crate::tree::Tree;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handout {
    pub title: String,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Heading(String),
    /// Never a figure, a button or a skipped analysis, which only the page can show.
    Block(Block),
    Drawing(Drawing),
    /// A new page with a title of its own.
    Part(String),
}

/// What a handout can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Markup {
    Text,
    Markdown,
    Latex,
    Html,
}

impl Markup {
    pub fn from_key(key: &str) -> Option<Self> {
        Some(match key {
            "text" => Self::Text,
            "markdown" => Self::Markdown,
            "latex" => Self::Latex,
            "html" => Self::Html,
            _ => return None,
        })
    }
}

impl Handout {
    /// The game, followed by the `sections` of its solution.
    pub fn of(game: &Game, sections: &[Section]) -> Self {
        let title = if game.title().is_empty() { "A game" } else { game.title() };
        let mut pieces = statement(game);
        let is_stated = |section: &&Section| ["game", "rules", "position"].contains(&section.id);
        for section in sections.iter().filter(|section| !is_stated(section)) {
            let kind = match section.role {
                Role::Method => "Method: ",
                Role::Picture if section.id != "picture" => "Picture: ",
                _ => "",
            };
            pieces.push(Piece::Heading(format!("{kind}{}", section.title)));
            pieces.extend(on_paper(&section.blocks));
        }
        Self { title: title.into(), pieces }
    }

    /// A whole file.
    pub fn write(&self, markup: Markup) -> String {
        match markup {
            Markup::Text => text::handout(self),
            Markup::Markdown => markdown::handout(self),
            Markup::Latex => latex::handout(self),
            Markup::Html => page::document(self),
        }
    }

    /// The body alone, for the page to print.
    pub fn fragment(&self) -> String {
        page::body(self)
    }
}

/// What can stand on paper of these blocks.
pub fn on_paper(blocks: &[Block]) -> Vec<Piece> {
    let piece = |block: &Block| match block {
        Block::Figure(figure) => Some(Piece::Drawing(Drawing::of(figure))),
        Block::Open { .. } => None,
        Block::Skipped(analysis) => Some(Piece::Block(Block::Aside(crate::solve::too_large(*analysis).into()))),
        other => Some(Piece::Block(other.clone())),
    };
    blocks.iter().filter_map(piece).collect()
}

/// The story and the game, with nothing that gives the solution away.
pub fn statement(game: &Game) -> Vec<Piece> {
    let story = game.about.story.lines().filter(|line| !line.trim().is_empty());
    let mut blocks: Vec<Block> = story.map(|line| Block::Paragraph(line.into())).collect();
    blocks.extend(match &game.form {
        Form::Table(table) => [vec![Block::Paragraph(roles(table))], tables(table)].concat(),
        Form::Tree(tree) => vec![Block::Paragraph(payoff_order(tree))],
        Form::Positional(board) => positional::statement(board),
    });
    blocks.into_iter().map(Piece::Block).chain(of_game(game).map(Piece::Drawing)).collect()
}

pub fn payoff_order(tree: &Tree) -> Prose {
    say!("Payoffs are in the order {}.", listed(tree.players.iter().cloned(), "and"))
}

/// Who chooses what, and what the entries mean.
pub fn roles(table: &Table) -> Prose {
    let player = |player: usize| crate::explain::names::Names(table).player(player);
    match (&table.payoffs, table.players.len()) {
        (Payoffs::ZeroSum { written_as_losses, .. }, _) => {
            let [own, other] = if *written_as_losses { ["loss", "gain"] } else { ["gain", "loss"] };
            say!(
                "{} picks a row and {} a column. Each entry is {}’s {} and {}’s {}.",
                player(0),
                player(1),
                player(0),
                own,
                player(1),
                other
            )
        }
        (_, 1) => say!("{} picks a row.", player(0)),
        (_, count) => say!(
            "{} picks a row and {} a column{}. Payoffs are in the order {}.",
            player(0),
            player(1),
            if count > 2 { ", and the others pick the table" } else { "" },
            listed((0..count).map(player), "and")
        ),
    }
}

fn tables(table: &Table) -> Vec<Block> {
    let tables = strategic::as_written(table);
    if tables.is_empty() {
        vec![Block::Aside(say!("The table is too large for a page. Export it as CSV."))]
    } else {
        tables
    }
}
