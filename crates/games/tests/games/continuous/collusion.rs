//! Grim trigger in games on intervals.

use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::continuous::Analyses;

use super::{alike, game, text};

fn least_discount(range: &str, payoffs: &[String]) -> Option<Real> {
    maximin_core::solve(&maximin_core::read(&text("", &[range], payoffs)).unwrap()).collusion.unwrap().discount
}

#[test]
fn cartels_need_their_textbook_patience() {
    for firms in 2..=5 {
        let square = (firms + 1) * (firms + 1);
        let expected = fraction(square, square + 4 * firms);
        assert_eq!(least_discount("[0, inf)", &alike(firms as usize, "@*(12 - Q)")), Some(expected.into()));
    }
    let bertrand =
        |own, other| format!("if {own} < {other} then {own}*(8 - {own}) else if x = y then {own}*(8 - {own})/2 else 0");
    assert_eq!(least_discount("[0, 8]", &[bertrand("x", "y"), bertrand("y", "x")]), Some(fraction(1, 2).into()));
    // A price that stops at 0 adds a continuum of gluts, which are not the threat.
    assert_eq!(least_discount("[0, inf)", &alike(2, "@*max(0, 12 - Q)")), Some(fraction(9, 17).into()));
    // The joint optimum shuts down the firm with the higher cost, and this sum has no greatest value.
    assert_eq!(least_discount("[0, 12]", &alike(2, "@*(12 - Q) - #*@")), None);
    assert_eq!(least_discount("[0, inf)", &alike(2, "@*(2 + Q - 2@)")), None);
}

#[test]
fn no_choice_on_a_grid_pays_more_than_the_best_deviation() {
    for seed in 0..25 {
        let mut random = fastrand::Rng::with_seed(seed);
        let payoff = format!("@*({} - 3@ + ({})*(Q - @))", random.i64(1..=12), random.i64(-2..=2));
        let game = game("", &["[0, 6]"], &alike(2, &payoff));
        let (analyses, budget) = (Analyses::of(&game, Default::default()), &mut Budget::unlimited());
        let agreement = &analyses.cartel().unwrap().as_ref().unwrap().play;
        let trigger = analyses.trigger(agreement, &analyses.equilibria().unwrap().worst_for_each(), budget).unwrap();
        let (own, least) = (&trigger.temptations[0], trigger.least_discount.unwrap());
        let agreed = agreement.strategies[1].as_rational().unwrap();
        for choice in (0..=48).map(|eighths| fraction(eighths, 8)) {
            let pays = |other: &Rational| {
                Real::from(game.choices[0].payoff.value_at(&[choice.clone(), other.clone()]).unwrap())
            };
            assert!(pays(agreed) <= own.deviate && pays(&choice) <= own.keep, "{payoff}");
        }
        assert_eq!(own.after_deviating(&least, budget).unwrap(), own.keep, "{payoff}");
    }
}

#[test]
fn the_formula_gives_the_discount_factor_at_other_values_too() {
    let at = |b: &str| game(&format!("parameter: b = {b}"), &["[0, inf)"], &alike(2, "@*(12 - @ - b*(Q - @))"));
    let (stated, budget) = (at("1/2"), &mut Budget::unlimited());
    let analyses = Analyses::of(&stated, Default::default());
    let (agreement, threats) =
        (&analyses.cartel().unwrap().as_ref().unwrap().play, analyses.equilibria().unwrap().worst_for_each());
    let letters = analyses.trigger_in_letters(agreement, &threats, budget).unwrap().unwrap().discount;
    for b in [fraction(1, 5), fraction(3, 4), Rational::ONE] {
        let expected = least_discount("[0, inf)", &alike(2, &format!("@*(12 - @ - ({b})*(Q - @))")));
        assert!(letters.conditions.iter().all(|condition| condition.holds_at_rationals(std::slice::from_ref(&b))));
        assert_eq!(letters.tempted[0].1.value_at(&[b]).map(Real::from), expected);
    }
}
