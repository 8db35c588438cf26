//! The equilibrium bids against the value, and the expected payoff against the bid.

use itertools::Itertools;
use maximin_document::labels::clipped;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::auction::Analyses;
use maximin_games::auction::check::bid_outcomes;

use crate::auction::drawing::{INKS, diagonal, figure, payoff_plot};
use crate::auction::words::{distinct_bidders, owner, sample, types};
use crate::plot::{Curve, Dot, Piece, Plot, Scale};

const MOST_CURVES: usize = 4;
/// More dots than this would run together.
const MOST_DOTS: usize = 40;

pub fn bids(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let auction = analyses.auction;
    let all = analyses.grid_solution(auction.rule)?.equilibria()?;
    let Some(found) = all.first().filter(|_| !auction.has_known_values()) else { return Ok(Vec::new()) };
    let top = types(auction).map(|(.., value)| value.to_f64()).fold(0.0, f64::max);
    let (mut curves, mut dots) = (vec![diagonal([0.0, top])], Vec::new());
    let height = |at: usize| if at < auction.first_valid() { 0.0 } else { auction.bids[at].to_f64() };
    for who in distinct_bidders(auction).take(MOST_CURVES) {
        let (ink, mut means) = (if auction.is_symmetric() { Ink::Accent } else { Ink::Player(who) }, Vec::new());
        for (value, made) in auction.distributions()[who].values.iter().map(Rational::to_f64).zip(&found.bidding[who]) {
            if made.iter().any(|(at, _)| *at >= auction.first_valid()) {
                means.push([value, made.iter().map(|(at, weight)| height(*at) * weight.to_f64()).sum()]);
            }
            let dot = |at: usize| Dot::new([value, height(at)], "", ink);
            dots.extend(
                made.iter().map(|&(at, _)| if at < auction.first_valid() { dot(at).hollow() } else { dot(at) }),
            );
        }
        let label = match auction.is_symmetric() {
            true if found.is_mixed() => "mean bid".into(),
            true => "equilibrium bid".into(),
            false => clipped(&auction.bidders[who], 160.0),
        };
        curves.push(Curve::new(label, ink, vec![Piece::through(means)]));
    }
    let y = Scale::covering("bid", dots.iter().map(|dot| dot.at[1]).chain([0.0, top]));
    let remarks = [
        (all.len() > 1).then(|| say!("This is equilibrium no. 1.")),
        found.is_mixed().then(|| say!("The dots are the bids that a type mixes, and a line joins their means.")),
        found
            .bidding
            .iter()
            .flatten()
            .any(|made| made[0].0 < auction.first_valid())
            .then(|| say!("A hollow dot stays out.")),
    ];
    if dots.len() > MOST_DOTS && !found.is_mixed() {
        dots.clear();
    }
    let plot = Plot::new("The equilibrium bids against the value.", Scale::covering("value", [0.0, top]), y);
    Ok(figure(Plot { curves, dots, ..plot }, sentences(remarks.into_iter().flatten())))
}

pub fn payoffs(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let auction = analyses.auction;
    let Some(found) = analyses.grid_solution(auction.rule)?.equilibria()?.first() else { return Ok(Vec::new()) };
    let last_type = |who: usize| auction.distributions()[who].values.len() - 1;
    // Where the bidders differ, each is shown by their highest type.
    let shown = match auction.is_symmetric() {
        true => sample(last_type(0) + 1, INKS.len())
            .into_iter()
            .rev()
            .zip(INKS)
            .map(|(own_type, ink)| (0, own_type, ink))
            .collect_vec(),
        false => {
            distinct_bidders(auction).take(MOST_CURVES).map(|who| (who, last_type(who), Ink::Player(who))).collect()
        }
    };
    let (mut curves, mut dots) = (Vec::new(), Vec::new());
    for (who, own_type, ink) in shown {
        let (value, outcomes) =
            (&auction.distributions()[who].values[own_type], bid_outcomes(auction, &found.bidding, who, budget)?);
        let points = auction
            .bids
            .iter()
            .zip(outcomes)
            .map(|(bid, outcome)| [bid.to_f64(), outcome.payoff(value).to_f64()])
            .collect_vec();
        dots.extend(found.bidding[who][own_type].iter().take(MOST_DOTS).map(|(at, _)| Dot::new(points[*at], "", ink)));
        curves.push(Curve::new(clipped(&plain(&owner(auction, who, value)), 200.0), ink, vec![Piece::through(points)]));
    }
    let x = Scale::covering("bid", auction.bids.iter().map(Rational::to_f64));
    let plot = payoff_plot(x, curves, dots, &auction.reserve);
    Ok(figure(
        plot,
        say!(
            "The others keep to the equilibrium, and the lines join the bids of the grid. No bid pays more than a dot."
        ),
    ))
}
