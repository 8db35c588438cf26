//! Exercises on trees.

use maximin_document::render::text::plain;
use maximin_document::{Block, GamePart, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::tree::backward_induction::PureProfile;
use maximin_games::tree::credibility::{Deviation, judge};
use maximin_games::tree::sequence_form::{self, OptimalPlay};
use maximin_games::tree::structure::decision;
use maximin_games::tree::{Behaviour, NodeId, subgame_perfect};

use super::beliefs::exercises::Exercises;
use super::beliefs::found;
use super::names::Names;
use super::parameters::Choice;
use super::value::Value;
use super::{plans, statement, threats};
use crate::exercise::{Attempt, Decision, Examiner, Input, Key, Marking, Question, Topic, typed};

/// The most information sets at which a student is asked to choose a move.
const MOST_SETS: usize = 200;

pub struct TreeExaminer<'a> {
    pub names: Names<'a>,
}

impl TreeExaminer<'_> {
    /// The players' information sets, each as its player, its number and its first node.
    fn sets(&self) -> impl Iterator<Item = (usize, usize, NodeId)> {
        let first_nodes = self.names.structure.members.iter().map(|nodes| nodes[0]);
        first_nodes.filter_map(|node| decision(self.names.tree, node).map(|(player, set)| (player, set, node)))
    }

    fn choice(&self) -> Choice<'_> {
        Choice::of(&self.names).expect("the question was asked")
    }

    fn beliefs(&self) -> Exercises<'_> {
        Exercises::of(&self.names).expect("the question was asked")
    }

    /// The attempt that picks these moves, or says that there are none.
    fn picking(&self, moves: Option<&[usize]>) -> Attempt {
        let picks = self.sets().filter_map(|(_, set, node)| self.names.tree.children(node).nth(moves?[set]));
        Attempt::picking(picks.map(GamePart::Move))
    }

    fn value_key(&self) -> Result<Key, Unavailable> {
        let names = &self.names;
        let value = Value::of(names)?.ok_or_else(|| Unavailable::PastLimit(sequence_form::past_limit()))?;
        let [first, second] = [0, 1].map(|player| names.player(player));
        let nudge = say!("How much can {first} make sure of on average, even if {second} knows {first}’s strategy?");
        let method = if names.structure.perfect_information {
            say!("Work backwards: each player picks their best move, and chance averages.")
        } else {
            say!("List each player’s plans, drop the dominated ones, and solve the matrix that is left.")
        };
        let first_step = self.last_of_several().map(|set| {
            let (mover, moves) = (names.set(set), plans::mixture_in_words(names, set, &value.play.behaviour[set]));
            say!("In one optimal strategy, {mover} plays {moves}.")
        });
        Ok(Key {
            hints: [nudge, method].into_iter().chain(first_step).collect(),
            answer: vec![Block::Headline(value.worth()), Block::Paragraph(value.fairness())],
            attempt: Attempt::of_value(&value.play.value),
        })
    }

    fn mark_value(&self, attempt: &Attempt) -> Budgeted<Marking> {
        let Some(OptimalPlay { value, .. }) = self.names.analyses.optimal_play()? else {
            return Ok(Marking::unusable(sequence_form::past_limit().into()));
        };
        let [first, second] = [0, 1].map(|player| self.names.player(player));
        Ok(match typed::value(attempt) {
            Err(fault) => Marking::unusable(fault),
            Ok(claimed) if claimed == *value => {
                Marking::right(say!("{first} can make sure of {value}, and {second} can hold them to it."))
            }
            Ok(claimed) => Marking::wrong(match typed::rounded_value(&claimed, value) {
                Some(rounded) => rounded,
                None if claimed < *value => say!("{first} has a strategy that makes sure of more than {claimed}."),
                None => say!("{second} has a strategy that holds {first} to less than {claimed}."),
            }),
        })
    }

    /// The decision that a hint may settle. It would be the whole answer if there were no other.
    fn last_of_several(&self) -> Option<usize> {
        self.sets().skip(1).last().map(|(_, set, _)| set)
    }

    /// The equilibrium that the page shows first, if there is a pure one.
    fn equilibrium(&self) -> Result<Option<&PureProfile>, Unavailable> {
        let analyses = self.names.analyses;
        analyses.first_subgame_perfect().map_err(|why| match analyses.subgame_perfect_is_past_limit() {
            true => Unavailable::PastLimit(subgame_perfect::past_limit()),
            false => why.into(),
        })
    }

    fn moves_key(&self) -> Result<Key, Unavailable> {
        let names = &self.names;
        let mut hints = vec![
            say!("A move must be a best choice where it is made, even if play never gets there."),
            say!("Start with the smallest subgames, at the ends of the tree, and replace each by what it pays."),
        ];
        let Some(PureProfile { moves, .. }) = self.equilibrium()? else {
            hints.push(say!("Where moves are hidden, write the subgame as a table, and look for its pure equilibria."));
            let answer = vec![Block::Paragraph(say!("There is none in which nobody mixes."))];
            return Ok(Key { hints, answer, attempt: Attempt::picking([]) });
        };
        hints.extend(self.last_of_several().map(|set| {
            say!(
                "Begin at the end: {mover} can play {choice}.",
                mover = names.set(set),
                choice = names.move_of(set, moves[set])
            )
        }));
        let profile = names.profile(moves);
        let answer = if plans::any_needs_key(names) {
            say!("{profile} is subgame perfect, where each player’s moves are in the order of their decisions.")
        } else {
            say!("{profile} is subgame perfect.")
        };
        Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt: self.picking(Some(moves)) })
    }

    fn mark_moves(&self, topic: Topic, picks: &[GamePart], budget: &mut Budget) -> Budgeted<Marking> {
        let names @ &Names { tree, .. } = &self.names;
        let mark = |behaviour, budget: &mut Budget| match topic {
            Topic::PerfectBayesian => self.beliefs().mark_moves(behaviour, budget),
            _ => self.mark_perfection(behaviour, budget),
        };
        if picks.is_empty() {
            return mark(None, budget);
        }
        let mut moves = vec![0; tree.sets().len()];
        for (_, set, node) in self.sets() {
            let Some(index) = tree.children(node).position(|child| picks.contains(&GamePart::Move(child))) else {
                return Ok(Marking::unusable(say!(
                    "{mover} has no move yet. A strategy names one everywhere, even where play never comes.",
                    mover = names.set(set)
                )));
            };
            moves[set] = index;
        }
        mark(Some(PureProfile::of(tree, &moves, budget)?.behaviour(tree)), budget)
    }

    /// Marks the claim that `behaviour` is subgame perfect, or without it that no pure profile is.
    fn mark_perfection(&self, behaviour: Option<Behaviour>, budget: &mut Budget) -> Budgeted<Marking> {
        let names @ &Names { analyses, tree, structure, .. } = &self.names;
        let Some(behaviour) = behaviour else {
            return Ok(match analyses.first_subgame_perfect()? {
                Some(_) => Marking::wrong(say!("There is at least one such equilibrium.")),
                None => Marking::right(say!("Whatever the moves, somebody gains by changing in some subgame.")),
            });
        };
        Ok(match judge(tree, structure, behaviour, budget)?.deviation {
            Some(deviation) => Marking::wrong(why_not_perfect(names, &deviation)),
            None => Marking::right(say!("In no subgame can a player gain by changing alone.")),
        })
    }
}

fn why_not_perfect(names: &Names, deviation: &Deviation) -> Prose {
    let (Deviation { subgame, player, planned_payoff, best_response }, change) =
        (deviation, threats::change(names, deviation));
    let (player, place, better) = (names.player(*player), names.place(*subgame), &best_response.payoff);
    if *subgame == 0 {
        return say!("With your moves, {player} gets {planned_payoff}, but would get {better} by {change}.");
    }
    say!("In the subgame {place}, {player} gets {planned_payoff}, but would get {better} by {change}.")
}

impl Examiner for TreeExaminer<'_> {
    fn setting(&self) -> Vec<Block> {
        statement::blocks(self.names.tree)
    }

    fn questions(&self) -> Vec<Question> {
        let (names, mut questions) = (&self.names, Vec::new());
        if self.obstacle().is_none() {
            let asked = |(player, set, node): (usize, usize, NodeId)| {
                let offered = |(index, child)| (GamePart::Move(child), names.short(set, index).into());
                let moves = names.tree.children(node).enumerate().map(offered).collect();
                Decision { player, name: plain(&names.set(set)), moves }
            };
            let prompt =
                say!("Choose a move at every decision, so that together they form a *subgame-perfect* equilibrium.");
            let input = Input::Moves(self.sets().map(asked).collect());
            questions.push(Question { topic: Topic::Induction, player: 0, prompt, input: input.clone() });
            questions.extend(Exercises::of(names).map(|exercises| exercises.questions(input)).unwrap_or_default());
        }
        if names.analyses.has_value() {
            let prompt = say!("Give the *value of the game* to {player}.", player = names.player(0));
            let input = Input::Numbers { mixtures: false, value: true };
            questions.push(Question { topic: Topic::Value, player: 0, prompt, input });
        }
        questions.extend(Choice::of(names).as_ref().map(Choice::question));
        questions
    }

    fn obstacle(&self) -> Option<Prose> {
        match self.sets().count() {
            0 => Some(say!("No player has a decision to make.")),
            1..=MOST_SETS => None,
            count => Some(say!(
                "The tree has {count} decisions, over the limit of {limit} for an exercise.",
                limit = MOST_SETS
            )),
        }
    }

    fn is_usual(&self, topic: Topic) -> bool {
        match self.analysis(topic) {
            Analysis::Refinements => found::matter(&self.names),
            _ => topic == Topic::Value || !self.names.analyses.value_may_need_mixing(),
        }
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        match topic {
            Topic::Value => Analysis::Solution,
            Topic::Choice => Analysis::InductionCases,
            Topic::NodeBelief | Topic::BeliefRange | Topic::Classify | Topic::PerfectBayesian => Analysis::Refinements,
            _ => Analysis::SubgamePerfect,
        }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        match question.topic {
            Topic::Value => self.value_key(),
            Topic::Choice => Ok(self.choice().key()),
            Topic::Induction => self.moves_key(),
            topic => {
                let exercises = self.beliefs();
                let moves = exercises.model().and_then(|model| model.moves(self.names.tree));
                let budget = &mut self.names.analyses.results.allowance.budget(Analysis::Refinements);
                Ok(exercises.key(topic, self.picking(moves.as_deref()), budget)?)
            }
        }
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match question.topic {
            Topic::Value => self.mark_value(attempt),
            Topic::Choice => self.choice().mark(attempt.formula(0), budget),
            Topic::Induction | Topic::PerfectBayesian => self.mark_moves(question.topic, &attempt.picks, budget),
            topic => self.beliefs().mark(topic, attempt, budget),
        }
    }
}
