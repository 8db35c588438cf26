//! The stable strategies at every value of a parameter.

use itertools::Itertools;
use maximin_document::algebra::definition;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::table::Analyses;
use maximin_games::table::cases::{Equilibrium, Solution};

use super::population::{LONGEST_VECTOR, Population};
use crate::cases::{Varied, held};
use crate::table::wording::left_out;

const CASES_SHOWN: usize = 12;
/// The most stable strategies that one case shows.
const IN_CASE: usize = 4;

pub fn blocks(analyses: &Analyses, found: &Solution, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(parameters) = analyses.table.parameters() else { return Ok(Vec::new()) };
    let (population, varied) = (Population::of(analyses), Varied::of(parameters));
    let (name, values) = (varied.name(), listed(found.thresholds.iter().map(|value| varied.at(value)), "and"));
    let changes = match found.thresholds.len() {
        0 => say!("Which strategies are stable, or are played in a stable mixture, does not depend on {name}."),
        count => {
            say!(count => "The stable strategies change at the *threshold* {values}." | "The stable strategies change at the *thresholds* {values}.")
        }
    };
    let mut blocks = vec![Block::Paragraph(sentences([changes, held(parameters, &[parameters.varied])]))];
    let now = found.cases.iter().position(|(interval, _)| interval.contains(&varied.present())).unwrap_or(0);
    let first = now.saturating_sub(CASES_SHOWN / 2).min(found.cases.len().saturating_sub(CASES_SHOWN));
    let cases = &found.cases[first..found.cases.len().min(first + CASES_SHOWN)];
    let mut table = MarkedTable { head: vec![Cell::new("case"), Cell::new("stable strategies")], ..Default::default() };
    let mut reasons = Vec::new();
    for (at, (interval, all)) in (first..).zip(cases) {
        let (writer, case) = (Writer { population, varied: &varied, interval }, varied.interval(interval));
        let mut lines = Vec::new();
        for one in all.iter().flatten().take(IN_CASE) {
            lines.push(writer.strategy(one, budget)?);
            reasons.extend((population.count() <= LONGEST_VECTOR).then(|| writer.earnings(one, budget)).transpose()?);
        }
        match all.as_ref().map(Vec::len) {
            None => lines.push(say!("division by zero")),
            Some(0) => lines.push(say!("none")),
            Some(count) => lines.extend((count > IN_CASE).then(|| say!("and {more} more", more = count - IN_CASE))),
        }
        let mut heading = if at == now { say!("{case} (now)") } else { case };
        let mut row =
            |line| [std::mem::take(&mut heading), line].map(|it| Cell::new(it).marked(Mark::Shaded, at == now));
        table.rows.extend(lines.into_iter().map(|line| row(line).into()));
    }
    blocks.push(Block::Table(table));
    blocks.extend(left_out(found.cases.len(), cases.len(), "case", "cases"));
    let ends = cases.iter().filter_map(|(interval, _)| interval.high()).dedup();
    blocks.extend(ends.filter_map(|end| definition(end, &varied.varied().name)).map(Block::Aside));
    if population.count() == 2 {
        blocks.extend(in_letters(analyses, &varied, budget)?);
    } else if !reasons.is_empty() {
        blocks.push(Block::Paragraph(say!(
            "These payoffs give the first condition. The second is worked above, for the present value of {name}."
        )));
        blocks.push(Block::List(reasons));
    }
    Ok(blocks)
}

/// The whole rule for two strategies, in all the parameters.
fn in_letters(analyses: &Analyses, varied: &Varied, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some([own, other]) = analyses.leads_in_letters(budget)? else { return Ok(Vec::new()) };
    let [first, second] = [0, 1].map(|strategy| Population::of(analyses).strategy(strategy));
    let (a, b) = (varied.function(&own), varied.function(&other));
    let mixed = other.over(&own.plus(&other, budget)?, budget)?.map(|share| {
        say!(
            "If both leads are negative, each invades the other. Then the mixture that makes them earn the same is stable: it plays {first} with probability ${share}$.",
            share = varied.function(&share)
        )
    });
    let pure = say!(
        "A pure strategy is stable if its lead is positive. If its lead is 0, the second condition asks that the other’s lead be negative."
    );
    Ok(vec![
        Block::Paragraph(say!(
            "Against {first}, the lead of {first} over {second} is ${a}$. Against {second}, the lead of {second} over {first} is ${b}$."
        )),
        Block::List([pure].into_iter().chain(mixed).collect()),
    ])
}

/// Writes the formulas of one case.
struct Writer<'a> {
    population: Population<'a>,
    varied: &'a Varied<'a>,
    interval: &'a Interval,
}

impl Writer<'_> {
    fn strategy(&self, one: &Equilibrium, budget: &mut Budget) -> Budgeted<Prose> {
        let Self { population, varied, interval } = self;
        match &one.supports[0][..] {
            &[only] => Ok(population.strategy(only)),
            _ if population.count() <= LONGEST_VECTOR => {
                varied.vector(&one.mixture(0, population.count()), interval, budget)
            }
            played => {
                let vector = varied.vector(&one.probabilities[0], interval, budget)?;
                Ok(say!("{vector} on {played}", played = population.names.strategies(0, played, "and")))
            }
        }
    }

    fn earnings(&self, one: &Equilibrium, budget: &mut Budget) -> Budgeted<Prose> {
        let mut earned = Vec::new();
        for (at, payoff) in one.payoffs.iter().enumerate() {
            let (strategy, payoff) = (self.population.strategy(at), self.varied.number(payoff, self.interval, budget)?);
            earned.push(say!("{strategy} earns ${payoff}$"));
        }
        let (case, incumbent) = (self.varied.interval(self.interval), self.strategy(one, budget)?);
        Ok(say!("For {case}, against {incumbent}: {earned}.", earned = listed(earned, "and")))
    }
}
