//! The questions on an auction with a grid of bids. All are about the first bidder’s highest type.

use itertools::Itertools;
use maximin_document::{Block, Prose, listed, say};
use maximin_exact::{Budget, Budgeted, Rational, positions};
use maximin_games::auction::check::bid_outcomes;
use maximin_games::auction::{Analyses, Auction, BidOutcome, Equilibrium, Rule};

use crate::auction::words::{bids, holder, sought};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};

/// The type and its value.
fn asked(auction: &Auction) -> (usize, &Rational) {
    let values = &auction.distributions()[0].values;
    (values.len() - 1, &values[values.len() - 1])
}

/// The others bid half of their values at all-pay, where the whole would leave nothing to gain.
fn supposed_share(auction: &Auction) -> (Rational, &'static str) {
    if auction.rule == Rule::AllPay {
        (maximin_exact::fraction(1, 2), "half of their value")
    } else {
        (Rational::ONE, "their value")
    }
}

/// What each bid brings against the supposed bids of the others, and the bids that are best.
fn responses(auction: &Auction, budget: &mut Budget) -> Budgeted<(Vec<BidOutcome>, Vec<usize>)> {
    let (share, _) = supposed_share(auction);
    let rounded = |value: &Rational| {
        vec![(auction.bids.partition_point(|bid| *bid <= value * &share).saturating_sub(1), Rational::ONE)]
    };
    let bidding = auction.distributions().iter().map(|types| types.values.iter().map(rounded).collect()).collect();
    let outcomes = bid_outcomes(auction, &bidding, 0, budget)?;
    let payoffs = budget.collect(outcomes.iter().map(|outcome| outcome.payoff(asked(auction).1)))?;
    let most = payoffs.iter().max();
    let best = positions(&payoffs, |payoff| Some(payoff) == most);
    Ok((outcomes, best))
}

/// The bids of the type in any of these equilibria.
fn equilibrium_bids(auction: &Auction, all: &[Equilibrium]) -> Vec<usize> {
    all.iter().flat_map(|one| &one.alternatives[0][asked(auction).0]).copied().sorted().dedup().collect()
}

pub fn questions(analyses: &Analyses) -> Vec<Question> {
    let auction = analyses.auction;
    let question =
        |topic, prompt, label: &str| Question { topic, player: 0, prompt, input: Input::Formulas(vec![label.into()]) };
    let (holder, (_, supposed)) = (holder(auction, 0, asked(auction).1), supposed_share(auction));
    let prompt = say!(
        "Suppose that every other bidder bids {supposed}, rounded down to the grid. Which bid is best for {holder}?"
    );
    let mut questions = vec![question(Topic::BestBid, prompt, "Bid")];
    // A search that was stopped is reported by the key.
    if analyses.grid_solution(auction.rule).map_or(true, |solution| solution.is_complete && !solution.pure.is_empty()) {
        let setting = match auction.rule {
            Rule::SecondPrice => say!(
                "Take a {sought}, in which whoever has a weakly dominant bid makes it.",
                sought = sought(auction, 1)
            ),
            _ => say!("Take a {sought}.", sought = sought(auction, 1)),
        };
        questions.push(question(Topic::Bid, say!("{setting} What does {holder} bid?"), "Bid"));
        questions.push(question(Topic::Revenue, say!("{setting} What revenue does the seller expect?"), "Revenue"));
    }
    questions
}

pub fn key(analyses: &Analyses, topic: Topic, budget: &mut Budget) -> Budgeted<Key> {
    let auction = analyses.auction;
    let (value, payment) = (asked(auction).1, payment(auction.rule));
    let (hints, answer, typed) = if topic == Topic::BestBid {
        let (outcomes, best) = responses(auction, budget)?;
        let (first, bids) = (&outcomes[best[0]], bids(auction, &best));
        let hints = [
            say!("Only the highest other bid matters. Find the probability of each amount that it can be."),
            say!("For each of your bids, find the chance of winning. Do not forget the ties."),
            say!("The payoff is the value times that chance, less the expected payment. {payment}"),
        ];
        let answer = say!("The best is {bids}, which pays {payoff}.", payoff = first.payoff(value));
        (hints, answer, auction.bids[best[0]].clone())
    } else if topic == Topic::Bid {
        let made = equilibrium_bids(auction, &analyses.grid_solution(auction.rule)?.pure);
        let hints = [
            say!("First strike out the bids that are weakly dominated."),
            say!("Guess a bid for each type, with no higher value bidding less. Then test the neighbouring bids."),
            say!("A bid pays the value times its chance of winning, less the expected payment. {payment}"),
        ];
        (
            hints,
            say!("In such an equilibrium the bid is {bids}.", bids = bids(auction, &made)),
            auction.bids[made[0]].clone(),
        )
    } else {
        let all = &analyses.grid_solution(auction.rule)?.pure;
        let hints = [
            say!("Find the equilibrium bids first."),
            say!("The revenue is the sum of what the bidders expect to pay."),
            say!("Weight each type’s expected payment by its probability. {payment}"),
        ];
        let revenues = listed(all.iter().map(|one| &one.revenue).dedup(), "or");
        (hints, say!("The expected payments add up to {revenues}."), all[0].revenue.clone())
    };
    Ok(Key {
        hints: hints.into(),
        answer: vec![Block::Paragraph(answer)],
        attempt: Attempt::of_formulas(vec![typed.to_string()]),
    })
}

fn payment(rule: Rule) -> Prose {
    match rule {
        Rule::FirstPrice => say!("A bid is paid only if it wins."),
        Rule::SecondPrice => say!("The winner pays the highest other bid, and at least the reserve."),
        Rule::AllPay => say!("A bid is paid whether or not it wins."),
    }
}

pub fn mark(analyses: &Analyses, topic: Topic, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
    let auction = analyses.auction;
    let stays_out = topic != Topic::Revenue && auction.first_valid() > 0 && text.to_lowercase().ends_with("out");
    let number = match typed::real(text) {
        _ if stays_out => auction.bids[0].clone().into(),
        Ok(number) => number,
        Err(why) => return Ok(Marking::unusable(why)),
    };
    if topic == Topic::Revenue {
        let all = &analyses.grid_solution(auction.rule)?.pure;
        let rounded = number
            .as_rational()
            .and_then(|number| all.iter().find_map(|one| typed::rounded_value(number, &one.revenue)));
        return Ok(match all.iter().any(|one| number.compare(&one.revenue).is_eq()) {
            true => Marking::right(say!("That is the sum of the bidders’ expected payments.")),
            false => Marking::wrong(
                rounded.unwrap_or_else(|| say!("The expected payments do not add up to that in any such equilibrium.")),
            ),
        });
    }
    let Some(bid) = number.as_rational().and_then(|bid| auction.bids.binary_search(bid).ok()) else {
        return Ok(Marking::wrong(say!("That amount is not on the grid of bids.")));
    };
    if topic == Topic::BestBid {
        let (outcomes, best) = responses(auction, budget)?;
        let (chance, payoff) = (&outcomes[bid].chance, outcomes[bid].payoff(asked(auction).1));
        return Ok(match best.contains(&bid) {
            true => Marking::right(say!("It wins with probability {chance} and pays {payoff}. No bid pays more.")),
            false => {
                Marking::wrong(say!("It wins with probability {chance} and pays {payoff}. Another bid pays more."))
            }
        });
    }
    let solution = analyses.grid_solution(auction.rule)?;
    let is_same = |&own: &usize| own == bid || own.max(bid) < auction.first_valid();
    Ok(if equilibrium_bids(auction, &solution.pure).iter().any(is_same) {
        Marking::right(say!("With the others’ equilibrium bids, no bid pays this type more."))
    } else if solution.undominated[0][asked(auction).0].contains(&bid) {
        Marking::wrong(say!("That bid is undominated, but no such equilibrium has it."))
    } else {
        Marking::wrong(say!("That bid is weakly dominated: another never does worse, and sometimes better."))
    })
}
