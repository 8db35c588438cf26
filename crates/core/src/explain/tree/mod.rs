//! The worked solution of a game tree.

use super::{Author, View};
use crate::tree::Tree;

pub(super) fn explain(_tree: &Tree, _view: &View, _author: &mut Author) {}
