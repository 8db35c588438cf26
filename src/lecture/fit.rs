//! Fitting a slide to the screen. The style sheet reads the share of the words from `data-words`, and the size of type
//! from `--scale`.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::browser;

/// The shares of a slide that its words may take. Each is taken from the game, so its scale counts for this much less.
const SHARES: [(&str, f64); 3] = [("half", 1.0), ("most", 0.8), ("all", 0.77)];
/// The same where the words are about marks on the game, which then goes only as a last resort.
const SHARES_BESIDE_MARKS: [(&str, f64); 3] = [("half", 1.0), ("most", 0.8), ("all", 0.5)];
/// The largest scale of the game's table, and the smallest at which it is worth its room beside a plot or wide words.
const LARGEST_TABLE: f64 = 1.7;
const READABLE_TABLE: f64 = 0.76;
const SMALLEST: f64 = 0.4;
/// The least that a scale shrinks by from one try to the next.
const STEP: f64 = 0.96;

/// Fits the slide in `frame` before it is painted, whenever its size or anything that `track` reads has changed.
pub fn keep_fitted(frame: NodeRef<Div>, track: impl Fn() + 'static) {
    let size = browser::size_of(frame);
    Effect::new(move || {
        track();
        size.track();
        if let Some(slide) = frame.get() {
            request_animation_frame(move || _ = fit(&slide));
        }
    });
}

fn fit(slide: &HtmlElement) -> Option<()> {
    let part = |selector| slide.query_selector(selector).ok()??.dyn_into::<HtmlElement>().ok();
    let (words, table, has_plot) = (part(".said")?, part(".display"), part(".shown figure").is_some());
    let table_fits = |least| table.as_ref().is_none_or(|table| shrink(table, LARGEST_TABLE, least).is_some());
    let give_words = |share: &str| {
        slide.set_attribute("data-words", share).ok()?;
        shrink(&words, 1.0, SMALLEST)
    };
    slide.remove_attribute("data-plot-alone").ok()?;
    slide.remove_attribute("data-wide-game").ok()?;
    slide.set_attribute("data-words", "half").ok()?;
    if !has_plot && !table_fits(READABLE_TABLE) {
        slide.set_attribute("data-wide-game", "").ok()?;
    }
    let is_marked = has_plot || slide.class_list().contains("marked-game");
    let mut best = (if is_marked { "half" } else { "all" }, 0.0);
    for (share, worth) in if is_marked { SHARES_BESIDE_MARKS } else { SHARES } {
        if worth > best.1
            && let Some(scale) = give_words(share).filter(|scale| scale * worth > best.1)
            && (share != "most" || has_plot || table_fits(READABLE_TABLE))
        {
            best = (share, scale * worth);
        }
    }
    give_words(best.0);
    if !table_fits(if has_plot { READABLE_TABLE } else { SMALLEST }) && has_plot {
        slide.set_attribute("data-plot-alone", "").ok()?;
    }
    words.scroll_to_with_x_and_y(0.0, 0.0);
    Some(())
}

/// Gives `element` about the largest scale at which its content fits, and returns that. If there is none it gets the least.
fn shrink(element: &HtmlElement, largest: f64, least: f64) -> Option<f64> {
    let mut scale = largest;
    loop {
        element.style().set_property("--scale", &scale.to_string()).ok()?;
        let wide = f64::from(element.scroll_width()) / f64::from(element.client_width().max(1));
        let high = f64::from(element.scroll_height()) / f64::from(element.client_height().max(1));
        if wide.max(high) <= 1.0 || scale <= least {
            return (wide.max(high) <= 1.0).then_some(scale);
        }
        // Text that wraps loses lines as it shrinks, so its height falls faster than its width.
        scale = least.max(scale * STEP.min(1.0 / wide.max(high.sqrt())));
    }
}
