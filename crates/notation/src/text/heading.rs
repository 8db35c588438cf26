//! The `title:`, `about:`, `players:` and `parameter:` lines with which our own notations may start.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::game::About;
use maximin_games::limits;
use maximin_games::parameters::Parameters;

use super::cells::{Pieces, Separator, pieces};
use super::error::{bail, excerpt, too_many_players};
use super::lines::{Line, Lines, has_content};
use super::parameter;
use super::quotes::{quote, quoted_if, unquoted};

/// The line under which a square matrix holds the row player's payoffs in a symmetric game.
pub const SYMMETRIC: &str = "entries: symmetric";

#[derive(Default)]
pub struct Heading {
    pub about: About,
    pub players: Option<Vec<String>>,
    pub parameters: Parameters,
    /// Set by `entries: losses`.
    pub losses: bool,
    /// Set by `entries: symmetric`.
    pub symmetric: bool,
    /// From the `sep=` line that some spreadsheets write.
    pub separator: Option<Separator>,
    /// A sentence about each line that overrides an earlier one.
    pub notes: Vec<String>,
}

/// Whether the line belongs to a heading, valid or not.
pub fn is_heading(text: &str) -> bool {
    Heading::default().take(Line { number: 0, text }, &mut Vec::new()).unwrap_or(true)
}

/// The heading of a text, and the lines below it.
pub fn read(text: &str) -> Result<(Heading, Lines<'_>), ReadError> {
    read_more(Heading::default(), Lines { rest: text.trim_start_matches('\u{feff}'), number: 1 })
}

/// Adds the heading at the start of `lines` to an earlier one.
pub fn read_more(mut heading: Heading, mut lines: Lines<'_>) -> Result<(Heading, Lines<'_>), ReadError> {
    let mut story = Vec::from_iter(Some(std::mem::take(&mut heading.about.story)).filter(|story| !story.is_empty()));
    let mut ahead = lines.clone();
    while let Some(line) = ahead.next() {
        if heading.take(line, &mut story)? {
            lines = ahead.clone();
        } else if has_content(line.text) {
            break;
        }
    }
    heading.about.story = story.join("\n");
    Ok((heading, lines))
}

impl Heading {
    /// Whether the line belongs to the heading.
    pub fn take(&mut self, line: Line, story: &mut Vec<String>) -> Result<bool, ReadError> {
        if let Some(&[mark @ (b';' | b',' | b'\t' | b'|')]) = line.text.as_bytes().strip_prefix(b"sep=") {
            self.separator = Some(Separator::Mark(mark));
            return Ok(true);
        }
        if parameter::declare(line, &mut self.parameters)? {
            return Ok(true);
        }
        let Some((key, value)) = line.text.split_once(':').filter(|(key, _)| key.trim().len() < 10) else {
            return Ok(false);
        };
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let earlier = match key.as_str() {
            "title" => Some(self.about.title.clone()).filter(|title| !title.is_empty()),
            "players" => self.players.as_ref().map(|names| names.join(", ")),
            _ => None,
        };
        if let Some(earlier) = earlier.filter(|_| self.notes.len() < 3) {
            let (earlier, line) = (excerpt(&earlier), line.number);
            self.notes.push(format!("{earlier} was left out, as line {line} gives the {key} again."));
        }
        match key.as_str() {
            "title" => self.about.title = unquoted(value),
            "about" => story.push(unquoted(value)),
            "players" => self.players = Some(players(value, line.number)?),
            "entries" => self.take_entries(value, line.number)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_entries(&mut self, value: &str, line: usize) -> Result<(), ReadError> {
        let lower = value.to_ascii_lowercase();
        let phrase = lower.trim_end_matches(" game").trim_end_matches(" payoffs");
        for word in phrase.split(',').flat_map(|part| part.trim().split(' ')) {
            match word {
                "losses" | "gains" => self.losses = word == "losses",
                "symmetric" | "symmetrical" => self.symmetric = true,
                _ => bail!(on line =>
                    "entries cannot be {value}. Write “gains” or “losses”, or “symmetric”.", value = excerpt(value)),
            }
        }
        Ok(())
    }

    /// Fails in a notation that has no matrix to mirror.
    pub fn refuse_symmetric(&self) -> Result<(), ReadError> {
        if self.symmetric {
            bail!("“{SYMMETRIC}” is for a square matrix. Remove that line.");
        }
        Ok(())
    }
}

/// The names of a list, which commas part if it has any, and otherwise spaces.
pub fn names(list: &str) -> Pieces<'_> {
    let has_commas = pieces(list, Separator::COMMA).nth(1).is_some();
    pieces(list, if has_commas { Separator::COMMA } else { Separator::Spaces })
}

fn players(value: &str, line: usize) -> Result<Vec<String>, ReadError> {
    let names = names(value);
    match names.clone().count() {
        0 => Err(ReadError::on_line(line, "“players:” gives no names. Write them as “players: Alice, Bob”.")),
        1..=limits::PLAYERS => Ok(names.map(unquoted).collect()),
        _ => Err(too_many_players()),
    }
}

/// A `parameter:` line for each parameter.
pub fn write_parameters(parameters: &Parameters) -> String {
    parameters.list.iter().map(|each| parameter::write(each) + "\n").collect()
}

/// The `title:`, `about:` and `players:` lines that have something to say.
pub fn write(about: &About, players: Option<&[String]>) -> String {
    let mut lines = Vec::new();
    if !about.title.is_empty() {
        lines.push(format!("title: {}", quoted_if(&about.title, &['"'])));
    }
    if !about.story.is_empty() {
        lines.extend(about.story.split('\n').map(|line| format!("about: {}", quoted_if(line, &['"']))));
    }
    if let Some([name]) = players {
        // Without quotes, a name of two words would be two players.
        lines.push(format!("players: {}", quote(name)));
    } else if let Some(players) = players {
        let names = players.iter().map(|name| quoted_if(name, &['"', ',', '(', '[', '{']));
        lines.push(format!("players: {}", names.format(", ")));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
