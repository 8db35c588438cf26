//! Fixation probabilities against the equations of the Markov chain.

use maximin_exact::Rational;

use super::process::Moran;

/// The probabilities that one step takes away one of so many `mutants`, and that it adds one.
pub fn transitions(process: &Moran, mutants: usize) -> [Rational; 2] {
    let Moran { payoffs, size, intensity } = process;
    let [size, counts @ ..] = [*size, mutants, size - mutants].map(|count| Rational::from(count as i64));
    let weights = [0, 1].map(|kind| {
        let against_all = &counts[0] * &payoffs[(kind, 0)] + &counts[1] * &payoffs[(kind, 1)];
        let payoff = (against_all - &payoffs[(kind, kind)]) / (&size - Rational::ONE);
        &counts[kind] * (Rational::ONE + intensity * (payoff - Rational::ONE))
    });
    [1, 0].map(|born| &weights[born] / (&weights[0] + &weights[1]) * &counts[1 - born] / &size)
}

/// Whether these are the `probabilities` that 0, 1, 2, … mutants take over: no step changes them on average.
pub fn holds(process: &Moran, probabilities: &[Rational]) -> bool {
    let is_balanced = |(before, near): (usize, &[Rational])| {
        let [down, up] = transitions(process, before + 1);
        (down * (&near[0] - &near[1]) + up * (&near[2] - &near[1])).is_zero()
    };
    probabilities.len() == process.size + 1
        && probabilities[0].is_zero()
        && probabilities[process.size] == Rational::ONE
        && probabilities.windows(3).enumerate().all(is_balanced)
}
