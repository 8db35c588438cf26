//! Decisions against nature.
