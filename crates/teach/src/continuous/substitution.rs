//! Solving one equation for each player by substitution, line by line.

use itertools::Itertools;
use maximin_document::{Math, Prose, algebra, math, say};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use super::names::Names;

/// The equations "a player's variable equals this function", and the lines that have been written about them.
pub struct Substitution<'a> {
    names: &'a Names<'a>,
    pub sides: Vec<RationalFunction>,
    pub lines: Vec<(Math, Prose)>,
}

impl<'a> Substitution<'a> {
    pub fn new(names: &'a Names, sides: Vec<RationalFunction>) -> Self {
        Self { names, sides, lines: Vec::new() }
    }

    /// Leaves each side free of the players' variables. Returns false if an equation on the way is not linear in its
    /// own variable, or does not settle it.
    pub fn solve(&mut self, budget: &mut Budget) -> Budgeted<bool> {
        let (names, players) = (self.names, self.names.players());
        // A player's types never meet, so those of the one with the most go into the other equations together.
        let types = players.clone().collect_vec();
        let types = types.chunk_by(|&first, &next| names.owner(first) == names.owner(next)).max_by_key(|own| own.len());
        for (types, other) in types.filter(|own| own.len() > 1).into_iter().cartesian_product(players.clone()) {
            if !types.contains(&other) && !self.put(types, other, budget)? {
                return Ok(false);
            }
        }
        // Choices that are known already go in first, which keeps the other equations short.
        let is_known = |side: &RationalFunction| players.clone().all(|player| !side.mentions(names.variable(player)));
        let (mut order, unknown): (Vec<_>, Vec<_>) =
            players.clone().rev().partition(|&player| is_known(&self.sides[player]));
        order.extend(unknown);
        for (at, &player) in order.iter().enumerate() {
            if !self.collect(player, budget)? {
                return Ok(false);
            }
            for &other in order[at + 1..].iter().rev() {
                if !self.put(&[player], other, budget)? {
                    return Ok(false);
                }
            }
        }
        for (at, &player) in order.iter().enumerate().rev() {
            if !self.put(&order[at + 1..], player, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Puts the sides of `sources` into the equation of `player`. Returns false if that divides by zero.
    pub fn put(&mut self, sources: &[usize], player: usize, budget: &mut Budget) -> Budgeted<bool> {
        let (names, mut side) = (self.names, self.sides[player].clone());
        let mut used = Vec::from_iter(sources.iter().copied().filter(|&source| side.mentions(names.variable(source))));
        used.sort_unstable();
        let mut term = side.written();
        for &source in &used {
            let Some(next) = side.composed(names.variable(source), &self.sides[source], budget)? else {
                return Ok(false);
            };
            side = next;
            term.replace(&|variable| (variable == names.variable(source)).then(|| self.sides[source].written()));
        }
        if !used.is_empty() {
            let (x, raw, tidy) = (names.choice(player), algebra::term(&term, &names.all), names.function(&side));
            let line = if raw == tidy { math!("{x} = {tidy}") } else { math!("{x} = {raw} = {tidy}") };
            self.lines.push((line, say!("putting in {used}", used = names.choices(used))));
        }
        self.sides[player] = side;
        Ok(true)
    }

    /// Gathers a player's own variable on the left of their equation, and divides.
    pub fn collect(&mut self, player: usize, budget: &mut Budget) -> Budgeted<bool> {
        let (names, own) = (self.names, self.names.variable(player));
        if !self.sides[player].mentions(own) {
            return Ok(true);
        }
        let difference = RationalFunction::variable(own).minus(&self.sides[player], budget)?;
        let [rest, factor] = &difference.numerator().primitive().1.coefficients(own)[..] else { return Ok(false) };
        let (rest, factor) =
            if factor.leading().is_negative() { (rest.clone(), -factor) } else { (-rest, factor.clone()) };
        let Some(solved) = RationalFunction::new(rest.clone(), factor.clone(), budget)? else { return Ok(false) };
        let (x, gathering) = (names.choice(player), say!("gathering the terms in ${x}$", x = names.choice(player)));
        let solution = math!("{x} = {value}", value = names.function(&solved));
        if factor == Polynomial::one() {
            self.lines.push((solution, gathering));
        } else {
            let times = algebra::function_factor(&factor.into(), &names.all);
            self.lines.push((math!("{times}{x} = {rest}", rest = names.polynomial(&rest)), gathering));
            self.lines.push((solution, Prose::default()));
        }
        self.sides[player] = solved;
        Ok(true)
    }
}
