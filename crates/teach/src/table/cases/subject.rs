//! A table with its cases, and the phrases that their sections share.

use std::ops::Deref;

use maximin_document::algebra::comparison;
use maximin_document::{GamePart, Math, Prose, Span, math, say};
use maximin_exact::algebra::RationalFunction;
use maximin_games::analysis::Unavailable;
use maximin_games::parameters::Parameters;
use maximin_games::table::cases::check::{Condition, Demand};
use maximin_games::table::cases::{ByCases, Equilibrium};
use maximin_games::table::{Analyses, Table};

use crate::cases::Varied;
use crate::table::letters::{braced, indexed};
use crate::table::names::Names;

pub struct Subject<'a> {
    pub analyses: &'a Analyses<'a>,
    pub table: &'a Table,
    pub names: Names<'a>,
    varied: Varied<'a>,
    pub found: &'a ByCases,
}

impl<'a> Deref for Subject<'a> {
    type Target = Varied<'a>;

    fn deref(&self) -> &Varied<'a> {
        &self.varied
    }
}

impl<'a> Subject<'a> {
    /// The table must have parameters.
    pub fn of(analyses: &'a Analyses<'a>) -> Result<Self, Unavailable> {
        let (table, found) = (analyses.table, analyses.by_cases()?);
        let parameters = table.parameters().expect("only a table with parameters has cases");
        Ok(Self { analyses, table, names: Names(table), varied: Varied::of(parameters), found })
    }

    /// `(A1, B2)`, or `({A1, A2}, {B1, B2})` for mixtures.
    pub fn supports(&self, equilibrium: &Equilibrium) -> Prose {
        let support = |(player, support): (usize, &Vec<usize>)| match support[..] {
            [only] => self.names.strategy(player, only),
            _ => braced(support.iter().map(|&strategy| self.names.strategy(player, strategy))),
        };
        say!("({supports})", supports = Prose::join(equilibrium.supports.iter().enumerate().map(support), ", "))
    }

    pub fn cells(&self, equilibrium: &Equilibrium) -> Vec<GamePart> {
        equilibrium.profiles(self.table).into_iter().map(GamePart::Cell).collect()
    }

    /// Whether the entries of a matrix are what `player` loses.
    pub fn pays(&self, player: usize) -> bool {
        self.analyses.is_matrix() && player != usize::from(self.table.written_as_losses())
    }

    /// A payoff with the sign that the table shows.
    pub fn as_written(&self, player: usize, payoff: &RationalFunction) -> RationalFunction {
        if self.pays(player) { -payoff.clone() } else { payoff.clone() }
    }

    /// `1 − c/2 ≥ 0`
    pub fn inequality(&self, condition: &Condition) -> Math {
        let Condition { player, left, relation, right, .. } = condition;
        if condition.demand != Demand::Played && self.pays(*player) {
            return comparison(self.function(&-left.clone()), relation.reversed(), self.function(&-right.clone()));
        }
        comparison(self.function(left), *relation, self.function(right))
    }

    /// Whether the condition compares the parameter itself with a number, so that nothing is left to solve.
    pub fn is_solved(&self, condition: &Condition) -> bool {
        let letter = RationalFunction::variable(self.parameters.varied);
        let [left, right] = [&condition.left, &condition.right].map(|side| match condition.demand {
            Demand::Played => side.clone(),
            _ => self.as_written(condition.player, side),
        });
        left == letter && right.as_constant().is_some()
    }

    /// `p₂`, or `p` for a player with two strategies, as in the other sections.
    pub fn probability(&self, player: usize, strategy: usize) -> Math {
        let letter = probability_letter(self.parameters, player);
        let is_plain = self.table.count(player) == 2 && !self.analyses.is_constant_sum();
        match strategy {
            0 if is_plain => letter,
            1 if is_plain => math!("1 - {letter}"),
            _ => indexed(letter, strategy),
        }
    }
}

/// `p` and `q` for the two players, unless a parameter is called that.
pub fn probability_letter(parameters: &Parameters, player: usize) -> Math {
    let is_free = |letter: &char| !parameters.list.iter().any(|parameter| parameter.name.starts_with(*letter));
    let pairs = [['p', 'q'], ['x', 'y'], ['σ', 'τ']];
    Span::Variable(pairs.into_iter().find(|pair| pair.iter().all(is_free)).unwrap_or(['ξ', 'η'])[player]).into()
}
