//! The point on a plot of reaction curves from which the players take turns to play a best response.

use gloo_timers::callback::Timeout;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use maximin_document::scene::Point;
use maximin_teach::plot::{Chase, Pair, Plot};

use crate::browser::{self, pixels};

const MOVE_MS: u32 = 260;
/// Later moves are seldom long enough to see, so they come all at once.
const PLAYED_MOVES: usize = 12;

#[derive(Clone, Copy)]
pub struct Chaser {
    plot: Memo<Option<Plot>>,
    chosen: RwSignal<Option<Pair>>,
    /// These two are `None` on a plot without reaction curves.
    pub start: Memo<Option<Pair>>,
    pub chase: Memo<Option<Chase>>,
    /// How many moves are drawn.
    pub shown: RwSignal<usize>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    avoids_motion: ReadSignal<bool>,
}

impl Chaser {
    pub fn new(plot: Memo<Option<Plot>>) -> Self {
        let chosen = RwSignal::new(None);
        // The point keeps its place while a slider moves the curves.
        let start = Memo::new(move |last: Option<&Option<Pair>>| {
            let (plot, earlier) = (plot.read(), chosen.get().or(last.copied().flatten()));
            let plot = plot.as_ref().filter(|plot| plot.responses.is_some())?;
            Some(earlier.map_or_else(|| plot.start(), |earlier| plot.nudged(earlier, [0, 0])))
        });
        let chase = Memo::new(move |_| start.get().and_then(|start| Some(plot.read().as_ref()?.chase(start))));
        let (shown, timer) = (RwSignal::new(usize::MAX), StoredValue::new_local(None));
        let avoids_motion = browser::media("(prefers-reduced-motion: reduce)");
        Self { plot, chosen, start, chase, shown, timer, avoids_motion }
    }

    pub fn move_to(self, start: Pair) {
        if self.chosen.get_untracked() != Some(start) {
            self.chosen.set(Some(start));
            self.show(usize::MAX);
        }
    }

    /// Draws the moves one after another.
    pub fn play(self) {
        if self.chase.read_untracked().is_some() && !self.avoids_motion.get_untracked() {
            self.show(0);
        }
    }

    fn show(self, moves: usize) {
        self.shown.set(if moves < PLAYED_MOVES { moves } else { usize::MAX });
        self.timer.set_value((moves < PLAYED_MOVES).then(|| Timeout::new(MOVE_MS, move || self.show(moves + 1))));
    }
}

/// The canvas draws the point. This lies over it, for a finger and for the keyboard.
#[component]
pub fn Handle(chaser: Chaser, place: Signal<Option<Point>>) -> impl IntoView {
    let nudge = move |event: KeyboardEvent| {
        let steps = match event.key().as_str() {
            "ArrowLeft" => [-1, 0],
            "ArrowRight" => [1, 0],
            "ArrowDown" => [0, -1],
            "ArrowUp" => [0, 1],
            _ => return,
        };
        event.prevent_default();
        let steps = steps.map(|step| if event.shift_key() { 10 * step } else { step });
        if let (Some(plot), Some(start)) = (chaser.plot.get_untracked(), chaser.start.get_untracked()) {
            chaser.move_to(plot.nudged(start, steps));
        }
    };
    view! {
        <div
            class="handle free"
            role="spinbutton"
            tabindex="0"
            aria-label="Starting point of the best responses"
            aria-valuetext=move || chaser.chase.get().map(|chase| chase.summary)
            style:left=move || place.get().map(|at| pixels(at.x))
            style:top=move || place.get().map(|at| pixels(at.y))
            on:keydown=nudge
        ></div>
    }
}
