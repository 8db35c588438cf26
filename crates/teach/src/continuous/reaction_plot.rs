//! The best responses as curves, with the contours of payoff through an equilibrium.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, Span, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::formula::Piecewise;
use maximin_exact::{Budget, Rational, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Domain, Play, Plays, Reaction};

use super::lesson::{Lesson, examples};
use super::names::{label, part, profile};
use super::sets::{first_interval, interval};
use super::tracing::Trace;
use crate::plot::{Curve, Dot, Piece, Plot, Region, Responses, Scale};

const MOST_DOTS: usize = 12;
const LONGEST_LABEL: usize = 24;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let plays = lesson.analyses.equilibria()?;
    match lesson.players().len() {
        1 => Ok(Vec::new()),
        2 => of_two(lesson, plays, budget),
        _ => of_alike(lesson, plays, budget),
    }
}

fn of_two(lesson: &Lesson, plays: &Plays, budget: &mut Budget) -> Found<Vec<Block>> {
    let (names, mut reactions) = (&lesson.numbers, Vec::<(usize, &[Reaction])>::new());
    for player in usize::from(lesson.is_in_turn())..2 {
        reactions.push((player, lesson.analyses.reactions(player)?));
    }
    let [x, y] = [0, 1].map(|player| {
        let name = format!("{} ({})", label(&names.choice(player)), names.label(player));
        shown_range(lesson, &[player], name, &landmarks(player, plays, &reactions)).of_player(names.owner(player))
    });
    let mut plot = Plot::new(description(lesson, plays), x, y);
    let windows = [plot.x.span(), plot.y.span()];
    if !plot.is_drawable() {
        return Ok(Vec::new());
    }
    for &(player, all) in &reactions {
        let (mut trace, ink) = (Trace::new(windows, 1 - player), names.ink(player));
        for Reaction { when, responses } in all {
            let Some(when) = first_interval(when) else { continue };
            responses.iter().try_for_each(|response| trace.add(&when, response, budget))?;
        }
        let name = format!("{}’s best response", names.label(player));
        plot.regions.extend(trace.areas.into_iter().map(|corners| Region::within("", ink, corners)));
        plot.curves.push(Curve::new(name, ink, trace.pieces).lighting(vec![part(player)]));
    }
    let mut trace = Trace::new(windows, 0);
    for continuum in &plays.continua {
        if let (Some(when), [_, (_, second)]) = (first_interval(&continuum.region), &continuum.region.extents[..]) {
            trace.add(&when, second, budget)?;
        }
    }
    plot.regions.extend(trace.areas.into_iter().map(|corners| Region::within("", Ink::Accent, corners)));
    plot.curves
        .extend((!trace.pieces.is_empty()).then(|| Curve::new("equilibria", Ink::Accent, trace.pieces).highlighted()));
    let dot = |play: &Play| {
        Dot::new([0, 1].map(|player| play.strategies[player].to_f64()), coordinates(&play.strategies), Ink::Accent)
    };
    plot.dots.extend(plays.isolated.iter().take(MOST_DOTS).map(dot));
    let contoured = examples(plays)
        .exactly_one()
        .ok()
        .filter(|_| plays.continua.is_empty())
        .filter(|_| lesson.calculus.iter().all(Option::is_some));
    if let Some(play) = contoured {
        add_contours(&mut plot, lesson, play)?;
    }
    if !lesson.is_in_turn() {
        plot.responses = Some(Responses { players: [0, 1].map(|player| names.label(player)) });
    }
    let has_gaps = reactions.iter().flat_map(|(_, all)| *all).any(|reaction| reaction.responses.is_empty());
    let remarks = [
        Some(caption(lesson, contoured)),
        has_gaps.then(|| say!("Where a curve is missing, the player has no best response.")),
        (!plot.regions.is_empty()).then(|| say!("A shaded area belongs to its curve, but for a thin edge.")),
    ];
    Ok(vec![plot.into(), Block::Aside(sentences(remarks.into_iter().flatten()))])
}

/// Exact if that is short, and otherwise rounded.
pub fn coordinates(numbers: &[Real]) -> String {
    let exact = label(&profile(numbers));
    let rounded = || format!("≈ ({})", numbers.iter().map(|number| number.decimal(3).replace('-', "−")).join(", "));
    if exact.chars().count() <= LONGEST_LABEL { exact } else { rounded() }
}

fn add_contours(plot: &mut Plot, lesson: &Lesson, play: &Play) -> Found<()> {
    let payoffs = lesson.analyses.payoffs()?;
    for player in if lesson.is_in_turn() { 0..1 } else { 0..2 } {
        let level = play.payoffs[player].to_f64();
        let pieces = Piece::contour(&plot.x, &plot.y, |x, y| approximate(&payoffs[player], &[x, y]) - level);
        let contour = Curve::new("", lesson.numbers.ink(player), pieces).faint().lighting(vec![part(player)]);
        plot.curves.push(if player == 0 { contour } else { contour.dashed() });
    }
    Ok(())
}

/// The value of a payoff that is one function wherever it has a value.
fn approximate(payoff: &Piecewise, point: &[f64]) -> f64 {
    payoff.pieces.iter().find_map(|piece| piece.value.as_ref()).map_or(f64::NAN, |value| value.approximate_at(point))
}

fn description(lesson: &Lesson, plays: &Plays) -> String {
    let names = &lesson.numbers;
    let points = plays.isolated.iter().map(|play| Span::Math(profile(&play.strategies)).into());
    let places = listed(points.chain(plays.continua.iter().map(|one| names.region(&one.region))), "and at");
    let (x, y, follower) = (names.choice(0), names.choice(1), names.player(1));
    plain(&match (lesson.is_in_turn(), places.is_empty()) {
        (true, true) => say!("{follower}’s best response ${y}$ to each ${x}$."),
        (true, false) => say!("{follower}’s best response ${y}$ to each ${x}$. The play is at {places}."),
        (false, true) => say!("The best responses, with ${x}$ across and ${y}$ up. They do not meet."),
        (false, false) => say!("The best responses, with ${x}$ across and ${y}$ up. They meet at {places}."),
    })
}

fn caption(lesson: &Lesson, contoured: Option<&Play>) -> Prose {
    let [first, second] = [0, 1].map(|player| lesson.numbers.player(player));
    let at = contoured.map(|play| profile(&play.strategies));
    if lesson.is_in_turn() {
        let contour = at.map(|at| say!("The thin line joins the points that pay {first} as much as ${at}$, and no point of the curve pays more."));
        sentences([say!("By moving first, {first} picks a point on {second}’s curve.")].into_iter().chain(contour))
    } else {
        let contour = at.map(|at| say!("Each thin line joins the points that pay one player as much as ${at}$."));
        sentences([say!("An equilibrium is a point on both curves.")].into_iter().chain(contour))
    }
}

/// In a symmetric game of several players, the best response to a choice that all the others share.
fn of_alike(lesson: &Lesson, plays: &Plays, budget: &mut Budget) -> Found<Vec<Block>> {
    let (names, response) = (&lesson.numbers, lesson.analyses.clamped_response(0)?.filter(|_| lesson.is_symmetric()));
    let (Some(response), Domain::Interval(range)) = (response, &lesson.game.choices[0].domain) else {
        return Ok(Vec::new());
    };
    budget.spend(response.numerator().terms().len() * 10_000)?;
    let low = range.lower.as_ref().map_or(f64::NEG_INFINITY, |end| end.value.to_f64());
    let best = |shared: f64| held(lesson, 0, response.approximate_at(&vec![shared; lesson.players().len()]));
    let alike = plays
        .isolated
        .iter()
        .filter(|play| play.strategies.iter().all_equal())
        .map(|play| &play.strategies[0])
        .collect_vec();
    let marks = alike.iter().map(|choice| choice.to_f64()).chain([best(low)]).collect_vec();
    let (name, x) = (names.label(0), label(&names.choice(0)));
    let [across, up] =
        ["the choice of each other player".into(), x.clone()].map(|name| shown_range(lesson, &[0], name, &marks));
    let span @ [from, to] = across.span();
    let mut plot =
        Plot::new(format!("{name}’s best response when all the others choose alike, and the diagonal."), across, up);
    if !plot.is_drawable() {
        return Ok(Vec::new());
    }
    plot.curves.push(Curve::new(format!("{name}’s best response"), Ink::Player(0), vec![Piece::graph(span, best)]));
    plot.curves
        .push(Curve::new("the same choice", Ink::Muted, vec![Piece::segment([from; 2], [to; 2])]).faint().dashed());
    plot.dots.extend(
        alike
            .iter()
            .map(|&choice| Dot::new([choice.to_f64(); 2], format!("{x} = {}", label(&choice.into())), Ink::Accent)),
    );
    Ok(vec![
        plot.into(),
        Block::Aside(say!("Where the curve meets the diagonal, the same choice by everybody is an equilibrium.")),
    ])
}

/// The nearest choice in the player's interval.
pub fn held(lesson: &Lesson, player: usize, choice: f64) -> f64 {
    let Domain::Interval(range) = &lesson.game.choices[player].domain else { return choice };
    let choice = range.lower.iter().fold(choice, |choice, end| choice.max(end.value.to_f64()));
    range.upper.iter().fold(choice, |choice, end| choice.min(end.value.to_f64()))
}

/// The values of a player's variable at which something happens.
fn landmarks(player: usize, plays: &Plays, reactions: &[(usize, &[Reaction])]) -> Vec<f64> {
    let reactions = reactions.iter().flat_map(|(_, all)| *all).flat_map(|reaction| &reaction.when.extents);
    let extents = reactions.chain(plays.continua.iter().flat_map(|continuum| &continuum.region.extents));
    let intervals = extents.filter(|(variable, _)| *variable == player).filter_map(|(_, extent)| interval(extent));
    let ends = intervals.flat_map(|one| [one.low(), one.high()].map(|end| end.map(Real::to_f64))).flatten();
    ends.chain(examples(plays).map(|play| play.strategies[player].to_f64())).collect()
}

/// A scale for the sets of some players. An end that lies far beyond all `landmarks` inside the sets is left out.
pub fn shown_range(lesson: &Lesson, players: &[usize], name: String, landmarks: &[f64]) -> Scale {
    let parts = || players.iter().flat_map(|&player| &lesson.analyses.domains()[player]);
    let end = |of: fn(&Interval) -> Option<&Real>| {
        parts().map(|part| of(part)?.as_rational().cloned()).collect::<Option<Vec<Rational>>>()
    };
    let low = end(Interval::low).and_then(|all| all.into_iter().min());
    let high = end(Interval::high).and_then(|all| all.into_iter().max());
    let [least, most] = [&low, &high].map(|end| end.as_ref().map(Rational::to_f64));
    let inner = landmarks.iter().copied().filter(|&mark| Some(mark) != least && Some(mark) != most).collect_vec();
    let farthest = inner.iter().copied().reduce(f64::max);
    let is_far = |(least, most): (f64, f64)| farthest.is_some_and(|mark| (mark - least) * 10.0 < most - least);
    let is_cut = least.zip(most).is_some_and(is_far) && !is_played(lesson, players, most);
    let marks = inner.into_iter().chain(least.is_none().then_some(0.0)).collect_vec();
    Scale::showing(name, [low, high.filter(|_| !is_cut)], &marks)
}

fn is_played(lesson: &Lesson, players: &[usize], choice: Option<f64>) -> bool {
    let mut plays = lesson.analyses.equilibria().into_iter().flat_map(examples);
    plays.any(|play| players.iter().any(|&player| Some(play.strategies[player].to_f64()) == choice))
}
