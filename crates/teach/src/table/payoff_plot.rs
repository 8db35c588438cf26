//! A plot of what two players can get, on which a topic draws its own sets and points.

use maximin_document::GamePart;
use maximin_document::scene::Ink;
use maximin_exact::polygon::Point;
use maximin_exact::{Budgeted, Polygon, Rational};
use maximin_games::table::Analyses;

use super::names::Names;
use crate::plot::{Curve, Dot, Pair, Piece, Plot, Region, Scale};

/// A table with more cells than this shows only those at the corners.
const CELLS_SHOWN: usize = 64;
/// With more cells than this, only the Pareto-optimal corners are named, if there are no more of them.
const CELLS_NAMED: usize = 6;

/// The feasible set and its cells, on axes that `also` hold these points.
pub fn plot(analyses: &Analyses, description: impl Into<String>, also: &[Point]) -> Budgeted<Plot> {
    let (table, names, feasible) = (analyses.table, Names(analyses.table), analyses.feasible_payoffs()?);
    let [x, y] = [0, 1].map(|player| {
        let payoffs = feasible.polygon.corners().iter().chain(also).map(|point| point[player].to_f64());
        Scale::covering(format!("Payoff to {}", names.player_labels()[player]), payoffs).of_player(player)
    });
    let mut plot = Plot::new(description, x, y);
    if feasible.cells.len() > 1 {
        shade(&mut plot, &feasible.polygon, "", Ink::Muted);
    }
    let (count, frontier) = (table.profile_count(), feasible.polygon.frontier());
    let is_named = |cell: usize| {
        count <= CELLS_NAMED || (frontier.len() <= CELLS_NAMED && frontier.iter().any(|&at| feasible.cells[at] == cell))
    };
    let corners = feasible.cells.iter().copied().take(CELLS_SHOWN);
    for cell in if count <= CELLS_SHOWN { Vec::from_iter(0..count) } else { corners.collect() } {
        let (at, choices) = (place(&table.pair(cell)), table.choices(cell));
        if let Some(dot) = plot.dots.iter_mut().find(|dot| dot.at == at) {
            dot.parts.push(GamePart::Cell(cell));
            continue;
        }
        let name = format!("{}, {}", names.label(0, choices[0]), names.label(1, choices[1]));
        let dot = Dot::new(at, if is_named(cell) { name } else { String::new() }, Ink::Muted);
        plot.dots.push(dot.hollow().lighting(vec![GamePart::Cell(cell)]));
    }
    Ok(plot)
}

/// Adds a set of payoffs as a region, or as a line or a dot if it is no more than that.
pub fn shade(plot: &mut Plot, set: &Polygon, label: &str, ink: Ink) {
    match set.corners() {
        [] => {}
        [only] => mark(plot, Dot::new(place(only), label, ink)),
        [from, to] => plot.curves.push(Curve::new(label, ink, vec![segment(from, to)]).highlighted()),
        corners => plot.regions.push(Region::within(label, ink, corners.iter().map(place).collect())),
    }
}

/// Adds a dot, whose label finds its place before those of the cells. It takes over a cell's dot at the same place,
/// and adds its label to that of any other.
pub fn mark(plot: &mut Plot, mut dot: Dot) {
    let is_cell = |dot: &Dot| dot.ink == Ink::Muted && matches!(dot.parts[..], [GamePart::Cell(_), ..]);
    if let Some(at) = plot.dots.iter().position(|other| other.at == dot.at) {
        let other = &mut plot.dots[at];
        if !is_cell(other) {
            let labels = [&other.label[..], &dot.label[..]].into_iter().filter(|label| !label.is_empty());
            other.label = Vec::from_iter(labels).join(", ");
            return;
        }
        let cell = plot.dots.remove(at);
        dot.parts.extend(cell.parts);
        if dot.label.is_empty() {
            dot.label = cell.label;
        }
    }
    plot.dots.insert(plot.dots.iter().position(is_cell).unwrap_or(plot.dots.len()), dot);
}

pub fn place(payoffs: &Point) -> Pair {
    payoffs.each_ref().map(Rational::to_f64)
}

pub fn segment(from: &Point, to: &Point) -> Piece {
    Piece::segment(place(from), place(to))
}
