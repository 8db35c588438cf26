//! The core and the Shapley value as a parameter varies.

use itertools::Itertools;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, algebra, math, say, sentences};
use maximin_exact::Budget;
use maximin_exact::algebra::Interval;
use maximin_games::cases::range;
use maximin_games::coalitional::cases::{CoreCondition, Evidence, InLetters, ParameterCases};
use maximin_games::coalitional::{Analyses, Found};

use super::words::Words;
use crate::cases::graph::Graph;
use crate::cases::{Varied, held};
use crate::plot::{Curve, Piece, Region, Scale};
use crate::topic_writer::{TopicWriter, optional};

const MOST_CURVES: usize = 6;

/// Where the core is not empty.
pub fn verdict(analyses: &Analyses, found: &ParameterCases) -> Prose {
    let (varied, with_core) = (Varied::of(&analyses.game.parameters), found.with_core());
    let name = varied.name();
    match varied.some_values(&with_core, &range(varied.parameters)) {
        _ if with_core.is_empty() => say!("The core is empty for every {name}."),
        _ if with_core == found.domain() => say!("The core is never empty, whatever {name} is."),
        values => say!("The core is non-empty exactly when *{values}*."),
    }
}

fn proof(words: Words, varied: &Varied, (case, found): &(Interval, Evidence), budget: &mut Budget) -> Found<Prose> {
    let when = varied.interval(case);
    Ok(match found {
        Evidence::Member(shares) => {
            say!("For {when}, the core holds {shares}.", shares = varied.vector(shares, case, budget)?)
        }
        Evidence::Shortfall { balanced, demand, grand } => say!(
            "For {when}, it is empty. With {weights}, the inequalities add up to ${needed}$, which fails.",
            weights = words.weighted(balanced),
            needed = words.enough(varied.function(grand), varied.function(demand))
        ),
    })
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, parameters) = (Words(analyses.game), &analyses.game.parameters);
    let (varied, found) = (Varied::of(parameters), analyses.cases()?);
    let domain = match found.domain() {
        domain if domain == [range(parameters)] => Prose::default(),
        domain => {
            say!("The game is defined only for {values}.", values = varied.some_values(&domain, &range(parameters)))
        }
    };
    out.say(sentences([held(parameters, &[parameters.varied]), domain, verdict(analyses, found)]));
    out.add(Block::List(found.core.iter().map(|case| proof(words, &varied, case, budget)).collect::<Found<_>>()?));
    out.say(say!("The Shapley value is a weighted sum of the {noun}s, and so a formula too:", noun = words.noun()));
    let value = |(case, shares): &(Interval, Vec<_>)| {
        Ok(say!(
            "For {when}, it is {shares}.",
            when = varied.interval(case),
            shares = varied.vector(shares, case, budget)?
        ))
    };
    out.add(Block::List(found.shapley.iter().map(value).collect::<Found<_>>()?));
    if let Some(found) = analyses.in_letters()?.as_ref().filter(|_| parameters.len() > 1) {
        in_letters(words, found, out);
    }
    Ok(())
}

fn in_letters(words: Words, InLetters { shapley, conditions }: &InLetters, out: &mut TopicWriter) {
    let names = words.0.parameters.names();
    out.heading("In all the letters");
    let share = |(player, share)| {
        (
            math!("φ_{who} = {share}", who = words.player(player), share = algebra::function(share, &names)),
            Prose::default(),
        )
    };
    out.add(Block::Formulas(shapley.iter().enumerate().map(share).collect()));
    if !conditions.is_empty() {
        out.say(say!(
            "By Bondareva and Shapley, the core is non-empty exactly when each minimal balanced collection is satisfied:"
        ));
        let line = |CoreCondition { balanced, demand, grand }: &CoreCondition| {
            let [grand, demand] = [grand, demand].map(|side| algebra::function(side, &names));
            (words.enough(grand, demand), words.coalitions(balanced.iter().map(|(coalition, _)| *coalition)))
        };
        out.add(Block::Formulas(conditions.iter().map(line).collect()));
    }
}

pub fn plot(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (game, varied) = (analyses.game, Varied::of(&analyses.game.parameters));
    let Some(found) = optional(analyses.cases())? else { return Ok(()) };
    let thresholds = found.thresholds();
    let graph = Graph::new(&varied, &thresholds);
    let curve = |player: usize| {
        let cases = found.shapley.iter().map(|(case, shares)| (case.clone(), Some(shares[player].clone()))).collect();
        Curve::new(&game.players[player], Ink::Player(player), graph.function(&cases))
    };
    let curves = (0..game.players.len().min(MOST_CURVES)).map(curve).collect_vec();
    let y = Scale::covering("Shapley value", curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights));
    let mut plot = graph.plot(say!("Each player’s Shapley value against {name}.", name = varied.name()), y, curves);
    let ([left, right], [bottom, top]) = (plot.x.span(), plot.y.span());
    let band = |case: &Interval| {
        let (from, to) = (
            case.low().map_or(left, |it| it.to_f64().max(left)),
            case.high().map_or(right, |it| it.to_f64().min(right)),
        );
        (from < to)
            .then(|| Region::within("core", Ink::Accent, vec![[from, bottom], [to, bottom], [to, top], [from, top]]))
    };
    plot.regions = found.with_core().iter().filter_map(band).collect();
    if plot.is_drawable() {
        let legend =
            (!plot.regions.is_empty()).then(|| Block::Aside(say!("Where the plot is shaded, the core is not empty.")));
        out.add(plot);
        out.extend(legend);
    }
    Ok(())
}
