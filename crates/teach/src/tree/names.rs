//! Players, moves, nodes and strategies, as a person would name them.

use itertools::Itertools;
use maximin_document::{GamePart, Prose, Span, say};
use maximin_exact::grouped;
use maximin_games::tree::pairing::long_name;
use maximin_games::tree::structure::{Structure, decision};
use maximin_games::tree::{Analyses, InfoSet, Mover, NodeId, Tree};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashSet;

use crate::length::shortened;

/// The longest path that the name of a node spells out.
const PATH_SHOWN: usize = 5;
/// The most moves that the name of a strategy spells out.
pub(super) const MOVES_SHOWN: usize = 12;
const SEPARATOR: &str = "·";
/// Stands for any move, at a set that a plan never reaches.
const ANY: &str = "*";

/// The names in one tree, beside the results that they are used to tell.
pub struct Names<'a> {
    pub analyses: &'a Analyses<'a>,
    pub tree: &'a Tree,
    pub structure: &'a Structure,
    /// The short names of all moves, end to end, which in a large tree takes far less memory than a string for each.
    short: String,
    /// Where each name starts, and where the last ends.
    bounds: Vec<usize>,
    /// For each set, the number of its first name.
    first_name: Vec<usize>,
    depths: Vec<usize>,
    /// For each player, whether every move is one character, so that they can be written together.
    has_one_letter_moves: Vec<bool>,
}

impl<'a> Names<'a> {
    pub fn new(analyses: &'a Analyses<'a>) -> Self {
        let (tree, structure) = (analyses.tree, analyses.structure());
        let (mut short, mut bounds, mut first_name) = (String::new(), vec![0], Vec::with_capacity(tree.sets().len()));
        let mut has_one_letter_moves = vec![true; tree.players.len()];
        for set in tree.sets() {
            first_name.push(bounds.len() - 1);
            for name in short_names(set) {
                short.push_str(&name);
                bounds.push(short.len());
                if let Mover::Player(player) = set.mover {
                    has_one_letter_moves[player] &= name.chars().count() == 1;
                }
            }
        }
        Self { analyses, tree, structure, short, bounds, first_name, depths: tree.depths(), has_one_letter_moves }
    }

    pub fn player(&self, player: usize) -> Prose {
        Span::Name { text: shortened(&self.tree.players[player]), player, part: None }.into()
    }

    /// The short name of a move, unlike any other of its set.
    pub fn short(&self, set: usize, index: usize) -> &str {
        let name = self.first_name[set] + index;
        &self.short[self.bounds[name]..self.bounds[name + 1]]
    }

    /// The move that leads to `node`.
    pub fn move_into(&self, node: NodeId) -> Prose {
        let found = self.tree.parent(node).and_then(|(parent, index)| Some((self.tree.set_of(parent)?, index)));
        found.map(|(set, index)| self.coloured(set, self.short(set, index), GamePart::Move(node))).unwrap_or_default()
    }

    pub fn move_from(&self, node: NodeId, index: usize) -> Prose {
        self.tree.children(node).nth(index).map(|child| self.move_into(child)).unwrap_or_default()
    }

    /// A move of a set, pointing at the set's first node.
    pub fn move_of(&self, set: usize, index: usize) -> Prose {
        self.move_from(self.structure.members[set][0], index)
    }

    /// `b (go out)`, of the move `b: go out`.
    pub fn move_in_full(&self, set: usize, index: usize) -> Prose {
        let (label, short) = (&self.tree.sets()[set].moves[index], self.move_of(set, index));
        let is_shortened = label.split_once(": ").is_some_and(|(head, _)| head.trim() == self.short(set, index));
        if is_shortened { say!("{short} ({long})", long = shortened(long_name(label))) } else { short }
    }

    /// Who moves at `node`: `Bob` or `Chance`.
    pub fn mover(&self, node: NodeId) -> Prose {
        let Some(set) = self.tree.set_of(node) else { return "the end".into() };
        match self.tree.sets()[set].mover {
            Mover::Player(player) => self.coloured(set, &shortened(&self.tree.players[player]), GamePart::Node(node)),
            Mover::Chance => "Chance".into(),
        }
    }

    /// `at the start`, `after b, e`, or `at move 18 (after …, c, d)`. No move is made at a leaf, which is
    /// `after 17 moves (…, c, d)`.
    pub fn place(&self, node: NodeId) -> Prose {
        let last_moves = |count| {
            let path: Vec<_> = self.tree.ancestors(node).take(count).collect();
            Prose::join(path.into_iter().rev().map(|at| self.move_into(at)), ", ")
        };
        match self.depths[node] {
            0 => "at the start".into(),
            depth @ ..=PATH_SHOWN => say!("after {moves}", moves = last_moves(depth)),
            depth if self.tree.set_of(node).is_none() => {
                say!("after {depth} moves (…, {moves})", moves = last_moves(2))
            }
            depth => say!("at move {number} (after …, {moves})", number = depth + 1, moves = last_moves(2)),
        }
    }

    /// `Bob after b`
    pub fn node(&self, node: NodeId) -> Prose {
        say!("{mover} {place}", mover = self.mover(node), place = self.place(node))
    }

    /// `Bob after a or after b`
    pub fn set(&self, set: usize) -> Prose {
        say!("{mover} {place}", mover = self.mover(self.structure.members[set][0]), place = self.set_place(set))
    }

    /// `after in` if the moves since then are unseen, `at “jack”`, or `after a or after b`.
    pub fn set_place(&self, set: usize) -> Prose {
        let (nodes, label) = (&self.structure.members[set][..], self.tree.sets()[set].label.trim());
        let is_twin = |&other: &usize| other != set && self.tree.sets()[other].label.trim() == label;
        let others = decision(self.tree, nodes[0]).map_or(&[][..], |(player, _)| &self.structure.sets_of[player]);
        match (nodes, self.last_seen(nodes)) {
            ([only], _) => self.place(*only),
            (_, Some(node)) => self.place(node),
            _ if !label.is_empty() && !others.iter().any(is_twin) => say!("at “{label}”", label = shortened(label)),
            ([first, second], _) => {
                say!("{first} or {second}", first = self.place(*first), second = self.place(*second))
            }
            _ => say!("{place} or at {others} other nodes", place = self.place(nodes[0]), others = nodes.len() - 1),
        }
    }

    /// Whether all that the mover at a set does not see are the moves of others who move at the same time, at the start
    /// of a subgame.
    pub fn is_simultaneous(&self, set: usize) -> bool {
        self.last_seen(&self.structure.members[set]).is_some_and(|node| self.structure.starts_subgame(node))
    }

    /// The node where players start to move at once, if every choice of their moves from there leads to one of `nodes`.
    /// With perfect recall it tells the set from the others of its player.
    fn last_seen(&self, nodes: &[NodeId]) -> Option<NodeId> {
        let mut level = self.structure.perfect_recall.then(|| nodes.to_vec())?;
        while level.len() > 1 {
            let parents: Vec<NodeId> =
                level.iter().filter_map(|&node| Some(self.tree.parent(node)?.0)).dedup().collect();
            let (_, set) = parents.iter().map(|&node| decision(self.tree, node)).all_equal_value().ok()??;
            level = (level.len() == parents.len() * self.tree.sets()[set].moves.len()).then_some(parents)?;
        }
        level.pop()
    }

    /// `bh` or `in·fight`. A plan has a move for each of the player's sets, or `None` where it never leads.
    /// Only the abbreviated names of plans for very many sets can be equal.
    pub fn plan_label(&self, player: usize, plan: impl IntoIterator<Item = Option<usize>>) -> String {
        self.label_over(player, &self.structure.sets_of[player], plan)
    }

    /// The same for a plan that covers only these of the player's sets.
    pub fn label_over(&self, player: usize, sets: &[usize], plan: impl IntoIterator<Item = Option<usize>>) -> String {
        let moves = sets.iter().zip(plan);
        let forced = |set: usize| (self.tree.sets()[set].moves.len() == 1).then_some(0);
        let name = |(&set, index): (&usize, Option<usize>)| index.or(forced(set)).map_or(ANY, |at| self.short(set, at));
        let moves: Vec<&str> = moves.map(name).collect();
        match moves.len() {
            0 => "–".into(),
            1..=MOVES_SHOWN => moves.join(if self.has_one_letter_moves[player] { "" } else { SEPARATOR }),
            _ => abbreviated(moves),
        }
    }

    /// `(bh, ce)`, from a move for every set of the tree. Those of chance are ignored.
    pub fn profile(&self, moves: &[usize]) -> Prose {
        let plans = self.structure.sets_of.iter().enumerate().map(|(player, sets)| {
            let text = self.plan_label(player, sets.iter().map(|&set| Some(moves[set])));
            (player, Span::Name { text, player, part: None }.into())
        });
        self.together(plans.collect())
    }

    /// `(a, b)` from each player's plan. Those who never move are left out, and a lone plan needs no brackets.
    pub fn together(&self, mut plans: Vec<(usize, Prose)>) -> Prose {
        let moves = |(player, _): &(usize, Prose)| !self.structure.sets_of[*player].is_empty();
        if plans.iter().any(moves) {
            plans.retain(moves);
        }
        let (count, plans) = (plans.len(), Prose::join(plans.into_iter().map(|(_, plan)| plan), ", "));
        if count == 1 { plans } else { say!("({plans})") }
    }

    fn coloured(&self, set: usize, text: &str, part: GamePart) -> Prose {
        match self.tree.sets()[set].mover {
            Mover::Player(player) => Span::Name { text: text.into(), player, part: Some(part) }.into(),
            Mover::Chance => text.into(),
        }
    }
}

/// The short names of a set's moves, all different: `a: stay home` is `a`, and a second move with no label is `#2`.
fn short_names(set: &InfoSet) -> Vec<String> {
    let before_colon = |label: &'_ str| match label.split_once(": ") {
        Some((short, _)) if !short.trim().is_empty() => short.trim().to_owned(),
        _ => label.trim().to_owned(),
    };
    let mut names: Vec<String> = set.moves.iter().map(|label| before_colon(label)).collect();
    if !all_differ(&names) {
        names = set.moves.iter().map(|label| label.trim().to_owned()).collect();
    }
    let usable = |(at, name): (usize, String)| match name.as_str() {
        "" | ANY => format!("{name}#{}", at + 1),
        _ => shortened(&name).replace(SEPARATOR, "."),
    };
    distinct(names.into_iter().enumerate().map(usable).collect())
}

fn all_differ(names: &[String]) -> bool {
    match names {
        [first, second] => first != second,
        _ => names.iter().collect::<FxHashSet<_>>().len() == names.len(),
    }
}

/// Adds its position to each name that repeats.
pub(super) fn distinct(mut names: Vec<String>) -> Vec<String> {
    while !all_differ(&names) {
        let uses = names.iter().cloned().counts();
        for (at, name) in names.iter_mut().enumerate().filter(|(_, name)| uses[name.as_str()] > 1) {
            name.push_str(&format!("#{}", at + 1));
        }
    }
    names
}

/// `pass×40·take`: only the moves that are reached, with runs counted, and the middle left out if still long.
fn abbreviated(mut moves: Vec<&str>) -> String {
    moves.retain(|&name| name != ANY);
    let run = |run: &[&str]| if run.len() == 1 { run[0].to_owned() } else { format!("{}×{}", run[0], run.len()) };
    let mut runs: Vec<String> = moves.chunk_by(|a, b| a == b).map(run).collect();
    if runs.len() > MOVES_SHOWN {
        runs.splice(MOVES_SHOWN / 2..runs.len() - 2, ["…".to_owned()]);
    }
    runs.join(SEPARATOR)
}

/// A count in full, or as `about 1.3 × 10^30` when it is too long to read.
pub fn large_count(count: &BigUint) -> Prose {
    if let Some(small) = count.to_u64().filter(|&small| small < 10u64.pow(15)) {
        return grouped(small).into();
    }
    let dropped = count.bits().saturating_sub(64);
    let logarithm = (count >> dropped).to_f64().unwrap_or(1.0).log10() + dropped as f64 * std::f64::consts::LOG10_2;
    // A mantissa that would round to 10.0 moves to the next power.
    let exponent = (logarithm - 0.995f64.log10()).floor();
    let mantissa = format!("{:.1}", 10f64.powf(logarithm - exponent));
    say!("about ${mantissa} × 10^{exponent}$", exponent = (exponent as u64).to_string())
}
