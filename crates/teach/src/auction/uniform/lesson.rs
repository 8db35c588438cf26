//! A solved auction with uniform values, and how its formulas are written.

use maximin_document::{Block, Math, Prose, algebra, say};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted};
use maximin_games::auction::uniform::{CUTOFF, PRETENDED, Uniform, UniformEquilibrium, VALUE};
use maximin_games::auction::uniform_check::Proof;
use maximin_games::auction::{Analyses, Rule};

/// With more bidders, the powers of the distance from the lowest value are not multiplied out.
const MOST_MULTIPLIED_OUT: usize = 3;

pub struct Lesson<'a> {
    pub game: Uniform<'a>,
    pub found: &'a UniformEquilibrium,
    pub proof: &'a Proof,
}

impl<'a> Lesson<'a> {
    /// `None` if everybody stays out.
    pub fn under(analyses: &'a Analyses, rule: Rule) -> Budgeted<Option<Self>> {
        let solved = analyses.uniform().zip(analyses.uniform_solution(rule)?);
        Ok(solved.map(|(game, (found, proof))| Self { game, found, proof }))
    }

    pub fn of(analyses: &'a Analyses) -> Budgeted<Option<Self>> {
        Self::under(analyses, analyses.auction.rule)
    }

    /// Whether some values stay out.
    pub fn has_cutoff(&self) -> bool {
        self.found.cutoff.compare(self.game.low).is_gt()
    }

    /// The cutoff in a formula: its letter, if it is irrational.
    pub fn cutoff(&self) -> Math {
        self.found.cutoff.as_rational().map_or_else(|| algebra::name("c"), Math::from)
    }

    /// What the letters for distances mean, if the formulas have them.
    pub fn on_letters(&self) -> Option<Block> {
        on_letters(self.game, self.found.cutoff.as_rational().is_none())
    }
}

fn has_distances(game: Uniform) -> bool {
    !game.low.is_zero() && game.count() > MOST_MULTIPLIED_OUT
}

pub fn on_letters(game: Uniform, mentions_cutoff: bool) -> Option<Block> {
    let low = game.low;
    has_distances(game).then(|| {
        let cutoff = if mentions_cutoff { say!(", and $d = c - {low}$") } else { Prose::default() };
        Block::Aside(say!("Here $x = v - {low}${cutoff}."))
    })
}

/// A formula in the value v and the cutoff c, or in their distances x and d from the lowest value.
pub fn written(game: Uniform, function: impl Into<RationalFunction>, budget: &mut Budget) -> Budgeted<Math> {
    let mut function = function.into();
    let is_shifted = has_distances(game) && function.numerator().total_degree() > 1;
    for variable in [VALUE, PRETENDED, CUTOFF].into_iter().filter(|_| is_shifted) {
        let shifted = Polynomial::variable(variable) + Polynomial::from(game.low.clone());
        function = function.composed(variable, &shifted.into(), budget)?.unwrap_or(function);
    }
    Ok(algebra::function(&function, &if is_shifted { ["x", "y", "d"] } else { ["v", "z", "c"] }.map(String::from)))
}
