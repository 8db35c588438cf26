//! The imputations under the pointer: a drag moves the reader's point or a pair's line, or turns a tetrahedron.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use maximin_document::scene::{Point, Rect};
use maximin_notation::coalitional::CoalitionEdit;
use maximin_notation::coalitional::form::{Blank, CoalitionForm};
use maximin_teach::Figure;
use maximin_teach::coalitional::figure::{Gesture, Imputations, Sharing};

use crate::browser::pixels;
use crate::canvas::{Canvas, StillFigure, Surface};
use crate::state::{DRAG, Store, store};

/// How near, in pixels, the pointer must come to a line to light it.
const REACH: f64 = 9.0;
/// A triangle has a grip for each line, and one for the reader's point.
const MOST_GRIPS: usize = 4;

#[component]
pub fn SharingFigure(figure: Memo<Option<Figure>>) -> impl IntoView {
    let imputations = Memo::new(move |_| match figure.get()? {
        Figure::Sharing(sharing) => {
            if let Sharing::Imputations(found) = *sharing {
                Some(found)
            } else {
                None
            }
        }
        _ => None,
    });
    view! {
        <Show when=move || imputations.read().is_some() fallback=move || view! { <StillFigure figure /> }>
            <Simplex figure=imputations />
        </Show>
    }
}

fn apply(store: Store, gesture: Gesture) {
    match gesture {
        Gesture::Set(setting, text) => store.set(setting, Some(text)),
        Gesture::Amount(coalition, text) => {
            let edit = CoalitionEdit::Type(Blank::Worth(coalition), text);
            store.rewrite(Some(DRAG), move |_| CoalitionForm::edited(&store.text(), edit));
            store.is_sliding.set(true);
        }
    }
}

#[component]
fn Simplex(figure: Memo<Option<Imputations>>) -> impl IntoView {
    let (store, surface) = (store(), Surface::new());
    let can_edit = store.option(|options| !options.locked);
    let whole = move || surface.size().map(|(width, height)| Rect::sized(width, height));
    let scene = Memo::new(move |_| Some(figure.read().as_ref()?.scene(&whole()?, &store.lit.read())));
    // A drag is measured on the figure as it was pressed, so it does not depend on how soon the new ones come.
    let pressed = StoredValue::new(None::<(Imputations, Point)>);
    let is_gripped_by = move |event: &PointerEvent| surface.gripping_pointer() == Some(event.pointer_id());
    let follow = move |event: &PointerEvent| {
        let at = surface.locate(event);
        match pressed.get_value().zip(whole()).filter(|_| is_gripped_by(event)) {
            Some(((figure, from), whole)) => {
                figure.dragged(&whole, [from, at], can_edit.get()).into_iter().for_each(|it| apply(store, it))
            }
            None => store.light(scene.read().as_ref().map(|scene| scene.parts_near(at, REACH)).unwrap_or_default()),
        }
    };
    let press = move |event: &PointerEvent| {
        if event.button() == 0 && surface.gripping_pointer().is_none() {
            store.type_in(None);
            surface.grip(event);
            pressed.set_value(figure.get().map(|figure| (figure, surface.locate(event))));
            // A finger may be about to scroll the page.
            if event.pointer_type() != "touch" {
                follow(event);
            }
        }
    };
    let release = move |event: &PointerEvent| {
        if is_gripped_by(event) {
            if event.type_() == "pointerup" {
                follow(event);
            }
            surface.release();
        }
    };
    let grips =
        Memo::new(move |_| figure.read().as_ref().zip(whole()).map(|(it, whole)| it.grips(&whole, can_edit.get())));
    // A finger drags these without scrolling the page. The keyboard has the boxes.
    let grip = move |at: usize| {
        let place = move || grips.read().as_ref()?.get(at).copied();
        view! { <div class="handle free" hidden=move || place().is_none() style:left=move || place().map(|it| pixels(it.x)) style:top=move || place().map(|it| pixels(it.y))></div> }
    };
    view! {
        <figure class="still plot imputations">
            <div
                on:pointerdown=move |event| untrack(|| press(&event))
                on:pointermove=move |event| untrack(|| follow(&event))
                on:pointerup=move |event| untrack(|| release(&event))
                on:pointercancel=move |event| untrack(|| release(&event))
            >
                <Canvas surface scene description=move || figure.read().as_ref().map(Imputations::description).unwrap_or_default()>
                    {(0..MOST_GRIPS).map(grip).collect_view()}
                </Canvas>
            </div>
            <figcaption>{move || figure.read().as_ref().map(|figure| figure.hint(can_edit.get()))}</figcaption>
        </figure>
    }
}
