//! Builds a small tree of cases. The search says which choices keep the aim, and the checker has the last word.

use std::rc::Rc;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};
use rustc_hash::FxHashMap;

use super::check::Checker;
use super::oracle::Oracle;
use super::position::{Choice, Position};
use super::symmetry::Symmetries;
use super::tree::{Case, Cases, Next, Node};
use super::{forcing, reasons};
use crate::positional::Element;
use crate::positional::isomorphism::Renaming;
use crate::positional::tally::SetTally;

/// The most choices in one position that are looked at.
const MOST_CHOICES: usize = 2_000;
/// So many of the holder's most promising choices are tested for a reason that closes the case.
const MOST_CLOSING: usize = 40;
/// A case with so many replies, and more than any other, becomes the default.
const FEWEST_IN_DEFAULT: usize = 4;

const FORCING_WORK: u64 = 2_000_000;
/// The work for seeing whether the answer to one reply also serves for another.
const SHARING_WORK: u64 = 2_000_000;

/// Whether both make the same choice, and leave the rest to the search.
fn is_same_open_answer(one: &Node, other: &Node) -> bool {
    let (Next::Choose(a, after_a), Next::Choose(b, after_b)) = (&one.next, &other.next) else { return false };
    a == b && [after_a, after_b].iter().all(|rest| matches!(rest.next, Next::Open))
}

pub struct Finder<'f, 'a> {
    checker: Checker<'f>,
    oracle: Oracle<'f, 'a>,
    symmetries: Symmetries,
    /// How many of the holder's choices are compared at each turn.
    width: usize,
    /// The subtrees of this pass.
    known: FxHashMap<Position, Rc<Node>>,
    /// The leaves that this pass has made.
    pub leaves: usize,
}

impl<'f, 'a> Finder<'f, 'a> {
    pub fn new(checker: Checker<'f>, oracle: Oracle<'f, 'a>, symmetries: Symmetries) -> Self {
        Self { checker, oracle, symmetries, width: 1, known: FxHashMap::default(), leaves: 0 }
    }

    /// One checked tree, whose cases nest `levels` deep at most.
    pub fn pass(&mut self, start: &Position, levels: usize, width: usize, budget: &mut Budget) -> Budgeted<Rc<Node>> {
        (self.width, self.leaves) = (width, 0);
        self.known.clear();
        let root = self.node(start, levels, budget)?;
        Ok(if self.checker.replays(&root, start, budget)? { root } else { Next::Open.into_node() })
    }

    fn node(&mut self, position: &Position, levels: usize, budget: &mut Budget) -> Budgeted<Rc<Node>> {
        if let Some(node) = self.known.get(position) {
            return Ok(Rc::clone(node));
        }
        budget.spend(2_000)?;
        let node = match reasons::find(self.checker, position, budget)? {
            Some(reason) => Next::Closed(reason).into_node(),
            None if position.mover() == self.checker.aim.side => self.choose(position, levels, budget)?,
            None => self.cases(position, levels, budget)?.map_or(Next::Open, Next::Await).into_node(),
        };
        self.known.insert(position.clone(), Rc::clone(&node));
        Ok(node)
    }

    /// The holder's choice that leaves the smallest tree, of those that are tried.
    fn choose(&mut self, position: &Position, levels: usize, budget: &mut Budget) -> Budgeted<Rc<Node>> {
        let game = self.checker.game;
        let order = self.oracle.promising(position, budget)?;
        let (choices, _) = self.distinct(position, position.choices(game, order).take(MOST_CHOICES), budget)?;
        let mut trees = Vec::new();
        for choice in choices.iter().take(MOST_CLOSING) {
            let reason = reasons::find(self.checker, &position.after(game, choice), budget)?;
            trees.extend(reason.map(|it| Next::Choose(choice.clone(), Next::Closed(it).into_node()).into_node()));
            if trees.len() >= self.width {
                break;
            }
        }
        if trees.is_empty() {
            let good = match self.forcing_claim(position, budget)? {
                Some(claim) => vec![vec![claim]],
                None => self.oracle.good(position, choices, self.width, budget)?,
            };
            for choice in good {
                let rest = self.node(&position.after(game, &choice), levels, budget)?;
                trees.push(Next::Choose(choice, rest).into_node());
            }
        }
        Ok(trees.into_iter().min_by_key(|tree| tree.size).unwrap_or_else(|| Next::Open.into_node()))
    }

    fn forcing_claim(&self, position: &Position, budget: &mut Budget) -> Budgeted<Option<Element>> {
        let Checker { game, aim } = self.checker;
        if !game.rules.is_making() || game.bias != [1, 1] || game.rules.winner_by_set(aim.side).is_none() {
            return Ok(None);
        }
        let tally = &mut SetTally::new(game, &position.state);
        Ok(budget.lend(FORCING_WORK, |budget| forcing::first_claim(tally, budget))?.flatten())
    }

    /// `None` if the replies are too many, or would branch below the last level.
    fn cases(&mut self, position: &Position, levels: usize, budget: &mut Budget) -> Budgeted<Option<Cases>> {
        let (checker, game) = (self.checker, self.checker.game);
        let all = position.choices(game, position.available()).take(MOST_CHOICES + 1).collect_vec();
        if all.len() > MOST_CHOICES {
            return Ok(None);
        }
        let threats = reasons::threats(checker, &position.state, budget)?;
        let mut serious = Vec::new();
        for reply in all {
            if !checker.loses_at_once(&threats, &position.after(game, &reply), budget)? {
                serious.push(reply);
            }
        }
        let (mut replies, symmetries) = self.distinct(position, serious.into_iter(), budget)?;
        let Some(levels) = levels.checked_sub(usize::from(replies.len() > 1)) else { return Ok(None) };
        // The answer to a weak reply is short, and so the likeliest to serve for others.
        let order = self.oracle.promising(position, budget)?;
        let strength =
            |reply: &Choice| order.iter().rev().positions(|at| reply.binary_search(at).is_ok()).sum::<usize>();
        replies.sort_by_cached_key(strength);
        let mut listed: Vec<Case> = Vec::new();
        for reply in replies {
            let next = position.after(game, &reply);
            if let Some(at) = self.serving(&listed, &next, budget)? {
                listed[at].replies.push(reply);
                continue;
            }
            let (leaves, answer) = (self.leaves, self.node(&next, levels, budget)?);
            self.leaves = leaves.saturating_add(answer.size.leaves);
            match listed.iter_mut().find(|case| is_same_open_answer(&case.answer, &answer)) {
                Some(case) => case.replies.push(reply),
                None => listed.push(Case { replies: vec![reply], answer }),
            }
        }
        let most = listed.iter().map(|case| case.replies.len()).enumerate().max_by_key(|&(_, count)| count);
        let default = most.filter(|&(_, count)| count >= FEWEST_IN_DEFAULT).map(|(at, _)| listed.remove(at));
        listed.sort_by_key(|case| case.replies.iter().min().cloned());
        let has_default = default.is_some();
        listed.extend(default);
        Ok(Some(Cases { listed, has_default, symmetries, threats }))
    }

    /// The place of the first of `cases` whose whole answer also works in `next`.
    fn serving(&self, cases: &[Case], next: &Position, budget: &mut Budget) -> Budgeted<Option<usize>> {
        // The checker accepts any answer where the game is over, but its words would not fit.
        let is_over = self.checker.game.ending_within(&next.state, budget)?.is_some();
        for (at, case) in cases.iter().enumerate().filter(|(_, case)| !case.answer.size.is_open) {
            if (!is_over || matches!(case.answer.next, Next::Closed(_)))
                && budget.lend(SHARING_WORK, |budget| self.checker.replays(&case.answer, next, budget))? == Some(true)
            {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// The first choice of each kind, and the symmetries that lead the others to them.
    fn distinct(
        &self,
        position: &Position,
        choices: impl Iterator<Item = Choice>,
        budget: &mut Budget,
    ) -> Budgeted<(Vec<Choice>, Vec<Renaming>)> {
        let (symmetries, mut firsts, mut used) = (self.symmetries.keeping(position, budget)?, Vec::new(), Vec::new());
        for choice in choices {
            match symmetries.leading_to(&firsts, &choice, budget)? {
                Some(symmetry) => used.push(symmetry),
                None => firsts.push(choice),
            }
        }
        Ok((firsts, used.into_iter().unique().cloned().collect()))
    }
}
