//! Symmetric games in which some symmetric equilibria are stable and some are not.

use maximin_document::{say, sentences};
use maximin_exact::{Budget, Matrix, Rational};
use maximin_games::game::Form;
use maximin_games::mix::support;
use maximin_games::table::evolution::stable::{Candidate, Stability};
use maximin_games::table::{Analyses, Payoffs, Table};

use super::population::{Population, comparison};
use crate::dice::Dice;
use crate::generator::Drawn;

/// The largest denominator in a candidate.
const TIDY: u32 = 6;

/// The key lists the asymmetric equilibria too.
fn has_few_equilibria(analyses: &Analyses) -> bool {
    let sets = analyses.equilibrium_components();
    sets.is_ok_and(|sets| sets.len() <= 5 && sets.iter().all(|set| set.equilibria.len() == 1))
}

/// Three strategies, and up to three tidy candidates. A mixed one is stable, and one is invaded.
pub fn stable_mixture(dice: &mut Dice) -> Option<Drawn> {
    let own = Matrix::from_fn(3, 3, |_, _| dice.between(0, 6).into());
    let pairs = Matrix::from_fn(9, 2, |at, player| own[[(at / 3, at % 3), (at % 3, at / 3)][player]].clone());
    let labels = ["X", "Y", "Z"].map(String::from).to_vec();
    let table = Table { strategies: vec![labels; 2], ..Table::unnamed(&[3, 3], Payoffs::General(pairs)) };
    let analyses = Analyses::of(&table, Default::default());
    let (population, found) = (Population::of(&analyses), analyses.stability_candidates().ok()?);
    let is_tidy = |weight: &Rational| weight.small_parts().is_some_and(|(_, denominator)| denominator <= TIDY);
    let failure = |Candidate { mixture, verdict }: &Candidate| {
        let Stability::Invaded(mutant) = &verdict.stability else { return None };
        let encounter = Budget::without_limit(|budget| population.encounter(mixture, mutant, budget));
        let (p, q) = (population.mixture(mixture), population.mixture(mutant));
        Some(sentences([say!("The symmetric equilibrium {p} is invaded by {q}."), comparison(&encounter)]))
    };
    let (stable, failures) =
        (analyses.stable_strategies().ok()?, Vec::from_iter(found.extreme.iter().filter_map(failure)));
    let fits = found.extreme.len() <= 3
        && found.extreme.iter().flat_map(|candidate| &candidate.mixture).all(is_tidy)
        && stable.iter().any(|mixture| support(mixture).len() > 1)
        && !failures.is_empty()
        && stable.len() + failures.len() == found.extreme.len()
        && has_few_equilibria(&analyses);
    let key = [population.answer(stable)].into_iter().chain(failures).collect();
    fits.then(|| Drawn { form: Form::Table(table.clone()), key })
}
