//! A table in HTML, as the text of a game.

use maximin_exact::ReadError;

use super::html_parts::{self, Part, occurrences};
use super::text::{Rows, Source};
use super::unwrapped::Unwrapped;
use crate::text::{Separator, collapsed, left_out};

pub fn is_html(text: &str) -> bool {
    let start = text.trim_start();
    (start.starts_with('<') || start.starts_with("Version:"))
        && ["<table", "<tr"].iter().all(|tag| occurrences(text, tag).next().is_some())
}

pub(super) fn unwrap(source: Source<'_>) -> Result<Unwrapped<'_>, ReadError> {
    let (mut grids, mut prose) = (vec![], vec![]);
    for part in html_parts::read(source)? {
        match part {
            Part::Prose { at, words } => prose.push((at, collapsed(&words))),
            Part::Table { at, .. } if grids.len() == 2 => return Err(source.third_table(at)),
            Part::Table { rows, .. } => {
                let mut table = Rows::new(source, Separator::TAB);
                for row in rows {
                    table.push(row.at, &mut row.cells.into_iter().map(|cell| cell.text.into()).collect())?;
                }
                grids.push(table.grid);
            }
        }
    }
    Ok(Unwrapped { grids, notes: left_out(source.numbered(prose.into_iter())), ..Unwrapped::default() })
}
