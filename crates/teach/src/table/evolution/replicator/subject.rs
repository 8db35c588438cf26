//! The populations of a table, with the names and letters that the working gives them.

use maximin_document::{Math, Prose, Span, linear, math, say, tuple};
use maximin_exact::Rational;
use maximin_games::mix::{MixedStrategy, support};
use maximin_games::table::Table;
use maximin_games::table::evolution::replicator::{Replicator, Stability};

use crate::table::letters::indexed;
use crate::table::names::Names;

/// Of more strategies than this, a mixture names those that it uses.
const MOST_IN_A_TUPLE: usize = 4;

pub struct Subject<'a> {
    pub names: Names<'a>,
    pub dynamics: Replicator,
    /// The number of strategies in each population.
    pub counts: Vec<usize>,
}

impl<'a> Subject<'a> {
    pub fn of(table: &'a Table, populations: usize) -> Self {
        let dynamics = Replicator::of(table, populations);
        Self { names: Names(table), counts: dynamics.counts(), dynamics }
    }

    pub fn populations(&self) -> std::ops::Range<usize> {
        0..self.counts.len()
    }

    /// Whether each population has two strategies, and so is described by one number.
    pub fn is_binary(&self) -> bool {
        self.counts.iter().all(|&count| count == 2)
    }

    pub fn letter(population: usize) -> Math {
        Span::Variable(['x', 'y'][population]).into()
    }

    /// `x₃`, or else `x` and `(1 − x)`.
    pub fn share(&self, population: usize, strategy: usize) -> Math {
        let letter = Self::letter(population);
        match strategy {
            _ if !self.is_binary() => indexed(letter, strategy),
            0 => letter,
            _ => math!("(1 - {letter})"),
        }
    }

    /// `u₃`, or `v₃` in the second population.
    pub fn payoff(population: usize, strategy: usize) -> Math {
        indexed(Span::Variable(['u', 'v'][population]), strategy)
    }

    /// `3x₁ − x₂`: what a strategy earns if the population that it meets uses only the strategies `met`.
    pub fn earnings(&self, population: usize, strategy: usize, met: &[usize]) -> Math {
        let (payoffs, other) = (self.dynamics.payoffs[population].row(strategy), self.dynamics.opponent(population));
        linear(met.iter().map(|&at| (payoffs[at].clone(), self.share(other, at))))
    }

    /// `Hawk`, or with two populations `Row’s Hawk`.
    pub fn strategy(&self, population: usize, strategy: usize) -> Prose {
        let name = self.names.strategy(population, strategy);
        if self.counts.len() == 1 { name } else { say!("{player}’s {name}", player = self.names.player(population)) }
    }

    /// `all Hawk`, `(Up, Left)`, `x = 2/3`, `(x, y) = (1/3, 1/2)` or `(1/2, 1/2, 0)`
    pub fn state(&self, state: &[MixedStrategy]) -> Prose {
        let supports = Replicator::supports(state);
        match (state, &supports.concat()[..]) {
            ([_], &[only]) => say!("all {only}", only = self.names.strategy(0, only)),
            ([_, _], profile @ [_, _]) => self.names.profile(profile),
            ([shares], _) if self.is_binary() => say!("$x = {x}$", x = shares[0]),
            ([x, y], _) if self.is_binary() => say!("$(x, y) = ({x}, {y})$", x = x[0], y = y[0]),
            _ => Prose::join(self.populations().map(|at| self.mixture(at, &state[at])), " against "),
        }
    }

    pub fn mixture(&self, population: usize, shares: &[Rational]) -> Prose {
        let used = Vec::from_iter(support(shares).into_iter().map(|at| (at, shares[at].clone())));
        let is_short = shares.len() <= MOST_IN_A_TUPLE && used.len() > 1;
        Span::Math(if is_short { tuple(shares) } else { self.names.blend(population, &used) }).into()
    }
}

pub fn in_words(stability: Stability) -> &'static str {
    match stability {
        Stability::AsymptoticallyStable => "asymptotically stable",
        Stability::NeutrallyStable => "neutrally stable",
        Stability::Unstable => "unstable",
        _ => "undecided",
    }
}
