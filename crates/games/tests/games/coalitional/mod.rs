//! Coalitional games against their definitions.

mod cases;
mod games;
mod properties;
mod short_forms;
mod solutions;
