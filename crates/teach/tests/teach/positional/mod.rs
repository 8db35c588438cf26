mod exercises;
mod figure;
mod status;
mod strategy;
mod tools;
mod working;

use maximin_document::render::text;
use maximin_document::{Block, Role, Section};
use maximin_games::game::Form;
use maximin_games::positional::Positional;

fn read(text: &str) -> Positional {
    let Form::Positional(game) = maximin_notation::read(text).unwrap().form else { panic!("{text} is not positional") };
    *game
}

/// The blocks as one line of plain text.
fn words(blocks: &[Block]) -> String {
    let section = Section { id: "", title: String::new(), role: Role::Work, analysis: "", blocks: blocks.to_vec() };
    text::render(&[section], 10_000).split_whitespace().collect::<Vec<_>>().join(" ")
}
