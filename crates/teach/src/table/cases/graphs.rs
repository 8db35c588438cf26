//! The value, and the equilibria's probabilities, against the parameter.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart, listed, say};
use maximin_exact::Rational;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_games::cases::{Cases, case_of};
use maximin_games::table::cases::Equilibrium;

use super::subject::Subject;
use crate::cases::graph::Graph;
use crate::plot::{Curve, Dot, Piece, Scale};

/// The most strategies, or players, that have a curve each.
const MOST_CURVES: usize = 6;
/// The most equilibria, over all the cases, that are drawn.
const MOST_EQUILIBRIA: usize = 600;
/// By the player whose strategies are drawn.
const PROBABILITIES: [(&str, &str); 2] = [("row-cases", "Rows by cases"), ("column-cases", "Columns by cases")];

/// The id, the title and the content of each picture.
pub fn all(subject: &Subject) -> Vec<(&'static str, &'static str, Vec<Block>)> {
    let (table, mut pictures) = (subject.table, Vec::new());
    let count = subject.found.fullest().cases.iter().flat_map(|(_, all)| all).map(Vec::len).sum::<usize>();
    if !(1..=MOST_EQUILIBRIA).contains(&count) {
        return pictures;
    }
    let graphs = Graphs { subject, graph: Graph::new(subject, &subject.found.fullest().thresholds) };
    if let Some(value) = &subject.found.value {
        pictures.push(("value-cases", "Value by cases", graphs.value(value)));
    }
    if subject.found.is_pure_only() {
        pictures.extend(
            (table.players.len() <= MOST_CURVES).then(|| ("payoff-cases", "Payoffs by cases", graphs.payoffs())),
        );
    } else if table.count(0) == 2 && table.count(1) == 2 {
        pictures.push(("probability-cases", "Equilibria by cases", graphs.probabilities(&[(0, 0), (1, 0)])));
    } else {
        for (player, (id, title)) in PROBABILITIES.into_iter().enumerate() {
            let played = graphs.equilibria().flat_map(|(_, one)| &one.supports[player]).sorted().dedup();
            let played = played.map(|&strategy| (player, strategy)).collect_vec();
            pictures.extend((played.len() <= MOST_CURVES).then(|| (id, title, graphs.probabilities(&played))));
        }
    }
    pictures
}

struct Graphs<'a> {
    subject: &'a Subject<'a>,
    graph: Graph<'a>,
}

impl Graphs<'_> {
    fn equilibria(&self) -> impl Iterator<Item = (&Interval, &Equilibrium)> {
        let cases = &self.subject.found.fullest().cases;
        cases.iter().flat_map(|(interval, all)| all.iter().flatten().map(move |one| (interval, one)))
    }

    fn value(&self, value: &Cases<Option<RationalFunction>>) -> Vec<Block> {
        let (subject, pieces) = (self.subject, self.graph.function(value));
        let y = Scale::covering("value", pieces.iter().flat_map(Piece::heights));
        let about = say!(
            "The value of the game to {row}, against {name}.",
            row = subject.names.player(0),
            name = subject.name()
        );
        let mut plot = self.graph.plot(about, y, vec![Curve::new("", Ink::Player(0), pieces)]);
        let (now, values) = (subject.present(), subject.parameters.values());
        if let Some(value) = case_of(value, &now).and_then(|(_, it)| it.as_ref()?.value_at(&values)) {
            plot.dots.push(Dot::new([now.to_f64(), value.to_f64()], short(&value, 9), Ink::Accent));
        }
        vec![plot.into()]
    }

    fn payoffs(&self) -> Vec<Block> {
        let curve = |player: usize| {
            let parts = self.equilibria().map(|(interval, one)| (one.payoffs[player].clone(), interval.clone()));
            let curve = Curve::new(
                plain(&self.subject.names.player(player)),
                Ink::Player(player),
                self.graph.pieces(parts.collect()),
            );
            if player > 0 { curve.dashed() } else { curve }
        };
        let curves = (0..self.subject.table.players.len()).map(curve).collect_vec();
        let y = Scale::covering("payoff", curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights));
        let about = say!("Each player’s payoff in each pure equilibrium, against {name}.", name = self.subject.name());
        vec![self.graph.plot(about, y, curves).into()]
    }

    /// A curve for each of these players' strategies.
    fn probabilities(&self, strategies: &[(usize, usize)]) -> Vec<Block> {
        let (subject, names) = (self.subject, self.subject.names);
        let curve = |&(player, strategy): &(usize, usize)| {
            let probability =
                |one: &Equilibrium| one.mixture(player, subject.table.count(player)).swap_remove(strategy);
            let (points, spans): (Vec<_>, Vec<_>) =
                self.equilibria().partition(|(interval, _)| interval.as_point().is_some());
            let mut pieces =
                self.graph.pieces(spans.iter().map(|&(interval, one)| (probability(one), interval.clone())).collect());
            // At a point, two equilibria that share one player's strategy have a segment of equilibria between them.
            for (interval, here) in &points.into_iter().chunk_by(|(interval, _)| *interval) {
                let (x, here) = (interval.sample().to_f64(), here.map(|(_, one)| one).collect_vec());
                let on = |one| [x, self.graph.height(&probability(one), x)];
                let share = |a: &Equilibrium, b: &Equilibrium, at: usize| {
                    (&a.supports[at], &a.probabilities[at]) == (&b.supports[at], &b.probabilities[at])
                };
                let joined = here.iter().tuple_combinations().filter(|(a, b)| share(a, b, 1 - player));
                pieces.extend(joined.map(|(a, b)| Piece::segment(on(a), on(b))));
                pieces.extend(here.iter().map(|one| Piece::segment(on(one), on(one))));
            }
            let label = format!("{}: {}", plain(&names.player(player)), names.label(player, strategy));
            // One player's further strategies take the colours that no player of the two has.
            let rank = strategies.iter().filter(|other| other.0 == player && other.1 < strategy).count();
            let ink = match rank {
                0 => Ink::Player(player),
                1..=4 => Ink::Player(rank + 1),
                _ => Ink::Text,
            };
            let curve = Curve::new(label, ink, pieces).lighting(vec![GamePart::Strategy { player, strategy }]);
            if player == strategies[0].0 { curve } else { curve.dashed() }
        };
        let played = strategies.iter().map(|&(player, strategy)| {
            say!("{player}’s {strategy}", player = names.player(player), strategy = names.strategy(player, strategy))
        });
        let about = say!(
            "The probability of {played} in each extreme equilibrium, against {name}.",
            played = listed(played, "and"),
            name = subject.name()
        );
        let y = Scale::new("probability", Rational::ZERO, Rational::ONE);
        let mut plot = self.graph.plot(about, y, strategies.iter().map(curve).collect());
        let now = subject.present();
        for (_, one) in self.equilibria().filter(|(interval, _)| interval.contains(&now)) {
            for &(player, strategy) in strategies {
                let height =
                    self.graph.height(&one.mixture(player, subject.table.count(player))[strategy], now.to_f64());
                plot.dots.push(Dot::new([now.to_f64(), height], "", Ink::Accent));
            }
        }
        vec![plot.into()]
    }
}
