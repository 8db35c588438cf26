//! Repeated tables, against brute force and against the trees that they stand for.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::{Budget, Matrix, Rational, dot, fraction};
use maximin_games::table::repeated::check;
use maximin_games::table::repeated::folk::{Sustainability, Verdict};
use maximin_games::table::repeated::stage::{Profile, worst_for_each};
use maximin_games::table::{Analyses, Payoffs, Table};
use serde_json::{Value, json};

const DILEMMA: &str = "(3, 3) (0, 5); (5, 0) (1, 1)";

fn random_table(seed: u64, shape: &[usize], most: i64) -> Table {
    let mut random = fastrand::Rng::with_seed(seed);
    let payoffs = Matrix::from_fn(shape.iter().product(), shape.len(), |_, _| random.i64(0..=most).into());
    Table::unnamed(shape, Payoffs::General(payoffs))
}

fn table(text: &str) -> Table {
    maximin_core::read(text).unwrap().table().clone()
}

/// The cells that `player` can reach from `cell` by changing alone.
fn deviations(table: &Table, cell: usize, player: usize) -> Vec<usize> {
    let differ =
        |other: usize| (0..table.players.len()).filter(move |&at| table.choices(cell)[at] != table.choices(other)[at]);
    (0..table.profile_count()).filter(|&other| differ(other).eq([player])).collect()
}

fn grim_trigger(text: &str) -> Value {
    serde_json::to_value(maximin_core::solve(&maximin_core::read(text).unwrap()).repeated).unwrap()["grim_trigger"]
        .take()
}

#[test]
fn the_json_lists_just_the_profiles_that_have_a_least_discount_factor() {
    let listed = |profile: [usize; 2], discount: &str| json!({"profile": profile, "discount": discount});
    assert_eq!(grim_trigger(DILEMMA), json!([listed([0, 0], "1/2"), listed([1, 1], "0")]));
    assert_eq!(grim_trigger("(1, 0) (0, 2); (0, 1) (1, 0)"), json!([]));
    assert_eq!(grim_trigger("3 1; 4 2"), json!([listed([1, 1], "0")]));
    // In (A1, B1) the row player plays a best response, and would still rather be punished.
    assert_eq!(grim_trigger("(1, 3) (0, 4); (0, 0) (2, 1)"), json!([listed([1, 1], "0")]));
}

#[test]
fn nobody_deviates_just_from_the_least_discount_factor_on() {
    let (budget, mut patient) = (&mut Budget::unlimited(), 0);
    for seed in 0..240 {
        let shape: &[usize] = [&[2, 2][..], &[3, 3], &[2, 2, 2], &[2, 1, 3]][seed as usize % 4];
        let table = random_table(seed, shape, 6);
        let analyses = Analyses::of(&table, Default::default());
        let threats = worst_for_each(&analyses.stage_equilibria(seed % 8 < 4).unwrap());
        if threats.is_empty() {
            continue;
        }
        let punishments =
            threats.iter().enumerate().map(|(player, threat)| threat.payoffs[player].clone()).collect_vec();
        let sustained = analyses.sustained(&punishments, budget).unwrap();
        for cell in 0..table.profile_count() {
            let holds = |discount: &Rational| {
                let rest = discount / (Rational::ONE - discount);
                (0..shape.len()).all(|player| {
                    let kept = table.payoff(cell, player) * (Rational::ONE + &rest);
                    deviations(&table, cell, player)
                        .iter()
                        .all(|&to| table.payoff(to, player) + &rest * &punishments[player] <= kept)
                })
            };
            let least = sustained.iter().find(|(at, _)| *at == cell).map(|(_, least)| least);
            assert_eq!(
                analyses.trigger(cell, &threats, budget).unwrap().least_discount,
                least.cloned().map(Into::into)
            );
            assert_eq!(holds(&fraction(999_999, 1_000_000)), least.is_some(), "seed {seed}");
            if let Some(least) = least {
                assert!(holds(least) && (least.is_zero() || !holds(&(least - fraction(1, 1_000_000)))), "seed {seed}");
                patient += usize::from(least.is_positive());
            }
        }
    }
    assert!(patient > 30, "{patient}");
}

#[test]
fn the_checkers_refuse_wrong_claims() {
    let (table, budget) = (table(DILEMMA), &mut Budget::unlimited());
    let [good, bad] = [&Profile::Pure(0), &Profile::Pure(3)];
    let mut accepts = |threat, claim: Option<Rational>| {
        check::is_least_discount(&table, 0, &[threat; 2], claim.as_ref(), budget).unwrap()
    };
    assert!(accepts(bad, Some(fraction(1, 2))) && !accepts(bad, None) && !accepts(good, None));
    assert!(!accepts(bad, Some(fraction(1, 3))) && !accepts(bad, Some(fraction(2, 3))));
    let mut is_perfect = |path: [&Profile; 2]| {
        check::is_subgame_perfect(&table, &Rational::ONE, &path, &[vec![vec![bad]; 2]], budget).unwrap()
    };
    assert!(is_perfect([bad, bad]) && !is_perfect([good, bad]) && !is_perfect([good, good]));
}

#[test]
fn the_discount_factor_of_the_dilemma_has_its_textbook_formula() {
    let table =
        table("parameter: T = 5\nparameter: R = 3\nparameter: P = 1\nparameter: S = 0\n(R, R) (S, T)\n(T, S) (P, P)");
    let (analyses, budget) = (Analyses::of(&table, Default::default()), &mut Budget::unlimited());
    let threats = worst_for_each(&analyses.stage_equilibria(false).unwrap());
    let trigger = analyses.trigger(0, &threats, budget).unwrap();
    let letters = analyses.trigger_in_letters(0, &threats, &trigger, budget).unwrap().unwrap();
    for values in std::iter::repeat_n(0..4, 4).multi_cartesian_product() {
        let [t, r, p, s] = values[..] else { panic!() };
        let point = [t, r, p, s].map(Rational::from);
        let holds = letters.conditions.iter().all(|condition| condition.holds_at_rationals(&point));
        assert_eq!(holds, t >= r && r > p && p >= s, "{values:?}");
        assert!(!holds || letters.tempted[0].1.value_at(&point) == Some(fraction(t - r, t - p)));
    }
}

#[test]
fn each_folk_theorem_is_named_only_under_its_conditions() {
    let (budget, mut seen) = (&mut Budget::unlimited(), BTreeSet::new());
    for seed in 0..60 {
        let table = random_table(seed, &[2, 2 + seed as usize % 2], 4);
        let analyses = Analyses::of(&table, Default::default());
        let minmax = analyses.minmax_point().unwrap();
        for (x, y) in (0..=8).cartesian_product(0..=8) {
            let point = [fraction(x, 2), fraction(y, 2)];
            let (lottery, verdict) = match analyses.folk_theorem(&point, budget).unwrap() {
                Sustainability::Feasible { lottery, verdict } => (lottery, verdict),
                Sustainability::Infeasible { normal, most } => {
                    assert!((0..table.profile_count()).all(|cell| dot(&table.pair(cell), &normal) <= most));
                    assert!(dot(&point, &normal) > most);
                    continue;
                }
            };
            let margin = (0..2).map(|player| point[player].cmp(&minmax[player])).min().unwrap();
            let (kind, is_right) = match verdict {
                Verdict::BelowMinmax { .. } => (0, margin.is_lt()),
                Verdict::Boundary { .. } => (1, margin.is_eq()),
                Verdict::MinmaxThreats => (2, margin.is_gt()),
                Verdict::StageEquilibria(draws) => {
                    let mean =
                        |at: usize| draws.iter().map(|(one, weight)| &one.payoffs[at] * weight).sum::<Rational>();
                    (3, margin.is_ge() && [0, 1].map(mean) == point)
                }
                Verdict::NashThreats { threats, least_discount, .. } => {
                    let discount = least_discount.as_rational().unwrap();
                    let is_deterred = |(&(cell, _), player): (&(usize, Rational), usize)| {
                        let loss =
                            discount / (Rational::ONE - discount) * (&point[player] - &threats[player].payoffs[player]);
                        deviations(&table, cell, player)
                            .iter()
                            .all(|&to| table.payoff(to, player) - table.payoff(cell, player) <= loss)
                    };
                    (4, margin.is_ge() && lottery.iter().cartesian_product(0..2).all(is_deterred))
                }
            };
            assert!(is_right, "seed {seed} at {point:?}");
            seen.insert(kind);
        }
    }
    assert_eq!(seen.len(), 5);
}

/// The first cells and the payoffs of every pure subgame-perfect equilibrium, from every way to continue after each cell
/// that one player can reach.
fn by_brute_force(table: &Table, rounds: usize, discount: &Rational) -> BTreeSet<(usize, Vec<Rational>)> {
    let players = 0..table.players.len();
    let later = match rounds {
        1 => vec![vec![Rational::ZERO; players.len()]],
        _ => by_brute_force(table, rounds - 1, discount).into_iter().map(|(_, payoffs)| payoffs).unique().collect(),
    };
    let total = |cell, rest: &Vec<Rational>, player: usize| table.payoff(cell, player) + discount * &rest[player];
    let plans = (0..table.profile_count()).cartesian_product(&later).filter(|&(cell, rest)| {
        players.clone().all(|player| {
            let is_deterred =
                |&to: &usize| later.iter().any(|after| total(to, after, player) <= total(cell, rest, player));
            deviations(table, cell, player).iter().all(is_deterred)
        })
    });
    plans.map(|(cell, rest)| (cell, players.clone().map(|player| total(cell, rest, player)).collect())).collect()
}

#[test]
fn the_first_round_is_what_brute_force_finds() {
    let (budget, mut backed) = (&mut Budget::unlimited(), 0);
    for seed in 0..90 {
        let shape: &[usize] = [&[2, 3][..], &[3, 3], &[2, 2, 2]][seed as usize % 3];
        let (table, discount) =
            (random_table(seed, shape, 5), [Rational::ONE, fraction(2, 3)][seed as usize % 2].clone());
        let analyses = Analyses::of(&table, Default::default());
        let horizon = analyses.horizon(3, &discount, false, budget).unwrap();
        for rounds in 1..=3 {
            let plans = by_brute_force(&table, rounds, &discount);
            for cell in 0..table.profile_count() {
                assert_eq!(
                    horizon.can_open(cell, rounds),
                    Some(plans.iter().any(|plan| plan.0 == cell)),
                    "seed {seed}"
                );
            }
        }
        let with_mixtures = analyses.horizon(3, &discount, true, budget).unwrap();
        for cell in 0..table.profile_count() {
            assert!(horizon.can_open(cell, 3) <= with_mixtures.can_open(cell, 3), "seed {seed}");
            for found in [&horizon, &with_mixtures] {
                assert_eq!(
                    found.is_checked(&table, cell, budget).unwrap(),
                    found.openings[cell].is_some(),
                    "seed {seed}"
                );
            }
            backed += usize::from(horizon.openings[cell].is_some_and(|opening| opening.rounds > 1));
        }
    }
    assert!(backed > 50, "{backed}");
}

/// The tree of a 2×2 table that is played twice, in Gambit's format.
fn twice(table: &Table) -> String {
    let round = |history: usize, after: &dyn Fn(usize) -> String| {
        let node = |player| format!("p \"\" {player} {history} \"\" {{ \"a\" \"b\" }} 0\n");
        [node(1), node(2), after(0), after(1), node(2), after(2), after(3)].concat()
    };
    let leaf = |first: usize, second: usize| {
        let [x, y] = [0, 1].map(|player| table.payoff(first, player) + table.payoff(second, player));
        format!("t \"\" {} \"\" {{ {x} {y} }}\n", 1 + 4 * first + second)
    };
    format!("EFG 2 R \"\" {{ \"A\" \"B\" }}\n{}", round(1, &|first| round(2 + first, &|second| leaf(first, second))))
}

#[test]
fn the_payoffs_are_those_of_the_tree() {
    for seed in 0..80 {
        let table = random_table(seed, &[2, 2], 3);
        let horizon = Analyses::of(&table, Default::default())
            .horizon(2, &Rational::ONE, false, &mut Budget::unlimited())
            .unwrap();
        let payoffs = |rounds: usize| horizon.levels[rounds].continuations.iter().map(|one| one.payoffs.clone());
        let found: BTreeSet<Vec<Rational>> = match horizon.unravels() {
            true => payoffs(1).map(|once| once.iter().map(|payoff| payoff + payoff).collect()).collect(),
            false => payoffs(2).collect(),
        };
        let tree = maximin_core::solve(&maximin_core::read(&twice(&table)).unwrap());
        assert_eq!(found, BTreeSet::from_iter(tree.subgame_perfect.unwrap().payoffs), "seed {seed}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing_about_longer_games() {
    let table = table("(4, 4) (0, 5) (0, -99); (5, 0) (1, 1) (0, 0); (-99, 0) (0, 0) (3, 3)");
    let analyses = Analyses::of(&table, Default::default());
    let horizon = analyses.horizon(100, &fraction(5, 7), false, &mut Budget::unlimited()).unwrap();
    assert_eq!([0, 2].map(|cell| horizon.can_open(cell, 100)), [Some(true), None]);
    assert_eq!(horizon.can_open(2, horizon.searched()), Some(false));
}
