//! Text made safe for LaTeX.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::alphabets::is_greek;
use super::math;
use super::text::harmless;

/// A word may break after this many characters.
const LONGEST_WORD: usize = 30;

pub fn escape(text: &str) -> String {
    let (mut escaped, mut word) = (String::new(), 0);
    // TeX cannot put a mark on the letter before it, so the two are composed.
    let text: String = harmless(text).nfc().collect();
    // Where there is no Greek word, a Greek letter stands for a quantity.
    let has_greek_words = text.chars().tuple_windows().any(|(first, second)| is_greek(first) && is_greek(second));
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        word = if character == ' ' { 0 } else { word + 1 };
        if word > 0 && word % LONGEST_WORD == 0 {
            escaped += "\\allowbreak%\n";
        }
        escaped += &match character {
            '-' | ',' | '\'' if characters.peek() == Some(&character) => format!("{character}{{}}"),
            _ if has_greek_words && is_greek(character) => character.into(),
            _ => spelled(character),
        };
    }
    escaped
}

fn spelled(character: char) -> String {
    let command = match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{character}"),
        // After a line break or an item these would start an argument.
        '[' | ']' | '*' => return format!("{{{character}}}"),
        '₀'..='₉' => return format!("\\textsubscript{{{}}}", character as u32 - '₀' as u32),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => return "~".into(),
        '\u{2010}' | '\u{2011}' => return "{-}".into(),
        // A space of no width, and the marks that choose a sign's style, have nothing to print.
        '\u{200b}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return String::new(),
        '\\' => "textbackslash",
        '^' => "textasciicircum",
        '~' => "textasciitilde",
        '`' => "textasciigrave",
        '<' => "textless",
        '>' => "textgreater",
        '|' => "textbar",
        '"' => "textquotedbl",
        _ => return math::symbol(character).map_or(character.into(), |command| format!("\\ensuremath{{{command}}}")),
    };
    format!("\\{command}{{}}")
}
