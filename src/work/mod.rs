//! The answer, the picture and the working.

mod controls;
pub mod lighting;
mod parts;
mod sections;
mod stepper;
mod topics;

pub use sections::{Answer, Pictures, Progress, ToolOutput, Working};
pub use stepper::Stepper;
pub use topics::Topics;
