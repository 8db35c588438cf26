//! From the lines of a text to a coalitional game.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::coalitional::{Coalitional, Rule};
use maximin_games::game::{About, Form, Game};
use maximin_games::limits;

use super::lines::{Kind, Lines};
use super::numbers::Numbers;
use super::{listed, names, network, roster};
use crate::Reading;
use crate::text::parameter::unused_notes;
use crate::text::{Comma, Heading, bail, excerpt};

pub fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
    let lines = Lines::of(text);
    let Some(kind) = lines.kind() else {
        bail!("A coalitional game needs a line such as “worth: A B = 90” or “voting: 51; 49, 48, 3”.");
    };
    let Heading { about, parameters, mut notes, .. } = heading(&lines)?;
    if let Some((_, other)) = lines.rule.iter().find(|(key, _)| key.is_some_and(|key| key != kind)) {
        bail!(quoting other.line => "{text} cannot go with the lines of “{key}:” above it. Keep one of the two kinds.", key = kind.key());
    } else if let Some(again) = lines.players.get(1) {
        bail!(quoting again.line => "{text} gives the players again. Remove one of the two lines.");
    }
    let most = if kind == Kind::Voting { limits::VOTERS } else { limits::LISTED_PLAYERS };
    let declared = lines.players.first().map(|&line| names::declared(line, most)).transpose()?;
    let mut numbers = Numbers::new(&parameters, comma);
    let (players, rule) = match kind {
        Kind::Listed(sense) => listed::read(&lines, sense, declared, &mut numbers)?,
        Kind::Network => network::read(&lines, declared, &mut numbers)?,
        _ => roster::read(&lines, kind, (declared, most), &mut numbers)?,
    };
    let formulas = numbers.formulas.into_iter().sorted_by_key(|(place, _)| *place).collect_vec();
    let whole = if let Rule::Formula(formula, _) = &rule { Some(formula) } else { None };
    let is_used = |at| formulas.iter().map(|(_, formula)| formula).chain(whole).any(|formula| formula.mentions(at));
    notes.extend(numbers.notes.into_iter().chain(unused_notes(&parameters, &is_used)));
    let written =
        lines.players.iter().copied().chain(lines.parts()).flat_map(|part| [part.line.text.trim(), "\n"]).collect();
    let game = Coalitional { players, sense: kind.sense(), rule, parameters, formulas, written };
    Ok(Reading::new(Game { about, form: Form::Coalitional(game) }, notes))
}

/// A line above all else is the title, unless another line gives that.
fn heading(lines: &Lines) -> Result<Heading, ReadError> {
    let (mut heading, mut story) = (Heading::default(), Vec::new());
    for &line in &lines.heading {
        heading.take(line, &mut story)?;
        if heading.losses || heading.symmetric {
            bail!(quoting line => "{text} is for a matrix. Remove it; costs are listed as in “cost: A B = 90”.");
        }
    }
    for &line in &lines.preamble {
        if !heading.about.title.is_empty() || line.text.contains('=') {
            bail!(quoting line => "{text} is not a line of a coalitional game. Remove it, or start it with “about:”.");
        }
        heading.about.title = line.text.trim().into();
        heading.notes.push(format!("Line {}, {}, was read as the title.", line.number, excerpt(line.text)));
    }
    Ok(Heading { about: About { story: story.join("\n"), ..heading.about }, ..heading })
}
