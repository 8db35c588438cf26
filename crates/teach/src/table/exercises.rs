//! The questions on a table.

use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;

use super::cases;
use super::mixture_exercises::{equilibrium_key, mark_equilibrium, mark_solution, solution_key};
use super::names::Names;
use super::picking_exercises::Search;
use super::statement::roles;
use super::zero_sum::MatrixGame;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};

/// The largest table that is put on display, and so the largest on which a student can answer.
pub const MOST_CELLS: usize = 2500;

pub struct Tables<'a>(pub &'a Analyses<'a>);

impl Examiner for Tables<'_> {
    fn setting(&self) -> Vec<Block> {
        vec![Block::Paragraph(roles(self.0.table))]
    }

    fn questions(&self) -> Vec<Question> {
        let (table, names) = (self.0.table, Names(self.0.table));
        if self.obstacle().is_some() {
            return Vec::new();
        }
        let ask = |topic, prompt, input| Question { topic, player: 0, prompt, input };
        let is_constant_sum = self.0.is_constant_sum();
        let mut questions = Vec::from_iter(
            is_constant_sum.then(|| ask(Topic::Saddle, say!("Mark every *saddle point*."), Input::Cells)),
        );
        let prompt =
            say!("Mark every strategy that is *strictly dominated* by another pure strategy, in the whole game.");
        questions.push(ask(Topic::Dominated, prompt, Input::Strategies));
        questions.extend((0..table.players.len()).map(|player| {
            let prompt =
                say!("Mark every cell in which {player} plays a *best response*.", player = names.player(player));
            Question { player, ..ask(Topic::Responses, prompt, Input::Cells) }
        }));
        questions.push(ask(Topic::Equilibria, say!("Mark every pure *Nash equilibrium*."), Input::Cells));
        if is_constant_sum {
            let row = names.player(0);
            let prompt = match table.written_as_losses() {
                true => say!(
                    "Give an *optimal strategy* for each player, and the *value of the game* as a gain to {row}, so that a loss is negative."
                ),
                false => {
                    say!("Give an *optimal strategy* for each player, and the *value of the game* as a gain to {row}.")
                }
            };
            questions.push(ask(Topic::Solution, prompt, Input::Numbers { mixtures: true, value: true }));
        } else if self.0.has_two_players() {
            let prompt = say!(
                "Give an *equilibrium* in which somebody mixes. If there is no such equilibrium, give a pure one."
            );
            questions.push(ask(Topic::Mixed, prompt, Input::Numbers { mixtures: true, value: false }));
        }
        questions.extend(cases::exercises::questions(self.0));
        questions
    }

    fn obstacle(&self) -> Option<Prose> {
        (self.0.table.profile_count() > MOST_CELLS)
            .then(|| say!("The table is over the limit of {limit} cells for an exercise.", limit = MOST_CELLS))
    }

    fn is_usual(&self, topic: Topic) -> bool {
        let is_matrix = self.0.is_matrix();
        match topic {
            Topic::Saddle => is_matrix,
            Topic::Responses | Topic::Equilibria => !is_matrix,
            _ => true,
        }
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        match topic {
            Topic::Solution => Analysis::Solution,
            Topic::Mixed => Analysis::Equilibria,
            Topic::Thresholds | Topic::Condition | Topic::InLetters => Analysis::Thresholds,
            Topic::Dominated => Analysis::Dominance,
            _ => Analysis::PureEquilibria,
        }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        Ok(match (question.topic, MatrixGame::of(self.0)) {
            (Topic::Solution, Some(game)) => solution_key(&game)?,
            (Topic::Mixed, _) => equilibrium_key(self.0)?,
            (topic, _) if self.analysis(topic) == Analysis::Thresholds => cases::exercises::key(self.0, topic)?,
            _ => Search::of(self.0, question)?.key(),
        })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match (question.topic, MatrixGame::of(self.0)) {
            (Topic::Solution, Some(game)) => mark_solution(&game, attempt),
            (Topic::Mixed, _) => mark_equilibrium(self.0, attempt),
            (topic, _) if self.analysis(topic) == Analysis::Thresholds => {
                cases::exercises::mark(self.0, topic, attempt, budget)
            }
            _ => Ok(Search::of(self.0, question)?.mark(&attempt.picks)),
        }
    }
}
