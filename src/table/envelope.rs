//! The graphical method: try a mixture along the axis, or drag a line's end to edit its payoff.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html;
use maximin_document::scene::Point;
use maximin_exact::Rational;
use maximin_games::table::Table;
use maximin_notation::spelled;
use maximin_teach::Figure;
use maximin_teach::table::figure::drag::EndDrag;
use maximin_teach::table::figure::envelope::{Attention, EnvelopeFigure, Frame, Marks};
use maximin_teach::table::zero_sum::probe;

use super::cell::written_formulas;
use crate::browser::pixels;
use crate::canvas::{Canvas, StillFigure, Surface};
use crate::state::{DRAG, Store, store};
use crate::widgets::{Icon, icon};

/// How near, in pixels, the pointer must come to a line or a corner.
const REACH: f64 = 6.0;

#[derive(Clone, PartialEq)]
enum Drag {
    Probe,
    Payoff(Box<PayoffDrag>),
}

#[derive(Clone, PartialEq)]
struct PayoffDrag {
    handle: Handle,
    motion: EndDrag,
    /// The figure as it was pressed, if it shows what dominance leaves of a larger game. Each edit could then replace
    /// it with another, so the table is changed only when the drag ends.
    reduced: Option<EnvelopeFigure>,
}

/// The end of a line, which stands for one cell of the table.
#[derive(Clone, PartialEq)]
struct Handle {
    cell: [usize; 2],
    line: usize,
    /// 0 at the left and 1 at the right.
    end: usize,
    at: Point,
    gain: Rational,
    label: String,
}

#[derive(Clone, Copy)]
struct Plot {
    store: Store,
    surface: Surface,
    figure: Memo<Option<EnvelopeFigure>>,
    frame: Memo<Option<Frame>>,
    drag: RwSignal<Option<Drag>>,
    probe: RwSignal<Option<Rational>>,
}

/// The strategy that a line of the figure stands for.
fn strategy_of(figure: &EnvelopeFigure, line: usize) -> GamePart {
    GamePart::Strategy { player: 1 - figure.player, strategy: figure.replies[line].0 }
}

impl Plot {
    fn with<T>(self, look: impl FnOnce(&EnvelopeFigure, &Frame) -> T) -> Option<T> {
        Some(look(self.figure.read().as_ref()?, self.frame.read().as_ref()?))
    }

    fn attention(self, figure: &EnvelopeFigure) -> Attention {
        let lit = self.store.lit.read();
        let lit = (0..figure.lines.len()).filter(|&line| lit.contains(&strategy_of(figure, line))).collect();
        Attention { revealed: None, lit, probe: self.probe.get() }
    }

    fn handles(self) -> Vec<Handle> {
        let editable = self.store.is_valid() && self.store.is_matrix() && !self.store.is_read_only();
        let of_figure = |figure: &EnvelopeFigure, frame: &Frame| {
            let ends =
                figure.labelled(frame, &Attention::default()).into_iter().flat_map(|line| [(line, 0), (line, 1)]);
            let handles = ends.map(|(line, end)| {
                let mut sides = [&figure.ends[end], &figure.replies[line]];
                sides.rotate_left(figure.player);
                let ends = &figure.lines[line];
                Handle {
                    cell: sides.map(|(strategy, _)| *strategy),
                    line,
                    end,
                    at: frame.ends(ends)[end],
                    gain: [&ends.left, &ends.right][end].clone(),
                    label: format!("Payoff of {} against {}", sides[0].1, sides[1].1),
                }
            });
            handles.filter(|handle| self.is_number(handle.cell)).collect()
        };
        self.with(of_figure).filter(|_| editable).unwrap_or_default()
    }

    /// A drag would put a number in the place of a formula.
    fn is_number(self, [row, column]: [usize; 2]) -> bool {
        let is_number = |table: &Table| {
            row < table.count(0)
                && column < table.count(1)
                && written_formulas(table, row * table.count(1) + column).is_none()
        };
        self.store.with_table(is_number) == Some(true)
    }

    fn set_gain(self, field: &str, [row, column]: [usize; 2], gain: Rational) {
        self.store.table().rewrite_draft(Some(field), move |draft| {
            let (entry, columns) = (if draft.losses { -gain } else { gain }, draft.strategies[1].len());
            draft.cells.get_mut(row * columns + column).map(|cell| *cell = spelled(&entry).into())
        });
    }

    fn begin(self, event: &PointerEvent, drag: Drag) {
        if event.button() == 0 && self.drag.read().is_none() {
            self.store.type_in(None);
            self.surface.grip(event);
            self.drag.set(Some(drag));
        }
    }

    /// Handles overlap where payoffs are close, so the nearest is taken, and `pressed` only among equals.
    fn grab(self, event: &PointerEvent, pressed: Handle) {
        let at = self.surface.locate(event);
        let handles = [pressed].into_iter().chain(self.handles());
        let Some(handle) = handles.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at))) else { return };
        let is_reduced = self.store.with_table(|table| table.count(0) != 2 && table.count(1) != 2) == Some(true);
        let drag = self.with(|figure, frame| PayoffDrag {
            motion: EndDrag::new(frame.clone(), figure.step(), handle.gain.clone(), at.y),
            reduced: is_reduced.then(|| figure.clone()),
            handle,
        });
        if let Some(drag) = drag {
            self.begin(event, Drag::Payoff(Box::new(drag)));
        }
    }

    /// Whether another finger than this one is dragging.
    fn is_bystander(self, event: &PointerEvent) -> bool {
        self.surface.gripping_pointer().is_some_and(|pointer| pointer != event.pointer_id())
    }

    fn end(self, event: &PointerEvent) {
        if self.is_bystander(event) {
            return;
        }
        if let Some(Drag::Payoff(drag)) = self.drag.get_untracked()
            && drag.reduced.is_some()
            && drag.motion.payoff != drag.handle.gain
        {
            self.set_gain(DRAG, drag.handle.cell, drag.motion.payoff);
        }
        self.drag.set(None);
        self.surface.release();
    }

    fn follow(self, event: &PointerEvent) {
        let at = self.surface.locate(event);
        match self.drag.get_untracked() {
            _ if self.is_bystander(event) => {}
            Some(Drag::Payoff(mut drag)) => {
                if drag.motion.follow(at.y) && drag.reduced.is_none() {
                    self.set_gain(DRAG, drag.handle.cell, drag.motion.payoff.clone());
                }
                self.drag.set(Some(Drag::Payoff(drag)));
            }
            Some(Drag::Probe) => self.probe.set(self.with(|figure, Frame { plot, .. }| {
                figure.snap((at.x - plot.left) / plot.width(), REACH / plot.width())
            })),
            None => {
                let line = self.with(|figure, frame| Some(strategy_of(figure, figure.line_near(frame, at, REACH)?)));
                self.store.light(line.flatten().into_iter().collect());
            }
        }
    }
}

/// A figure that stays in place while its data changes, so that a drag survives the edits it makes.
#[component]
pub fn TableFigure(figure: Memo<Option<Figure>>) -> impl IntoView {
    let envelope =
        Memo::new(move |_| if let Some(Figure::Envelope(envelope)) = figure.get() { Some(envelope) } else { None });
    view! {
        <Show when=move || envelope.read().is_some() fallback=move || view! { <StillFigure figure /> }>
            <EnvelopePlot figure=envelope />
        </Show>
    }
}

#[component]
fn EnvelopePlot(figure: Memo<Option<EnvelopeFigure>>) -> impl IntoView {
    let (store, surface, drag) = (store(), Surface::new(), RwSignal::new(None));
    let figure = Memo::new(move |_| match &*drag.read() {
        Some(Drag::Payoff(drag)) if drag.reduced.is_some() => {
            let PayoffDrag { handle, motion, reduced } = &**drag;
            reduced.clone().map(|figure| figure.with_end_at(handle.line, handle.end, motion.payoff.clone()))
        }
        _ => figure.get(),
    });
    let frame = Memo::new(move |_| match &*drag.read() {
        Some(Drag::Payoff(drag)) => Some(drag.motion.frame.clone()),
        _ => surface.size().and_then(|(width, height)| Some(figure.read().as_ref()?.frame(width, height))),
    });
    let plot = Plot { store, surface, figure, frame, drag, probe: RwSignal::new(None) };
    let scene = Signal::derive(move || plot.with(|figure, frame| figure.scene(frame, &plot.attention(figure))));
    let description =
        Signal::derive(move || figure.read().as_ref().map(EnvelopeFigure::description).unwrap_or_default());
    let handles = Memo::new(move |_| plot.handles());
    let readout = move || match (&*figure.read(), plot.probe.get()) {
        (Some(figure), Some(x)) => html::prose(&probe(figure, &x)),
        _ if handles.read().is_empty() => {
            "Drag across the plot to try a mixture. The bold line follows the best response.".into()
        }
        _ => "Drag across the plot to try a mixture. Drag the end of a line to change its payoff.".into(),
    };
    let can_flip = move || matches!(&*figure.read(), Some(EnvelopeFigure { marks: Marks::Optimum { .. }, .. }));
    let flip = move |_| {
        plot.probe.update(|probe| *probe = probe.as_ref().map(|x| Rational::ONE - x));
        store.options.update(|options| options.view.flipped ^= true);
    };
    view! {
        <figure class="envelope">
            <div
                on:pointerdown=move |event| untrack(|| {
                    plot.begin(&event, Drag::Probe);
                    plot.follow(&event);
                })
                on:pointermove=move |event| untrack(|| plot.follow(&event))
                on:pointerup=move |event| plot.end(&event)
                on:pointercancel=move |event| plot.end(&event)
            >
                <Canvas surface scene description>
                    <ProbeSlider plot />
                    <For each=move || handles.get() key=|handle| handle.cell let:handle>
                        <HandleView plot handles cell=handle.cell />
                    </For>
                </Canvas>
            </div>
            <figcaption>
                <span aria-live="polite" inner_html=readout></span>
                <button type="button" class="quiet" hidden=move || !can_flip() aria-pressed=move || store.options.read().view.flipped.to_string() on:click=flip>
                    <Icon outline=icon::FLIP />
                    "Flip ends"
                </button>
            </figcaption>
        </figure>
    }
}

/// A slider along the axis, for the keyboard. The pointer drags on the plot itself.
#[component]
fn ProbeSlider(plot: Plot) -> impl IntoView {
    let length = move |measure: fn(&Frame) -> f64| move || pixels(plot.with(|_, frame| measure(frame)).unwrap_or(0.0));
    let start = |figure: &EnvelopeFigure, _: &Frame| match &figure.marks {
        Marks::Optimum { stretch, .. } => stretch[0].clone(),
        Marks::Equilibria { .. } => Rational::ZERO,
    };
    let x = move || plot.probe.get().or_else(|| plot.with(start)).unwrap_or_default();
    let slide = move |event| {
        let share = event_target_value(&event).parse::<u8>().map_or(0.0, f64::from) / 100.0;
        plot.probe.set(untrack(|| plot.with(|figure, _| figure.snap(share, 0.005))));
    };
    view! {
        <input
            type="range"
            class="probe"
            aria-label=move || plot.with(|figure, _| format!("Probability of {}", figure.ends[1].1))
            aria-valuetext=move || x().to_string()
            prop:value=move || (x().to_f64() * 100.0).round()
            on:input=slide
            style:left=length(|frame| frame.plot.left)
            style:top=length(|frame| frame.plot.bottom)
            style:--length=length(|frame| frame.plot.width())
        />
    }
}

#[component]
fn HandleView(plot: Plot, handles: Memo<Vec<Handle>>, cell: [usize; 2]) -> impl IntoView {
    let handle = Memo::new(move |_| handles.read().iter().find(|handle| handle.cell == cell).cloned());
    let nudge = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowUp" | "ArrowRight" => Rational::ONE,
            "ArrowDown" | "ArrowLeft" => -Rational::ONE,
            _ => return,
        };
        event.prevent_default();
        // The table is up to date even when the figure is still on its way.
        let gain = untrack(|| plot.store.with_table(|table| table.payoff(cell[0] * table.count(1) + cell[1], 0)));
        if let (Some(gain), Some(step)) = (gain, untrack(|| plot.with(|figure, _| figure.step()))) {
            plot.set_gain("plot", cell, gain + direction * step);
        }
    };
    view! {
        <div
            class="handle"
            role="spinbutton"
            tabindex="0"
            aria-label=move || handle.get().map(|handle| handle.label)
            aria-valuetext=move || handle.get().map(|handle| handle.gain.to_string())
            style:left=move || handle.get().map(|handle| pixels(handle.at.x))
            style:top=move || handle.get().map(|handle| pixels(handle.at.y))
            on:keydown=nudge
            on:pointerdown=move |event| untrack(|| if let Some(handle) = handle.get() { plot.grab(&event, handle) })
        ></div>
    }
}
