//! Maker-Maker on a grid or a cube of at most 64 cells, for the proof-number search.

mod blocking;
mod symmetries;
mod threat_sequences;

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted};

use super::bits::{Bits, members};
use super::domain::{Candidates, Domain, Evaluation, Successor};
use super::node::Win;
use crate::positional::{Board, Goal, Side, State};
use symmetries::Symmetries;
pub use symmetries::generators;
use threat_sequences::ThreatSearch;

/// Both sides have lines, so any extra cell could change the winner, and a zone is always the whole board.
const EVERYWHERE: Bits<1> = Bits::of_word(u64::MAX);

/// The cells that each side owns or may still claim, and the mover.
/// A cell in both sets is free. A cell in no line that anybody can still use is in neither, whoever owns it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cells {
    open: [u64; 2],
    mover: u8,
}

pub struct Lines {
    lines: Vec<u64>,
    threat_search: ThreatSearch,
    symmetries: Symmetries,
}

impl Lines {
    /// `None` unless the board is a grid or a cube of at most 64 cells and 256 lines.
    pub fn new(board: &Board) -> Option<Self> {
        let Goal::Listed(sets) = &board.goal else { return None };
        if board.names.len() > 64 || sets.len() > 256 {
            return None;
        }
        let symmetries = Symmetries::of(&board.shape)?;
        let lines: Vec<u64> = sets.iter().map(|set| set.iter().fold(0, |line, cell| line | 1 << cell)).collect();
        Some(Self { threat_search: ThreatSearch::new(&lines), lines, symmetries })
    }

    /// The free cells of each line that `side` can still complete.
    fn lacking(&self, open: [u64; 2], side: Side) -> impl Iterator<Item = u64> + Clone {
        self.lines.iter().filter(move |&&line| line & !open[side] == 0).map(move |line| line & open[1 - side])
    }

    /// The cells in the lines that `side` can still complete, and those that would complete one.
    fn live_cells_and_threats(&self, open: [u64; 2], side: Side) -> (u64, u64) {
        let (mut used, mut threats) = (0, 0);
        for &line in &self.lines {
            // Masks stand in for branches, which would be mispredicted.
            let alive = if line & !open[side] == 0 { line } else { 0 };
            let lacking = alive & open[1 - side];
            used |= alive;
            threats |= if lacking & lacking.wrapping_sub(1) == 0 { lacking } else { 0 };
        }
        (used, threats)
    }

    /// Makes the replies that are forced, forgets what no longer matters, and picks one of the symmetric images.
    fn canonical(&self, mut open: [u64; 2], mut mover: Side) -> Cells {
        loop {
            let (own, other) = (self.live_cells_and_threats(open, mover), self.live_cells_and_threats(open, 1 - mover));
            if own.1 == 0 && other.1.is_power_of_two() {
                open[1 - mover] &= !other.1;
                mover = 1 - mover;
                continue;
            }
            let live = open[0] & open[1] & (own.0 | other.0);
            (open[mover], open[1 - mover]) = (own.0 | live, other.0 | live);
            return Cells { open: self.symmetries.least_image(open), mover: mover as u8 };
        }
    }

    /// The claims of `must_play` that no other dominates, by the weight of the lines through them.
    fn ranked(&self, position: &Cells, must_play: u64) -> Box<[u8]> {
        let (mut weights, mut common) = ([0_i32; 64], [u64::MAX; 64]);
        for side in 0..2 {
            for lacking in self.lacking(position.open, side) {
                let weight = weight(position.mover.into(), side, lacking.count_ones());
                for cell in members(lacking) {
                    weights[cell] += weight;
                    common[cell] &= lacking;
                }
            }
        }
        let kept = members(must_play)
            .fold(must_play, |kept, weak| if common[weak] & kept == 1 << weak { kept } else { kept & !(1 << weak) });
        let mut claims: Box<[u8]> = members(kept).map(|cell| cell as u8).collect();
        claims.sort_unstable_by_key(|&cell| (Reverse(weights[usize::from(cell)]), cell));
        claims
    }
}

/// What a line of `side`'s that lacks so many cells adds to the promise of a claim in it.
fn weight(mover: Side, side: Side, lacking: u32) -> i32 {
    match (mover, side, lacking) {
        // Side 0 wins by threats in the end. It should save its own, prepare more, and spoil those of side 1.
        (0, 0, 2) => -32,
        (0, 0, 3) => 48,
        (0, 1, 2) => 96,
        _ => 256 >> lacking.min(8),
    }
}

impl Domain<1> for Lines {
    type Position = Cells;

    const FOCUS: usize = 4;
    const HANDICAP: u32 = 1;

    fn root(&mut self, state: &State, subject: Side, _: &mut Budget) -> Budgeted<Cells> {
        let open =
            |side: Side| state.open_to(side).iter().rev().fold(0, |cells, &is_open| cells << 1 | u64::from(is_open));
        Ok(self.canonical([open(subject), open(1 - subject)], state.mover ^ subject))
    }

    fn mover(position: &Cells) -> Side {
        position.mover.into()
    }

    fn evaluate(&mut self, position: &Cells, budget: &mut Budget) -> Budgeted<Evaluation<1>> {
        let (open, mover, other) = (position.open, usize::from(position.mover), usize::from(1 - position.mover));
        let settled = |winner: Side| Ok(Evaluation::Settled(Win { winner, zone: EVERYWHERE }));
        budget.spend(200 + 20 * self.lines.len() + self.threat_search.take_work())?;
        // A single threat has been answered already, so any that is left wins.
        if let Some(winner) = [mover, other].into_iter().find(|&side| self.live_cells_and_threats(open, side).1 != 0) {
            return settled(winner);
        }
        if blocking::holds(self.lacking(open, 0), mover) {
            return settled(1);
        }
        if self.threat_search.wins(open, mover) {
            return settled(mover);
        }
        // If the opponent would win by threats after a pass, only the claims that spoil those threats are worth a look.
        let must_play = self.threat_search.defences(open, other);
        let claims = self.ranked(position, must_play);

        Ok(Evaluation::Open(Candidates { claims, must_play: EVERYWHERE, zone: EVERYWHERE, dominated: Box::default() }))
    }

    fn after(
        &self,
        &Cells { mut open, mover }: &Cells,
        claim: usize,
        budget: &mut Budget,
    ) -> Budgeted<Successor<Cells, 1>> {
        budget.spend(50 + 4 * self.lines.len())?;
        let other = usize::from(1 - mover);
        open[other] &= !(1 << claim);
        Ok(Successor {
            position: self.canonical(open, other),
            added: [Bits::EMPTY; 2],
            covered: Bits::EMPTY.with(claim),
        })
    }
}
