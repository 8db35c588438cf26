//! The words of a `player:` line and of an `order:` line.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::choice::Choice;
use maximin_games::game::About;
use maximin_games::parameters::Parameters;

use crate::text::interval::{IN, placed, split_at_word};
use crate::text::wrapper::{head, is_fence};
use crate::text::{Line, content_lines, error, excerpt, heading, is_heading, quote, quoted_if, quoted_length};

const CHOOSES: [&str; 3] = ["chooses", "picks", "selects"];
const GETS: [&str; 4] = ["gets", "earns", "receives", "maximises"];

/// What follows the colon of a line with this key.
pub fn after<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    line.split_once(':').filter(|(own, _)| own.trim().eq_ignore_ascii_case(key)).map(|(_, rest)| rest.trim())
}

/// The name, the variable, the set and the payoff in what follows `player:`. Each is a slice of it, and may be empty or
/// faulty. `None` without the word “chooses”.
pub fn player_line(text: &str) -> Option<[&str; 4]> {
    let text = text.trim();
    let (quoted, end) = (quoted_length(text).unwrap_or(0), &text[text.len()..]);
    let (unquoted, rest) = split_at_word(&text[quoted..], &CHOOSES)?;
    let name = if quoted > 0 && unquoted.is_empty() { &text[..quoted] } else { &text[..quoted + unquoted.len()] };
    let (choice, payoff) = split_at_word(rest, &GETS).unwrap_or((rest, end));
    let (variable, set) = split_at_word(without_and(choice), &IN).unwrap_or((without_and(choice), end));
    // A full stop may end the sentence.
    Some([name, variable, set, payoff.strip_suffix('.').unwrap_or(payoff)])
}

fn without_and(text: &str) -> &str {
    let is_and =
        |(before, word): &(&str, &str)| word.eq_ignore_ascii_case("and") && !before.ends_with(char::is_alphabetic);
    let before = text.split_at_checked(text.len().saturating_sub(3)).filter(is_and).map_or(text, |(before, _)| before);
    before.trim_end().trim_end_matches(',')
}

/// Whether a `player:` line comes first after the heading, or a whole one comes later. So it is too if every line
/// would be one but for its start, which the error then explains.
pub fn has_players(text: &str) -> bool {
    let is_above = |line: &Line| is_heading(line.text) || is_fence(line.text) || after("order", line.text).is_some();
    let is_gambit = text.trim_start().starts_with("NFG ") || text.trim_start().starts_with("EFG ");
    let lines = content_lines(head(text)).skip_while(is_above).take(100);
    let is_whole = |parts: [&str; 4]| parts.iter().all(|part| !part.is_empty());
    let is_player = |(at, line): (usize, Line)| {
        let parts = after("player", line.text).filter(|rest| !rest.contains("->")).and_then(player_line);
        parts.is_some_and(|parts| at == 0 || is_whole(parts))
    };
    let is_sentence = |line: Line| !line.text.contains("->") && player_line(line.text).is_some_and(is_whole);
    !is_gambit && (lines.clone().enumerate().any(is_player) || lines.map(is_sentence).all_equal_value() == Ok(true))
}

/// Whether the value of an `order:` line has the players move in turn.
pub fn is_in_turn(line: Line, value: &str) -> Result<bool, ReadError> {
    match value.to_ascii_lowercase().as_str() {
        "in turn" | "in turns" | "sequential" | "sequentially" => Ok(true),
        "at once" | "at the same time" | "together" | "simultaneous" | "simultaneously" => Ok(false),
        _ => {
            let error = error!("the order cannot be {text}. Write “in turn” or “at once”.", text = excerpt(value));
            Err(placed(error, line, value))
        }
    }
}

pub fn write(about: &About, players: &[String], parameters: &Parameters, choices: &[Choice], in_turn: bool) -> String {
    let mut text = heading::write(about, None) + &heading::write_parameters(parameters);
    text += if in_turn { "order: in turn\n" } else { "" };
    for (name, Choice { variable, written_domain, payoff, .. }) in players.iter().zip(choices) {
        text += &(write_player(name, variable, written_domain, &payoff.text()) + "\n");
    }
    text
}

pub fn write_player(name: &str, variable: &str, set: &str, payoff: &str) -> String {
    let is_misread = split_at_word(name, &CHOOSES).is_some();
    let name = if is_misread { quote(name).into() } else { quoted_if(name, &['"']) };
    format!("player: {name} chooses {variable} in {set} and gets {payoff}")
}
