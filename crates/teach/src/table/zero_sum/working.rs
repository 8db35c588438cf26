//! The sections of a matrix game's worked solution, in order.

use maximin_document::Role;
use maximin_games::Analysis;
use maximin_games::table::Payoffs;
use maximin_games::table::zero_sum::simplex::OptimalPair;
use maximin_games::table::zero_sum::tableaux::Program;

use super::matrix_game::MatrixGame;
use super::offered::{Method, methods};
use super::{answer, bounds, check, dominance, equalising, equations, graph, graphical, optima, programs, saddle};
use crate::author::{ANSWER, Author, Topic, method, work};
use crate::table::cases;

const PICTURE: Topic = Topic { id: "picture", title: "Picture", role: Role::Picture, analysis: Analysis::Solution };
const GAME: Topic = work("game", "The game", Analysis::Game);
pub const BOUNDS: Topic = work("bounds", "Lower and upper value", Analysis::Bounds);
pub const DOMINANCE: Topic = work("dominance", "Dominance", Analysis::Dominance);
pub const SADDLE: Topic = method("saddle", "Saddle point", Analysis::Solution);
const EQUATIONS: Topic = method("equations", "2×2 equations", Analysis::Solution);
pub const GRAPHICAL: Topic = method("graphical", "Graphical", Analysis::Solution);
const EQUALISING: Topic = method("equalising", "Equalising", Analysis::Solution);
const SIMPLEX: Topic = method("simplex", "Simplex", Analysis::Solution);
const DUAL_SIMPLEX: Topic = method("dual-simplex", "Dual simplex", Analysis::Solution);
const MAXIMISE_V: Topic = method("maximise-v", "Maximise v", Analysis::Solution);
const INTEGER_MAXIMISE_V: Topic = method("integer-maximise-v", "Maximise v in integers", Analysis::Solution);
const MINIMISE_V: Topic = method("minimise-v", "Minimise v", Analysis::Solution);
const INTEGER_PIVOTING: Topic = method("integer-pivoting", "Integer pivoting", Analysis::Solution);
const CHECK: Topic = work("check", "The check", Analysis::Solution);
const OPTIMA: Topic = work("optima", "All optimal strategies", Analysis::OptimalStrategies);

/// The ids of the worked methods, simplest first.
pub const METHODS: &[&str] = &[
    SADDLE.id,
    EQUATIONS.id,
    GRAPHICAL.id,
    EQUALISING.id,
    SIMPLEX.id,
    DUAL_SIMPLEX.id,
    MAXIMISE_V.id,
    INTEGER_MAXIMISE_V.id,
    MINIMISE_V.id,
    INTEGER_PIVOTING.id,
];

pub fn explain(game: &MatrixGame, author: &mut Author) {
    let (analyses, solving) = (game.analyses, author.wants(Analysis::Solution));
    if solving {
        let blocks = match analyses.optimal_pair() {
            Ok(pair) => answer::solved(game, pair),
            Err(why) => [vec![answer::bounded(game)], author.stopped(Analysis::Solution, why)].concat(),
        };
        author.write(ANSWER, blocks);
        cases::explain(analyses, author);
    }
    // A graph of the whole game does not wait for the search for dominated strategies.
    let view = &author.view;
    let graph = solving.then(|| graph::of_whole(game, view).or_else(|| graph::of_reduced(game, view))).flatten();
    if let Some(graph) = &graph {
        // Beside the pictures by cases, or those of payoff pairs, its tab needs a name.
        let is_alone = game.table.parameters().is_none() && matches!(game.table.payoffs, Payoffs::ZeroSum { .. });
        let title = if is_alone { PICTURE.title } else { "Graphical method" };
        author.write(Topic { title, ..PICTURE }, graph::picture(game, graph));
    }
    // The table of the bounds shows the game too.
    if !author.wants(Analysis::Bounds) {
        author.write(GAME, bounds::game(game));
    }
    author.attempt(BOUNDS, |_| Ok(bounds::blocks(game)));
    if author.wants(Analysis::Dominance) {
        let reduction = analyses.reduction();
        author.write_until(DOMINANCE, dominance::blocks(game, reduction), reduction.stopped);
    }
    if solving && let Ok(pair) = analyses.optimal_pair() {
        for method in methods(game, graph, pair) {
            offer(game, method, pair, author);
        }
        author.attempt(CHECK, |budget| check::blocks(game, pair, budget));
    }
    if author.wants(Analysis::OptimalStrategies) {
        list_optima(game, author);
    }
}

fn offer(game: &MatrixGame, method: Method, answer: &OptimalPair, author: &mut Author) {
    let topic = match method {
        Method::Saddle => SADDLE,
        Method::Equations(_) => EQUATIONS,
        Method::Graphical(_) => GRAPHICAL,
        Method::Equalising(_) => EQUALISING,
        Method::Program(Program::Simplex) => SIMPLEX,
        Method::Program(Program::DualSimplex) => DUAL_SIMPLEX,
        Method::Program(Program::MaximiseV) => MAXIMISE_V,
        Method::Program(Program::IntegerMaximiseV) => INTEGER_MAXIMISE_V,
        Method::Program(Program::MinimiseV) => MINIMISE_V,
        Method::Program(Program::IntegerPivoting) => INTEGER_PIVOTING,
    };
    let flipped = author.view.flipped;
    author.method(topic, |budget| match &method {
        Method::Saddle => Ok(saddle::blocks(game, answer)),
        Method::Equations(part) => Ok(equations::blocks(game, part, flipped, answer)),
        Method::Graphical(graph) => Ok(graphical::blocks(game, graph, answer)),
        Method::Equalising(part) => equalising::blocks(game, part, answer, budget),
        Method::Program(program) => programs::blocks(game, *program, answer, budget),
    });
}

fn list_optima(game: &MatrixGame, author: &mut Author) {
    let (pair, sets) = match (game.analyses.optimal_pair(), game.analyses.optimal_strategies()) {
        (Ok(pair), Ok(sets)) => (pair, sets),
        (Err(why), _) | (_, Err(why)) => return author.write_until(OPTIMA, Vec::new(), Some(why)),
    };
    if let Some(line) = answer::not_unique(game, sets.each_ref().map(|set| set.is_single)) {
        author.write(ANSWER, [answer::solved(game, pair), vec![line]].concat());
    }
    let stopped = sets.iter().rev().find_map(|set| set.extreme_points().err());
    author.write_until(OPTIMA, optima::blocks(game, sets), stopped);
}
