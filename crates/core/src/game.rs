//! A checked game of any family.

use crate::positional::Positional;
use crate::table::Table;
use crate::tree::Tree;

/// A valid game, as [`read`](crate::read) returns it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) about: About,
    pub(crate) form: Form,
}

impl Game {
    /// The title, empty when the game has none.
    pub fn title(&self) -> &str {
        &self.about.title
    }

    /// The players' names, in order.
    pub fn players(&self) -> &[String] {
        match &self.form {
            Form::Table(table) => &table.players,
            Form::Tree(tree) => &tree.players,
            Form::Positional(game) => game.rules.players(),
        }
    }

    /// For the writers of tables, whose callers have checked the family.
    pub(crate) fn table(&self) -> &Table {
        let Form::Table(table) = &self.form else { panic!("only a table is written as one") };
        table
    }
}

/// The words that go with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub title: String,
    pub story: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Table(Table),
    Tree(Tree),
    Positional(Box<Positional>),
}

pub fn assemble(about: About, form: Form) -> Game {
    Game { about, form }
}

pub fn form(game: &Game) -> &Form {
    &game.form
}

pub fn about(game: &Game) -> &About {
    &game.about
}
