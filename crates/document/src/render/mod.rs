//! Renderers of explanations, handouts and drawings.

mod alphabets;
pub mod html;
pub mod latex;
pub mod markdown;
mod markup;
pub(crate) mod math;
mod page;
pub mod svg;
mod tex;
pub mod text;
mod tikz;

pub use markup::Markup;
