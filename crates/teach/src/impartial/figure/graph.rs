//! A graph in levels, with the nodes that end play at the bottom.

use itertools::Itertools;
use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, Label, Pen, Point, Rect, point};
use maximin_games::impartial::{Graph, Position};

use super::layout::Layout;

const MOST_LEVELS: usize = 12;
const LEVEL: f64 = 62.0;
const RADIUS: f64 = 19.0;
const WIDEST: f64 = 440.0;

pub fn draw(layout: &mut Layout, graph: &Graph, token: usize) -> Option<()> {
    let levels = (0..graph.names.len()).into_group_map_by(|&node| graph.heights[node]);
    let width = layout.width.min(WIDEST);
    let widest = levels.values().map(Vec::len).max().filter(|_| levels.len() <= MOST_LEVELS)?;
    let pitch = Some((width / widest as f64).min(110.0)).filter(|&pitch| pitch > 2.0 * RADIUS)?;
    let top = layout.height + RADIUS + 4.0;
    let centre = |node: usize| {
        let level = &levels[&graph.heights[node]];
        let place = level.partition_point(|&other| other < node) as f64 - (level.len() - 1) as f64 / 2.0;
        point(width / 2.0 + pitch * place, top + LEVEL * (levels.len() - 1 - graph.heights[node]) as f64)
    };
    let centres = (0..graph.names.len()).map(centre).collect_vec();
    for (node, next) in
        graph.successors.iter().enumerate().flat_map(|(node, all)| all.iter().map(move |&next| (node, next)))
    {
        let pen = if node == token { Pen::new(Ink::Text, 1.75) } else { Pen::new(Ink::Muted, 1.25) };
        arrow(layout, route(centres[node], centres[next], &centres), pen);
    }
    for (node, (&centre, name)) in centres.iter().zip(&graph.names).enumerate() {
        let (inside, ink) = if node == token { (Ink::Text, Ink::Paper) } else { (Ink::Paper, Ink::Text) };
        layout.scene.ringed(centre, RADIUS - 2.0, Ink::Text, inside);
        layout.scene.label(Label::new(centre, clipped(name, 2.0 * RADIUS - 6.0), Anchor::Middle, ink).bold(true));
        if graph.successors[token].contains(&node) {
            layout.offer(Rect::around(centre, 2.0 * RADIUS + 4.0, 2.0 * RADIUS + 4.0), Position::of([node]));
        }
    }
    layout.height += LEVEL * (levels.len() - 1) as f64 + 2.0 * RADIUS + 8.0;
    Some(())
}

/// From rim to rim, with the least bend that keeps clear of the other `nodes`.
fn route(from: Point, to: Point, nodes: &[Point]) -> Vec<Point> {
    let bent = |bend: f64| {
        let control = from.towards(to, 0.5).moved(bend, 0.0);
        let along = (0..=48)
            .map(|step| f64::from(step) / 48.0)
            .map(|t| from.towards(control, t).towards(control.towards(to, t), t));
        along.filter(|at| at.distance(from).min(at.distance(to)) >= RADIUS).collect_vec()
    };
    let crossings = |route: &Vec<Point>| {
        let others = nodes.iter().filter(|&&node| node != from && node != to);
        others.filter(|&&node| route.iter().any(|at| at.distance(node) < RADIUS + 5.0)).count()
    };
    [0.0, -70.0, 70.0, -120.0, 120.0].map(bent).into_iter().min_by_key(crossings).unwrap_or_default()
}

fn arrow(layout: &mut Layout, route: Vec<Point>, pen: Pen) {
    if let [.., before, tip] = route[..] {
        let base = tip.towards(before, 8.0 / tip.distance(before));
        let (across, down) = ((tip.y - base.y) / 2.0, (base.x - tip.x) / 2.0);
        layout.scene.fill(vec![tip, base.moved(across, down), base.moved(-across, -down)], pen.ink, 1.0);
    }
    layout.scene.path(route, pen);
}
