//! Exercises that ask for an equilibrium. Any one is right, and a wrong one is met with the type that would deviate.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, Stopped};
use maximin_games::bayesian::check::{Deviation, deviation};
use maximin_games::bayesian::payoffs::action_payoffs;
use maximin_games::bayesian::{Analyses, Behaviour};
use maximin_games::mix::{self, MixedStrategy};
use maximin_notation::spelled;

use super::equilibria::Equilibria;
use super::names::Names;
use super::opposition::separating;
use super::picking::Picking;
use super::type_exercises::{Exercise, MOST_BOXES, number};
use crate::exercise::{Attempt, Grade, Input, Key, Marking, Question, Topic, typed};

fn judged(names: Names, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Marking> {
    let Some(Deviation { player, own_type, played, better }) = deviation(names.0, behaviour, budget)? else {
        return Ok(Marking::right(say!("Against the others’ plans, no type expects more from another action.")));
    };
    let paid = action_payoffs(names.0, player, own_type, behaviour, budget)?;
    let [kept, changed] =
        [played, better].map(|at| say!("{paid} from {action}", paid = paid[at], action = names.action(player, at)));
    let agent = names.agent(player, own_type);
    Ok(Marking::wrong(say!(
        "{agent} would deviate. Against your plans for the others, that type expects {kept}, but {changed}."
    )))
}

pub struct FindPure<'a>(pub &'a Analyses<'a>);

impl FindPure<'_> {
    fn picking(&self) -> Picking<'_> {
        Picking { names: Names(self.0.game), players: 0..self.0.game.players.len() }
    }
}

impl Exercise for FindPure<'_> {
    fn question(&self) -> Question {
        let prompt = say!("Choose an action for every type, so that together they form a *Bayesian equilibrium*.");
        Question { topic: Topic::Equilibria, player: 0, prompt, input: self.picking().input() }
    }

    fn key(&self, _: &mut Budget) -> Budgeted<Key> {
        let (names, found) = (Names(self.0.game), self.0.pure_equilibria()?);
        let first_step = match self.0.elimination()?.removals.first() {
            Some(gone) => say!(
                "Begin with {agent}, for whom an action is strictly dominated.",
                agent = names.agent(gone.player, gone.own_type)
            ),
            None => {
                let player = (0..names.0.players.len()).min_by_key(|&at| names.0.plan_count(at).unwrap_or(usize::MAX));
                say!("Begin with the plans of {name}, and try each in turn.", name = names.player(player.unwrap_or(0)))
            }
        };
        let hints = vec![
            say!("Every type must play a best response to the others’ whole plans, given its own beliefs."),
            say!(
                "Fix one player’s plan and find the others’ best responses. Then ask whether the plan is best against those."
            ),
            first_step,
        ];
        let answer = match &found[..] {
            [] => say!("There is none in which nobody mixes."),
            [only] => say!("There is just one: {play}.", play = names.profile(only)),
            [first, ..] => {
                say!("There are {count}. In one of them, {play}.", count = found.len(), play = names.profile(first))
            }
        };
        let attempt = found.first().map_or_else(|| Attempt::picking([]), |first| self.picking().attempt(first));
        Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt })
    }

    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let game = self.0.game;
        if attempt.picks.is_empty() {
            return Ok(match self.0.pure_equilibria()?.is_empty() {
                true => Marking::right(say!("Whatever the plans, some type gains by changing its action.")),
                false => Marking::wrong(say!("There is at least one such equilibrium.")),
            });
        }
        match self.picking().read(attempt, separating(game)) {
            Ok(profile) => judged(Names(game), &game.behaviour(&profile), budget),
            Err(fault) => Ok(Marking::unusable(fault)),
        }
    }
}

/// There is a box for each action of each type but its last, which gets the rest.
pub struct FindMixed<'a> {
    names: Names<'a>,
    /// The set that the key gives.
    example: Result<Equilibria, Stopped>,
}

impl<'a> FindMixed<'a> {
    /// `None` if it is known that nobody mixes in any equilibrium.
    pub fn of(analyses: &Analyses<'a>) -> Option<Self> {
        let names = Names(analyses.game);
        (analyses.has_two_players() && boxes(names).count() <= MOST_BOXES).then_some(())?;
        Some(Self { names, example: Equilibria::mixed(analyses).map(|sets| sets.into_iter().next()).transpose()? })
    }

    fn read(&self, attempt: &Attempt) -> Result<Behaviour, Prose> {
        let (game, mut texts) = (self.names.0, (0..).map(|at| attempt.formula(at)));
        let mut behaviour = vec![Vec::new(); 2];
        for (player, own_type) in self.names.agents() {
            let agent = self.names.agent(player, own_type);
            let weights = texts.by_ref().take(game.actions[player].len() - 1).map(number);
            let mut mixture: MixedStrategy =
                weights.collect::<Result<_, _>>().map_err(|fault| say!("{agent}: {fault}"))?;
            mixture.push(Rational::ONE - mixture.iter().sum::<Rational>());
            if !mix::is_distribution(&mixture) {
                return Err(say!("The probabilities of {agent} cannot be negative, and cannot sum to more than 1."));
            }
            behaviour[player].push(mixture);
        }
        Ok(behaviour)
    }
}

/// The player, the type and the action of each box.
fn boxes(names: Names) -> impl Iterator<Item = (usize, usize, usize)> {
    names
        .agents()
        .flat_map(move |(player, at)| (0..names.0.actions[player].len() - 1).map(move |action| (player, at, action)))
}

/// The average of each player's corners, which mixes all that the set mixes.
fn centre(set: &Equilibria) -> Behaviour {
    let of_player = |corners: &Vec<Vec<MixedStrategy>>| {
        let total = |at: usize, action: usize| corners.iter().map(|corner| &corner[at][action]).sum();
        let of_type =
            |at: usize| mix::normalised(&(0..corners[0][at].len()).map(|action| total(at, action)).collect_vec());
        (0..corners[0].len()).map(of_type).collect()
    };
    set.corners.iter().map(of_player).collect()
}

impl Exercise for FindMixed<'_> {
    fn question(&self) -> Question {
        let prompt = say!(
            "Find a Bayesian equilibrium in which *some type mixes*. Give these probabilities; a type’s last action has the rest."
        );
        let label = |(player, own_type, action)| {
            plain(&say!(
                "{agent}: {action}",
                agent = self.names.agent(player, own_type),
                action = self.names.action(player, action)
            ))
        };
        Question {
            topic: Topic::Mixed,
            player: 0,
            prompt,
            input: Input::Formulas(boxes(self.names).map(label).collect()),
        }
    }

    fn key(&self, budget: &mut Budget) -> Budgeted<Key> {
        let (names, set) = (self.names, self.example.as_ref().map_err(|&why| why)?);
        let (supports, behaviour) = (set.supports(), centre(set));
        let mixers = names.agents().filter(|&(player, at)| supports[player][at].len() > 1);
        let mixers = listed(mixers.map(|(player, at)| names.agent(player, at)), "and");
        let hints = vec![
            say!("A type mixes only actions that it expects to pay the same."),
            say!("Guess which types mix. Each one’s indifference is an equation in the other player’s probabilities."),
            say!("In one such equilibrium, the mixing is done by {mixers}."),
        ];
        let attempt = boxes(names).map(|(player, at, action)| spelled(&behaviour[player][at][action])).collect();
        Ok(Key {
            hints,
            answer: vec![Block::Paragraph(set.told(names, budget)?)],
            attempt: Attempt::of_formulas(attempt),
        })
    }

    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let behaviour = match self.read(attempt) {
            Ok(behaviour) => behaviour,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        if behaviour.iter().flatten().all(|mixture| mix::support(mixture).len() == 1) {
            return Ok(Marking::wrong(say!("Every type plays one action for certain, so nobody mixes.")));
        }
        let mut marking = judged(self.names, &behaviour, budget)?;
        let is_rounded =
            |set: &Equilibria| typed::is_rounded(&behaviour.concat().concat(), &centre(set).concat().concat());
        if marking.grade == Grade::Wrong && self.example.as_ref().is_ok_and(is_rounded) {
            marking.reason = sentences([marking.reason, typed::exactness()]);
        }
        Ok(marking)
    }
}
