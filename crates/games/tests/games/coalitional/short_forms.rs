use itertools::Itertools;
use maximin_exact::{Budget, Rational, fraction};
use maximin_games::coalitional::{Coalition, Coalitional, Rule};
use maximin_games::game::Form;

use super::games::{analyses, list_of, numbers, read};
use super::properties;

fn as_list(game: &Coalitional) -> Coalitional {
    list_of(analyses(game).worths().unwrap().clone(), game.sense)
}

#[test]
fn a_vote_has_the_results_of_its_list_of_coalitions() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let unit = [fraction(1, 1), fraction(3, 2), fraction(1_000_003, 1)][seed as usize % 3].clone();
        let weights = (0..random.usize(1..8)).map(|_| random.i64(0..7)).collect_vec();
        let quota = &unit * fraction(random.i64(1..2 * weights.iter().sum::<i64>() + 3), 2);
        // A last weight with no common unit makes the quota too large to count up to.
        let weights = weights
            .iter()
            .map(|&weight| &unit * Rational::from(weight))
            .chain((seed % 2 == 0).then_some(Rational::ONE));
        let game = read(&format!("voting: {quota}; {}", weights.format(", ")));
        let [own, listed] = [game.clone(), as_list(&game)].map(|game| {
            maximin_core::solve(&maximin_games::Game { about: Default::default(), form: Form::Coalitional(game) })
        });
        assert_eq!(own, listed, "{}", game.written);
        properties::check(&game);
    }
}

#[test]
fn counts_of_several_words_carry() {
    // One voter of weight 10 among 130 of weight 1 is pivotal in just 10 of the 131 places.
    let game = read(&format!("voting: 75; 10, {}", ["1"; 130].join(", ")));
    let found = analyses(&game);
    assert_eq!(found.shapley().unwrap()[..2], [fraction(10, 131), fraction(121, 131 * 130)]);
    assert_eq!(found.swings().unwrap(), &found.marginals().unwrap().totals(&mut Budget::unlimited()).unwrap());
    let swings = (65..75).map(|size| maximin_games::coalitional::shapley::coalitions_of_others(131, size));
    assert_eq!(found.swings().unwrap()[0], swings.sum());
}

#[test]
fn the_four_rules_divide_the_estate_as_their_names_say() {
    let rules = |text| if let Rule::Estate(estate) = read(text).rule { estate.rules() } else { panic!() };
    let found = rules("estate: 400; 100, 200, 300");
    let all = [found.proportional, found.equal_awards, found.equal_losses, found.talmud];
    assert_eq!(all, ["200/3 400/3 200", "100 150 150", "100/3 400/3 700/3", "50 125 225"].map(numbers));
    assert_eq!(rules("estate: 0; 0, 0").proportional, numbers("0 0"));
}

#[test]
fn the_talmud_rule_is_the_nucleolus_that_the_programs_find() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let claims = (0..random.usize(1..6)).map(|_| random.i64(0..9)).collect_vec();
        let game = read(&format!("estate: {}; {}", random.i64(0..=claims.iter().sum()), claims.iter().join(", ")));
        let [own, listed] = [game.clone(), as_list(&game)]
            .map(|it| analyses(&it).nucleolus().unwrap().as_ref().unwrap().shares.clone());
        assert_eq!(own, listed, "{}", game.written);
    }
}

#[test]
fn a_coalition_pays_for_its_cheapest_tree_and_bird_lies_in_the_core() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let pairs = ["s", "a", "b", "c", "d"].into_iter().tuple_combinations();
        let pairs = pairs.filter(|(a, _)| *a == "s" || random.u8(..4) > 0).collect_vec();
        let links = pairs.iter().map(|(a, b)| format!("{a}-{b} {}", random.u8(..6)));
        let game = read(&format!("network: {}", links.collect_vec().join(", ")));
        let (Rule::Network(network), found) = (&game.rule, analyses(&game)) else { panic!() };
        for coalition in Coalition::all(4) {
            let joins_all = |links: &Vec<usize>| {
                let grow = |served: Coalition, link: &usize| {
                    let ends = Coalition::from_iter(network.links[*link].ends);
                    if ends.0 & served.0 == 0 { served } else { served.union(ends) }
                };
                links.iter().cycle().take(16).fold(Coalition::alone(4), grow) == coalition.with(4)
            };
            let trees = (0..network.links.len()).combinations(coalition.size()).filter(joins_all);
            assert_eq!(trees.map(|tree| network.cost(&tree)).min().as_ref(), Some(&found.worths().unwrap()[coalition]));
        }
        let excesses = found.excesses(&network.bird(), &mut Budget::unlimited()).unwrap();
        assert!(excesses.grand().is_zero() && !excesses.0.iter().any(Rational::is_positive), "{}", game.written);
    }
}

#[test]
fn a_coalition_of_a_table_is_worth_what_it_can_guarantee() {
    let table = "players: A, B, C\n\nC: l\n(1, -1, 0) (-1, 1, 2)\n(-1, 1, 0) (1, -1, 0)\n\nC: r\n(1, -1, 0) (-1, 1, 0)\n(-1, 1, 4) (1, -1, 0)";
    let game = maximin_core::read(table).unwrap();
    let found = maximin_games::table::Analyses::of(game.table(), Default::default());
    let worths = found.guarantees_of_coalitions().unwrap();
    // Against A's two strategies, B and C can get (3, -1) or (-1, 5), and mix those 3 to 2.
    assert_eq!(worths.0, numbers("0 0 0 0 0 1 7/5 4"));
}
