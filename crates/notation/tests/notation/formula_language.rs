//! The language of formulas: values, faults with their places, and limits.

use maximin_exact::formula::Problem;
use maximin_exact::{Formula, FormulaFault, Rational, Undefined, fraction};

fn names() -> Vec<String> {
    ["x", "y", "c", "δ", "q_1", "cost"].map(String::from).into()
}

fn values() -> Vec<Rational> {
    vec![2.into(), 5.into(), 3.into(), fraction(1, 2), 7.into(), 10.into()]
}

fn read(text: &str) -> Result<Formula, FormulaFault> {
    Formula::read(text, &names())
}

fn value(text: &str) -> Result<Rational, Undefined> {
    read(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}")).value_at(&values())
}

#[test]
fn formulas_have_the_values_that_a_textbook_gives_them() {
    let cases = "2c : 6 ; -c^2 : -9 ; 2^3^2 : 512 ; 2^-1 : 1/2 ; x^(y - c) : 4 ; 2(x + y) : 14 ; 2min(x, y) : 4 ; \
        xy : 10 ; x(1-x) : -2 ; (x)(y) : 10 ; x^2y : 20 ; 1/2c : 3/2 ; y - x - 1 : 2 ; 12/x/c : 2 ; x*-y : -10 ; \
        0.1 + .2 : 3/10 ; 1e3 : 1000 ; cost - cx : 4 ; xcost : 20 ; xmax(c, y, 1) : 10 ; abs(x - y) : 3 ; \
        2|x - y| + ||x| - y| : 9 ; y − x × c ÷ 2 : 2 ; x·y² : 50 ; x⁻¹ : 1/2 ; x**3 : 8 ; ½c : 3/2 ; \
        q1 + q_1 + q₁ + q_{1} : 28 ; delta + \\delta + δx : 2 ; \\frac{y-c}{2x} : 1/2 ; \\frac12 c : 3/2 ; \
        \\max\\{0, \\left(x \\cdot y\\right)\\} : 10 ; x^{c+1} : 16 ; if x < y then 1 else 2 + 3 : 1 ; \
        IF x ≥ y Then 1 ELSE if x ≠ 2 then 2 else 3 : 3 ; if 1 < x <= c < y then 1 else 0 : 1 ; \
        if y < c < 9 then 1 else 0 : 0 ; if x = 2 or y = 0 and c = 0 then 1 else 0 : 1 ; \
        if not x == 2 and y > 0 then 1 else 0 : 0 ; if (x + 1) > 2 and (y < 0 or c > 0) then 1 else 0 : 1 ; \
        4(x < y) : 4 ; if x = 2 then 0 else 1/(x - 2) : 0 ; 0^0 : 1 ; (-1)^(10^30 + 1) : -1";
    for (text, expected) in cases.split(" ; ").filter_map(|case| case.split_once(" : ")) {
        assert_eq!(value(text), Ok(expected.parse().unwrap()), "{text}");
    }
}

#[test]
fn a_declared_e_is_no_exponent() {
    assert_eq!(Formula::read("2e-1", &["e".into()]).unwrap().value_at(&[3.into()]), Ok(5.into()));
    assert_eq!(value("2e-1"), Ok(fraction(1, 5)));
}

#[test]
fn a_formula_without_a_value_says_why() {
    assert_eq!(value("1/(x - 2)"), Err(Undefined::DivisionByZero));
    assert_eq!(value("0^-1"), Err(Undefined::DivisionByZero));
    assert_eq!(value("4^δ"), Err(Undefined::FractionalExponent));
    for text in ["y^y^y^y", "10^1000", "10^999*10", "δ^4000", "x^(10^30)"] {
        assert_eq!(value(text), Err(Undefined::TooLong), "{text}");
    }
    assert_eq!(value("10^999").unwrap().to_string().len(), 1000);
}

#[test]
fn a_fault_has_its_characters_and_what_was_expected() {
    let cases = [
        ("δ + * 2", 4..5, "a number, a name"),
        ("2(x + y", 7..7, "“)”"),
        ("x + y)", 5..6, "an operator"),
        ("x 2", 2..3, "an operator"),
        ("min x", 4..5, "an opening bracket"),
        ("if x > y 1 else 0", 9..10, "“then”"),
        ("if x > y then 1", 15..15, "“else”"),
        ("1 + sqrt(x)", 4..8, "beyond exact formulas"),
        ("x + by", 4..6, "“parameter: b = 1”"),
        ("x + price", 4..9, "“parameter: price = 1”"),
        ("x ? 1", 2..3, "an operator"),
    ];
    for (text, at, words) in cases {
        let error = read(text).unwrap_err().error(text);
        assert_eq!(error.mark(), Some((text, at)));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_formula_past_a_limit_is_refused() {
    let problem = |text: String| read(&text).unwrap_err().problem;
    assert_eq!(problem("1+".repeat(5_000) + "1"), Problem::TooLong);
    for (opening, closing) in [("(", ")"), ("x^", ""), ("min(1,", ")"), ("if x then ", " else 0"), ("\\frac1", "")] {
        assert_eq!(problem(opening.repeat(201) + "x" + &closing.repeat(201)), Problem::TooDeep, "{opening}");
    }
    // Each chain holds its middle twice.
    assert_eq!(problem("0<(".repeat(40) + "x" + &")<1".repeat(40)), Problem::TooLong);
}

#[test]
fn the_longest_and_deepest_formulas_fit_a_browsers_stack() {
    let texts = [
        "1+".repeat(4_999) + "x",
        "x/".repeat(2_000) + "x",
        "-".repeat(9_999) + "x",
        "not ".repeat(2_499) + "x",
        "if x=0 then 1 else ".repeat(500) + "x",
        "(".repeat(200) + "x" + &")".repeat(200),
        "x or not 1<2-x/-(".repeat(200) + "x" + &")^2".repeat(200),
        "1+2*if x then ".repeat(200) + "x" + &" else 0".repeat(200),
    ];
    let walk = move || {
        for formula in texts.iter().map(|text| read(text).unwrap()) {
            let computed = formula.substituted(1, &Rational::ONE);
            let sent: Formula = serde_json::from_str(&serde_json::to_string(&formula).unwrap()).unwrap();
            assert_eq!(sent.value_at(&values()), computed.term().clone().value_at(&values()));
            assert!(computed.to_string().contains('x'));
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(walk).unwrap().join().unwrap();
}

fn random_formula(random: &mut fastrand::Rng, depth: usize) -> String {
    const LEAVES: [&str; 8] = ["x", "y", "c", "δ", "0", "1", "2", "3/2"];
    const SHAPES: &str = "#+#;#-#;#*#;#/#;-#;(#);(#)(#);(#)^2;(#)^(#);min(#,#);max(#,#,#);abs(#);(#<#);(# <= # < #);\
        (not #);(# and #);(# or #);(if # >= # then # else #);(if # = # then # else if # then # else #)";
    if depth == 0 || random.u8(..5) == 0 {
        return LEAVES[random.usize(..LEAVES.len())].into();
    }
    let shape = random.choice(SHAPES.split(';').collect::<Vec<_>>()).unwrap();
    shape.chars().map(|c| if c == '#' { random_formula(random, depth - 1) } else { c.into() }).collect()
}

#[test]
fn putting_in_numbers_and_writing_out_keep_the_value() {
    for seed in 0..2_000 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let formula = read(&random_formula(random, 3)).unwrap();
        let (point, fixed) = ([(); 4].map(|()| Rational::from(random.i64(-2..=2))), random.u8(..16));
        let partial = formula.substituted_by(&|at| (fixed >> at & 1 == 1).then(|| point[at].clone()));
        assert!(partial.variables().iter().all(|at| fixed >> at & 1 == 0), "{formula}");
        let expected = formula.value_at(&point).ok();
        for text in [formula.plain_text(), partial.to_string(), partial.negated().negated().to_string()] {
            assert_eq!(read(&text).unwrap().value_at(&point).ok(), expected, "{formula} as {text}");
        }
        let rescaled = formula.rescaled(&fraction(-3, 2), &Rational::ONE).to_string();
        let expected = expected.map(|value| value * fraction(-3, 2) + Rational::ONE);
        assert_eq!(read(&rescaled).unwrap().value_at(&point).ok(), expected, "{formula} as {rescaled}");
    }
}
