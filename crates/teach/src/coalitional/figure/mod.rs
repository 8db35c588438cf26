//! The figures of a coalitional game. A player is a [`GamePart::Element`](maximin_document::GamePart), and a coalition
//! is the cell with its bits.

mod bars;
mod dragging;
mod imputations;
mod sharing;
mod simplex;
mod symbol;
mod towns;

pub use bars::{Bars, percent};
pub use dragging::Gesture;
pub use imputations::{Imputations, Limit};
pub use sharing::Sharing;
pub use towns::Towns;
