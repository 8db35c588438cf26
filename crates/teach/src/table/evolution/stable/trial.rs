//! An incumbent and a mutant of the reader's own, with the invasion barrier.

use maximin_document::labels::equation;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, linear, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::mix::{MixedStrategy, pure};
use maximin_games::table::evolution::stable::{Encounter, Fate, Stability, Verdict};

use super::population::Population;
use crate::plot::{Curve, Guide, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::topic_writer::TopicWriter;

/// So many pure strategies are tried for the mutant that is shown first.
const MUTANTS_TRIED: usize = 12;

pub fn write(
    population: Population,
    usual: Option<&MixedStrategy>,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Budgeted<()> {
    let usual = population.text(usual.unwrap_or(&pure(population.count(), 0)));
    let incumbent = out.line(Setting::Incumbent, "Incumbent", &usual, |text| population.read(text, "The incumbent"));
    let verdict = incumbent.as_ref().map(|incumbent| population.verdict(incumbent, budget)).transpose()?;
    let tried = incumbent.as_ref().zip(verdict.as_ref());
    let rival =
        tried.map(|(incumbent, verdict)| strongest(population, incumbent, verdict, budget)).transpose()?.flatten();
    let usual = rival.as_ref().map(|rival| population.text(rival)).unwrap_or_default();
    let mutant = out.line(Setting::Mutant, "Mutant", &usual, |text| population.read(text, "The mutant"));
    let (Some((incumbent, verdict)), Some(mutant)) = (tried, mutant) else { return Ok(()) };
    if mutant == *incumbent {
        out.say(say!("A mutant must differ from the incumbent."));
        return Ok(());
    }
    let (encounter, p, q) =
        (population.encounter(incumbent, &mutant, budget)?, population.mixture(incumbent), population.mixture(&mutant));
    out.extend(Some(plot(&encounter)).filter(Plot::is_drawable).map(Block::from));
    out.say(say!("If a share $ε$ of the population plays the mutant {q}, and the rest the incumbent {p}, they earn:"));
    let earned = |[at_none, at_all]: &[Rational; 2]| {
        let weighted = linear([(at_none.clone(), math!("(1 - ε)")), (at_all.clone(), math!("ε"))]);
        let short = linear([(at_none.clone(), Prose::default()), (at_all - at_none, math!("ε"))]);
        if at_none.is_zero() { short } else { math!("{weighted} = {short}") }
    };
    out.add(Block::Formulas(vec![
        (earned(&encounter.incumbent), say!("the incumbent")),
        (earned(&encounter.mutant), say!("the mutant")),
    ]));
    let other = rival.filter(|rival| *rival != mutant).map(|rival| population.mixture(&rival));
    let others = match (&verdict.stability, other) {
        (Stability::Stable, _) => say!("The incumbent drives out every other rare mutant too."),
        (Stability::Neutral(_), Some(other)) => say!("No mutant invades, but {other} can drift in."),
        (Stability::Invaded(_), Some(other)) => say!("The incumbent is not stable: {other} invades it."),
        (_, None) => say!("So the incumbent is not evolutionarily stable."),
    };
    out.say(sentences([outcome(&encounter), others]));
    Ok(())
}

/// A mutant that is not driven out, or else the pure one with the lowest barrier, and of those the closest at first.
fn strongest(
    population: Population,
    incumbent: &[Rational],
    verdict: &Verdict,
    budget: &mut Budget,
) -> Budgeted<Option<MixedStrategy>> {
    if let Some(mutant) = verdict.mutant() {
        return Ok(Some(mutant.clone()));
    }
    let mut ranked = Vec::new();
    for strategy in 0..population.count().min(MUTANTS_TRIED) {
        let encounter = population.encounter(incumbent, &pure(population.count(), strategy), budget)?;
        if let Fate::DrivenOut { barrier } = encounter.fate() {
            ranked.push((barrier, encounter.leads(), strategy));
        }
    }
    Ok(ranked.into_iter().min().map(|(.., strategy)| pure(population.count(), strategy)))
}

fn outcome(encounter: &Encounter) -> Prose {
    match encounter.fate() {
        Fate::DrivenOut { barrier } if barrier == Rational::ONE => {
            say!("The mutant earns less whenever $0 < ε < 1$, so the *invasion barrier* is 1.")
        }
        Fate::DrivenOut { barrier } => say!(
            "The mutant earns less while $ε < {barrier}$, which is the *invasion barrier*. Beyond it the mutant takes over."
        ),
        Fate::Drifts => say!("The two earn the same at every share, so nothing drives the mutant out."),
        Fate::Spreads { until } if until == Rational::ONE => {
            say!("The mutant earns more whenever $0 < ε < 1$, so it invades and takes over.")
        }
        Fate::Spreads { until } => {
            say!("The mutant earns more while $ε < {until}$, so it invades, and spreads up to that share.")
        }
    }
}

fn plot(encounter: &Encounter) -> Plot {
    let [incumbent, mutant] =
        [&encounter.incumbent, &encounter.mutant].map(|ends| ends.each_ref().map(Rational::to_f64));
    let about = "Two lines show what the incumbent and the mutant earn as the mutant’s share grows from 0 to 1.";
    let share = Scale::new("the mutant’s share ε", Rational::ZERO, Rational::ONE);
    let mut plot = Plot::new(about, share, Scale::covering("payoff", incumbent.into_iter().chain(mutant)));
    let line =
        |label, ink, [left, right]: [f64; 2]| Curve::new(label, ink, vec![Piece::segment([0.0, left], [1.0, right])]);
    plot.curves = vec![line("incumbent", Ink::Player(0), incumbent), line("mutant", Ink::Player(1), mutant).dashed()];
    if let Fate::DrivenOut { barrier: share } | Fate::Spreads { until: share } = encounter.fate()
        && share < Rational::ONE
    {
        plot.thresholds.push(Guide::new(share.to_f64(), equation("ε", &share, 9)));
    }
    plot
}
