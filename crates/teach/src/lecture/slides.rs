//! Cutting blocks into slides.
//!
//! Heights are estimates in ems, for the half of a slide beside the game. They do not depend on the screen, so a link
//! to a step opens the same slide everywhere. The page measures each slide, and makes up for the estimate's error.

use maximin_document::control::in_words;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, MarkedTable, Prose};

/// The height of a slide.
const ROOM: f64 = 23.0;
/// What a slide holds in smaller type, to keep a table whole and with its lead or remark.
const SQUEEZED: f64 = 1.3 * ROOM;
/// The same for the answer.
const LONGEST_ANSWER: f64 = 1.6 * ROOM;
/// A slide that is this full takes no further thought.
const FULL_ENOUGH: f64 = 0.6 * ROOM;
/// The characters in a line beside the game, and across a whole slide.
const LINE: usize = 48;
const WIDE_LINE: usize = 80;
const FIGURE: f64 = 15.0;
const MARGIN: f64 = 0.6;

/// Blocks that go on one slide, and their height.
#[derive(Default)]
struct Slide {
    blocks: Vec<Block>,
    height: f64,
}

impl Slide {
    fn push(&mut self, block: Block) {
        self.height += height(&block);
        self.blocks.push(block);
    }
}

/// A paragraph stays with what is displayed under it, and a remark with the display that it follows.
pub fn cut(blocks: Vec<Block>) -> Vec<Vec<Block>> {
    let is_one_thought = |before: &Block, after: &Block| match after {
        Block::Heading(_) => false,
        Block::Paragraph(_) => matches!(before, Block::Heading(_)),
        _ => true,
    };
    let mut slides: Vec<Slide> = Vec::new();
    for next in blocks.chunk_by(is_one_thought).flat_map(cut_thought) {
        match slides.last_mut().filter(|last| last.height + next.height <= room_for(last, &next)) {
            Some(last) => next.blocks.into_iter().for_each(|block| last.push(block)),
            None => slides.push(next),
        }
    }
    slides.into_iter().map(|slide| slide.blocks).collect()
}

pub fn has_room(shown: &[Block], more: &Block) -> bool {
    shown.iter().chain([more]).map(height).sum::<f64>() <= ROOM
}

pub fn holds_answer(blocks: &[Block]) -> bool {
    blocks.iter().map(height).sum::<f64>() <= LONGEST_ANSWER
}

/// How high `slide` may grow by taking in `next`.
fn room_for(slide: &Slide, next: &Slide) -> f64 {
    match (slide.blocks.last(), &next.blocks[..]) {
        (_, [Block::Heading(_), ..]) => 0.0,
        (Some(last), next) if !is_words(last) && next.iter().all(is_words) => ROOM + 2.0,
        _ => FULL_ENOUGH,
    }
}

fn is_words(block: &Block) -> bool {
    !matches!(block, Block::Formulas(_) | Block::List(_) | Block::Table(_) | Block::Mixture { .. } | Block::Figure(_))
}

fn cut_thought(blocks: &[Block]) -> Vec<Slide> {
    let (mut slides, mut slide) = (Vec::new(), Slide::default());
    for block in blocks {
        let is_lead = slide.height <= ROOM / 2.0 && slide.blocks.iter().all(is_words);
        let room = match block {
            Block::Table(_) if height(block) <= SQUEEZED - 3.0 => SQUEEZED,
            _ if is_lead => ROOM - slide.height,
            _ => ROOM,
        };
        let is_squeezed = matches!(block, Block::Aside(_)) || (is_lead && room == SQUEEZED);
        for piece in pieces(block, room) {
            let is_bare_heading = matches!(slide.blocks[..], [] | [Block::Heading(_)]);
            if !is_bare_heading && slide.height + height(&piece) > if is_squeezed { SQUEEZED } else { ROOM + 2.0 } {
                slides.push(std::mem::take(&mut slide));
            }
            slide.push(piece);
        }
    }
    slides.push(slide);
    slides
}

/// `block` in as few pieces of equal length as keep each within about `room`. Each piece of a table has its head.
fn pieces(block: &Block, room: f64) -> Vec<Block> {
    let count = (height(block) / room).ceil() as usize;
    let length = |lines: usize| lines.div_ceil(count);
    match block {
        _ if count <= 1 => vec![block.clone()],
        Block::List(items) => items.chunks(length(items.len())).map(|some| Block::List(some.into())).collect(),
        Block::Formulas(lines) => lines.chunks(length(lines.len())).map(|some| Block::Formulas(some.into())).collect(),
        Block::Mixture { player, name, weights } => {
            let piece = |some: &[_]| Block::Mixture { player: *player, name: name.clone(), weights: some.into() };
            weights.chunks(length(weights.len())).map(piece).collect()
        }
        Block::Table(MarkedTable { caption, head, rows, margins }) if !rows.is_empty() => {
            let length = length(rows.len());
            let piece = |(at, some): (usize, &[Vec<Cell>])| {
                let rows_after = rows.len() - at * length - some.len();
                let margins = (margins.0.saturating_sub(rows_after).min(some.len()), margins.1);
                Block::Table(MarkedTable { caption: caption.clone(), head: head.clone(), rows: some.into(), margins })
            };
            rows.chunks(length).enumerate().map(piece).collect()
        }
        _ => vec![block.clone()],
    }
}

fn height(block: &Block) -> f64 {
    let words = |prose: &Prose| text_height(&plain(prose), LINE);
    let row = |cells: &Vec<Cell>| {
        0.3 + text_height(&Vec::from_iter(cells.iter().map(|cell| plain(&cell.content))).join(" "), WIDE_LINE)
    };
    let formula = |(formula, remark): &(Prose, Prose)| text_height(&(plain(formula) + &plain(remark)), LINE) + 0.4;
    MARGIN
        + match block {
            Block::Headline(prose) => 1.4 * words(prose),
            Block::Heading(prose) | Block::Paragraph(prose) | Block::Aside(prose) => words(prose),
            Block::List(items) => items.iter().map(|item| words(item) + 0.3).sum(),
            Block::Formulas(lines) => lines.iter().map(formula).sum(),
            Block::Table(table) => words(&table.caption) + table.rows.iter().chain([&table.head]).map(row).sum::<f64>(),
            Block::Mixture { name, weights, .. } => {
                let labels = weights.iter().map(|(_, label, _)| label.chars().count() + 7);
                2.5 * (name.chars().count() + labels.sum::<usize>()).div_ceil(LINE) as f64
            }
            Block::Figure(_) => FIGURE,
            Block::Steps(steps) => steps.iter().flat_map(|step| &step.blocks).map(height).sum(),
            Block::Controls(controls) => words(&in_words(controls)),
            Block::Folded { .. } => 1.0,
            Block::Skipped { .. } => 4.5,
            Block::Open { .. } | Block::Labels { .. } => return 0.0,
        }
}

/// A line with a stacked fraction is taller.
fn text_height(text: &str, line: usize) -> f64 {
    let lines = text.chars().count().div_ceil(line);
    1.45 * lines as f64 + 0.55 * text.matches('/').count().min(lines) as f64
}
