//! The crate's tests, as one program.

mod clipboards;
mod course;
mod editing;
mod gallery;
mod pasting;
mod positional;
mod reading;
mod sliders;
mod views;
