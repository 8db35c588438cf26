//! Figures keep their labels apart and inside, whatever the game and the canvas.

use std::collections::BTreeSet;

use crate::support::explain;
use maximin_document::scene::{Point, Rect, Shape};
use maximin_document::{Block, GamePart};
use maximin_exact::{Rational, dot, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::game::Form;
use maximin_games::table::Table;
use maximin_teach::Figure;
use maximin_teach::View;
use maximin_teach::table::figure::best_response::{BestResponseFigure, Patch};
use maximin_teach::table::figure::drag::EndDrag;
use maximin_teach::table::figure::envelope::{Attention, EnvelopeFigure};
use maximin_teach::table::figure::payoff_plane::PayoffPlane;

fn envelope(text: &str) -> EnvelopeFigure {
    let mut found = None;
    explain(&maximin_notation::read(text).unwrap(), &View::default(), Allowance::default(), &mut |section| {
        if let Some(Block::Figure(picture)) = section.blocks.first()
            && let Some(Figure::Envelope(figure)) = picture.downcast().cloned()
        {
            found = Some(figure);
        }
    });
    found.unwrap()
}

#[test]
fn envelope_labels_never_collide() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..120 {
        let (replies, range) = (random.usize(2..30), [1, 9, 100_000][random.usize(..3)]);
        let scale = ["", "/7", "e40", "e-30"][random.usize(..4)];
        let (rows, columns) = if random.bool() { (2, replies) } else { (replies, 2) };
        let name = ["B", "A rather long name for a strategy "][random.usize(..2)];
        let mut text: String = (0..columns).map(|at| format!("\t{name}{at}")).collect();
        for row in 0..rows {
            text += &format!("\n{name}{row}");
            text.extend((0..columns).map(|_| format!("\t{}{scale}", random.i32(-range..=range))));
        }
        let figure = envelope(&text);
        for (width, height) in [(330.0, 210.0), (330.0, 300.0), (680.0, 440.0)] {
            let frame = figure.frame(width, height);
            let scene = figure.scene(&frame, &Attention::default());
            assert_eq!(crate::support::misplaced_label(&scene, &frame.canvas), None, "{width}×{height}\n{text}");
        }
    }
}

#[test]
fn the_peak_and_a_flat_top_have_exact_coordinates() {
    for (text, label) in [("2 3 11\n7 5 2", "p₁ = 3/11,  v = 49/11"), ("0 2 6\n6 2 0", "1/3 ≤ p₁ ≤ 2/3,  v = 2")]
    {
        let figure = envelope(text);
        let scene = figure.scene(&figure.frame(600.0, 360.0), &Attention::default());
        assert!(scene.labels().any(|found| found.text == label), "{text}");
    }
}

#[test]
fn a_probe_snaps_to_a_nearby_corner() {
    let figure = envelope("2 3 11\n7 5 2");
    assert_eq!(figure.snap(0.28, 0.01), fraction(3, 11));
    assert_eq!(figure.snap(0.5, 0.01), fraction(1, 2));
    assert_eq!(figure.guarantee(&fraction(3, 11)), (fraction(49, 11), vec![1, 2]));
}

/// A drag of an end that stands for `payoff`, pressed at the height 100.
fn drag(figure: &EnvelopeFigure, payoff: &Rational) -> EndDrag {
    EndDrag::new(figure.frame(360.0, 300.0), figure.step(), payoff.clone(), 100.0)
}

#[test]
fn a_click_changes_nothing_and_a_drag_can_come_back() {
    let payoff = fraction(237, 100);
    let mut drag = drag(&envelope("2.37 3 40\n7 5 2"), &payoff);
    assert!([100.0, 104.0, 96.0].into_iter().all(|height| !drag.follow(height)));
    assert!(drag.follow(60.0) && drag.payoff.is_integer());
    assert!(drag.follow(100.0));
    assert_eq!(drag.payoff, payoff);
}

#[test]
fn every_end_follows_the_pointer_both_ways_and_stays_on_the_plot() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..60 {
        let (range, scale) = ([0, 1, 2, 3, 9, 700][random.usize(..6)], ["", "", "/7", ".37", "e40"][random.usize(..5)]);
        let mut entry = || format!("{}{scale}", random.i32(-range..=range));
        let figure = envelope(&format!("{} {}\n{} {}", entry(), entry(), entry(), entry()));
        for payoff in figure.lines.iter().flat_map(|line| [&line.left, &line.right]) {
            let mut drag = drag(&figure, payoff);
            let payoffs: Vec<Rational> = (0..60)
                .map(|at| {
                    drag.follow(400.0 - 10.0 * f64::from(at));
                    drag.payoff.clone()
                })
                .collect();
            assert!(payoffs.is_sorted() && payoffs[0] < *payoff && *payoff < payoffs[59], "{payoff} in {figure:?}");
            assert!(drag.frame.y.low <= payoffs[0] && payoffs[59] <= drag.frame.y.high);
        }
    }
}

#[test]
fn a_figure_with_an_end_moved_is_the_figure_of_the_changed_game() {
    assert_eq!(envelope("2 3 11\n7 5 2").with_end_at(2, 1, fraction(7, 1)), envelope("2 3 7\n7 5 2"));
    assert_eq!(envelope("2 7\n3 5\n11 2").with_end_at(1, 0, fraction(9, 1)), envelope("2 7\n3 9\n11 2"));
}

#[test]
fn a_label_in_the_payoff_plane_is_nearest_its_own_point_or_has_a_leader_line() {
    let mut random = fastrand::Rng::with_seed(5);
    for size in [2, 3].into_iter().cycle().take(200) {
        let (_, table) = random_table(&mut random, size);
        let lit: Vec<GamePart> = (0..size * size).map(GamePart::Cell).collect();
        let scene = PayoffPlane::of(&table, Some(Vec::new())).scene(332.0, 404.0, &lit);
        let mut named = 0;
        for &(own, part) in &scene.targets {
            let GamePart::Cell(profile) = part else { unreachable!() };
            let name = format!("{}, {}", table.strategies[0][profile / size], table.strategies[1][profile % size]);
            let Some(label) = scene.labels().find(|label| label.text.starts_with(&name)) else { continue };
            let distance = |at: Point| label.bounds().nearest(at).distance(at);
            let is_nearest = scene.targets.iter().all(|&(at, _)| at == own || distance(own) < distance(at));
            let leads = |shape: &Shape| matches!(shape, Shape::Path(ends, _) if ends.len() == 2 && ends[0].distance(own) < 7.0 && distance(ends[1]) < 7.0);
            assert!(is_nearest || scene.shapes.iter().any(leads), "{name} in {table:?}");
            named += 1;
        }
        let points: BTreeSet<_> = (0..size * size).map(|profile| table.payoffs_at(profile)).collect();
        assert_eq!(named, points.len(), "{table:?}");
    }
}

#[test]
fn a_point_that_a_few_profiles_share_names_them_all() {
    let Form::Table(table) = maximin_notation::read("(1,1) (0,0); (0,0) (0,0)").unwrap().form else { unreachable!() };
    let scene = PayoffPlane::of(&table, None).scene(520.0, 360.0, &[]);
    assert!(scene.labels().any(|label| label.text == "A1, B2; A2, B1; A2, B2"));
}

fn random_table(random: &mut fastrand::Rng, size: usize) -> (maximin_core::Game, Table) {
    let mut row =
        || (0..size).map(|_| format!("({}, {}) ", random.i8(-2..3), random.i8(-2..3))).collect::<String>() + "\n";
    let game = maximin_notation::read(&(0..size).map(|_| row()).collect::<String>()).unwrap();
    let Form::Table(table) = game.form.clone() else { unreachable!() };
    (game, table)
}

#[test]
fn best_response_curves_cross_at_the_extreme_equilibria() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let (game, table) = random_table(&mut random, 2);
        let figure = BestResponseFigure::of(&table).unwrap();
        let corners = |[p, q]: Patch| p.into_iter().flat_map(move |p| q.clone().map(|q| [p.clone(), q]));
        let drawn: BTreeSet<_> = figure.crossings().into_iter().flat_map(corners).collect();
        let solved = maximin_core::solve(&game).equilibria.unwrap();
        assert_eq!(drawn, solved.into_iter().map(|found| found.strategies.map(|mix| mix[0].clone())).collect());
        assert_eq!(crate::support::misplaced_label(&figure.scene(330.0, 300.0), &Rect::sized(330.0, 300.0)), None);
    }
}

#[test]
fn the_hull_holds_every_outcome() {
    let mut random = fastrand::Rng::with_seed(3);
    for size in (1..5).cycle().take(100) {
        let (_, table) = random_table(&mut random, size);
        let plane = PayoffPlane::of(&table, Some(Vec::new()));
        for direction in (-4..5).flat_map(|x| (-4..5).map(move |y| [fraction(x, 1), fraction(y, 1)])) {
            let farthest = (0..table.profile_count()).map(|profile| dot(&table.payoffs_at(profile), &direction)).max();
            assert_eq!(plane.hull().iter().map(|corner| dot(corner, &direction)).max(), farthest);
        }
        assert_eq!(crate::support::misplaced_label(&plane.scene(330.0, 320.0, &[]), &Rect::sized(330.0, 320.0)), None);
    }
}
