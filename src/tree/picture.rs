//! The tree on its canvas, with panning, zooming and selection by pointer and keyboard.

use leptos::ev::{KeyboardEvent, PointerEvent, TouchEvent, WheelEvent};
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::scene::Point;
use maximin_games::tree::{NodeId, Tree};
use maximin_teach::tree::figure::{describe, scene};

use super::view::TreeView;
use crate::browser;
use crate::canvas::Canvas;
use crate::widgets::{IconButton, icon};

/// How near, in pixels, a click must come to a node.
const REACH: f64 = 26.0;
/// A pointer that moves farther than this is panning, not clicking.
const SLACK: f64 = 5.0;
const ZOOM_STEP: f64 = 1.4;

#[derive(Default)]
struct Gesture {
    /// The pointers that are down, and where each was last.
    pointers: Vec<(i32, Point)>,
    travelled: f64,
}

/// The node that an arrow key leads to, in a tree that grows downwards.
fn neighbour(tree: &Tree, node: NodeId, arrow: &str) -> Option<NodeId> {
    let sibling = |step: isize| {
        tree.parent(node).and_then(|(parent, at)| tree.children(parent).nth(at.checked_add_signed(step)?))
    };
    match arrow {
        "Up" => tree.parent(node).map(|(parent, _)| parent),
        "Down" => tree.children(node).next(),
        "Left" => sibling(-1),
        _ => sibling(1),
    }
}

/// How to handle the picture, in the words of the reader's device.
pub fn hint() -> impl IntoView {
    let is_touched = browser::media("(pointer: coarse)");
    move || match is_touched.get() {
        true => "Tap a node to edit it. Pinch to zoom, and then drag to pan.",
        false => "Click a node to edit it. Drag to pan; hold Ctrl and scroll to zoom.",
    }
}

/// `pick` gets the node that is clicked, or `None` for a click beside the tree. `children` lie over the canvas.
#[component]
pub fn TreePicture(
    view: TreeView,
    #[prop(into)] pick: Callback<Option<NodeId>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (store, viewport, gesture) = (view.store, view.viewport, StoredValue::new(Gesture::default()));
    let surface = viewport.surface;
    let drawn = Memo::new(move |_| {
        let (camera, canvas) = (view.camera()?, viewport.canvas()?);
        view.with(|tree, layout| scene(tree, layout, camera, &canvas, &view.emphasis()))
    });
    let node_at = move |at: Point| match drawn.read_untracked().as_ref()?.parts_near(at, REACH).first()? {
        GamePart::Node(node) | GamePart::Move(node) => Some(*node),
        _ => None,
    };
    let has_labels = Memo::new(move |_| view.camera().is_none_or(|camera| camera.shows_labels()));
    let zoom = move |factor: f64| {
        viewport.steer(|camera, canvas| {
            let selected = view.with(|_, layout| Some(camera.project(layout.position(view.selected.get()?)))).flatten();
            camera.zoomed(factor, selected.filter(|&at| canvas.nearest(at) == at).unwrap_or(canvas.centre()))
        });
    };
    let press = move |event: PointerEvent| {
        if event.button() == 0 && browser::marked_ancestor(&event, "data-overlay").is_none() {
            surface.capture(&event);
            gesture.write_value().pointers.push((event.pointer_id(), surface.locate(&event)));
        }
    };
    let slide = move |event: PointerEvent| {
        let (at, mut gesture) = (surface.locate(&event), gesture.write_value());
        let Some(index) = gesture.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else {
            return store.light(node_at(at).map(GamePart::Node).into_iter().collect());
        };
        let last = std::mem::replace(&mut gesture.pointers[index].1, at);
        gesture.travelled += last.distance(at);
        match gesture.pointers.iter().find(|(id, _)| *id != event.pointer_id()) {
            Some(&(_, other)) => {
                viewport.steer(|camera, _| camera.zoomed(at.distance(other) / last.distance(other).max(1.0), other))
            }
            // A finger on a tree that is whole scrolls the page.
            None if event.pointer_type() == "touch" && untrack(|| viewport.is_whole()) => {}
            None if gesture.travelled > SLACK => {
                viewport.steer(|camera, _| camera.panned(at.x - last.x, at.y - last.y))
            }
            None => {}
        }
    };
    let release = move |event: PointerEvent| {
        let Gesture { pointers, travelled } = std::mem::take(&mut *gesture.write_value());
        if event.type_() == "pointerup" && pointers.len() == 1 && travelled <= SLACK {
            match node_at(surface.locate(&event)) {
                // Nobody can tell which node this is before it has its labels.
                Some(node) if !has_labels.get_untracked() => untrack(|| viewport.reveal(node)),
                node => pick.run(node),
            }
        }
    };
    // One finger may scroll the page, but two must not.
    let keep_pinch = move |event: TouchEvent| {
        if gesture.read_value().pointers.len() > 1 && event.cancelable() {
            event.prevent_default();
        }
    };
    // The wheel alone scrolls the page. With Ctrl, which a touchpad's pinch also sends, it zooms.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let factor = 1.0 - event.delta_y().clamp(-30.0, 30.0) / 120.0;
            viewport.steer(|camera, _| camera.zoomed(factor, surface.locate(&event)));
        }
    };
    let key = move |event: KeyboardEvent| {
        let (key, selected) = (event.key(), view.selected.get_untracked());
        if event.ctrl_key() || event.meta_key() || event.target() != event.current_target() {
            return;
        }
        match (key.as_str(), key.strip_prefix("Arrow")) {
            (_, Some(arrow)) => {
                let turned = [("Left", "Up"), ("Right", "Down"), ("Up", "Left"), ("Down", "Right")];
                let turned =
                    turned.iter().find(|(pressed, _)| *pressed == arrow && untrack(|| viewport.grows_across()));
                let step =
                    |node| neighbour(&*view.tree.get_untracked()?, node, turned.map_or(arrow, |(_, meant)| meant));
                view.select(selected.map_or(Some(0), step).or(selected));
            }
            ("Enter", _) => pick.run(selected.or(Some(0))),
            ("Escape", _) => pick.run(None),
            (" ", _) => selected.into_iter().for_each(|node| view.toggle_collapsed(node)),
            ("+" | "=", _) => zoom(ZOOM_STEP),
            ("-", _) => zoom(1.0 / ZOOM_STEP),
            ("0", _) => viewport.fit(),
            _ => return,
        }
        event.prevent_default();
    };
    let description = move || match view.tree.read().as_ref().map_or(0, |tree| tree.nodes().len()) {
        1 => "A game tree of one node. The outline describes it.".into(),
        nodes => format!("A game tree of {nodes} nodes. The outline lists them."),
    };
    let announcement = move || Some(describe(view.tree.read().as_ref()?, view.selected.get()?));
    view! {
        <div
            class="tree card"
            class:whole=move || viewport.is_whole()
            style:--wanted=move || browser::pixels(viewport.height_wanted())
            role="application"
            aria-label="Tree. Arrow keys select a node, Space collapses it, plus and minus zoom, and 0 fits."
            tabindex="0"
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=release
            on:pointercancel=release
            on:touchmove=keep_pinch
            on:wheel=wheel
            on:keydown=key
        >
            <Canvas surface scene=drawn description>{children.map(|children| children())}</Canvas>
            <div class="camera" data-overlay>
                <IconButton outline=icon::MINUS label="Zoom out" action=move || zoom(1.0 / ZOOM_STEP) />
                <IconButton outline=icon::PLUS label="Zoom in" action=move || zoom(ZOOM_STEP) />
                <IconButton outline=icon::FIT label="Fit the whole tree" action=move || viewport.fit() />
                <IconButton outline=icon::TURN label="Turn the tree" action=move || view.tree.get_untracked().iter().for_each(|tree| viewport.turn(tree)) />
            </div>
            <p class="unlabelled" hidden=has_labels>"Zoom in to read the labels."</p>
            <p class="unseen" aria-live="polite">{announcement}</p>
        </div>
    }
}
