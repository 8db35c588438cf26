//! The sender's strategies that a course tries one by one, and why those that fail do so.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational, fraction};

use super::responses::BestResponses;
use super::shape::SignallingGame;
use super::support::Support;
use crate::mix::{MixedStrategy, pure};

/// A message for each type.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub sends: Vec<usize>,
    /// The same, as mixtures.
    pub sender: Vec<MixedStrategy>,
}

/// Why a candidate is in no equilibrium.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// The type gets at `most` so much, and the message pays it at `least` more, whatever the receiver may reply.
    Tempted { kind: usize, message: usize, most: Rational, least: Rational },
    /// Every best response to this message off the path tempts some type, though not always the same.
    Undeterred { message: usize },
    /// The receiver has several best responses on the path, and under each mixture of them some type leaves.
    Ties,
}

impl Candidate {
    /// The pooling ones first, and then the separating ones. `None` if there are more than `most`.
    pub fn all(game: &SignallingGame, most: usize) -> Option<Vec<Self>> {
        let every = (0..game.types.len()).map(|kind| game.messages_of(kind)).multi_cartesian_product();
        let mut all = every.take(most + 1).collect_vec();
        all.sort_by_key(|sends| (!sends.iter().all_equal(), !sends.iter().all_unique()));
        (all.len() <= most).then(|| all.into_iter().map(|sends| Self::new(game, sends)).collect())
    }

    pub fn new(game: &SignallingGame, sends: Vec<usize>) -> Self {
        Self { sender: sends.iter().map(|&message| pure(game.messages.len(), message)).collect(), sends }
    }

    /// The replies that the receiver may make to a message: those best under Bayes' rule, or else under some belief.
    pub fn replies(&self, game: &SignallingGame, responses: &[BestResponses], message: usize) -> Vec<usize> {
        let belief = game.belief(&self.sender, message);
        belief.map_or_else(|| responses[message].replies.clone(), |belief| game.best_replies(message, &belief))
    }

    /// `None` if it is the sender's strategy in some equilibrium.
    pub fn objection(
        &self,
        game: &SignallingGame,
        responses: &[BestResponses],
        budget: &mut Budget,
    ) -> Budgeted<Option<Objection>> {
        let supports = Support::all_of(game, responses, &self.sender, budget)?;
        let replies = (0..game.messages.len()).map(|message| self.replies(game, responses, message)).collect_vec();
        for (kind, &own) in self.sends.iter().enumerate() {
            let range = |message: usize| game.payoff_range(kind, message, &replies[message]);
            if let Some(message) = game.messages_of(kind).into_iter().find(|&other| range(other)[0] > range(own)[1]) {
                let (most, least) = (range(own)[1].clone(), range(message)[0].clone());
                return Ok(Some(Objection::Tempted { kind, message, most, least }));
            }
        }
        for support in &supports {
            if !support.solve(game, responses, budget)?.is_empty() {
                return Ok(None);
            }
        }
        if self.sends.iter().all(|&message| replies[message].len() == 1) {
            let point = &supports[0].on_path(game, budget)?;
            for message in (0..game.messages.len()).filter(|message| !self.sends.contains(message)) {
                let parts = responses[message].largest.iter();
                let parts = parts.map(|replies| supports[0].deterred_part(game, point, (message, replies), budget));
                if parts.collect::<Budgeted<Vec<_>>>()?.iter().all(Vec::is_empty) {
                    return Ok(Some(Objection::Undeterred { message }));
                }
            }
        }
        Ok(Some(Objection::Ties))
    }
}

/// In a game of two types and two messages: one type sends both, and the other only one.
#[derive(Clone, Debug, PartialEq)]
pub struct Hybrid {
    /// The best replies to the message that only the mixing type sends.
    pub revealed: Vec<usize>,
    /// The replies to the shared message that are best under some belief that the mixing can bring about.
    pub shared: Vec<usize>,
    /// The vertices of those best responses, to both messages, that leave the mixing type indifferent.
    pub indifferent: Vec<Vec<MixedStrategy>>,
}

impl Hybrid {
    /// Whether there are two types, each with a positive prior and the same two messages.
    pub fn applies(game: &SignallingGame) -> bool {
        let is_usual = |kind: usize| game.types[kind].prior.is_positive() && game.messages_of(kind) == [0, 1];
        game.types.len() == 2 && is_usual(0) && is_usual(1)
    }

    pub fn of(
        (game, responses): (&SignallingGame, &[BestResponses]),
        (mixer, message): (usize, usize),
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        // The belief in the mixing type lies strictly between 0 and its prior.
        let prior = &game.types[mixer].prior;
        let corners = responses[message].corners.iter().map(|corner| &corner.belief[mixer]);
        let cuts = corners.filter(|&weight| weight < prior).sorted().chain([prior]).collect_vec();
        let between = cuts.windows(2).map(|ends| (ends[0] + ends[1]) * fraction(1, 2));
        let best_at = |weight: Rational| {
            let mut belief = vec![Rational::ONE - &weight; 2];
            belief[mixer] = weight;
            game.best_replies(message, &belief)
        };
        let thresholds = cuts[1..cuts.len() - 1].iter().map(|&weight| weight.clone());
        let sets = budget.collect(between.chain(thresholds).map(best_at))?;
        let (revealed, mut indifferent) = (game.best_replies(1 - message, &pure(2, mixer)), Vec::new());
        for set in &sets {
            let mut support = Support { sends: vec![Vec::new(); 2], replies: vec![revealed.clone(); 2] };
            (support.sends[mixer], support.replies[message]) = (vec![0, 1], set.clone());
            indifferent.extend(support.on_path(game, budget)?.iter().map(|point| support.mixtures(game, point)));
        }
        let shared = sets.into_iter().flatten().sorted().dedup().collect();
        Ok(Self { revealed, shared, indifferent: indifferent.into_iter().sorted().dedup().collect() })
    }

    /// The vertices of the best responses, under any two beliefs, that leave both types indifferent.
    pub fn both_indifferent(
        (game, responses): (&SignallingGame, &[BestResponses]),
        budget: &mut Budget,
    ) -> Budgeted<Vec<Vec<MixedStrategy>>> {
        let mut found = Vec::new();
        for (first, second) in responses[0].largest.iter().cartesian_product(&responses[1].largest) {
            let support = Support { sends: vec![vec![0, 1]; 2], replies: vec![first.clone(), second.clone()] };
            found.extend(support.on_path(game, budget)?.iter().map(|point| support.mixtures(game, point)));
        }
        Ok(found.into_iter().sorted().dedup().collect())
    }
}

/// Whether two strategies of the sender are in equilibrium with the same replies. Every average of them then is too.
pub fn share_replies(
    (game, responses): (&SignallingGame, &[BestResponses]),
    senders: [&[MixedStrategy]; 2],
    budget: &mut Budget,
) -> Budgeted<bool> {
    let [first, second] = senders.map(|sender| Support::all_of(game, responses, sender, budget));
    for joined in first?.iter().cartesian_product(&second?).filter_map(|(first, second)| first.joined(second)) {
        if !joined.solve(game, responses, budget)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}
