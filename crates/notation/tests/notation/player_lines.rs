//! Games from `player:` lines, and damaged texts with formulas.

use maximin_exact::{Range, Rational};
use maximin_games::continuous::Domain;
use maximin_games::game::Form;
use maximin_notation::{Family, Format, inspect, read};

const AUCTION: &str = "parameter: v = 5 in [0, 9]\n\
    player: Ann chooses x in 0..3 and gets if x >= y then v - x else 0\n\
    player: Bo chooses y in {0, 1/2, 5} and gets if y > x then 4 - y else 0\n";

fn alone(set: &str, payoff: &str) -> String {
    format!("parameter: n = 3\nplayer: A chooses x in {set} and gets {payoff}")
}

#[test]
fn finite_sets_give_a_table_that_keeps_its_rule() {
    let game = read(AUCTION).unwrap();
    let (table, formulas) = (game.table(), game.table().formulas.as_ref().unwrap());
    assert_eq!(table.strategies[1], ["0", "1/2", "5"]);
    for profile in 0..12 {
        let [x, y]: [Rational; 2] = [0, 1].map(|at| table.strategies[at][table.choices(profile)[at]].parse().unwrap());
        let expected = if x >= y { [Rational::from(5) - x, 0.into()] } else { [0.into(), Rational::from(4) - y] };
        assert_eq!(table.payoffs_at(profile), expected);
        assert_eq!([0, 1].map(|player| formulas.payoff(profile, player).value_at(&[5.into()]).unwrap()), expected);
    }
    assert_eq!(formulas.payoff(7, 0).to_string(), "v - 2");
    assert_eq!(Format::Text.write(&game), AUCTION);
}

#[test]
fn in_turn_they_give_a_tree_with_the_same_payoffs() {
    let (table, Form::Tree(tree)) = (read(AUCTION).unwrap(), read(&format!("{AUCTION}Order: In turn")).unwrap().form)
    else {
        panic!("a tree is expected")
    };
    let leaves: Vec<_> = tree.nodes().filter(|&node| tree.payoffs(node).is_some()).collect();
    assert_eq!((leaves.len(), tree.sets().len()), (12, 5));
    for (profile, &leaf) in leaves.iter().enumerate() {
        assert_eq!(tree.payoffs(leaf).unwrap(), table.table().payoffs_at(profile));
    }
    assert_eq!(tree.formulas.unwrap().payoffs[&(leaves[7], 0)].to_string(), "v - 2");
}

#[test]
fn sets_are_read_as_people_write_them() {
    let cases = [
        ("-1..1", "-1 0 1"),
        ("1 to n", "1 2 3"),
        ("{1..3}", "1 2 3"),
        ("{1, ..., n}", "1 2 3"),
        ("{0, 0.5, …, 1.5}", "0 1/2 1 3/2"),
        ("0..1 step 1/2", "0 1/2 1"),
        ("\\{5, min(1, n)\\}", "5 1"),
    ];
    for (set, labels) in cases {
        assert_eq!(read(&alone(set, "x")).unwrap().table().strategies[0].join(" "), labels, "{set}");
    }
    for (set, range) in
        [("[0, 2n]", "[0, 6]"), ("(0, ∞)", "(0, inf)"), ("]-inf; 1]", "(-inf, 1]"), ("R", "(-inf, inf)")]
    {
        let game = read(&alone(set, "x")).unwrap();
        assert_eq!(read(&Format::Text.write(&game)).as_ref(), Ok(&game));
        let Form::Continuous(game) = game.form else { panic!("{set} is an interval") };
        assert!(matches!(&game.choices[0].domain, Domain::Interval(own) if Range::to_string(own) == range), "{set}");
        assert_eq!(game.choices[0].moving_ends[1].is_some(), set.contains("2n"));
    }
}

#[test]
fn a_fault_is_marked_in_its_line() {
    let cases = [
        ("0..2", "1/x", "1/x", "division by zero at x = 0"),
        ("[0, 1]", "x/(n - 3)", "x/(n - 3)", "division by zero at n = 3"),
        ("[0, 1]", "x^(1/2)", "x^(1/2)", "not whole"),
        ("[0, 1]", "x + log(x)", "log", "beyond exact formulas"),
        ("[0, x]", "1", "[0, x]", "depends on the choice x"),
        ("[n, 1]", "1", "[n, 1]", "from 3 to 1"),
        ("{1, 2, 1}", "1", "{1, 2, 1}", "has 1 twice"),
        ("0..1/2", "1", "0..1/2", "Add a step"),
        ("3..1", "1", "3..1", "does not get from 3 to 1"),
        ("0..10^30", "1", "0..10^30", "limit of 8,000,000 payoffs"),
        ("several", "1", "several", "is not a set"),
    ];
    for (set, payoff, marked, words) in cases {
        let text = alone(set, payoff);
        let found = inspect(&text, None);
        let error = found.result.unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!((found.family, error.line(), &text[found.fault_span.unwrap()]), (Family::Formula, Some(2), marked));
    }
}

#[test]
fn a_payoff_may_have_a_name_and_a_line_needs_its_key() {
    let payoffs = |payoff| read(&alone("1..3", payoff)).unwrap().table().numbers().clone();
    assert_eq!([payoffs("u = 2x"), payoffs("\\pi_1(x) = 2x")], [payoffs("2x"), payoffs("2x")]);
    assert_eq!(payoffs("x = n"), payoffs("if x = 3 then 1 else 0"));
    assert!(read("Firm 1 chooses x in 0..3 and gets x").unwrap_err().to_string().contains("“player: Ann chooses"));
}

#[test]
fn too_much_work_is_refused_before_it_starts() {
    let two = |order, last: usize, payoff: &str| {
        let line = |name| format!("player: {name} chooses {name} in 1..{last} and gets {payoff}\n");
        read(&format!("order: {order}\n{}{}", line("x"), line("y"))).unwrap_err().to_string()
    };
    assert!(two("at once", 2_001, "x").contains("limit of 8,000,000 payoffs"));
    assert!(two("in turn", 1_500, "x").contains("limit of 2,000,000 nodes"));
    assert!(two("at once", 1_000, &["x"; 1_000].join("+")).contains("limit of 1,000,000,000 steps"));
}

#[test]
fn a_damaged_text_gives_a_short_message_or_a_game_that_reads_back() {
    const PIECES: &str =
        "(|)|[|]|{|}|,|;|:|=|..|^|/|*|-|0|9|δ|²|x|t|e|\\|\\frac|\"|$|\n|\t| |if | in |min(| and gets |parameter: ";
    let pieces: Vec<_> = PIECES.split('|').chain(["|", ""]).collect();
    let texts = [
        AUCTION,
        "order: in turn\nparameter: a = 2\nplayer: A chooses x in (0, a] and gets x(a - y)\nplayer: B chooses y in 0..1 and gets y",
        "parameter: v = 2, c = 3 in [0, 6)\n(v-c)/2,(v-c)/2 v,0\n0,v min(v,c),v/2",
        "parameter: \\delta = 1/2\n\\begin{pmatrix} \\frac{1}{1-\\delta} & 2 \\\\ \\delta^{2} & 0 \\end{pmatrix}",
        "parameter: c = 1\n[[c, 1 - c], [2*(1+c), 2]]",
        "| | L | R |\n| U | R, R | S, T |\n| D | T, S | P, P |",
    ];
    for seed in 0..3_000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut parts: Vec<_> = texts[seed as usize % texts.len()].split_inclusive(|_| true).collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..parts.len());
            parts.splice(at..at + random.usize(..2), [pieces[random.usize(..pieces.len())]]);
        }
        let text = parts.concat();
        let found = inspect(&text, None);
        assert!(found.fault_span.is_none_or(|span| text.get(span).is_some()), "{text}");
        match found.result {
            Ok(reading) => assert_eq!(read(&Format::Text.write(&reading.game)), Ok(reading.game), "{text}"),
            Err(error) => assert!(error.to_string().chars().count() <= 600, "{error}"),
        }
    }
}
