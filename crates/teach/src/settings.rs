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

    // Coalitional games.
    Allocation,
    Turn,
}

impl Setting {
    pub fn keys() -> &'static [&'static str] {
        <Self as strum::VariantNames>::VARIANTS
    }
}

#[cfg(test)]
mod tests {
    use super::Setting;

    #[test]
    fn the_names_that_links_hold_are_still_read() {
        let released = "coarse advice rule opening in-turn counts plays shown draw-seed incumbent mutant populations start \
            starts newcomer native members mutants selection discount payoff agreement threat repetitions \
            finite-discount first-round mixed-stages row-machine column-machine row-states column-states \
            cooperate punish punish-for match-rounds noise entrants enter-own machines status-quo disagreement \
            side-payments pie proposer endless offers refused delay row-discount column-discount risk breakdown \
            allocation turn";
        released.split(' ').for_each(|key| assert_eq!(key.parse::<Setting>().unwrap().to_string(), key));
    }
}
