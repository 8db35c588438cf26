//! Figures keep their labels apart and inside, whatever the game and the canvas.

use maximin_core::internal::analysis::Allowance;
use maximin_core::internal::explain::document::Block;
use maximin_core::internal::explain::{View, explain};
use maximin_core::internal::figure::Figure;
use maximin_core::internal::figure::envelope::{Attention, EnvelopeFigure};
use maximin_core::internal::rational::fraction;

fn envelope(text: &str) -> EnvelopeFigure {
    let mut found = None;
    explain(&maximin_core::read(text).unwrap(), &View::default(), Allowance::default(), &mut |section| {
        if let Some(Block::Figure(Figure::Envelope(figure))) = section.blocks.into_iter().next() {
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
            assert_eq!(scene.misplaced_label(&frame.canvas), None, "{width}×{height}\n{text}");
        }
    }
}

#[test]
fn the_peak_and_a_flat_top_have_exact_coordinates() {
    for (text, label) in [("2 3 11\n7 5 2", "x = 8/11,  v = 49/11"), ("0 2 6\n6 2 0", "1/3 ≤ x ≤ 2/3,  v = 2")] {
        let figure = envelope(text);
        let scene = figure.scene(&figure.frame(600.0, 360.0), &Attention::default());
        assert!(scene.labels().any(|found| found.text == label), "{text}");
    }
}

#[test]
fn a_probe_snaps_to_a_nearby_corner() {
    let figure = envelope("2 3 11\n7 5 2");
    assert_eq!(figure.snap(0.72, 0.01), fraction(8, 11));
    assert_eq!(figure.snap(0.5, 0.01), fraction(1, 2));
    assert_eq!(figure.guarantee(&fraction(8, 11)), (fraction(49, 11), vec![1, 2]));
}
