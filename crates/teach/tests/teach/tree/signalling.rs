//! The working, the figure and the exercises of signalling games.

use std::fmt::Write;

use fastrand::Rng;
use maximin_core::read;
use maximin_document::render::text::{plain, render};
use maximin_document::scene::Rect;
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Analysis};
use maximin_teach::exercise::{Attempt, Grade, Paper, mark};
use maximin_teach::tree::figure::{Camera, Emphasis, Layout, scene, shape};
use maximin_teach::{View, family, gathered};

use crate::support::trees::read_tree;
use crate::support::{explain_only, misplaced_label};

const BEER: &str = include_str!("../../../../../src/gallery/games/beer-and-quiche.txt");

fn working(text: &str) -> String {
    let game = read(text).unwrap();
    let sections = gathered(|emit| {
        explain_only(&game, &View::default(), &[Analysis::Signalling], Allowance::default(), emit);
    });
    render(&sections, 10_000)
}

fn with_prior_p() -> String {
    format!("parameter: p = 1/5 in [0, 1]\n{}", BEER.replace("9/10", "p").replace("1/10", "1-p"))
}

/// Small payoffs, so that there are ties. A message may end the game, or be missing, and a type may be impossible.
fn random(rng: &mut Rng, messages: usize) -> String {
    let (types, mut text) = (rng.usize(2..=4), "players: Sender, Receiver\nchance\n".to_owned());
    let replies = Vec::from_iter((0..messages).map(|message| rng.usize(if message == 0 { 2..=3 } else { 0..=3 })));
    let (impossible, long) = (usize::from(rng.u8(..6) == 0), " name".repeat(rng.usize(..3)));
    for kind in 0..types {
        writeln!(text, " t{kind}{long}x {}/{} -> Sender", u8::from(kind >= impossible), types - impossible).unwrap();
        for (message, &count) in replies.iter().enumerate() {
            let is_missing = message > 0 && kind > 0 && rng.u8(..8) == 0;
            let mut payoffs = || format!("{}, {}", rng.i64(-1..4), rng.i64(0..4));
            match count {
                _ if is_missing => {}
                0 => writeln!(text, "  m{message}{long} -> {}", payoffs()).unwrap(),
                _ => {
                    writeln!(text, "  m{message}{long} -> Receiver [saw {message}]").unwrap();
                    (0..count).for_each(|reply| writeln!(text, "   r{reply}{long} -> {}", payoffs()).unwrap());
                }
            }
        }
    }
    text
}

#[test]
fn beer_and_quiche_is_worked_as_a_course_works_it() {
    let text = working(BEER);
    for said in [
        "Only No. 1, pooling on beer, passes the intuitive criterion.",
        "So the beliefs that deter are those with μ ≤ 1/2.",
        "Type weak gets 1 by quiche, but would get 2 by beer.",
        "That rules out type weak. Believing only in type strong, Bully replies leave.",
    ] {
        assert!(text.contains(said), "{said}\n{text}");
    }
}

#[test]
fn a_type_is_called_a_type_once() {
    let text = working(&BEER.replace("strong 9/10", "Type 1 9/10").replace("weak 1/10", "weak type 1/10"));
    for said in ["type 1 sends", "That rules out type weak. Believing only in type 1, Bully replies leave."] {
        assert!(text.contains(said), "{said}\n{text}");
    }
}

#[test]
fn the_prior_may_be_a_parameter() {
    let text = working(&with_prior_p());
    assert!(text.contains("hold at x = 1/4 and y = 1/2"), "{text}");
    assert!(text.lines().any(|line| line.contains("(beer, beer)") && line.ends_with("p ≥ 1/2")), "{text}");
}

#[test]
fn any_shape_is_worked_and_its_own_keys_are_right() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..120 {
        let text = random(rng, 2 + round % 4 / 3);
        assert!(working(&text).contains("perfect Bayesian outcome"), "{text}");
        let game = read(&text).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        for question in examiner.questions().iter().filter(|it| examiner.analysis(it.topic) == Analysis::Signalling) {
            let marking = mark(&*examiner, question, &examiner.key(question).unwrap().attempt, Allowance::default());
            assert_eq!(marking.unwrap().grade, Grade::Right, "{}\n{text}", question.id());
        }
    }
}

#[test]
fn a_wrong_range_is_shown_a_value_at_which_it_fails() {
    let marked = |text: &str, topic: &str, typed: &str| {
        let game = read(text).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        let (paper, attempt) = (Paper::of_link(&*examiner, topic), Attempt::of_formulas(vec![typed.into()]));
        let marking = mark(&*examiner, &paper.questions[0].0, &attempt, Allowance::default()).unwrap();
        (marking.grade, plain(&marking.reason))
    };
    for right in ["q <= 1/2", "1 - μ ≥ μ", "mu <= 0.5"] {
        assert_eq!(marked(BEER, "off-path", right).0, Grade::Right, "{right}");
    }
    assert!(marked(BEER, "off-path", "q < 1/2").1.starts_with("Your condition fails at q = 1/2."));
    assert!(marked(BEER, "off-path", "always").1.contains("There Bully replies leave."));
    assert_eq!(marked(&with_prior_p(), "pooling-range", "2p >= 1").0, Grade::Right);
    assert!(marked(&with_prior_p(), "pooling-range", "p >= 1/3").1.starts_with("Your condition holds at p = 2/5."));
}

#[test]
fn the_crosswise_figure_has_upright_sets_and_no_labels_that_collide() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..200 {
        let text = random(rng, 2);
        let (tree, canvas) = (read_tree(&text), Rect::sized(3000.0, 3000.0));
        let layout = Layout::new(&tree, shape(&tree, None, canvas.width()));
        assert!(layout.style.crosswise, "{text}");
        assert!(layout.links.iter().all(|&[upper, lower]| layout.position(upper).x == layout.position(lower).x));
        let camera = Camera::fitted(&layout, &canvas);
        let scene = scene(&tree, &layout, camera, &canvas, &Emphasis::default());
        let whole = camera.project_rect(&layout.bounds(0));
        let frame = Rect::around(whole.centre(), whole.width() + 4.0, whole.height() + 4.0);
        assert_eq!(misplaced_label(&scene, &frame), None, "{text}");
    }
}
