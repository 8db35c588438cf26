//! A figure of functions: curves, regions and points over two axes. It is plain data, and its floats only draw.

mod arrows;
mod chase;
mod drawing;
mod frame;
mod model;
mod outline;
mod piece;
mod pointing;
mod scale;
mod triangle;

pub use chase::Chase;
pub use frame::Frame;
pub use model::{Curve, Dot, Guide, Handle, Layout, Plot, Region, Responses};
pub use outline::Pair;
pub use piece::{End, Piece};
pub use scale::Scale;
