//! Reading machines.

use itertools::Itertools;
use maximin_games::table::Table;
use maximin_games::table::repeated::machines::{MOST_RULES, MOST_STATES, Machine, Roles, Rule, State, Test};

use super::words::Words;
use crate::ReadError;
use crate::text::{Line, bail, brief, content_lines, error, excerpt};

const MOST_LINES: usize = 200;
const PLAYS: [&str; 3] = ["play", "plays", "played"];
const NOT: [&str; 8] = ["not", "do not", "does not", "did not", "don't", "doesn't", "don’t", "doesn’t"];
const OTHER: [&str; 7] = ["the other player", "the other", "other player", "other", "the opponent", "opponent", "they"];
const ARROWS: [&str; 9] = ["go to", "goto", "move to", "switch to", "to", "->", "=>", "→", ":"];
const STAY: [&str; 7] = ["stay here", "stay there", "stay for ever", "stay forever", "stay", "for ever", "forever"];

/// The machines of a text, for the seat of `player`. A `machine: Name` line starts each but the first, which needs none.
pub fn read(text: &str, table: &Table, roles: &Roles, player: usize) -> Result<Vec<Machine>, ReadError> {
    let mut drafts: Vec<Draft> = Vec::new();
    for (count, line) in content_lines(text).enumerate() {
        if count == MOST_LINES {
            bail!(on line.number => "The machines are over the limit of {MOST_LINES} lines.");
        }
        let Some((name, rest)) = line.text.split_once(':').filter(|(name, _)| !name.trim().is_empty()) else {
            bail!(quoting line => "{text} lacks a state’s name. Start with one and a colon, as in “calm: cooperate”.");
        };
        let (name, line) = (name.trim(), Line { text: rest.trim(), ..line });
        let is_heading = name.eq_ignore_ascii_case("machine");
        if is_heading || drafts.is_empty() {
            let name = if is_heading && !line.text.is_empty() { line.text } else { "Your own" };
            drafts.push(Draft { name, number: line.number, names: Vec::new(), lines: Vec::new() });
        }
        if let Some(draft) = drafts.last_mut().filter(|_| !is_heading) {
            draft.add(name, line)?;
        }
    }
    drafts.iter().map(|draft| Reader { table, roles, player, names: &draft.names }.machine(draft)).collect()
}

/// A machine whose states are known by name, so that a rule may lead to a later one.
struct Draft<'a> {
    name: &'a str,
    number: usize,
    names: Vec<String>,
    /// What follows each state's colon.
    lines: Vec<Line<'a>>,
}

impl<'a> Draft<'a> {
    fn add(&mut self, name: &str, line: Line<'a>) -> Result<(), ReadError> {
        if self.names.iter().any(|earlier| earlier == name) {
            bail!(on line.number => "The state {} has a line already. Put all its rules on one line.", excerpt(name));
        }
        if self.names.len() == MOST_STATES {
            bail!(on line.number => "The machine is over the limit of {MOST_STATES} states.");
        }
        self.names.push(name.into());
        self.lines.push(line);
        Ok(())
    }
}

struct Reader<'a> {
    table: &'a Table,
    roles: &'a Roles,
    player: usize,
    names: &'a [String],
}

impl Reader<'_> {
    fn machine(&self, draft: &Draft) -> Result<Machine, ReadError> {
        if draft.lines.is_empty() {
            bail!(on draft.number => "{} has no state. Add a line such as “calm: cooperate”.", excerpt(draft.name));
        }
        let state =
            |(at, line): (usize, &Line)| self.state(at, Words(line.text)).map_err(|fault| fault.with_line(line.number));
        let states = draft.lines.iter().enumerate().map(state).try_collect()?;
        Ok(Machine { name: draft.name.into(), player: self.player, states })
    }

    fn state(&self, at: usize, mut words: Words) -> Result<State, ReadError> {
        let action = match self.played(&mut words, self.player) {
            Some(Test::Is(action)) => action,
            Some(_) => self.roles.punish[self.player],
            None => return Err(self.no_action(words, self.player)),
        };
        let mut rules: Vec<Rule> = Vec::new();
        loop {
            while words.skip(&[",", ";", "."]) {}
            if words.0.is_empty() {
                return Ok(State { name: self.names[at].clone(), action, rules });
            }
            let text = excerpt(words.0);
            if rules.len() == MOST_RULES {
                bail!("The state is over the limit of {MOST_RULES} rules.");
            }
            let rule = self.rule(at, &mut words)?;
            if rules.last().is_some_and(|last| last.tests == [Test::Any; 2]) {
                bail!("{text} is never used, because the rule before it has no “if”.");
            }
            rules.push(rule);
        }
    }

    fn rule(&self, at: usize, words: &mut Words) -> Result<Rule, ReadError> {
        let mut tests = [Test::Any; 2];
        words.skip(&["else", "otherwise", "always"]);
        if words.skip(&["if", "when"]) {
            self.condition(words, &mut tests)?;
            while words.skip(&["and"]) {
                self.condition(words, &mut tests)?;
            }
            if words.skip(&["or"]) {
                bail!("A rule cannot have “or”. Write a rule for each case.");
            }
        }
        Ok(Rule { tests, next: self.target(at, words)? })
    }

    fn target(&self, at: usize, words: &mut Words) -> Result<usize, ReadError> {
        words.skip(&[","]);
        words.skip(&["then"]);
        let has_arrow = words.skip(&ARROWS);
        let named = words
            .name(self.names)
            .or_else(|| words.attempt(|words| words.skip(&["state"]).then(|| words.name(self.names))?));
        if let Some(next) = named.or_else(|| words.skip(&STAY).then_some(at)) {
            return Ok(next);
        }
        let names = brief(&self.names.join(", "));
        match clause(*words) {
            "" => bail!("A rule lacks its next state. End it with “go to” and one of: {names}."),
            text if has_arrow => {
                bail!("No state is called {}. Give it a line, or go to one of: {names}.", excerpt(text))
            }
            text => bail!("{} cannot be read. A rule is like “if the other defects go to angry”.", excerpt(text)),
        }
    }

    /// `the other plays X`, `I do not play X`, `both play X`, or just the other's `X`.
    fn condition(&self, words: &mut Words, tests: &mut [Test; 2]) -> Result<(), ReadError> {
        let (own, other, mut rest) = (self.player, 1 - self.player, *words);
        let subjects: [(&[&str], &[usize]); 3] =
            [(&["I", "me"], &[own]), (&OTHER, &[other]), (&["both"], &[own, other])];
        let players = subjects.iter().find(|(subject, _)| rest.skip(subject)).map_or(subjects[1].1, |found| found.1);
        let start = *words;
        for &player in players {
            *words = rest;
            let (player, test) = match self.test(words, player) {
                Some(test) => (player, test),
                None => {
                    // An action may be called “I”.
                    *words = start;
                    (other, self.test(words, other).ok_or_else(|| self.no_action(rest, player))?)
                }
            };
            if std::mem::replace(&mut tests[player], test) != Test::Any {
                bail!(
                    "A rule asks twice what {} played. Ask once, or write two rules.",
                    brief(&self.table.players[player])
                );
            }
        }
        Ok(())
    }

    fn test(&self, words: &mut Words, player: usize) -> Option<Test> {
        self.played(words, player).or_else(|| {
            words.attempt(|words| {
                words.skip(&PLAYS);
                words.skip(&NOT).then_some(())?;
                self.played(words, player).map(Test::negated)
            })
        })
    }

    /// An action, perhaps after a verb. The table's own labels come before the words for roles.
    fn played(&self, words: &mut Words, player: usize) -> Option<Test> {
        let cooperates = Test::Is(self.roles.cooperate[player]);
        let action = |words: &mut Words| match words.name(&self.table.strategies[player]) {
            Some(action) => Some(Test::Is(action)),
            None if words.skip(&["cooperate", "cooperates", "cooperated", "C"]) => Some(cooperates),
            None if words.skip(&["defect", "defects", "defected", "D"]) => Some(cooperates.negated()),
            None => words.skip(&["punish", "punishes", "punished"]).then_some(Test::Is(self.roles.punish[player])),
        };
        words.attempt(|words| words.skip(&PLAYS).then(|| action(words))?).or_else(|| action(words))
    }

    fn no_action(&self, mut words: Words, player: usize) -> ReadError {
        if words.skip(&["anybody", "anyone", "somebody", "someone", "either"]) {
            return error!(
                "A rule cannot ask what either player did. Write one rule with “I” and one with “the other”."
            );
        } else if words.skip(&["("]) {
            return error!("A rule cannot name a cell. Write it as in “if I cooperate and the other defects”.");
        }
        words.skip(&NOT);
        words.skip(&PLAYS);
        let (who, labels) = (brief(&self.table.players[player]), brief(&self.table.strategies[player].join(", ")));
        match clause(words) {
            "" => error!("An action of {who} is missing. Write cooperate, defect or one of: {labels}."),
            text => error!("{} names no action of {who}. Write cooperate, defect or one of: {labels}.", excerpt(text)),
        }
    }
}

/// The text up to the next comma or arrow, to quote in a message.
fn clause(words: Words<'_>) -> &str {
    let ends = [",", ";", " go to", "->"].iter().filter_map(|end| words.0.find(end));
    words.0[..ends.min().unwrap_or(words.0.len())].trim()
}
