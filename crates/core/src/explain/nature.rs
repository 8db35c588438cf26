//! The working of each criterion for a decision against nature.
