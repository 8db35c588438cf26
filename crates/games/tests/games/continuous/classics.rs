//! Games that courses set, with their known answers, each within its default budget.

use itertools::Itertools;
use maximin_exact::{Budget, Real, fraction};
use maximin_games::analysis::Unavailable;
use maximin_games::continuous::{Analyses, Continuous, Optimum, Response, Verdict};
use serde_json::json;

use super::{alike, describe, describe_extent, describe_region, game, text};

const IN_TURN: &str = "order: in turn";
const HALF_LINE: &str = "[0, inf)";

fn solved(game: &Continuous) -> String {
    describe(Analyses::of(game, Default::default()).equilibria().unwrap())
}

fn nash(range: &str, payoffs: &[impl AsRef<str>]) -> String {
    solved(&game("", &[range], payoffs))
}

fn in_turn(ranges: &[&str], payoffs: &[impl AsRef<str>]) -> String {
    solved(&game(IN_TURN, ranges, payoffs))
}

fn bertrand(own: &str, other: &str, cost: u8) -> String {
    let profit = format!("({own} - {cost})*(10 - {own})");
    format!("if {own} < {other} then {profit} else if {own} = {other} then {profit}/2 else 0")
}

#[test]
fn cournot_with_many_firms_and_with_corners() {
    assert_eq!(nash("[0, 12]", &alike(10, "@*(9 - Q)")), ["9/11"; 10].join(", "));
    assert_eq!(nash(HALF_LINE, &alike(7, "@*(20 - Q) - #*@")), "29/6, 23/6, 17/6, 11/6, 5/6, 0, 0");
    assert_eq!(nash("[0, 20]", &alike(5, "@*max(0, 20 - Q) - #*@")), "29/6, 23/6, 17/6, 11/6, 5/6");
    assert_eq!(nash("[0, 20]", &alike(2, "@*max(0, 12 - Q)")), "4, 4; [12, 20] × [12, 20]");
    assert_eq!(nash("[0, 12]", &alike(2, "if @ > 0 then @*(9 - Q) - 6 else 0")), "0, 9/2; 3, 3; 9/2, 0");
    assert_eq!(solved(&game("", &["[0, 12]", "{5, 0, 2}"], &alike(2, "@*(9 - Q)"))), "2, 5; 7/2, 2");
}

#[test]
fn payoffs_that_jump() {
    assert_eq!(nash("[0, 10]", &[bertrand("x", "y", 2), bertrand("y", "x", 2)]), "2, 2");
    assert_eq!(nash("[0, 10]", &[bertrand("x", "y", 2), bertrand("y", "x", 3)]), "");
    let tie_to_cheaper = ["if x <= y then (x - 2)*(10 - x) else 0", "if y < x then (y - 3)*(10 - y) else 0"];
    assert_eq!(nash("[0, 10]", &tie_to_cheaper), "[2, 3] × x");
    let share = |a, b| format!("if {a} < {b} then Q/2 else if {a} > {b} then 1 - Q/2 else 1/2").replace('Q', "(x + y)");
    assert_eq!(nash("[0, 1]", &[share("x", "y"), share("y", "x")]), "1/2, 1/2");
    assert_eq!(nash("[0, 1]", &alike(2, "if Q <= 1 then @ else 0")), "1, 1; [0, 1] × 1 - x");
    let wait = |a, b, v| format!("if {a} < {b} then -{a} else if {a} = {b} then {v}/2 - {a} else {v} - {b}");
    assert_eq!(nash(HALF_LINE, &[wait("x", "y", 3), wait("y", "x", 2)]), "0 × [3, inf); [2, inf) × 0");
}

#[test]
fn auctions_with_known_values() {
    assert_eq!(nash(HALF_LINE, &["if x >= y then 5 - x else 0", "if y > x then 4 - y else 0"]), "[4, 5] × x");
    let second_price = nash(HALF_LINE, &["if x >= y then 5 - y else 0", "if y > x then 4 - x else 0"]);
    assert_eq!(second_price, "[0, 4] × [5, inf); [4, 5] × [0, x]; (5, inf) × [0, 5]");
    assert_eq!(nash(HALF_LINE, &["if x >= y then 5 - x else -x", "if y > x then 4 - y else -y"]), "");
}

#[test]
fn efforts_and_public_goods() {
    assert_eq!(nash("[0, 1]", &alike(4, "2min(x, y, z, w) - @")), "[0, 1] × x × x × x");
    assert_eq!(nash("[0, 10]", &alike(4, "10 - @ + 2Q/5")), "0, 0, 0, 0");
    assert_eq!(nash(HALF_LINE, &alike(3, "10Q - Q^2 - 2@")), "[0, 4] × [0, 4 - x] × 4 - x - y");
    assert_eq!(nash(HALF_LINE, &alike(3, "9@/Q - @")), "2, 2, 2");
    assert_eq!(nash(HALF_LINE, &alike(3, "#^2*@/Q - @")), "0, 144/169, 324/169");
    assert_eq!(nash("[0, 2]", &alike(3, "@*(9 - Q^2)")), ["0.774596669241"; 3].join(", "));
}

#[test]
fn a_stationary_point_need_not_be_best() {
    assert_eq!(nash("[0, 4]", &["x^3 - 6x^2 + 9x"]), "1; 4");
    assert_eq!(nash("[0, 5]", &["x^3 - 6x^2 + 9x"]), "5");
    assert_eq!(nash("[0, 5)", &["x^3 - 6x^2 + 9x"]), "");
    assert_eq!(nash("[0, 1]", &["(x - y)^2", "(x - y)^2"]), "0, 1; 1, 0");
    // Contests this decisive meet the first-order conditions at (6, 6), where both would rather stay out.
    let contest = game("", &[HALF_LINE], &alike(2, "8@^3/(x^3 + y^3) - @"));
    let analyses = Analyses::of(&contest, Default::default());
    let [six, zero, loss] = [6, 0, -2].map(|value| Real::from(fraction(value, 1)));
    let first =
        &analyses.candidates().unwrap().list.iter().find(|it| it.strategies == [six.clone(), six.clone()]).unwrap();
    assert_eq!(first.verdict, Verdict::Deviation { player: 0, to: zero.clone(), from_payoff: loss, to_payoff: zero });
    assert!(analyses.equilibria().unwrap().is_empty());
}

#[test]
fn points_that_close_a_curve_are_not_isolated() {
    let circle = game("", &["[-2, 2]"], &alike(2, "-(x^2 + y^2 - 1)^2"));
    let analyses = Analyses::of(&circle, Default::default());
    let plays = analyses.equilibria().unwrap();
    assert_eq!(describe(plays), "(-1, 1) × root 0 of x^2 + y^2 - 1; (-1, 1) × root 1 of x^2 + y^2 - 1");
    assert_eq!(plays.continua[0].limit_points.len(), 2);
}

#[test]
fn best_responses_with_their_corners_and_gaps() {
    let reactions = |range, payoffs: &[String]| {
        let game = game("", &[range], payoffs);
        let analyses = Analyses::of(&game, Default::default());
        let all = analyses.reactions(0).unwrap().iter();
        all.map(|it| {
            format!("{}: {}", describe_region(&it.when), it.responses.iter().map(describe_extent).join(" or "))
        })
        .join("; ")
    };
    assert_eq!(reactions("[0, 12]", &alike(2, "@*(9 - Q)")), "[0, 9]: (9 - y)/2; (9, 12]: 0");
    let prices = reactions("[0, 10]", &[bertrand("x", "y", 2), bertrand("y", "x", 2)]);
    assert_eq!(prices, "[0, 2): (y, 10]; 2: [2, 10]; (2, 6]: ; (6, 10]: 6");
    assert_eq!(reactions(HALF_LINE, &alike(2, "8@/Q - @")), "0: ; (0, 8]: root 1 of x^2 + 2xy + y^2 - 8y; (8, inf): 0");
}

#[test]
fn a_supremum_that_no_choice_reaches() {
    let response = |range, payoff| {
        let game = game("", &[range], &[payoff]);
        Analyses::of(&game, Default::default()).best_response(0, &[Real::ZERO], &mut Budget::unlimited()).unwrap()
    };
    let one = Real::from(fraction(1, 1));
    assert_eq!(response(HALF_LINE, "x/(1 + x)"), Response::Approached { supremum: one.clone(), near: None });
    assert_eq!(response(HALF_LINE, "x/x - x"), Response::Approached { supremum: one, near: Some(Real::ZERO) });
    assert_eq!(response("[0, 1]", "1/x"), Response::Unbounded);
    assert_eq!(response("[0, 1]", "1/(x - x)"), Response::Undefined);
}

#[test]
fn leaders_foresee_corners_and_ties() {
    assert_eq!(in_turn(&["[0, 12]"], &alike(4, "@*(9 - Q)")), "9/2, 9/4, 9/8, 9/16");
    assert_eq!(in_turn(&["[0, 12]"], &["x*(11 - x - y)", "y*(7 - x - y)"]), "7, 0");
    assert_eq!(in_turn(&["[0, 12]"], &["x*(12 - x - y)", "if y > 0 then y*(12 - x - y) - 4 else 0"]), "8, 0");
    assert_eq!(in_turn(&[HALF_LINE], &["(x - 2)*max(0, 10 - y)", "(y - x)*max(0, 10 - y)"]), "6, 8");
    assert_eq!(in_turn(&["[0, 1]", "{0, 1}"], &["(1 - x)*y", "x*y"]), "0, 1");
    assert_eq!(in_turn(&["(0, inf)", HALF_LINE], &["8x/(x + y) - x", "6y/(x + y) - y"]), "8/3, 4/3");
    let against_a_contest = ["-2x^3 + 3x^2 + 3x*y + x + y", "8y/(x + y + 1) - y"];
    assert_eq!(in_turn(&["[0, 4]"], &against_a_contest), "1.627104317300, 1.957307808415");
    // An indifferent follower can reward any play that pays the leader what they could secure.
    assert_eq!(in_turn(&["[0, 1]"], &["x + y", "0"]), "[0, 1] × [1 - x, 1]");
    // No punishment is the worst, so the leader is paid strictly more than its limit.
    assert_eq!(in_turn(&["{0, 1}", "(0, 1]"], &["if x = 0 then y else 0", "0"]), "0 × (0, 1]");
    // Off the path the follower has no best response, so there is no equilibrium.
    assert_eq!(in_turn(&["[0, 10]"], &[bertrand("x", "y", 2), bertrand("y", "x", 2)]), "");
}

#[test]
fn joint_optima() {
    let joint = |range, payoffs: &[String]| match Analyses::of(&game("", &[range], payoffs), Default::default())
        .joint_optimum()
    {
        Ok(Optimum::Attained { total, plays }) => format!("{total} at {}", describe(plays)),
        other => format!("{:?}", other.unwrap()),
    };
    assert_eq!(joint("[0, 12]", &alike(2, "@*(8 - Q)")), "16 at [0, 4] × 4 - x");
    assert_eq!(joint("[0, 21]", &alike(5, "@*max(0, 21 - Q) - #*@")), "100 at 10, 0, 0, 0, 0");
    assert_eq!(joint(HALF_LINE, &alike(7, "@*(21 - Q) - #*@")), "100 at 10, 0, 0, 0, 0, 0, 0");
    assert_eq!(joint(HALF_LINE, &alike(2, "8@/Q - @")), "Approached { supremum: 8 }");
    assert_eq!(joint(HALF_LINE, &alike(2, "@*(2 + Q - 2@)")), "Unbounded");
}

#[test]
fn the_json_describes_a_continuum_exactly() {
    let demands = maximin_core::read(&text("", &["[0, 1]"], &alike(2, "if Q <= 1 then @ else 0"))).unwrap();
    let report = serde_json::to_value(maximin_core::solve(&demands)).unwrap();
    let ranges = json!([{"from": "0", "to": "1", "closed": [true, true]}, {"from": "1 - x", "to": "1 - x", "closed": [true, true]}]);
    let line = json!([{"dimension": 1, "ranges": ranges, "member": {"strategies": ["1/2", "1/2"], "payoffs": ["1/2", "1/2"]}}]);
    assert_eq!(report["interval_equilibria"], json!([{"strategies": ["1", "1"], "payoffs": ["0", "0"]}]));
    assert_eq!(report["continua"], line);
    assert_eq!(report["joint_optimum"], json!({"total": "1", "isolated": [], "continua": line}));
}

#[test]
fn a_choice_in_an_exponent_is_beyond_the_method() {
    let game = game("", &["[0, 1]"], &["2^x - x"]);
    let Err(Unavailable::PastLimit(reason)) = Analyses::of(&game, Default::default()).equilibria() else { panic!() };
    assert!(reason.contains("beyond the method"), "{reason}");
}
