//! A figure with no controls of its own. Pointing at a mark lights what it stands for.

use leptos::prelude::*;
use maximin_document::Illustration;
use maximin_teach::Figure;

use super::surface::{Canvas, Surface};
use crate::state::store;

/// How near, in pixels, the pointer must come to a mark.
const REACH: f64 = 12.0;

#[component]
pub fn StillFigure(figure: Memo<Option<Figure>>) -> impl IntoView {
    let (store, surface) = (store(), Surface::new());
    let scene = Memo::new(move |_| {
        let (width, height) = surface.size()?;
        Some(figure.read().as_ref()?.scene(width, height, &store.lit.read()))
    });
    let description = Signal::derive(move || figure.read().as_ref().map(Figure::description).unwrap_or_default());
    let point = move |event: &web_sys::PointerEvent| {
        let parts = scene.read_untracked().as_ref().map(|scene| scene.parts_near(surface.locate(event), REACH));
        store.light(parts.unwrap_or_default());
    };
    view! {
        <figure class="still" on:pointermove=move |event| point(&event) on:pointerdown=move |event| point(&event)>
            <Canvas surface scene description />
        </figure>
    }
}
