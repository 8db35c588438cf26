//! From the lines of a text to an impartial game.

use itertools::{Itertools, Position as Place};
use maximin_exact::ReadError;
use maximin_games::game::{About, Form, Game};
use maximin_games::impartial::{Impartial, Position, Rules};
use maximin_games::limits;
use maximin_games::positional::Positional;

use super::lines::{Key, body, words};
use super::{boards, graph, moves};
use crate::Reading;
use crate::notation::Notation;
use crate::positional::words::letters_and_digits;
use crate::text::{Heading, Line, Part, bail, content_lines, excerpt, is_heading};

type Lines<'a> = [(Option<Key>, Part<'a>)];

pub fn names_crosses(rules: Part) -> bool {
    words(rules).any(|word| ["allx", "notakto"].contains(&letters_and_digits(word.text).as_str()))
}

pub fn says_misere(rules: Part) -> bool {
    words(rules).any(|word| ["misere", "misère", "notakto"].contains(&word.text.to_lowercase().as_str()))
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let lines = body(text).collect_vec();
    let preamble = lines.iter().take_while(|(key, _)| key.is_none()).count();
    let Heading { about, players, notes, .. } = heading(text, &lines[..preamble])?;
    let players = players.map_or(Ok(["First".into(), "Second".into()]), <[String; 2]>::try_from);
    let Ok(players) = players else {
        bail!("An impartial game has two players. Write them as “players: Ann, Bob”.")
    };
    let lines = &lines[preamble..];
    let (is_misere, is_all_x) = play(lines)?;
    let (boards, position) = sum(lines, is_all_x)?.into_iter().unzip();
    let names_players =
        |line: &Line| is_heading(line.text) && line.text.trim_start().to_lowercase().starts_with("players");
    let named = content_lines(text).filter(names_players).last();
    let rules = lines.iter().filter(|(key, _)| *key != Some(Key::Played)).map(|(_, part)| part.line);
    let written = named.into_iter().chain(rules).flat_map(|line| [line.text.trim(), "\n"]).collect();
    let mut game = Impartial { players, boards, is_misere, played: Vec::new(), position, written };
    for list in with_key(lines, Key::Played) {
        for typed in list.text.split('/').filter(|typed| !typed.trim().is_empty()) {
            game.play(moves::read(&game, list.with(typed))?);
        }
    }
    Ok(Reading::new(Game { about, form: Form::Impartial(game) }, notes))
}

fn with_key<'a>(lines: &Lines<'a>, wanted: Key) -> impl Iterator<Item = Part<'a>> {
    lines.iter().filter(move |(key, _)| *key == Some(wanted)).map(|&(_, part)| part)
}

/// A line above all else is the title, unless another line gives that.
fn heading(text: &str, preamble: &Lines) -> Result<Heading, ReadError> {
    let (mut heading, mut story) = (Heading::default(), Vec::new());
    for line in content_lines(text) {
        heading.take(line, &mut story)?;
        if heading.losses || heading.symmetric || !heading.parameters.is_empty() {
            return Err(stray(line));
        }
    }
    for (_, Part { line, .. }) in preamble {
        let has_key = line.text.split_once(':').is_some_and(|(key, _)| key.trim().chars().all(char::is_alphabetic));
        if !heading.about.title.is_empty() || has_key {
            return Err(stray(*line));
        }
        heading.about.title = line.text.trim().into();
        heading.notes.push(format!("Line {}, {}, was read as the title.", line.number, excerpt(line.text)));
    }
    Ok(Heading { about: About { story: story.join("\n"), ..heading.about }, ..heading })
}

fn stray(line: Line) -> ReadError {
    let advice = "is not a line of an impartial game. Those start with “board:”, “take:”, “rules:” or “played:”.";
    Part { line, text: line.text.trim() }.fault(advice)
}

/// Whether play is misère, and whether both players mark X.
fn play(lines: &Lines) -> Result<(bool, bool), ReadError> {
    let all = || with_key(lines, Key::Rules);
    let is_misere = all().any(says_misere);
    for word in all().flat_map(words) {
        let is_normal = word.text.eq_ignore_ascii_case("normal");
        if is_normal && is_misere {
            return Err(word.fault("contradicts misère play. Keep one of the two."));
        } else if !(is_normal || says_misere(word) || names_crosses(word) || word.text.eq_ignore_ascii_case("play")) {
            return Err(word.fault("is not a rule of an impartial game. Write “normal”, “misere” or “all-x”."));
        }
    }
    Ok((is_misere, all().any(names_crosses)))
}

fn sum(lines: &Lines, is_all_x: bool) -> Result<Vec<(Rules, Position)>, ReadError> {
    let (mut sum, mut waiting) = (Vec::new(), None);
    // A list of one's own sets may run over several lines.
    let mut last_key = None;
    let (own, named): (Vec<_>, Vec<_>) = lines.iter().copied().partition(|(key, _)| {
        last_key = key.or(last_key);
        last_key == Some(Key::Own)
    });
    let mut named = named.into_iter().peekable();
    while let Some((key, part)) = named.next() {
        match key {
            Some(Key::Board) => {
                for (place, term) in boards::terms(part).with_position() {
                    let goes_on = matches!(place, Place::Last | Place::Only) && boards::is_graph(term);
                    let more = named.peeking_take_while(|&(key, it)| goes_on && key.is_none() && graph::has_arrow(it));
                    let more = more.map(|(_, arrows)| arrows).collect_vec();
                    if sum.len() == limits::SUMMANDS {
                        return Err(part.over_limit(limits::SUMMANDS, "boards in a sum"));
                    }
                    let is_marked = is_all_x && boards::kind(term).is_none();
                    let line = || [(term.line.number, format!("board: {}", term.text))];
                    sum.push(if is_marked { crosses(term, line())? } else { boards::read(term, &more)? });
                }
            }
            Some(Key::Take) if waiting.is_some() => return Err(no_heaps(part)),
            Some(Key::Take) => waiting = Some(part),
            None => return Err(stray(part.line)),
            _ => {}
        }
        // The amounts go to the nearest plain Nim above them, or else to the next.
        if let Some((rules, _)) = sum.iter_mut().rfind(|(rules, _)| *rules == Rules::Nim)
            && let Some(list) = waiting.take()
        {
            *rules = Rules::Octal(boards::amounts(list)?);
        }
    }
    if let Some(list) = waiting {
        return Err(no_heaps(list));
    } else if let Some(&(_, first)) = own.first() {
        let text = own.iter().map(|(_, part)| (part.line.number, part.line.text.into()));
        sum.push(if is_all_x { crosses(first, text)? } else { return Err(stray(first.line)) });
    } else if sum.is_empty() {
        bail!("The game has no board. Add a line such as “board: nim 3 4 5” or “board: tic-tac-toe”.");
    }
    Ok(sum)
}

fn no_heaps(list: Part) -> ReadError {
    list.with(list.line.text).fault("needs a line such as “board: nim 10” of its own above it.")
}

/// The board of these numbered lines, read as that of a positional game.
fn crosses(place: Part, lines: impl IntoIterator<Item = (usize, String)>) -> Result<(Rules, Position), ReadError> {
    let (mut text, mut reached) = (String::new(), 1);
    for (number, line) in lines {
        text.extend(["\n".repeat(number - std::mem::replace(&mut reached, number)), line]);
    }
    let Form::Positional(game) = Positional::read(&text, None)?.game.form else { return Err(stray(place.line)) };
    if game.board.goal.listed().is_empty() {
        return Err(place.fault("has no list of sets, and the rule “all-x” needs one."));
    } else if game.board.names.iter().any(|name| name.contains(['/', '#'])) {
        return Err(place.fault("has a name with “/” or “#”, which could not be told from the moves. Rename it."));
    }
    Ok((Rules::Crosses(Box::new(game.board)), Position::default()))
}
