//! How near a form's value at a root can be to a fraction without being that fraction.

use maximin_exact::{Budget, Budgeted, Rational};

use super::conditions::Conditions;
use super::form::{Form, Mixers};

/// The most isolated complex roots that the equations can have.
pub fn degree(conditions: &Conditions) -> u64 {
    most_roots(&conditions.mixers, &mut conditions.equations.iter())
}

/// No less than the binary logarithm of the sum of the sizes of its coefficients.
pub fn length(form: &Form) -> u64 {
    form.scale().big().bits() + u64::from(form.values.len().next_power_of_two().ilog2())
}

/// The most isolated complex roots that as many forms as free probabilities can have, by Bézout's theorem for a product of
/// projective spaces. It counts the ways to give each form to a mixer on whom it depends, one for each free probability.
fn most_roots(mixers: &Mixers, forms: &mut dyn Iterator<Item = &Form>) -> u64 {
    let mut ways = vec![0_u64; mixers.profiles_from(0)];
    ways[0] = 1;
    for form in forms {
        let takers = Vec::from_iter((0..mixers.count()).filter(|&mixer| form.varies_with(mixer, mixers)));
        // A state counts the forms that each mixer has, as a profile numbers their strategies.
        for state in (0..ways.len()).rev() {
            let before = takers.iter().filter_map(|&mixer| {
                let stride = mixers.profiles_from(mixer + 1);
                (!(state / stride).is_multiple_of(mixers.size(mixer))).then(|| ways[state - stride])
            });
            ways[state] = before.fold(0, u64::saturating_add);
        }
    }
    ways[ways.len() - 1]
}

/// If the value of `form` at an isolated root with positive probabilities is within `2^−places` of `fraction`, they are equal.
///
/// The value is algebraic. Its degree is at most the number of roots, and its Mahler measure `M` is bounded by the arithmetic
/// form of Bernstein's theorem (Martínez and Sombra). By Liouville's inequality, it differs from any other fraction `a/b` by at least
/// `1 / (M·(|a| + b)^degree)`.
pub fn places(conditions: &Conditions, form: &Form, fraction: &Rational, budget: &mut Budget) -> Budgeted<u64> {
    let (mixers, equations) = (&conditions.mixers, &conditions.equations);
    budget.spend(5 * (equations.len() * mixers.count()).pow(2) * mixers.profiles_from(0))?;
    let (numerator, denominator) = fraction.big_parts();
    let size = numerator.bits().max(denominator.bits()) + 1;
    let mut places = degree(conditions).saturating_mul(length(form) + size);
    for (replaced, equation) in equations.iter().enumerate() {
        let mut forms = equations.iter().enumerate().map(|(at, other)| if at == replaced { form } else { other });
        places = places.saturating_add(most_roots(mixers, &mut forms).saturating_mul(length(equation)));
    }
    Ok(places.min(u64::MAX / 4) + 1)
}
