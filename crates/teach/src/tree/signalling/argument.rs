//! The steps of the argument that a strategy of the sender is, or is not, in an equilibrium.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, listed, phrase, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::cases::range;
use maximin_games::mix::{MixedStrategy, support};
use maximin_games::tree::signalling::SignallingEquilibrium;
use maximin_games::tree::signalling::candidates::{Candidate, Objection};
use maximin_games::tree::signalling::off_path::Temptation;

use super::beliefs::{as_parameter, in_words};
use super::subject::Subject;

impl Subject<'_> {
    /// For each message on the path, the belief by Bayes' rule and the best responses.
    pub fn on_path(&self, sender: &[MixedStrategy]) -> Vec<Prose> {
        let answered = self.messages().filter(|&message| self.is_answered(message));
        let told = |message: usize| {
            let belief = self.game.belief(sender, message)?;
            Some(sentences([self.bayes(sender, message, &belief), self.best_response(message, &belief)]))
        };
        answered.filter_map(told).collect()
    }

    fn bayes(&self, sender: &[MixedStrategy], message: usize, belief: &[Rational]) -> Prose {
        let (name, senders, shown) = (self.message(message), support(belief), self.belief(belief));
        let weight = |&kind: &usize| &self.game.types[kind].prior * &sender[kind][message];
        match senders[..] {
            // A type of probability 0 may send it too.
            [only] if sender.iter().filter(|mix| mix[message].is_positive()).count() == 1 => {
                say!("Only type {kind} sends {name}, so after it {shown}.", kind = self.kind(only))
            }
            _ if sender.iter().all(|mix| mix[message] == Rational::ONE) => {
                say!("Every type sends {name}, so the belief after it is the prior, {shown}.")
            }
            _ => {
                let from = |kind| say!("{weight} from type {kind}", weight = weight(kind), kind = self.kind(*kind));
                let (shares, total) = (listed(senders.iter().map(from), "and"), senders.iter().map(weight));
                say!(
                    "The probability of {name} is {total}: {shares}. By Bayes’ rule, {shown} after it.",
                    total = total.sum::<Rational>()
                )
            }
        }
    }

    fn best_response(&self, message: usize, belief: &[Rational]) -> Prose {
        let (expected, best) = (self.game.expected(message, belief), self.game.best_replies(message, belief));
        let from = |(reply, paid)| say!("{paid} from {reply}", reply = self.reply(message, reply));
        let (receiver, all) = (&self.receiver, listed(expected.iter().enumerate().map(from), "and"));
        say!(count = best.len() => "{receiver} expects {all}, and replies {best}."
            | "{receiver} expects {all}, and may reply {best}, or mix them.", best = self.replies(message, &best, "or"))
    }

    /// Why no type leaves an equilibrium, for a message on the path or off it.
    pub fn nobody_leaves(&self, one: &SignallingEquilibrium, budget: &mut Budget) -> Budgeted<Vec<Prose>> {
        let has_choice = |&message: &usize| match self.game.belief(&one.sender, message) {
            Some(belief) => self.game.best_replies(message, &belief).len() > 1,
            None => one.sends(message) && self.is_answered(message),
        };
        let choice = |message: usize| {
            let (receiver, name, reply) =
                (&self.receiver, self.message(message), self.mixed_reply(message, &one.replies[message]));
            match self.is_off_path(&one.sender, message) {
                false => say!("After {name}, let {receiver} reply {reply}."),
                true => say!(
                    "Only types of probability 0 send {name}, so the belief is free. Let it be {belief}, and let \
                     {receiver} reply {reply}.",
                    belief = self.belief(&one.beliefs[message])
                ),
            }
        };
        let mut items = self.messages().filter(has_choice).map(choice).collect_vec();
        items.push(sentences(self.types().map(|kind| self.comparison(one, kind))));
        for message in self.messages().filter(|&message| !one.sends(message)) {
            items.push(self.deterrence(self.temptation(one, message), budget)?);
        }
        Ok(items)
    }

    /// What a type gets, and what the other messages on the path would pay it.
    fn comparison(&self, one: &SignallingEquilibrium, kind: usize) -> Prose {
        let (name, paid, sent) = (self.kind(kind), &one.type_payoffs[kind], support(&one.sender[kind]));
        let own = listed(sent.iter().map(|&message| self.message(message)), "or");
        let by = |message: usize| {
            let paid = self.game.type_payoff(kind, message, &one.replies[message]);
            say!("{paid} by {message}", message = self.message(message))
        };
        let others = self.game.messages_of(kind).into_iter().filter(|it| one.sends(*it) && !sent.contains(it));
        match listed(others.map(by), "and") {
            others if others.is_empty() => say!("Type {name} gets {paid} by {own}."),
            others => say!("Type {name} gets {paid} by {own}, and would get {others}."),
        }
    }

    /// Whom each reply would tempt, of those that are best under some belief.
    fn temptations(&self, temptation: Temptation) -> Prose {
        let Temptation { game, message, payoffs } = temptation;
        let told = |&at: &usize| {
            let (reply, paid) = (self.reply(message, at), |kind: usize| &game.to_sender(kind, message)[at]);
            let Some(kind) = temptation.tempted_by(at).next() else {
                let to = |kind: usize| say!("{paid} to type {kind}", kind = self.kind(kind), paid = paid(kind));
                let all = listed(game.senders_of(message).into_iter().map(to), "and");
                return match self.is_answered(message) {
                    true => say!("The reply {reply} would pay {all}, so nobody gains."),
                    false => say!("It would pay {all}, so nobody gains."),
                };
            };
            let (name, more, less) = (self.kind(kind), paid(kind), &payoffs[kind]);
            say!("The reply {reply} would tempt type {name}, as ${more} > {less}$.")
        };
        let all = &self.responses[message].replies;
        let (shown, more) = all.split_at(phrase::shown(all.len(), 4));
        let rest = (!more.is_empty()).then(|| say!("The other {count} are tried likewise.", count = more.len()));
        sentences(shown.iter().map(told).chain(rest))
    }

    /// The beliefs after a message that nobody sends which keep it so.
    fn deterrence(&self, temptation: Temptation, budget: &mut Budget) -> Budgeted<Prose> {
        let (message, temptations) = (temptation.message, self.temptations(temptation));
        let (name, responses) = (self.message(message), &self.responses[message]);
        if !self.is_answered(message) {
            return Ok(sentences([say!("Nobody sends {name}."), temptations]));
        }
        if responses.replies.iter().all(|&reply| temptation.tempted_by(reply).next().is_none()) {
            let most = |kind: usize| {
                let most = self.game.payoff_range(kind, message, &responses.replies)[1];
                say!("{most} to type {kind}", kind = self.kind(kind))
            };
            return Ok(say!(
                "Nobody sends {name}. A best response to it pays at most {all}, so nobody gains, and any belief will do.",
                all = listed(self.game.senders_of(message).into_iter().map(most), "and")
            ));
        }
        let deterrents = temptation.deterrents(responses, budget)?;
        let beliefs = match self.has_two_types() {
            true => in_words(&self.deterring_intervals(message, &deterrents), "μ"),
            false => {
                Prose::join(deterrents.iter().map(|one| self.region(message, &one.replies)).unique_by(plain), "; or ")
            }
        };
        let mut told = vec![say!("Nobody sends {name}, so Bayes’ rule leaves the belief after it free."), temptations];
        let needs_mixing = deterrents.iter().filter(|one| one.replies.len() > 1).map(|one| &one.replies);
        let thresholds = responses.largest.iter().filter(|_| self.has_two_types());
        for replies in needs_mixing.chain(thresholds).unique().take(4) {
            told.push(self.deterring_mixtures(temptation, replies, budget)?);
        }
        let is_whole = |replies: &[usize]| responses.region(replies).len() == responses.corners.len();
        let is_any = match self.has_two_types() {
            true => self.deterring_intervals(message, &deterrents) == [range(&as_parameter("μ"))],
            false => deterrents.iter().any(|one| is_whole(&one.replies)),
        };
        told.push(match is_any {
            true => say!("So under any belief some best response deters."),
            false => say!("So the beliefs that deter are those with {beliefs}."),
        });
        Ok(sentences(told))
    }

    /// Empty if all mixtures of these `replies` deter, or none that is not pure.
    fn deterring_mixtures(&self, temptation: Temptation, replies: &[usize], budget: &mut Budget) -> Budgeted<Prose> {
        let (message, mixtures) = (temptation.message, temptation.deterring_mixtures(replies, budget)?);
        let Some(mixed) = mixtures.iter().find(|mix| support(mix).len() > 1) else { return Ok(Prose::default()) };
        let (beliefs, first) = (self.region(message, replies), self.reply(message, replies[0]));
        let ends = mixtures.iter().map(|mix| &mix[replies[0]]).sorted().collect_vec();
        Ok(match (replies, &ends[..]) {
            ([_, _], [least, most]) => say!(
                "For {beliefs}, a mixture of {both} deters if it gives {first} a probability from {least} to {most}.",
                both = self.replies(message, replies, "and")
            ),
            _ => say!(
                "For {beliefs}, {receiver} deters by {mix}.",
                receiver = self.receiver,
                mix = self.mixed_reply(message, mixed)
            ),
        })
    }

    /// Why a candidate fails, given the best responses on the path.
    pub fn objection(&self, candidate: &Candidate, objection: &Objection) -> Prose {
        let (game, receiver) = (self.game, &self.receiver);
        match *objection {
            Objection::Tempted { kind, message, ref most, ref least } => {
                let is_fixed = |message: usize| {
                    game.payoff_range(kind, message, &candidate.replies(game, self.responses, message))
                        .iter()
                        .all_equal()
                };
                let own = candidate.sends[kind];
                let gets = if is_fixed(own) { most.into() } else { say!("at most {most}") };
                let would = if is_fixed(message) { least.into() } else { say!("at least {least}") };
                let (name, own, other) = (self.kind(kind), self.message(own), self.message(message));
                match self.is_off_path(&candidate.sender, message) && self.is_answered(message) {
                    true => say!(
                        "Type {name} gets {gets} by {own}, but would get {would} by {other}, whatever {receiver} \
                         believed after it."
                    ),
                    false => say!("Type {name} gets {gets} by {own}, but would get {would} by {other}."),
                }
            }
            Objection::Undeterred { message } => {
                let paid = |(kind, &own): (usize, &usize)| {
                    game.to_sender(kind, own)[candidate.replies(game, self.responses, own)[0]].clone()
                };
                let payoffs = &candidate.sends.iter().enumerate().map(paid).collect_vec();
                sentences([
                    say!(
                        "Nobody sends {name}, and no belief after it will keep things so.",
                        name = self.message(message)
                    ),
                    self.temptations(Temptation { game, message, payoffs }),
                    say!("Every mixture that is a best response tempts some type too."),
                ])
            }
            Objection::Ties => {
                say!("Whichever of these best responses {receiver} picks or mixes, some type gains by another message.")
            }
        }
    }

    /// The whole check of an equilibrium.
    pub fn verification(&self, one: &SignallingEquilibrium, budget: &mut Budget) -> Budgeted<Block> {
        Ok(Block::List([self.on_path(&one.sender), self.nobody_leaves(one, budget)?].concat()))
    }
}
