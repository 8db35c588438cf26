//! Signs that a tree was meant otherwise than the notation reads it. Each gives a note, and mostly another reading.

use itertools::Itertools;
use maximin_games::game::About;
use maximin_games::tree::{Mover, NodeId, Tree};
use rustc_hash::FxHashMap;

use super::checks::with_default_names;
use super::leaf::Leaf;
use super::sketch::{Change, Hint, Sketch, SketchNode};
use super::words::{speaks_of_set, split_suffix};
use super::{chance, order};
use crate::text::{Comma, counted, excerpt, has_groups, heading, without_sign_and_units};

pub struct Doubt {
    pub note: String,
    /// The text of a button, and what it changes.
    pub offer: Option<(String, Change)>,
}

pub fn find(sketch: &Sketch, tree: &Tree, comma: Option<Comma>) -> Vec<Doubt> {
    let reading = Reading { sketch, tree };
    // A `players:` line settles who is a player, and in which order.
    let of_players = if sketch.heading.players.is_none() { [reading.chance(), reading.order()] } else { [None, None] };
    let others = [reading.information_sets(), reading.other_subgraphs(), reading.slashes(), reading.commas(comma)];
    of_players.into_iter().chain(others).flatten().collect()
}

struct Reading<'a> {
    sketch: &'a Sketch<'a>,
    tree: &'a Tree,
}

impl<'a> Reading<'a> {
    fn player(&self, node: NodeId) -> Option<usize> {
        if let Mover::Player(player) = self.tree.choice(node)?.mover { Some(player) } else { None }
    }

    fn leaves(&self) -> impl Iterator<Item = (NodeId, &'a SketchNode<'a>)> + Clone {
        self.sketch.nodes.iter().enumerate().filter(|(_, item)| item.children.is_empty())
    }

    fn chance(&self) -> Option<Doubt> {
        let place = |node: NodeId| {
            let item = &self.sketch.nodes[node];
            (excerpt(item.mover().unwrap_or_default()), item.node.line)
        };
        let mut nodes = chance::suspects(self.sketch);
        nodes.retain(|&node| self.player(node).is_some());
        let Some(&first) = nodes.first() else {
            let named = self.tree.players.iter().map(|name| chance::has_chance_name(name)).collect_vec();
            let is_suspect = |node, player: usize| named[player] || chance::has_complement(self.sketch, node);
            let node = self.tree.nodes().find(|&node| self.player(node).is_some_and(|player| is_suspect(node, player)));
            let (name, line) = place(node?);
            let note = format!(
                "{name} on line {line} is read as a player. If it is chance, call it “chance” and end each of its moves \
                 in a probability, as in “heads 1/2”."
            );
            return Some(Doubt { note, offer: None });
        };
        let (name, line) = place(first);
        let note = format!(
            "{name} on line {line} is read as a player, though its moves look like probabilities. If it is chance, call \
             it “chance”."
        );
        nodes.retain(|&node| self.player(node) == self.player(first));
        let as_chance = |node: NodeId| {
            let item = &self.sketch.nodes[node];
            let name = item.mover().unwrap_or_default();
            let rest = &item.node.text[name.len()..];
            (node, if rest.ends_with('}') { format!("chance{rest}") } else { format!("chance{rest} {{{name}}}") })
        };
        let change = Change::Reword(nodes.into_iter().map(as_chance).collect());
        Some(Doubt { note, offer: Some((format!("Read {name} as chance"), change)) })
    }

    fn order(&self) -> Option<Doubt> {
        let players = &self.tree.players;
        let movers = 1 + self.tree.nodes().filter_map(|node| self.player(node)).max()?;
        let order = with_default_names(order::suggested(&players[..movers], players.len())?);
        let [now, other] = [players, &order].map(|names| excerpt(&names.join(", ")));
        let note = format!(
            "The order of payoffs is read as {now}, in which the players first move. For {other}, list them so in a \
             “players:” line."
        );
        let line = heading::write(&About::default(), Some(&order)).trim_end().into();
        Some(Doubt { note, offer: Some((format!("Read the payoffs in the order {other}"), Change::Declare(line))) })
    }

    /// Those of the nodes that could share an information set but do not: they have one mover and the same moves.
    fn twins(&self, nodes: impl Iterator<Item = NodeId>, depths: Option<&[usize]>) -> Vec<Vec<NodeId>> {
        let mut groups = FxHashMap::<_, Vec<_>>::default();
        for node in nodes {
            if let Some(set) = self.tree.choice(node).filter(|set| set.mover != Mover::Chance && set.label.is_empty()) {
                groups.entry((set.mover, &set.moves, depths.map(|depths| depths[node]))).or_default().push(node);
            }
        }
        let is_apart = |nodes: &Vec<NodeId>| !nodes.iter().map(|&node| self.tree.set_of(node)).all_equal();
        groups.into_values().filter(is_apart).sorted().collect()
    }

    fn subgraphs(&self) -> impl Iterator<Item = (&'a Hint<'a>, &'a [NodeId])> {
        self.sketch.hints.iter().filter_map(|hint| Some((hint, hint.members.as_deref()?)))
    }

    fn information_sets(&self) -> Option<Doubt> {
        let (note, groups) = self.subgraphs_as_sets().or_else(|| self.words_on_sets())?;
        let label = if groups.len() == 1 { "Read as an information set" } else { "Read as information sets" };
        Some(Doubt { note, offer: (!groups.is_empty()).then(|| (label.into(), Change::Join(groups))) })
    }

    fn subgraphs_as_sets(&self) -> Option<(String, Vec<Vec<NodeId>>)> {
        self.subgraphs().next()?;
        let (depths, mut first, mut groups) = (self.tree.depths(), None, Vec::new());
        for (Hint { words, .. }, members) in self.subgraphs() {
            let is_called_so = speaks_of_set(&words.text);
            let twins = self.twins(members.iter().copied(), (!is_called_so).then_some(&depths));
            let mut sets = members.iter().filter_map(|&node| self.tree.set_of(node));
            if !twins.is_empty() || (is_called_so && sets.clone().count() != 1 && sets.all_unique()) {
                first.get_or_insert(words);
                groups.extend(twins);
            }
        }
        let (title, line) = first.map(|words| (excerpt(&words.text), words.line))?;
        let note = format!(
            "The subgraph {title} on line {line} is not read as an information set, so the mover can tell its nodes \
             apart. For an information set, give them the same moves and join them by a dotted link, as in “B -.- C”."
        );
        Some((note, groups))
    }

    /// A comment, a style or a node that speaks of an information set, in a tree that has none.
    fn words_on_sets(&self) -> Option<(String, Vec<Vec<NodeId>>)> {
        let inner = self.sketch.nodes.iter().filter(|item| !item.children.is_empty());
        if inner.clone().count() > self.tree.sets().len() {
            return None;
        }
        let asides = self.sketch.hints.iter().filter(|hint| hint.members.is_none()).map(|hint| &hint.words);
        let words = asides.chain(inner.map(|item| &item.node)).find(|words| speaks_of_set(&words.text))?;
        let groups = self.twins(self.tree.nodes(), Some(&self.tree.depths()));
        let (text, line) = (excerpt(&words.text), words.line);
        let note = format!(
            "{text} on line {line} makes no information set, so every mover sees all earlier moves. For an information \
             set, give its nodes one name in square brackets, as in “Bob [unsure]”."
        );
        (!groups.is_empty()).then_some((note, groups))
    }

    fn other_subgraphs(&self) -> Option<Doubt> {
        let mut others = self.subgraphs().filter(|(hint, _)| !speaks_of_set(&hint.words.text));
        let (title, line) = others.next().map(|(hint, _)| (excerpt(&hint.words.text), hint.words.line))?;
        let note = match others.count() {
            0 => format!("The subgraph {title} on line {line} only groups the drawing, so its title was left out."),
            more => format!(
                "The subgraph {title} on line {line} and {more} only group the drawing, so their titles were left out.",
                more = counted(more, "other")
            ),
        };
        Some(Doubt { note, offer: None })
    }

    /// Some books write a pair as `3/2`.
    fn slashes(&self) -> Option<Doubt> {
        let is_slashed = |item: &SketchNode| {
            let leaf = Leaf::of(item.parts().0);
            leaf.count() == Some(1) && leaf.payoffs.contains('/')
        };
        if self.tree.players.len() > 2
            || self.tree.formulas.is_some()
            || !self.leaves().all(|(_, item)| is_slashed(item))
        {
            return None;
        }
        let as_pair = |(node, item): (NodeId, &SketchNode)| {
            let (payoffs, _) = split_suffix(&item.node.text, *b"{}");
            (node, payoffs.replace('/', ", ") + &item.node.text[payoffs.len()..])
        };
        let text = excerpt(self.leaves().next()?.1.parts().0);
        let note = format!("Leaves such as {text} are read as fractions. For pairs, write a comma for each slash.");
        Some(Doubt {
            note,
            offer: Some(("Read as pairs".into(), Change::Reword(self.leaves().map(as_pair).collect()))),
        })
    }

    /// In a tree a comma always parts payoffs, even in `1,500`, and whatever the options say.
    fn commas(&self, comma: Option<Comma>) -> Option<Doubt> {
        let is_doubtful = |(_, item): (NodeId, &SketchNode)| {
            let payoffs = Leaf::of(item.parts().0).payoffs;
            let (_, number) = without_sign_and_units(payoffs.trim_matches(['(', ')']));
            let is_tight = || number.split_once(',').is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
            has_groups(number, &[',']) || (comma == Some(Comma::Decimal) && is_tight())
        };
        let (_, first) = self.leaves().next().filter(|_| self.leaves().all(is_doubtful))?;
        let text = excerpt(first.parts().0);
        let note = format!(
            "Leaves such as {text} are read as pairs of payoffs. In a tree, write thousands without a comma, and \
             decimals with a point."
        );
        Some(Doubt { note, offer: None })
    }
}
