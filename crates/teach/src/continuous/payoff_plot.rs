//! Each player's payoff against their own choice, while the others keep to an equilibrium.

use itertools::Itertools;
use maximin_document::labels::clipped;
use maximin_document::render::text::plain;
use maximin_document::{Block, say};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Place, Play, Stage};

use super::lesson::{Lesson, examples};
use super::names::{label, part};
use super::reaction_plot::shown_range;
use super::tracing::span_of;
use super::variation::Variation;
use crate::plot::{Curve, Dot, End, Piece, Plot, Scale};

const MOST_CURVES: usize = 6;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    // Of several equilibria, one in which nobody gets anything would show the least.
    let (names, play) =
        (&lesson.numbers, examples(lesson.analyses.equilibria()?).max_by_key(|play| play.payoffs.iter().min()));
    let variations = match play {
        _ if lesson.players().len() == 1 => vec![Variation::against(lesson, 0, &[Real::ZERO], budget)?],
        Some(play) => variations(lesson, play, budget)?,
        None => Vec::new(),
    };
    let players = variations.iter().map(|one| one.player).collect_vec();
    let ends =
        variations.iter().flat_map(|one| &one.places).flat_map(|place| [place.interval.low(), place.interval.high()]);
    let ends = ends.flatten().map(Real::to_f64).collect_vec();
    let x = match players[..] {
        [] => return Ok(Vec::new()),
        [only] => shown_range(lesson, &players, label(&names.choice(only)), &ends),
        _ => shown_range(lesson, &players, "own choice".into(), &ends),
    };
    let (mut curves, mut dots) = (Vec::new(), Vec::new());
    for variation in &variations {
        let (player, ink) = (variation.player, names.ink(variation.player));
        let alike = |&other: &usize| play.map_or(other, |play| lesson.model_in(play, other)) == player;
        let name = clipped(&lesson.players().filter(alike).map(|one| names.label(one)).join(", "), 200.0);
        curves.push(Curve::new(name, ink, pieces(variation, x.span())).lighting(vec![part(player)]));
        dots.extend(play.map(|play| {
            let text = label(&names.assigned([player], &play.strategies));
            Dot::new([&play.strategies, &play.payoffs].map(|all| all[player].to_f64()), text, ink)
                .lighting(vec![part(player)])
        }));
    }
    let y = Scale::covering("payoff", heights(&curves, &dots));
    let caption = match play {
        Some(_) if lesson.is_in_turn() => say!(
            "The first mover’s curve has the later responses put in. The last mover’s is for the earlier choices that are played."
        ),
        Some(play) if lesson.players().len() > 1 => {
            say!(
                "Each curve holds the others at the equilibrium {choices}. No point of it is above the marked one.",
                choices = names.assigned(lesson.players(), &play.strategies)
            )
        }
        _ => Default::default(),
    };
    let top = play
        .map(|play| plain(&say!(" It is greatest at {choices}.", choices = names.assigned(players, &play.strategies))));
    let description = format!("The payoff against the player’s own choice.{}", top.unwrap_or_default());
    let plot = Plot { curves, dots, ..Plot::new(description, x, y) };
    if !plot.is_drawable() {
        return Ok(Vec::new());
    }
    Ok([plot.into()].into_iter().chain((!caption.is_empty()).then_some(Block::Aside(caption))).collect())
}

fn variations(lesson: &Lesson, play: &Play, budget: &mut Budget) -> Found<Vec<Variation>> {
    if lesson.is_in_turn() {
        let last = Variation::against(lesson, lesson.players().len() - 1, &play.strategies, budget)?;
        let first = |stage: &Stage| -> Budgeted<_> { Variation::of_leader(stage, budget) };
        let leader = lesson.analyses.induction()?.stages.last().map(first).transpose()?.flatten();
        return Ok(leader.into_iter().chain([last]).collect());
    }
    let models = lesson.players().filter(|&player| lesson.model_in(play, player) == player).take(MOST_CURVES);
    models.map(|player| Variation::against(lesson, player, &play.strategies, budget)).collect()
}

/// A piece for each run of places with one formula. An end is marked where the payoff jumps, or stops short.
fn pieces(variation: &Variation, window: [f64; 2]) -> Vec<Piece> {
    let height = |piece: usize, x: f64| {
        let mut point = variation.profile.iter().map(Real::to_f64).collect_vec();
        point[variation.player] = x;
        variation.functions[piece].approximate_at(&point)
    };
    let is_joined = |before: &Place, next: &Place| {
        before.piece == next.piece
            && before.interval.high() == next.interval.low()
            && before.interval.upper != next.interval.lower
    };
    let piece = |run: &[Place]| {
        let (whole, piece) = (run[0].interval.joined(&run[run.len() - 1].interval), run[0].piece);
        let span = span_of(&whole, window)?;
        let mark = |end: Option<&Real>| {
            let Some(end) = end.filter(|end| span.contains(&end.to_f64())) else { return End::Plain };
            let touching = variation
                .places
                .iter()
                .filter(|place| [place.interval.low(), place.interval.high()].contains(&Some(end)));
            let own = height(piece, end.to_f64());
            let is_smooth = touching
                .clone()
                .all(|place| (height(place.piece, end.to_f64()) - own).abs() <= 1e-9 * own.abs().max(1e-3));
            let is_held = touching.clone().any(|place| place.interval.contains(end));
            match (is_smooth && is_held && touching.count() > 1, whole.contains(end)) {
                (true, _) => End::Plain,
                (false, true) => End::Closed,
                (false, false) => End::Open,
            }
        };
        Some(Piece::graph(span, |x| height(piece, x)).ends(mark(whole.low()), mark(whole.high())))
    };
    variation.places.chunk_by(is_joined).filter_map(piece).collect()
}

/// The heights to show. A payoff that plunges far below its peak is cut off, or the peak would look flat.
fn heights(curves: &[Curve], dots: &[Dot]) -> Vec<f64> {
    let all = curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights).collect_vec();
    let (low, high) = all.iter().copied().minmax().into_option().unwrap_or_default();
    let floor = (-high.abs()).min(high - (high - low) / 5.0);
    all.into_iter().map(|height| height.max(floor)).chain(dots.iter().map(|dot| dot.at[1])).collect()
}
