//! The box game's criterion, with its recurrence worked out.

use super::Words;
use crate::explain::document::Block;
use crate::explain::prose::{Prose, counted, math, over, say};
use crate::positional::proofs::{Boxes, Claim};

/// A long recurrence shows this many lines at each end.
const LINES_AT_EACH_END: usize = 4;

pub(super) fn blocks(words: &Words, found: &Boxes) -> Vec<Block> {
    let (maker, breaker) = (&words.role(0), &words.role(1));
    let (count, total) = (found.boxes.len(), found.boxes.iter().map(Vec::len).sum());
    vec![
        Block::Paragraph(say!(
            "The sets that {} can still complete share no free position, so think of them as boxes: {} with {} in all, \
             and no two differing by more than one. In a turn {} claims {}, and {} spoils one box.",
            maker,
            counted(count, "box", "boxes"),
            counted(total, "free position", "free positions"),
            maker,
            counted(words.game.bias[0], "position", "positions"),
            breaker
        )),
        Block::Paragraph(say!(
            "{} does best to spoil a smallest box, and {} to keep the boxes level until one can be filled in a single \
             turn. Let $f(k)$ be the most free positions in $k$ boxes with which {} wins when {} moves next. A round \
             takes $n$ free positions in $k$ boxes to $n - ⌊n/k⌋ - {}$ in one box fewer. Working backwards:",
            breaker,
            maker,
            maker,
            breaker,
            words.game.bias[0]
        )),
        recurrence(words, &found.limits),
        Block::Paragraph(comparison(words, found, total)),
    ]
}

fn recurrence(words: &Words, limits: &[u128]) -> Block {
    let line = |k: usize| match k {
        1 => Some((math!("f(1) = 0"), say!("{} spoils the only box", words.role(1)))),
        _ if k <= LINES_AT_EACH_END || k + LINES_AT_EACH_END > limits.len() => {
            let before = math!("{} · ({} + {})", k, limits[k - 2].to_string(), words.game.bias[0]);
            Some((math!("f({}) = ⌊{}⌋ = {}", k, over(before, k - 1), limits[k - 1].to_string()), Prose::default()))
        }
        _ => (k == LINES_AT_EACH_END + 1).then(|| ("…".into(), Prose::default())),
    };
    Block::Formulas((1..=limits.len()).filter_map(line).collect())
}

fn comparison(words: &Words, Boxes { winner, boxes, limits, lead }: &Boxes, total: usize) -> Prose {
    let (maker, verdict) = (words.role(0), words.verdict(Claim::Wins(*winner)));
    let claims = counted(*lead, "claim", "claims");
    let situation = match *lead {
        0 => say!("{} moves next", words.role(1)),
        lead if boxes[0].len() <= lead => {
            let smallest = words.positions(&boxes[0], 0);
            return say!(
                "Here {} has {} to make, and fills a box at once with {}: {}.",
                maker,
                claims,
                smallest,
                verdict
            );
        }
        lead => say!("{} first makes {}, which leaves ${} - {} = {}$", maker, claims, total, lead, total - lead),
    };
    let (left, limit) = (total - lead, limits[limits.len() - 1].to_string());
    let test = if *winner == 0 { math!("{} ≤ {}", left, limit) } else { math!("{} > {}", left, limit) };
    say!("{}. Since ${}$, {}.", situation, test, verdict)
}
