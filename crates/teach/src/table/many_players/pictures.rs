//! The pictures of three or more players. Floats only draw here.

use itertools::Itertools;
use maximin_document::labels::equation;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::Analyses;
use maximin_games::table::many_players::symmetric::{SymmetricEquilibrium, SymmetricGame};
use maximin_games::table::many_players::ties::indifference::Indifference;

use super::phrases::letter;
use super::symmetric::strategy;
use crate::plot::{Curve, Dot, Piece, Plot, Region, Scale};
use crate::table::names::Names;

/// The most characters of a fraction in a label.
const LONGEST: usize = 7;

/// What each strategy of a symmetric game pays, as all the others play the first more often.
pub fn payoffs(analyses: &Analyses, game: &SymmetricGame, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut curves = Vec::new();
    for (at, ink) in [Ink::Accent, Ink::Text].into_iter().enumerate() {
        let pays = game.expected(&game.payoffs[at], budget)?;
        let piece = Piece::graph([0.0, 1.0], |p| pays.approximate_at(&[p]));
        let curve = Curve::new(plain(&strategy(analyses, at)), ink, vec![piece]);
        curves.push(if at == 0 { curve } else { curve.dashed() });
    }
    let dot = |SymmetricEquilibrium { strategy: [chance, _], payoff, .. }: &SymmetricEquilibrium| {
        let label = chance.as_rational().map_or(format!("p ≈ {}", chance.decimal(3)), |p| equation("p", p, LONGEST));
        Dot::new([chance.to_f64(), payoff.to_f64()], label, Ink::Text)
    };
    let dots = analyses.symmetric_equilibria()?.equilibria.iter().map(dot).collect();
    let x = Scale::new(format!("p, the probability of {}", curves[0].label), Rational::ZERO, Rational::ONE);
    let y = Scale::covering("expected payoff", curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights));
    let plot =
        Plot::new("What each strategy pays a player, against the probability p with which the others mix.", x, y);
    let caption = say!(
        "Each curve is what a strategy pays when all the others mix by $p$. The dots are the symmetric equilibria."
    );
    Ok(figure(Plot { curves, dots, ..plot }, caption))
}

/// In a 2×2×2 game, where the first strategy of `player` is a best response to the probabilities of the other two.
pub fn responses(analyses: &Analyses, player: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, Ok(found)) = (Names(analyses.table), analyses.many_player_equilibria()) else { return Ok(Vec::new()) };
    let Some(equations) = Indifference::of(names.0, budget)? else { return Ok(Vec::new()) };
    let others = [usize::from(player == 0), 2 - usize::from(player == 2)];
    let advantage = equations.advantages[player].renamed(&|variable| usize::from(variable == others[1]));
    let Some(size) = advantage.terms().iter().map(|(_, coefficient)| coefficient.abs()).max() else {
        return Ok(Vec::new());
    };
    let advantage = advantage.scaled(&(Rational::ONE / size));
    let margin = |x: f64, y: f64| advantage.approximate_at(&[x, y]);
    let [x, y] = others.map(|other| {
        let (letter, who) = (letter(names, other, 0), plain(&names.player(other)));
        let name = format!("{letter}, {who}’s probability of {}", names.label(other, 0));
        Scale::new(name, Rational::ZERO, Rational::ONE).of_player(other)
    });
    let (ink, first) = (Ink::Player(player), names.label(player, 0));
    let regions = vec![Region::new(format!("{first} is better"), ink, &x, &y, margin)];
    let boundary = Piece::contour(&x, &y, margin);
    let curves = Vec::from_iter((!boundary.is_empty()).then(|| Curve::new("indifferent", ink, boundary)));
    let places = found.isolated.iter().map(|one| others.map(|other| one.strategies[other][0].to_f64())).collect_vec();
    // Equilibria that differ only in the player's own mixture share a dot.
    let dot = |(at, place): (usize, &[f64; 2])| {
        let numbers = places.iter().positions(|other| other == place).collect_vec();
        (numbers[0] == at).then(|| Dot::new(*place, numbers.iter().map(|at| at + 1).join(", "), Ink::Text))
    };
    let dots = places.iter().enumerate().filter_map(dot).collect_vec();
    let who = names.player(player);
    let caption = match dots.is_empty() {
        true => say!("{who} mixes only where indifferent."),
        false => say!("{who} mixes only where indifferent. The dots are the isolated equilibria, by their numbers."),
    };
    let plot = Plot::new(plain(&say!("The best responses of {who} to the probabilities of the other two.")), x, y);
    Ok(figure(Plot { regions, curves, dots, ..plot }, caption))
}

fn figure(plot: Plot, caption: Prose) -> Vec<Block> {
    if plot.is_drawable() { vec![plot.into(), Block::Aside(caption)] } else { Vec::new() }
}
