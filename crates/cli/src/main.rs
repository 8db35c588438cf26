//! The `maximin` program.

mod arguments;
mod command_line;
mod convert;
mod deadline;
mod decide;
mod generate;
mod input;
mod paper;
mod solve;
mod terminal;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::CommandFactory;
use clap::error::ErrorKind;
use clap_complete::Shell;
use terminal::{BAD_INPUT, Failure, print, tell};

/// Exact arithmetic makes many small allocations, which take a quarter of the time with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match command_line::parse(std::env::args_os().skip(1).collect()) {
        Ok(command) => run(command).unwrap_or_else(Failure::report),
        Err(error) if error.use_stderr() => {
            tell(&error.to_string());
            BAD_INPUT.into()
        }
        // After a command, clap would name the program `maximin-solve`.
        Err(request) if request.kind() == ErrorKind::DisplayVersion => {
            print(&Arguments::command().render_version(), ExitCode::SUCCESS)
        }
        Err(help) => print(&help.to_string(), ExitCode::SUCCESS),
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    let text = match command {
        Command::Solve(request) => return solve::run(&request),
        Command::Convert(request) => convert::run(&request)?,
        Command::Decide(request) => decide::run(request)?,
        Command::Generate(request) => generate::run(&request)?,
        Command::Completions { shell } => completions(shell),
    };
    Ok(print(&text, ExitCode::SUCCESS))
}

/// The script goes through a buffer, because clap_complete panics on a closed pipe.
fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "maximin", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
