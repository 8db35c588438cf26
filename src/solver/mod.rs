//! Talking to web workers, and holding what they return.

mod lane;
mod results;

pub use results::{Results, Status};
