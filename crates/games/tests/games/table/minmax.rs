//! Security levels and minmax values, against their definitions.

use maximin_exact::{Budget, Matrix, Rational};
use maximin_games::mix::is_distribution;
use maximin_games::table::bimatrix::check::entry;
use maximin_games::table::{Analyses, Payoffs, Table};
use serde_json::json;

#[test]
fn a_mixture_can_punish_harder_than_any_pure_strategy() {
    let game = maximin_core::read("(2, 1) (0, 0); (0, 0) (1, 2)").unwrap();
    let repeated = serde_json::to_value(maximin_core::solve(&game).repeated).unwrap();
    assert_eq!(json!([repeated["minmax"], repeated["pure_minmax"]]), json!([["2/3", "2/3"], ["1", "1"]]));
}

#[test]
fn the_punishment_holds_a_player_to_just_what_they_can_make_sure_of() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let shape = [random.usize(1..=4), random.usize(1..=4)];
        let first = Matrix::from_fn(shape[0], shape[1], |_, _| random.i64(-3..=3).into());
        let pairs = Matrix::from_fn(first.entries().len(), 2, |at, player| match (player, seed % 3) {
            (0, _) => first.entries()[at].clone(),
            (_, 0) => random.i64(-3..=3).into(),
            _ => Rational::from(5) - &first.entries()[at],
        });
        let table =
            if seed % 3 == 2 { Table::zero_sum(first) } else { Table::unnamed(&shape, Payoffs::General(pairs)) };
        let analyses = Analyses::of(&table, Default::default());
        for (player, minmax) in analyses.minmax().unwrap().iter().enumerate() {
            let (own, other) = (0..shape[player], 0..shape[1 - player]);
            let pays = |i, j| entry(&table, player, i, j);
            let pure = other.clone().map(|j| own.clone().map(|i| pays(i, j)).max().unwrap()).min().unwrap();
            let allowed =
                own.clone().map(|i| other.clone().map(|j| pays(i, j) * &minmax.punishment[j]).sum::<Rational>());
            let secured =
                other.clone().map(|j| own.clone().map(|i| pays(i, j) * &minmax.security[i]).sum::<Rational>());
            assert!(is_distribution(&minmax.punishment) && is_distribution(&minmax.security));
            assert_eq!(
                [&allowed.max().unwrap(), &secured.min().unwrap(), &pure],
                [&minmax.mixed, &minmax.mixed, &minmax.pure.upper]
            );
        }
    }
}

#[test]
fn both_guarantees_meet_at_the_security_level_for_any_number_of_players() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let shape: Vec<usize> = (0..2 + seed % 3).map(|_| random.usize(1..=3)).collect();
        let payoffs = Matrix::from_fn(shape.iter().product(), shape.len(), |_, _| random.i64(-4..=4).into());
        let table = Table::unnamed(&shape, Payoffs::General(payoffs));
        let analyses = Analyses::of(&table, Default::default());
        for (player, minmax) in analyses.minmax().unwrap().iter().enumerate() {
            let (own, others) = (0..shape[player], table.opposing_profiles(player, &table.everything()));
            let pays = |own: usize, at: usize| table.payoff(others[at] + own * table.stride(player), player);
            let worst = |own| (0..others.len()).map(|at| pays(own, at)).min().unwrap();
            assert_eq!(own.clone().map(worst).max().unwrap(), minmax.pure.lower);
            let [security, punishment] = analyses.guarantees(player, &mut Budget::unlimited()).unwrap();
            let secured = |at| security.mixture.iter().map(|(own, weight)| weight * pays(*own, at)).sum::<Rational>();
            let allowed = |own| punishment.mixture.iter().map(|(at, weight)| weight * pays(own, *at)).sum::<Rational>();
            assert!((0..others.len()).map(secured).eq(security.payoffs.iter().cloned()));
            assert!(own.map(allowed).eq(punishment.payoffs.iter().cloned()));
            assert_eq!([security.payoffs.iter().min(), punishment.payoffs.iter().max()], [Some(&minmax.mixed); 2]);
            for side in [security, punishment] {
                assert!(is_distribution(&Vec::from_iter(side.mixture.into_iter().map(|(_, weight)| weight))));
            }
        }
    }
}
