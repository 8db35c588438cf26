//! Replays a strategy against every reply, on the referee. It uses nothing of the finder or the search.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use rustc_hash::FxHashSet;

use super::aim::Aim;
use super::chain;
use super::position::{Choice, Position};
use super::tree::{Cases, Next, Node, Reason, image};
use crate::positional::isomorphism::Renaming;
use crate::positional::proofs::Conclusion;
use crate::positional::{Element, Goal, Positional, Rules, Side, State};

#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub game: &'a Positional,
    pub aim: Aim,
}

impl Checker<'_> {
    /// Whether every play from `position` meets the aim, or reaches an [open](Next::Open) leaf.
    pub fn replays(&self, node: &Node, position: &Position, budget: &mut Budget) -> Budgeted<bool> {
        if let Some(ending) = self.game.ending_within(&position.state, budget)? {
            return Ok(self.aim.is_met_by(&ending));
        }
        let is_holder = position.mover() == self.aim.side;
        Ok(match &node.next {
            Next::Choose(choice, rest) => {
                is_holder
                    && position.allows(self.game, choice)
                    && self.replays(rest, &position.after(self.game, choice), budget)?
            }
            Next::Await(cases) => !is_holder && self.covers(cases, position, budget)?,
            Next::Closed(reason) => self.closes(reason, position, budget)?,
            Next::Open => true,
        })
    }

    fn covers(&self, cases: &Cases, position: &Position, budget: &mut Budget) -> Budgeted<bool> {
        budget.spend(30 * cases.symmetries.len() * self.game.board.goal.members())?;
        if !cases.symmetries.iter().all(|symmetry| self.is_symmetry(symmetry, position)) {
            return Ok(false);
        }
        for reply in position.choices(self.game, position.available()) {
            budget.spend(200 + 50 * (1 + cases.symmetries.len()) * cases.listed.len())?;
            let next = position.after(self.game, &reply);
            let is_answered = match (cases.listing(&reply), cases.default_case()) {
                (Some((case, None)), _) => self.replays(&case.answer, &next, budget)?,
                // Its image is a legal reply too, and is replayed in its turn.
                (Some((_, Some(_))), _) => true,
                _ if self.loses_at_once(&cases.threats, &next, budget)? => true,
                (None, Some(case)) => self.replays(&case.answer, &next, budget)?,
                (None, None) => false,
            };
            if !is_answered {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the reply that led to `next` has ended the game in the holder's favour, or left one of the `threats`.
    pub(super) fn loses_at_once(&self, threats: &[Choice], next: &Position, budget: &mut Budget) -> Budgeted<bool> {
        if let Some(ending) = self.game.ending_within(&next.state, budget)? {
            return Ok(self.aim.is_met_by(&ending) && matches!(Reason::ended(&ending), Reason::Over));
        }
        for threat in threats {
            if self.completes(threat, next, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn completes(&self, claims: &Choice, position: &Position, budget: &mut Budget) -> Budgeted<bool> {
        let (game, side) = (self.game, self.aim.side);
        let is_legal = game.rules.is_making()
            && position.mover() == side
            && position.has(claims)
            && claims.len() <= *position.sizes(game).end();
        Ok(is_legal && game.board.goal.find_set(&position.after(game, claims).state.owned_by(side), budget)?.is_some())
    }

    /// Whether `reason` holds in a position where the game has not ended.
    pub(super) fn closes(&self, reason: &Reason, position: &Position, budget: &mut Budget) -> Budgeted<bool> {
        let (Self { game, aim }, state) = (*self, &position.state);
        budget.spend(200 + 5 * game.board.goal.members())?;
        let is_enough = |conclusion: Conclusion| match conclusion {
            Conclusion::Wins(side) => side == aim.side,
            Conclusion::CannotWin(side) => side == aim.opponent() && aim.is_draw(),
        };
        Ok(match reason {
            Reason::Over => false,
            Reason::Settled => self.is_settled(state, budget)?,
            Reason::Completes(claims) => self.completes(claims, position, budget)?,
            Reason::Pairing(pairing) => is_enough(pairing.conclusion) && pairing.holds(game, state),
            Reason::Potential(potential) => is_enough(potential.conclusion) && potential.holds(game, state),
            &Reason::Inevitable(element) => {
                let owned =
                    (0..state.owners.len()).map(|at| at == element || state.owners[at] == Some(0)).collect_vec();
                (game.rules, aim.side) == (Rules::ClientWaiter, 0)
                    && position.has(&[element])
                    && game.board.goal.find_set(&owned, budget)?.is_some()
            }
            Reason::Average(sets) => {
                (game.rules, aim.side) == (Rules::WaiterClient, 0)
                    && position.offer.is_empty()
                    && self.average_sets(state).is_some_and(|average| average == *sets && average < Rational::ONE)
            }
            Reason::Chain(forks) => match (game.rules, &game.board.goal) {
                (Rules::MakerBreaker, &Goal::HexChain(size)) if game.bias[aim.opponent()] == 1 => {
                    budget.spend(200 * size * size)?;
                    chain::holds(forks, size, state, aim.side)
                }
                _ => false,
            },
        })
    }

    /// Whether every way to fill the board meets the aim.
    fn is_settled(&self, state: &State, budget: &mut Budget) -> Budgeted<bool> {
        let Self { game, aim } = *self;
        let Goal::Listed(sets) = &game.board.goal else {
            return Ok(game.decided_within(state, budget)?.is_some_and(|ending| aim.is_met_by(&ending)));
        };
        let count = |set: &[Element], owner: Option<Side>| set.iter().filter(|&&at| state.owners[at] == owner).count();
        let lead = |set: &[Element]| count(set, Some(0)).abs_diff(count(set, Some(1)));
        Ok(match (aim.value.discrepancy, aim.side) {
            (Some(most), 0) => sets.iter().all(|set| lead(set) + count(set, None) <= most),
            (Some(least), _) => {
                let sure = |set: &Vec<Element>| lead(set).saturating_sub(count(set, None)).max(set.len() % 2);
                sets.iter().map(sure).max().unwrap_or(0) >= least
            }
            (None, _) => {
                let can_spoil = |owner: Side| {
                    let claims = self.most_claims(owner, state);
                    game.rules.winner_by_set(owner) == Some(aim.opponent())
                        && sets.iter().any(|set| count(set, Some(1 - owner)) == 0 && count(set, None) <= claims)
                };
                game.rules.winner_by_default().is_some_and(|winner| aim.is_met_by(winner)) && !(0..2).any(can_spoil)
            }
        })
    }

    /// A bound on the listed sets that Client owns on average, if each pick is made at random.
    pub(super) fn average_sets(&self, state: &State) -> Option<Rational> {
        let Goal::Listed(sets) = &self.game.board.goal else { return None };
        let chance = fraction(1, i64::try_from(self.game.offer_sizes()[1]).ok()?);
        let factor =
            |&at: &Element| state.owners[at].map_or(chance.clone(), |side| Rational::from(i64::from(side == 0)));
        Some(sets.iter().map(|set| set.iter().map(factor).fold(Rational::ONE, |all, one| all * one)).sum())
    }

    /// At most how many of the free elements can fall to `side`.
    fn most_claims(&self, side: Side, state: &State) -> usize {
        let (game, free) = (self.game, state.free().count());
        match game.rules {
            Rules::WaiterClient if side == 0 => free / game.offer_sizes()[1],
            Rules::WaiterClient | Rules::ClientWaiter | Rules::MonotoneAvoiderEnforcer => free,
            _ => {
                let round = [state.mover, 1 - state.mover].into_iter().cycle();
                let claimants = round.flat_map(|mover| std::iter::repeat_n(mover, game.bias[mover]));
                claimants.skip(state.claimed).take(free).filter(|&mover| mover == side).count()
            }
        }
    }

    fn is_symmetry(&self, renaming: &Renaming, position: &Position) -> bool {
        let owners = &position.state.owners;
        let keeps_position = renaming.iter().copied().sorted().eq(0..owners.len())
            && owners.iter().eq(renaming.iter().map(|&to| &owners[to]))
            && image(&position.offer, renaming) == position.offer;
        keeps_position
            && match &self.game.board.goal {
                Goal::Listed(sets) => {
                    let known: FxHashSet<&Choice> = sets.iter().collect();
                    sets.iter().all(|set| known.contains(&image(set, renaming)))
                }
                // The half turn.
                Goal::HexChain(_) => renaming.iter().rev().is_sorted(),
                _ => false,
            }
    }
}
