//! A solved signalling game, and the names of its types, messages and replies.

use itertools::Itertools;
use maximin_document::{GamePart, Prose, Span, listed, say};
use maximin_exact::{Budgeted, Rational};
use maximin_games::mix::{MixedStrategy, support};
use maximin_games::tree::NodeId;
use maximin_games::tree::pairing::long_name;
use maximin_games::tree::signalling::off_path::Temptation;
use maximin_games::tree::signalling::{BestResponses, Separation, SignallingEquilibrium, SignallingGame};

use crate::length::shortened;
use crate::tree::names::{Names, distinct};

pub struct Subject<'a> {
    pub names: &'a Names<'a>,
    pub game: &'a SignallingGame,
    pub responses: &'a [BestResponses],
    pub equilibria: &'a [SignallingEquilibrium],
    pub receiver: Prose,
    type_names: Vec<String>,
    message_names: Vec<String>,
    reply_names: Vec<Vec<String>>,
}

/// `study`, of the move `a: study` into `node`.
fn name_into(names: &Names, node: NodeId) -> String {
    let name = long_name(names.tree.move_into(node));
    match names.tree.parent(node).and_then(|(parent, index)| Some((names.tree.set_of(parent)?, index))) {
        Some((set, index)) if name.is_empty() => names.short(set, index).into(),
        _ => shortened(name),
    }
}

/// `High`, of `Type High` or `High type`, since the sentences have the word already. A type that is named by nothing but its
/// probability gets its number.
fn type_name(names: &Names, node: NodeId, prior: &Rational, number: usize) -> String {
    let label = long_name(names.tree.move_into(node));
    let name = label.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("type")).join(" ");
    if name.is_empty() || name == prior.to_string() { number.to_string() } else { shortened(&name) }
}

impl<'a> Subject<'a> {
    /// `None` unless the tree is a signalling game.
    pub fn of(names: &'a Names<'a>) -> Budgeted<Option<Self>> {
        let Some((game, solved)) = names.analyses.signalling_game().zip(names.analyses.signalling()?) else {
            return Ok(None);
        };
        let branches = |message: usize| game.types.iter().filter_map(move |kind| kind.branches[message].as_ref());
        // The types may call one message by different names.
        let message_name =
            |message| shortened(&branches(message).map(|it| name_into(names, it.node)).unique().join("/"));
        let reply_names = |message: usize| {
            let leaves = branches(message).take(1).flat_map(|branch| &branch.leaves);
            distinct(leaves.map(|&leaf| name_into(names, leaf)).collect())
        };
        Ok(Some(Self {
            names,
            game,
            responses: &solved.responses,
            equilibria: &solved.equilibria,
            receiver: names.player(game.receiver),
            type_names: distinct(
                game.types.iter().zip(1..).map(|(kind, at)| type_name(names, kind.node, &kind.prior, at)).collect(),
            ),
            message_names: distinct((0..game.messages.len()).map(message_name).collect()),
            reply_names: (0..game.messages.len()).map(reply_names).collect(),
        }))
    }

    pub fn has_two_types(&self) -> bool {
        self.game.types.len() == 2
    }

    pub fn types(&self) -> std::ops::Range<usize> {
        0..self.game.types.len()
    }

    pub fn messages(&self) -> std::ops::Range<usize> {
        0..self.game.messages.len()
    }

    /// Whether the receiver has a choice after the message.
    pub fn is_answered(&self, message: usize) -> bool {
        self.game.messages[message].replies.len() > 1
    }

    pub fn is_off_path(&self, sender: &[MixedStrategy], message: usize) -> bool {
        self.game.belief(sender, message).is_none()
    }

    pub fn temptation<'t>(&'t self, one: &'t SignallingEquilibrium, message: usize) -> Temptation<'t> {
        Temptation { game: self.game, message, payoffs: &one.type_payoffs }
    }

    pub fn kind(&self, kind: usize) -> Prose {
        let part = Some(GamePart::Node(self.game.types[kind].node));
        Span::Name { text: self.type_names[kind].clone(), player: self.game.sender, part }.into()
    }

    /// `weak` where no sentence says “type”, but `type 1`.
    pub fn bare_kind(&self, kind: usize) -> Prose {
        if self.type_names[kind].starts_with(char::is_numeric) { self.kinds(&[kind]) } else { self.kind(kind) }
    }

    /// `type weak`, or `types weak and strong`.
    pub fn kinds(&self, kinds: &[usize]) -> Prose {
        let names = listed(kinds.iter().map(|&kind| self.kind(kind)), "and");
        say!(count = kinds.len() => "type {names}" | "types {names}")
    }

    pub fn message(&self, message: usize) -> Prose {
        Span::Name { text: self.message_names[message].clone(), player: self.game.sender, part: None }.into()
    }

    pub fn reply(&self, message: usize, reply: usize) -> Prose {
        Span::Name { text: self.reply_names[message][reply].clone(), player: self.game.receiver, part: None }.into()
    }

    /// `duel or yield`, or with another last word.
    pub fn replies(&self, message: usize, replies: &[usize], last_word: &str) -> Prose {
        listed(replies.iter().map(|&reply| self.reply(message, reply)), last_word)
    }

    /// `duel`, or `duel with probability 1/3 and yield with probability 2/3`.
    pub fn mixed_reply(&self, message: usize, mix: &[Rational]) -> Prose {
        let part =
            |&at: &usize| say!("{reply} with probability {weight}", reply = self.reply(message, at), weight = mix[at]);
        match &support(mix)[..] {
            [only] => self.reply(message, *only),
            used => listed(used.iter().map(part), "and"),
        }
    }

    /// `duel after quiche and yield after beer`, for the messages that have a mixture.
    pub fn plan(&self, replies: &[MixedStrategy]) -> Prose {
        let part = |message: usize| {
            let reply = self.mixed_reply(message, &replies[message]);
            say!("after {message}, {reply}", message = self.message(message))
        };
        Prose::join(self.messages().filter(|&message| self.is_answered(message)).map(part), "; ")
    }

    /// `type strong sends beer and type weak mixes`
    pub fn who_sends_what(&self, sender: &[MixedStrategy]) -> Prose {
        if self.has_two_types() && sender.iter().flatten().all(Rational::is_positive) {
            return say!("both types mix");
        }
        let sends = |kind: usize| {
            let (name, sent) = (self.kind(kind), support(&sender[kind]));
            let messages = Prose::join(sent.iter().map(|&message| self.message(message)), " with ");
            match sent.len() {
                1 => say!("type {name} sends {messages}"),
                count if count == self.messages().len() => say!("type {name} mixes"),
                _ => say!("type {name} mixes {messages}"),
            }
        };
        listed(self.types().map(sends), "and")
    }

    /// `pooling on beer`, `separating` or `partly separating`.
    pub fn short_name(&self, sender: &[MixedStrategy]) -> Prose {
        match Separation::of(sender) {
            Separation::Pooling => say!("pooling on {message}", message = self.message(support(&sender[0])[0])),
            other => separation(other).into(),
        }
    }

    /// The words that open the step of a strategy.
    pub fn title(&self, sender: &[MixedStrategy]) -> Prose {
        let sends = self.who_sends_what(sender);
        match Separation::of(sender) {
            Separation::Pooling => say!("*Pooling on {message}.*", message = self.message(support(&sender[0])[0])),
            Separation::Separating => say!("*Separating:* {sends}."),
            _ => say!("*Partly separating:* {sends}."),
        }
    }

    /// The moves of a strategy, and those of any `replies` to all messages.
    pub fn parts(&self, sender: &[MixedStrategy], replies: &[MixedStrategy]) -> Vec<GamePart> {
        let mut parts = Vec::new();
        for (kind, message) in self.types().cartesian_product(self.messages()) {
            let Some(branch) = self.game.branch(kind, message) else { continue };
            let is_sent = !sender[kind][message].is_zero();
            parts.extend(is_sent.then_some(GamePart::Move(branch.node)));
            let leaves = replies.get(message).into_iter().flat_map(|mix| support(mix)).map(|at| branch.leaves[at]);
            let leaves = leaves.filter(|&leaf| leaf != branch.node);
            parts.extend(leaves.map(if is_sent { GamePart::Move } else { GamePart::Unreached }));
        }
        parts
    }

    /// The positions of the equilibria that pass a `test`.
    pub fn positions(&self, test: &dyn Fn(&SignallingEquilibrium) -> bool) -> Vec<usize> {
        self.equilibria.iter().positions(test).collect()
    }
}

pub fn separation(kind: Separation) -> &'static str {
    match kind {
        Separation::Pooling => "pooling",
        Separation::Separating => "separating",
        _ => "partly separating",
    }
}

/// `No. 2`, or `Nos. 1 and 3`, from positions.
pub fn numbers(positions: &[usize]) -> Prose {
    let numbers = listed(positions.iter().map(|at| at + 1), "and");
    say!(count = positions.len() => "No. {numbers}" | "Nos. {numbers}")
}

pub fn mixes(sender: &[MixedStrategy]) -> bool {
    sender.iter().any(|mix| support(mix).len() > 1)
}
