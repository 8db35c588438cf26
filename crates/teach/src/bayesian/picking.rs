//! An action for each type, as a student picks them.

use std::ops::Range;

use maximin_document::render::text::plain;
use maximin_document::{GamePart, Prose, say};
use maximin_games::bayesian::Profile;

use super::names::Names;
use crate::exercise::{Attempt, Decision, Input};

/// The plans of some players.
pub struct Picking<'a> {
    pub names: Names<'a>,
    pub players: Range<usize>,
}

impl Picking<'_> {
    /// The types that have a choice.
    fn agents(&self) -> impl Iterator<Item = (usize, usize)> {
        self.names
            .agents()
            .filter(|(player, _)| self.players.contains(player) && self.names.0.actions[*player].len() > 1)
    }

    /// The actions of all the types are numbered in a row.
    fn part(&self, agent: (usize, usize), action: usize) -> GamePart {
        let before = self.names.agents().take_while(|&other| other != agent);
        GamePart::Move(before.map(|(player, _)| self.names.0.actions[player].len()).sum::<usize>() + action)
    }

    pub fn input(&self) -> Input {
        let decision = |agent @ (player, own_type): (usize, usize)| {
            let option = |action| (self.part(agent, action), self.names.in_table().label(player, action));
            let moves = (0..self.names.0.actions[player].len()).map(option).collect();
            Decision { player, name: plain(&self.names.agent(player, own_type)), moves }
        };
        Input::Moves(self.agents().map(decision).collect())
    }

    pub fn attempt(&self, profile: &Profile) -> Attempt {
        Attempt::picking(self.agents().map(|agent| self.part(agent, profile[agent.0][agent.1])))
    }

    /// `profile` with the picked actions in it, or a word on a type that has none.
    pub fn read(&self, attempt: &Attempt, mut profile: Profile) -> Result<Profile, Prose> {
        for agent @ (player, own_type) in self.agents() {
            let picked =
                (0..self.names.0.actions[player].len()).find(|&at| attempt.picks.contains(&self.part(agent, at)));
            profile[player][own_type] = picked.ok_or_else(|| {
                say!(
                    "{agent} has no action yet. A plan names one for every type.",
                    agent = self.names.agent(player, own_type)
                )
            })?;
        }
        Ok(profile)
    }
}
