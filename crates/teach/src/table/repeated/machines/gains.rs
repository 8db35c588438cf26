//! The gain from deviating, plotted against the discount factor.

use itertools::Itertools;
use maximin_document::labels::{equation, short};
use maximin_document::scene::Ink;
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::cases::ends;
use maximin_games::table::repeated::machines::{Incentives, discount_factors};

use crate::plot::{Curve, Guide, Piece, Plot, Scale};

const SAMPLES: usize = 100;

/// `None` if nothing ever gains, or if floats cannot hold the payoffs.
pub fn plot(
    nash: &Incentives,
    perfect: &Incentives,
    discount: &Rational,
    budget: &mut Budget,
) -> Budgeted<Option<Plot>> {
    let all = discount_factors();
    let thresholds = nash.holds.iter().chain(&perfect.holds).flat_map(ends).filter(|end| all.contains(end));
    let thresholds = thresholds.sorted().dedup().collect_vec();
    let even = (0..=SAMPLES).map(|at| at as f64 / SAMPLES as f64);
    let samples = even.chain(thresholds.iter().map(|end| end.to_f64())).sorted_by(f64::total_cmp).collect_vec();
    let [from_start, one_shot] = [largest_gains(nash, &samples, budget)?, largest_gains(perfect, &samples, budget)?];
    let y = Scale::covering("largest gain, as an average", from_start.heights().chain(one_shot.heights()).chain([0.0]));
    let about = "The largest gain from a deviation, against the discount factor. The machines are a Nash equilibrium where no deviation from the start gains, and subgame perfect where no one-shot deviation after any history does.";
    let mut plot = Plot::new(about, Scale::new("discount factor δ", Rational::ZERO, Rational::ONE), y);
    plot.curves = vec![
        Curve::new("from the start (0 if Nash)", Ink::Accent, vec![from_start]),
        Curve::new("one-shot, anywhere (0 if subgame perfect)", Ink::Text, vec![one_shot]),
    ];
    let label = |end: &Real| end.as_rational().map_or_else(|| format!("≈{}", end.decimal(2)), |end| short(end, 7));
    plot.thresholds = thresholds.iter().map(|end| Guide::new(end.to_f64(), label(end))).collect();
    plot.present = Some(Guide::new(discount.to_f64(), equation("δ", discount, 9)));
    Ok(Some(plot).filter(|plot| plot.is_drawable() && perfect.holds != [all]))
}

fn largest_gains(incentives: &Incentives, samples: &[f64], budget: &mut Budget) -> Budgeted<Piece> {
    let mut points = samples.iter().map(|&discount| [discount, 0.0]).collect_vec();
    for [usual, other] in incentives.deviations.iter().filter(|one| one.ever_gains()).map(|one| &one.streams).unique() {
        budget.spend(
            5 * samples.len() * (usual.prefix.len() + usual.cycle.len() + other.prefix.len() + other.cycle.len()),
        )?;
        for [discount, gain] in &mut points {
            *gain = gain.max(other.approximate_average(*discount) - usual.approximate_average(*discount));
        }
    }
    Ok(Piece::through(points))
}
