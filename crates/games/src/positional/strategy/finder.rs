//! Builds a small tree of cases. The search says which choices keep the aim, and the checker has the last word.

use std::borrow::Cow;
use std::rc::Rc;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Stopped};
use rustc_hash::FxHashMap;

use super::aim::Aim;
use super::check::Checker;
use super::position::{Choice, Position};
use super::symmetry::Symmetries;
use super::tree::{Case, Cases, Next, Node};
use super::{forcing, reasons};
use crate::positional::computer::steady_ranking;
use crate::positional::tally::SetTally;
use crate::positional::verdict::only;
use crate::positional::{Element, Goal, Positional, Rules, Solver, State, Winner, sets};

/// The most choices in one position that are looked at.
const MOST_CHOICES: usize = 2_000;
/// So many of the holder's most promising choices are tested for a reason that closes the case.
const MOST_CLOSING: usize = 40;
/// Each pass compares the trees of so many of the holder's good choices.
const WIDTHS: [usize; 3] = [1, 3, 12];
/// No wider pass would make a tree with more leaves readable.
const MOST_WORTH_TRIMMING: usize = 300;
/// A case with so many replies, and more than any other, becomes the default.
const FEWEST_IN_DEFAULT: usize = 4;
/// The sets of a graph board with no more elements are listed, which gives it pairings and symmetries.
const MOST_LISTED: usize = 16;

/// The work for the first round of questions to the search. Each later round has four times as much.
const FIRST_ROUND_WORK: u64 = 50_000;
const FORCING_WORK: u64 = 2_000_000;
const RANKING_WORK: u64 = 100_000;
/// The work for seeing whether the answer to one reply also serves for another.
const SHARING_WORK: u64 = 2_000_000;

pub struct Strategy {
    pub aim: Aim,
    /// The checker has replayed it. If the whole tree was too large to build, this is its top.
    pub root: Rc<Node>,
    /// How many leaves the tree has, or had when the work ran out.
    pub leaves: usize,
}

/// A strategy for an aim that can be met from `state`. It fails if not even the top of the tree is found.
pub fn find(
    game: &Positional,
    state: &State,
    aim: Aim,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Budgeted<Strategy> {
    let game = &with_listed_sets(game);
    let symmetries = budget.lend(budget.left() / 3, |budget| Symmetries::of(&game.board, budget))?;
    let mut finder = Finder {
        checker: Checker { game, aim },
        solver,
        symmetries: symmetries.unwrap_or_else(Symmetries::none),
        width: 1,
        known: FxHashMap::default(),
        leaves: 0,
    };
    let start = Position::from(state.clone());
    let mut root = finder.pass(&start, 1, 1, budget)?;
    for width in WIDTHS {
        match finder.pass(&start, usize::MAX, width, budget) {
            Ok(tree) if tree.size < root.size => root = tree,
            Ok(_) => {}
            Err(Stopped::OutOfWork) => break,
            Err(why) => return Err(why),
        }
        if root.size.leaves > MOST_WORTH_TRIMMING {
            break;
        }
    }
    let leaves = if root.size.is_open { root.size.leaves.max(finder.leaves) } else { root.size.leaves };
    Ok(Strategy { aim, root, leaves })
}

fn with_listed_sets(game: &Positional) -> Cow<'_, Positional> {
    let has_bridges = matches!((game.rules, &game.board.goal), (Rules::MakerBreaker, Goal::HexChain(_)));
    if game.board.names.len() > MOST_LISTED || has_bridges && game.bias == [1, 1] {
        return Cow::Borrowed(game);
    }
    let mut listed = game.clone();
    listed.board.goal = Goal::Listed(sets::minimal(game.board.goal.clone()));
    Cow::Owned(listed)
}

/// Whether both make the same choice, and leave the rest to the search.
fn is_same_open_answer(one: &Node, other: &Node) -> bool {
    let (Next::Choose(a, after_a), Next::Choose(b, after_b)) = (&one.next, &other.next) else { return false };
    a == b && [after_a, after_b].iter().all(|rest| matches!(rest.next, Next::Open))
}

struct Finder<'f, 'a> {
    checker: Checker<'f>,
    solver: &'f mut Solver<'a>,
    symmetries: Symmetries,
    width: usize,
    /// The subtrees of this pass.
    known: FxHashMap<Position, Rc<Node>>,
    /// The leaves that this pass has made.
    leaves: usize,
}

impl Finder<'_, '_> {
    /// One checked tree, whose cases nest `levels` deep at most.
    fn pass(&mut self, start: &Position, levels: usize, width: usize, budget: &mut Budget) -> Budgeted<Rc<Node>> {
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
        let Checker { game, aim } = self.checker;
        let order = self.promising(position, budget)?;
        let (choices, _) = self.distinct(position, position.choices(game, order).take(MOST_CHOICES), budget)?;
        let mut closed = Vec::new();
        for choice in choices.iter().take(MOST_CLOSING) {
            let reason = reasons::find(self.checker, &position.after(game, choice), budget)?;
            closed.extend(reason.map(|it| Next::Choose(choice.clone(), Next::Closed(it).into_node()).into_node()));
            if closed.len() >= self.width {
                break;
            }
        }
        let mut trees = closed;
        if trees.is_empty() {
            let can_force =
                game.rules.is_making() && game.bias == [1, 1] && game.rules.winner_by_set(aim.side).is_some();
            let force = |budget: &mut Budget| forcing::first_claim(&mut SetTally::new(game, &position.state), budget);
            let forcing = if can_force { budget.lend(FORCING_WORK, force)?.flatten() } else { None };
            let good = forcing.map_or_else(|| self.good(position, choices, budget), |claim| Ok(vec![vec![claim]]))?;
            for choice in good {
                let rest = self.node(&position.after(game, &choice), levels, budget)?;
                trees.push(Next::Choose(choice, rest).into_node());
            }
        }
        Ok(trees.into_iter().min_by_key(|tree| tree.size).unwrap_or_else(|| Next::Open.into_node()))
    }

    /// The first few of `choices` that keep the aim. Those that the search settles easily come first.
    fn good(&mut self, position: &Position, mut choices: Vec<Choice>, budget: &mut Budget) -> Budgeted<Vec<Choice>> {
        let (mut good, mut work) = (Vec::new(), FIRST_ROUND_WORK);
        while good.is_empty() && !choices.is_empty() {
            for choice in std::mem::take(&mut choices) {
                if good.len() == self.width {
                    break;
                }
                let next = position.after(self.checker.game, &choice);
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
        let Checker { game, aim } = self.checker;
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
        let order = self.promising(position, budget)?;
        replies.sort_by_cached_key(|reply| order.iter().rev().positions(|at| reply.contains(at)).sum::<usize>());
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
    ) -> Budgeted<(Vec<Choice>, Vec<Vec<Element>>)> {
        let (symmetries, mut firsts, mut used) = (self.symmetries.keeping(position, budget)?, Vec::new(), Vec::new());
        for choice in choices {
            match symmetries.leading_to(&firsts, &choice, budget)? {
                Some(symmetry) => used.push(symmetry),
                None => firsts.push(choice),
            }
        }
        Ok((firsts, used.into_iter().unique().cloned().collect()))
    }

    /// The available elements, in the order in which the mover would like to choose them.
    fn promising(&self, position: &Position, budget: &mut Budget) -> Budgeted<Vec<Element>> {
        let (game, mover) = (self.checker.game, position.mover());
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
