//! A network, with its places round an ellipse.

use std::f64::consts::TAU;

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, LINE_HEIGHT, Label, Pen, Point, Rect, Scene, text_width};
use serde::{Deserialize, Serialize};

const WIDEST_NAME: f64 = 84.0;
/// The places along a link that its cost is tried at, from its middle outwards.
const ALONG: [f64; 7] = [0.5, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Towns {
    /// The provider is the last.
    pub names: Vec<String>,
    /// The ends of each, and its cost.
    pub links: Vec<([usize; 2], String)>,
    /// The links that are built, each with the town that pays for it.
    pub tree: Vec<(usize, usize)>,
}

impl Towns {
    pub fn description(&self) -> String {
        let link =
            |([a, b], cost): &([usize; 2], String)| format!("{} to {} costs {cost}", self.names[*a], self.names[*b]);
        match self.tree.is_empty() {
            true => format!("A network of {} links.", self.links.len()),
            false => format!("A cheapest tree: {}.", self.tree.iter().map(|&(at, _)| link(&self.links[at])).join(", ")),
        }
    }

    /// The box of a place. The provider is at the left.
    pub fn place(&self, node: usize, whole: &Rect) -> Rect {
        let angle = TAU * (node + 1) as f64 / self.names.len() as f64;
        let (across, up) = ((whole.width() - WIDEST_NAME - 20.0) / 2.0, (whole.height() - 40.0) / 2.0);
        let centre = whole.centre().moved(-across.min(1.5 * up) * angle.cos(), -up * angle.sin());
        Rect::around(centre, (text_width(&self.names[node]).min(WIDEST_NAME) + 14.0).max(30.0), 30.0)
    }

    pub fn scene(&self, whole: &Rect, lit: &[GamePart]) -> Scene {
        let (mut scene, boxes) =
            (Scene::default(), (0..self.names.len()).map(|node| self.place(node, whole)).collect_vec());
        let ends = |link: usize| self.links[link].0.map(|node| boxes[node].centre());
        let payer = |link: usize| self.tree.iter().find(|(built, _)| *built == link).map(|&(_, town)| town);
        for link in 0..self.links.len() {
            let pen =
                payer(link).map_or(Pen::new(Ink::Muted, 1.25).faded(0.7), |town| Pen::new(Ink::Player(town), 4.0));
            scene.path(ends(link).into(), pen);
        }
        let mut taken = boxes.clone();
        // The built links are labelled first. Any other whose cost finds no room goes without.
        for link in (0..self.links.len()).sorted_by_key(|&link| payer(link).is_none()) {
            let ([from, to], text): ([Point; 2], String) = (ends(link), clipped(&self.links[link].1, 70.0));
            let crossings = |bounds: &Rect| {
                (0..self.links.len()).filter(|&it| bounds.is_crossed_by(ends(it)[0], ends(it)[1])).count()
            };
            let places =
                ALONG.map(|share| Rect::around(from.towards(to, share), text_width(&text) + 8.0, LINE_HEIGHT + 2.0));
            let free = places.into_iter().filter(|bounds| !taken.iter().any(|other| other.overlaps(bounds)));
            if let Some(bounds) = free.min_by_key(crossings) {
                scene.fill(bounds.rounded(6.0), Ink::Paper, 1.0);
                scene.label(Label::new(bounds.centre(), text, Anchor::Middle, Ink::Text).bold(payer(link).is_some()));
                taken.push(bounds);
            }
        }
        for (node, (bounds, name)) in boxes.iter().zip(&self.names).enumerate() {
            let (is_town, part) = (node + 1 < boxes.len(), GamePart::Element(node));
            let (ink, outline) =
                if is_town { (Ink::Player(node), bounds.rounded(15.0)) } else { (Ink::Text, bounds.rounded(4.0)) };
            scene.fill(outline.clone(), Ink::Paper, 1.0);
            scene.fill(outline.clone(), ink, if lit.contains(&part) { 0.25 } else { 0.06 });
            scene.path([&outline[..], &outline[..1]].concat(), Pen::new(ink, 1.5));
            scene.label(Label::new(bounds.centre(), clipped(name, WIDEST_NAME), Anchor::Middle, ink).bold(true));
            scene.targets.push((bounds.centre(), part));
        }
        scene
    }
}
