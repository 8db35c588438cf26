//! What the finder asks of the search and of the computer's estimates. None of it is trusted in a whole tree.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::aim::Aim;
use super::position::{Choice, Position};
use crate::positional::computer::steady_ranking;
use crate::positional::tally::SetTally;
use crate::positional::verdict::only;
use crate::positional::{Element, Positional, Rules, Solver, Winner};

/// The work for the first round of questions to the search. Each later round has four times as much.
const FIRST_ROUND_WORK: u64 = 50_000;
const RANKING_WORK: u64 = 100_000;

pub struct Oracle<'o, 'a> {
    pub game: &'o Positional,
    pub aim: Aim,
    pub solver: &'o mut Solver<'a>,
}

impl Oracle<'_, '_> {
    /// At most `most` of the `choices` that keep the aim. Those that the search settles easily come first.
    pub fn good(
        &mut self,
        position: &Position,
        mut choices: Vec<Choice>,
        most: usize,
        budget: &mut Budget,
    ) -> Budgeted<Vec<Choice>> {
        let (mut good, mut work) = (Vec::new(), FIRST_ROUND_WORK);
        while good.is_empty() && !choices.is_empty() {
            for choice in std::mem::take(&mut choices) {
                if good.len() == most {
                    break;
                }
                let next = position.after(self.game, &choice);
                match budget.lend(work, |budget| self.keeps_aim(&next, budget))? {
                    Some(true) => good.push(choice),
                    Some(false) => {}
                    None => choices.push(choice),
                }
            }
            work = work.saturating_mul(4);
        }
        Ok(good)
    }

    /// Whether the holder can meet the aim, in a position where the opponent is to choose.
    fn keeps_aim(&mut self, position: &Position, budget: &mut Budget) -> Budgeted<bool> {
        let (game, aim) = (self.game, self.aim);
        if !position.offer.is_empty() {
            let after_pick = |&pick: &Element| self.keeps_aim(&position.after(game, &[pick]), budget);
            return position.offer.iter().map(after_pick).process_results(|mut kept| kept.all(|is_kept| is_kept));
        }
        let unasked = match game.rules.winner_by_default() {
            Some(Winner::Draw) => only(if aim.is_draw() { aim.opponent() } else { aim.side }),
            _ => [false; 2],
        };
        Ok(aim.is_met_by(self.solver.value_given(&position.state, unasked, budget)?))
    }

    /// The available elements, in the order in which the mover would like to choose them.
    pub fn promising(&self, position: &Position, budget: &mut Budget) -> Budgeted<Vec<Element>> {
        let (game, mover) = (self.game, position.mover());
        let mut tally = SetTally::new(game, &position.state);
        budget.spend(if tally.network.is_some() { RANKING_WORK as usize } else { 20 * tally.cost() })?;
        let mut order = steady_ranking(&mut tally, mover, RANKING_WORK);
        order.retain(|element| position.offer.is_empty() || position.offer.contains(element));
        if (game.rules, mover) == (Rules::WaiterClient, 1) {
            order.reverse();
        }
        Ok(order)
    }
}
