//! Grim trigger in a game on intervals that is played for ever: the cartel's choices, and the patience that they need.

use itertools::Itertools;
use maximin_exact::algebra::RationalFunction;
use maximin_exact::formula::Term;
use maximin_exact::{Budget, Formula, Real};
use serde::Serialize;

use super::analyses::Analyses;
use super::check::better_choice;
use super::joint::Optimum;
use super::letters::Letters;
use super::model::{Choice, Continuous};
use super::plays::{Play, Plays};
use super::response::Response;
use crate::Analysis;
use crate::analysis::Found;
use crate::grim::{Derivation, InLetters, Temptation, least_discount};

/// Grim trigger on the choices of a cartel, in a game on intervals that is played for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Collusion {
    /// The equal choices with the largest sum of payoffs, if they pay all alike. Otherwise a joint optimum, if there is one.
    pub agreement: Option<Play>,
    /// For each player, the least upper bound of what they can get in one round against it, if there is one.
    pub deviations: Vec<Option<Real>>,
    /// For each player, their least payoff in an isolated equilibrium, or failing that in a listed member of a continuum.
    pub punishments: Vec<Real>,
    /// The least discount factor below 1 from which on nobody gains by a deviation, if there is one.
    pub discount: Option<Real>,
}

/// The choices that a cartel would agree on.
pub struct Cartel {
    pub play: Play,
    /// They are the best of all equal choices. Otherwise they are a joint optimum.
    pub is_equal: bool,
}

/// Grim trigger on some choices.
pub struct Trigger {
    /// For each player, their best deviation.
    pub responses: Vec<Response>,
    /// For each player whose deviations have an upper bound. Empty if there are no threats.
    pub temptations: Vec<Temptation>,
    pub least_discount: Option<Real>,
}

/// The agreement and the deviations from it as formulas in the parameters, with the least discount factor.
pub struct TriggerInLetters {
    pub agreement: Vec<RationalFunction>,
    pub deviations: Vec<RationalFunction>,
    pub discount: InLetters,
}

impl Plays {
    /// The isolated plays, and then the member and the limit points of each continuum.
    pub fn listed(&self) -> Vec<&Play> {
        let of_continua = self.continua.iter().flat_map(|one| [&one.member].into_iter().chain(&one.limit_points));
        self.isolated.iter().chain(of_continua).collect()
    }

    /// For each player, the first isolated play that pays them least, or if there is none, the first such listed play.
    pub fn worst_for_each(&self) -> Vec<&Play> {
        let listed = if self.isolated.is_empty() { self.listed() } else { self.isolated.iter().collect() };
        let players = 0..listed.first().map_or(0, |first| first.payoffs.len());
        players.filter_map(|player| listed.iter().copied().min_by_key(|play| &play.payoffs[player])).collect()
    }
}

impl Analyses<'_> {
    pub fn can_collude(&self) -> bool {
        self.game.players.len() > 1 && !self.game.in_turn && self.game.states.is_none()
    }

    /// `formula` with `choice_of` each player in the place of their variable.
    fn with_choices(&self, formula: &Formula, choice_of: &dyn Fn(usize) -> Term) -> Formula {
        let mut term = formula.term().clone();
        term.replace(&|variable| variable.checked_sub(self.game.parameters.len()).map(choice_of));
        Formula::of_term(term, &self.game.names())
    }

    /// The game in which only `player` chooses, and gets `payoff`. The `others` have given choices, or else copy theirs.
    fn alone(&self, player: usize, payoff: &Formula, others: Option<&[RationalFunction]>) -> Continuous {
        let choice_of = |who: usize| match others.filter(|_| who != player) {
            Some(others) => others[who].written(),
            None => Term::Variable(self.game.variable(0)),
        };
        let choice = Choice { payoff: self.with_choices(payoff, &choice_of), ..self.game.choices[player].clone() };
        let (players, parameters) = (vec![self.game.players[player].clone()], self.game.parameters.clone());
        Continuous { players, parameters, choices: vec![choice], in_turn: false, states: None }
    }

    /// The game of picking one number for everybody, for the sum of their payoffs.
    fn equal_choices(&self) -> Continuous {
        self.alone(0, &Formula::sum(&self.formulas()), None)
    }

    /// `None` if no profile has the largest sum of payoffs.
    pub fn cartel(&self) -> Found<&Option<Cartel>> {
        self.results.find(Analysis::Collusion, |budget| {
            self.payoffs()?;
            if self.game.choices.iter().map(|choice| &choice.domain).all_equal() {
                let game = self.equal_choices();
                let together = Analyses::of(&game, self.results.allowance);
                if let Some(best) = together.equilibria()?.listed().first()
                    && let Some(play) = self.play(&vec![best.strategies[0].clone(); self.game.players.len()], budget)?
                    && play.payoffs.iter().all_equal()
                {
                    return Ok(Some(Cartel { play, is_equal: true }));
                }
            }
            let Optimum::Attained { plays, .. } = self.joint_optimum()? else { return Ok(None) };
            Ok(plays.listed().first().map(|&play| Cartel { play: play.clone(), is_equal: false }))
        })
    }

    /// `threats` has the equilibrium that follows each player's deviation, or is empty.
    pub fn trigger(&self, agreement: &Play, threats: &[&Play], budget: &mut Budget) -> Found<Trigger> {
        let (Play { strategies, payoffs }, mut responses, mut temptations) = (agreement, Vec::new(), Vec::new());
        for (player, keep) in payoffs.iter().enumerate() {
            let mut places = self.places(player, strategies, budget)?;
            let best = Response::among(&places);
            if let Some(bound) = best.bound().and_then(Real::as_rational) {
                let (payoff, domain) = (&self.payoffs()?[player], &self.domains()[player]);
                let better = better_choice(payoff, &bound.clone().into(), player, domain, strategies, budget)?;
                assert_eq!(better, None, "the checker finds a choice that pays more than {bound}");
            }
            // A player who is at their best may still deviate in order to be punished, and then pays for it.
            places.retain(|place| place.interval.as_point() != Some(&strategies[player]));
            let would_be_punished = threats.get(player).is_some_and(|threat| *keep < threat.payoffs[player]);
            let response =
                if would_be_punished && best.bound() == Some(keep) { Response::among(&places) } else { best };
            if let (Some(deviate), Some(threat)) = (response.bound().cloned(), threats.get(player)) {
                temptations.push(Temptation {
                    player,
                    keep: keep.clone(),
                    deviate,
                    punish: threat.payoffs[player].clone(),
                });
            }
            responses.push(response);
        }
        let is_hopeless = threats.is_empty() || responses.contains(&Response::Unbounded);
        let least_discount = if is_hopeless { None } else { least_discount(&temptations, budget)? };
        Ok(Trigger { responses, temptations, least_discount })
    }

    pub(crate) fn report_collusion(&self) -> Found<Collusion> {
        let threats = self.equilibria()?.worst_for_each();
        let punishments = threats.iter().enumerate().map(|(player, threat)| threat.payoffs[player].clone()).collect();
        let Some(Cartel { play, .. }) = self.cartel()? else {
            return Ok(Collusion { punishments, ..Collusion::default() });
        };
        let trigger = self.trigger(play, &threats, &mut self.results.allowance.budget(Analysis::Collusion))?;
        let deviations = trigger.responses.iter().map(|response| response.bound().cloned()).collect();
        Ok(Collusion { agreement: Some(play.clone()), deviations, punishments, discount: trigger.least_discount })
    }

    /// The choices of the cartel follow the parameters, and any others stay as they are.
    fn agreement_in_letters(
        &self,
        agreement: &Play,
        derivation: &mut Derivation,
    ) -> Found<Option<Vec<RationalFunction>>> {
        let players = self.game.players.len();
        Ok(match self.cartel()?.as_ref().filter(|cartel| cartel.play == *agreement) {
            Some(Cartel { is_equal: true, .. }) => {
                let best = self.best_in_letters(&self.equal_choices(), derivation)?;
                best.map(|mut best| vec![best.strategies.remove(0); players])
            }
            Some(_) => {
                let is_fixed =
                    |choice: &RationalFunction| !(0..players).any(|at| choice.mentions(self.game.variable(at)));
                let letters = self.joint_letters()?.as_ref().filter(|letters| letters.strategies.iter().all(is_fixed));
                letters.map(|letters| rely_on(letters, derivation).strategies.clone())
            }
            None => agreement.strategies.iter().map(|choice| Some(choice.as_rational()?.clone().into())).collect(),
        })
    }

    /// The first best choice in a `game` of one player.
    fn best_in_letters(&self, game: &Continuous, derivation: &mut Derivation) -> Found<Option<Letters>> {
        let analyses = Analyses::of(game, self.results.allowance);
        let first = analyses.letters()?.iter().find(|letters| letters.play == 0);
        Ok(first.map(|letters| rely_on(letters, derivation).clone()))
    }

    /// `None` unless the agreement, the deviations and the threats all have formulas, and patience is needed and enough.
    pub fn trigger_in_letters(
        &self,
        agreed: &Play,
        threats: &[&Play],
        budget: &mut Budget,
    ) -> Found<Option<TriggerInLetters>> {
        if self.game.parameters.is_empty() {
            return Ok(None);
        }
        let mut derivation = Derivation::new(&self.game.parameters);
        let Some(agreement) = self.agreement_in_letters(agreed, &mut derivation)? else { return Ok(None) };
        let (equilibria, mut deviations, mut temptations) = (&self.equilibria()?.isolated, Vec::new(), Vec::new());
        for (player, (choice, threat)) in self.game.choices.iter().zip(threats).enumerate() {
            let kept = self.with_choices(&choice.payoff, &|who| agreement[who].written());
            let (Some(keep), Some(mut best), Some(threat)) = (
                derivation.function(&kept, budget)?,
                self.best_in_letters(&self.alone(player, &choice.payoff, Some(&agreement)), &mut derivation)?,
                self.letters()?.iter().find(|letters| equilibria[letters.play] == **threat),
            ) else {
                return Ok(None);
            };
            let punish = rely_on(threat, &mut derivation).payoffs[player].clone();
            temptations.push(Temptation { player, keep, deviate: best.payoffs.remove(0), punish });
            deviations.push(best.strategies.remove(0));
        }
        Ok(derivation.finish(temptations, budget)?.map(|discount| TriggerInLetters { agreement, deviations, discount }))
    }
}

/// Takes over the conditions under which `letters` hold.
fn rely_on<'a>(letters: &'a Letters, derivation: &mut Derivation) -> &'a Letters {
    derivation.conditions.list.extend(letters.conditions.iter().cloned());
    derivation.sufficient &= letters.sufficient;
    letters
}
