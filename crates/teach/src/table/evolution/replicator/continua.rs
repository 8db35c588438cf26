//! Where the mixed rest points come from, and the sets of them that are not isolated.

use maximin_document::{Block, Prose, Span, listed, say, sentences};
use maximin_games::mix::MixedStrategy;
use maximin_games::table::evolution::replicator::{Replicator, RestPart, RestPoints, RestSet, Stability};

use super::subject::Subject;
use crate::table::wording::left_out;

const EQUATIONS_SHOWN: usize = 6;
const SETS_SHOWN: usize = 6;

pub fn search(subject: &Subject, found: &RestPoints) -> Vec<Block> {
    let lead = say!(
        "At a *rest point* no share changes, so in each population all strategies in use earn the same. Every pure state is one, and so is every Nash equilibrium that the populations can play."
    );
    let is_mixed = |state: &&Vec<MixedStrategy>| Replicator::supports(state).iter().any(|used| used.len() > 1);
    let mixed = Vec::from_iter(found.isolated.iter().map(|point| &point.shares).filter(is_mixed));
    let items = Vec::from_iter(mixed.iter().take(EQUATIONS_SHOWN).map(|state| solved(subject, state)));
    let end = match (mixed.len(), found.continua.is_empty()) {
        (0, true) => say!("No mixed state makes the payoffs equal."),
        (0, false) => say!("No isolated mixed state makes the payoffs equal."),
        (..=EQUATIONS_SHOWN, _) => say!("These are the isolated mixed states that make the payoffs equal:"),
        (count, _) => say!("Of the {count} isolated mixed states that make the payoffs equal, these are the first:"),
    };
    [Block::Paragraph(sentences([lead, end]))]
        .into_iter()
        .chain((!items.is_empty()).then_some(Block::List(items)))
        .collect()
}

fn solved(subject: &Subject, state: &[MixedStrategy]) -> Prose {
    let supports = Replicator::supports(state);
    let equations = |population: usize| {
        let met = &supports[subject.dynamics.opponent(population)];
        let sides = supports[population].iter().map(|&own| subject.earnings(population, own, met));
        Span::Math(Prose::join(sides, Span::Operator('=')))
    };
    let used = subject.populations().map(|at| subject.names.strategies(at, &supports[at], "and"));
    say!(
        "With {used}, {equations} at {point}.",
        used = Prose::join(used, " against "),
        equations = listed(subject.populations().map(equations), "and"),
        point = subject.state(state)
    )
}

pub fn blocks(subject: &Subject, sets: &[RestSet]) -> Vec<Block> {
    let lead = say!(
        "A point in a continuum has other rest points as near as one likes, so it is never asymptotically stable. The verdicts are on the points inside each part, and not on its ends or its rim."
    );
    let items = sets.iter().take(SETS_SHOWN).map(|set| described(subject, set)).collect();
    let rest = left_out(sets.len(), SETS_SHOWN, "continuum", "continua");
    [Block::Paragraph(lead), Block::List(items)].into_iter().chain(rest).collect()
}

fn described(subject: &Subject, set: &RestSet) -> Prose {
    let ends = |part: &RestPart| Vec::from_iter(part.states().iter().map(|state| subject.state(state)));
    let corners = |at: usize| listed(set.corners[at].iter().map(|corner| subject.mixture(at, corner)), "and");
    let whole = match set.dimension {
        1 => Prose::default(),
        _ => say!(
            "Every weighted average of {corners} is at rest.",
            corners = Prose::join(subject.populations().map(corners), " against every weighted average of ")
        ),
    };
    let part = |part: &RestPart| {
        let points = match set.dimension {
            1 => say!("The rest points between {ends}", ends = listed(ends(part), "and")),
            _ => say!("These points"),
        };
        match part.stability {
            Stability::NeutrallyStable => {
                say!("{points} are *neutrally stable*: no eigenvalue is positive, and only those along the set are 0.")
            }
            Stability::Unstable => say!("{points} are *unstable*: {why}.", why = why_unstable(subject, part)),
            _ => say!(
                "{points} are unstable wherever an unused strategy earns above the average, and are otherwise left *undecided*."
            ),
        }
    };
    sentences([whole].into_iter().chain(set.parts.iter().map(part)))
}

fn why_unstable(subject: &Subject, part: &RestPart) -> Prose {
    let states = part.states();
    let invader = subject.populations().find_map(|population| {
        let rates = Vec::from_iter(states.iter().map(|state| subject.dynamics.growth_rates(population, state)));
        let gains = |&at: &usize| {
            rates.iter().all(|all| !all[at].is_negative()) && rates.iter().any(|all| all[at].is_positive())
        };
        (0..subject.counts[population]).find(gains).map(|strategy| subject.strategy(population, strategy))
    });
    match invader {
        Some(invader) => say!("{invader} earns above the average there"),
        None => say!("paths that start beside them move away"),
    }
}
