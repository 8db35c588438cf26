//! The notation of positional games: `fields` finds the keyed lines, and `board`, `own` and `play` read them.

mod board;
pub mod edit;
mod faults;
mod fields;
mod marks;
mod own;
mod play;
pub(crate) mod words;
mod write;

pub use board::{BOARDS, NamedBoard, board_line};
pub use faults::move_fault;
pub(crate) use fields::without_comment;
pub use write::write;

use maximin_exact::ReadError;
use maximin_games::game::{About, Form, Game};
use maximin_games::positional::{Board, Positional, Rules, Side};

use crate::notation::Notation;
use crate::text::{Comma, bail, error, excerpt};
use crate::{Comment, Format, Reading};
use faults::board_error;
use fields::{Field, Fields};
use words::{GREATEST_COUNT, letters_and_digits, look_up, number, rule_name, with_others};

impl Notation for Positional {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn recognises(text: &str) -> bool {
        fields::is_positional(text)
    }

    fn read(text: &str, _comma: Option<Comma>) -> Result<Reading, ReadError> {
        let mut fields = Fields::of(text)?;
        let mut notes = std::mem::take(&mut fields.notes);
        let mut game = empty_game(&fields, &mut notes)?;
        let named = ["rules", "starts"].into_iter().filter_map(|key| fields.get(key));
        notes.extend(named.filter_map(|field| field.stray_mark_note(&field.text())));
        if let Some(field) = fields.get("bias") {
            game.bias = bias(field, game.rules)?;
        }
        if let Some(field) = fields.get("starts") {
            game.starts = starter(field, game.rules)?;
        }
        if let Some(field) = fields.get("tolerance") {
            let tolerance = number(&field.text()).ok_or_else(|| field.refuse("write a whole number, 0 or more"))?;
            game.tolerance = tolerance.min(GREATEST_COUNT);
            notes
                .extend((game.rules != Rules::Discrepancy).then(|| "The tolerance counts only in Discrepancy.".into()));
        }
        play::read(&mut game, fields.get("setup"), fields.get("played"), &mut notes)?;
        Ok(Reading::new(Game { about: fields.about, form: Form::Positional(Box::new(game)) }, notes))
    }

    fn comments(text: &str) -> Vec<Comment> {
        fields::comments(text)
    }

    fn write(&self, about: &About, _format: Format) -> String {
        write(about, self)
    }

    fn summary(&self) -> String {
        let players = self.rules.players().join(" against ");
        format!("a positional game of {players}")
    }
}

const OTHER_RULE_NAMES: [(&str, Rules); 3] =
    [("strong", Rules::MakerMaker), ("picker-chooser", Rules::WaiterClient), ("chooser-picker", Rules::ClientWaiter)];

fn empty_game(fields: &Fields, notes: &mut Vec<String>) -> Result<Positional, ReadError> {
    let chosen = fields.get("rules").map(rules).transpose()?;
    match (fields.get("board"), fields.get("sets"), fields.get("positions")) {
        (Some(field), None, None) => {
            let (shape, usual) = board::read(field, notes)?;
            let rules = chosen.unwrap_or(usual);
            let board = Board::build(shape, rules).map_err(|error| board_error(field, error, None))?;
            Ok(Positional::new(board, rules))
        }
        (Some(_), Some(field), _) | (Some(_), _, Some(field)) => {
            Err(field.refuse("a named board has its own elements and sets. Remove this line or the “board:” line"))
        }
        (None, Some(sets), elements) => {
            let board = own::read(sets, elements, notes)?;
            let rules = chosen.unwrap_or(board.shape.default_rules());
            Ok(Positional::new(board, rules))
        }
        (None, None, _) => bail!("The game has no board. Add a line such as “board: hex 4” or “sets: a b c / c d”."),
    }
}

fn rules(field: &Field) -> Result<Rules, ReadError> {
    let text = field.text();
    let other = OTHER_RULE_NAMES.iter().find(|(name, _)| letters_and_digits(name) == letters_and_digits(&text));
    match (other, look_up(&text, &Rules::ALL.map(rule_name))) {
        (Some(&(_, rules)), _) => Ok(rules),
        (_, Ok(at)) => Ok(Rules::ALL[at]),
        (_, Err(advice)) => {
            let advice = with_others(advice, "For both players to mark X: all-x, or notakto.");
            bail!(on field.line() => "{text} is not a rule. {advice}", text = excerpt(&text))
        }
    }
}

fn bias(field: &Field, rules: Rules) -> Result<[usize; 2], ReadError> {
    let text = field.text();
    let parts = text.trim_matches(['(', ')']).split(|c: char| c.is_whitespace() || ":,/".contains(c));
    match parts.filter(|part| !part.is_empty()).take(3).map(number).collect::<Vec<_>>()[..] {
        [Some(2..), Some(1..)] if rules.has_waiter() => {
            Err(field.refuse("Client keeps one element of each offer, so the bias must be 1:q, such as 1:2"))
        }
        [Some(first @ 1..), Some(second @ 1..)] => Ok([first, second].map(|claims| claims.min(GREATEST_COUNT))),
        _ => Err(field.refuse("a bias is two whole numbers, each at least 1, such as 2:1")),
    }
}

fn starter(field: &Field, rules: Rules) -> Result<Side, ReadError> {
    if rules.has_waiter() {
        return Err(field.refuse("Waiter opens every round with an offer. Remove this line"));
    }
    let text = field.text();
    look_up(&text, &rules.roles().map(str::to_lowercase)).map_err(|advice| {
        let (rules, text) = (rules.title(), excerpt(&text));
        error!(on field.line() => "“starts:” needs a role of {rules}, and {text} is none. {advice}")
    })
}
