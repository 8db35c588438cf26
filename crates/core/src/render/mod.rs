//! Renderers of an explanation.

pub mod text;
