//! A handout as HTML.

use super::{html, svg};
use crate::{Handout, Piece};

const STYLE: &str = include_str!("page.css");

pub fn document(handout: &Handout) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n<main>\n{}</main>\n</html>\n",
        html::escape(&handout.title),
        body(handout)
    )
}

pub fn body(handout: &Handout) -> String {
    format!("<h1>{}</h1>\n{}", html::escape(&handout.title), pieces(&handout.finished_pieces()))
}

fn pieces(all: &[Piece]) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Heading(title) => format!("<h2>{}</h2>\n", html::escape(title)),
        Piece::Part(title) => format!("<h1 class=\"part\">{}</h1>\n", html::escape(title)),
        // Paper cannot be clicked, so nothing is folded.
        Piece::Block(block) => html::block(block).replace("<details", "<details open") + "\n",
        Piece::Drawing(drawing) => format!("<figure>{}</figure>\n", svg::write(drawing)),
        Piece::Together(inner) => format!("<section class=\"together\">\n{}</section>\n", pieces(inner)),
    };
    all.iter().map(piece).collect()
}
