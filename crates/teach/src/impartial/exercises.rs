//! Questions on an impartial game.

use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::impartial::{Analyses, Method, Rules, Size};
use maximin_notation::impartial::{read_move, spelled_move};

use super::words::{described, number, player, position};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};

/// What a student writes when no move wins.
const NONE: &str = "none";

pub struct Questions<'a>(pub &'a Analyses<'a>);

impl Examiner for Questions<'_> {
    fn questions(&self) -> Vec<Question> {
        let game = self.0.game;
        let form = match game.lone_board() {
            Some(rules) if rules.has_sizes() => say!("the sizes that it leaves"),
            Some(Rules::Token(_)) => say!("the node that it reaches"),
            Some(_) => say!("the element that it marks"),
            None => say!("the number of its board, a colon and what it leaves there"),
        };
        let one_box = |label: &str| Input::Formulas(vec![label.into()]);
        let all = [
            (Topic::Winner, say!("Who wins with best play?"), Input::Options(game.players.to_vec())),
            (Topic::NimValue, say!("What is the nim value of the position?"), one_box("Nim value")),
            (Topic::Move, say!("Give a winning move as {form}, or write “none”."), one_box("Move")),
        ];
        let applies = |topic: Topic| match topic {
            Topic::NimValue => !game.is_misere,
            Topic::Move => !game.is_over(),
            _ => true,
        };
        let question = |(topic, prompt, input)| Question { topic, player: 0, prompt, input };
        all.into_iter().filter(|(topic, ..)| applies(*topic)).map(question).collect()
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        if topic == Topic::NimValue { Analysis::Grundy } else { Analysis::Outcome }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let (game, winner) = (self.0.game, self.0.winner()?);
        let typed = |text: String| Attempt::of_formulas(vec![text]);
        let (nudge, answer, attempt) = match (question.topic, self.0.winning_move()?) {
            (Topic::Winner, _) => (
                say!("The mover wins exactly if some move leaves a position that the other player loses."),
                say!("{name} wins.", name = player(game, winner)),
                Attempt::of_value(winner),
            ),
            (Topic::NimValue, _) => (
                say!("A nim value is the least whole number that no option has as its value."),
                say!("The nim value is {value}.", value = number(self.0.grundy()?)),
                typed(self.0.grundy()?.to_string()),
            ),
            (_, step) => (
                say!("A winning move leaves a position from which the other player has no winning move."),
                step.as_ref().map_or(say!("No move wins."), |step| {
                    say!("One wins by {step}.", step = described(game, &game.position, step))
                }),
                typed(step.as_ref().map_or(NONE.into(), |step| spelled_move(game, step))),
            ),
        };
        let hints = [nudge].into_iter().chain(self.method(question.topic)).collect();
        Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let marked = match question.topic {
            Topic::Winner => self.mark_winner(&attempt.value),
            Topic::NimValue => self.mark_value(attempt.formula(0)),
            _ => self.mark_move(attempt.formula(0), budget),
        };
        marked.or_else(|why| match why {
            Unavailable::Stopped(why) => Err(why),
            Unavailable::PastLimit(reason) => Ok(Marking::unusable(reason.into())),
        })
    }
}

impl Questions<'_> {
    /// The method, and its first step.
    fn method(&self, topic: Topic) -> [Prose; 2] {
        match (self.0.method(), self.0.game.lone_board()) {
            (Method::NimSum, Some(Rules::Nim)) => [
                say!("Write the heaps in binary, one under another."),
                say!("Count the ones in each column. A player wants to leave every count even."),
            ],
            (Method::Bouton, _) => [
                say!("Misère Nim is played like normal Nim until the very end."),
                say!("First count the heaps that have 2 or more."),
            ],
            (Method::ColdPositions, _) if topic != Topic::NimValue => [
                say!("List the cold positions, from the smallest up."),
                say!("No two of them share a heap, or the gap between their heaps."),
            ],
            (Method::NimSum, None | Some(Rules::Octal(_))) => [
                say!("Find the nim value of each part alone, and add those in binary without carrying."),
                say!("A part with no move has the value 0. Work up from there."),
            ],
            _ => [say!("Work backwards from the end of play."), say!("Start with the positions that have no move.")],
        }
    }

    fn mark_winner(&self, chosen: &str) -> Found<Marking> {
        Ok(match chosen.parse::<usize>() {
            Ok(chosen) if chosen == self.0.winner()? => {
                Marking::right(say!("That player wins, whatever the other does."))
            }
            Ok(0 | 1) => Marking::wrong(say!("That player cannot force a win.")),
            _ => Marking::unusable(say!("Choose a player.")),
        })
    }

    fn mark_value(&self, typed: &str) -> Found<Marking> {
        let Ok(value) = typed.trim_start_matches('*').parse::<Size>() else {
            return Ok(Marking::unusable(say!("Write a whole number, 0 or more.")));
        };
        let shown = number(&value);
        Ok(match value.cmp(self.0.grundy()?) {
            std::cmp::Ordering::Equal => {
                Marking::right(say!("Every lower value is that of an option, and {shown} is not."))
            }
            std::cmp::Ordering::Less => Marking::wrong(say!("Some move leads to a position of value {shown}.")),
            std::cmp::Ordering::Greater => Marking::wrong(say!("Some value below {shown} is not that of any option.")),
        })
    }

    fn mark_move(&self, typed: &str, budget: &mut Budget) -> Found<Marking> {
        let game = self.0.game;
        let step = match read_move(game, typed) {
            _ if typed.is_empty() => return Ok(Marking::unusable(say!("Write a move, or “none”."))),
            Ok(step) => step,
            Err(_) if typed.eq_ignore_ascii_case(NONE) => {
                return Ok(match self.0.winning_move()? {
                    None => Marking::right(say!("Every move leaves the other player a win.")),
                    Some(_) => Marking::wrong(say!("There is a move that wins.")),
                });
            }
            Err(fault) => return Ok(Marking::unusable(fault.message().into())),
        };
        let after = game.after(&step);
        Ok(match self.0.winning_move_from(&after, budget)? {
            Some(reply) => {
                Marking::wrong(say!("The other player then wins by {reply}.", reply = described(game, &after, &reply)))
            }
            None if self.0.wins(&step, budget)? => {
                Marking::right(say!("It leaves {left}, which is a P-position.", left = position(game, &after)))
            }
            None => Marking::wrong(say!("That is the last move, and in misère play it loses.")),
        })
    }
}
