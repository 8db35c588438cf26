//! Beliefs in words. With two types a belief is one number, and a set of beliefs is made of intervals.

use itertools::Itertools;
use maximin_document::{Math, Prose, linear, listed, math, say, tuple};
use maximin_exact::algebra::Interval;
use maximin_exact::{Range, Rational};
use maximin_games::cases::{range, united};
use maximin_games::parameters::{Parameter, Parameters};
use maximin_games::tree::signalling::off_path::Deterrent;

use super::subject::Subject;
use crate::cases::Varied;

/// The belief in the first of two types, as a parameter with this name.
pub fn as_parameter(name: &str) -> Parameters {
    let range = Range::closed(Rational::ZERO, Rational::ONE);
    Parameters { list: vec![Parameter { name: name.into(), value: Rational::ZERO, range }], varied: 0 }
}

/// `μ ≤ 1/3 or μ ≥ 1/2`
pub fn in_words(values: &[Interval], name: &str) -> Prose {
    let parameter = as_parameter(name);
    Varied::of(&parameter).some_values(values, &range(&parameter))
}

impl Subject<'_> {
    /// What the letter of a belief stands for.
    pub fn key_to_beliefs(&self) -> Prose {
        let (receiver, all) = (&self.receiver, self.kinds(&self.types().collect_vec()));
        match self.has_two_types() {
            true => say!("$μ$ is the probability that {receiver} gives to type {first}.", first = self.kind(0)),
            false => say!("$μ$ lists the probabilities that {receiver} gives to {all}."),
        }
    }

    /// `μ = 1/3`, or `μ = (1/3, 0, 2/3)`.
    pub fn belief(&self, belief: &[Rational]) -> Prose {
        say!("$μ = {value}$", value = if self.has_two_types() { Math::from(&belief[0]) } else { tuple(belief) })
    }

    /// What some numbers, one for each type, come to on average under the belief.
    pub fn average(&self, values: &[Rational]) -> Math {
        match values {
            [first, second] => linear([(second.clone(), Math::default()), (first - second, math!("μ"))]),
            _ => linear(values.iter().enumerate().map(|(at, value)| (value.clone(), math!("μ_{at}", at = at + 1)))),
        }
    }

    /// What a reply pays the receiver against each type, and 0 for those that cannot send the message.
    pub fn by_type(&self, message: usize, reply: usize) -> Vec<Rational> {
        let paid = |kind| self.game.to_receiver(kind, message).get(reply).cloned().unwrap_or(Rational::ZERO);
        self.types().map(paid).collect()
    }

    /// With two types, the beliefs under which all these `replies` are best. There must be some.
    pub fn interval(&self, message: usize, replies: &[usize]) -> Interval {
        let ends = self.responses[message].region(replies).into_iter().map(|belief| belief[0].clone());
        let (low, high) = ends.minmax().into_option().expect("the replies are best under some belief");
        Interval::from(&Range::closed(low, high))
    }

    /// With two types, the beliefs under which one of the `deterrents` is a best response.
    pub fn deterring_intervals(&self, message: usize, deterrents: &[Deterrent]) -> Vec<Interval> {
        united(deterrents.iter().map(|one| self.interval(message, &one.replies)).collect())
    }

    /// The beliefs under which all these `replies` are best: `μ ≥ 1/2`, or inequalities in several probabilities.
    pub fn region(&self, message: usize, replies: &[usize]) -> Prose {
        let responses = &self.responses[message];
        if self.has_two_types() {
            return in_words(&[self.interval(message, replies)], "μ");
        }
        let corners = responses.region(replies);
        match corners[..] {
            [only] => return self.belief(only),
            _ if corners.len() == responses.corners.len() => return say!("every $μ$"),
            _ => {}
        }
        let is_impossible = |kind: usize| corners.iter().all(|belief| belief[kind].is_zero());
        let impossible = self.game.senders_of(message).into_iter().filter(|&kind| is_impossible(kind));
        let zeros = impossible.map(|kind| say!("$μ_{number} = 0$", number = kind + 1));
        let own = self.by_type(message, replies[0]);
        let comparison = |&other: &usize| {
            let others = self.by_type(message, other);
            let gain = |kind: usize| if is_impossible(kind) { Rational::ZERO } else { &own[kind] - &others[kind] };
            let gains = self.types().map(gain).collect_vec();
            let side = |sign: i64| {
                self.average(&gains.iter().map(|gain| (gain * Rational::from(sign)).max(Rational::ZERO)).collect_vec())
            };
            let (more, less) = (side(1), side(-1));
            match replies.contains(&other) {
                true => gains.iter().any(|gain| !gain.is_zero()).then(|| say!("${more} = {less}$")),
                false => gains.iter().any(Rational::is_negative).then(|| say!("${more} ≥ {less}$")),
            }
        };
        // A reply that is nowhere as good sets no bound.
        let rivals =
            responses.replies.iter().filter(|&&other| !responses.region(&[replies, &[other]].concat()).is_empty());
        listed(zeros.chain(rivals.filter_map(comparison)), "and")
    }
}
