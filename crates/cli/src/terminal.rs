//! Standard output, standard error and the exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use itertools::Itertools;
use maximin_document::render::text::harmless;

pub const BAD_INPUT: u8 = 2;
pub const OUT_OF_TIME: u8 = 3;

/// Why a command ends without its result.
pub enum Failure {
    Input(String),
    Output(String),
}

impl<Message: Into<String>> From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message.into())
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, BAD_INPUT.into()),
            Self::Output(message) => (message, ExitCode::FAILURE),
        };
        tell(&format!("error: {message}"));
        status
    }
}

/// Prints `text` and returns `status`. A reader that has gone, such as `head`, is no fault.
pub fn print(text: &str, status: ExitCode) -> ExitCode {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Failure::Output(format!("cannot write the output: {error}")).report()
        }
        _ => status,
    }
}

pub fn note(message: &str) {
    tell(&format!("note: {message}"));
}

/// Writes to standard error. A message may quote the user's text, so control characters are replaced.
pub fn tell(message: &str) {
    // With standard error closed there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "{}", message.lines().map(harmless).join("\n"));
}
