//! Renderers of an explanation.

pub mod html;
pub mod text;
