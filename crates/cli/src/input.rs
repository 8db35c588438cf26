//! Reading a game from a file or from standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

use maximin_core::{ReadError, ReadOptions, Reading};
use maximin_document::render::text::harmless;
use maximin_games::limits::TEXT_BYTES;
use unicode_width::UnicodeWidthStr;

use crate::arguments::Source;
use crate::terminal;

/// Reads the game, and prints a note on each guess.
pub fn read(source: &Source, vary: Option<&str>) -> Result<Reading, String> {
    let mut bytes = load(&source.file)?;
    if maximin_workbook::is_archive(&bytes) {
        let sheet = maximin_workbook::first_sheet(&bytes).map_err(|error| error.to_string())?;
        sheet.notes.iter().for_each(|note| terminal::note(note));
        bytes = sheet.text.into_bytes();
    }
    let mut options = ReadOptions::default();
    (options.comma, options.set, options.vary) = (source.comma, source.set.clone(), vary.map(String::from));
    let reading = maximin_core::read_with(&bytes, &options).map_err(|error| with_pointer(&error))?;
    reading.notes.iter().for_each(|note| terminal::note(note));
    Ok(reading)
}

/// The message, and below it any formula with its faulty characters underlined.
fn with_pointer(error: &ReadError) -> String {
    const AROUND: usize = 36;
    let Some((text, at)) = error.mark().filter(|(text, at)| at.len() < text.chars().count()) else {
        return error.to_string();
    };
    let part = |from: usize, to: usize| harmless(&text.chars().take(to).skip(from).collect::<String>()).to_string();
    let (start, end) = (at.start.saturating_sub(AROUND), at.end.min(at.start + AROUND));
    let before = format!("{}{}", if start > 0 { "…" } else { "" }, part(start, at.start));
    let (marked, after) = (part(at.start, end), part(end, end + AROUND));
    let more = if text.chars().count() > end + AROUND { "…" } else { "" };
    let (gap, carets) = (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
    format!("{error}\n  {before}{marked}{after}{more}\n  {gap}{carets}")
}

/// The bytes of `file`, or of standard input for `-`. Nothing past the limit is loaded.
fn load(file: &OsStr) -> Result<Vec<u8>, String> {
    let name = if file == "-" { "standard input".into() } else { file.to_string_lossy() };
    match if file == "-" { within_limit(io::stdin().lock(), 0) } else { from_file(file) } {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(format!("{name} is over the limit of {} MB of text. Try a smaller game.", TEXT_BYTES >> 20)),
        Err(error) => Err(format!("cannot read {name}: {error}. Give a readable file, or - for standard input.")),
    }
}

fn from_file(path: &OsStr) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(size @ ..=TEXT_BYTES) => within_limit(file, size),
        _ => Ok(None),
    }
}

/// A pipe has no size to ask for, so it is read to one byte past the limit.
fn within_limit(source: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= TEXT_BYTES).then_some(bytes))
}
