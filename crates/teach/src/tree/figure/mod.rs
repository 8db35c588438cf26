//! The picture of a game tree: a tidy layout, and the part of it that a camera sees.

mod camera;
mod crosswise;
mod drawing;
mod labels;
mod layout;
mod levels;
mod placed;
mod style;

pub use camera::{Camera, is_larger_across, shape};
pub use drawing::{Emphasis, scene};
pub use labels::{describe, mover_name};
pub use layout::Layout;
pub use style::{Expectations, Style};
