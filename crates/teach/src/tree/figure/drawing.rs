//! Draws what a camera sees of a tree. The work is bounded by the canvas, not by the tree.

use maximin_document::GamePart;
use maximin_document::scene::{Anchor, Ink, LINE_HEIGHT, Label, Pen, Point, Rect, Scene, TEXT_SIZE, text_width};
use maximin_games::tree::{Mover, NodeId, Tree};
use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::{
    SET_NAME_SCALE, VALUES_SCALE, belief_text, expected_text, move_lines, mover_lines, payoff_texts, probability,
    tuple_text, values_text,
};
use super::layout::STUB;
use super::{Camera, Layout};

/// A subtree narrower than this many pixels is drawn as one stroke.
const THINNEST: f64 = 3.0;
/// A tree is shown without its information sets below this zoom, where their lines would blot it out.
const LEAST_ZOOM_FOR_SETS: f64 = 0.08;

/// The parts of a tree that are drawn to stand out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub selected: Option<NodeId>,
    /// What the reader points at.
    pub lit: Vec<GamePart>,
    /// Moves that are chosen, and nodes under discussion.
    pub chosen: Vec<GamePart>,
    /// Moves that are ruled out.
    pub struck: Vec<GamePart>,
    pub notes: Vec<(GamePart, String)>,
}

struct Painter<'a> {
    tree: &'a Tree,
    layout: &'a Layout,
    camera: Camera,
    /// The canvas with a margin, for labels that reach in from outside.
    view: Rect,
    selected: Option<NodeId>,
    /// The information sets of the nodes that are selected or pointed at.
    attended: FxHashSet<usize>,
    lit: FxHashSet<GamePart>,
    chosen: FxHashSet<GamePart>,
    struck: FxHashSet<GamePart>,
    notes: FxHashMap<GamePart, &'a str>,
    /// The rounded ends of the strokes so far, so that one that would cover another is skipped.
    strokes: FxHashSet<[i32; 4]>,
    /// Likewise the places of the dots.
    dots: FxHashSet<[i32; 2]>,
    lines: Scene,
    /// Nodes and labels, which are drawn over the lines.
    marks: Scene,
}

pub fn scene(tree: &Tree, layout: &Layout, camera: Camera, canvas: &Rect, emphasis: &Emphasis) -> Scene {
    let set = |parts: &[GamePart]| parts.iter().copied().collect();
    let margin = 240.0 * camera.zoom;
    let pointed = if let [GamePart::Node(node)] = emphasis.lit[..] { Some(node) } else { None };
    let attended = emphasis.selected.into_iter().chain(pointed).filter(|node| tree.nodes().contains(node));
    let mut painter = Painter {
        tree,
        layout,
        camera,
        view: Rect::around(canvas.centre(), canvas.width() + margin, canvas.height() + margin),
        selected: emphasis.selected,
        attended: attended.filter_map(|node| tree.set_of(node)).collect(),
        lit: set(&emphasis.lit),
        chosen: set(&emphasis.chosen),
        struck: set(&emphasis.struck),
        notes: emphasis.notes.iter().map(|(part, note)| (*part, note.as_str())).collect(),
        strokes: FxHashSet::default(),
        dots: FxHashSet::default(),
        lines: Scene::default(),
        marks: Scene::default(),
    };
    painter.links();
    let mut node = 0;
    while node < tree.nodes().end {
        node = if painter.visit(node) { node + 1 } else { tree.subtree(node).end };
    }
    painter.lines.shapes.append(&mut painter.marks.shapes);
    Scene { shapes: painter.lines.shapes, targets: painter.marks.targets }
}

fn ink(mover: Mover) -> Ink {
    if let Mover::Player(player) = mover { Ink::Player(player) } else { Ink::Muted }
}

impl Painter<'_> {
    fn at(&self, node: NodeId) -> Point {
        self.camera.project(self.layout.position(node))
    }

    fn is_legible(&self, at: Point) -> bool {
        self.camera.shows_labels() && self.view.encloses(&Rect::around(at, 0.0, 0.0))
    }

    /// Draws a node and the move into it, and says whether to go on below it.
    fn visit(&mut self, node: NodeId) -> bool {
        if let Some((parent, index)) = self.tree.parent(node) {
            self.edge(parent, index, node);
        }
        if !self.view.overlaps(&self.camera.project_rect(&self.layout.bounds(node))) {
            return false;
        }
        let (breadth, deepest) = self.layout.reach(node);
        if breadth * self.camera.zoom < THINNEST {
            self.stroke(self.at(node), self.camera.project(deepest), Pen::new(Ink::Muted, 1.0));
            if node == 0 {
                self.dot(node);
            }
            return false;
        }
        if self.is_legible(self.at(node)) {
            self.node(node);
        } else if !self.camera.shows_labels() {
            self.dot(node);
        }
        !self.layout.is_collapsed(node)
    }

    fn stroke(&mut self, from: Point, to: Point, pen: Pen) {
        let Some([from, to]) = self.view.clip(from, to) else { return };
        if self.strokes.insert([from.x, from.y, to.x, to.y].map(|at| (at / THINNEST) as i32)) {
            self.lines.line(from, if from.distance(to) < 1.5 { to.moved(1.5, 1.5) } else { to }, pen);
        }
    }

    fn edge(&mut self, parent: NodeId, index: usize, node: NodeId) {
        let (from, to, part) = (self.at(parent), self.at(node), GamePart::Move(node));
        let route = self.layout.route(parent, node);
        let (knee, middle) = (self.camera.project(route.knee), self.camera.project(route.label));
        let is_in_view = self.view.clip(from, knee).or(self.view.clip(knee, to)).is_some();
        let Some(set) = self.tree.set_of(parent).filter(|_| is_in_view) else { return };
        let (mover, behaviour) = (self.tree.sets()[set].mover, self.layout.style.behaviour.as_ref());
        let is_played = mover != Mover::Chance
            && probability(self.tree, behaviour, set, index).is_some_and(|weight| !weight.is_zero());
        let (is_bold, is_struck) = (is_played || self.chosen.contains(&part), self.struck.contains(&part));
        let thickness = self.camera.zoom.clamp(0.5, 1.0);
        let pen = match (self.lit.contains(&part), self.lit.contains(&GamePart::Unreached(node))) {
            (true, _) => Pen::new(Ink::Accent, 5.5 * thickness),
            (false, true) => Pen::new(Ink::Accent, 4.0 * thickness).dashed().faded(0.6),
            _ if is_struck => Pen::new(Ink::Muted, thickness).dashed().faded(0.6),
            _ if is_bold && self.lit.iter().all(|part| matches!(part, GamePart::Node(_))) => {
                Pen::new(ink(mover), 4.0 * thickness)
            }
            _ => Pen::new(Ink::Muted, 1.4 * thickness),
        };
        self.stroke(from, knee, pen);
        if knee != to {
            self.stroke(knee, to, pen);
        }
        if self.is_legible(middle) {
            let lines = move_lines(self.tree, &self.layout.style, set, index);
            let ink = if is_struck { Ink::Muted } else { ink(mover) };
            let label = |text| Label::new(middle, text, Anchor::Middle, ink).bold(is_bold);
            let small = |text| Label { size: TEXT_SIZE * VALUES_SCALE, ink: Ink::Text, ..label(text) };
            let expected = expected_text(&self.layout.style, set, index).map(small);
            let lines: Vec<Label> = lines.into_iter().map(label).chain(expected).collect();
            if let Some(width) = lines.iter().map(|line| line.bounds().width()).reduce(f64::max) {
                let height = lines.len() as f64 * LINE_HEIGHT;
                self.marks.fill(self.scaled(middle, width + 6.0, height + 1.0).corners(), Ink::Paper, 1.0);
            }
            self.stack(lines);
            self.marks.targets.push((middle, part));
        }
    }

    fn scaled(&self, centre: Point, width: f64, height: f64) -> Rect {
        Rect::around(centre, width * self.camera.zoom, height * self.camera.zoom)
    }

    fn text(&mut self, label: Label) {
        self.marks.label(Label { size: label.size * self.camera.zoom, ..label });
    }

    /// Writes labels that have one place under each other, centred on it.
    fn stack(&mut self, lines: Vec<Label>) {
        let middle = (lines.len() as f64 - 1.0) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let at = line.at.moved(0.0, (index as f64 - middle) * LINE_HEIGHT * self.camera.zoom);
            self.text(Label { at, ..line });
        }
    }

    /// A node that is too small for its text.
    fn dot(&mut self, node: NodeId) {
        let (at, part) = (self.at(node), GamePart::Node(node));
        let radius = (12.0 * self.camera.zoom).max(1.5);
        if self.selected == Some(node) || self.lit.contains(&part) || self.chosen.contains(&part) {
            self.marks.fill(Rect::around(at, 16.0, 16.0).rounded(8.0), Ink::Accent, 0.4);
        }
        if !self.dots.insert([at.x, at.y].map(|at| (at / THINNEST) as i32)) {
            return;
        }
        match self.tree.choice(node) {
            Some(choice) => self.marks.disc(at, radius, ink(choice.mover)),
            None => self.marks.disc(at, radius / 2.0, Ink::Text),
        }
        self.marks.targets.push((at, part));
    }

    fn node(&mut self, node: NodeId) {
        let (at, part, zoom) = (self.at(node), GamePart::Node(node), self.camera.zoom);
        let set = self.tree.set_of(node);
        let (width, height) = self.layout.node_size(self.tree, node);
        let halo = match set {
            _ if self.selected == Some(node) => Some(0.55),
            _ if self.lit.contains(&part) || self.chosen.contains(&part) => Some(0.3),
            Some(set) if self.attended.contains(&set) => Some(0.15),
            _ => None,
        };
        if let Some(opacity) = halo {
            self.marks.fill(self.scaled(at, width + 11.0, height + 11.0).rounded(17.5 * zoom), Ink::Accent, opacity);
        }
        self.marks.targets.push((at, part));
        let Some(set) = set else { return self.leaf(node, at) };
        let mover = self.tree.sets()[set].mover;
        if self.layout.is_collapsed(node) {
            let reach = if self.layout.style.across { width } else { height } / 2.0 + STUB;
            let [left, right] = [-11.0, 11.0].map(|side| self.layout.oriented(side * zoom, reach * zoom));
            self.marks.fill(vec![at, at.moved(left.x, left.y), at.moved(right.x, right.y)], Ink::Muted, 0.5);
        }
        let radius = if mover == Mover::Chance { 3.0 } else { 12.0 } * zoom;
        if self.layout.is_tagged[set] {
            let rim = self.scaled(at, width - 1.5, height - 1.5).rounded(radius);
            self.marks.fill(rim.clone(), Ink::Paper, 1.0);
            self.marks.path([&rim[..], &rim[..1]].concat(), Pen::new(ink(mover), 1.5 * zoom).dashed());
        } else {
            self.marks.fill(self.scaled(at, width, height).rounded(radius), ink(mover), 1.0);
            self.marks.fill(self.scaled(at, width - 3.0, height - 3.0).rounded(radius - 1.5 * zoom), Ink::Paper, 1.0);
        }
        let line = |text: &str, ink: Ink| Label::new(at, text, Anchor::Middle, ink);
        let mut lines: Vec<Label> =
            mover_lines(self.tree, mover).iter().map(|text| line(text, ink(mover)).bold(true)).collect();
        let name = Some(&self.layout.set_names[set]).filter(|name| !name.is_empty());
        lines.extend(name.map(|name| Label { size: TEXT_SIZE * SET_NAME_SCALE, ..line(name, ink(mover)) }));
        lines.extend(belief_text(&self.layout.style, node).map(|belief| line(&belief, Ink::Text).bold(true)));
        lines.extend(self.notes.get(&part).map(|note| line(note, Ink::Text)));
        self.stack(lines);
    }

    fn leaf(&mut self, node: NodeId, at: Point) {
        let (payoffs, zoom) = (payoff_texts(self.tree, node), self.camera.zoom);
        let line = |number: usize| at.moved(0.0, (number as f64 + 1.15) * LINE_HEIGHT * zoom);
        self.marks.disc(at, 3.5 * zoom, Ink::Text);
        let (next, anchor) = if self.layout.style.across {
            let text = tuple_text(payoffs);
            let faces_left = self.tree.parent(node).is_some_and(|(parent, _)| at.x < self.at(parent).x);
            let (outwards, anchor) = if faces_left { (-zoom, Anchor::End) } else { (zoom, Anchor::Start) };
            let width = text_width(&text);
            self.marks.targets.push((at.moved(26.0 * outwards, 0.0), GamePart::Node(node)));
            // The values of formulas follow them, so on the left they stand nearer to the leaf.
            let values = values_text(self.tree, node).filter(|_| faces_left).map_or(0.0, |(_, width)| width + 6.0);
            self.text(Label::new(at.moved((11.0 + values) * outwards, 0.0), text, anchor, Ink::Text));
            (at.moved(if faces_left { 5.0 + values } else { 17.0 + width } * outwards, 0.0), Anchor::Start)
        } else {
            for (player, payoff) in payoffs.enumerate() {
                self.marks.targets.push((line(player), GamePart::Node(node)));
                self.text(Label::new(line(player), payoff, Anchor::Middle, Ink::Player(player)).bold(true));
            }
            (line(self.tree.players.len()), Anchor::Middle)
        };
        if let Some((values, _)) = values_text(self.tree, node) {
            self.text(Label { size: TEXT_SIZE * VALUES_SCALE, ..Label::new(next, values, anchor, Ink::Muted) });
        }
    }

    /// Dashed lines between the nodes of information sets.
    fn links(&mut self) {
        if self.camera.zoom < LEAST_ZOOM_FOR_SETS {
            return;
        }
        for &[first, second] in &self.layout.links {
            if let Some(choice) = self.tree.choice(first) {
                let pen = Pen::new(ink(choice.mover), 1.8 * self.camera.zoom.clamp(0.5, 1.0)).dashed();
                self.stroke(self.at(first), self.at(second), pen);
            }
        }
    }
}
