//! `maximin decide`.

use std::process::ExitCode;

pub fn run(_: lexopt::Parser) -> Result<ExitCode, String> {
    Err("not written yet".into())
}
