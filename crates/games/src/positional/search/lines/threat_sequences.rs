//! Threat sequences: wins in which each claim threatens to complete a line, so that every reply is forced.

use crate::positional::Side;
use crate::positional::search::bits::{members, scramble};

/// The attacker's claims in reverse order. The final claim makes two threats at once.
type Sequence = Vec<u8>;

/// The positions that one search for a sequence may expand.
const MOST_STEPS: usize = 1000;
const SEEN: usize = 1 << 12;

/// What the attacker and the defender own or may still claim.
#[derive(Clone, Copy)]
struct OpenCells {
    attack: u64,
    defence: u64,
}

impl OpenCells {
    /// As the defender sees them.
    fn reversed(self) -> Self {
        Self { attack: self.defence, defence: self.attack }
    }

    /// The cells with which the attacker would make a threat in one of `lines`.
    fn forcing(self, lines: &[u64]) -> u64 {
        lines.iter().fold(0, |cells, &line| cells | self.pair(line).unwrap_or(0))
    }

    /// The free cells of a line, if they are two and the attacker owns the rest.
    fn pair(self, line: u64) -> Option<u64> {
        let lacking = line & self.defence;
        ((line & !self.attack == 0) & (lacking & lacking.wrapping_sub(1)).is_power_of_two()).then_some(lacking)
    }
}

pub struct ThreatSearch {
    lines: Vec<u64>,
    /// The lines through each cell.
    through: Vec<Vec<u64>>,
    /// A stack of the free pairs of the attacker's lines that lack two cells, with a run for each step.
    pairs: Vec<u64>,
    /// Digests of positions that led nowhere. A false match can only hide a win, which the search then finds by itself.
    seen: Vec<u64>,
    steps_left: usize,
    work: usize,
}

impl ThreatSearch {
    pub fn new(lines: &[u64]) -> Self {
        let through =
            (0..64).map(|cell| lines.iter().copied().filter(|line| line >> cell & 1 == 1).collect()).collect();
        Self { lines: lines.into(), through, pairs: Vec::new(), seen: vec![0; SEEN], steps_left: 0, work: 0 }
    }

    /// The work since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Whether `side` wins by threats if it is to move. No line may lack just one cell. The search is not complete.
    pub fn wins(&mut self, open: [u64; 2], side: Side) -> bool {
        let cells = self.start(open, side);
        self.find(cells, 0).is_some()
    }

    /// The claims of the opponent of `side` after which no winning threat sequence is found for `side`.
    /// If none is found even after a pass, these are all the free cells.
    pub fn defences(&mut self, open: [u64; 2], side: Side) -> u64 {
        let cells = self.start(open, side);
        let (mut defences, mut tried) = (cells.attack & cells.defence, 0);
        let pairs = self.pairs.clone();
        let Some(mut sequence) = self.find(cells, 0) else { return defences };
        let counter_threats = cells.reversed().forcing(&self.lines);
        loop {
            self.work += 40 * sequence.len();
            defences &= self.zone(cells, &sequence).map_or(u64::MAX, |zone| zone | counter_threats);
            sequence = loop {
                let Some(cell) = members(defences & !tried).next() else { return defences };
                tried |= 1 << cell;
                self.pairs.clear();
                self.pairs.extend(pairs.iter().filter(|&&pair| pair >> cell & 1 == 0));
                let (cells, danger) = self.defended(cells, cell);
                if let Some(sequence) = self.find(cells, danger) {
                    defences &= !(1 << cell);
                    break sequence;
                }
            };
        }
    }

    fn start(&mut self, open: [u64; 2], side: Side) -> OpenCells {
        let cells = OpenCells { attack: open[side], defence: open[1 - side] };
        self.pairs.clear();
        self.pairs.extend(self.lines.iter().filter_map(|&line| cells.pair(line)));
        self.work += 3 * self.lines.len();
        cells
    }

    /// The cells after the defender claims `cell`, and the defender's threats then.
    fn defended(&self, cells: OpenCells, cell: usize) -> (OpenCells, u64) {
        let attack = cells.attack & !(1 << cell);
        (OpenCells { attack, ..cells }, self.threats(cell, cells.defence, attack & cells.defence))
    }

    fn find(&mut self, cells: OpenCells, danger: u64) -> Option<Sequence> {
        let mut sequence = Vec::new();
        self.steps_left = MOST_STEPS;
        self.extend(cells, danger, 0, 0, &mut sequence).then_some(sequence)
    }

    /// The cells that would complete a line through `cell` for the side that has `open`.
    fn threats(&self, cell: usize, open: u64, free: u64) -> u64 {
        let threat = |&line: &u64| if (line & !open == 0) & (line & free).is_power_of_two() { line & free } else { 0 };
        self.through[cell].iter().map(threat).fold(0, |threats, threat| threats | threat)
    }

    /// Searches on with the pairs from `first` up. `danger` holds the defender's threats, which the next claim must
    /// block. The claims in `asleep` have been tried before the last few, and the other order would seldom differ.
    fn extend(
        &mut self,
        cells: OpenCells,
        danger: u64,
        mut asleep: u64,
        first: usize,
        sequence: &mut Sequence,
    ) -> bool {
        if danger & danger.wrapping_sub(1) != 0 {
            return false;
        }
        let (end, allowed) = (self.pairs.len(), if danger == 0 { u64::MAX } else { danger });
        self.work += 30 + 4 * (end - first);
        let mut forcing = 0;
        for at in first..end {
            for cell in members(self.pairs[at] & forcing & allowed) {
                if self.threats(cell, cells.attack, cells.attack & cells.defence & !(1 << cell)).count_ones() > 1 {
                    sequence.push(cell as u8);
                    return true;
                }
            }
            forcing |= self.pairs[at];
        }
        let digest = scramble(scramble(cells.attack).wrapping_add(cells.defence).rotate_left(23));
        if self.steps_left == 0 || self.seen[digest as usize % SEEN] == digest {
            return false;
        }
        self.steps_left -= 1;
        for at in (first..end).rev() {
            for cell in members(self.pairs[at] & if danger == 0 { !asleep } else { danger }) {
                let (pair, reply) = (self.pairs[at], (self.pairs[at] & !(1 << cell)).trailing_zeros() as usize);
                let next = OpenCells { attack: cells.attack & !(1 << reply), defence: cells.defence & !(1 << cell) };
                let fresh = next.forcing(&self.through[cell]);
                self.work += 25;
                // A claim leads nowhere unless it makes a pair, or shares a live line with another forcing claim.
                let is_shared = |&line: &u64| (line & !next.attack == 0) & (line & forcing & !pair != 0);
                if fresh | danger == 0 && !self.through[cell].iter().any(is_shared) {
                    continue;
                }
                for kept in first..end {
                    if self.pairs[kept] & pair == 0 {
                        self.pairs.push(self.pairs[kept]);
                    }
                }
                if fresh != 0 {
                    self.pairs.extend(self.through[cell].iter().filter_map(|&line| next.pair(line)));
                }
                let danger = self.threats(reply, next.defence, next.attack & next.defence);
                if self.extend(next, danger, asleep & !fresh, end, sequence) {
                    sequence.push(cell as u8);
                    return true;
                }
                self.pairs.truncate(end);
                asleep |= 1 << cell;
            }
        }
        if self.steps_left > 0 {
            self.seen[digest as usize % SEEN] = digest;
        }
        false
    }

    /// If the claims win here, the cells where one more stone of the defender's could spoil them: those that the
    /// sequence uses, and those that would make a threat of a reply. Each step is checked afresh.
    fn zone(&self, mut cells: OpenCells, sequence: &Sequence) -> Option<u64> {
        let (mut zone, mut danger) = (0, 0);
        for &cell in sequence.iter().rev() {
            let claim = 1 << cell;
            if cells.attack & cells.defence & claim == 0 || danger & !claim != 0 {
                return None;
            }
            cells.defence &= !claim;
            let threats = self.threats(cell.into(), cells.attack, cells.attack & cells.defence);
            zone |= claim | threats;
            if !threats.is_power_of_two() {
                return (threats != 0).then_some(zone);
            }
            let reply = threats.trailing_zeros() as usize;
            (cells, danger) = self.defended(cells, reply);
            zone |= cells.reversed().forcing(&self.through[reply]);
        }
        None
    }
}
