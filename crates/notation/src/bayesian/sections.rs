//! Cutting a text into its heading and its states.

use maximin_exact::{ReadError, ReadErrorKind};
use maximin_games::game::Form;
use maximin_games::limits;
use maximin_games::table::Table;

use super::line::{StateLine, is_words};
use crate::notation::Notation;
use crate::table::nfg;
use crate::text::wrapper::{head, is_fence};
use crate::text::{Comma, Heading, Line, bail, has_content, heading, left_out, parameter, plain_lines};

pub struct Sections<'a> {
    pub heading: Heading,
    pub states: Vec<Section<'a>>,
    /// The lines above the first state that tell how to read every table.
    settings: Vec<&'a str>,
    parameter_lines: Vec<&'a str>,
}

pub struct Section<'a> {
    pub line: Line<'a>,
    pub parts: StateLine,
    /// The lines down to the next state. Those that belong to the heading are left empty.
    pub body: String,
}

/// Whether the text is meant as a game with states. A table may have a player, a label or a title called “state”.
pub fn has_states(text: &str) -> bool {
    let states: Vec<StateLine> =
        plain_lines(head(text)).filter_map(|line| StateLine::of(line.text, &[])).take(2).collect();
    let is_called_state = |name: &String| name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("state"));
    let heads_a_stack = |players: &Vec<String>| players.iter().skip(2).any(|name| name.eq_ignore_ascii_case("state"));
    if states.is_empty()
        || nfg::is_nfg(text)
        || heading::read(text).is_ok_and(|(heading, _)| heading.players.as_ref().is_some_and(heads_a_stack))
    {
        return false;
    }
    // Such lines can be neither rows nor the captions of a stack.
    let names_a_type = |state: &StateLine| {
        !state.probability.is_empty()
            && state.types.iter().any(|(player, name)| !(player.contains(':') || name.contains(':')))
    };
    if states.len() == 2 && states.iter().all(names_a_type) {
        return true;
    }
    let as_table = Table::read(text, None).or_else(|error| match error.kind() {
        ReadErrorKind::AmbiguousComma => Table::read(text, Some(Comma::Decimal)),
        _ => Err(error),
    });
    let Ok(Form::Table(table)) = as_table.map(|reading| reading.game.form) else { return true };
    let has_prior = states.len() == 2 && states.iter().all(|state| !is_words(&state.probability));
    has_prior && !table.players.iter().chain(table.strategies.iter().flatten()).any(is_called_state)
}

/// Whether a line is part of a table, and not words about the game.
fn is_row(line: &str) -> bool {
    line.contains('|') || line.matches(char::is_numeric).count() > line.matches(char::is_alphabetic).count()
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str) -> Result<Self, ReadError> {
        let (heading, states, settings, parameter_lines) = Default::default();
        let mut all = Self { heading, states, settings, parameter_lines };
        let (mut story, mut above) = (Vec::new(), Vec::new());
        for line in plain_lines(text) {
            if let Some(parts) = StateLine::of(line.text, all.heading.players.as_deref().unwrap_or_default()) {
                if all.states.len() == limits::STATES {
                    return Err(ReadError::over_limit(limits::STATES, "states"));
                }
                all.states.push(Section { line, parts, body: String::new() });
                continue;
            }
            let is_taken = is_fence(line.text) || all.take(line, &mut story)?;
            match all.states.last_mut() {
                Some(state) => state.body.extend([if is_taken { "" } else { line.text }, "\n"]),
                None => above.extend((!is_taken && has_content(line.text)).then_some(line)),
            }
        }
        if let Some(&line) = above.iter().find(|line| is_row(line.text)) {
            bail!(quoting line => "{text} belongs to no state. Put a line such as “state: 1/2, Bo is keen” above its table.");
        } else if all.states.is_empty() {
            bail!("The game has no states. Write a line such as “state: 1/2, Bo is keen” above each table.");
        }
        all.heading.about.story = story.join("\n");
        all.heading.notes.extend(left_out(above.iter().map(|line| (line.number, line.text))));
        Ok(all)
    }

    /// Whether the line belongs to the heading of the whole game. A state may have an `entries:` line of its own.
    fn take(&mut self, line: Line<'a>, story: &mut Vec<String>) -> Result<bool, ReadError> {
        let key = line.text.split_once([':', '=']).map_or("", |(key, _)| key.trim());
        let is_setting = ["entries", "sep"].iter().any(|setting| key.eq_ignore_ascii_case(setting));
        if (is_setting && !self.states.is_empty()) || !self.heading.take(line, story)? {
            return Ok(false);
        }
        if parameter::declarations(line.text).is_some() {
            self.parameter_lines.push(line.text);
        } else if is_setting && self.settings.len() < 3 {
            self.settings.push(line.text);
        }
        Ok(true)
    }

    /// A text that holds one state's table alone. Keeping the lines' numbers takes a text as long as all above.
    pub fn table_text(&self, state: &Section, keeps_numbers: bool) -> String {
        // With a title, the table reports a stray first line as left out.
        let mut text =
            String::from("title: state\n") + &heading::write(&Default::default(), self.heading.players.as_deref());
        text.extend(self.settings.iter().flat_map(|line| [line, "\n"]));
        let gap = if keeps_numbers { state.line.number.saturating_sub(text.lines().count()) } else { 0 };
        text.extend([&"\n".repeat(gap), &state.body].map(String::as_str));
        text.extend(self.parameter_lines.iter().flat_map(|line| [line, "\n"]));
        text
    }
}
