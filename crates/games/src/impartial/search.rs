//! A search with a memory, for what no theorem or table covers.

use std::rc::Rc;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};
use rustc_hash::FxHashMap;

use super::rules::Rules;

/// A heap, or any other board, with the number of the board whose rules it follows.
type Piece = (usize, Vec<usize>);
/// The numbers of its pieces, in order.
type Sum = Vec<u32>;

pub struct Search {
    boards: Rc<[Rules]>,
    is_misere: bool,
    numbers: FxHashMap<Piece, u32>,
    /// Each piece, with what a move can leave of it once that is known.
    pieces: Vec<(Piece, Option<Rc<[Sum]>>)>,
    /// Nim values; in misère play, 0 if the mover loses and 1 otherwise.
    values: FxHashMap<Sum, u32>,
}

/// A sum whose options are being looked at.
#[derive(Default)]
struct Frame {
    sum: Sum,
    piece: usize,
    option: usize,
    reached: Vec<u32>,
}

impl Search {
    pub fn new(boards: &[Rules], is_misere: bool) -> Self {
        let boards = boards.into();
        Self { boards, is_misere, numbers: Default::default(), pieces: Vec::new(), values: Default::default() }
    }

    /// The value of the sum of these boards, each with its number.
    pub fn value(&mut self, boards: impl IntoIterator<Item = Piece>, budget: &mut Budget) -> Budgeted<u32> {
        let mut whole: Sum = boards.into_iter().flat_map(|(board, sizes)| self.sum(board, sizes)).collect();
        whole.sort_unstable();
        let (mut stack, mut next) = (vec![Frame { sum: whole.clone(), ..Frame::default() }], Sum::new());
        while let Some(frame) = stack.last_mut() {
            budget.spend(50 + 2 * frame.sum.len())?;
            let is_won = self.is_misere && frame.reached.last() == Some(&0);
            if is_won || !self.next_option(frame, &mut next, budget)? {
                let value =
                    if self.is_misere { (is_won || frame.reached.is_empty()).into() } else { mex(&frame.reached) };
                budget.hold(80 + 4 * frame.sum.len())?;
                self.values.insert(std::mem::take(&mut frame.sum), value);
                stack.pop();
            } else if let Some(&value) = self.values.get(&next) {
                frame.reached.push(value);
                frame.option += 1;
            } else {
                budget.spend(300)?;
                stack.push(Frame { sum: next.clone(), ..Frame::default() });
            }
        }
        Ok(self.values[&whole])
    }

    /// Puts the frame's present option in `next`, unless it has no more.
    fn next_option(&mut self, frame: &mut Frame, next: &mut Sum, budget: &mut Budget) -> Budgeted<bool> {
        while let Some(&piece) = frame.sum.get(frame.piece) {
            if let Some(left) = self.options(piece, budget)?.get(frame.option) {
                next.clone_from(&frame.sum);
                next.splice(frame.piece..=frame.piece, left.iter().copied());
                next.sort_unstable();
                return Ok(true);
            }
            // Equal pieces have the same options.
            (frame.piece, frame.option) = (frame.sum.partition_point(|&other| other <= piece), 0);
        }
        Ok(false)
    }

    fn options(&mut self, piece: u32, budget: &mut Budget) -> Budgeted<Rc<[Sum]>> {
        let (board, sizes) = match &self.pieces[piece as usize] {
            (_, Some(known)) => return Ok(known.clone()),
            (piece, None) => piece.clone(),
        };
        let boards = self.boards.clone();
        let (rules, mut options) = (&boards[board], Vec::new());
        if let Rules::Crosses(board) = rules {
            budget.spend(board.goal.listed().len() * (2 + sizes.len()))?;
        }
        for left in rules.options(&sizes, usize::MAX) {
            budget.spend(200 + 5 * left.len())?;
            budget.hold(100 + 8 * left.len())?;
            options.push(self.sum(board, left));
        }
        // The options that take most come first: they are settled soonest.
        options.reverse();
        Ok(self.pieces[piece as usize].1.insert(options.into()).clone())
    }

    fn sum(&mut self, board: usize, mut sizes: Vec<usize>) -> Sum {
        let rules = &self.boards[board];
        if rules.has_heaps() {
            return sizes.into_iter().filter(|&heap| heap > 0).map(|heap| self.number((board, vec![heap]))).collect();
        } else if matches!(rules, Rules::Wythoff | Rules::Crosses(_)) {
            sizes.sort_unstable();
        }
        vec![self.number((board, sizes))]
    }

    fn number(&mut self, piece: Piece) -> u32 {
        *self.numbers.entry(piece).or_insert_with_key(|piece| {
            self.pieces.push((piece.clone(), None));
            self.pieces.len() as u32 - 1
        })
    }
}

/// The least whole number that is not among the `values`.
fn mex(values: &[u32]) -> u32 {
    values.iter().sorted_unstable().dedup().zip(0..).take_while(|&(&value, place)| value == place).count() as u32
}
