//! State diagrams. The states stand in a row. Arrows to the right run in lanes above it, and those to the left below.

use std::cmp::Reverse;

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::labels::{clipped, wrapped};
use maximin_document::scene::{Anchor, Ink, LINE_HEIGHT, Label, Pen, Point, Rect, Scene, point, text_width};
use maximin_games::table::repeated::machines::Pair;
use serde::{Deserialize, Serialize};

use super::arrows::{Arrow, NAME_WIDTH, arrows};

/// The most arrows of one machine, counting one for each play that it names.
const MOST_ARROWS: usize = 16;
/// The room at the left for the arrow into the first state.
const START: f64 = 20.0;
const BOX_HEIGHT: f64 = 38.0;
const WIDEST_SLOT: f64 = 210.0;
/// From a lane's line to what lies inside it.
const LANE_GAP: f64 = 14.0;
const TITLE: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagrams([Diagram; 2]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Diagram {
    title: String,
    player: usize,
    states: Vec<Node>,
    arrows: Vec<Arrow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Node {
    name: String,
    action: usize,
    label: String,
}

/// A diagram at one width. Heights are measured from the middle of its row of states.
struct Layout {
    boxes: Vec<Rect>,
    /// What each box says of its action, and a key if those are abbreviations.
    actions: Vec<String>,
    key: Option<String>,
    lines: Vec<Vec<Point>>,
    labels: Vec<Label>,
    /// How far it reaches above and below.
    reach: [f64; 2],
}

impl Diagrams {
    /// `None` if a machine has too many arrows to read.
    pub fn of(Pair { table, machines }: Pair) -> Option<Self> {
        let diagrams = machines.map(|machine| {
            let player = machine.player;
            let states = machine.states.iter().map(|state| Node {
                name: clipped(&state.name, NAME_WIDTH),
                action: state.action,
                label: clipped(&table.strategies[player][state.action], NAME_WIDTH),
            });
            let title = format!("{}: {}", clipped(&table.players[player], NAME_WIDTH), machine.name);
            Diagram { title, player, states: states.collect(), arrows: arrows(machine, table) }
        });
        let size = |diagram: &Diagram| diagram.arrows.iter().map(|arrow| arrow.plays.len().max(1)).sum::<usize>();
        diagrams.iter().all(|diagram| size(diagram) <= MOST_ARROWS).then_some(Self(diagrams))
    }

    pub fn description(&self) -> String {
        let one = |Diagram { title, states, arrows, .. }: &Diagram| {
            let actions = states.iter().map(|state| format!("In {} it plays {}.", state.name, state.label));
            let moves = arrows.iter().map(|Arrow { from, to, plays }| {
                let plays = if plays.is_empty() { "any play".into() } else { plays.join(" or ") };
                format!("It goes from {} to {} after {plays}.", states[*from].name, states[*to].name)
            });
            format!("{title}. {}", actions.chain(moves).join(" "))
        };
        format!("Two state diagrams. {}", self.0.iter().map(one).join(" "))
    }

    pub fn scene(&self, width: f64, height: f64, lit: &[GamePart]) -> Scene {
        let needed = |layouts: &[Layout; 2]| layouts.iter().map(Layout::height).sum::<f64>() + LINE_HEIGHT;
        let laid_out = |width: f64| self.0.each_ref().map(|diagram| diagram.layout(width));
        // What is too tall is drawn on a larger canvas and shrunk. Labels wrap less there, so small steps are tried.
        let zooms = (0..16).map(|step| 1.0 - 0.05 * f64::from(step));
        let zoom = zooms.find_or_last(|zoom| needed(&laid_out(width / zoom)) * zoom <= height).unwrap_or(1.0);
        let (width, height, mut scene) = (width / zoom, height / zoom, Scene::default());
        let layouts = laid_out(width);
        let spare = (height - needed(&layouts)).max(0.0) / 4.0;
        let mut top = spare / 2.0;
        for (diagram, layout) in self.0.iter().zip(layouts) {
            let below = top + layout.height() + 1.5 * spare;
            diagram.draw(&mut scene, layout, top, width, lit);
            top = below;
        }
        let note = clipped("If no arrow fits, a machine stays.", width - 4.0);
        scene.label(Label::new(point(2.0, height - LINE_HEIGHT / 2.0), note, Anchor::Start, Ink::Muted));
        scene.scaled(zoom)
    }
}

impl Layout {
    fn height(&self) -> f64 {
        TITLE + self.reach[0] + self.reach[1] + if self.key.is_some() { LINE_HEIGHT } else { 0.0 } + 6.0
    }
}

impl Diagram {
    fn layout(&self, width: f64) -> Layout {
        let slot = ((width - START) / self.states.len() as f64).min(WIDEST_SLOT);
        let widest =
            |text: fn(&Node) -> &String| self.states.iter().map(|state| text_width(text(state))).fold(20.0, f64::max);
        let room = slot - (slot * 0.3).min(14.0);
        let size = room.min(widest(|state| &state.label).max(widest(|state| &state.name)) + 24.0);
        let left = START + ((width - START - slot * self.states.len() as f64) / 2.0).max(0.0);
        let place = |at: usize| Rect::around(point(left + slot * (at as f64 + 0.5), 0.0), size, BOX_HEIGHT);
        let (actions, key) = match widest(|state| &state.label) + 6.0 <= size {
            true => (self.states.iter().map(|state| state.label.clone()).collect(), None),
            false => self.abbreviations(),
        };
        let boxes = (0..self.states.len()).map(place).collect();
        let mut layout =
            Layout { boxes, actions, key, lines: Vec::new(), labels: Vec::new(), reach: [BOX_HEIGHT / 2.0; 2] };
        let is_straight = |arrow: &&Arrow| arrow.plays.is_empty() && arrow.to == arrow.from + 1;
        let entry = point(layout.boxes[0].left, 0.0);
        layout.lines.push(vec![entry.moved(2.0 - START, 0.0), entry]);
        for Arrow { from, to, .. } in self.arrows.iter().filter(is_straight) {
            layout.lines.push(vec![point(layout.boxes[*from].right, 0.0), point(layout.boxes[*to].left, 0.0)]);
        }
        for side in 0..2 {
            let arrows =
                self.arrows.iter().filter(|arrow| !is_straight(arrow) && usize::from(arrow.to < arrow.from) == side);
            layout.add_lanes(&arrows.sorted_by_key(|arrow| arrow.from.abs_diff(arrow.to)).collect_vec(), side, width);
        }
        layout
    }

    /// Initials if they all differ, and otherwise the actions' numbers.
    fn abbreviations(&self) -> (Vec<String>, Option<String>) {
        let kinds = self.states.iter().unique_by(|state| state.action).collect_vec();
        let initial = |state: &Node| state.label.chars().take(1).collect::<String>();
        let are_distinct = kinds.iter().map(|state| initial(state)).all_unique();
        let code = |state: &Node| if are_distinct { initial(state) } else { (state.action + 1).to_string() };
        let key = kinds.iter().map(|state| format!("{} is {}", code(state), state.label)).join(", ");
        (self.states.iter().map(code).collect(), Some(key))
    }

    fn draw(&self, scene: &mut Scene, layout: Layout, top: f64, width: f64, lit: &[GamePart]) {
        let (ink, middle) = (Ink::Player(self.player), top + TITLE + layout.reach[0]);
        scene.label(
            Label::new(point(2.0, top + TITLE / 2.0), clipped(&self.title, width * 0.9), Anchor::Start, ink).bold(true),
        );
        for line in layout.lines {
            arrow(scene, line.into_iter().map(|at| at.moved(0.0, middle)).collect());
        }
        for ((state, action), frame) in self.states.iter().zip(layout.actions).zip(&layout.boxes) {
            let (centre, part) =
                (frame.centre().moved(0.0, middle), GamePart::Strategy { player: self.player, strategy: state.action });
            let outline = Rect::around(centre, frame.width(), BOX_HEIGHT).rounded(9.0);
            scene.fill(outline.clone(), ink, if lit.contains(&part) { 0.25 } else { 0.07 });
            scene.path([&outline[..], &outline[..1]].concat(), Pen::new(ink, 1.5));
            scene.targets.push((centre, part));
            // In a narrow box, “angry 3” is “3”.
            let mut names = [&state.name[..]].into_iter().chain(state.name.rsplit(' ').next());
            let name = names.find(|name| text_width(name) <= frame.width() - 2.0);
            scene.label(
                Label::new(centre.moved(0.0, if name.is_some() { 8.0 } else { 0.0 }), action, Anchor::Middle, ink)
                    .bold(true),
            );
            name.into_iter()
                .for_each(|name| scene.label(Label::new(centre.moved(0.0, -8.0), name, Anchor::Middle, Ink::Muted)));
        }
        for mut label in layout.labels {
            label.at.y += middle;
            scene.fill(label.bounds().corners(), Ink::Paper, 1.0);
            scene.label(label);
        }
        if let Some(key) = layout.key {
            let at = point(2.0, middle + layout.reach[1] + LINE_HEIGHT / 2.0 + 4.0);
            scene.label(Label::new(at, clipped(&key, width - 4.0), Anchor::Start, Ink::Muted));
        }
    }
}

impl Layout {
    /// Draws the `arrows` of one `side`, shortest first, each beyond all that it would touch.
    fn add_lanes(&mut self, arrows: &[&Arrow], side: usize, width: f64) {
        let (outwards, edge) = (if side == 0 { -1.0 } else { 1.0 }, BOX_HEIGHT / 2.0);
        let mut taken: Vec<([f64; 2], f64)> = Vec::new();
        for arrow in arrows {
            let [from, to] =
                [[arrow.from, arrow.to], [arrow.to, arrow.from]].map(|[own, other]| self.port(arrows, own, other));
            let (left, right) = (from.min(to), from.max(to));
            // Beside other arrows, a label keeps between its own arrow's ends if it can.
            let room = if arrows.len() > 1 { (right - left - 4.0).max(90.0) } else { width };
            let texts = arrow.plays.iter().flat_map(|play| lines(play, room.min(width - 4.0))).collect_vec();
            let half = texts.iter().map(|text| text_width(text) / 2.0).fold(0.0, f64::max);
            let centre = left.midpoint(right).min(width - half - 1.0).max(half + 1.0);
            let span = [left.min(centre - half), right.max(centre + half)];
            let inside = taken.iter().filter(|(other, _)| other[0] < span[1] && span[0] < other[1]);
            let lane = inside.map(|(_, reach)| reach + LANE_GAP / 2.0).fold(edge + LANE_GAP, f64::max);
            let depth = texts.len() as f64 * LINE_HEIGHT;
            let top = if side == 0 { -lane - depth - 2.0 } else { lane + 2.0 };
            for (at, text) in texts.into_iter().enumerate() {
                let at = point(centre, top + (at as f64 + 0.5) * LINE_HEIGHT);
                self.labels.push(Label::new(at, text, Anchor::Middle, Ink::Text));
            }
            let bend = (to - from).signum() * 6.0_f64.min((right - left) / 2.0);
            let corner = |x: f64, bend: f64| [(x, lane - 6.0), (x + bend * 0.3, lane - 1.8), (x + bend, lane)];
            let course =
                [(from, edge)].into_iter().chain(corner(from, bend)).chain(corner(to, -bend).into_iter().rev());
            self.lines.push(course.chain([(to, edge)]).map(|(x, out)| point(x, out * outwards)).collect());
            taken.push((span, lane + depth + 2.0));
            self.reach[side] = self.reach[side].max(lane + depth + 2.0);
        }
    }

    /// Where the arrow between `own` and `other` meets the box of `own`. In this order, nested arrows do not cross.
    fn port(&self, arrows: &[&Arrow], own: usize, other: usize) -> f64 {
        let touching = arrows.iter().filter(|arrow| arrow.from == own || arrow.to == own);
        let others = touching.map(|arrow| arrow.from + arrow.to - own).collect_vec();
        let order = |end: usize| (end > own, Reverse(end));
        let before = others.iter().filter(|&&end| order(end) < order(other)).count();
        self.boxes[own].left + self.boxes[own].width() * (before + 1) as f64 / (others.len() + 1) as f64
    }
}

/// A play in lines of about this `width`. No word is broken.
fn lines(play: &str, width: f64) -> Vec<String> {
    wrapped(play, play.split(' ').map(|word| text_width(word) + 1.0).fold(width, f64::max), usize::MAX)
}

/// A line with a head at its last point.
fn arrow(scene: &mut Scene, points: Vec<Point>) {
    if let [.., before, tip] = points[..] {
        let base = tip.towards(before, (7.0 / tip.distance(before)).min(1.0));
        let (right, down) = ((tip.y - base.y) / 2.0, (base.x - tip.x) / 2.0);
        scene.fill(vec![tip, base.moved(right, down), base.moved(-right, -down)], Ink::Muted, 1.0);
    }
    scene.path(points, Pen::new(Ink::Muted, 1.5));
}
