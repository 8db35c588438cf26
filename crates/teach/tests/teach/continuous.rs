//! The working, the figures and the exercises of games on intervals.

use itertools::Itertools;
use maximin_core::read;
use maximin_document::Section;
use maximin_document::render::text;
use maximin_document::scene::Rect;
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::exercise::{Attempt, Grade, Paper, Topic, mark};
use maximin_teach::{ALL_METHODS, Figure, View, family, working};

use crate::support::misplaced_label;

/// Two players, each with a set and a payoff, after some heading lines.
fn duel(heading: &str, set: &str, [first, second]: [&str; 2]) -> String {
    format!("{heading}\nplayer: A chooses x in {set} and gets {first}\nplayer: B chooses y in {set} and gets {second}")
}

fn cournot(heading: &str) -> String {
    duel(&format!("{heading}parameter: a = 12\nparameter: c = 3"), "[0, inf)", ["x(a - x - y - c)", "y(a - x - y - c)"])
}

fn pasture() -> String {
    duel("", "[0, 2]", ["x(9 - (x + y)^2)", "y(9 - (x + y)^2)"])
}

fn demands() -> String {
    duel("", "[0, 1]", ["if x + y <= 1 then x else 0", "if x + y <= 1 then y else 0"])
}

fn chase() -> String {
    duel("", "[0, 1]", ["-(x - y)^2", "(x - y)^2"])
}

fn sections(game: &str) -> Vec<Section> {
    let view = View { method: Some(ALL_METHODS.into()), ..View::default() };
    working(&Analyses::of(&read(game).unwrap(), Allowance::default()), &view)
}

#[track_caller]
fn assert_says(game: &str, passages: &[&str]) {
    let whole = text::render(&sections(game), 1000);
    let whole = whole.split_whitespace().join(" ");
    let mut rest = &whole[..];
    for passage in passages {
        rest = rest.split_once(passage).unwrap_or_else(|| panic!("no “{passage}” in its turn in: {whole}")).1;
    }
}

#[test]
fn cournot_is_worked_in_letters_and_once_for_both_firms() {
    assert_says(
        &cournot(""),
        &[
            "x = y = (a - c)/3 = 3",
            "(a - c)²/9 = 9",
            "gives x = (a - c - y)/2",
            "x = 0 if y",
            "B’s problem is the same",
            "3x = a - c",
            "The most is 9, at x = 3",
            "(a - c)²/4 = 81/4",
            "One of them is x = y = 9/4",
            "x + y = (a - c)/2",
            "9/4 less",
        ],
    );
}

#[test]
fn a_solution_outside_the_sets_is_rejected_and_the_corner_is_worked() {
    let game = duel("", "[0, 12]", ["x(9 - x - y)", "y(3 - x - y)"]);
    assert_says(&game, &["So x = 5 and y = -1", "y must lie in [0, 12]", "With y = 0", "So x = 9/2 and y = 0"]);
}

#[test]
fn a_leader_has_the_followers_response_put_in() {
    assert_says(
        &cournot("order: in turn\n"),
        &["x = (a - c)/2 = 9/2", "B moves last", "u₁ = x(a - c - x)/2", "So A chooses x = 9/2"],
    );
}

#[test]
fn deterring_entry_is_shown_to_pay_more_than_allowing_it() {
    let game = duel("order: in turn", "[0, 12]", ["x(12 - x - y)", "if y > 0 then y(12 - x - y) - 4 else 0"]);
    assert_says(&game, &["y = 0 or y = 2 if x = 8", "break a tie", "x(12 - x)/2 18", "x(12 - x) [32]"]);
}

#[test]
fn random_games_are_worked_and_drawn_and_their_keys_are_marked_right() {
    let mut random = fastrand::Rng::with_seed(17);
    let terms =
        ["x y", "x^2", "y^2", "x", "y", "c x", "min(x, y)", "abs(y - 1)", "(if x > y then 1 else 0)", "x/(y + 3)"];
    for _ in 0..30 {
        let mut payoff =
            || (0..3).map(|_| format!("({}) {}", random.i32(-3..=3), terms[random.usize(..terms.len())])).join(" + ");
        let (first, second) = (payoff(), payoff());
        let heading = ["parameter: c = 2", "order: in turn\nparameter: c = 2"][random.usize(..2)];
        let text = duel(heading, ["[0, 2]", "(0, 3]", "[-1, inf)"][random.usize(..3)], [&first, &second]);
        for figure in sections(&text).iter().filter_map(Section::figure) {
            assert_eq!(misplaced_label(&figure.still(340.0, 280.0), &Rect::sized(340.0, 280.0)), None, "{text}");
        }
        let game = read(&text).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        for (question, key) in Paper::of_all(&*examiner).questions {
            let grade = |attempt| mark(&*examiner, &question, attempt, Allowance::default()).unwrap().grade;
            assert_eq!(grade(&key.attempt), Grade::Right, "{text}");
            assert_eq!(grade(&Attempt::of_formulas(vec!["-7".into(); 2])), Grade::Wrong, "{text}");
        }
    }
}

#[test]
fn the_answer_is_plain_about_none_many_and_what_is_beyond_the_method() {
    assert_says(&chase(), &["no pure equilibrium", "convex", "x = 1, which does not fit"]);
    assert_says(&demands(), &["infinitely many", "y = 1 - x"]);
    assert_says(&pasture(), &["x = y = 3√2/4 ≈ 1.0607"]);
    assert_says(&duel("", "[0, 1]", ["2^x", "y"]), &["beyond the method", "exponent"]);
    assert_says("player: A chooses x in [0, 1) and gets x", &["no best choice", "ever closer to 1"]);
}

#[test]
fn a_spreadsheet_gets_each_players_choice_and_the_bounds_of_a_continuum() {
    let results = |text: &str| {
        let game = read(text).unwrap();
        maximin_teach::csv::results(&game, &maximin_core::solve(&game))
    };
    assert!(results(&pasture()).contains("equilibrium,1,B,choice,1.060660171780\r\n"));
    assert!(results(&cournot("")).contains("joint optimum continuum,1,A,at most,4.5\r\n"));
}

#[test]
fn figures_have_room_for_their_labels_and_best_responses_follow_the_curves() {
    let endings = [
        (cournot(""), "equilibrium (3, 3)."),
        (pasture(), "(3√2/4, 3√2/4)."),
        (chase(), "in a cycle."),
        (demands(), ")."),
    ];
    for (game, ending) in endings {
        let figures =
            sections(&game).iter().filter_map(|section| section.figure()?.downcast::<Figure>().cloned()).collect_vec();
        for (figure, (width, height)) in figures.iter().cartesian_product([(300.0, 260.0), (520.0, 360.0)]) {
            assert_eq!(misplaced_label(&figure.scene(width, height, &[]), &Rect::sized(width, height)), None);
        }
        let Figure::Plot(plot) = &figures[0] else { panic!() };
        let summary = plot.chase(plot.start()).summary;
        assert!(summary.ends_with(ending), "{summary}");
    }
}

#[test]
fn any_right_answer_passes_and_a_wrong_one_meets_a_deviation() {
    use Grade::{Right, Unusable, Wrong};
    use Topic::{Equilibria, Leader, Reaction, Reply};
    let (at_once, in_turn) = (cournot(""), cournot("order: in turn\n"));
    for (game, topic, typed, grade, reason) in [
        (&at_once, Reply, "x = 4", Right, ""),
        (&at_once, Reply, "1", Wrong, "A gets 7, but 12 with x = 2."),
        (&at_once, Reply, "-1", Wrong, "must lie in"),
        (&at_once, Reaction, "4.5 - y/2", Right, ""),
        (&at_once, Reaction, "x = max(0, (a - c - y)/2)", Right, ""),
        (&at_once, Reaction, "if y = 1/3 then 0 else (9 - y)/2", Wrong, "At y = 1/3"),
        (&at_once, Reaction, "9 - y", Wrong, "your formula gives x = 8"),
        (&at_once, Reaction, "9 - x - y", Unusable, "Solve for x"),
        (&at_once, Equilibria, "(a - c)/3; 3", Right, ""),
        (&at_once, Equilibria, "9/4; 9/4", Wrong, "A gets 81/8"),
        (&at_once, Equilibria, "3;", Unusable, "y is empty"),
        (&at_once, Equilibria, "none", Wrong, ""),
        (&in_turn, Leader, "4.5", Right, ""),
        (&in_turn, Leader, "3", Wrong, "That is met by y = 3. A gets 9, but 10 with x = 4."),
        (&pasture(), Equilibria, "3sqrt(2)/4; 1.06", Right, ""),
        (&demands(), Equilibria, "0.3; 0.7", Right, ""),
        (&demands(), Equilibria, "1; 1", Right, ""),
        (&demands(), Equilibria, "0.3; 0.3", Wrong, "but 1/2 with x = 1/2"),
        (&chase(), Equilibria, "None", Right, ""),
    ] {
        let game = read(game).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        let paper = Paper::of_all(&*examiner);
        let marked = |question, attempt| mark(&*examiner, question, attempt, Allowance::default()).unwrap();
        assert!(paper.questions.iter().all(|(question, key)| marked(question, &key.attempt).grade == Right));
        let (question, _) = paper.questions.iter().find(|(question, _)| question.topic == topic).unwrap();
        let attempt = Attempt::of_formulas(typed.split(';').map(String::from).collect());
        let marking = marked(question, &attempt);
        let said = text::plain(&marking.reason);
        assert!(marking.grade == grade && said.contains(reason), "{typed}: {said}");
    }
}
