//! The symmetric equilibria, each put to Maynard Smith's two conditions.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, GamePart, MarkedTable, Prose, Step, listed, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::mix::{pure, support};
use maximin_games::table::Analyses;
use maximin_games::table::evolution::stable::{Candidates, Encounter, Stability, Verdict};

use super::population::{LONGEST_VECTOR, Population};
use super::proof;
use crate::table::grid::grid;
use crate::table::wording::left_out;
use crate::topic_writer::TopicWriter;

const CANDIDATES_SHOWN: usize = 8;
const CONTINUA_SHOWN: usize = 4;
/// Of a game with more strategies, the working shows neither the matrix nor what each strategy earns.
const STRATEGIES_SHOWN: usize = 6;

pub fn order(population: Population) -> Prose {
    let strategies = population.names.strategies(0, &Vec::from_iter(0..population.count()), "and");
    say!("A vector has the probabilities of {strategies}.")
}

/// If the candidates were too many to be `found`, only the stable ones are worked.
pub fn write(
    analyses: &Analyses,
    found: Option<&Candidates>,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Budgeted<()> {
    let population = Population::of(analyses);
    out.heading("Maynard Smith’s two conditions");
    conditions(analyses, out);
    out.heading("The candidates");
    let mut steps = Vec::new();
    let Some(Candidates { extreme, continua }) = found else {
        out.say(say!("The symmetric equilibria are too many to list, so only the stable ones are worked."));
        let stable = analyses.stable_strategies()?;
        for mixture in stable.iter().take(CANDIDATES_SHOWN) {
            steps.push(step(population, mixture, &population.verdict(mixture, budget)?, budget)?);
        }
        out.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
        out.extend(left_out(stable.len(), CANDIDATES_SHOWN, "stable strategy", "stable strategies"));
        return Ok(());
    };
    let lead = match (extreme.len(), continua.is_empty()) {
        (1, _) => say!("By the first condition only a *symmetric equilibrium* can be stable, and the game has one."),
        (count, true) => {
            say!("By the first condition only a *symmetric equilibrium* can be stable, and the game has {count}.")
        }
        (count, false) => say!(
            "By the first condition only a *symmetric equilibrium* can be stable. The game has infinitely many, of which {count} are isolated or at a corner."
        ),
    };
    let has_vectors = population.count() <= LONGEST_VECTOR && extreme.iter().any(|it| support(&it.mixture).len() > 1);
    out.say(sentences([lead].into_iter().chain(has_vectors.then(|| order(population)))));
    let count = shown(extreme.len(), CANDIDATES_SHOWN);
    // Where some are left out, the stable ones come first.
    let ordered = extreme.iter().sorted_by_key(|candidate| count < extreme.len() && !candidate.verdict.is_stable());
    for candidate in ordered.take(count) {
        steps.push(step(population, &candidate.mixture, &candidate.verdict, budget)?);
    }
    out.add(Block::Steps(steps));
    out.extend(left_out(extreme.len(), count, "candidate", "candidates"));
    for corners in continua.iter().take(CONTINUA_SHOWN) {
        let names = listed(corners.iter().map(|&at| population.mixture(&extreme[at].mixture)), "and");
        let is_neutral = corners.iter().all(|&at| matches!(extreme[at].verdict.stability, Stability::Neutral(_)));
        let neutral = is_neutral.then(|| say!("All are *neutrally stable*, as every corner is."));
        let none = say!(
            "Every average of {names} is a symmetric equilibrium too. None is evolutionarily stable: any other of them, as a mutant, earns just what the incumbent does at every share."
        );
        out.say(sentences([none].into_iter().chain(neutral)));
    }
    out.extend(left_out(continua.len(), CONTINUA_SHOWN, "continuum", "continua"));
    out.extend(not_candidates(population, budget)?);
    Ok(())
}

fn conditions(analyses: &Analyses, out: &mut TopicWriter) {
    let Population { names, payoffs } = Population::of(analyses);
    let sign = analyses.table.written_as_losses().then(|| say!("Here a loss counts as a negative payoff."));
    let letters = say!("Write $u(q, p)$ for what the mixture $q$ earns against $p$.");
    out.say(sentences([letters].into_iter().chain(sign)));
    // A matrix of gains is these payoffs already.
    if payoffs.rows() <= STRATEGIES_SHOWN && (!analyses.is_matrix() || analyses.table.written_as_losses()) {
        let table = grid(names, &analyses.table.everything(), |row, column| Cell::new(&payoffs[(row, column)]));
        let caption = say!("What each row earns against each column");
        out.extend(table.map(|table| Block::Table(MarkedTable { caption, ..table })));
    }
    out.say(say!("The incumbent $p$ is *evolutionarily stable* if both of these hold for every other mixture $q$:"));
    out.add(Block::Formulas(vec![
        (math!("u(p, p) ≥ u(q, p)"), say!("no mutant does better against the incumbent")),
        (math!("u(p, q) > u(q, q)"), say!("if the first is a tie")),
    ]));
}

fn step(population: Population, mixture: &[Rational], verdict: &Verdict, budget: &mut Budget) -> Budgeted<Step> {
    let (p, Verdict { earnings, responses, stability }) = (population.mixture(mixture), verdict);
    let claim = match stability {
        Stability::Stable => say!("{p} is *stable*."),
        Stability::Neutral(_) => say!("{p} is only *neutrally stable*."),
        Stability::Invaded(_) => say!("{p} is *not stable*."),
    };
    let earned = |(strategy, earned)| say!("{strategy} earns {earned}", strategy = population.strategy(strategy));
    let (best, most) = (population.names.strategies(0, responses, "and"), &earnings[responses[0]]);
    let first = match responses.len() {
        _ if population.count() <= STRATEGIES_SHOWN => {
            say!("Against it, {all}.", all = listed(earnings.iter().enumerate().map(earned), "and"))
        }
        count => {
            say!(count => "Against it, {best} earns {most}, and no other as much." | "Against it, {best} earn {most}, and no other as much.")
        }
    };
    let tie = say!(count = responses.len() =>
        "So every mutant earns less against it: the first condition holds strictly." |
        "So the mixtures of {best} tie in the first condition, and the second decides.");
    let mut blocks = vec![Block::Paragraph(sentences([claim, first, tie]))];
    if let Some(mutant) = verdict.mutant() {
        let (q, Encounter { incumbent: [_, pq], mutant: [_, qq] }) =
            (population.mixture(mutant), population.encounter(mixture, mutant, budget)?);
        let is_mixed = (support(mutant).len() > 1).then(|| say!("No pure mutant invades."));
        blocks.push(Block::Paragraph(match stability {
            Stability::Invaded(_) => sentences(is_mixed.into_iter().chain([say!(
                "The mutant {q} *invades*: it has $u(q, q) = {qq}$, which is more than $u(p, q) = {pq}$."
            )])),
            _ => say!("The mutant {q} can drift in, since $u(p, q) = u(q, q) = {qq}$."),
        }));
    }
    if responses.len() > 1 && !matches!(stability, Stability::Invaded(_)) {
        blocks.extend(proof::blocks(population, mixture, verdict, budget)?);
    }
    let played = support(mixture);
    let cells = played.iter().cartesian_product(&played).map(|(row, column)| row * population.count() + column);
    Ok(Step { parts: cells.take(STRATEGIES_SHOWN.pow(2)).map(GamePart::Cell).collect(), blocks })
}

/// The invader of each pure strategy that fails the first condition.
fn not_candidates(population: Population, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (count, mut failures) = (population.count(), Vec::new());
    for own in (0..count).filter(|_| count <= STRATEGIES_SHOWN) {
        let Verdict { earnings, responses, .. } = population.verdict(&pure(count, own), budget)?;
        if !responses.contains(&own) {
            let (p, q, more, less) =
                (population.strategy(own), population.strategy(responses[0]), &earnings[responses[0]], &earnings[own]);
            failures.push(say!("{q} invades {p}: against {p} it earns {more}, where {p} earns {less}."));
        }
    }
    let lead = say!(count = failures.len() =>
        "One pure strategy already fails the first condition:" |
        "These {count} pure strategies already fail the first condition:");
    Ok(if failures.is_empty() { Vec::new() } else { vec![Block::Paragraph(lead), Block::List(failures)] })
}
