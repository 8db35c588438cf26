//! One number in a box of its own, as a student types it.

use maximin_exact::Rational;
use maximin_exact::rational::parse::{NumberFault, is_digits, without_sign};

use super::comma::Comma;
use super::error::excerpt;
use super::number::{Fault, has_groups, payoff};

/// Each fraction that is one character, followed by its spelling.
const FRACTIONS: &str = "½1/2 ⅓1/3 ⅔2/3 ¼1/4 ¾3/4 ⅕1/5 ⅖2/5 ⅗3/5 ⅘4/5 ⅙1/6 ⅚5/6 ⅐1/7 ⅛1/8 ⅜3/8 ⅝5/8 ⅞7/8 ⅑1/9 ⅒1/10";
/// How far the full-width forms, which East Asian keyboards type, lie above ASCII.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// Reads what a cell may hold, and also `0,5`, `½`, `1 1/2`, `33⅓%` and `p = 1/2`. An error is a whole sentence.
pub fn typed_number(text: &str) -> Result<Rational, String> {
    let plain = spelled_out(text);
    let (is_negative, size) = without_sign(without_name(&plain).trim());
    let (size, scale) = size.strip_suffix('%').map_or((size, 1), |size| (size, 100));
    let size = size.trim();
    if has_groups(size, &[',']) && size.matches([',', '.']).count() == 1 {
        let (decimal, whole) = (size.replace(',', "."), size.replace(',', ""));
        return Err(format!("{} may mean {decimal} or {whole}. Write it without the comma.", excerpt(text)));
    }
    let size = unsigned(size).map_err(|fault| fault.explain(text.trim()))? / Rational::from(scale);
    Ok(if is_negative { -&size } else { size })
}

fn spelled_out(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match (c, FRACTIONS.split(' ').find_map(|entry| entry.strip_prefix(c))) {
            (_, Some(fraction)) => plain.extend([" ", fraction, " "]),
            ('！'..='～', _) => plain.extend(char::from_u32(u32::from(c) - FULL_WIDTH)),
            _ => plain.push(c),
        }
    }
    plain
}

/// Drops the `p₁ =` of `p₁ = 1/2`.
fn without_name(text: &str) -> &str {
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    text.split_once('=').filter(|(name, _)| is_name(name.trim())).map_or(text, |(_, number)| number)
}

/// A number without its sign, which may be a whole number and a proper fraction.
fn unsigned(text: &str) -> Result<Rational, NumberFault> {
    let plain = |text: &str| {
        let comma = if has_groups(text, &[',']) { Comma::Thousands } else { Comma::Decimal };
        match payoff(text, Some(comma)) {
            Ok((number, _)) if without_sign(text).1 == text => Ok(number),
            Err(Fault::Number(fault)) => Err(fault),
            _ => Err(NumberFault::NotANumber),
        }
    };
    let is_mixed = |(whole, part): &(&str, &str)| {
        let is_figures = |text: &str| !text.trim().is_empty() && is_digits(text.trim());
        is_figures(whole)
            && part.split_once(['/', '⁄']).is_some_and(|(above, below)| [above, below].map(is_figures) == [true; 2])
    };
    let Some((whole, part)) = text.split_once(char::is_whitespace).filter(is_mixed) else { return plain(text) };
    let (whole, part) = (plain(whole)?, plain(part)?);
    if part < Rational::ONE { Ok(whole + part) } else { Err(NumberFault::NotANumber) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_students_type_it() {
        for (meant, spellings) in [
            ("1/2", "1/2|1 / 2|.5|0.5|0,5|,5|0,500|50%|50 %|½| ½ |+1/2|１／２|０．５|５０％|1⁄2|p = 1/2|q₁=0,5"),
            ("-1/2", "-1/2|−1/2|- 1/2|-½|–0,5|－０．５|v = -50%|1/-2"),
            ("3/2", "1½|1 ½|1 1/2|1  1 / 2|1,5|1,50|150%"),
            ("-3/2", "-1½|−1 1/2"),
            ("1/3", "⅓|33⅓%|33 1/3 %"),
            ("1000000", "1,000,000|1e6|1\u{a0}000\u{a0}000"),
            ("2001/2", "1,000.5|1000,5"),
        ] {
            for text in spellings.split('|') {
                assert_eq!(typed_number(text).map(|number| number.to_string()).as_deref(), Ok(meant), "{text}");
            }
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        assert_eq!(typed_number("1,000").unwrap_err(), "“1,000” may mean 1.000 or 1000. Write it without the comma.");
        assert!(typed_number("１/0").unwrap_err().starts_with("“１/0” divides by zero"));
        assert!(typed_number("1e2000").unwrap_err().contains("limit"));
        for text in
            ["half", "1 2", "1 3/2", "--1", "-+1", "½½", "½1", "1/3, 2/3", "1,2,3", "2²", "1-p = 1/3", "%", "p ="]
        {
            assert!(typed_number(text).unwrap_err().starts_with(&format!("“{text}” is not a number")), "{text}");
        }
    }
}
