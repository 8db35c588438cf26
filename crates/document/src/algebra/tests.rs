use maximin_exact::algebra::{Inequality, Interval, RationalFunction, Relation};
use maximin_exact::{Budget, Formula, Real};

use super::*;
use crate::render::text::plain;
use crate::render::{html, math};
use crate::{Block, Prose, add_decimals};

fn names() -> Vec<String> {
    ["a", "b", "c", "t", "x", "y", "T", "R", "q1", "q_2", "delta", "cost", "p_H", "x'"].map(String::from).into()
}

fn read(text: &str) -> Formula {
    Formula::read(text, &names()).unwrap()
}

fn value(text: &str) -> RationalFunction {
    read(text).pieces(&mut Budget::unlimited()).unwrap().unwrap().pieces.remove(0).value.unwrap()
}

fn roots(text: &str) -> Vec<Real> {
    value(text).numerator().roots(&mut Budget::unlimited()).unwrap()
}

fn tex(math: &Prose) -> String {
    math::formula(math, &|words| Some(format!(r"\text{{{words}}}"))).unwrap()
}

#[test]
fn a_formula_keeps_its_order_and_only_the_brackets_that_it_needs() {
    for (typed, written) in [
        ("x*(12 - x - y) - 3*x", "x(12 - x - y) - 3x"),
        ("(a-c)/(2*b)", "(a - c)/(2b)"),
        ("(a-c)^2/9", "(a - c)²/9"),
        ("1/2*x", "(1/2)x"),
        ("x*3", "x·3"),
        ("a - (b - c) + -2*x", "a - (b - c) - 2x"),
        ("-c^2 + (-c)^2", "-c² + (-c)²"),
        ("q1*q_2*delta", "q₁q₂δ"),
        ("2*cost*x", "2·cost·x"),
        ("a/b/c", "a/(bc)"),
        ("a/(b/c)", "a/(b/c)"),
        ("delta^(2t)", "δ^(2t)"),
        ("2abs(x - y) + min(x, y)", "2|x - y| + min(x, y)"),
        ("1 + (if x >= y and not x = 0 then 5 - x else 0)", "1 + (5 - x if x ≥ y and not (x = 0), else 0)"),
    ] {
        assert_eq!(plain(&formula(&read(typed), &names())), written);
    }
    assert_eq!(tex(&formula(&read("delta*q1^2/(1 - p_H)"), &names())), r"\frac{\delta q_{1}^{2}}{1- p_{H}}");
}

#[test]
fn a_function_has_its_factors_drawn_out_and_reads_back() {
    for (typed, written) in [
        ("-c + a", "a - c"),
        ("c - a", "c - a"),
        ("-x - y + 12", "12 - x - y"),
        ("a/3 - c/3", "(a - c)/3"),
        ("2 - 2/(t + 1)", "2t/(t + 1)"),
        ("(a*a - 2a*c + c*c)/(9b)", "(a - c)²/(9b)"),
        ("9/2 - y/2", "(9 - y)/2"),
        ("1/(1 - t)", "1/(1 - t)"),
        ("-1/(1 + t)", "-1/(t + 1)"),
        ("2c + 2", "2c + 2"),
        ("-c/2", "-c/2"),
        ("t - t^2", "t(1 - t)"),
        ("t^2 - 3t + 1", "t² - 3t + 1"),
        ("-2b*x - b*y + a - c", "a - c - 2bx - by"),
        ("(x - 2)(10 - x)", "(x - 2)(10 - x)"),
        ("-3/4", "-3/4"),
        ("0", "0"),
    ] {
        assert_eq!(plain(&function(&value(typed), &names())), written);
        assert_eq!(value(&value(typed).text(&names())), value(typed));
    }
}

#[test]
fn an_inequality_is_tidied() {
    for (difference, written) in [
        ("R - T", "R ≥ T"),
        ("4 - 2c", "c ≤ 2"),
        ("3c + 1", "c ≥ -1/3"),
        ("2 - t^2", "t² ≤ 2"),
        ("t^2 - 3t + 1", "t² - 3t + 1 ≥ 0"),
        ("12 - x - y", "x + y ≤ 12"),
        ("a + b - 2c", "2c ≤ a + b"),
        ("a/2 - c", "a ≥ 2c"),
        ("-3", "-3 ≥ 0"),
    ] {
        let condition = Inequality { polynomial: value(difference).numerator().clone(), relation: Relation::AtLeast };
        assert_eq!(plain(&inequality(&condition, &names())), written);
    }
}

#[test]
fn an_interval_names_its_variable() {
    let parts = Interval::all().cut_at(roots("t*(t - 1)"));
    let written = [&parts[0], &parts[1], &parts[2].joined(&parts[3]), &parts[3].joined(&parts[4]), &Interval::all()];
    assert_eq!(written.map(|part| plain(&interval(part, "t"))), ["t < 0", "t = 0", "0 < t ≤ 1", "t ≥ 1", "-∞ < t < ∞"]);
}

#[test]
fn a_number_of_degree_two_is_a_surd() {
    for (polynomial, written) in [
        ("8x^2 - 9", ["-3√2/4", "3√2/4"]),
        ("x^2 - x - 1", ["(1 - √5)/2", "(1 + √5)/2"]),
        ("x^2 + x - 1", ["-(1 + √5)/2", "(√5 - 1)/2"]),
        ("x^2 + 6x + 1", ["-3 - 2√2", "2√2 - 3"]),
        ("(x^2 - 12)(x^2 + 1)", ["-2√3", "2√3"]),
    ] {
        assert_eq!(Vec::from_iter(roots(polynomial).iter().map(|root| plain(&real(root)))), written);
    }
    let golden = real(&roots("x^2 - x - 1")[1]);
    assert_eq!(tex(&golden), r"\frac{1+\sqrt{5}}{2}");
    assert!(html::prose(&golden).contains("data-decimal=\"≈ 1.6180\""));
    let mut block = Block::Paragraph(golden);
    add_decimals(&mut block);
    assert!(matches!(block, Block::Paragraph(text) if plain(&text) == "(1 + √5)/2 (≈ 1.6180)"));
}

#[test]
fn a_number_of_higher_degree_shows_true_digits_and_its_equation() {
    let root = &roots("x^3 + x - 1")[0];
    assert_eq!(plain(&definition(root, "t").unwrap()), "Here t = 0.682327… is a root of t³ + t - 1 = 0.");
    assert!(html::prose(&real(root)).contains("title=\"a root of x³ + x − 1 = 0\""));
    assert_eq!(plain(&real(&roots("10^30*x^3 + 2")[0])), "-0.000000000125992…");
    assert_eq!(plain(&real(&roots("x^3 - 1 + 1/10^20")[0])), "0.999999…");
    assert_eq!(definition(&roots("x^2 - 2")[0], "x"), None);
}
