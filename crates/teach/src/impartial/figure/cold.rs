//! The cold positions of Wythoff's game, which lie along two lines.

use itertools::{Itertools, iproduct};
use maximin_document::scene::{Anchor, Ink, Label, Pen, Rect, Scene, point};
use maximin_games::impartial::wythoff::is_cold;
use maximin_games::impartial::{Impartial, Move, Position};
use serde::{Deserialize, Serialize};

const SMALLEST: usize = 16;
const LARGEST: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColdMap {
    largest: usize,
    cold: Vec<[usize; 2]>,
    /// The position, if it is on the map, and then those that its winning moves reach.
    play: Vec<[usize; 2]>,
}

impl ColdMap {
    pub fn of(game: &Impartial, winning: &[Move]) -> Self {
        let pair = |position: &Position| [0, 1].map(|heap| position.clamped()[heap]);
        let now = pair(&game.position[0]);
        let largest = now[0].max(now[1]).saturating_add(2).clamp(SMALLEST, LARGEST);
        let cold = iproduct!(0..=largest, 0..=largest).filter(|&(a, b)| is_cold(&a.into(), &b.into(), game.is_misere));
        let play = [now].into_iter().chain(winning.iter().map(|step| pair(&step.leaves)));
        Self {
            largest,
            cold: cold.map(Into::into).collect(),
            play: play.filter(|_| now[0].max(now[1]) <= largest).collect(),
        }
    }

    pub fn description(&self) -> String {
        let pairs = self.cold.iter().filter(|[a, b]| a <= b).map(|[a, b]| format!("({a}, {b})")).join(", ");
        format!("The cold positions, in either order: {pairs}.")
    }

    pub fn scene(&self, whole: &Rect) -> Scene {
        let (mut scene, side) = (Scene::default(), (whole.width() - 50.0).min(whole.height() - 70.0));
        let (pitch, origin) = (side / self.largest as f64, point((whole.width() - side) / 2.0 + 10.0, side + 14.0));
        let at = |[a, b]: [usize; 2]| origin.moved(pitch * a as f64, -pitch * b as f64);
        for count in (0..=self.largest).step_by(if self.largest > 24 { 10 } else { 2 }) {
            scene.line(at([count, 0]), at([count, self.largest]), Pen::new(Ink::Rule, 1.0));
            scene.line(at([0, count]), at([self.largest, count]), Pen::new(Ink::Rule, 1.0));
            scene.label(Label::new(at([count, 0]).moved(0.0, 18.0), count.to_string(), Anchor::Middle, Ink::Muted));
            scene.label(Label::new(at([0, count]).moved(-12.0, 0.0), count.to_string(), Anchor::End, Ink::Muted));
        }
        let radius = (pitch * 0.4).clamp(2.5, 7.0);
        self.play.iter().skip(1).for_each(|&to| scene.line(at(self.play[0]), at(to), Pen::new(Ink::Text, 1.75)));
        self.cold.iter().for_each(|&pair| scene.disc(at(pair), radius, Ink::Accent));
        if let Some(&now) = self.play.first() {
            scene.ringed(
                at(now),
                radius + 2.0,
                Ink::Text,
                if self.cold.contains(&now) { Ink::Accent } else { Ink::Paper },
            );
        }
        let key =
            if self.play.is_empty() { "Each dot is cold." } else { "Each dot is cold. The ring is the position." };
        scene.label(Label::new(point(whole.centre().x, origin.y + 42.0), key, Anchor::Middle, Ink::Muted));
        scene
    }
}
