//! Signalling games: their answer and their own sections.

use maximin_document::Block;
use maximin_exact::{Budget, Budgeted};

use super::names::Names;
use crate::author::Author;

/// `None` unless the tree is a signalling game.
pub fn answer(_names: &Names, _budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    Ok(None)
}

pub fn explain(_names: &Names, _author: &mut Author) {}
