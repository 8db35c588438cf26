//! The questions on a positional game, and the marking of who wins.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::positional::threats::Threats;
use maximin_games::positional::{Analyses, Winner};

use super::move_exercises::{mark_move, move_key};
use super::statement::statement;
use super::{answer, moves, words};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};

const OUTCOMES: [Winner; 3] = [Winner::Side(0), Winner::Side(1), Winner::Draw];

pub struct PositionalExaminer<'a, 'game>(pub &'a Analyses<'game>);

/// The threats, unless they would name a move that the next question asks for.
fn first_step(analyses: &Analyses) -> Prose {
    match analyses.threats() {
        Threats::Sides(sides) if sides.iter().any(|side| side.completing.as_ref().is_ok_and(|at| !at.is_empty())) => {
            say!("Somebody is a single claim from a whole set. Start from there.")
        }
        _ => sentences(moves::threat_sentences(analyses)),
    }
}

fn winner_key(analyses: &Analyses) -> Budgeted<Key> {
    let verdict = analyses.verdict()?;
    let hints = match analyses.is_over() {
        true => vec![say!("Go through the sets, see who owns what in each, and read the rules again.")],
        false => vec![
            say!("Ask what each side needs, and which sets are still of use to them."),
            say!(
                "Look for a pairing that answers every move, or for a move that makes two threats at once. \
                 Failing that, work backwards from the ends of the game."
            ),
            first_step(analyses),
        ],
    };
    // The rest of the page's answer points at sections of the working.
    let headline = answer::blocks(analyses, verdict).into_iter().take(1).collect();
    let choice = OUTCOMES.iter().position(|&winner| winner == verdict.value.winner).unwrap_or_default();
    Ok(Key { hints, answer: headline, attempt: Attempt::of_value(choice) })
}

fn mark_winner(analyses: &Analyses, attempt: &Attempt) -> Budgeted<Marking> {
    let (rules, value) = (analyses.game.rules, analyses.verdict()?.value);
    let Some(&claimed) = attempt.value.parse::<usize>().ok().and_then(|at| OUTCOMES.get(at)) else {
        return Ok(Marking::unusable(say!("Choose one of the results.")));
    };
    let outcome = words::outcome(rules, value);
    Ok(match (claimed, analyses.is_over()) {
        (_, true) if claimed == value.winner => Marking::right(say!("The end: {outcome}.")),
        (_, false) if claimed == value.winner => Marking::right(say!("With best play: {outcome}.")),
        (_, true) => Marking::wrong(say!("By the rules, that is not how the game has ended.")),
        (Winner::Side(side), false) => {
            Marking::wrong(say!("{player} cannot force a win against best play.", player = words::role(rules, side)))
        }
        (Winner::Draw, false) => Marking::wrong(say!("One of the players can force a win.")),
    })
}

impl Examiner for PositionalExaminer<'_, '_> {
    fn setting(&self) -> Vec<Block> {
        statement(self.0)
    }

    fn questions(&self) -> Vec<Question> {
        let (game, state) = (self.0.game, &self.0.state);
        let possible = &OUTCOMES[..if game.rules.winner_by_default() == Some(Winner::Draw) { 3 } else { 2 }];
        let options = possible.iter().map(|&winner| words::outcome(game.rules, winner.into())).collect();
        let prompt =
            if self.0.is_over() { say!("How has the game ended?") } else { say!("What is the result of best play?") };
        let mut questions = vec![Question { topic: Topic::Winner, player: 0, prompt, input: Input::Options(options) }];
        if self.obstacle().is_none() {
            let mover = words::role(game.rules, state.mover);
            let (prompt, most) = match game.rules.has_waiter() {
                true => (say!("Mark an offer with which {mover} *forces a win*."), game.offer_sizes()[1]),
                false => (say!("Mark a claim with which {mover} *forces a win*."), 1),
            };
            questions.push(Question { topic: Topic::Move, player: 0, prompt, input: Input::Elements(most) });
        }
        questions
    }

    fn obstacle(&self) -> Option<Prose> {
        if self.0.is_over() {
            return Some(say!("The game is over, so there is no move to find."));
        }
        (self.0.game.may_end_turn(&self.0.state))
            .then(|| say!("The turn may be ended here, so a winning move need not be a claim."))
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        if topic == Topic::Winner { Analysis::Outcome } else { Analysis::Moves }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        Ok(if question.topic == Topic::Winner { winner_key(self.0) } else { move_key(self.0) }?)
    }

    fn mark(&self, question: &Question, attempt: &Attempt, _: &mut Budget) -> Budgeted<Marking> {
        if question.topic == Topic::Winner { mark_winner(self.0, attempt) } else { mark_move(self.0, &attempt.picks) }
    }
}
