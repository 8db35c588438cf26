//! Forcing lines: each claim threatens to complete a set, so each reply is forced, until one claim makes two threats.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use crate::positional::tally::SetTally;
use crate::positional::{Element, Side};

/// The first claim of the mover's shortest forcing line, in an unbiased making game where no set lacks just one of the
/// mover's.
pub fn first_claim(tally: &mut SetTally, budget: &mut Budget) -> Budgeted<Option<Element>> {
    let mut search = LineSearch { attacker: tally.state.mover, tally, is_cut_short: true };
    let mut claims = 0;
    while std::mem::take(&mut search.is_cut_short) {
        claims += 1;
        if let Some(claim) = search.within(claims, budget)? {
            return Ok(Some(claim));
        }
    }
    Ok(None)
}

struct LineSearch<'t, 'a> {
    tally: &'t mut SetTally<'a>,
    attacker: Side,
    /// Whether some line might have gone on with more claims.
    is_cut_short: bool,
}

impl LineSearch<'_, '_> {
    /// The free elements of the live sets of `side` that lack so many.
    fn lacking(&self, side: Side, count: usize) -> Vec<Element> {
        let sets = self.tally.alive(side).filter(|&(_, lacking)| lacking == count).flat_map(|(set, _)| set);
        sets.copied().filter(|&at| self.tally.state.owners[at].is_none()).sorted().dedup().collect()
    }

    fn within(&mut self, claims: usize, budget: &mut Budget) -> Budgeted<Option<Element>> {
        let (attacker, defender) = (self.attacker, 1 - self.attacker);
        let has_sets = self.tally.game.rules.winner_by_set(defender).is_some();
        let dangers = if has_sets { self.lacking(defender, 1) } else { Vec::new() };
        budget.spend(2 * self.tally.cost())?;
        for claim in self.lacking(attacker, 2).into_iter().filter(|claim| dangers.iter().all(|it| it == claim)) {
            budget.spend(self.tally.cost())?;
            self.tally.set_owner(claim, Some(attacker));
            let wins = match self.lacking(attacker, 1)[..] {
                [_] if claims == 1 => {
                    self.is_cut_short = true;
                    Ok(false)
                }
                [block] => {
                    self.tally.set_owner(block, Some(defender));
                    let rest = self.within(claims - 1, budget);
                    self.tally.set_owner(block, None);
                    rest.map(|claim| claim.is_some())
                }
                _ => Ok(true),
            };
            self.tally.set_owner(claim, None);
            if wins? {
                return Ok(Some(claim));
            }
        }
        Ok(None)
    }
}
