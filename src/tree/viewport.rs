//! What part of a tree is in view, and which way it grows.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_document::scene::Rect;
use maximin_games::tree::{NodeId, Tree};
use maximin_teach::tree::figure::{Camera, Expectations, Layout, Style, shape};

use crate::canvas::Surface;
use crate::state::Store;

/// The strip at the top of the canvas that a whole tree leaves to the buttons.
const BUTTONS: f64 = 24.0;
/// About the height to which the style sheet lets the canvas grow.
const TALLEST: f64 = 520.0;
/// The width by which a tree on a slide picks its direction, so that it does not turn as the slides change.
const SLIDE_WIDTH: f64 = 640.0;
/// A smaller change of width may be a scroll bar that the canvas's own height has brought on.
const SCROLL_BAR: f64 = 24.0;

/// How a tree is set on the page.
#[derive(Clone, PartialEq)]
struct Format {
    across: bool,
    crosswise: bool,
    height: f64,
    /// The game's number, the width and the direction in the options that it was chosen for.
    chosen_for: (usize, f64, Option<bool>),
}

#[derive(Clone, Copy)]
pub struct Viewport {
    store: Store,
    format: Memo<Option<Format>>,
    pub layout: Memo<Option<Layout>>,
    pub surface: Surface,
    /// `None` until the reader pans or zooms; the view follows the tree until then.
    moved: RwSignal<Option<Camera>>,
}

impl Viewport {
    /// The direction of growth in `style` is ignored.
    pub fn new(
        store: Store,
        tree: Memo<Option<Arc<Tree>>>,
        style: Memo<Style>,
        selected: Memo<Option<NodeId>>,
    ) -> Self {
        let (surface, asked) = (Surface::new(), store.option(|options| options.view.look.across));
        let game = Memo::new(move |_| {
            tree.track();
            store.game_number()
        });
        let on_slide = store.option(|options| options.step.is_some());
        let width = Memo::new(move |last: Option<&f64>| {
            let width = if on_slide.get() { SLIDE_WIDTH } else { surface.size().map_or(0.0, |(width, _)| width) };
            last.copied().filter(|last| (last - width).abs() < SCROLL_BAR).unwrap_or(width)
        });
        let format = Memo::new(move |last: Option<&Option<Format>>| {
            let (tree, width, asked) = (tree.get()?, width.get().max(100.0), asked.get());
            let chosen_for = (game.get(), width, asked);
            // While a node is being edited, the tree does not turn and the controls under it stay where they are.
            let is_kept = |last: &Format| last.chosen_for == chosen_for && selected.get_untracked().is_some();
            last.cloned().flatten().filter(is_kept).or_else(|| {
                let style @ Style { across, crosswise, .. } = shape(&tree, asked, width);
                let style = Style { expectations: Expectations::room(&tree), ..style };
                let height = Camera::height_wanted(&Layout::new(&tree, style), width);
                Some(Format { across, crosswise, height: height + BUTTONS, chosen_for })
            })
        });
        // `None` is the crosswise figure, which is what such a tree gets unless a direction is asked for.
        let across = Memo::new(move |_| match &*format.read() {
            Some(format) => (!format.crosswise).then_some(format.across),
            None => Some(false),
        });
        Effect::new(move || store.grows_across.set(across.get()));
        on_cleanup(move || store.grows_across.set(None));
        let layout = Memo::new_with_compare(
            move |_| {
                let (crosswise, across) = (across.get().is_none(), across.get().unwrap_or(true));
                Some(Layout::new(tree.read().as_ref()?, Style { across, crosswise, ..style.get() }))
            },
            |_, _| true,
        );
        let viewport = Self { store, format, layout, surface, moved: RwSignal::new(None) };
        let size = Memo::new(move |_| tree.read().as_ref().map(|tree| tree.nodes().end));
        // An edit keeps the reader's view. Any other tree opens whole.
        Effect::new(move |last: Option<(usize, Option<bool>)>| {
            size.track();
            let now = (game.get(), across.get());
            match selected.get_untracked().filter(|_| last.as_ref() == Some(&now)) {
                Some(node) => untrack(|| viewport.reveal(node)),
                None => viewport.fit(),
            }
            now
        });
        viewport
    }

    pub fn grows_across(self) -> bool {
        self.format.read().as_ref().is_some_and(|format| format.across && !format.crosswise)
    }

    /// From downwards to across, and from there to the crosswise figure if `tree` has one.
    pub fn turn(self, tree: &Tree) {
        let across = match self.format.get_untracked() {
            Some(Format { crosswise: true, .. }) => Some(false),
            Some(Format { across: true, .. }) => (!shape(tree, None, SLIDE_WIDTH).crosswise).then_some(false),
            _ => Some(true),
        };
        self.store.options.update(|options| options.view.look.across = across);
    }

    /// The height of the canvas at which the whole tree is as large as it gets.
    pub fn height_wanted(self) -> f64 {
        self.format.read().as_ref().map_or(0.0, |format| format.height.min(2.0 * TALLEST))
    }

    pub fn is_whole(self) -> bool {
        self.moved.read().is_none()
    }

    pub fn canvas(self) -> Option<Rect> {
        self.surface.size().map(|(width, height)| Rect::sized(width, height))
    }

    pub fn camera(self) -> Option<Camera> {
        let (layout, room) = (self.layout.read(), Rect { top: BUTTONS, ..self.canvas()? });
        // In a lecture a small tree is enlarged, so that it can be read from across a room.
        let whole = |layout: &Layout| match self.store.options.read().step {
            Some(_) => Camera::filling(layout, &room, 2.2),
            None => Camera::fitted(layout, &room),
        };
        self.moved.get().or_else(|| layout.as_ref().map(whole))
    }

    pub fn steer(self, change: impl FnOnce(Camera, &Rect) -> Camera) {
        self.moved.set(untrack(|| Some(change(self.camera()?, &self.canvas()?))));
    }

    pub fn fit(self) {
        self.moved.set(None);
    }

    pub fn reveal(self, node: NodeId) {
        let at = self.layout.read().as_ref().filter(|layout| layout.is_shown(node)).map(|layout| layout.position(node));
        if let Some(camera) = at.and_then(|at| self.camera()?.revealing(at, &self.canvas()?)) {
            self.moved.set(Some(camera));
        }
    }
}
