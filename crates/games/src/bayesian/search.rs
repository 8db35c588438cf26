//! Every pure Bayesian equilibrium, by backtracking type by type.
//!
//! Each type keeps a list of the actions that it may still take. Fixing one type's action narrows what the other players
//! can expect, so some of their actions can no longer be best responses and are struck off, which narrows it again.

use maximin_exact::{Budget, Budgeted};

use super::model::Profile;

/// For each player and each of their types, the actions that it may still take, in increasing order. None is empty.
pub type Remaining = Vec<Vec<Vec<usize>>>;

/// What the search needs to know about a game.
pub trait BestResponses {
    /// The actions that each type starts with.
    fn actions(&self) -> Remaining;

    /// Those of a type's remaining actions that may be best responses, among all of its actions, when each type of the
    /// other players takes one of its remaining actions. Keeping too many only slows the search, but the list must be
    /// exact once each of those types has a single action left.
    fn possible_responses(
        &self,
        player: usize,
        own_type: usize,
        remaining: &Remaining,
        budget: &mut Budget,
    ) -> Budgeted<Vec<usize>>;
}

/// All of them, in increasing order.
pub fn pure_equilibria(game: &dyn BestResponses, budget: &mut Budget) -> Budgeted<Vec<Profile>> {
    let mut found = Vec::new();
    visit_pure_equilibria(game, budget, &mut |profile, budget| {
        budget.hold(profile.iter().map(|plan| 2 * (size_of_val(&plan[..]) + size_of_val(plan))).sum())?;
        found.push(profile);
        Ok(())
    })?;
    found.sort_unstable();
    Ok(found)
}

/// Calls `visit` once with each, so that a caller can keep what was found before the budget ran out.
pub fn visit_pure_equilibria(
    game: &dyn BestResponses,
    budget: &mut Budget,
    visit: &mut dyn FnMut(Profile, &mut Budget) -> Budgeted<()>,
) -> Budgeted<()> {
    let mut search = Search { game, remaining: game.actions(), trail: Vec::new() };
    let (mut untried, mut fixed) = (Vec::new(), None);
    loop {
        if search.narrow(fixed, budget)? {
            if let Some((player, own_type)) = search.open_type() {
                let (actions, depth) = (search.remaining[player][own_type].iter().rev(), search.trail.len());
                untried.extend(actions.map(|&action| (depth, player, own_type, action)));
            } else {
                visit(search.remaining.iter().map(|own| own.iter().map(|left| left[0]).collect()).collect(), budget)?;
            }
        }
        let Some((depth, player, own_type, action)) = untried.pop() else { return Ok(()) };
        budget.spend(100 + 4 * search.remaining.iter().map(Vec::len).sum::<usize>())?;
        search.back_to(depth);
        search.keep(player, own_type, vec![action]);
        fixed = Some(player);
    }
}

struct Search<'a> {
    game: &'a dyn BestResponses,
    remaining: Remaining,
    /// Each list that has been replaced, with its player and type, for going back.
    trail: Vec<(usize, usize, Vec<usize>)>,
}

impl Search<'_> {
    fn keep(&mut self, player: usize, own_type: usize, actions: Vec<usize>) {
        self.trail.push((player, own_type, std::mem::replace(&mut self.remaining[player][own_type], actions)));
    }

    fn back_to(&mut self, depth: usize) {
        for (player, own_type, actions) in self.trail.drain(depth..).rev() {
            self.remaining[player][own_type] = actions;
        }
    }

    /// Strikes off actions until none can be, and tells whether every type has one left. A player's own types never
    /// meet, so the one whose type was just `fixed` has nothing new to go by.
    fn narrow(&mut self, fixed: Option<usize>, budget: &mut Budget) -> Budgeted<bool> {
        let mut has_news: Vec<bool> = (0..self.remaining.len()).map(|player| Some(player) != fixed).collect();
        while let Some(player) = has_news.iter().position(|&has_news| has_news) {
            let depth = self.trail.len();
            for own_type in 0..self.remaining[player].len() {
                let kept = self.game.possible_responses(player, own_type, &self.remaining, budget)?;
                if kept.is_empty() {
                    return Ok(false);
                } else if kept.len() < self.remaining[player][own_type].len() {
                    self.keep(player, own_type, kept);
                }
            }
            if self.trail.len() > depth {
                has_news.fill(true);
            }
            has_news[player] = false;
        }
        Ok(true)
    }

    /// A type with a choice. It belongs to the player with the fewest plans left, since the last player's types only
    /// have to respond.
    fn open_type(&self) -> Option<(usize, usize)> {
        let plans = |own: &[Vec<usize>]| own.iter().map(Vec::len).fold(1, usize::saturating_mul);
        let (_, player) = self.remaining.iter().map(|own| plans(own)).zip(0..).filter(|&(plans, _)| plans > 1).min()?;
        let (_, own_type) = self.remaining[player].iter().map(Vec::len).zip(0..).filter(|&(left, _)| left > 1).min()?;
        Some((player, own_type))
    }
}
