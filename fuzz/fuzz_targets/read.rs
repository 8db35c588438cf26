//! Any bytes give a short message, or a game that every format gives back unless it says what it loses.

#![no_main]

use maximin_core::internal::notation::{Format, decode, inspect};
use maximin_core::{Game, read};

const LONGEST_MESSAGE: usize = 600;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let inspection = inspect(&text, None);
    let others = inspection.comma_choices.iter().map(|&comma| inspect(&text, Some(comma)).result);
    for result in others.chain([inspection.result]) {
        match result {
            Ok(reading) => {
                reading.notes.iter().for_each(|note| check_message(note));
                check_formats(&reading.game);
            }
            Err(error) => check_message(&error.to_string()),
        }
    }
});

fn check_message(message: &str) {
    assert!((1..=LONGEST_MESSAGE).contains(&message.chars().count()), "{message:?}");
}

fn check_formats(game: &Game) {
    for format in Format::ALL.iter().filter(|format| format.applies_to(game)) {
        let text = format.write(game);
        let again = read(&text).unwrap_or_else(|error| panic!("{format:?} is refused: {error} {text:?}"));
        let losses = format.losses(game);
        assert!((again == *game) == losses.is_empty(), "{format:?} differs: {losses:?} {text:?}");
    }
}
