//! The players' names, and the coalitions that they spell.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::coalitional::Coalition;
use maximin_games::limits::LISTED_PLAYERS;
use rustc_hash::FxHashMap;

use crate::text::{Line, Part, brief, excerpt, heading, unquoted};

/// Words that are a whole coalition, unless a player has that name.
const EVERYONE: [&str; 3] = ["N", "all", "everyone"];
const NOBODY: [&str; 5] = ["∅", "Ø", "ø", "emptyset", "varnothing"];
const JOINERS: [&str; 3] = ["and", "+", "&"];

/// `A`, `B`, … while the alphabet lasts for all, and otherwise numbers.
pub fn usual_name(player: usize, players: usize) -> String {
    if players <= 26 { char::from(b'A' + player as u8).into() } else { (player + 1).to_string() }
}

fn bare(members: &str) -> &str {
    members.trim_matches(|c: char| c.is_whitespace() || "{}\\$".contains(c))
}

/// The names on a `players:` line, which may only count them.
pub fn declared(line: Part, most: usize) -> Result<Vec<String>, ReadError> {
    let names = match line.text.parse::<usize>() {
        Ok(count) => (1..=count).take(most + 1).map(|number| number.to_string()).collect_vec(),
        Err(_) => heading::names(bare(line.text)).take(most + 1).map(unquoted).collect_vec(),
    };
    match names.iter().duplicates().next() {
        _ if names.len() > most => Err(line.over_limit(most, "players")),
        _ if names.is_empty() || names.contains(&String::new()) => {
            Err(line.with(line.line.text).fault("lacks a name. Write them as in “players: Ann, Bo, Cy”."))
        }
        Some(name) => Err(line.fault(&format!("has {} twice. Give each player a name of their own.", excerpt(name)))),
        None => Ok(names),
    }
}

/// `{A, B}`, for a message.
pub fn braced(coalition: Coalition, names: &[String]) -> String {
    format!(
        "{{{}}}",
        brief(&coalition.members().map(|member| excerpt(&names[member]).replace(['“', '”'], "")).join(", "))
    )
}

/// Names are parted by commas if there are any, and otherwise by spaces.
fn words<'a>(members: &'a str, found: &mut Vec<&'a str>) {
    found.clear();
    if !members.contains([',', '"']) {
        return found.extend(members.split([' ', '\t', '\u{a0}', '+', '∪']).filter(|word| !word.is_empty()));
    }
    found.extend(heading::names(members).filter(|name| !name.is_empty()));
}

/// Whether a word could be several names of one character, as in `v(12)` or `v(AB)`.
fn may_be_run(word: &str) -> bool {
    let is_of = |test: fn(&u8) -> bool| word.as_bytes().iter().all(test);
    word.len() > 1
        && word.bytes().all_unique()
        && (is_of(u8::is_ascii_uppercase) || is_of(|byte| (b'1'..=b'9').contains(byte)))
}

/// The coalition that a student has typed.
pub fn typed_coalition(text: &str, players: &[String]) -> Result<Coalition, String> {
    let coalition = Players::new(players.to_vec()).coalition(Part { line: Line { number: 1, text }, text });
    coalition.map_err(|error| error.to_string().replacen("Line 1: ", "", 1))
}

#[derive(Default)]
pub struct Players {
    pub names: Vec<String>,
    places: FxHashMap<String, usize>,
}

impl Players {
    pub fn new(names: Vec<String>) -> Self {
        Self { places: names.iter().cloned().zip(0..).collect(), names }
    }

    /// The players in the order in which the `coalitions` first name them, and whether their names were run together.
    pub fn first_named<'a>(coalitions: impl Iterator<Item = Part<'a>> + Clone) -> Result<(Self, bool), ReadError> {
        let (mut found, mut spaced) = (Vec::new(), Vec::new());
        for part in coalitions.clone().filter(|part| part.text.contains(',')) {
            words(bare(part.text), &mut found);
            let is_new = |word: &&&str| word.contains(' ') && !spaced.contains(*word) && spaced.len() <= LISTED_PLAYERS;
            spaced.extend(found.iter().filter(is_new).copied().collect_vec());
        }
        // Each word, where it first stands, and whether it ever stands beside another.
        let (mut seen, mut places) = (Vec::<(Part, bool)>::new(), FxHashMap::default());
        for part in coalitions {
            match bare(part.text) {
                name if spaced.contains(&name) => found = vec![name],
                members => words(members, &mut found),
            }
            for &word in found.iter().filter(|word| !JOINERS.contains(word)) {
                let place = *places.entry(word).or_insert(seen.len());
                seen.extend((place == seen.len()).then(|| (part.with(word), false)));
                seen[place].1 |= found.len() > 1;
            }
            if seen.len() > 1 << 12 {
                return Err(part.over_limit(LISTED_PLAYERS, "players"));
            }
        }
        seen.retain(|(word, has_company)| {
            *has_company || !(EVERYONE.contains(&word.text) || NOBODY.contains(&word.text))
        });
        let is_run = |(word, has_company): &(Part, bool)| !has_company && may_be_run(word.text);
        let letters =
            seen.iter().filter(|entry| is_run(entry) || entry.0.text.len() == 1).flat_map(|it| it.0.text.bytes());
        let are_run = !letters.into_iter().all_unique();
        let mut players = Self::default();
        for entry @ (word, _) in &seen {
            let names =
                if are_run && is_run(entry) { word.text.split_inclusive(|_| true).collect() } else { vec![word.text] };
            names.into_iter().for_each(|name| _ = players.find_or_add(name));
            if players.names.len() > LISTED_PLAYERS {
                return Err(word.over_limit(LISTED_PLAYERS, "players"));
            }
        }
        Ok((players, are_run))
    }

    /// The player with this name, in quotes or not, or else the only one who has it in another letter case.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.places.get(word).filter(|_| !word.starts_with('"')).copied().or_else(|| {
            let name = unquoted(word);
            let alike = self.names.iter().positions(|own| own.to_lowercase() == name.to_lowercase());
            self.places.get(&name).copied().or(alike.exactly_one().ok())
        })
    }

    pub fn find_or_add(&mut self, word: &str) -> usize {
        self.find(word).unwrap_or_else(|| {
            self.places.insert(unquoted(word), self.names.len());
            self.names.push(unquoted(word));
            self.names.len() - 1
        })
    }

    pub fn unknown(&self, word: Part) -> ReadError {
        let known = brief(&self.names.iter().map(|name| excerpt(name).replace(['“', '”'], "")).join(", "));
        word.fault(&format!("is not a player. The players are {known}."))
    }

    pub fn coalition(&self, part: Part) -> Result<Coalition, ReadError> {
        let (members, mut found) = (bare(part.text), Vec::with_capacity(self.names.len()));
        match self.places.get(members).filter(|_| !members.starts_with('"')) {
            Some(&player) => return Ok(Coalition::alone(player)),
            None if EVERYONE.contains(&members) => return Ok(Coalition::grand(self.names.len())),
            None if NOBODY.contains(&members) => return Ok(Coalition::EMPTY),
            None => words(members, &mut found),
        }
        let mut coalition = Coalition::EMPTY;
        let mut join = |player: usize| {
            if coalition.has(player) {
                return Err(part.fault(&format!("names {} twice.", excerpt(&self.names[player]))));
            }
            coalition = coalition.with(player);
            Ok(())
        };
        for word in found {
            if let Some(player) = self.find(word) {
                join(player)?;
            } else if !JOINERS.contains(&word) {
                let letters = word.split_inclusive(|_| true).map(|letter| self.places.get(letter).copied());
                let players: Vec<usize> =
                    letters.collect::<Option<_>>().ok_or_else(|| self.unknown(part.with(word)))?;
                players.into_iter().try_for_each(&mut join)?;
            }
        }
        Ok(coalition)
    }
}
