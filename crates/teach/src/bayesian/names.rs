//! Types, plans and states, as the game names them.

use itertools::Itertools;
use maximin_document::{GamePart, Math, Prose, Span, listed, say};
use maximin_exact::Rational;
use maximin_games::bayesian::{Bayesian, Plan};
use maximin_games::mix::{MixedStrategy, support};

use crate::length::shortened;
use crate::table::names::Names as TableNames;

/// The most types of one player that a sentence goes through.
pub const TYPES_NAMED: usize = 12;
/// The most cells that a step lights.
const CELLS_LIT: usize = 256;

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Bayesian);

impl<'a> Names<'a> {
    /// Every state's table has the same players and actions.
    pub fn in_table(self) -> TableNames<'a> {
        TableNames(&self.0.states[0].table)
    }

    pub fn player(self, player: usize) -> Prose {
        self.in_table().player(player)
    }

    pub fn action(self, player: usize, action: usize) -> Prose {
        self.in_table().strategy(player, action)
    }

    pub fn actions(self, player: usize, actions: &[usize], last_word: &str) -> Prose {
        self.in_table().strategies(player, actions, last_word)
    }

    pub fn has_types(self, player: usize) -> bool {
        self.0.types[player].len() > 1
    }

    /// Every type of every player, as the two numbers.
    pub fn agents(self) -> impl Iterator<Item = (usize, usize)> + Clone + use<'a> {
        self.0.types.iter().enumerate().flat_map(|(player, types)| (0..types.len()).map(move |at| (player, at)))
    }

    /// `keen`
    pub fn kind(self, player: usize, own_type: usize) -> Prose {
        Span::Name { text: shortened(&self.0.types[player][own_type]), player, part: None }.into()
    }

    /// `Bo (keen)`, or just `Ann` for a player with one type.
    pub fn agent(self, player: usize, own_type: usize) -> Prose {
        if !self.has_types(player) {
            return self.player(player);
        }
        let [name, kind] = [&self.0.players[player], &self.0.types[player][own_type]].map(|name| shortened(name));
        Span::Name { text: format!("{name} ({kind})"), player, part: None }.into()
    }

    /// `(B, S)`, or just `B` for a player with one type.
    pub fn plan(self, player: usize, plan: &[usize]) -> Prose {
        let actions = Prose::join(plan.iter().map(|&action| self.action(player, action)), ", ");
        if self.has_types(player) { say!("({actions})") } else { actions }
    }

    /// What says how to read the plans of these players.
    pub fn plan_key(self, players: impl IntoIterator<Item = usize>) -> Prose {
        let kinds = |player: usize| Prose::join((0..self.0.types[player].len()).map(|at| self.kind(player, at)), ", ");
        let order = |&player: &usize| say!("({kinds}) for {name}", kinds = kinds(player), name = self.player(player));
        let players = players.into_iter().filter(|&player| self.has_types(player)).collect_vec();
        let orders = match players[..] {
            [] => return Prose::default(),
            [first, ..] if players.iter().all(|&other| self.0.types[other] == self.0.types[first]) => {
                say!("({kinds})", kinds = kinds(first))
            }
            _ => listed(players.iter().map(order), "and"),
        };
        say!("A plan lists its actions in the order of the types: {orders}.")
    }

    /// `B if keen and S if shy`. A type for which `told` is empty is passed over.
    pub fn by_type(self, player: usize, told: impl Fn(usize) -> Prose) -> Prose {
        let count = self.0.types[player].len();
        self.grouped(player, (0..count.min(TYPES_NAMED)).map(told).collect())
    }

    fn grouped(self, player: usize, told: Vec<Prose>) -> Prose {
        let types = &self.0.types[player];
        match &told[..] {
            [only] => return only.clone(),
            [first, ..] if told.len() == types.len() && told.iter().all_equal() => {
                return say!("{first} whatever the type");
            }
            _ => {}
        }
        // “If keen” reads well, but “if H” and “if 2” do not.
        let are_words = types.iter().all(|name| name.chars().count() > 2 && !name.contains(char::is_numeric));
        let group = |(at, what): (usize, &Prose)| {
            let alike = told.iter().positions(|other| other == what).collect_vec();
            let kinds = listed(alike.iter().map(|&at| self.kind(player, at)), "or");
            let phrase = if are_words { say!("{what} if {kinds}") } else { say!("{what} as type {kinds}") };
            (alike[0] == at && !what.is_empty()).then_some(phrase)
        };
        let rest = (told.len() < types.len()).then(|| say!("so on for all {count} types", count = types.len()));
        listed(told.iter().enumerate().filter_map(group).chain(rest), "and")
    }

    /// `Bo plays B if keen and S if shy`
    pub fn plays(self, player: usize, plan: &[usize]) -> Prose {
        let plan = self.by_type(player, |at| self.action(player, plan[at]));
        say!("{player} plays {plan}", player = self.player(player))
    }

    /// `Ann plays B; Bo plays B if keen and S if shy`
    pub fn profile(self, profile: &[Plan]) -> Prose {
        Prose::join(profile.iter().enumerate().map(|(player, plan)| self.plays(player, plan)), "; ")
    }

    /// `B`, or `2/3·B + 1/3·S`
    pub fn mixture(self, player: usize, mixture: &[Rational]) -> Prose {
        match &support(mixture)[..] {
            [only] => self.action(player, *only),
            played => {
                let weights = played.iter().map(|&action| (action, mixture[action].clone())).collect_vec();
                Span::Math(self.in_table().blend(player, &weights)).into()
            }
        }
    }

    /// `2/3·B + 1/3·S if keen and S if shy`
    pub fn mixtures(self, player: usize, mixtures: &[MixedStrategy]) -> Prose {
        self.by_type(player, |at| self.mixture(player, &mixtures[at]))
    }

    /// `Bo is keen`
    pub fn state(self, state: usize) -> Prose {
        shortened(&self.0.state_label(state)).into()
    }

    /// The letter for a player's probabilities, which is that of no parameter.
    pub fn letter(self, player: usize) -> Math {
        let taken = self.0.parameters.names();
        let is_free = |pair: &[char; 2]| !taken.iter().any(|name| name.starts_with(pair));
        Span::Variable([['p', 'q'], ['x', 'y'], ['r', 's']].into_iter().find(is_free).unwrap_or(['σ', 'τ'])[player])
            .into()
    }

    /// The cell that is played in each state.
    pub fn cells(self, profile: &[Plan]) -> Vec<GamePart> {
        self.cells_where(&|player, own_type, action| profile[player][own_type] == action)
    }

    /// The cells in which a type takes one of `actions`.
    pub fn cells_of(self, agent: (usize, usize), actions: &[usize]) -> Vec<GamePart> {
        self.cells_where(&|player, own_type, action| {
            player != agent.0 || (own_type == agent.1 && actions.contains(&action))
        })
    }

    /// The cells in which each player's type and action pass the test. There are none in a game too large to show.
    pub fn cells_where(self, test: &dyn Fn(usize, usize, usize) -> bool) -> Vec<GamePart> {
        let (states, size) = (&self.0.states, self.0.states[0].table.profile_count());
        let passes = |&cell: &usize| {
            let state = &states[cell / size];
            state
                .table
                .choices(cell % size)
                .into_iter()
                .enumerate()
                .all(|(at, action)| test(at, state.types[at], action))
        };
        let count = Some(states.len() * size).filter(|&count| count <= CELLS_LIT).unwrap_or(0);
        (0..count).filter(passes).map(GamePart::Cell).collect()
    }

    /// The states that a type cannot rule out.
    pub fn states_of(self, player: usize, own_type: usize) -> Vec<GamePart> {
        self.0.states_of(player, own_type).take(CELLS_LIT).map(|(state, _)| GamePart::Node(state)).collect()
    }
}
