//! The receiver's strategies that make given messages best for the types that send them.

use itertools::Itertools;
use maximin_exact::lp::hull::{Point, WORK_FOR_ENTRY, add_unless_inside, extreme, vertices};
use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted, Rational, dot};

use super::off_path::Temptation;
use super::responses::{BestResponses, common, is_subset};
use super::shape::SignallingGame;
use crate::mix::{MixedStrategy, support};

/// Who sends what, and which replies the receiver may use.
///
/// A [`Point`] here is a probability for each of those replies, message by message.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Support {
    /// For each type, the messages that must be best for it.
    pub sends: Vec<Vec<usize>>,
    /// For each message. Empty if nobody sends it.
    pub replies: Vec<Vec<usize>>,
}

impl Support {
    /// There are several only where a message comes from types of probability 0 alone, so that its belief is free.
    pub fn all_of(
        game: &SignallingGame,
        responses: &[BestResponses],
        sender: &[MixedStrategy],
        budget: &mut Budget,
    ) -> Budgeted<Vec<Self>> {
        let sends = sender.iter().map(|mix| support(mix)).collect_vec();
        let options = |message: usize| match game.belief(sender, message) {
            Some(belief) => vec![game.best_replies(message, &belief)],
            None if sends.iter().any(|sent| sent.contains(&message)) => responses[message].largest.clone(),
            None => vec![Vec::new()],
        };
        let size = responses.iter().map(|one| one.replies.len() + 4).sum::<usize>() * sender.len();
        let made = |replies| budget.spend(size * WORK_FOR_ENTRY).map(|()| Self { sends: sends.clone(), replies });
        (0..game.messages.len()).map(options).multi_cartesian_product().map(made).collect()
    }

    /// Asks all that either asks. `None` if they allow no common reply to some message.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let shared = |(mine, theirs): (&Vec<usize>, &Vec<usize>)| match mine.is_empty() || theirs.is_empty() {
            true => Some([&mine[..], theirs].concat()),
            false => Some(common(mine, theirs)).filter(|shared| !shared.is_empty()),
        };
        let replies = self.replies.iter().zip(&other.replies).map(shared).collect::<Option<_>>()?;
        let either = |(mine, theirs): (&Vec<usize>, &Vec<usize>)| mine.iter().merge(theirs).dedup().copied().collect();
        Some(Self { sends: self.sends.iter().zip(&other.sends).map(either).collect(), replies })
    }

    /// Whether this asks all that `other` asks.
    pub fn implies(&self, other: &Self) -> bool {
        self.sends.iter().zip(&other.sends).all(|(mine, theirs)| is_subset(theirs, mine))
            && self
                .replies
                .iter()
                .zip(&other.replies)
                .all(|(mine, theirs)| theirs.is_empty() || is_subset(mine, theirs))
    }

    /// The message and the reply of each coordinate of a point.
    pub fn unknowns(&self) -> impl Iterator<Item = (usize, usize)> {
        self.replies.iter().enumerate().flat_map(|(message, all)| all.iter().map(move |&reply| (message, reply)))
    }

    /// A point as a mixture for each message, which is all zeros if nobody sends it.
    pub fn mixtures(&self, game: &SignallingGame, point: &[Rational]) -> Vec<MixedStrategy> {
        let mut mixtures = game.messages.iter().map(|one| vec![Rational::ZERO; one.replies.len()]).collect_vec();
        self.unknowns().zip(point).for_each(|((message, reply), weight)| mixtures[message][reply] = weight.clone());
        mixtures
    }

    /// The terms of what a type expects from a message.
    fn terms(&self, game: &SignallingGame, kind: usize, message: usize) -> Vec<Rational> {
        let paid = game.to_sender(kind, message);
        self.unknowns().map(|(at, reply)| if at == message { paid[reply].clone() } else { Rational::ZERO }).collect()
    }

    pub fn payoffs(&self, game: &SignallingGame, point: &[Rational]) -> Vec<Rational> {
        self.sends.iter().enumerate().map(|(kind, sent)| dot(&self.terms(game, kind, sent[0]), point)).collect()
    }

    /// The vertices of the replies under which no type prefers another message on the path. A type that sends nothing
    /// is not asked.
    pub fn on_path(&self, game: &SignallingGame, budget: &mut Budget) -> Budgeted<Vec<Point>> {
        let on_path = self.unknowns().map(|(message, _)| message).dedup().collect_vec();
        let total = |&message: &usize| Constraint::sums_to_one(self.unknowns().map(|(at, _)| at == message));
        let mut constraints = on_path.iter().map(total).collect_vec();
        for (kind, sent) in self.sends.iter().enumerate() {
            let Some(&own) = sent.first() else { continue };
            let range = |message: usize| game.payoff_range(kind, message, &self.replies[message]);
            for &other in on_path.iter().filter(|&&other| other != own && game.branch(kind, other).is_some()) {
                budget.spend(self.unknowns().count() * WORK_FOR_ENTRY)?;
                // Most supports fail so plainly that no program is needed.
                if range(other)[0] > range(own)[1] || sent.contains(&other) && range(own)[0] > range(other)[1] {
                    return Ok(Vec::new());
                }
                let gains = self.terms(game, kind, other).into_iter().zip(self.terms(game, kind, own));
                let relation = if sent.contains(&other) { Relation::Equal } else { Relation::AtMost };
                constraints.push(Constraint::new(gains.map(|(other, own)| other - own), relation, Rational::ZERO));
            }
        }
        vertices(self.unknowns().count(), &constraints, budget)
    }

    /// Those replies under which the messages off the path can be deterred too, as polytopes that may overlap.
    pub fn solve(
        &self,
        game: &SignallingGame,
        responses: &[BestResponses],
        budget: &mut Budget,
    ) -> Budgeted<Vec<Vec<Point>>> {
        let mut polytopes = Vec::new();
        add_unless_inside(&mut polytopes, self.on_path(game, budget)?, budget)?;
        for message in (0..game.messages.len()).filter(|&message| self.replies[message].is_empty()) {
            for polytope in std::mem::take(&mut polytopes) {
                for replies in &responses[message].largest {
                    let part = self.deterred_part(game, &polytope, (message, replies), budget)?;
                    add_unless_inside(&mut polytopes, part, budget)?;
                }
            }
        }
        Ok(polytopes)
    }

    /// The part of a polytope on which some mixture of these `replies` to `message` deters every type.
    pub fn deterred_part(
        &self,
        game: &SignallingGame,
        polytope: &[Point],
        (message, replies): (usize, &[usize]),
        budget: &mut Budget,
    ) -> Budgeted<Vec<Point>> {
        let (mut payoffs, mut deterred) = (Vec::new(), Vec::new());
        for point in polytope {
            budget.spend(point.len() * game.types.len() * WORK_FOR_ENTRY)?;
            let paid = self.payoffs(game, point);
            if (Temptation { game, message, payoffs: &paid }).is_deterred_by(replies, budget)? {
                deterred.push(point.clone());
            }
            payoffs.push(paid);
        }
        if deterred.len() == polytope.len() || payoffs.iter().all_equal() {
            return Ok(deterred);
        }
        // The unknowns are weights on the vertices, and then on the replies.
        let unknowns = polytope.len() + replies.len();
        let mut constraints = Vec::from(
            [true, false]
                .map(|is_vertex| Constraint::sums_to_one((0..unknowns).map(|at| (at < polytope.len()) == is_vertex))),
        );
        for kind in game.senders_of(message) {
            let tempting = replies.iter().map(|&reply| game.to_sender(kind, message)[reply].clone());
            let gains = payoffs.iter().map(|paid| -&paid[kind]).chain(tempting);
            constraints.push(Constraint::new(gains, Relation::AtMost, Rational::ZERO));
        }
        let average = |weights: &Point| {
            let coordinate = |at: usize| polytope.iter().zip(weights).map(|(point, weight)| &point[at] * weight).sum();
            (0..polytope[0].len()).map(coordinate).collect()
        };
        let weights = vertices(unknowns, &constraints, budget)?;
        extreme(budget.collect(weights.iter().map(average))?, budget)
    }
}
