//! The deviations from a pair of machines, each worked as an inequality in the discount factor.

use itertools::Itertools;
use maximin_document::algebra::{function, polynomial};
use maximin_document::{Block, GamePart, Prose, Step, math, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::cases::common;
use maximin_games::table::repeated::machines::{Deviation, Incentives, Pair, discount_factors};

use super::wording::{amount, closed_form, delta, for_factors, history, path};
use crate::table::names::Names;

/// Of more deviations, only those that decide the answer are worked.
const WORKED: usize = 6;

pub fn nash(pair: Pair, incentives: &Incentives, discount: &Rational, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let method =
        say!("Against a machine only its state matters, so some best response picks an action for each of its states.");
    let finding = match incentives.deviations.len() {
        0 => say!("No such reply ever beats either player’s machine."),
        _ => say!("Whenever such a reply beats a player’s machine, one of these does."),
    };
    let mut blocks = vec![Block::Paragraph(sentences([method, finding]))];
    let words = |one: &Deviation| instead(Names(pair.table), one);
    blocks.extend(worked(pair, incentives, &words, discount, budget)?);
    blocks.push(Block::Paragraph(say!(
        "So the machines are a *Nash equilibrium* {set}.",
        set = for_factors(&incentives.holds)
    )));
    Ok(blocks)
}

pub fn subgame_perfection(
    pair: Pair,
    incentives: &Incentives,
    discount: &Rational,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let method = say!(
        "By the *one-shot deviation principle*, it is enough that after no history a player gains by changing one action and then following their machine again."
    );
    let count = say!(count = pair.histories(budget)?.len() =>
        "Every history leads to the same pair of states." | "Histories lead to {count} pairs of states.");
    let has_choice = (0..2).any(|player| pair.table.count(player) > 2);
    let best = has_choice.then(|| say!("Of the changes that lead to the same pair, only the best is tried."));
    let mut blocks = vec![Block::Paragraph(sentences([method, count].into_iter().chain(best)))];
    blocks.extend(worked(pair, incentives, &|one| once(pair, one), discount, budget)?);
    blocks.push(Block::Paragraph(say!(
        "So the machines are *subgame perfect* {set}.",
        set = for_factors(&incentives.holds)
    )));
    Ok(blocks)
}

/// A deviation from the start.
pub fn instead(names: Names, deviation: &Deviation) -> Prose {
    let (who, other) = (names.player(deviation.player), path(names, &deviation.paths[1]));
    say!("By playing otherwise, {who} can bring about {other}.")
}

/// A one-shot deviation, with the history before it.
pub fn once(pair: Pair, deviation: &Deviation) -> Prose {
    let (names, player) = (Names(pair.table), deviation.player);
    let [usual, other] = deviation.paths.each_ref().map(|play| path(names, play));
    let [row, column] = [0, 1].map(|at| pair.machines[at].states[pair.split(deviation.state)[at]].name.as_str());
    let states = match &deviation.history[..] {
        [] => say!("At the start the states are *({row}, {column})*, and the machines play {usual}."),
        past => say!(
            "After {past} the states are *({row}, {column})*, and the machines play {usual}.",
            past = history(names, past)
        ),
    };
    let action =
        deviation.paths[1].rounds().next().map(|first| names.strategy(player, first[player])).unwrap_or_default();
    sentences([states, say!("If {who} plays {action} once, the play is {other}.", who = names.player(player))])
}

fn worked(
    pair: Pair,
    incentives: &Incentives,
    words: &dyn Fn(&Deviation) -> Prose,
    discount: &Rational,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let of = |player: usize| incentives.deviations.iter().filter(move |one| one.player == player);
    budget.spend(incentives.deviations.len().pow(2))?;
    let is_alike = (0..2).all(|player| of(player).all(|one| of(1 - player).any(|other| other.streams == one.streams)));
    let mut shown = incentives.deviations.iter().filter(|one| !is_alike || one.player == 0).collect_vec();
    let count = shown.len();
    if count > WORKED {
        // The second pass drops those that a later one makes needless.
        shown = narrowing(narrowing(shown));
    }
    let steps: Vec<Step> = shown.iter().map(|one| step(pair, one, words(one), discount, budget)).try_collect()?;
    let rest = match count - shown.len() {
        0 => Prose::default(),
        _ if shown.is_empty() => say!("None of the {count} deviations gains at any $δ$."),
        more => say!(more =>
            "1 more deviation rules out no further $δ$." | "{more} more deviations rule out no further $δ$."),
    };
    let [row, column] = Names(pair.table).both_players();
    let mirror = (is_alike && count > 0).then(|| say!("{column} has the same comparisons as {row}."));
    let remarks = Some(sentences([rest].into_iter().chain(mirror))).filter(|remarks| !remarks.is_empty());
    Ok((!steps.is_empty()).then_some(Block::Steps(steps)).into_iter().chain(remarks.map(Block::Paragraph)).collect())
}

/// Those that rule out a discount factor which the ones before them allow, last first.
fn narrowing(mut deviations: Vec<&Deviation>) -> Vec<&Deviation> {
    let mut allowed: Vec<Interval> = vec![discount_factors()];
    deviations.retain(|one| {
        let left = common(&allowed, &one.deterred);
        std::mem::replace(&mut allowed, left) != allowed
    });
    deviations.reverse();
    deviations
}

fn step(pair: Pair, deviation: &Deviation, words: Prose, discount: &Rational, budget: &mut Budget) -> Budgeted<Step> {
    let [usual, other] = &deviation.streams;
    let (margin, who) = (usual.margin_over(other, budget)?, Names(pair.table).player(deviation.player));
    // A bare 1 or −1 would hide where the sign comes from.
    let (simpler, remark) = match margin.is_constant() {
        true => (function(&usual.sum(budget)?.minus(&other.sum(budget)?, budget)?, &delta()), say!("left less right")),
        false => (polynomial(&margin, &delta()), say!("left less right, cleared of positive factors")),
    };
    let lines = vec![
        (math!("{left} ≥ {right}", left = closed_form(usual), right = closed_form(other)), Prose::default()),
        (math!("{simpler} ≥ 0"), remark),
    ];
    let mut outcome = vec![say!("That holds {set}.", set = for_factors(&deviation.deterred))];
    if deviation.gains_at(&discount.clone().into()) {
        outcome.push(say!(
            "At $δ = {discount}$ *the deviation gains*: it pays {more} in place of {less}.",
            more = amount(&other.sum_at(discount, budget)?),
            less = amount(&usual.sum_at(discount, budget)?)
        ));
    }
    let first = deviation.paths[1].rounds().take(1);
    Ok(Step {
        parts: first.map(|[row, column]| GamePart::Cell(row * pair.table.count(1) + column)).collect(),
        blocks: vec![
            Block::Paragraph(sentences([words, say!("{who} gains nothing if")])),
            Block::Formulas(lines),
            Block::Paragraph(sentences(outcome)),
        ],
    })
}
