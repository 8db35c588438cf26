//! The question that asks for a winning claim, or a winning offer.

use itertools::Itertools;
use maximin_document::{Block, GamePart, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::positional::{Analyses, Element, Move, Winner};
use maximin_notation::positional::move_fault;

use super::words;
use crate::exercise::{Attempt, Key, Marking};

/// A claim or an offer that a student may try.
struct Candidate {
    /// In increasing order.
    elements: Vec<Element>,
    /// The claim, or the offer with Client's pick, if the mover cannot force a win after it.
    failure: Option<Move>,
}

/// Every legal try is settled before the question is asked, so that none is met with “unknown”.
fn candidates<'a>(analyses: &'a Analyses) -> Budgeted<&'a Vec<Candidate>> {
    analyses
        .results
        .keep(Analysis::Moves, |budget| if analyses.has_claims() { claims(analyses) } else { offers(analyses, budget) })
}

fn claims(analyses: &Analyses) -> Budgeted<Vec<Candidate>> {
    let (values, win) = (analyses.move_values(), Winner::Side(analyses.state.mover));
    let claims = values.settled.iter().sorted_by_key(|(at, _)| *at).map(|&(at, value)| Candidate {
        elements: vec![at],
        failure: (value.winner != win).then_some(Move::Claim(at)),
    });
    values.stopped.map_or_else(|| Ok(claims.collect()), Err)
}

fn offers(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Candidate>> {
    let (game, state, mut candidates) = (analyses.game, &analyses.state, Vec::new());
    let [least, most] = game.offer_sizes();
    for offer in (least..=most.min(state.owners.len())).flat_map(|size| state.free().combinations(size)) {
        budget.spend(state.owners.len() * offer.len())?;
        budget.hold(size_of::<Candidate>() + 2 * size_of_val(&*offer))?;
        let mut failure = None;
        for &pick in &offer {
            let round = Move::Round { offer: offer.clone(), pick };
            if analyses.value_at(&game.after(state, &round), budget)?.winner != Winner::Side(state.mover) {
                failure = Some(round);
                break;
            }
        }
        candidates.push(Candidate { elements: offer, failure });
    }
    Ok(candidates)
}

fn no_win(mover: &Prose) -> Prose {
    say!("Against best play, {mover} cannot force a win from here.")
}

pub fn move_key(analyses: &Analyses) -> Budgeted<Key> {
    let (game, side) = (analyses.game, analyses.state.mover);
    let mover = words::role(game.rules, side);
    let (winning, failing): (Vec<_>, Vec<_>) = candidates(analyses)?.iter().partition(|one| one.failure.is_none());
    let first_step = match failing.iter().find_map(|one| one.failure.clone()) {
        Some(failure) if winning.len() + failing.len() > 2 => say!(
            "Rule them out one at a time. For a start, {mover} cannot force a win after {turn}.",
            turn = words::turn(game, side, &[failure])
        ),
        _ => say!("Take any one of them, and play the game out with the best replies that you can find."),
    };
    let hints = vec![
        say!("Look at the sets that are nearest to complete, and at where several of them meet."),
        say!(
            "A move wins only if it wins against every reply. Try each on the opponent’s best reply, and skip mirror images."
        ),
        first_step,
    ];
    let answer = match winning.first() {
        None => say!("There is none. {why}", why = no_win(&mover)),
        Some(_) if analyses.has_claims() => {
            let claims = winning.iter().map(|one| one.elements[0]).collect_vec();
            say!("{mover} forces a win by claiming {claims}.", claims = words::any_of(game, side, &claims))
        }
        Some(one) => {
            say!("{mover} forces a win by offering {offer}.", offer = words::all_of(game, side, &one.elements))
        }
    };
    let picks = winning.iter().take(1).flat_map(|one| &one.elements).copied().map(GamePart::Element);
    Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt: Attempt::picking(picks) })
}

pub fn mark_move(analyses: &Analyses, picks: &[GamePart]) -> Budgeted<Marking> {
    let (game, state, candidates) = (analyses.game, &analyses.state, candidates(analyses)?);
    let element = |part: &GamePart| if let GamePart::Element(at) = part { Some(*at) } else { None };
    let picks = picks.iter().filter_map(element).filter(|&at| at < state.owners.len()).sorted().collect_vec();
    let mover = words::role(game.rules, state.mover);
    let Some(&first) = picks.first() else {
        return Ok(match candidates.iter().any(|one| one.failure.is_none()) {
            true => Marking::wrong(say!("There is at least one.")),
            false => Marking::right(no_win(&mover)),
        });
    };
    Ok(match candidates.iter().find(|one| one.elements == picks) {
        Some(Candidate { failure: None, .. }) => Marking::right(say!("After this, {mover} wins whatever the reply.")),
        Some(Candidate { failure: Some(failure), .. }) => Marking::wrong(refutation(analyses, failure)),
        None => {
            let tried =
                if analyses.has_claims() { Move::Claim(first) } else { Move::Round { offer: picks, pick: first } };
            Marking::unusable(match game.objection(state, &tried) {
                Some(fault) => say!("That cannot be played: {fault}.", fault = move_fault(&game.board, fault)),
                None => say!("Mark just one claim."),
            })
        }
    })
}

/// How the opponent spoils a try. Whether it draws or loses is not told, since another question asks for the result.
fn refutation(analyses: &Analyses, failure: &Move) -> Prose {
    let (game, state) = (analyses.game, &analyses.state);
    let (mover, turn) =
        (words::role(game.rules, state.mover), words::turn(game, state.mover, std::slice::from_ref(failure)));
    let after = game.after(state, failure);
    let has_reply = after.mover != state.mover && game.decided(&after).is_none();
    match has_reply.then(|| analyses.best_turn_at(&after)).flatten() {
        Some(best) => {
            let reply = words::turn(game, best.mover, &best.moves);
            say!("After {turn} and {reply}, {mover} cannot force a win.")
        }
        None => say!("After {turn}, {mover} cannot force a win."),
    }
}
