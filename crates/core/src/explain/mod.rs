//! Turns results and traces into a document, one section at a time.

pub mod document;
pub mod prose;
