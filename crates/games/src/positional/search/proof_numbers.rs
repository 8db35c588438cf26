//! Depth-first proof-number search, for unbiased making games on boards whose positions fit a small key.
//! A [`Domain`] brings the knowledge of one game, as bounds that settle a position and as filters on its moves.

use maximin_exact::{Budget, Budgeted};
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::domain::{Candidates, Domain, Evaluation, Successor};
use super::node::Win;
use crate::positional::{Side, State};

/// For each side, about how many leaves must still be settled to show that it wins.
type ProofNumbers = [u32; 2];

const INFINITY: u32 = u32::MAX;

enum Entry<const N: usize> {
    Settled { win: Win<N>, effort: u32 },
    Open { candidates: Candidates<N>, numbers: ProofNumbers, effort: u32 },
}

pub struct ProofNumberSearch<D: Domain<N>, const N: usize> {
    domain: D,
    table: FxHashMap<D::Position, Entry<N>>,
    most_entries: usize,
    /// How many positions have been examined.
    nodes: u64,
}

/// A proof-number search of any domain.
pub trait Prover {
    /// Whether `subject` completes its goal first. Adds the positions that it examines to `nodes`.
    fn completes(&mut self, state: &State, subject: Side, nodes: &mut u64, budget: &mut Budget) -> Budgeted<bool>;
}

impl<D: Domain<N>, const N: usize> Prover for ProofNumberSearch<D, N> {
    fn completes(&mut self, state: &State, subject: Side, nodes: &mut u64, budget: &mut Budget) -> Budgeted<bool> {
        let (root, before) = (self.domain.root(state, subject, budget)?, self.nodes);
        let status = self.search(root, [INFINITY; 2], budget);
        *nodes += self.nodes - before;
        Ok(status?.win.expect("a search without limits ends only with a winner").winner == 0)
    }
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Status<const N: usize> {
    numbers: ProofNumbers,
    win: Option<Win<N>>,
}

impl<const N: usize> Entry<N> {
    fn status(&self) -> Status<N> {
        match *self {
            Self::Settled { win, .. } => Status { numbers: [INFINITY; 2], win: Some(win) },
            Self::Open { numbers, .. } => Status { numbers, win: None },
        }
    }

    /// The work that would be lost by forgetting the entry.
    fn worth(&self) -> u32 {
        match *self {
            Self::Settled { effort, .. } => effort.saturating_mul(2),
            Self::Open { effort, .. } => effort,
        }
    }
}

struct Child<P, const N: usize> {
    claim: usize,
    next: Successor<P, N>,
    status: Status<N>,
}

/// A position under search. Its best claims have been made into children.
struct Expansion<P, const N: usize> {
    position: P,
    mover: Side,
    candidates: Candidates<N>,
    numbers: ProofNumbers,
    children: Vec<Child<P, N>>,
}

impl<P, const N: usize> Expansion<P, N> {
    /// The claims that no child covers, the best first.
    fn waiting(&self) -> impl Iterator<Item = usize> {
        let covered = self.children.iter().fold(Bits::EMPTY, |covered, child| covered | child.next.covered);
        self.candidates.claims.iter().map(|&claim| claim.into()).filter(move |&claim| !covered.has(claim))
    }

    /// The proof number of the mover's opponent, who must refute every claim. The children share many positions, which
    /// a plain sum would count again and again, so all but the hardest count half.
    fn refutation_number(&self) -> u32 {
        let numbers = self.children.iter().map(|child| u64::from(child.status.numbers[1 - self.mover]));
        let (sum, hardest) = (numbers.clone().sum::<u64>(), numbers.max().unwrap_or(0));
        let other_claims = (self.children.len() + self.waiting().count() - 1) as u64;
        ((sum + hardest) / 2 + other_claims).min(u64::from(INFINITY - 1)) as u32
    }

    /// Learns from the children that are settled. Returns the win if that settles it, with the mover's winning claim.
    fn review(&mut self) -> Option<(Win<N>, Option<usize>)> {
        let Candidates { claims, must_play, zone: refuting, dominated } = &mut self.candidates;
        for child in &self.children {
            let Some(Win { winner, zone }) = child.status.win.filter(|_| must_play.has(child.claim)) else { continue };
            let zone = zone | child.next.added[winner];
            if winner == self.mover {
                return Some((Win { winner, zone: zone.with(child.claim) }, Some(child.claim)));
            }
            // Every claim outside the zone loses in the same way.
            (*must_play, *refuting) = ((*must_play & zone).without(child.claim), *refuting | zone);
        }
        if claims.iter().any(|&claim| !must_play.has(claim.into())) {
            *claims = claims.iter().copied().filter(|&claim| must_play.has(claim.into())).collect();
            self.children.retain(|child| must_play.has(child.claim));
        }
        claims.is_empty().then(|| {
            let relied_on = dominated.iter().filter(|[weak, _]| must_play.has((*weak).into())).flatten();
            (Win { winner: 1 - self.mover, zone: *refuting | relied_on.map(|&at| at.into()).collect() }, None)
        })
    }
}

impl<D: Domain<N>, const N: usize> ProofNumberSearch<D, N> {
    pub fn new(domain: D, table_bytes: usize) -> Self {
        // The map is at worst half empty and is copied as it grows, and an open entry has two short lists.
        let entry_bytes = 3 * size_of::<(D::Position, Entry<N>)>() + 32;
        Self { domain, table: FxHashMap::default(), most_entries: (table_bytes / entry_bytes).max(1000), nodes: 0 }
    }

    /// Works on `position` until it is settled, or one of its numbers reaches its limit.
    fn search(&mut self, position: D::Position, limits: ProofNumbers, budget: &mut Budget) -> Budgeted<Status<N>> {
        let (start, mover) = (self.nodes, D::mover(&position));
        let (evaluation, earlier) = match self.table.get(&position) {
            Some(Entry::Open { candidates, effort, .. }) => match self.domain.recall(&position, budget)? {
                Some(win) => (Evaluation::Settled(win), *effort),
                None => (Evaluation::Open(candidates.clone()), *effort),
            },
            Some(settled) => return Ok(settled.status()),
            None => {
                self.nodes += 1;
                (self.domain.evaluate(&position, budget)?, 0)
            }
        };
        let candidates = match evaluation {
            Evaluation::Settled(win) => return Ok(self.store(position, Entry::Settled { win, effort: 1 })),
            Evaluation::Open(candidates) => candidates,
        };
        let mut numbers = [1; 2];
        numbers[1 - mover] = candidates.claims.len().max(1) as u32;
        // Many a new position has so many claims that the search turns away from it, and then it needs no children.
        if earlier == 0 && numbers[1 - mover] > 1 && reaches(numbers, limits) {
            return Ok(self.store(position, Entry::Open { candidates, numbers, effort: 1 }));
        }
        let mut expansion = Expansion { position, mover, candidates, numbers, children: Vec::new() };
        let outcome = self.work_on(&mut expansion, limits, budget);
        let effort = earlier.saturating_add((self.nodes - start) as u32);
        // What was learned is kept even when the budget has run out.
        let entry = match outcome {
            Ok(Some(win)) => Entry::Settled { win, effort },
            _ => Entry::Open { candidates: expansion.candidates, numbers: expansion.numbers, effort },
        };
        let status = self.store(position, entry);
        outcome.map(|_| status)
    }

    fn work_on(
        &mut self,
        expansion: &mut Expansion<D::Position, N>,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Budgeted<Option<Win<N>>> {
        let (mover, other) = (expansion.mover, 1 - expansion.mover);
        loop {
            budget.spend(60 + 10 * expansion.children.len())?;
            if let Some((win, claim)) = expansion.review() {
                self.domain.learn(&expansion.position, win, claim);
                return Ok(Some(win));
            }
            self.widen(expansion, budget)?;
            if expansion.children.iter().any(|child| child.status.win.is_some()) {
                continue;
            }
            let (mut best, mut least, mut runner_up) = (0, INFINITY, INFINITY);
            for (rank, child) in expansion.children.iter().enumerate() {
                let own = Self::handicapped(child.status.numbers[mover], rank);
                runner_up = runner_up.min(own.max(least));
                if own < least {
                    (best, least) = (rank, own);
                }
            }
            let refutation = expansion.refutation_number();
            let (numbers, child) = (&mut expansion.numbers, &mut expansion.children[best]);
            (numbers[mover], numbers[other]) = (least, refutation);
            if reaches(*numbers, limits) {
                return Ok(None);
            }
            let mut within = child.status.numbers;
            // Staying well past the runner-up saves going back and forth between two children.
            let limit = limits[mover].min(runner_up.saturating_add(1 + runner_up / 2));
            within[mover] = Self::without_handicap(limit, best).max(within[mover] + 1);
            within[other] = within[other].saturating_add(limits[other] - numbers[other]);
            child.status = self.search(child.next.position, within, budget)?;
        }
    }

    /// A child's number for the mover counts for more, the further down its claim is ranked.
    fn handicapped(number: u32, rank: usize) -> u32 {
        (u64::from(number) * Self::quarters(rank) / 4).min(u64::from(INFINITY - 1)) as u32
    }

    fn without_handicap(number: u32, rank: usize) -> u32 {
        (4 * u64::from(number)).div_ceil(Self::quarters(rank)) as u32
    }

    fn quarters(rank: usize) -> u64 {
        4 + u64::from(D::HANDICAP) * rank as u64
    }

    /// Makes children of the claims that have come into focus.
    fn widen(&self, expansion: &mut Expansion<D::Position, N>, budget: &mut Budget) -> Budgeted<()> {
        loop {
            let rank = expansion.children.len();
            let focus = 1 + (rank + expansion.waiting().count() - 1).div_ceil(D::FOCUS);
            let Some(claim) = expansion.waiting().next().filter(|_| rank < focus) else { return Ok(()) };
            let next = self.domain.after(&expansion.position, claim, budget)?;
            budget.spend(100)?;
            let mut unseen = [1; 2];
            unseen[expansion.mover] += D::HANDICAP * rank as u32;
            let status = self.table.get(&next.position).map_or(Status { numbers: unseen, win: None }, Entry::status);
            expansion.children.push(Child { claim, next, status });
        }
    }

    /// A full table forgets the half that took least effort.
    fn store(&mut self, position: D::Position, entry: Entry<N>) -> Status<N> {
        let mut least = 1;
        if self.table.len() >= self.most_entries {
            while self.table.len() > self.most_entries / 2 {
                self.table.retain(|_, entry| entry.worth() > least);
                least = least.saturating_mul(2);
            }
        }
        let status = entry.status();
        self.table.insert(position, entry);
        status
    }
}

fn reaches(numbers: ProofNumbers, limits: ProofNumbers) -> bool {
    numbers[0] >= limits[0] || numbers[1] >= limits[1]
}
