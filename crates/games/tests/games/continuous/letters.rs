//! Answers in letters: the textbook's formulas, and that they hold at other values.

use itertools::Itertools;
use maximin_exact::{Rational, Real, fraction};
use maximin_games::continuous::{Analyses, Continuous, Letters};

use super::{alike, game};

const MARKET: &str = "parameter: a = 12\nparameter: b = 1\nparameter: c = 3";

fn written(game: &Continuous, letters: &Letters) -> String {
    let names = game.names();
    let strategies = letters.strategies.iter().map(|formula| formula.text(&names)).join(", ");
    let conditions = letters.conditions.iter().map(|it| format!("{} {:?}", it.polynomial.text(&names), it.relation));
    let conditions = conditions.format(", ");
    assert!(letters.sufficient);
    format!("{strategies} pays {} if {conditions}", letters.payoffs[0].text(&names)).replace('*', "")
}

#[test]
fn the_formulas_of_the_textbooks() {
    let answer = |heading: &str, payoffs: &[String]| {
        let game = game(heading, &["[0, inf)"], payoffs);
        written(&game, &Analyses::of(&game, Default::default()).letters().unwrap()[0])
    };
    let (profits, conditions) = (alike(2, "@*(a - b*Q - c)"), "b Greater, a - c AtLeast");
    assert_eq!(answer(MARKET, &profits), format!("(a - c)/(3b), (a - c)/(3b) pays (a - c)^2/(9b) if {conditions}"));
    let in_turn = answer(&format!("{MARKET}\norder: in turn"), &profits);
    assert_eq!(in_turn, format!("(a - c)/(2b), (a - c)/(4b) pays (a - c)^2/(8b) if {conditions}"));
    assert_eq!(answer("parameter: v = 8", &alike(2, "v*@/Q - @")), "v/4, v/4 pays v/4 if v Greater");
    let priced_out = ["x*(9 - x - y)".into(), "y*(12 - x - y - c)".into()];
    assert_eq!(answer("parameter: c = 9", &priced_out), "9/2, 0 pays 81/4 if 2c - 15 AtLeast");

    let cartel = game(MARKET, &["[0, inf)"], &profits);
    let joint = written(&cartel, Analyses::of(&cartel, Default::default()).joint_letters().unwrap().as_ref().unwrap());
    assert_eq!(joint, format!("(a - c - 2by)/(2b), y pays (a - c)^2/(4b) if {conditions}"));
}

#[test]
fn sufficient_conditions_make_the_formulas_a_solution_at_other_values() {
    let mut compared = 0;
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let payoffs = ["x", "y"].map(|own| {
            let [level, cross, bend] =
                [["a", "b", "6"], ["b", "-1", "2"], ["1", "2", "a"]].map(|it| it[random.usize(..3)]);
            let demand = format!("{level} + ({cross})*(x + y - {own}) - {bend}*{own}");
            if random.u8(..4) == 0 { format!("{own}*max(0, {demand}) - {own}") } else { format!("{own}*({demand})") }
        });
        let order = if seed % 3 == 0 { "order: in turn" } else { "" };
        let at = |[a, b]: &[Rational; 2]| {
            game(&format!("parameter: a = {a}\nparameter: b = {b}\n{order}"), &["[0, 4]"], &payoffs)
        };
        let stated = at(&[fraction(random.i64(1..12), 2), fraction(random.i64(-6..6), 2)]);
        for letters in Analyses::of(&stated, Default::default()).letters().unwrap().iter().filter(|it| it.sufficient) {
            let trials = (0..8).map(|_| [fraction(random.i64(-2..12), 2), fraction(random.i64(-6..6), 2)]);
            for values in trials.filter(|values| letters.conditions.iter().all(|it| it.holds_at_rationals(values))) {
                let profile = letters.strategies.iter().map(|formula| Real::from(formula.value_at(&values).unwrap()));
                let other = at(&values);
                let plays = Analyses::of(&other, Default::default()).equilibria().unwrap().clone();
                assert!(super::properties::has(&plays, &profile.collect_vec()), "seed {seed} at {values:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 60, "{compared}");
}
