//! The solver behind `maximin.js`.

use maximin_core::{Analysis, Comma, ReadOptions, SolveOptions, solve_with};
use maximin_notation::read_text_with;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

fn analysis(key: &str) -> Result<Analysis, String> {
    Analysis::from_key(key).ok_or_else(|| {
        let known: Vec<&str> = Analysis::ALL.iter().map(|analysis| analysis.key()).collect();
        format!("only does not know {key:?}; choose from {}", known.join(", "))
    })
}

#[derive(Deserialize)]
struct Options {
    /// A list with commas.
    only: Option<String>,
    seconds: f64,
    comma: Option<String>,
    /// Names and values.
    set: Vec<(String, String)>,
    vary: Option<String>,
}

/// The report as JSON. `text` is UTF-8.
#[wasm_bindgen]
pub fn solve(text: &[u8], options: JsValue) -> Result<String, String> {
    let Options { only, seconds, comma, set, vary } =
        serde_wasm_bindgen::from_value(options).map_err(|error| error.to_string())?;
    let deadline = js_sys::Date::now() + 1000.0 * seconds;
    let meaning = |key: String| {
        Comma::from_key(&key).ok_or_else(|| format!("comma takes pair, decimal or thousands, not {key:?}"))
    };
    let setting = |(name, value): (String, String)| match value.parse() {
        Ok(value) => Ok((name, value)),
        Err(error) => Err(format!("set cannot give {name:?} that value: {error}")),
    };
    let mut reading = ReadOptions::default();
    reading.comma = comma.map(meaning).transpose()?;
    (reading.set, reading.vary) = (set.into_iter().map(setting).collect::<Result<_, _>>()?, vary);
    let late = || js_sys::Date::now() >= deadline;
    let mut options =
        if seconds.is_finite() { SolveOptions::default().interrupt(&late) } else { SolveOptions::default() };
    if let Some(keys) = only {
        options = options.only(keys.split(',').map(str::trim).map(analysis).collect::<Result<Vec<_>, _>>()?);
    }
    let game = read_text_with(&String::from_utf8_lossy(text), &reading).map_err(|error| error.to_string())?.game;
    let mut report = solve_with(&game, &options);
    report.advise(|analysis| format!("Ask for it with the option only: [\"{analysis}\"]."));
    Ok(report.to_json())
}

fn main() {}
