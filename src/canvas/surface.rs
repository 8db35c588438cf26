//! A canvas that follows its box, its scene and the screen.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use maximin_document::scene::{Point, Scene, point};

use super::hold::Hold;
use super::paint::paint;
use crate::browser;

/// What a drawing depends on besides its scene.
#[derive(Clone, Copy)]
pub struct Screen {
    pub dark: Memo<bool>,
    pub pixel_ratio: ReadSignal<f64>,
}

/// The box that a canvas fills; the style sheet decides its size.
#[derive(Clone, Copy)]
pub struct Surface {
    node: NodeRef<Div>,
    size: Memo<(f64, f64)>,
    /// The pointer that drags, and what keeps the surface under it.
    grip: StoredValue<Option<(i32, Hold)>, LocalStorage>,
}

impl Surface {
    pub fn new() -> Self {
        let node = NodeRef::new();
        Self { node, size: browser::size_of(node), grip: StoredValue::new_local(None) }
    }

    /// The width and height, once it has any.
    pub fn size(self) -> Option<(f64, f64)> {
        Some(self.size.get()).filter(|(width, height)| *width > 0.0 && *height > 0.0)
    }

    /// Where the pointer is, in the coordinates of the scene.
    pub fn locate(self, event: &web_sys::MouseEvent) -> Point {
        let corner = self.node.get_untracked().map(|node| node.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        point(f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
    }

    /// Keeps the pointer's events coming here until it is released.
    pub fn capture(self, event: &PointerEvent) {
        if let Some(node) = self.node.get_untracked() {
            let _ = node.set_pointer_capture(event.pointer_id());
        }
    }

    /// Captures the pointer, and keeps the surface where it is on the page until [`Self::release`].
    pub fn grip(self, event: &PointerEvent) {
        self.capture(event);
        self.grip.set_value(self.node.get_untracked().map(|node| (event.pointer_id(), Hold::new(&node))));
    }

    /// The id of the pointer that drags.
    pub fn gripping_pointer(self) -> Option<i32> {
        self.grip.read_value().as_ref().map(|(pointer, _)| *pointer)
    }

    pub fn release(self) {
        self.grip.set_value(None);
    }
}

/// Draws `scene` whenever it or the screen changes. `children` lie over the drawing.
#[component]
pub fn Canvas(
    surface: Surface,
    #[prop(into)] scene: Signal<Option<Scene>>,
    #[prop(into)] description: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (node, screen) = (NodeRef::<leptos::html::Canvas>::new(), expect_context::<Screen>());
    Effect::new(move || {
        screen.dark.track();
        if let (Some(canvas), Some(size), Some(scene)) = (node.get(), surface.size(), &*scene.read()) {
            paint(&canvas, size, screen.pixel_ratio.get(), scene);
        }
    });
    view! {
        <div class="surface" node_ref=surface.node>
            <canvas node_ref=node role="img" aria-label=description></canvas>
            {children.map(|children| children())}
        </div>
    }
}
