//! The terms of the subject, each with its other names and its meaning.
