//! The machines that textbooks name.

use super::machine::{Machine, Rule, State, Test};
use super::roles::Roles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    TitForTat,
    AlwaysCooperate,
    AlwaysDefect,
    SuspiciousTitForTat,
    TitForTwoTats,
    /// Set off by anybody's defection, its own too.
    Grim,
    /// Set off only by the other's defection.
    Grudger,
    WinStayLoseShift,
    /// Some rounds of punishment after anybody's defection.
    Punishment,
    /// Some rounds of punishment after the other's defection.
    Retaliation,
    Alternation,
    /// The players defect in turn, the column player first, and punish for ever if anybody is out of step.
    TakeTurns,
}

impl Named {
    pub const ALL: [Self; 12] = [
        Self::TitForTat,
        Self::AlwaysCooperate,
        Self::AlwaysDefect,
        Self::SuspiciousTitForTat,
        Self::TitForTwoTats,
        Self::Grim,
        Self::Grudger,
        Self::WinStayLoseShift,
        Self::Punishment,
        Self::Retaliation,
        Self::Alternation,
        Self::TakeTurns,
    ];

    /// The name in links.
    pub fn key(self) -> &'static str {
        self.key_and_title().0
    }

    pub fn title(self) -> &'static str {
        self.key_and_title().1
    }

    fn key_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::TitForTat => ("tit-for-tat", "Tit for tat"),
            Self::AlwaysCooperate => ("always-cooperate", "Always cooperate"),
            Self::AlwaysDefect => ("always-defect", "Always defect"),
            Self::SuspiciousTitForTat => ("suspicious-tit-for-tat", "Suspicious tit for tat"),
            Self::TitForTwoTats => ("tit-for-two-tats", "Tit for two tats"),
            Self::Grim => ("grim", "Grim"),
            Self::Grudger => ("grudger", "Grudger"),
            Self::WinStayLoseShift => ("win-stay-lose-shift", "Win-stay lose-shift"),
            Self::Punishment => ("limited-punishment", "Limited punishment"),
            Self::Retaliation => ("limited-retaliation", "Limited retaliation"),
            Self::Alternation => ("alternation", "Alternation"),
            Self::TakeTurns => ("taking-turns", "Taking turns"),
        }
    }

    /// Whether it punishes for a number of rounds that can be chosen.
    pub fn has_length(self) -> bool {
        matches!(self, Self::Punishment | Self::Retaliation)
    }

    /// The `length` of a limited punishment is at least 1.
    pub fn machine(self, player: usize, roles: &Roles, length: usize) -> Machine {
        let (cooperate, punish) = (roles.cooperate[player], roles.punish[player]);
        let rule = |own, other, next| Rule { tests: if player == 0 { [own, other] } else { [other, own] }, next };
        let [own, other] = [player, 1 - player].map(|who| Test::Is(roles.cooperate[who]));
        let always = |next| rule(Test::Any, Test::Any, next);
        let if_nice = |next| rule(Test::Any, other, next);
        let if_not = |next| rule(Test::Any, other.negated(), next);
        let state = |name: &str, action, rules: &[Rule]| State { name: name.into(), action, rules: rules.into() };
        let calm = |rules: &[Rule]| state("calm", cooperate, rules);
        let angry = |rules: &[Rule]| state("angry", punish, rules);
        let trigger = match self {
            Self::Grim | Self::Punishment => vec![if_not(1), rule(own.negated(), Test::Any, 1)],
            _ => vec![if_not(1)],
        };
        let states = match self {
            Self::AlwaysCooperate => vec![calm(&[])],
            Self::AlwaysDefect => vec![angry(&[])],
            Self::TitForTat => vec![calm(&trigger), angry(&[if_nice(0)])],
            Self::SuspiciousTitForTat => vec![angry(&[if_nice(1)]), calm(&[if_not(0)])],
            Self::TitForTwoTats => {
                vec![calm(&trigger), state("wary", cooperate, &[if_nice(0), always(2)]), angry(&[if_nice(0)])]
            }
            Self::Grim | Self::Grudger => vec![calm(&trigger), angry(&[])],
            Self::WinStayLoseShift => vec![
                calm(&[rule(own, other.negated(), 1), rule(own.negated(), other, 1)]),
                angry(&[rule(own, other, 0), rule(own.negated(), other.negated(), 0)]),
            ],
            Self::Punishment | Self::Retaliation => {
                let round = |at: usize| state(&format!("angry {at}"), punish, &[always((at + 1) % (length + 1))]);
                [calm(&trigger)].into_iter().chain((1..=length).map(round)).collect()
            }
            Self::Alternation => vec![calm(&[always(1)]), angry(&[always(0)])],
            Self::TakeTurns => {
                let turns = [[roles.cooperate[0], roles.punish[1]], [roles.punish[0], roles.cooperate[1]]];
                let turn = |at: usize| {
                    let rules = [Rule { tests: turns[at].map(Test::Is), next: 1 - at }, always(2)];
                    state(if at == player { "give" } else { "take" }, turns[at][player], &rules)
                };
                vec![turn(0), turn(1), angry(&[])]
            }
        };
        Machine { name: self.title().into(), player, states }
    }
}
