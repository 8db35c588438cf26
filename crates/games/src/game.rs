//! A checked game of any family.

use maximin_exact::formula::names;

use crate::analysis::Allowance;
use crate::auction::Auction;
use crate::bayesian::Bayesian;
use crate::coalitional::Coalitional;
use crate::continuous::Continuous;
use crate::impartial::Impartial;
use crate::parameters::Parameters;
use crate::positional::Positional;
use crate::table::Table;
use crate::tree::Tree;

/// A valid game of any family.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    #[doc(hidden)]
    pub about: About,
    #[doc(hidden)]
    pub form: Form,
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
            Form::Auction(auction) => &auction.bidders,
            Form::Positional(game) => game.rules.players(),
            Form::Continuous(game) => &game.players,
            Form::Bayesian(game) => &game.players,
            Form::Coalitional(game) => &game.players,
            Form::Impartial(game) => &game.players,
        }
    }

    /// The parameters, if there is at least one.
    #[doc(hidden)]
    pub fn parameters(&self) -> Option<&Parameters> {
        let parameters = match &self.form {
            Form::Table(table) => table.parameters(),
            Form::Tree(tree) => tree.parameters(),
            Form::Auction(auction) => Some(&auction.parameters),
            Form::Positional(_) | Form::Impartial(_) => None,
            Form::Continuous(game) => Some(&game.parameters),
            Form::Bayesian(game) => Some(&game.parameters),
            Form::Coalitional(game) => Some(&game.parameters),
        };
        parameters.filter(|parameters| !parameters.is_empty())
    }

    /// Picks the parameter that answers by cases follow, and tells whether the game has one of that name.
    #[doc(hidden)]
    pub fn vary(&mut self, name: &str) -> bool {
        let parameters = match &mut self.form {
            Form::Table(table) => table.formulas.as_mut().map(|formulas| &mut formulas.parameters),
            Form::Tree(tree) => tree.formulas.as_mut().map(|formulas| &mut formulas.parameters),
            Form::Auction(auction) => Some(&mut auction.parameters),
            Form::Positional(_) | Form::Impartial(_) => None,
            Form::Continuous(game) => Some(&mut game.parameters),
            Form::Bayesian(game) => Some(&mut game.parameters),
            Form::Coalitional(game) => Some(&mut game.parameters),
        };
        parameters.is_some_and(|all| names::position(name, &all.names()).map(|at| all.varied = at).is_some())
    }

    /// For the writers of tables, whose callers have checked the family.
    #[doc(hidden)]
    pub fn table(&self) -> &Table {
        let Form::Table(table) = &self.form else { panic!("only a table is written as one") };
        table
    }
}

/// The words that go with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct About {
    pub title: String,
    pub story: String,
}

/// Takes each family's name, its model and its module, which has an `Analyses`.
macro_rules! families {
    ($($name:ident($model:ty) in $module:ident,)+) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Form {
            $($name($model),)+
        }

        /// All that can be computed about one game. Each result is computed on first use, within its budget, and kept.
        #[allow(clippy::large_enum_variant, reason = "there is one for each game")]
        pub enum Analyses<'a> {
            $($name(crate::$module::Analyses<'a>),)+
        }

        impl<'a> Analyses<'a> {
            pub fn of(game: &'a Game, allowance: Allowance<'a>) -> Self {
                match &game.form {
                    $(Form::$name(model) => Self::$name(crate::$module::Analyses::of(model, allowance)),)+
                }
            }

            pub fn allowance(&self) -> Allowance<'a> {
                match self {
                    $(Self::$name(family) => family.results.allowance,)+
                }
            }
        }
    };
}

families! {
    Table(Table) in table,
    Tree(Tree) in tree,
    Auction(Auction) in auction,
    Positional(Box<Positional>) in positional,
    Continuous(Continuous) in continuous,
    Bayesian(Bayesian) in bayesian,
    Coalitional(Coalitional) in coalitional,
    Impartial(Impartial) in impartial,
}
