//! A game with states and its cases, and the phrases that their sections share.

use std::ops::{Bound, Deref};

use itertools::Itertools;
use maximin_document::{GamePart, Math, Prose, Span, algebra, math, say};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::analysis::Unavailable;
use maximin_games::bayesian::cases::{Parametric, agents};
use maximin_games::bayesian::{Analyses, Bayesian};
use maximin_games::cases::{case_of, meet, value_at};
use maximin_games::table::cases::{ByCases, Equilibrium};

use crate::bayesian::names::Names;
use crate::cases::Varied;

/// The most states whose terms are written out in an expected payoff.
const TERMS: usize = 4;

pub struct Subject<'a> {
    pub game: &'a Bayesian,
    pub names: Names<'a>,
    varied: Varied<'a>,
    pub found: &'a ByCases,
    /// The player and the type of each mixture in an equilibrium.
    pub agents: Vec<(usize, usize)>,
    /// The range, without an end at which some type has probability 0. Any action is best for such a type.
    pub inner: Interval,
}

impl<'a> Deref for Subject<'a> {
    type Target = Varied<'a>;

    fn deref(&self) -> &Varied<'a> {
        &self.varied
    }
}

impl<'a> Subject<'a> {
    /// The game must have parameters.
    pub fn of(analyses: &'a Analyses<'a>) -> Result<Self, Unavailable> {
        let (game, found, varied) =
            (analyses.game, analyses.by_cases()?, Varied::of(analyses.parameters_with_prior()?));
        let whole = found.pieces[0].0.joined(&found.pieces[found.pieces.len() - 1].0);
        let mut subject = Self { game, names: Names(game), varied, found, agents: agents(game), inner: whole.clone() };
        // The search for the cases has paid for far more than this.
        let budget = &mut Budget::unlimited();
        let mut opened = |end: &Bound<Real>| match end {
            Bound::Included(at) if !subject.absent(at, budget)?.is_empty() => Budgeted::Ok(Bound::Excluded(at.clone())),
            _ => Ok(end.clone()),
        };
        if whole.as_point().is_none() {
            subject.inner = Interval { lower: opened(&whole.lower)?, upper: opened(&whole.upper)? };
        }
        Ok(subject)
    }

    /// The agents that have probability 0 at this value.
    pub fn absent(&self, value: &Real, budget: &mut Budget) -> Budgeted<Vec<usize>> {
        let Some((_, Some(piece))) = case_of(&self.found.pieces, value) else { return Ok(Vec::new()) };
        let (game, mut absent) = (Parametric::new(self.game, piece), Vec::new());
        for agent in 0..self.agents.len() {
            let probability = value_at(&game.type_probability(agent, budget)?, value, budget)?;
            absent.extend((probability == Some(Real::ZERO)).then_some(agent));
        }
        Ok(absent)
    }

    /// The parts of the inner range on which each number of the game is one formula.
    pub fn stretches(&self) -> impl Iterator<Item = (Interval, Parametric<'a>)> {
        let pieces = self.found.pieces.iter();
        pieces.filter_map(|(within, piece)| {
            Some((meet(within, &self.inner)?, Parametric::new(self.game, piece.as_ref()?)))
        })
    }

    pub fn agent(&self, agent: usize) -> Prose {
        self.names.agent(self.agents[agent].0, self.agents[agent].1)
    }

    pub fn action(&self, agent: usize, action: usize) -> Prose {
        self.names.action(self.agents[agent].0, action)
    }

    /// An action, or a probability for each.
    pub fn mixture(&self, one: &Equilibrium, agent: usize, case: &Interval, budget: &mut Budget) -> Budgeted<Prose> {
        match one.supports[agent][..] {
            [only] => Ok(self.action(agent, only)),
            _ => self.vector(&one.mixture(agent, self.game.actions[self.agents[agent].0].len()), case, budget),
        }
    }

    /// `Ann plays B; Bo plays B if keen and S if shy`, given what each agent plays, and without one player.
    pub fn play(&self, plays: &[Prose], without: Option<usize>) -> Prose {
        let player = |player: usize| {
            let first = self.agents.partition_point(|&(earlier, _)| earlier < player);
            let plan = self.names.by_type(player, |own_type| plays[first + own_type].clone());
            say!("{name} plays {plan}", name = self.names.player(player))
        };
        Prose::join((0..self.game.players.len()).filter(|&other| Some(other) != without).map(player), "; ")
    }

    /// The [`play`](Self::play) of an equilibrium.
    pub fn described(
        &self,
        one: &Equilibrium,
        without: Option<usize>,
        case: &Interval,
        budget: &mut Budget,
    ) -> Budgeted<Prose> {
        let plays = (0..self.agents.len()).map(|agent| self.mixture(one, agent, case, budget));
        Ok(self.play(&plays.collect::<Budgeted<Vec<_>>>()?, without))
    }

    /// The cells that a pure equilibrium reaches.
    pub fn cells(&self, one: &Equilibrium) -> Vec<GamePart> {
        let mut actions = one.supports.iter().map(|support| support[0]);
        let profile =
            self.game.types.iter().map(|types| actions.by_ref().take(types.len()).collect_vec()).collect_vec();
        if one.is_pure() { self.names.cells(&profile) } else { Vec::new() }
    }

    /// What an agent expects from an action, given its type.
    pub fn expected(
        &self,
        game: &Parametric,
        one: &Equilibrium,
        agent: usize,
        action: usize,
        budget: &mut Budget,
    ) -> Budgeted<RationalFunction> {
        game.given_type(agent, &game.earnings(one, agent, action, budget)?, budget)
    }

    /// The same as `p·1 + (1 − p)·(−2) = 3p − 2`, if the others do not mix and the terms are few.
    pub fn worked(
        &self,
        game: &Parametric,
        one: &Equilibrium,
        agent: usize,
        action: usize,
        budget: &mut Budget,
    ) -> Budgeted<Math> {
        let (total, meetings) =
            (self.function(&self.expected(game, one, agent, action, budget)?), game.meetings(agent).collect_vec());
        if !(2..=TERMS).contains(&meetings.len())
            || game.rivals(agent).iter().any(|&rival| one.supports[rival].len() > 1)
        {
            return Ok(total);
        }
        let (player, mut terms) = (self.agents[agent].0, Vec::new());
        for (state, others) in meetings {
            let opposing = others.iter().map(|&other| one.supports[other][0] * game.stride(self.agents[other].0));
            let payoff = game.payoff(state, opposing.sum::<usize>() + action * game.stride(player), player);
            terms.push((game.given_type(agent, game.probability(state), budget)?, payoff));
        }
        if terms.iter().map(|(_, payoff)| payoff).all_equal() {
            return Ok(total);
        }
        let factor = |function: &RationalFunction| algebra::function_factor(function, &self.letters);
        let terms = terms.iter().map(|(belief, payoff)| {
            math!("{belief}{dot}{payoff}", belief = factor(belief), dot = Span::Operator('·'), payoff = factor(payoff))
        });
        Ok(math!("{sum} = {total}", sum = terms.reduce(|sum, next| math!("{sum} + {next}")).unwrap_or_default()))
    }
}
