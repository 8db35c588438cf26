//! The sentences in which a strategy is told.

use itertools::Itertools;
use maximin_document::{Prose, listed, say, sentences};
use maximin_games::positional::strategy::{Aim, Case, Cases, Choice, Fork, Next, Reason, Unfolding, Way};
use maximin_games::positional::{Element, Move, Positional, Shape, Side, Winner};

use crate::positional::proofs::number;
use crate::positional::words::{all_of, element, element_noun, offer, pick, role, turn};
use crate::table::letters::braced;

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub game: &'a Positional,
    pub aim: Aim,
}

impl Teller<'_> {
    pub fn roles(&self) -> [Prose; 2] {
        [self.aim.side, self.aim.opponent()].map(|side| role(self.game.rules, side))
    }

    pub fn title(&self) -> Prose {
        let [holder, _] = self.roles();
        match (self.aim.value.discrepancy, self.aim.value.winner) {
            (Some(most), _) if self.aim.side == 0 => say!("How {holder} keeps the discrepancy to {most}"),
            (Some(least), _) => say!("How {holder} forces a discrepancy of {least}"),
            (None, Winner::Draw) => say!("How {holder} avoids losing"),
            (None, Winner::Side(_)) => say!("How {holder} wins"),
        }
    }

    /// `a1 or b2`, or for choices of several elements `{a1, a2} or {b1, b2}`.
    pub fn alternatives<'c>(
        &self,
        side: Side,
        choices: impl IntoIterator<Item = &'c Choice>,
        at: &Unfolding,
        last_word: &str,
    ) -> Prose {
        let mut shown: Vec<Choice> = choices.into_iter().map(|choice| at.shown(choice)).collect();
        shown.sort();
        let named = |choice: &Choice| match choice[..] {
            [] => say!("nothing more"),
            [only] => element(self.game, side, only),
            _ => braced(choice.iter().map(|&at| element(self.game, side, at))),
        };
        listed(shown.iter().map(named), last_word)
    }

    /// That `side` makes a `choice`, which is given as it stands on the board.
    pub fn choice(&self, side: Side, choice: &Choice) -> Prose {
        let made = match (self.game.rules.has_waiter(), side) {
            (true, 0) => pick(self.game, choice[0]),
            (true, _) => offer(self.game, choice),
            (false, _) => turn(self.game, side, &choice.iter().copied().map(Move::Claim).collect_vec()),
        };
        say!("{made}.")
    }

    /// The condition that opens one of the `cases`.
    pub fn condition(&self, cases: &Cases, case: &Case, at: &Unfolding) -> Prose {
        let ([_, opponent], side) = (self.roles(), self.aim.opponent());
        let is_default = cases.default_case().is_some_and(|default| std::ptr::eq(default, case));
        let is_alone = cases.listed.len() == 1 && cases.threats.is_empty();
        let replies = self.alternatives(side, &case.replies, at, "or");
        match (self.game.rules.has_waiter(), side) {
            _ if is_default && is_alone => say!("After any reply:"),
            _ if is_default => say!("After any other reply:"),
            (true, 0) => say!("If {opponent} keeps {replies}:"),
            (true, _) => say!("If {opponent} offers {replies}:"),
            (false, _) => say!("If {opponent} claims {replies}:"),
        }
    }

    /// What there is to say of a place where the holder has no choice to make.
    pub fn standing(&self, at: &Unfolding) -> Prose {
        match &at.node.next {
            Next::Choose(..) | Next::Open => Prose::default(),
            Next::Await(cases) => self.pressure(cases, at),
            Next::Closed(reason) => self.reason(reason, at),
        }
    }

    /// Which replies lose at once.
    fn pressure(&self, cases: &Cases, at: &Unfolding) -> Prose {
        let [holder, opponent] = self.roles();
        let threats = self.alternatives(self.aim.side, &cases.threats, at, "or");
        match (cases.threats.len(), cases.listed.is_empty()) {
            (0, true) => say!("Every reply of {opponent} completes a set, and loses."),
            (0, false) => Prose::default(),
            (2, true) => say!("That is a *double threat*: {holder} wins next with {threats}."),
            (_, true) => say!("{holder} wins next with {threats}, and {opponent} cannot stop them all."),
            (_, false) => say!("{opponent} must stop {holder} from winning next with {threats}."),
        }
    }

    /// The replies that stand for the others, where a default case does not name them.
    pub fn symmetry(&self, cases: &Cases, at: &Unfolding) -> Prose {
        let replies = cases.listed.iter().flat_map(|case| &case.replies);
        match cases.has_default && !cases.symmetries.is_empty() {
            true => say!(
                "Up to symmetry, the replies are {named}.",
                named = self.alternatives(self.aim.opponent(), replies, at, "and")
            ),
            false => Prose::default(),
        }
    }

    fn reason(&self, reason: &Reason, at: &Unfolding) -> Prose {
        let [holder, opponent] = self.roles();
        match reason {
            Reason::Over => say!("That completes a set, so {holder} has won."),
            Reason::Settled => self.settled(),
            Reason::Completes(claims) => {
                say!(
                    "{holder} completes a set with {claims}.",
                    claims = all_of(self.game, self.aim.side, &at.shown(claims))
                )
            }
            Reason::Pairing(pairing) => say!(
                "The *pairing* {pairs} blocks {opponent}.",
                pairs = Prose::join(
                    pairing
                        .pairs
                        .iter()
                        .sorted_by_key(|pair| at.shown(&pair.to_vec()))
                        .map(|&pair| self.pair(pair, at)),
                    ", "
                )
            ),
            Reason::Potential(potential) => say!(
                "The *potential* of {opponent} is ${sum}$, which is below ${bound}$.",
                sum = number(&potential.sum),
                bound = number(&potential.bound)
            ),
            &Reason::Inevitable(last) => say!(
                "{holder} lacks only {last}, which {opponent} must offer in the end.",
                last = element(self.game, self.aim.side, at.view[last])
            ),
            Reason::Average(sets) => say!("The *potential* is ${sum}$, which is below $1$.", sum = number(sets)),
            Reason::Chain(forks) => self.chain(forks, at),
        }
    }

    fn settled(&self) -> Prose {
        let (rules, opponent) = (self.game.rules, self.aim.opponent());
        let owner = (0..2).find(|&owner| rules.winner_by_set(owner) == Some(opponent)).unwrap_or(opponent);
        match (self.aim.value.discrepancy, self.aim.side) {
            (Some(most), 0) => say!("No set can end with a difference above {most}, whatever is claimed."),
            (Some(least), _) => say!("Some set must end with a difference of {least} or more, whatever is claimed."),
            (None, _) => {
                say!("Now {owner} cannot complete any set in the claims that remain.", owner = role(rules, owner))
            }
        }
    }

    fn pair(&self, pair: [Element; 2], at: &Unfolding) -> Prose {
        let named = at.shown(&pair.into()).into_iter().map(|at| element(self.game, self.aim.side, at));
        say!("({named})", named = Prose::join(named, ", "))
    }

    fn chain(&self, forks: &[Fork], at: &Unfolding) -> Prose {
        let bridges = |forks: &[Fork]| -> Vec<Prose> {
            forks.iter().filter_map(Fork::as_bridge).map(|pair| self.pair(pair, at)).collect()
        };
        let way = |way: &Way| {
            let (claim, held) = (element(self.game, self.aim.side, at.view[way.claim]), bridges(&way.bridges));
            if held.is_empty() { claim } else { say!("{claim} with {held}", held = listed(held, "and")) }
        };
        let template = |Fork(ways): &Fork| {
            let [one, other] = ways.each_ref().map(way);
            match ways.iter().all(|way| way.bridges.iter().any(|bridge| self.lies_on_edge(bridge))) {
                true => say!("An *edge template* has two ways: {one}, or {other}."),
                false => say!("A *template* has two ways: {one}, or {other}."),
            }
        };
        let (plain, [holder, _]) = (bridges(forks), self.roles());
        let plain = (!plain.is_empty()).then(|| {
            say!(count = plain.len() => "The *bridge* is {named}." | "The {count} *bridges* are {named}.",
                named = Prose::join(plain.clone(), ", "))
        });
        let templates = forks.iter().filter(|fork| fork.as_bridge().is_none()).map(template);
        sentences([say!("Now {holder} is sure of a chain.")].into_iter().chain(plain).chain(templates))
    }

    fn lies_on_edge(&self, bridge: &Fork) -> bool {
        let Shape::Hex(size) = self.game.board.shape else { return false };
        let line = |cell: Element| [cell / size, cell % size][self.aim.side];
        bridge.cells().into_iter().map(line).all_equal_value().is_ok_and(|line| line == 0 || line == size - 1)
    }

    /// Which replies the `cases` leave out.
    pub fn omissions(&self, cases: &Cases) -> impl Iterator<Item = Prose> + use<> {
        let rules = self.game.rules;
        let can_be_fatal = !rules.is_making() && (0..2).any(|side| rules.winner_by_set(side) == Some(self.aim.side));
        let alike = say!("Of replies that are alike by a symmetry of the position, one stands for all.");
        let fatal = say!("A reply that completes a set loses at once, and is not listed.");
        (!cases.symmetries.is_empty()).then_some(alike).into_iter().chain(can_be_fatal.then_some(fatal))
    }

    /// How to play on from a leaf, if that is not plain.
    pub fn explanation(&self, leaf: &Next) -> Option<Prose> {
        let [noun, nouns] = element_noun(&self.game.board);
        Some(match leaf {
            Next::Closed(Reason::Pairing(_)) => say!(
                "A pairing has a pair in every set that the opponent can still complete, so answering each {noun} with \
                 its partner blocks them all."
            ),
            Next::Closed(Reason::Potential(_)) => say!(
                "The potential adds up the sets that the opponent can still complete, and a set weighs less the more \
                 {nouns} it lacks. Once it is below its bound, always claiming the {noun} whose sets weigh most blocks \
                 them all."
            ),
            Next::Closed(Reason::Average(_)) => say!(
                "The potential adds up the sets that are still open, each divided by {size} for every {noun} that it \
                 lacks. A random pick would not raise it on average, so some pick never does, and it never reaches 1.",
                size = self.game.offer_sizes()[1]
            ),
            Next::Closed(Reason::Chain(_)) => say!(
                "Either cell of a bridge makes the same link, so its owner answers one with the other. Each way of a \
                 template is a claim that bridges then hold, and its owner takes the way that the opponent has not \
                 entered."
            ),
            Next::Open => say!("Where no reason is given, the search shows that the answer keeps the result."),
            _ => return None,
        })
    }
}
