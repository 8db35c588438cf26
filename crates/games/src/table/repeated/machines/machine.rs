//! A strategy with finitely many states.

use maximin_exact::Rational;

use crate::table::Table;

pub const MOST_STATES: usize = 12;
/// The most rules of one state.
pub const MOST_RULES: usize = 20;

/// What the two players do in one round.
pub type Profile = [usize; 2];

pub fn payoff(table: &Table, [row, column]: Profile, player: usize) -> Rational {
    table.payoff(row * table.count(1) + column, player)
}

pub fn with_action(mut profile: Profile, player: usize, action: usize) -> Profile {
    profile[player] = action;
    profile
}

/// It starts in its first state, and moves on what was really played. So it has an action after every history, even one
/// in which its own player deviated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub name: String,
    pub player: usize,
    pub states: Vec<State>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub name: String,
    pub action: usize,
    /// The first that fits the round gives the next state. If none does, the machine stays.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Of the row player's action, and of the column player's.
    pub tests: [Test; 2],
    pub next: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Any,
    Is(usize),
    Not(usize),
}

impl Test {
    fn passes(self, played: usize) -> bool {
        match self {
            Self::Any => true,
            Self::Is(action) => played == action,
            Self::Not(action) => played != action,
        }
    }

    pub fn action(self) -> Option<usize> {
        match self {
            Self::Any => None,
            Self::Is(action) | Self::Not(action) => Some(action),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Any => Self::Any,
            Self::Is(action) => Self::Not(action),
            Self::Not(action) => Self::Is(action),
        }
    }
}

impl Machine {
    pub fn next(&self, state: usize, [row, column]: Profile) -> usize {
        let fits = |rule: &&Rule| rule.tests[0].passes(row) && rule.tests[1].passes(column);
        self.states[state].rules.iter().find(fits).map_or(state, |rule| rule.next)
    }
}
