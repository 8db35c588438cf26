//! The exact simplex method from a guessed basis. It holds no tableau: each step solves the basis by lifting.
//! A good guess needs no step at all, and is only proved.

use super::fractions::Fractions;
use super::lifting::System;
use super::modular::{Factorise, Line};
use super::{Int, Long, Total};
use crate::budget::{Budget, Budgeted};
use crate::indices::positions;

/// The steps without gain after which Bland's rule takes over.
const PATIENCE: usize = 30;

/// Maximise `costs · x` over `x ≥ 0` with `row · x ≤ bound` in each row. As in a tableau, the variables are the
/// unknowns and then a slack for each row.
pub struct ScaledProgram {
    pub rows: Vec<Line<Int>>,
    pub bounds: Vec<Int>,
    pub costs: Vec<Int>,
}

/// An optimal vertex of the program, and one of its dual.
pub struct Vertices {
    /// One for each unknown.
    pub primal: Fractions,
    /// One for each row.
    pub dual: Fractions,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Primal,
    Dual,
}

/// The square part of a basis: the rows that are tight, under the unknowns that are basic.
pub struct Kernel<'a> {
    program: &'a ScaledProgram,
    rows: Vec<usize>,
    columns: Vec<usize>,
    system: System,
}

impl ScaledProgram {
    /// `basic` says of each variable whether the guess has it in the basis, which need not be feasible.
    /// `None` when the guess leads nowhere, which says nothing about the program.
    pub fn optimum_from(
        &self,
        mut basic: Vec<bool>,
        factorise: Factorise,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vertices>> {
        let mut stalled = 0;
        for _ in 0..10 * basic.len() {
            let Some(kernel) = Kernel::new(self, &basic, factorise, budget)? else { break };
            let Some(mut primal) = kernel.point(Side::Primal, &self.bounds, budget)? else { break };
            let Some(mut dual) = kernel.point(Side::Dual, &self.costs, budget)? else { break };
            // A negative value is mended by a dual step, and a negative reduced cost by a primal one.
            let (side, variable, values) = match [&primal, &dual].map(|point| negative(point, stalled > PATIENCE)) {
                [Some(variable), _] => (Side::Dual, variable, &dual.numerators),
                [None, Some(variable)] => (Side::Primal, variable, &primal.numerators),
                [None, None] => {
                    primal.numerators.truncate(self.costs.len());
                    dual.numerators.drain(..self.costs.len());
                    return Ok(Some(Vertices { primal, dual }));
                }
            };
            let Some(rates) = kernel.point(side, &self.line_of(side, variable), budget)? else { break };
            // At worst the ratio test multiplies each value by a rate.
            budget.spend(basic.len().saturating_mul(rates.denominator.words().saturating_pow(2) / 4 + 2))?;
            let Some(blocker) = first_to_vanish(values, &rates.numerators) else { break };
            stalled = if values[blocker].is_zero() { stalled + 1 } else { 0 };
            basic.swap(variable, blocker);
        }
        Ok(None)
    }

    /// What one unit of `variable` takes from the bounds, or one unit of its reduced cost from the costs.
    fn line_of(&self, side: Side, variable: usize) -> Vec<Int> {
        let mut line = vec![Int::ZERO; if side == Side::Primal { self.rows.len() } else { self.costs.len() }];
        match (side, variable.checked_sub(self.costs.len())) {
            (Side::Primal, Some(row)) => line[row] = Int::ONE,
            (Side::Primal, None) => {
                for (entry, row) in line.iter_mut().zip(&self.rows) {
                    *entry = row.iter().find(|term| term.0 == variable).map_or(Int::ZERO, |term| term.1.clone());
                }
            }
            (Side::Dual, Some(row)) => self.rows[row].iter().for_each(|(at, entry)| line[*at] = entry.clone()),
            (Side::Dual, None) => line[variable] = Int::ONE.negated(),
        }
        line
    }
}

/// The most negative variable, or by Bland's rule the first.
fn negative(point: &Fractions, by_blands_rule: bool) -> Option<usize> {
    let values = &point.numerators;
    let mut below = (0..values.len()).filter(|&at| values[at].sign().is_lt());
    if by_blands_rule { below.next() } else { below.min_by_key(|&at| &values[at]) }
}

/// The ratio test. A value that is negative already is taken only when no other falls.
fn first_to_vanish(values: &[Int], rates: &[Int]) -> Option<usize> {
    let falling = (0..values.len()).filter(|&at| rates[at].sign().is_gt());
    let sound = falling.clone().filter(|&at| values[at].sign().is_ge());
    let sooner = |&a: &usize, &b: &usize| Int::compare_ratios(&values[a], &rates[a], &values[b], &rates[b]);
    sound.min_by(sooner).or_else(|| falling.max_by(sooner))
}

impl<'a> Kernel<'a> {
    pub fn new(
        program: &'a ScaledProgram,
        basic: &[bool],
        factorise: Factorise,
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        let (unknowns, slacks) = basic.split_at(program.costs.len());
        let (rows, columns) = (positions(slacks, |&basic| !basic), positions(unknowns, |&basic| basic));
        let mut places = vec![None; unknowns.len()];
        columns.iter().enumerate().for_each(|(place, &column)| places[column] = Some(place));
        let cut = |&row: &usize| program.rows[row].iter().filter_map(|(at, entry)| Some((places[*at]?, entry)));
        let square: Vec<Line<&Int>> = rows.iter().map(|row| cut(row).collect()).collect();
        Ok(System::new(&square, factorise, budget)?.map(|system| Self { program, rows, columns, system }))
    }

    /// Every variable's value if the bounds were `known`, or its reduced cost if the costs were.
    /// `None` unless the equations of the basis hold, in integers.
    pub fn point(&self, side: Side, known: &[Int], budget: &mut Budget) -> Budgeted<Option<Fractions>> {
        let (unknowns, is_dual) = (self.program.costs.len(), side == Side::Dual);
        let (equations, solved_for) = if is_dual { (&self.columns, &self.rows) } else { (&self.rows, &self.columns) };
        let (first_solved, first_excess) = if is_dual { (unknowns, 0) } else { (0, unknowns) };
        let wanted: Vec<&Int> = equations.iter().map(|&at| &known[at]).collect();
        let Fractions { numerators: solved, denominator } = self.system.solve(&wanted, is_dual, budget)?;
        let mut numerators = vec![Int::ZERO; unknowns + self.program.rows.len()];
        solved_for.iter().zip(solved).for_each(|(&at, value)| numerators[first_solved + at] = value);
        budget.has_room(known.len(), 24 * denominator.words())?;
        let mut totals = vec![Total::default(); known.len()];
        let (values, scale): (Vec<Long>, Long) =
            (numerators.iter().cloned().map(Long::from).collect(), denominator.clone().into());
        for (row, entries) in self.program.rows.iter().enumerate() {
            let mut work = entries.len();
            for (column, entry) in entries {
                let (total, variable) = if is_dual { (*column, unknowns + row) } else { (row, *column) };
                work += totals[total].add(entry, &values[variable]);
                if entry.words() > 1 {
                    budget.spend(0)?;
                }
            }
            budget.spend(work)?;
        }
        for (at, mut total) in totals.into_iter().enumerate() {
            budget.spend(total.add(&known[at].negated(), &scale))?;
            numerators[first_excess + at] = if is_dual { total.sum() } else { total.sum().negated() };
        }
        let holds = equations.iter().all(|&at| numerators[first_excess + at].is_zero());
        Ok(holds.then_some(Fractions { numerators, denominator }))
    }
}
