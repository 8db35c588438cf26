use fastrand::Rng;
use maximin_exact::formula::{NotAlgebraic, Piecewise};
use maximin_exact::{Budget, Formula, Stopped, fraction};

use crate::support::{names, run};

fn pieces(text: &str) -> Result<Piecewise, NotAlgebraic> {
    let formula = Formula::read(text, &names()).unwrap();
    run(|budget| formula.pieces(budget))
}

fn random_formula(random: &mut Rng, depth: usize) -> String {
    if depth == 0 {
        return random.choice(["x", "y", "x", "y", "0", "1", "2"]).unwrap().into();
    }
    let [a, b, c] = [depth - 1, random.usize(..depth), 0].map(|depth| format!("({})", random_formula(random, depth)));
    let sign = random.choice(["<", "<=", "=", "!=", ">=", ">"]).unwrap();
    match random.usize(..11) {
        0 => format!("{a} + {b}"),
        1 => format!("{a} - {b}"),
        2 => format!("{a} * {b}"),
        3 => format!("{b} / {a}"),
        4 => format!("{a}^({})", random.i32(-2..3)),
        5 => format!("abs{a}"),
        6 => format!("min({a}, {b}, {c})"),
        7 => format!("max({a}, {b})"),
        8 => format!("if {a} {sign} {c} then {b} else {c}"),
        9 => format!("if x {sign} {c} and {a} > 1 then 3 else if y = 0 then {b} else 4"),
        _ => format!("if not {b} {sign} y or {a} < 0 then x else {c}"),
    }
}

#[test]
fn one_piece_holds_at_each_point_and_has_the_value_of_the_formula() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..400 {
        let text = random_formula(random, 3);
        let (formula, Piecewise { pieces }) = (Formula::read(&text, &names()).unwrap(), pieces(&text).unwrap());
        for _ in 0..20 {
            let point = [0; 2].map(|_| fraction(random.i64(-4..=4), 2));
            let holding =
                pieces.iter().filter(|piece| piece.conditions.iter().all(|one| one.holds_at_rationals(&point)));
            let values =
                Vec::from_iter(holding.map(|piece| piece.value.as_ref().map(|value| value.value_at(&point).unwrap())));
            assert_eq!(values, [formula.value_at(&point).ok()], "{text} at {point:?}");
        }
    }
}

#[test]
fn plain_contradictions_and_repetitions_are_pruned() {
    let sizes = |text| Vec::from_iter(pieces(text).unwrap().pieces.iter().map(|piece| piece.conditions.len()));
    assert_eq!(sizes("max(0, x + y - 1) + max(0, 2x + 2y - 6)"), [1, 2, 1]);
    assert_eq!(sizes("if x > y then 1 else if x = y then 1/2 else 0"), [1, 1, 1]);
    assert_eq!(sizes("1/(x^2 + 1) + abs(y^2)"), [0]);
    assert_eq!(sizes("x/x"), [1, 1]);
}

#[test]
fn what_has_no_pieces_is_said() {
    assert_eq!(pieces("2^x"), Err(NotAlgebraic::VariableExponent));
    assert_eq!(pieces("(x^1000)^1000"), Err(NotAlgebraic::DegreeTooHigh));
    assert_eq!(pieces("x^(1/2)").unwrap().pieces[0].value, None);
    let many = Vec::from_iter((1..60).map(|slope| format!("abs(x - {slope}y + z)"))).join(" + ");
    assert_eq!(Formula::read(&many, &names()).unwrap().pieces(&mut Budget::of(5_000_000)), Err(Stopped::OutOfWork));
}
