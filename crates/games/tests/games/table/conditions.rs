//! Conditions on several parameters, against the definitions at seeded values.

use itertools::Itertools;
use maximin_core::read;
use maximin_exact::{Rational, fraction};
use maximin_games::table::Analyses;
use maximin_games::table::cases::conditions::Requirement;

fn holds(requirement: &Requirement, values: &[Rational]) -> bool {
    requirement.inequalities.iter().all(|one| one.holds_at_rationals(values))
        && requirement.as_written.iter().all(|(left, relation, right)| {
            relation.holds(left.value_at(values).unwrap().cmp(&right.value_at(values).unwrap()))
        })
}

#[test]
fn the_tidied_conditions_hold_just_where_the_definitions_do() {
    let payoffs = ["0", "1", "2", "a", "b", "a - b", "2 - a", "a*b", "b^2", "a/b", "min(a, b)", "k", "k - a", "-b"];
    for seed in 0..80 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let columns = random.usize(2..=3);
        let mut cell = || (0..2).map(|_| payoffs[random.usize(..payoffs.len())]).join(", ");
        let rows = (0..2).map(|_| format!("| {} |", (0..columns).map(|_| cell()).join(" | "))).join("\n");
        let text = format!("parameter: a = 1 in [0, 2]\nparameter: b = 1 in (0, inf)\nparameter: k = 0\n{rows}");
        let game = read(&text).unwrap();
        let (table, analyses) = (game.table(), Analyses::of(game.table(), Default::default()));
        let (conditions, formulas) = (analyses.conditions().unwrap(), table.formulas.as_ref().unwrap());
        for _ in 0..40 {
            let values = [0..=4, 1..=5, -3..=5].map(|halves| fraction(random.i64(halves), 2));
            let payoff = |player: usize, own: usize, other: usize| {
                formulas
                    .payoff(own * table.stride(player) + other * table.stride(1 - player), player)
                    .value_at(&values)
                    .unwrap()
            };
            let is_best = |player, own, other| {
                (0..table.count(player)).all(|rival| payoff(player, own, other) >= payoff(player, rival, other))
            };
            let is_met = |requirement: Option<&Requirement>| requirement.is_some_and(|it| holds(it, &values));
            for (cell, requirement) in conditions.cells.iter().enumerate() {
                let (row, column) = (cell / columns, cell % columns);
                assert_eq!(
                    is_met(requirement.as_ref()),
                    is_best(0, row, column) && is_best(1, column, row),
                    "{values:?}\n{text}"
                );
            }
            for (player, own) in (0..2).flat_map(|player| (0..table.count(player)).map(move |own| (player, own))) {
                let gaps = |rival| {
                    (0..table.count(1 - player))
                        .map(|other| payoff(player, own, other) - payoff(player, rival, other))
                        .collect_vec()
                };
                let gaps = (0..table.count(player)).filter(|&rival| rival != own).map(gaps).collect_vec();
                let weakly = gaps
                    .iter()
                    .all(|gaps| !gaps.iter().any(Rational::is_negative) && gaps.iter().any(Rational::is_positive));
                let found = &conditions.dominance[player][own];
                assert_eq!(
                    is_met(found.strictly.as_ref()),
                    gaps.iter().flatten().all(Rational::is_positive),
                    "{values:?}\n{text}"
                );
                let claimed = found.weakly.as_ref().is_some_and(|(no_worse, ties)| {
                    holds(no_worse, &values) && !ties.iter().any(|tie| holds(tie, &values))
                });
                assert_eq!(claimed, weakly, "{values:?}\n{text}");
            }
            let Some(mixing) = conditions.mixing.as_ref().filter(|it| it.exists.iter().any(|one| holds(one, &values)))
            else {
                continue;
            };
            for player in 0..2 {
                let q = mixing.probabilities[1 - player].value_at(&values).unwrap();
                let earned =
                    [0, 1].map(|own| payoff(player, own, 0) * &q + payoff(player, own, 1) * (Rational::ONE - &q));
                assert!(q.is_positive() && q < Rational::ONE, "{values:?}\n{text}");
                assert_eq!(
                    earned,
                    [(); 2].map(|()| mixing.payoffs[player].value_at(&values).unwrap()),
                    "{values:?}\n{text}"
                );
            }
        }
    }
}
