//! A game and its solution as a document to print or to paste into notes.

use maximin_document::{Block, Drawing, Handout, Piece, Role, Section, on_paper};
use maximin_games::{Analyses, Game};
use maximin_notation::Format;

use crate::family;

/// The game, followed by the `sections` of its solution.
pub fn handout(game: &Game, sections: &[Section]) -> Handout {
    let title = if game.title().is_empty() { "A game" } else { game.title() };
    let mut pieces = statement(game);
    let is_stated = |section: &&Section| ["game", "rules", "position"].contains(&section.id);
    for section in sections.iter().filter(|section| !is_stated(section)) {
        let title = &section.title;
        pieces.push(Piece::Heading(match section.role {
            Role::Method => format!("Method: {title}"),
            Role::Picture if section.id != "picture" => format!("Picture: {title}"),
            _ => title.clone(),
        }));
        pieces.extend(on_paper(&section.blocks));
    }
    Handout::new(title, pieces)
}

/// The story and the game, with nothing that gives the solution away.
pub fn statement(game: &Game) -> Vec<Piece> {
    let story = game.about.story.lines().filter(|line| !line.trim().is_empty());
    let mut blocks: Vec<Block> = story.map(|line| Block::Paragraph(line.into())).collect();
    blocks.extend(family(&Analyses::of(game, Default::default())).statement());
    blocks.into_iter().map(Piece::Block).chain(drawing(game).map(Piece::Drawing)).collect()
}

/// The tree or the board. A table has no drawing.
pub fn drawing(game: &Game) -> Option<Drawing> {
    let drawing = family(&Analyses::of(game, Default::default())).drawing()?;
    Some(Drawing { text: Format::Text.write(&Game { about: Default::default(), form: game.form.clone() }), ..drawing })
}

/// The first figure of each section that has one.
pub fn figures(sections: &[Section]) -> Vec<(&Section, Drawing)> {
    sections.iter().filter_map(|section| Some((section, Drawing::of(section.figure()?)))).collect()
}
