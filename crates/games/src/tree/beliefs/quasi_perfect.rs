//! One quasi-perfect, and hence sequential, equilibrium of two players, by the method of Miltersen and Sørensen.
//!
//! In the sequence form, a sequence of k moves must have a probability of at least ε^k. Lemke's algorithm solves that game
//! for all small ε at once, and the behaviour is the limit.

use std::cmp::Ordering;

use maximin_exact::lp::pivot;
use maximin_exact::{Budget, Budgeted, Rational, Stopped};

use crate::mix;
use crate::tree::structure::{Structure, decision};
use crate::tree::{Behaviour, Tree};

/// The coefficients of a polynomial in ε, constant first. They compare as the polynomials do for small ε.
type InEpsilon = Vec<Rational>;

pub(super) fn equilibrium(tree: &Tree, structure: &Structure, budget: &mut Budget) -> Budgeted<Behaviour> {
    let sequences = Sequences::of(tree, structure);
    let (matrix, constants) = sequences.complementarity_problem(tree, structure, budget)?;
    let mut excess = lemke(matrix, constants, budget)?;
    let mut behaviour: Behaviour = tree.sets().iter().map(|set| set.probabilities.clone()).collect();
    for &set in structure.sets_of.iter().flatten() {
        let first = sequences.firsts[set];
        let moves = &mut excess[first..first + tree.sets()[set].moves.len()];
        let length = sequences.lengths[first];
        moves.iter_mut().for_each(|probability| probability[length] += &Rational::ONE);
        let order = (0..length).find(|&order| moves.iter().any(|one| !one[order].is_zero())).unwrap_or(length);
        let leading: Vec<Rational> = moves.iter().map(|probability| probability[order].clone()).collect();
        behaviour[set] = mix::normalised_within(&leading, budget)?;
    }
    Ok(behaviour)
}

/// The sequences of both players in one list. The first two are the empty ones.
struct Sequences {
    /// For each set of a player, the sequence that ends in its first move.
    firsts: Vec<usize>,
    lengths: Vec<usize>,
}

impl Sequences {
    fn of(tree: &Tree, structure: &Structure) -> Self {
        let mut all = Self { firsts: vec![0; tree.sets().len()], lengths: vec![0, 0] };
        for (player, sets) in structure.sets_of.iter().enumerate() {
            for &set in sets {
                let length = all.lengths[all.before(structure, player, set)] + 1;
                all.firsts[set] = all.lengths.len();
                all.lengths.extend(tree.sets()[set].moves.iter().map(|_| length));
            }
        }
        all
    }

    fn before(&self, structure: &Structure, player: usize, set: usize) -> usize {
        structure.previous_move[set].map_or(player, |(previous, index)| self.firsts[previous] + index)
    }

    /// That of Koller, Megiddo and von Stengel. Its unknowns are what each sequence has above its least probability, and
    /// then for each equation of a realisation plan the two parts of its multiplier.
    fn complementarity_problem(
        &self,
        tree: &Tree,
        structure: &Structure,
        budget: &mut Budget,
    ) -> Budgeted<(Vec<Vec<Rational>>, Vec<InEpsilon>)> {
        let count = self.lengths.len();
        let size = count + 2 * (2 + structure.sets_of.iter().map(Vec::len).sum::<usize>());
        if (size as u64).saturating_pow(3) > budget.left() {
            return Err(Stopped::OutOfWork);
        }
        budget.hold(size.saturating_mul(size).saturating_mul(3 * size_of::<Rational>()))?;
        let mut matrix = vec![vec![Rational::ZERO; size]; size];
        self.add_losses(tree, &mut matrix, budget)?;
        let mut equations = vec![vec![(0, 1)], vec![(1, 1)]];
        for (player, sets) in structure.sets_of.iter().enumerate() {
            for &set in sets {
                let moves = (self.firsts[set]..).take(tree.sets()[set].moves.len()).map(|sequence| (sequence, 1));
                equations.push(moves.chain([(self.before(structure, player, set), -1)]).collect());
            }
        }
        let degree = self.lengths.iter().max().map_or(0, |&longest| longest);
        let mut constants = vec![vec![Rational::ZERO; degree + 1]; size];
        for (at, terms) in equations.iter().enumerate() {
            for (row, side) in [(count + 2 * at, 1i64), (count + 2 * at + 1, -1)] {
                constants[row][0] = (side * i64::from(at < 2)).into();
                for &(sequence, sign) in terms {
                    (matrix[sequence][row], matrix[row][sequence]) = ((side * sign).into(), (-side * sign).into());
                }
            }
        }
        for (row, constant) in matrix.iter().zip(&mut constants) {
            row.iter().zip(&self.lengths).try_for_each(|(entry, &length)| budget.add(&mut constant[length], entry))?;
        }
        Ok((matrix, constants))
    }

    /// What each pair of sequences costs each player, counted down from more than any payoff.
    fn add_losses(&self, tree: &Tree, matrix: &mut [Vec<Rational>], budget: &mut Budget) -> Budgeted<()> {
        let most = tree.nodes().filter_map(|node| tree.payoffs(node)).flatten().max();
        let ceiling = most.cloned().unwrap_or_default() + Rational::ONE;
        let mut waiting = vec![(0, [0, 1], Rational::ONE)];
        while let Some((node, last, chance)) = waiting.pop() {
            budget.spend(60)?;
            for (player, payoff) in tree.payoffs(node).unwrap_or_default().iter().enumerate() {
                budget.add(&mut matrix[last[player]][last[1 - player]], &((&ceiling - payoff) * &chance))?;
            }
            for (index, child) in tree.children(node).enumerate() {
                let mut last = last;
                if let Some((player, set)) = decision(tree, node) {
                    last[player] = self.firsts[set] + index;
                }
                let chance = tree.probability_into(child).map_or_else(|| chance.clone(), |(own, _)| own * &chance);
                waiting.push((child, last, chance));
            }
        }
        Ok(())
    }
}

/// Unknowns z ≥ 0 such that w = `matrix` · z + `constants` ≥ 0, and one of each w and z is 0.
fn lemke(matrix: Vec<Vec<Rational>>, constants: Vec<InEpsilon>, budget: &mut Budget) -> Budgeted<Vec<InEpsilon>> {
    // The columns are the constants, the w, the z, and an extra unknown that is added to every w until it can be 0.
    let (size, terms) = (matrix.len(), constants[0].len());
    let extra = terms + 2 * size;
    let row = |(at, (entries, constant)): (usize, (Vec<Rational>, InEpsilon))| {
        let negated = entries.into_iter().chain([Rational::ONE]).map(|entry| -entry);
        constant.into_iter().chain(mix::pure(size, at)).chain(negated).collect::<Vec<_>>()
    };
    let mut rows: Vec<Vec<Rational>> = matrix.into_iter().zip(constants).enumerate().map(row).collect();
    let mut basis: Vec<usize> = (terms..terms + size).collect();
    let lowest = (0..size).min_by_key(|&row| &rows[row]);
    let mut next = lowest.filter(|&row| rows[row][..terms].iter().any(|term| !term.is_zero())).map(|row| (row, extra));
    while let Some((row, entering)) = next {
        pivot(&mut rows, row, entering, budget)?;
        let left = std::mem::replace(&mut basis[row], entering);
        let is_open =
            |(row, &basic): (&Vec<Rational>, &usize)| basic == extra && row[..terms].iter().any(|term| !term.is_zero());
        next = rows.iter().zip(&basis).any(is_open).then(|| {
            let complement = if left < terms + size { left + size } else { left - size };
            (blocking_row(&rows, complement), complement)
        });
    }
    let value = |unknown: usize| match basis.iter().position(|&basic| basic == terms + size + unknown) {
        Some(row) => rows[row][..terms].to_vec(),
        None => vec![Rational::ZERO; terms],
    };
    Ok((0..size).map(value).collect())
}

/// The least ratio, compared along the whole row, so that no tie is left and no basis comes twice.
fn blocking_row(rows: &[Vec<Rational>], column: usize) -> usize {
    let by_ratio = |&a: &usize, &b: &usize| {
        let mut orders = rows[a].iter().zip(&rows[b]).map(|(x, y)| (x * &rows[b][column]).cmp(&(y * &rows[a][column])));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    };
    let blocking = (0..rows.len()).filter(|&row| rows[row][column].is_positive());
    blocking.min_by(by_ratio).expect("the path of a game with no negative losses ends in an equilibrium")
}
