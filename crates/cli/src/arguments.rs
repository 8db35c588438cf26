//! The command line.

use std::ffi::OsString;
use std::time::Duration;

use lexopt::prelude::*;
use maximin_core::internal::explain::zero_sum::METHODS;
use maximin_core::internal::notation::Format;
use maximin_core::{Analysis, Comma, ReadOptions};

pub const HELP: &str = "\
Solve a game exactly, with the work shown.

Usage: maximin solve FILE [OPTIONS]
       maximin convert FILE --to text|nfg|efg|mermaid [--comma MEANING]

FILE holds the game, or is - for standard input. Its notation is recognised from the content.
It may be an .xlsx or .ods workbook.

Options:
  --json                Print the results as JSON instead of the worked solution
  --only KEY,...        Run just these analyses, with no budget of work:
                        game, bounds, solution, optimal_strategies, dominance
  --time-limit SECONDS  Stop after this long and print what is finished
  --comma MEANING       Read a comma inside a cell as: pair, decimal, thousands
  --method NAME         Work the game by: saddle, equations, graphical, simplex, all
                        (default: the simplest that applies)
  --to FORMAT           For convert: print the game as text, or as Gambit's nfg
  -h, --help            Print this help
  -V, --version         Print the version

Exit status: 0 solved, 1 output failed, 2 bad input or a limit passed, 3 out of time.

Example:
  echo '2 3 11; 7 5 2' | maximin solve -
";

pub enum Command {
    Help,
    Version,
    Solve(Request),
    Convert(Request, Format),
    /// These two read the rest of the line themselves.
    Generate(lexopt::Parser),
    Decide(lexopt::Parser),
}

#[derive(Default)]
pub struct Request {
    pub file: OsString,
    pub json: bool,
    pub only: Option<Vec<Analysis>>,
    pub time_limit: Option<Duration>,
    pub reading: ReadOptions,
    pub method: Method,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Simplest,
    Named(&'static str),
    All,
}

impl Request {
    pub fn wanted(&self) -> &[Analysis] {
        self.only.as_deref().unwrap_or(Analysis::ALL)
    }
}

pub fn parse() -> Result<Command, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut request, mut words) = (Request::default(), Vec::new());
    let (mut format, mut solve_option) = (None, None);
    while let Some(argument) = parser.next()? {
        if let Long(name) = argument
            && !["to", "comma"].contains(&name)
        {
            solve_option = Some(name.to_owned());
        }
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("json") => request.json = true,
            Long("only") => request.only.get_or_insert_default().extend(analyses(&parser.value()?.string()?)?),
            Long("time-limit") => request.time_limit = Some(seconds(&parser.value()?.string()?)?),
            Long("comma") => request.reading.comma = Some(comma(&parser.value()?.string()?)?),
            Long("method") => request.method = method(&parser.value()?.string()?)?,
            Long("to") => format = Some(self::format(&parser.value()?.string()?)?),
            Value(word) if words.is_empty() && word == "generate" => return Ok(Command::Generate(parser)),
            Value(word) if words.is_empty() && word == "decide" => return Ok(Command::Decide(parser)),
            Value(word) => words.push(word),
            other => return Err(other.unexpected()),
        }
    }
    match &words[..] {
        [] => Err("a command is needed, as in: maximin solve FILE".into()),
        [command] if command == "help" => Ok(Command::Help),
        [command, rest @ ..] if command == "convert" => match (rest, format, solve_option) {
            (_, _, Some(name)) => Err(format!("--{name} is an option of solve, not of convert").into()),
            ([file], Some(format), _) => Ok(Command::Convert(Request { file: file.clone(), ..request }, format)),
            ([_], None, _) => Err(format!("convert needs --to with one of: {}", format_keys()).into()),
            _ => Err("convert needs one FILE, or - for standard input".into()),
        },
        [command, ..] if command != "solve" => {
            Err(format!("unknown command {command:?}; the commands are solve and convert").into())
        }
        _ if format.is_some() => Err("--to is an option of convert, not of solve".into()),
        [_, file] => Ok(Command::Solve(Request { file: file.clone(), ..request })),
        _ => Err("solve needs one FILE, or - for standard input".into()),
    }
}

fn analyses(keys: &str) -> Result<Vec<Analysis>, String> {
    let unknown = |key: &str| {
        let known: Vec<&str> = Analysis::ALL.iter().map(|analysis| analysis.key()).collect();
        format!("--only does not know {key:?}; choose from {}", known.join(", "))
    };
    let keys = keys.split(',').map(str::trim);
    keys.map(|key| Analysis::from_key(key).ok_or_else(|| unknown(key))).collect()
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds =
        seconds.ok_or_else(|| format!("--time-limit takes a number of seconds, such as 2.5, not {text:?}"))?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn format(text: &str) -> Result<Format, String> {
    Format::from_key(text).ok_or_else(|| format!("--to does not know {text:?}; choose from {}", format_keys()))
}

fn format_keys() -> String {
    Format::ALL.iter().map(|format| format.key()).collect::<Vec<_>>().join(", ")
}

fn comma(text: &str) -> Result<Comma, String> {
    Comma::from_key(text).ok_or_else(|| format!("--comma takes pair, decimal or thousands, not {text:?}"))
}

fn method(text: &str) -> Result<Method, String> {
    match METHODS.into_iter().find(|id| *id == text) {
        Some(id) => Ok(Method::Named(id)),
        None if text == "all" => Ok(Method::All),
        None => Err(format!("--method takes {} or all, not {text:?}", METHODS.join(", "))),
    }
}
