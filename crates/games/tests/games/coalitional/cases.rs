use itertools::Itertools;
use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::cases::case_of;
use maximin_games::coalitional::Coalition;
use maximin_games::coalitional::cases::Evidence;
use maximin_games::game::Form;
use maximin_notation::parameters::with_value;

use super::games::{analyses, read};

/// The cases agree with the plain game at each value of a grid, and their evidence holds there.
fn check(rule: &str) {
    let text = format!("parameter: t = 1 in [-2, 8]\n{rule}");
    let game = read(&text);
    let found = analyses(&game);
    let cases = found.cases().unwrap();
    for value in (-4..=16).map(|halves| fraction(halves, 2)) {
        let (at, point) = (Real::from(value.clone()), [value.clone()]);
        let Ok(Form::Coalitional(plain)) =
            maximin_core::read(&with_value(&text, "t", &value).unwrap()).map(|it| it.form)
        else {
            assert!(case_of(&cases.shapley, &at).is_none(), "{text} at {value}");
            continue;
        };
        let plain = analyses(&plain);
        let shapley =
            case_of(&cases.shapley, &at).unwrap().1.iter().map(|it| it.value_at(&point).unwrap()).collect_vec();
        assert_eq!(&shapley, plain.shapley().unwrap(), "{text} at {value}");
        match &case_of(&cases.core, &at).unwrap().1 {
            Evidence::Member(shares) => {
                let shares = shares.iter().map(|it| it.value_at(&point).unwrap()).collect_vec();
                let excesses = plain.excesses(&shares, &mut Budget::unlimited()).unwrap();
                assert!(
                    excesses.grand().is_zero() && !excesses.0.iter().any(Rational::is_positive),
                    "{text} at {value}"
                );
            }
            Evidence::Shortfall { demand, grand, .. } => {
                let gap = demand.value_at(&point).unwrap() - grand.value_at(&point).unwrap();
                assert!(game.sense.signed(&gap).is_positive() && plain.core().unwrap().is_empty(), "{text} at {value}");
            }
        }
    }
}

#[test]
fn the_cases_of_listed_games_hold_at_each_value() {
    for seed in 0..24 {
        let (mut random, players) = (fastrand::Rng::with_seed(seed), 2 + seed as usize % 3);
        let line = |coalition: Coalition| {
            let term = ["0", "0", "t", "-t", "t^2/4", "min(t, 3)", "2/(t - 2)", "(t > 4)"][random.usize(..8)];
            let (key, members) = (["worth", "cost"][seed as usize % 2], coalition.members().map(|it| it + 1).join(" "));
            format!("{key}: {members} = {} + ({term})", coalition.size() * random.usize(1..5))
        };
        check(&Coalition::by_size(players).map(line).join("\n"));
    }
}

#[test]
fn the_cases_of_each_short_form_hold_at_each_value() {
    for rule in [
        "voting: t; 3, 2, 1",
        "voting: 4; t, 2, 1, 1",
        "estate: t; 1, 2, 3",
        "estate: 3; t, 1, 2",
        "airport: t, 2, 5",
        "network: s-a 4, s-b t, s-c 5, a-b 2, b-c = 6 - t",
        "players: a, b, c\nworth: if size = 3 then 6 else t*a*size",
    ] {
        check(rule);
    }
}

#[test]
fn a_threshold_may_be_irrational_and_a_core_may_live_at_one_point() {
    for (pairs, expected) in [
        ("t^2", "1.414213562373"),
        ("2 + (t^2 - 2)^2", "1.414213562373"),
        ("if t^2 = 2 then 0 else 9", "1.414213562373"),
    ] {
        let game = read(&format!(
            "parameter: t = 1 in [0, 3]\nplayers: 3\nworth: if size = 3 then 3 else if size = 2 then ({pairs}) else 0"
        ));
        let found = analyses(&game);
        let with_core = found.cases().unwrap().with_core();
        assert_eq!(with_core.iter().map(|it| it.high().unwrap().to_string()).collect_vec(), [expected], "{pairs}");
    }
}

#[test]
fn three_players_have_five_conditions_in_letters() {
    let game = read("parameter: a = 0, b = 0, c = 0\nv(12) = a; v(13) = b; v(23) = c; v(123) = 1");
    let (found, names) = (analyses(&game), game.parameters.names());
    let in_letters = found.in_letters().unwrap().as_ref().unwrap();
    let demands = in_letters.conditions.iter().map(|it| it.demand.text(&names)).sorted().collect_vec();
    assert_eq!(demands, ["(a + b + c)/2", "0", "a", "b", "c"]);
    assert_eq!(in_letters.shapley[0].value_at(&[1, 2, 4].map(Rational::from)), Some(fraction(-1, 2)));
}
