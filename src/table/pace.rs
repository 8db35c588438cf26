//! Spreads the building of many boxes over several frames, so that none takes long to lay out.

use leptos::prelude::*;

use crate::browser;
use crate::solver::Results;

/// A frame always gains this many boxes, and more for as long as that takes little time.
const LEAST_BOXES: usize = 20;
/// Laying out and painting a box takes the browser several times as long as making it.
const BUILDING_MS: f64 = 4.0;

/// What has been built since the last frame.
#[derive(Clone, Copy)]
struct Turn {
    start: f64,
    built: usize,
    is_cut_short: bool,
}

#[derive(Clone, Copy)]
pub struct Pace {
    turn: StoredValue<Option<Turn>>,
    results: Option<Results>,
    /// Fires when the boxes that were refused may be asked for again.
    pub resumed: Trigger,
}

impl Pace {
    pub fn new() -> Self {
        Self { turn: StoredValue::new(None), results: use_context(), resumed: Trigger::new() }
    }

    /// Whether one more box may be built now.
    pub fn allows(self) -> bool {
        let mut turn = self.turn.write_value();
        let turn = turn.get_or_insert_with(|| {
            browser::after_frame(0, move || self.end_turn());
            Turn { start: browser::now(), built: 0, is_cut_short: false }
        });
        turn.is_cut_short |= turn.built >= LEAST_BOXES && browser::now() - turn.start >= BUILDING_MS;
        turn.built += 1;
        !turn.is_cut_short
    }

    fn end_turn(self) {
        if self.results.is_some_and(Results::has_head_start) {
            return browser::after_frame(0, move || self.end_turn());
        }
        if self.turn.try_update_value(Option::take).flatten().is_some_and(|turn| turn.is_cut_short) {
            self.resumed.notify();
        }
    }
}
