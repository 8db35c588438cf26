//! The bid function and the revenue, in a few lines.

use maximin_document::{Block, algebra, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::auction::uniform::CUTOFF;
use maximin_games::auction::{Analyses, Rule};

use super::lesson::{Lesson, on_letters, written};

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(game) = analyses.uniform() else { return Ok(Vec::new()) };
    let best = game.best_reserve(budget)?;
    let advice = |is_best: bool| match is_best {
        true => say!("No other reserve would earn more."),
        false => say!(
            "A reserve of {reserve} would earn the most, {revenue}.",
            reserve = best.reserve,
            revenue = best.revenue
        ),
    };
    let Some(lesson @ Lesson { found, .. }) = Lesson::of(analyses)? else {
        return Ok(vec![
            Block::Headline(say!("*Everybody stays out*, as no value is above the reserve.")),
            Block::Paragraph(sentences([say!("The seller gets 0."), advice(false)])),
        ]);
    };
    let (bid, cutoff) = (written(game, found.bid.clone(), budget)?, &found.cutoff);
    let headline = match game.auction.rule {
        Rule::SecondPrice => say!("*Everybody bids their value*, $β(v) = v$, which is weakly dominant."),
        _ => say!("In the symmetric equilibrium, a bidder with value $v$ bids *$β(v) = {bid}$*."),
    };
    let out = lesson.has_cutoff().then(|| match found.bid.mentions(CUTOFF) {
        true => say!("Values below $c = {cutoff}$ stay out."),
        false => say!("Values below ${cutoff}$ stay out."),
    });
    let (revenue, payoff) = (&found.revenue, &found.mean_payoff);
    let outcome = say!("The seller expects *${revenue}$*, and each bidder ${payoff}$.");
    let remarks = out.into_iter().chain([outcome, advice(revenue.compare(&best.revenue).is_eq())]);
    let mut blocks = vec![Block::Headline(headline), Block::Paragraph(sentences(remarks))];
    blocks.extend(on_letters(game, found.bid.mentions(CUTOFF)).filter(|_| found.bid.numerator().total_degree() > 1));
    blocks.extend(algebra::definition(cutoff, "c").map(Block::Aside));
    Ok(blocks)
}
