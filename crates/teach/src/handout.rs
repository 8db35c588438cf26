//! A game and its solution as a document to print or to paste into notes.

use maximin_document::{Block, Drawing, Handout, Piece, Role, Section, on_paper};
use maximin_games::{Analyses, Game};
use maximin_notation::Format;

use crate::{Look, SolvedDrawing, View, family, working};

/// What a handout gives besides the game. The default gives nothing.
#[derive(Default)]
pub struct Solution {
    pub sections: Vec<Section>,
    pub drawing: Option<SolvedDrawing>,
}

impl Solution {
    /// What the page shows for this `view`.
    pub fn of(analyses: &Analyses, view: &View) -> Self {
        let mut sections = working(analyses, view);
        view.select_picture(&mut sections);
        Self { sections, drawing: family(analyses).solved_drawing(&view.look) }
    }
}

/// The game, followed by its solution.
pub fn handout(game: &Game, solution: &Solution, look: &Look) -> Handout {
    let title = if game.title().is_empty() { "A game" } else { game.title() };
    let mut pieces = statement(game, solution, look);
    pieces.extend(solution.drawing.iter().flat_map(|solved| on_paper(&solved.caption)));
    let is_stated = |section: &&Section| ["game", "rules", "position"].contains(&section.id);
    for section in solution.sections.iter().filter(|section| !is_stated(section)) {
        let title = &section.title;
        pieces.push(Piece::Heading(match section.role {
            Role::Method => format!("Method: {title}"),
            Role::Picture if section.id != "picture" => format!("Picture: {title}"),
            _ => title.clone(),
        }));
        pieces.extend(on_paper(&section.blocks));
    }
    Handout { decimals: look.decimals, ..Handout::new(title, pieces) }
}

/// The story and the game, with nothing that gives the solution away.
pub fn exercise(game: &Game) -> Vec<Piece> {
    statement(game, &Solution::default(), &Look::default())
}

fn statement(game: &Game, solution: &Solution, look: &Look) -> Vec<Piece> {
    let story = game.about.story.lines().filter(|line| !look.hides_story && !line.trim().is_empty());
    let mut blocks: Vec<Block> = story.map(|line| Block::Paragraph(line.into())).collect();
    blocks.extend(family(&Analyses::of(game, Default::default())).statement());
    blocks.into_iter().map(Piece::Block).chain(drawing(game, solution, look).map(Piece::Drawing)).collect()
}

/// The tree or the board, with the solution on it if that is given. A table has no drawing.
pub fn drawing(game: &Game, solution: &Solution, look: &Look) -> Option<Drawing> {
    let solved = solution.drawing.as_ref().map(|solved| solved.drawing.clone());
    let drawing = solved.or_else(|| family(&Analyses::of(game, Default::default())).drawing(look))?;
    Some(Drawing { text: Format::Text.write(&Game { about: Default::default(), form: game.form.clone() }), ..drawing })
}

/// The first figure of each section that has one.
pub fn figures(sections: &[Section]) -> Vec<(&Section, Drawing)> {
    sections.iter().filter_map(|section| Some((section, Drawing::of(section.figure()?)))).collect()
}
