//! Runs of learning, drawn against the equilibria.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart, Prose, say};
use maximin_exact::{Budgeted, Rational, Stopped};
use maximin_games::analysis::Unavailable;
use maximin_games::table::correlated::Concept;
use maximin_games::table::learning::{Path, Run, Tally};
use maximin_games::table::{Analyses, Table};

use super::rounds::WIDEST;
use crate::plot::{Curve, Dot, Pair, Piece, Plot, Scale};
use crate::table::correlated::{known_equilibria, mark_equilibria};
use crate::table::names::Names;
use crate::table::payoff_plot::{self, mark, place, shade};

/// The coarse equilibria of a larger table would keep a run waiting.
const CELLS_WITH_SET: usize = 36;
const PLAYERS_DRAWN: usize = 3;

fn captioned(plot: Plot, caption: Prose) -> Vec<Block> {
    if plot.is_drawable() { vec![plot.into(), Block::Aside(caption)] } else { Vec::new() }
}

fn unit(name: String) -> Scale {
    Scale::new(name, Rational::ZERO, Rational::ONE)
}

fn time(first: i64, last: usize) -> Scale {
    Scale::new("Round", first.into(), Rational::from(last as i64))
}

fn share(tally: &Tally, player: usize, strategy: usize) -> f64 {
    tally.counts[player][strategy] as f64 / tally.rounds as f64
}

fn traced(run: &Run, point: &dyn Fn(&Tally) -> Pair) -> Vec<Piece> {
    vec![Piece::through(run.samples.iter().map(point).collect())]
}

fn over_time(run: &Run, height: &dyn Fn(&Tally) -> f64) -> Vec<Piece> {
    traced(run, &|tally| [tally.rounds as f64, height(tally)])
}

fn level(rounds: usize, height: f64, label: &str, ink: Ink) -> Curve {
    Curve::new(label, ink, vec![Piece::segment([0.0, height], [rounds as f64, height])]).faint().dashed()
}

/// How often each strategy has been played: as a path where two numbers tell all, and otherwise round by round.
pub fn frequencies(analyses: &Analyses, run: &Run) -> Budgeted<Vec<Block>> {
    let (table, names) = (analyses.table, Names(analyses.table));
    let axis = |player: usize, own: usize| {
        unit(format!("{}’s share of {}", names.player_labels()[player], names.label(player, own))).of_player(player)
    };
    let (description, equilibria) = ("The frequencies of the strategies so far.", known_equilibria(analyses)?);
    // Each track gives its label and ink, and the player and strategy on each axis.
    let (mut plot, tracks, caption) = match table.strategies.iter().map(Vec::len).collect_vec()[..] {
        [2, 2] => (
            Plot::new(description, axis(0, 0), axis(1, 0)),
            vec![(String::new(), Ink::Accent, [(0, 0), (1, 0)])],
            say!("The line follows the frequencies so far, round by round."),
        ),
        [3, 3] => {
            let corner = |own: usize| [0, 1].map(|player| names.label(player, own)).iter().dedup().join(" or ");
            let plot = Plot::triangle(description, [0, 1, 2].map(corner));
            let track = |player: usize| {
                (names.player_labels()[player].clone(), Ink::Player(player), [(player, 0), (player, 1)])
            };
            (
                plot,
                vec![track(0), track(1)],
                say!(
                    "Each line follows a player’s frequencies so far. The nearer a corner, the more often its strategy has been played."
                ),
            )
        }
        _ => {
            let (nearest, players) =
                (nearest_equilibrium(analyses, &run.last)?, 0..table.players.len().min(PLAYERS_DRAWN));
            let plots = players
                .map(|player| shares(names, run, player, nearest.as_ref().map(|mixes| &mixes[player][..])).into());
            let caption = say!("The thin lines are the probabilities in the nearest of the listed Nash equilibria.");
            return Ok(plots.chain(nearest.is_some().then_some(Block::Aside(caption))).collect());
        }
    };
    for (label, ink, axes) in tracks {
        let point = |tally: &Tally| axes.map(|(player, own)| share(tally, player, own));
        for one in equilibria {
            let at = axes.map(|(player, own)| one.strategies[player][own].to_f64());
            let ink = if label.is_empty() { Ink::Text } else { ink };
            if plot.dots.iter().all(|dot| dot.at != at) {
                plot.dots.push(Dot::new(at, "Nash", ink).hollow());
            }
        }
        mark(&mut plot, Dot::new(point(&run.last), "End", ink));
        let curve = Curve::new(label, ink, traced(run, &point));
        plot.curves.push(if curve.label.is_empty() { curve.plain() } else { curve });
    }
    Ok(captioned(plot, caption))
}

/// Of the extreme equilibria of two players, or the isolated ones of more, the nearest to the frequencies.
fn nearest_equilibrium(analyses: &Analyses, tally: &Tally) -> Budgeted<Option<Vec<Vec<f64>>>> {
    let mut all: Vec<Vec<Vec<f64>>> = Vec::new();
    for one in known_equilibria(analyses)? {
        all.push(one.strategies.iter().map(|mix| mix.iter().map(Rational::to_f64).collect()).collect());
    }
    match analyses.has_many_players().then(|| analyses.many_player_equilibria()) {
        None | Some(Err(Stopped::OutOfWork)) => {}
        Some(found) => {
            for one in &found?.isolated {
                all.push(one.strategies.iter().map(|mix| mix.iter().map(|chance| chance.to_f64()).collect()).collect());
            }
        }
    }
    let distance = |mixes: &Vec<Vec<f64>>| -> f64 {
        let counts = tally.counts.iter().flatten().map(|&count| count as f64 / tally.rounds as f64);
        mixes.iter().flatten().zip(counts).map(|(chance, share)| (chance - share).abs()).sum()
    };
    Ok(all.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))))
}

/// A player's most frequent strategies, against their mixture in an `equilibrium`.
fn shares(names: Names, run: &Run, player: usize, equilibrium: Option<&[f64]>) -> Plot {
    let (rounds, counts) = (run.last.rounds, &run.last.counts[player]);
    let who = format!("{}’s shares so far", plain(&names.player(player)));
    let mut plot = Plot::new(format!("{who}."), time(0, rounds), unit(who));
    let rank = |own: usize| (0..counts.len()).filter(|&other| (counts[other], own) > (counts[own], other)).count();
    for own in (0..counts.len()).filter(|&own| counts.len() <= WIDEST || (counts[own] > 0 && rank(own) < WIDEST)) {
        let (ink, parts) = (Ink::Player(player), vec![GamePart::Strategy { player, strategy: own }]);
        let pieces = over_time(run, &|tally| share(tally, player, own));
        plot.curves.push(Curve::new(names.label(player, own), ink, pieces).lighting(parts));
        plot.curves.extend(equilibrium.map(|mix| level(rounds, mix[own], "", ink)));
    }
    plot
}

/// Brown and Robinson's bounds, closing in on the value.
pub fn bounds(analyses: &Analyses, sum: &Rational, run: &Run) -> Budgeted<Vec<Block>> {
    let value = &analyses.optimal_pair()?.value;
    let pieces = [0, 1].map(|side| over_time(run, &|tally| tally.bounds(sum)[side].to_f64()));
    // The first few bounds are far out, and would flatten the rest.
    let later = run.samples.iter().filter(|tally| 100 * tally.rounds >= run.last.rounds);
    let heights = later.flat_map(|tally| tally.bounds(sum)).map(|bound| bound.to_f64());
    let mut plot = Plot::new("The bounds on the value.", time(0, run.last.rounds), Scale::covering("Bound", heights));
    let [lower, upper] = pieces;
    plot.curves.push(Curve::new("Upper", Ink::Player(1), upper));
    plot.curves.push(Curve::new("Lower", Ink::Player(0), lower));
    plot.curves.push(level(run.last.rounds, value.to_f64(), "Value", Ink::Text));
    Ok(captioned(plot, say!("The value is {value}.")))
}

/// A line for each of the first few players.
fn by_player(table: &Table, names: [&str; 2], x: Scale, line: &dyn Fn(usize) -> Vec<Piece>) -> Plot {
    let label = |player: usize| plain(&Names(table).player(player));
    let curves = Vec::from_iter(
        (0..table.players.len().min(WIDEST)).map(|player| Curve::new(label(player), Ink::Player(player), line(player))),
    );
    let heights = curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights);
    let mut plot = Plot::new(names[0], x, Scale::covering(names[1], heights));
    plot.curves = curves;
    plot
}

pub fn regrets(table: &Table, run: &Run) -> Vec<Block> {
    let line = |player: usize| over_time(run, &|tally| tally.average_regret(player).to_f64());
    let plot = by_player(table, ["Each player’s largest regret.", "Regret a round"], time(0, run.last.rounds), &line);
    captioned(plot, say!("Each line is a player’s largest regret, divided by the number of rounds."))
}

/// The average payoffs so far, over those of the coarse equilibria. `None` where that would show nothing, or take long.
pub fn average_payoffs(analyses: &Analyses, run: &Run) -> Result<Option<Vec<Block>>, Unavailable> {
    if !analyses.has_two_players() || analyses.is_constant_sum() || analyses.table.profile_count() > CELLS_WITH_SET {
        return Ok(None);
    }
    let set = match analyses.correlated_payoffs(Concept::Coarse) {
        Err(Unavailable::Stopped(Stopped::OutOfWork)) => return Ok(None),
        set => set?,
    };
    let mut plot =
        payoff_plot::plot(analyses, "The average payoffs, and those of the coarse correlated equilibria.", &[])?;
    shade(&mut plot, &set.polygon, "", Ink::Player(2));
    mark_equilibria(analyses, &mut plot)?;
    let point = |tally: &Tally| [0, 1].map(|player| tally.average(&tally.earned[player]).to_f64());
    plot.curves.push(Curve::new("", Ink::Accent, traced(run, &point)).plain());
    mark(&mut plot, Dot::new(point(&run.last), "End", Ink::Accent));
    Ok(Some(captioned(
        plot,
        say!(
            "The line follows the average payoffs so far. The inner set holds those of the coarse correlated equilibria."
        ),
    )))
}

/// The cells that best responses lead through.
pub fn path(analyses: &Analyses, path: &Path) -> Budgeted<Vec<Block>> {
    let (table, cells, description) = (analyses.table, path.cells(), "The payoffs along the path of best responses.");
    if !analyses.has_two_players() || analyses.is_constant_sum() {
        let line = |player: usize| {
            let point = |(at, &cell): (usize, &usize)| [at as f64, table.payoff(cell, player).to_f64()];
            vec![Piece::through(cells.iter().enumerate().map(point).collect())]
        };
        let plot = by_player(table, [description, "Payoff"], time(0, path.steps.len()), &line);
        return Ok(captioned(plot, say!("Each line is a player’s payoff, from the start on.")));
    }
    let mut plot = payoff_plot::plot(analyses, description, &[])?;
    mark_equilibria(analyses, &mut plot)?;
    let points = Vec::from_iter(cells.iter().map(|&cell| place(&table.pair(cell))));
    mark(&mut plot, Dot::new(points[0], "Start", Ink::Accent));
    let moves = points.iter().dedup().tuple_windows().map(|(from, to)| Piece::segment(*from, *to)).collect();
    plot.curves.push(Curve::new("", Ink::Accent, moves).plain().with_arrows());
    Ok(captioned(plot, say!("The arrows join the payoffs of the cells that are played.")))
}
