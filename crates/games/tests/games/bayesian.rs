//! Games with states, against brute force and against Harsanyi's tree.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Matrix, Rational, fraction};
use maximin_games::bayesian::{Analyses, Bayesian, Behaviour, Profile, State, check, expanded, payoffs};
use maximin_games::game::{Form, Game};
use maximin_games::table::{Payoffs, Table};
use maximin_games::tree::normal_form::StrategyKind;
use maximin_games::{Analysis, mix};
use serde_json::json;

const MEETING: &str = "players: Ann, Bo\nparameter: p = 1/2\nstate: p, Bo is keen\n| | B | S |\n| B | 2, 1 | 0, 0 |\n\
                       | S | 0, 0 | 1, 2 |\nstate: 1 - p, Bo is shy\n(2, 0) (0, 2)\n(0, 1) (1, 0)";

fn read(text: &str) -> Bayesian {
    let Form::Bayesian(game) = maximin_core::read(text).unwrap().form else { panic!("{text} has states") };
    game
}

/// Its types are correlated, some states share their types or have probability 0, and small payoffs give many ties.
fn random_game(seed: u64, players: usize, most_types: usize, most_actions: usize) -> Bayesian {
    let mut random = fastrand::Rng::with_seed(seed);
    let shape = (0..players).map(|_| random.usize(1 + seed as usize % 2..=most_actions)).collect_vec();
    let counts = (0..players).map(|_| random.usize(1..=most_types)).collect_vec();
    let states = most_types + random.usize(..4);
    let weights = (0..states).map(|at| Rational::from(random.i64(i64::from(at == 0)..5))).collect_vec();
    let largest = [1, 3, 50][random.usize(..3)];
    let state = |(at, probability): (usize, Rational)| {
        let types = counts.iter().map(|&count| if at < count { at } else { random.usize(..count) }).collect();
        let payoffs = Matrix::from_fn(shape.iter().product(), players, |_, _| random.i64(-1..=largest).into());
        State::new(probability, types, Table::unnamed(&shape, Payoffs::General(payoffs)))
    };
    let states = mix::normalised(&weights).into_iter().enumerate().map(state).collect_vec();
    let types = counts.iter().map(|&count| (0..count).map(|at| format!("t{at}")).collect()).collect();
    Bayesian::new(states[0].table.players.clone(), types, states[0].table.strategies.clone(), states)
}

fn expected(game: &Bayesian, profile: &Profile, player: usize) -> Rational {
    let share = |state: &State| {
        let cell = (0..profile.len()).map(|who| profile[who][state.types[who]] * state.table.stride(who)).sum();
        &state.probability * state.table.payoff(cell, player)
    };
    game.states.iter().map(share).sum()
}

fn profiles(game: &Bayesian) -> impl Iterator<Item = Profile> {
    (0..game.players.len()).map(|player| game.plans(player).collect_vec()).multi_cartesian_product()
}

fn is_nash(game: &Bayesian, profile: &Profile) -> bool {
    (0..profile.len()).all(|player| {
        let (mut other, own) = (profile.clone(), expected(game, profile, player));
        game.plans(player).all(|plan| {
            other[player] = plan;
            expected(game, &other, player) <= own
        })
    })
}

#[test]
fn the_search_and_the_checker_agree_with_trying_every_plan() {
    let mut found = 0;
    for seed in 0..240 {
        let (players, types, actions) = [(1, 3, 3), (2, 3, 3), (2, 2, 5), (3, 2, 2), (3, 2, 3), (4, 2, 2)][seed / 40];
        let game = random_game(seed as u64, players, types, actions);
        let (analyses, mut nash) = (Analyses::of(&game, Default::default()), Vec::new());
        for profile in profiles(&game) {
            let deviation = check::deviation(&game, &game.behaviour(&profile), &mut Budget::unlimited()).unwrap();
            assert_eq!(deviation.is_none(), is_nash(&game, &profile), "seed {seed}");
            nash.extend(deviation.is_none().then_some(profile));
        }
        assert_eq!(analyses.pure_equilibria().unwrap(), &nash, "seed {seed}");
        for removal in &analyses.elimination().unwrap().removals {
            assert!(nash.iter().all(|profile| profile[removal.player][removal.own_type] != removal.action));
        }
        found += nash.len();
    }
    assert!(found > 240);
}

#[test]
fn the_expanded_table_and_the_tree_pay_what_the_plans_do() {
    for seed in 0..60 {
        let game = random_game(seed, 2 + seed as usize % 3 / 2, 2, 3);
        let analyses = Analyses::of(&game, Default::default());
        let table = expanded::table(&game, &mut Budget::unlimited()).unwrap();
        for (cell, profile) in profiles(&game).enumerate() {
            let payoffs = (0..profile.len()).map(|player| expected(&game, &profile, player)).collect_vec();
            assert_eq!(table.payoffs_at(cell), payoffs, "seed {seed}");
        }
        let of_tree = analyses.tree_analyses().unwrap();
        let form = of_tree.normal_form(StrategyKind::Full, usize::MAX).unwrap().unwrap();
        assert_eq!(form.table.numbers(), table.numbers(), "seed {seed}");
        let [direct, by_tree] = [Form::Bayesian(game.clone()), Form::Tree(of_tree.tree.clone())].map(|form| {
            let game = Game { about: Default::default(), form };
            maximin_games::Analyses::of(&game, Default::default()).report(&[Analysis::SubgamePerfect]).subgame_perfect
        });
        assert!(direct.is_some() && direct == by_tree, "seed {seed}");
    }
}

/// What a mixture of plans amounts to for each type.
fn by_type(game: &Bayesian, player: usize, mixture: &[Rational]) -> Vec<Vec<Rational>> {
    let mut behaviour = vec![vec![Rational::ZERO; game.actions[player].len()]; game.types[player].len()];
    for (plan, weight) in game.plans(player).zip(mixture) {
        plan.iter().zip(&mut behaviour).for_each(|(&action, own)| own[action] += weight);
    }
    behaviour
}

/// Whether some weighted average of the `corners` is this point.
fn is_among(point: &[Vec<Rational>], corners: &[Vec<Vec<Rational>>]) -> bool {
    let corners = corners.iter().map(|corner| corner.concat()).collect_vec();
    let equation = |(at, bound)| {
        let terms = corners.iter().map(|corner: &Vec<Rational>| Rational::clone(&corner[at])).collect();
        Constraint { terms, relation: Relation::Equal, bound }
    };
    let equations = point.concat().into_iter().enumerate().map(equation).collect_vec();
    Tableau::feasible(corners.len(), &equations, &mut Budget::unlimited()).unwrap().is_some()
}

#[test]
fn the_mixed_equilibria_are_those_of_the_expanded_table_type_by_type() {
    let (mut mixed, mut continua) = (0, 0);
    for seed in 0..200 {
        let game = if seed % 4 < 2 { random_game(seed, 2, 2, 3) } else { random_game(seed, 2, 3, 2) };
        let analyses = Analyses::of(&game, Default::default());
        let of_plans = analyses.tree_analyses().unwrap().extreme_equilibria().unwrap().unwrap();
        let amounts_to = |mixes: &[Vec<Rational>; 2]| (0..2).map(|at| by_type(&game, at, &mixes[at])).collect();
        let images: BTreeSet<Behaviour> = of_plans.iter().map(|one| amounts_to(&one.strategies)).collect();
        let (extreme, sets) = (analyses.extreme_equilibria().unwrap(), analyses.convex_sets().unwrap());
        assert!(extreme.iter().map(|one| &one.strategies).all_unique(), "seed {seed}");
        assert!(extreme.iter().all(|one| images.contains(&one.strategies)), "seed {seed}");
        for image in &images {
            assert!(sets.iter().any(|set| (0..2).all(|at| is_among(&image[at], &set.corners[at]))), "seed {seed}");
        }
        for corners in sets.iter().flat_map(|set| &set.corners).filter(|corners| corners.len() > 1) {
            assert!(!is_among(&corners[0], &corners[1..]), "seed {seed}");
            continua += 1;
        }
        mixed +=
            extreme.iter().filter(|one| one.strategies.concat().iter().any(|own| mix::support(own).len() > 1)).count();
    }
    assert!(mixed > 50 && continua > 50);
}

#[test]
fn the_uncertain_meeting_has_one_pure_equilibrium_and_two_mixed_ones() {
    let report = maximin_core::solve(&maximin_core::read(MEETING).unwrap());
    let extreme = serde_json::to_value(report.bayesian_equilibria.unwrap().extreme).unwrap();
    let strategies = extreme.as_array().unwrap().iter().map(|one| one["strategies"].clone()).collect_vec();
    assert_eq!(strategies[0], json!([[["1", "0"]], [["1", "0"], ["0", "1"]]]));
    assert_eq!(strategies[1], json!([[["2/3", "1/3"]], [["2/3", "1/3"], ["0", "1"]]]));
    assert_eq!(strategies[2..], [json!([[["1/3", "2/3"]], [["0", "1"], ["2/3", "1/3"]]])]);
    assert_eq!(extreme[0]["type_payoffs"], json!([["1"], ["1", "2"]]));
}

#[test]
fn the_expanded_table_keeps_the_formulas() {
    let game = read(MEETING);
    let table = expanded::table_with_formulas(&game, &mut Budget::unlimited()).unwrap();
    assert_eq!(table.strategies[1][1], "keen: B, shy: S");
    let third = [fraction(1, 3)];
    let at_a_third = table.formulas.unwrap().written_at(1).iter().map(|it| it.value_at(&third).unwrap()).collect_vec();
    assert_eq!(at_a_third, [fraction(2, 3), fraction(5, 3)]);
}

#[test]
fn beliefs_follow_bayes_rule() {
    let states = [("1/2", "low", "low"), ("1/4", "low", "high"), ("1/4", "high", "high"), ("0", "odd", "high")];
    let game = read(&states.map(|(prior, a, b)| format!("state: {prior}, A is {a}, B is {b}\n(4, 0)\n")).concat());
    assert_eq!(game.beliefs(0, 0), [(0, fraction(2, 3)), (1, fraction(1, 3))]);
    assert_eq!(game.beliefs(0, 2), []);
    assert!(!game.types_are_independent() && read(MEETING).types_are_independent());
    let behaviour = game.behaviour(&profiles(&game).next().unwrap());
    assert_eq!(payoffs::action_payoffs(&game, 0, 1, &behaviour, &mut Budget::unlimited()), Ok(vec![4.into()]));
}

#[test]
fn many_types_are_searched_without_their_plans() {
    // Each of 40 types wants to match the first player, and has a cost of its own for acting alone.
    let state = |cost: usize| format!("state: 1/40, B is t{cost}\n(1, {}) (-1, 0); (0, -{cost}) (0, 0)\n", 50 - cost);
    let game = read(&(1..=40).map(state).collect::<String>());
    let analyses = Analyses::of(&game, Default::default());
    assert_eq!(analyses.pure_equilibria().unwrap(), &[vec![vec![0], vec![0; 40]], vec![vec![1], vec![1; 40]]]);
    assert_eq!(analyses.extreme_equilibria().unwrap().len(), 4);
    assert_eq!(analyses.convex_sets().unwrap().len(), 3);
    assert_eq!(analyses.expanded(1_000_000), Ok(None));
}
