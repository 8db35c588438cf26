//! The program, run as a user runs it.

mod command_line;
mod conformance;
mod gallery;
mod markdown;
mod paper;
mod program;
mod solve;
mod unprintable;
mod workbook;
mod worked;
