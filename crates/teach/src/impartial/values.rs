//! The values of single heaps: each mex, the run of values, and its period.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::sequence::{Period, Sequence};
use maximin_games::impartial::{Analyses, Code, Rules, Size};

use super::words::{board_title, label, number};
use crate::table::letters::braced;
use crate::topic_writer::TopicWriter;

/// How many heaps have their options written out, and how many more only their values.
const WORKED: usize = 9;
const WORKED_WITH_SPLITS: usize = 6;
const LISTED: usize = 168;
const IN_A_ROW: usize = 12;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let game = analyses.game;
    out.say(match game.is_misere {
        true => say!("Work up from the empty heap. With no move, the mover has won: that is an N-position. Any other heap is an N-position if a move leads to a P-position, and otherwise a P-position."),
        false => say!("Work up from the empty heap. A heap’s nim value is the mex of its options’ values: the least whole number that is not among them. The value 0 marks a P-position, which the mover loses."),
    });
    for (board, rules) in game.boards.iter().enumerate() {
        let (Rules::Octal(code), Some(sequence)) = (rules, analyses.sequence(board, budget)?) else { continue };
        if game.lone_board().is_none() {
            out.heading(board_title(game, board));
        }
        let heaps = Heaps { code, sequence: &sequence, is_misere: game.is_misere };
        if code.splits() {
            out.say(say!("Two heaps together have the nim-sum of their values."));
        }
        out.add(heaps.worked());
        out.add(heaps.run(&game.position[board].clamped()));
        heaps.pattern(out);
        for heap in game.position[board].heaps().into_iter().dedup().take(IN_A_ROW) {
            out.extend(heaps.reduced(heap).map(Block::Paragraph));
        }
    }
    Ok(())
}

struct Heaps<'a> {
    code: &'a Code,
    sequence: &'a Sequence,
    is_misere: bool,
}

impl Heaps<'_> {
    fn shown(&self, value: u32) -> Prose {
        if self.is_misere { label(value == 0).into() } else { (value as usize).into() }
    }

    fn worked(&self) -> Block {
        let values = &self.sequence.values;
        let row = |heap: usize| {
            let options = self.code.options(heap, usize::MAX).collect_vec();
            let left = options.iter().map(|&[a, b]| if b == 0 { a.into() } else { Prose::from(format!("{a}+{b}")) });
            let reached = options.iter().map(|&[a, b]| values[a] ^ if b == 0 { 0 } else { values[b] });
            let reached = reached.map(|value| if self.is_misere { value.min(1) } else { value }).sorted().dedup();
            let left = if options.is_empty() { "no move".into() } else { Prose::join(left, ", ") };
            let cells = [heap.into(), left, braced(reached.map(|value| self.shown(value))), self.shown(values[heap])];
            cells.map(Cell::new).into()
        };
        let titles = if self.is_misere { ["Their labels", "Label"] } else { ["Their values", "Mex"] };
        let head = ["Heap", "Options"].into_iter().chain(titles).map(Cell::new).collect();
        let rows =
            (0..if self.code.splits() { WORKED_WITH_SPLITS } else { WORKED }).take(values.len()).map(row).collect();
        Block::Table(MarkedTable { head, rows, margins: (0, 1), ..Default::default() })
    }

    /// In rows as long as the period, if that is short, so that it shows in the columns.
    fn run(&self, own: &[usize]) -> Block {
        let (values, period) = (&self.sequence.values, self.sequence.period);
        let width = period.map(|it| it.length).filter(|&it| it <= IN_A_ROW).map_or(10, |it| IN_A_ROW / it * it);
        let wanted = period.map_or(5 * width, |it| (it.start + 2 * it.length).max(it.last_checked + it.length + 1));
        let count = wanted.min(LISTED).next_multiple_of(width).min(values.len());
        let row = |first: usize| {
            let cell = |heap: usize| Cell::new(self.shown(values[heap])).marked(Mark::Circled, own.contains(&heap));
            let cells = (first..count).take(width).map(cell).pad_using(width, |_| Cell::default());
            [Cell::new(first)].into_iter().chain(cells).collect()
        };
        let head =
            [Cell::new("Heap")].into_iter().chain((0..width).map(|more| Cell::new(format!("+{more}")))).collect();
        let (caption, rows) = (say!("The value of each heap"), (0..count).step_by(width).map(row).collect());
        Block::Table(MarkedTable { caption, head, rows, ..Default::default() })
    }

    fn pattern(&self, out: &mut TopicWriter) {
        let values = &self.sequence.values;
        let Some(Period { start, length, last_checked }) = self.sequence.period else {
            let last = values.len().saturating_sub(1);
            return out.say(say!("The heaps up to {last} prove no period, so none is claimed."));
        };
        let most = self.code.most_taken();
        let checked = say!("Every heap from {start} to {last_checked} agrees with the heap that is {length} larger.");
        let reason = match self.code.splits() {
            true => say!(
                "No move takes more than {most}, so by Guy and Smith’s periodicity theorem that run is long enough."
            ),
            false => say!(
                "No move takes more than {most}, so each heap depends only on the {most} before it, and the agreement goes on."
            ),
        };
        out.say(say!("{checked} {reason} *The period is {length}*, from the heap of {start} on."));
        let losing = |heaps: std::ops::Range<usize>| heaps.filter(|&heap| values[heap] == 0).collect_vec();
        let (early, remainders) =
            (losing(0..start), losing(start..start + length).iter().map(|it| it % length).sorted().collect_vec());
        let all = |numbers: &[usize], word| listed(numbers.iter().map(Prose::from), word);
        let lasting = match &remainders[..] {
            [0] if length == 1 => say!("all heaps"),
            [0] => say!("the multiples of {length}"),
            _ => say!(
                "the heaps that leave a remainder of {some} when divided by {length}",
                some = all(&remainders, "or")
            ),
        };
        out.say(match (early.len(), remainders.len()) {
            (early, later) if early + later > IN_A_ROW => return,
            (0, 0) => say!("The mover wins every single heap."),
            (count, 0) => say!(count => "The only single heap that the mover loses is {early}." | "The only single heaps that the mover loses are {early}.", early = all(&early, "and")),
            _ if start == 0 => say!("So the losing positions are *{lasting}*."),
            (0, _) => say!("So the losing positions are *{lasting}*, from {start} on."),
            _ => say!("So the losing positions are {early}, and from {start} on *{lasting}*.", early = all(&early, "and")),
        });
    }

    /// How a heap that is not in the table gets its value.
    fn reduced(&self, heap: &Size) -> Option<Prose> {
        let (values, size) = (&self.sequence.values, number(heap));
        let Some(Period { start, length, .. }) =
            self.sequence.period.filter(|it| *heap >= Size::from(it.start + it.length))
        else {
            let value = *values.get(usize::try_from(heap).ok()?)?;
            return Some(say!("The heap of {size} has {value}.", value = self.titled(value)));
        };
        let like = start + usize::try_from((heap - start) % length).ok()?;
        Some(say!("The heap of {size} is like that of {like}, and has {value}.", value = self.titled(values[like])))
    }

    fn titled(&self, value: u32) -> Prose {
        say!("the {kind} *{value}*", kind = if self.is_misere { "label" } else { "value" }, value = self.shown(value))
    }
}
