//! Players, coalitions and their inequalities, as prose.

use itertools::Itertools;
use maximin_document::{Block, Cell, GamePart, MarkedTable, Math, Prose, Span, listed, math, say, tuple};
use maximin_exact::Rational;
use maximin_games::coalitional::{Coalition, Coalitional, Sense};

use crate::length::shortened;
use crate::table::letters::braced;

/// A larger coalition is written by its first members and a count.
const MEMBERS_SHOWN: usize = 10;

#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a Coalitional);

impl Words<'_> {
    pub fn count(self) -> usize {
        self.0.players.len()
    }

    /// One of two wordings, for a game of worths and for one of costs.
    pub fn by_sense<T>(self, for_worths: T, for_costs: T) -> T {
        if self.0.sense == Sense::Worth { for_worths } else { for_costs }
    }

    pub fn player(self, player: usize) -> Prose {
        Span::Name { text: shortened(&self.0.players[player]), player, part: Some(GamePart::Element(player)) }.into()
    }

    /// `A, B and C`
    pub fn players(self, players: &[usize]) -> Prose {
        listed(players.iter().map(|&player| self.player(player)), "and")
    }

    fn names(self, members: &[usize]) -> Prose {
        let shown = if members.len() > MEMBERS_SHOWN + 2 { MEMBERS_SHOWN } else { members.len() };
        let rest = (shown < members.len()).then(|| say!("and {more} more", more = members.len() - shown));
        Prose::join(members[..shown].iter().map(|&member| self.player(member)).chain(rest), ", ")
    }

    /// `{A, B}`
    pub fn set(self, members: &[usize]) -> Prose {
        if members.is_empty() { "∅".into() } else { braced([self.names(members)]) }
    }

    pub fn coalition(self, coalition: Coalition) -> Prose {
        self.set(&coalition.members().collect_vec())
    }

    pub fn coalitions(self, coalitions: impl IntoIterator<Item = Coalition>) -> Prose {
        listed(coalitions.into_iter().map(|coalition| self.coalition(coalition)), "and")
    }

    pub fn cell(self, coalition: Coalition) -> Cell {
        Cell::new(self.coalition(coalition)).at(GamePart::Cell(coalition.0))
    }

    pub fn letter(self) -> Math {
        self.by_sense(math!("v"), math!("c"))
    }

    /// `v(A, B)`, or `v(N)` for all the players.
    pub fn amount_of(self, members: &[usize]) -> Math {
        let inside = match members.len() {
            0 => "∅".into(),
            size if size == self.count() && size > 2 => math!("N"),
            _ => self.names(members),
        };
        math!("{letter}({inside})", letter = self.letter())
    }

    /// `x_A + x_B`, or `x(A, B, C, D, E)` for more than four.
    pub fn total(self, coalition: Coalition) -> Math {
        match coalition.size() {
            0..=4 => sum(coalition.members().map(|member| math!("x_{name}", name = self.player(member)))),
            size if size == self.count() => math!("x(N)"),
            _ => math!("x({names})", names = self.names(&coalition.members().collect_vec())),
        }
    }

    /// That `left` is enough against `right`: at least as much of a worth, and at most as much of a cost.
    pub fn enough(self, left: impl Into<Math>, right: impl Into<Math>) -> Math {
        let (left, right): (Math, Math) = (left.into(), right.into());
        self.by_sense(math!("{left} ≥ {right}"), math!("{left} ≤ {right}"))
    }

    pub fn noun(self) -> &'static str {
        self.by_sense("worth", "cost")
    }

    /// `weight 1/2 on {A, B} and {B, C}, and 1 on {D}`
    pub fn weighted(self, weights: &[(Coalition, Rational)]) -> Prose {
        let alike = |weight: &Rational| weights.iter().filter(|it| it.1 == *weight).map(|it| it.0).collect_vec();
        let group = |weight: &Rational| say!("{weight} on {those}", those = self.coalitions(alike(weight)));
        let groups = weights.iter().map(|(_, weight)| weight).unique().map(group);
        say!("weight {groups}", groups = Prose::join(groups, ", and "))
    }
}

pub fn sum(terms: impl IntoIterator<Item = Math>) -> Math {
    Prose::join(terms, Span::Operator('+'))
}

pub fn allocation(shares: &[Rational]) -> Prose {
    Span::Math(tuple(shares)).into()
}

pub fn table(head: impl IntoIterator<Item = Prose>, rows: Vec<Vec<Cell>>, margins: (usize, usize)) -> Block {
    Block::Table(MarkedTable { head: head.into_iter().map(Cell::new).collect(), rows, margins, ..Default::default() })
}

/// A row of a table: its heading, and then numbers.
pub fn row<'n>(heading: Cell, numbers: impl IntoIterator<Item = &'n Rational>) -> Vec<Cell> {
    [heading].into_iter().chain(numbers.into_iter().map(Cell::new)).collect()
}

/// A remark that a list shows only `shown` of its `total` items, unless it shows all.
pub fn rest(shown: usize, total: usize) -> Option<Block> {
    (shown < total).then(|| Block::Aside(say!("These are the first {shown} of {total}.")))
}
