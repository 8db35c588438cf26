//! Renderers of explanations, handouts and drawings.

pub mod csv;
pub mod html;
pub mod latex;
pub mod markdown;
mod math;
pub mod svg;
pub mod text;
mod tikz;
