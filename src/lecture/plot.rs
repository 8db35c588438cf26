//! A figure on a slide.

use leptos::prelude::*;
use maximin_document::Illustration;
use maximin_teach::Figure;
use maximin_teach::walk::Stage;

use crate::canvas::{Canvas, Surface};
use crate::plot::PlotFigure;

/// The size at which a figure is laid out. It is then enlarged, so that its labels can be read from the back of a room.
const LAID_OUT: (f64, f64) = (380.0, 270.0);

/// A figure, and how many of its layers are revealed.
#[component]
pub fn Plot(plot: Memo<Option<(Figure, usize)>>) -> impl IntoView {
    let canvas = move || {
        let surface = Surface::new();
        let scene = Signal::derive(move || {
            let ((width, height), (figure, layers)) = (surface.size()?, plot.get()?);
            let zoom = (width / LAID_OUT.0).min(height / LAID_OUT.1).max(1.0);
            Some(figure.partial_scene(width / zoom, height / zoom, layers).scaled(zoom))
        });
        let description = Signal::derive(move || match plot.get() {
            Some((figure, Stage::ALL_LAYERS)) => figure.description(),
            _ => "The plot of the lines so far, which the text of the step describes.".into(),
        });
        view! { <figure class="card"><Canvas surface scene description /></figure> }
    };
    let functions = Memo::new(move |_| Some(plot.get()?.0).filter(|figure| matches!(figure, Figure::Plot(_))));
    view! {
        <Show when=move || plot.read().is_some()>
            <Show when=move || functions.read().is_some() fallback=canvas><PlotFigure figure=functions laid_out=LAID_OUT class:card=true /></Show>
        </Show>
    }
}
