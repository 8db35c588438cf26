//! The page inside a frame.

use crate::state::Store;

pub fn connect(_: Store) {}
