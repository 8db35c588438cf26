//! Who wins a positional game, and why.

pub mod proofs;

use super::Author;
use crate::positional::Positional;

pub(super) fn explain(_game: &Positional, _author: &mut Author) {}
