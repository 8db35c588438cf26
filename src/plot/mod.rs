//! A plot of functions under the pointer. It is read out, and a drag moves its parameters or its point.

mod chase;

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use maximin_document::scene::{Point, point};
use maximin_games::parameters::Parameter;
use maximin_teach::Figure;
use maximin_teach::plot::{Frame, Plot};

use self::chase::{Chaser, Handle};
use crate::browser::pixels;
use crate::canvas::{Canvas, Surface};
use crate::parameters::SliderTrack;
use crate::state::{DRAG, Store, store};

/// How near, in pixels, the pointer must come to a threshold to land on it.
const REACH: f64 = 5.0;

#[derive(Clone, Copy)]
struct Plotter {
    store: Store,
    surface: Surface,
    plot: Memo<Option<Plot>>,
    frame: Memo<Option<Frame>>,
    zoom: Memo<f64>,
    chaser: Chaser,
    pointer: RwSignal<Option<Point>>,
    /// The plot as it was pressed. Its axes might follow the value, and so slide away from under the pointer.
    pressed: RwSignal<Option<Plot>>,
}

impl Plotter {
    fn with<T>(self, look: impl FnOnce(&Plot, &Frame) -> T) -> Option<T> {
        Some(look(self.plot.read().as_ref()?, self.frame.read().as_ref()?))
    }

    fn locate(self, event: &PointerEvent) -> Point {
        let (at, zoom) = (self.surface.locate(event), self.zoom.get());
        point(at.x / zoom, at.y / zoom)
    }

    /// Whether the pointer is between the axes, or nearly.
    fn is_inside(self, event: &PointerEvent) -> bool {
        let at = self.locate(event);
        self.with(|_, frame| frame.area.nearest(at).distance(at) < 14.0) == Some(true)
    }

    fn is_gripped_by(self, event: &PointerEvent) -> bool {
        self.surface.gripping_pointer() == Some(event.pointer_id())
    }

    fn press(self, event: &PointerEvent) {
        if event.button() != 0 || self.surface.gripping_pointer().is_some() || !self.is_inside(event) {
            return;
        }
        self.store.type_in(None);
        self.surface.grip(event);
        self.pressed.set(self.plot.get());
        // A finger may be about to scroll the page.
        if event.pointer_type() != "touch" {
            self.follow(event);
            self.chaser.play();
        }
    }

    fn follow(self, event: &PointerEvent) {
        let at = self.locate(event);
        if self.is_gripped_by(event) {
            self.with(|plot, frame| match (&plot.responses, &plot.handle) {
                (Some(_), _) => self.chaser.move_to(frame.exact(at).map(|value| value.to_f64())),
                (None, Some(handle)) => self.store.set(handle.setting, Some(plot.setting_at(frame, at))),
                (None, None) => self.slide(plot, frame, at),
            });
        }
        let is_free = self.surface.gripping_pointer().is_none() && self.is_inside(event);
        self.pointer.set(is_free.then_some(at));
        self.store.light(self.with(|plot, frame| plot.parts_at(frame, at)).filter(|_| is_free).unwrap_or_default());
    }

    fn slide(self, plot: &Plot, frame: &Frame, at: Point) {
        let (all, wanted) = (self.store.parameters(), frame.value(at));
        let moved = |axis: usize| {
            let (scale, pixels) = [(&plot.x, frame.area.width()), (&plot.y, frame.area.height())][axis];
            let parameter = all.get(scale.parameter?)?.clone();
            let span = [scale.low.clone(), scale.high.clone()];
            let track = SliderTrack::new(span, parameter.range.clone(), self.store.stops_of(&parameter.name));
            let value = track.nearest(wanted[axis], REACH / pixels * track.length())?;
            (value != parameter.value).then_some(Parameter { value, ..parameter })
        };
        let moved = Vec::from_iter([0, 1].into_iter().filter_map(moved));
        if !moved.is_empty() {
            self.store.slide(&moved, DRAG);
        }
    }

    fn release(self, event: &PointerEvent) {
        if !self.is_gripped_by(event) {
            return;
        }
        if event.type_() == "pointerup" {
            self.follow(event);
        }
        self.surface.release();
        self.pressed.set(None);
        // A finger has no hover, so a tap is read out.
        self.pointer.set((event.type_() == "pointerup").then(|| self.locate(event)).filter(|_| self.is_inside(event)));
    }

    fn caption(self) -> Option<String> {
        let pointer = self.pointer.get();
        self.with(|plot, frame| match (pointer, plot.x.parameter.and(plot.y.parameter), &plot.responses) {
            (Some(at), ..) => plot.readout(frame, at),
            (None, _, Some(_)) => "Drag the ringed point to start elsewhere.".into(),
            (None, ..) if plot.handle.is_some() => plot.handle.iter().map(|handle| handle.hint.as_str()).collect(),
            (None, Some(_), _) => format!("Drag on the plot to move {} and {}.", plot.x.name, plot.y.name),
            (None, None, _) if plot.x.parameter.is_some() => format!("Drag across the plot to move {}.", plot.x.name),
            (None, None, _) => "Point at the plot to read its values.".into(),
        })
    }
}

/// `laid_out` is a size from which the plot is enlarged, and not spread out.
#[component]
pub fn PlotFigure(figure: Memo<Option<Figure>>, #[prop(optional)] laid_out: Option<(f64, f64)>) -> impl IntoView {
    let (store, surface, pressed) = (store(), Surface::new(), RwSignal::new(None::<Plot>));
    let plot = Memo::new(move |_| {
        let Figure::Plot(plot) = figure.get()? else { return None };
        Some(match pressed.get().filter(|pressed| (&pressed.x, &pressed.y) != (&plot.x, &plot.y)) {
            Some(pressed) => Plot { present: plot.present, dots: plot.dots, handle: plot.handle, ..pressed },
            None => *plot,
        })
    });
    let zoom = Memo::new(move |_| {
        surface.size().zip(laid_out).map_or(1.0, |(size, least)| (size.0 / least.0).min(size.1 / least.1).max(1.0))
    });
    let size = move || surface.size().map(|(width, height)| (width / zoom.get(), height / zoom.get()));
    let frame = Memo::new(move |_| size().and_then(|(width, height)| Some(plot.read().as_ref()?.frame(width, height))));
    let (chaser, pointer) = (Chaser::new(plot), RwSignal::new(None));
    let plotter = Plotter { store, surface, plot, frame, zoom, chaser, pointer, pressed };
    let scene = Signal::derive(move || {
        let ((width, height), chase) = (size()?, chaser.chase.get());
        plotter.with(|plot, frame| {
            let mut scene = plot.scene_with(width, height, &store.lit.read(), chase.as_ref(), chaser.shown.get());
            pointer.get().into_iter().for_each(|at| plot.draw_pointer(&mut scene, frame, at));
            scene.scaled(zoom.get())
        })
    });
    let description = Signal::derive(move || plotter.with(|plot, _| plot.description.clone()).unwrap_or_default());
    let handle = move || Some(plot.read().as_ref()?.handle.as_ref()?.at);
    let place = Signal::derive(move || {
        let at = frame.read().as_ref()?.pixel(chaser.start.get().or_else(handle)?);
        Some(point(at.x * zoom.get(), at.y * zoom.get()))
    });
    let has_chase = move || chaser.chase.read().is_some();
    view! {
        <figure class="still plot" class:slides=move || plotter.with(|plot, _| plot.x.parameter.is_some()) == Some(true)>
            <div
                on:pointerdown=move |event| untrack(|| plotter.press(&event))
                on:pointermove=move |event| untrack(|| plotter.follow(&event))
                on:pointerup=move |event| untrack(|| plotter.release(&event))
                on:pointercancel=move |event| untrack(|| plotter.release(&event))
                on:pointerleave=move |event| if event.pointer_type() != "touch" { pointer.set(None) }
            >
                <Canvas surface scene description>
                    <Show when=has_chase><Handle chaser place /></Show>
                    // A finger drags this without scrolling the page. The keyboard has the setting's box.
                    <div
                        class="handle free"
                        hidden=move || handle().is_none()
                        style:left=move || place.get().map(|at| pixels(at.x))
                        style:top=move || place.get().map(|at| pixels(at.y))
                    ></div>
                </Canvas>
            </div>
            <figcaption>
                <span>
                    <span class="outcome" aria-live="polite">{move || chaser.chase.get().map(|chase| chase.summary)}</span>
                    <span class="readout">{move || plotter.caption()}</span>
                </span>
                <button type="button" class="quiet" hidden=move || !has_chase() on:click=move |_| chaser.play()>"Replay"</button>
            </figcaption>
        </figure>
    }
}
