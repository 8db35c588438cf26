//! Equilibria and convex sets of them, told type by type.

use itertools::Itertools;
use maximin_document::{GamePart, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::mixed::ConvexSet;
use maximin_games::bayesian::payoffs::{action_payoffs, ex_ante};
use maximin_games::bayesian::{Analyses, Bayesian, Behaviour, Profile};
use maximin_games::mix::{MixedStrategy, support};

use super::names::{Names, TYPES_NAMED};
use crate::table::strategic::choices;

/// The most corners of one player that a sentence spells out.
const CORNERS_NAMED: usize = 4;

/// Any weighted average of each player's corners is an equilibrium. Most often each player has just one.
pub struct Equilibria {
    /// For each player and corner, a mixture for each type.
    pub corners: Vec<Vec<Vec<MixedStrategy>>>,
}

impl Equilibria {
    pub fn pure(game: &Bayesian, profile: &Profile) -> Self {
        Self { corners: game.behaviour(profile).into_iter().map(|own| vec![own]).collect() }
    }

    /// The sets in which somebody mixes, the isolated equilibria first.
    pub fn mixed(analyses: &Analyses) -> Budgeted<Vec<Self>> {
        let of = |set: &ConvexSet| Self { corners: set.corners.to_vec() };
        Ok(analyses.convex_sets()?.iter().map(of).filter(Self::mixes).sorted_by_key(|set| !set.is_point()).collect())
    }

    pub fn mixes(&self) -> bool {
        self.supports().iter().flatten().any(|played| played.len() > 1)
    }

    pub fn is_point(&self) -> bool {
        self.corners.iter().all(|own| own.len() == 1)
    }

    /// The actions that each type of each player plays somewhere in the set.
    pub fn supports(&self) -> Vec<Vec<Vec<usize>>> {
        let of_player = |own: &Vec<Vec<MixedStrategy>>| {
            let played = |at: usize| own.iter().flat_map(|corner| support(&corner[at])).sorted().dedup().collect();
            (0..own[0].len()).map(played).collect()
        };
        self.corners.iter().map(of_player).collect()
    }

    /// The member in which everyone takes their last corner.
    pub fn example(&self) -> Behaviour {
        self.corners.iter().filter_map(|own| own.last().cloned()).collect()
    }

    pub fn cells(&self, names: Names) -> Vec<GamePart> {
        let supports = self.supports();
        names.cells_where(&|player, own_type, action| supports[player][own_type].contains(&action))
    }

    /// `Ann plays B; Bo plays B if keen and S if shy`
    pub fn play(&self, names: Names) -> Prose {
        Prose::join(self.corners.iter().enumerate().map(|(player, own)| play_of(names, player, own)), "; ")
    }

    /// `Ann gets 1; Bo gets 1 if keen and 2 if shy, so 3/2 before the types are drawn.`
    pub fn payoffs(&self, names: Names, budget: &mut Budget) -> Budgeted<Prose> {
        let told = (0..self.corners.len()).map(|player| self.payoffs_of(names, player, budget));
        Ok(say!("{told}.", told = Prose::join(told.collect::<Budgeted<Vec<_>>>()?, "; ")))
    }

    /// The play and the payoffs, in two sentences.
    pub fn told(&self, names: Names, budget: &mut Budget) -> Budgeted<Prose> {
        Ok(sentences([say!("{play}.", play = self.play(names)), self.payoffs(names, budget)?]))
    }

    fn payoffs_of(&self, names: Names, player: usize, budget: &mut Budget) -> Budgeted<Prose> {
        // All of a player's own corners are best responses, so only the others' corners change what the player gets.
        let (game, other, mut behaviour) = (names.0, (player + 1) % self.corners.len(), self.example());
        let (mut before, mut after) = (Vec::new(), vec![Vec::new(); game.types[player].len().min(TYPES_NAMED)]);
        for corner in &self.corners[other] {
            behaviour[other].clone_from(corner);
            before.push(ex_ante(game, &behaviour, budget)?.swap_remove(player));
            for (own_type, paid) in after.iter_mut().enumerate() {
                if game.type_probability(player, own_type).is_positive() {
                    paid.extend(action_payoffs(game, player, own_type, &behaviour, budget)?.into_iter().max());
                }
            }
        }
        let (name, before) = (names.player(player), range(&before));
        if after.len() == game.types[player].len() && after.iter().all(|paid| paid.is_empty() || range(paid) == before)
        {
            return Ok(say!("{name} expects {before}"));
        }
        let after = names.by_type(player, |at| range(&after[at]));
        Ok(say!("{name} expects {after}, so {before} on average"))
    }
}

/// `2`, or `from 1 to 2`
pub fn range(numbers: &[Rational]) -> Prose {
    match (numbers.iter().min(), numbers.iter().max()) {
        (Some(least), Some(most)) if least < most => say!("from {least} to {most}"),
        (only, _) => only.map(Prose::from).unwrap_or_default(),
    }
}

fn play_of(names: Names, player: usize, corners: &[Vec<MixedStrategy>]) -> Prose {
    let name = names.player(player);
    if let [only] = corners {
        return say!("{name} plays {mixtures}", mixtures = names.mixtures(player, only));
    }
    let of_type = |at: usize| corners.iter().map(|corner| corner[at].clone()).sorted().rev().dedup().collect_vec();
    let by_type = (0..corners[0].len()).map(of_type).collect_vec();
    let are_free = by_type.iter().map(Vec::len).fold(1, usize::saturating_mul) == corners.len();
    if are_free && by_type.len() <= TYPES_NAMED {
        let plays = |(at, own): (usize, &Vec<MixedStrategy>)| {
            say!("{agent} plays {play}", agent = names.agent(player, at), play = choices(names.in_table(), player, own))
        };
        return Prose::join(by_type.iter().enumerate().map(plays), "; ");
    }
    if corners.len() > CORNERS_NAMED {
        return say!(
            "{name} plays any weighted average of {count} strategies, which the JSON lists",
            count = corners.len()
        );
    }
    let corners = listed(corners.iter().map(|corner| say!("[{one}]", one = names.mixtures(player, corner))), "and");
    say!("{name} plays any weighted average of {corners}")
}
