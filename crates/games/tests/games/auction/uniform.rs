//! Uniform values.

use itertools::iproduct;
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::auction::uniform::VALUE;
use maximin_games::auction::uniform_check::proof;
use maximin_games::auction::{Analyses, Auction, Rule};

use super::auction;

fn uniform(rule: Rule, bidders: i64, interval: &str, reserve: &str) -> Auction {
    auction(&format!("auction: {}\nbidders: {bidders}\nvalues: uniform on {interval}\nreserve: {reserve}", rule.name()))
}

#[test]
fn the_textbook_formulas_come_out() {
    let v = &Polynomial::variable(VALUE);
    for n in 2..=6 {
        let shaded =
            |power: i64| v.power(power as usize, &mut Budget::unlimited()).unwrap().scaled(&fraction(n - 1, n));
        for (rule, bid) in Rule::ALL.into_iter().zip([shaded(1), v.clone(), shaded(n)]) {
            let auction = uniform(rule, n, "[0, 1]", "0");
            let analyses = Analyses::of(&auction, Allowance::default());
            let (found, _) = analyses.uniform_solution(rule).unwrap().unwrap();
            assert_eq!((&found.bid, &found.revenue), (&bid.into(), &fraction(n - 1, n + 1).into()));
            assert_eq!(found.mean_payoff, fraction(1, n * (n + 1)).into());
        }
    }
    let auction = uniform(Rule::FirstPrice, 2, "[0, 1]", "1/2");
    let analyses = Analyses::of(&auction, Allowance::default());
    let (found, _) = analyses.uniform_solution(Rule::FirstPrice).unwrap().unwrap();
    assert_eq!(found.bid_of(Rational::ONE.into(), &mut Budget::unlimited()), Ok(fraction(5, 8).into()));
    let best = analyses.uniform().unwrap().best_reserve(&mut Budget::unlimited()).unwrap();
    assert_eq!((best.reserve, best.revenue.into()), (fraction(1, 2), found.revenue.clone()));
    assert_eq!(found.revenue, fraction(5, 12).into());
}

/// The payoff of any bid, by a sum over the highest other value in small steps.
#[test]
fn no_bid_on_a_fine_grid_does_better() {
    const STEPS: usize = 2000;
    for (rule, n, (low, high), reserve) in iproduct!(Rule::ALL, [2, 3, 5], [(0, 1), (2, 5)], [0.0, 0.25, 0.9, 3.0]) {
        let auction = uniform(rule, n, &format!("[{low}, {high}]"), &reserve.to_string());
        let (analyses, [low, high]) = (Analyses::of(&auction, Allowance::default()), [low, high].map(f64::from));
        let Some((found, _)) = analyses.uniform_solution(rule).unwrap() else {
            assert!(reserve >= high);
            continue;
        };
        let cutoff = found.cutoff.to_f64();
        let bid = |value: f64| if value < cutoff { -1.0 } else { found.bid.approximate_at(&[value, 0.0, cutoff]) };
        let below = |at: usize| (at as f64 / STEPS as f64).powi(n as i32 - 1);
        let rival = |at: usize| (bid(low + (high - low) * (at as f64 + 0.5) / STEPS as f64), below(at + 1) - below(at));
        let rivals = Vec::from_iter((0..STEPS).map(rival));
        let payoff = |value: f64, own: f64| {
            let price = |other: f64| [own, other.max(reserve), 0.0][rule as usize];
            let won =
                rivals.iter().filter(|(other, _)| *other < own).map(|(other, odds)| odds * (value - price(*other)));
            if own < reserve { 0.0 } else { won.sum::<f64>() - if rule == Rule::AllPay { own } else { 0.0 } }
        };
        for (value, other) in iproduct!([0.1, 0.4, 0.7, 0.99].map(|share| low + share * (high - low)), 0..=24) {
            let other = high * f64::from(other) / 20.0;
            assert!(
                payoff(value, other) < payoff(value, bid(value)) + 0.002 * high,
                "{auction:?}: {value} bids {other}"
            );
        }
    }
}

#[test]
fn the_checker_refuses_what_is_no_equilibrium() {
    let (v, budget) = (&Polynomial::variable(VALUE), &mut Budget::unlimited());
    let (half, square) = (v.scaled(&fraction(1, 2)), (v * v).scaled(&fraction(1, 2)));
    let mut passes = |rule, reserve, cutoff: Rational, bid: Polynomial| {
        let auction = uniform(rule, 2, "[0, 1]", reserve);
        let game = Analyses::of(&auction, Allowance::default()).uniform().unwrap();
        proof(game, rule, &Real::from(cutoff), &RationalFunction::from(bid), budget).unwrap().is_some()
    };
    assert!(passes(Rule::FirstPrice, "0", Rational::ZERO, half.clone()));
    assert!(!passes(Rule::FirstPrice, "0", Rational::ZERO, v.clone()));
    assert!(!passes(Rule::SecondPrice, "0", Rational::ZERO, half));
    // These meet the first-order condition, but start in the wrong place.
    let raised = |by: Rational| &square + Polynomial::from(by);
    assert!(passes(Rule::AllPay, "1/4", fraction(1, 2), raised(fraction(1, 8))));
    assert!(!passes(Rule::AllPay, "0", fraction(1, 2), raised(fraction(1, 8))));
    assert!(!passes(Rule::AllPay, "1/2", fraction(1, 2), raised(fraction(1, 8))));
    assert!(!passes(Rule::AllPay, "1/2", fraction(1, 2), raised(fraction(3, 8))));
}
