//! Heaps as rows of stones. To pick a stone is to take it with all that follow, or with a few where a row can be split.

use maximin_document::scene::{Anchor, Ink, Label, Rect, point};
use maximin_games::impartial::{Position, Rules, Size};

use super::layout::Layout;

const MOST_HEAPS: usize = 16;
const MOST_STONES: usize = 60;
const PITCH: f64 = 34.0;
const LEAST_PITCH: f64 = 25.0;

pub fn draw(layout: &mut Layout, rules: &Rules, position: &Position, taken: usize) -> Option<()> {
    let heaps = Some(position.clamped()).filter(|heaps| (1..=MOST_HEAPS).contains(&heaps.len()))?;
    // Stones shrink a little to keep a heap on one line.
    let longest = heaps.iter().copied().filter(|&heap| heap <= MOST_STONES).max().unwrap_or_default();
    let pitch =
        Some(layout.width / (longest as f64 + 1.1)).filter(|it| (LEAST_PITCH..PITCH).contains(it)).unwrap_or(PITCH);
    let in_a_line = ((layout.width / pitch) as usize).saturating_sub(1).max(1);
    let splits = matches!(rules, Rules::Octal(code) if code.splits());
    for (at, &heap) in heaps.iter().enumerate() {
        if heap > MOST_STONES {
            layout.line(&format!("A heap of {}", position.0[at]), false);
            continue;
        }
        let top = layout.height + pitch / 2.0;
        layout.scene.label(Label::new(point(pitch - 8.0, top), heap.to_string(), Anchor::End, Ink::Muted));
        for stone in 0..heap {
            let centre = point(pitch * (1.5 + (stone % in_a_line) as f64), top + pitch * (stone / in_a_line) as f64);
            layout.scene.disc(centre, 0.38 * pitch, Ink::Muted);
            let Some(beyond) = (if splits { (heap - stone).checked_sub(taken) } else { Some(0) }) else { continue };
            let pieces = if stone > 0 && beyond > 0 { vec![stone, beyond] } else { vec![stone + beyond] };
            let mut left = position.clone();
            left.0.splice(at..=at, pieces.into_iter().map(Size::from));
            rules
                .move_to(position, left)
                .into_iter()
                .for_each(|left| layout.offer(Rect::around(centre, pitch, pitch), left));
        }
        layout.height += pitch * heap.div_ceil(in_a_line).max(1) as f64 + 6.0;
    }
    Some(())
}
