//! What the reader can set inside a topic. Each setting is an option of links, and of `maximin solve --option`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The texts that the reader has typed. A topic reads them afresh each time, since the game may have changed.
pub type Settings = BTreeMap<Setting, String>;

/// Its name in kebab case is kept in links for good, and must differ from every other option's.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::Display,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    // Correlated equilibria.
    Coarse,
    Advice,

    // Learning.
    Rule,
    Opening,
    InTurn,
    Counts,
    Plays,
    Shown,
    DrawSeed,

    // Stable strategies.
    Incumbent,
    Mutant,

    // Replicator dynamics and the Moran process.
    Populations,
    Start,
    Starts,
    Newcomer,
    Native,
    Members,
    Mutants,
    Selection,

    // Repeated games.
    Discount,
    Payoff,
    Agreement,
    Threat,
    Repetitions,
    FiniteDiscount,
    FirstRound,
    MixedStages,

    // Machines and their tournament.
    RowMachine,
    ColumnMachine,
    RowStates,
    ColumnStates,
    Cooperate,
    Punish,
    PunishFor,
    MatchRounds,
    Noise,
    Entrants,
    EnterOwn,
    Machines,

    // Bargaining.
    StatusQuo,
    Disagreement,
    SidePayments,
    Pie,
    Proposer,
    Endless,
    Offers,
    Refused,
    Delay,
    RowDiscount,
    ColumnDiscount,
    Risk,
    Breakdown,
}

impl Setting {
    pub fn keys() -> &'static [&'static str] {
        <Self as strum::VariantNames>::VARIANTS
    }
}
