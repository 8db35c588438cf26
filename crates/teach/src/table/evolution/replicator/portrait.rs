//! Phase portraits: on the line, in the triangle, and for two populations in the square.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::scene::Ink;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::mix::{MixedStrategy, pure};
use maximin_games::table::evolution::replicator::{Replicator, RestPoints, Simulation, Spectrum, Stability, State};

use super::equation::advantages;
use super::field::{self, Shares};
use super::subject::Subject;
use crate::plot::{Curve, Dot, Handle, Layout, Pair, Piece, Plot, Region, Scale};
use crate::settings::Setting;

/// A continuum is drawn as a string of dots, of which a side has this many.
const BEADS: f64 = 15.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    Line,
    Triangle,
    Square,
}

impl Chart {
    pub fn of(subject: &Subject) -> Option<Self> {
        match subject.counts[..] {
            [2] => Some(Self::Line),
            [3] => Some(Self::Triangle),
            [2, 2] => Some(Self::Square),
            _ => None,
        }
    }

    /// Rounding keeps what is sent to the page short.
    fn place(self, shares: &[f64]) -> Pair {
        let second = match self {
            Self::Line => 0.0,
            Self::Triangle => shares[1],
            Self::Square => shares[2],
        };
        [shares[0], second].map(|share| (share * 1e4).round() / 1e4)
    }

    fn piece(self, path: &[Shares]) -> Piece {
        Piece::through(path.iter().map(|shares| self.place(shares)).collect())
    }

    /// Starts for paths, each far from those before it.
    fn seeds(self) -> Vec<Shares> {
        // Roberts's sequence, from the plastic number.
        let pairs =
            (1..40).map(|at| [0.754_877_666, 0.569_840_291].map(|step: f64| (0.3 + step * f64::from(at)).fract()));
        let shares = pairs
            .map(|[x, y]| if self == Self::Square { vec![x, 1.0 - x, y, 1.0 - y] } else { vec![x, y, 1.0 - x - y] });
        shares.filter(|shares| self != Self::Line && shares.iter().all(|&share| share > 0.06)).collect()
    }
}

pub fn floats(state: &[MixedStrategy]) -> Shares {
    state.iter().flatten().map(Rational::to_f64).collect()
}

/// The portrait, with the path from the reader's `start`, which the `setting` holds.
pub fn plot(
    subject: &Subject,
    chart: Chart,
    found: &RestPoints,
    (setting, start): (Setting, Option<&State>),
    budget: &mut Budget,
) -> Budgeted<Plot> {
    let (mut plot, simulation) = (empty(subject, chart), Simulation::of(&subject.dynamics));
    let beside = if chart == Chart::Line { Vec::new() } else { beside_saddles(subject, found, budget)? };
    let paths = field::spread(&simulation, &beside, &chart.seeds(), budget)?;
    let pieces = paths.iter().map(|path| chart.piece(path)).collect();
    plot.curves.push(Curve::new("", Ink::Muted, pieces).faint().with_arrows());
    let sides = sides(subject).iter().map(|ends| chart.piece(ends)).collect();
    let sides = Curve::new("", Ink::Text, sides).with_arrows();
    plot.curves.push(if chart == Chart::Line { sides.plain() } else { sides.faint() });
    if let Some(start) = start {
        let path = chart.piece(&field::follow(&simulation, &floats(start), 1.0, budget)?.points);
        let curve = Curve::new("", Ink::Accent, vec![path]);
        plot.curves.push(if chart == Chart::Line { curve.highlighted() } else { curve.plain().with_arrows() });
    }
    mark(&mut plot, chart, found);
    // A start at fault has no place, but a click still mends it.
    let at = start.map_or([-1.0; 2], |start| chart.place(&floats(start)));
    plot.handle = Some(Handle { setting, at, hint: "Click or drag to start a path elsewhere.".into() });
    Ok(plot)
}

fn empty(subject: &Subject, chart: Chart) -> Plot {
    let names = subject.names;
    let unit = |name: String| Scale::new(name, Rational::ZERO, Rational::ONE);
    match chart {
        Chart::Line => {
            let [start, end] = advantages(subject, 0).map(|advantage| advantage.to_f64());
            let graph = Piece::graph([0.0, 1.0], |x| x * (1.0 - x) * (start + (end - start) * x));
            let reach = graph.heights().fold(0.0, |most: f64, height| most.max(height.abs()));
            let y = Scale::covering("dx/dt", graph.heights().chain([-reach / 3.0, reach / 3.0]));
            let x = unit(format!("x, the share of {}", names.label(0, 0)));
            let mut plot = Plot::new("The rate of change of the share x, with the rest points on the line.", x, y);
            plot.curves.push(Curve::new("", Ink::Player(0), vec![graph]).plain());
            Plot { layout: Layout::Line, ..plot }
        }
        Chart::Triangle => Plot::triangle(
            "The phase portrait in the triangle of the three shares.",
            [0, 1, 2].map(|strategy| names.label(0, strategy)),
        ),
        Chart::Square => {
            let [x, y] = [0, 1].map(|at| {
                let (letter, player) = (["x", "y"][at], &names.player_labels()[at]);
                unit(format!("{letter}, {player}’s share of {}", names.label(at, 0))).of_player(at)
            });
            Plot { layout: Layout::Square, ..Plot::new("The phase portrait in the square of the two shares.", x, y) }
        }
    }
}

/// The stretches of the sides between their rest points, each in the direction of its flow.
fn sides(subject: &Subject) -> Vec<[Shares; 2]> {
    let profiles = subject.counts.iter().map(|&count| 0..count).multi_cartesian_product().collect_vec();
    let mut stretches = Vec::new();
    for (from, to) in profiles.iter().tuple_combinations() {
        let Ok(changing) = subject.populations().filter(|&at| from[at] != to[at]).exactly_one() else { continue };
        let corners: [State; 2] =
            [from, to].map(|all| all.iter().zip(&subject.counts).map(|(&at, &count)| pure(count, at)).collect());
        let [first, last] = corners.each_ref().map(|corner| {
            let earnings = subject.dynamics.earnings(changing, corner);
            &earnings[to[changing]] - &earnings[from[changing]]
        });
        let [start, end] = corners.map(|corner| floats(&corner));
        let parts = if (&first * &last).is_negative() {
            let middle = between(&start, &end, (&first / (&first - &last)).to_f64());
            vec![([start, middle.clone()], first), ([middle, end], last)]
        } else {
            vec![([start, end], first + last)]
        };
        for ([start, end], gain) in parts.into_iter().filter(|(_, gain)| !gain.is_zero()) {
            stretches.push(if gain.is_positive() { [start, end] } else { [end, start] });
        }
    }
    stretches
}

fn between(from: &[f64], to: &[f64], share: f64) -> Shares {
    from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect()
}

/// Starts from which the paths hug the separatrices, which part the basins of attraction.
fn beside_saddles(subject: &Subject, found: &RestPoints, budget: &mut Budget) -> Budgeted<Vec<Shares>> {
    // A direction that no symmetry of the game singles out.
    let aside: &[f64] = if subject.counts.len() == 1 { &[0.31, 0.23, 0.46] } else { &[0.41, 0.59, 0.17, 0.83] };
    let mut starts = Vec::new();
    for point in found.isolated.iter().map(|point| &point.shares) {
        let Some(jacobian) = subject.dynamics.jacobian(&Replicator::supports(point), point, budget)? else { continue };
        let (determinant, ways) = match jacobian.entries() {
            [along] => (along * subject.dynamics.growth_rates(0, point).iter().sum::<Rational>(), vec![1e-4]),
            _ => (Spectrum::of(&jacobian, budget)?.polynomial.remove(2), vec![1e-3, -1e-3]),
        };
        if determinant.is_negative() {
            starts.extend(ways.iter().map(|&way| between(&floats(point), aside, way)));
        }
    }
    starts.retain(|shares| shares.iter().all(|&share| share > 0.0));
    Ok(starts)
}

fn mark(plot: &mut Plot, chart: Chart, found: &RestPoints) {
    let dot = |shares: &[f64], label: String, stability: Stability| {
        let at = chart.place(shares);
        match stability {
            Stability::AsymptoticallyStable => Dot::new(at, label, Ink::Text),
            Stability::NeutrallyStable => Dot::new(at, label, Ink::Player(2)),
            Stability::Unstable => Dot::new(at, label, Ink::Text).hollow(),
            _ => Dot::new(at, label, Ink::Player(1)).hollow(),
        }
    };
    for point in &found.isolated {
        let is_pure = point.shares.iter().all(|shares| shares.contains(&Rational::ONE));
        let label = match chart {
            _ if is_pure => String::new(),
            // Inside the triangle a label would hide the paths.
            Chart::Triangle if point.shares[0].iter().all(Rational::is_positive) => String::new(),
            Chart::Line => short(&point.shares[0][0], 7),
            Chart::Triangle => format!("({})", point.shares[0].iter().map(|share| short(share, 5)).join(", ")),
            Chart::Square => format!("({})", point.shares.iter().map(|shares| short(&shares[0], 5)).join(", ")),
        };
        plot.dots.push(dot(&floats(&point.shares), label, point.stability));
    }
    for part in found.continua.iter().flat_map(|set| &set.parts) {
        let mut corners = part.states().iter().map(|state| floats(state)).collect_vec();
        if let [from, to] = &corners[..] {
            let reach = from.iter().zip(to).map(|(from, to)| (from - to).abs()).fold(0.0, f64::max);
            let count = (reach * BEADS).round().max(1.0);
            let beads = (0..count as u32).map(|at| between(from, to, (f64::from(at) + 0.5) / count));
            plot.dots.extend(beads.map(|bead| dot(&bead, String::new(), part.stability)));
        } else {
            // The corners of the square come row by row.
            corners.swap(0, 1);
            let corners = corners.iter().map(|corner| chart.place(corner)).collect();
            plot.regions.push(Region::within("all at rest", Ink::Player(2), corners));
        }
    }
}
