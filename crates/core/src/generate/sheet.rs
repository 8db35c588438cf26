//! A sheet of variants, and its answer key.

use serde::{Deserialize, Serialize};

use super::Kind;
use super::dice::Dice;
use crate::analysis::Allowance;
use crate::explain::document::{Block, Role};
use crate::explain::prose::Prose;
use crate::explain::{View, explain, gathered};
use crate::game::{About, Game};
use crate::handout::{Handout, Piece, on_paper, statement};
use crate::notation::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Exercises,
    Key,
    Both,
}

pub struct Sheet {
    kind: Kind,
    seed: u64,
    variants: Vec<(Game, Vec<Prose>)>,
}

impl Sheet {
    /// The variants all differ, and a longer sheet starts with those of a shorter one.
    pub fn new(kind: Kind, seed: u64, count: usize) -> Self {
        let (mut dice, mut variants) = (Dice::new(seed), Vec::<(Game, Vec<Prose>)>::new());
        while variants.len() < count.min(super::MOST_VARIANTS) {
            if let Some(drawn) =
                kind.draw(&mut dice).filter(|drawn| variants.iter().all(|(game, _)| game.form != drawn.form))
            {
                let about = About { title: format!("Variant {}", variants.len() + 1), story: kind.task().into() };
                variants.push((Game { about, form: drawn.form }, drawn.key));
            }
        }
        Self { kind, seed, variants }
    }

    /// The text of each game.
    pub fn texts(&self) -> Vec<String> {
        self.variants.iter().map(|(game, _)| Format::Text.write(game)).collect()
    }

    pub fn handout(&self, part: Part) -> Handout {
        let title = format!("{} (seed {})", self.kind.title(), self.seed);
        let key_title = format!("Answer key: {title}");
        let headed = |body: fn(&Game, &[Prose]) -> Vec<Piece>| -> Vec<Piece> {
            self.variants
                .iter()
                .flat_map(|(game, key)| [vec![Piece::Heading(game.title().into())], body(game, key)].concat())
                .collect()
        };
        let exercises = || headed(|game, _| statement(game));
        match part {
            Part::Exercises => Handout { title, pieces: exercises() },
            Part::Key => Handout { title: key_title, pieces: headed(answer) },
            Part::Both => {
                Handout { title, pieces: [exercises(), vec![Piece::Part(key_title)], headed(answer)].concat() }
            }
        }
    }
}

fn answer(game: &Game, key: &[Prose]) -> Vec<Piece> {
    let mut blocks = Vec::new();
    if !matches!(game.form, crate::game::Form::Positional(_)) {
        let sections = gathered(|emit| explain(game, &View::default(), Allowance::default(), emit));
        blocks.extend(
            sections.into_iter().filter(|section| section.role == Role::Answer).flat_map(|section| section.blocks),
        );
    }
    let in_plain_type = |block| if let Block::Headline(text) = block { Block::Paragraph(text) } else { block };
    on_paper(
        &blocks.into_iter().map(in_plain_type).chain(key.iter().cloned().map(Block::Paragraph)).collect::<Vec<_>>(),
    )
}
