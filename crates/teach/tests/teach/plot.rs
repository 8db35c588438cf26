//! The figure of functions: its geometry, its labels at every size, and the path of best responses.

use maximin_document::GamePart;
use maximin_document::scene::{Ink, Rect, Shape};
use maximin_exact::fraction;
use maximin_teach::plot::{Curve, Dot, Guide, Piece, Plot, Region, Responses, Scale};

use crate::support::misplaced_label;

type Height = fn(f64) -> f64;

fn square(low: i64, high: i64) -> Plot {
    let [x, y] = ["x", "y"].map(|name| Scale::new(name, fraction(low, 1), fraction(high, 1)));
    Plot::new("A plot.", x, y)
}

fn lines(plot: &Plot, ink: Ink) -> usize {
    plot.scene(500.0, 400.0, &[])
        .shapes
        .iter()
        .filter(|shape| matches!(shape, Shape::Path(_, pen) if pen.ink == ink))
        .count()
}

#[test]
fn a_graph_is_broken_at_a_pole_and_a_jump_but_not_where_it_is_steep() {
    let graphs: [(Height, usize); 4] =
        [(|x| 1.0 / (x - 0.31), 2), (|x| (x - 0.31).signum(), 2), (|x| (x + 3.0).sqrt(), 1), (|x| 50.0 * x, 1)];
    for (height, count) in graphs {
        let mut plot = square(-3, 3);
        plot.curves.push(Curve::new("", Ink::Player(0), vec![Piece::graph([-3.0, 3.0], height)]));
        assert_eq!(lines(&plot, Ink::Player(0)), count);
    }
    assert!(Piece::graph([-3.0, 3.0], |x| 1.0 / (x - 0.3)).heights().all(|height| height.abs() < 20.0));
}

#[test]
fn a_region_holds_the_points_of_its_condition_and_has_holes() {
    let (plot, mut random) = (square(-3, 3), fastrand::Rng::with_seed(1));
    let margins: [fn(f64, f64) -> f64; 3] =
        [|x, y| (x.hypot(y) - 1.0).min(2.5 - x.hypot(y)), |x, y| x * y - 1.0, |x, y| y - x];
    for margin in margins {
        let region = Region::new("", Ink::Accent, &plot.x, &plot.y, margin);
        for [x, y] in (0..500).map(|_| [(); 2].map(|()| random.f64() * 6.0 - 3.0)) {
            assert!(margin(x, y).abs() < 0.01 || region.contains([x, y]) == (margin(x, y) > 0.0), "{x}, {y}");
        }
    }
    let circle = |radius: f64| Piece::contour(&plot.x, &plot.y, |x, y| radius - x.hypot(y)).len();
    assert_eq!([2.0, 9.0].map(circle), [1, 0], "the edge of the plot is no contour");
}

#[test]
fn crowded_labels_neither_collide_nor_leave_the_figure() {
    let (mut plot, long) = (square(-1_000_000, 1_000_000), "a very long name ".repeat(9));
    plot.x.name = long.clone();
    for at in 0..9 {
        let (place, name) = (f64::from(at) * 30_000.0 + 760_000.0, &long[..4 * at as usize + 1]);
        plot.curves.push(Curve::new(name, Ink::Player(0), vec![Piece::segment([0.0, 0.0], [place, 1e9])]));
        plot.dots.push(Dot::new([place, place], name, Ink::Accent));
        plot.thresholds.push(Guide::new(place, name));
    }
    plot.present = Some(Guide::new(-1e6, "c = −1000000"));
    plot.regions
        .extend([0.0, 9e5].map(|least| Region::new("R ≥ T", Ink::Accent, &plot.x, &plot.y, |x, y| y - x - least)));
    for (width, height) in [(200.0, 160.0), (300.0, 240.0), (358.0, 300.0), (520.0, 360.0), (1100.0, 500.0)] {
        assert_eq!(misplaced_label(&plot.scene(width, height, &[]), &Rect::sized(width, height)), None);
    }
}

#[test]
fn the_pointer_reads_round_values_and_lights_what_it_is_near() {
    let mut plot = square(0, 10);
    plot.curves.push(
        Curve::new("v", Ink::Text, vec![Piece::graph([0.0, 10.0], |x| x / 2.0)]).lighting(vec![GamePart::Cell(3)]),
    );
    let frame = plot.frame(500.0, 400.0);
    let at = frame.pixel([3.0, 1.5]).moved(1.0, -1.0);
    assert_eq!(frame.exact(at), [fraction(3, 1), fraction(3, 2)]);
    assert_eq!(plot.readout(&frame, at), "x = 3; v ≈ 1.5");
    assert_eq!([at, at.moved(0.0, -60.0)].map(|at| plot.parts_at(&frame, at).len()), [1, 0]);
    assert_eq!(frame.value(at.moved(-900.0, 900.0)), [0.0, 0.0]);
}

#[test]
fn best_responses_converge_or_cycle_or_stop() {
    let chase = |first: Piece, second: Piece| {
        let mut plot = square(0, 10);
        plot.curves =
            vec![Curve::new("", Ink::Player(0), vec![first.flipped()]), Curve::new("", Ink::Player(1), vec![second])];
        plot.dots.push(Dot::new([4.0, 4.0], "(4, 4)", Ink::Accent));
        plot.responses = Some(Responses { players: ["Ann".into(), "Bo".into()] });
        plot.chase([1.0, 2.0])
    };
    let line = |from: f64, to: f64| Piece::segment([0.0, from], [10.0, to]);
    let converging = chase(line(6.0, 1.0), line(6.0, 1.0));
    assert_eq!(converging.path[..3], [[1.0, 2.0], [5.0, 2.0], [5.0, 3.5]]);
    assert!(converging.summary.ends_with("lead to the equilibrium (4, 4)."));
    assert!(chase(line(0.0, 10.0), line(10.0, 0.0)).summary.ends_with("go round in a cycle."));
    assert!(chase(line(5.0, 25.0), line(5.0, 25.0)).summary.ends_with("leave the picture."));
    assert_eq!(
        chase(line(6.0, 1.0), Piece::segment([0.0, 0.0], [1.0, 1.0])).summary,
        "At (5, 2), Bo has no best response."
    );
}

#[test]
fn any_pixel_gives_a_triangle_three_shares_that_sum_to_one() {
    let long = "a very long name ".repeat(9);
    let plot = Plot::triangle("A triangle.", ["Rock".into(), long.clone(), long]);
    for (width, height) in [(200.0, 160.0), (358.0, 300.0), (1100.0, 500.0)] {
        assert_eq!(misplaced_label(&plot.scene(width, height, &[]), &Rect::sized(width, height)), None);
    }
    let (frame, mut random) = (plot.frame(360.0, 300.0), fastrand::Rng::with_seed(1));
    assert_eq!(plot.setting_at(&frame, frame.pixel([0.2, 0.3])), "0.2, 0.3, 0.5");
    for _ in 0..500 {
        let at = frame.pixel([(); 2].map(|()| random.f64() * 2.0 - 0.5));
        let shares = Vec::from_iter(plot.setting_at(&frame, at).split(", ").map(|share| share.parse().unwrap()));
        assert!(maximin_games::mix::is_distribution(&shares), "{shares:?}");
    }
}
