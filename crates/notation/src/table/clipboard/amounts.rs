//! The numbers behind a spreadsheet's formats: `1 1/2`, `$(300.00)`, `1.200,50 €`, and `0.33` for a third.

use itertools::Itertools;
use maximin_exact::rational::parse::{parse, without_sign};
use maximin_exact::{Rational, decimal};

use crate::table::source::html_parts::Cell;
use crate::text::{CURRENCIES, Comma, excerpt, has_groups, looks_numeric, mixed_number, payoff};

/// What a comma is in a spreadsheet's number. A point is then the other.
const COMMAS: [Comma; 2] = [Comma::Thousands, Comma::Decimal];

/// Respells the cells that the reader would refuse or take for another number, and says so.
pub fn undo_formats(mut cells: Vec<&mut Cell>, html: &str) -> Vec<String> {
    let commas = possible_commas(&cells, html);
    let numbers = cells.iter().map(|cell| held(cell).or_else(|| shown(&cell.text, &commas))).collect_vec();
    let numbered = || cells.iter().map(|cell| &*cell.text).zip(&numbers);
    let is_misread = |text: &str, number: &Rational| {
        [None, Some(Comma::Thousands), Some(Comma::Decimal)]
            .into_iter()
            .all(|comma| !payoff(text, comma).is_ok_and(|(read, _)| read == *number))
    };
    let example = numbered().find_map(|(text, number)| {
        let number = number.as_ref().filter(|number| is_misread(text, number))?;
        Some((excerpt(text), written(number)))
    });
    let may_have_pairs = numbered().any(|(text, number)| number.is_none() && text.contains(',') && looks_numeric(text));
    let may_be_rounded = has_formats(html) && cells.iter().all(|cell| cell.value.is_none());
    let mut notes = Vec::new();
    if let Some((cell, number)) = example {
        notes.push(format!("Formatted cells were read as the numbers that they hold, such as {number} for {cell}."));
        for (cell, number) in cells.iter_mut().zip(&numbers) {
            // A comma that stayed might no longer be told from a pair's, or agree with the new points.
            let has_comma = cell.text.contains(',') && !may_have_pairs;
            if let Some(number) = number.as_ref().filter(|number| has_comma || is_misread(&cell.text, number)) {
                cell.text = written(number);
            }
        }
    }
    notes.extend(may_be_rounded.then(|| {
        "Excel copies numbers as it shows them, and a format may round them. For their full values, drop the \
         workbook’s file on this page."
            .into()
    }));
    notes
}

/// Excel names its decimal mark. Otherwise a meaning is possible if it fits every number.
fn possible_commas(cells: &[&mut Cell], html: &str) -> Vec<Comma> {
    if let Some(mark) = css_values(html, "mso-displayed-decimal-separator").next() {
        return vec![if mark == "," { Comma::Decimal } else { Comma::Thousands }];
    }
    let misfits =
        |comma, text: &str| amount(text, comma).is_none() && COMMAS.iter().any(|&c| amount(text, c).is_some());
    let fitting = COMMAS.into_iter().filter(|&comma| !cells.iter().any(|cell| misfits(comma, &cell.text)));
    Some(fitting.collect_vec()).filter(|commas| !commas.is_empty()).unwrap_or(COMMAS.into())
}

/// Whether Excel's styles have a format for numbers.
fn has_formats(html: &str) -> bool {
    let is_for_text_or_dates = |format: &str| ["General", "@", "mm", "Date", "Time"].iter().any(|s| format.contains(s));
    css_values(html, "mso-number-format").any(|format| format.contains('#') || !is_for_text_or_dates(format))
}

/// The start of each value that Excel's styles give a property, without quotes or a backslash.
fn css_values<'a>(html: &'a str, property: &'a str) -> impl Iterator<Item = &'a str> {
    let values = html.split(property).skip(1).map(|rest| rest.trim_start_matches([':', ' ', '"', '\\']));
    values.filter_map(|value| value.split(['"', ';', '}']).next())
}

/// The cell's value, if its text shows that value, perhaps rounded or without its sign. A date's text does not.
fn held(cell: &Cell) -> Option<Rational> {
    let (value, _) = parse(cell.value.as_ref()?).ok()?;
    let is_dash = without_sign(&cell.text) == (true, "");
    let text = cell.text.trim_matches(['(', ')']);
    let shown = COMMAS.iter().filter_map(|&comma| amount(text, comma)).chain(is_dash.then(|| 0.into())).collect_vec();
    // A spreadsheet keeps some 15 figures, so a cell that shows 1/3 holds nothing better.
    let noise = &value.abs() / &Rational::from(10_i64.pow(14));
    let rounding = Rational::small_ratio(1, 2).max(&value.abs() / &Rational::from(20));
    let exact = shown.iter().find(|&shown| (shown - &value).abs() <= noise).cloned();
    let is_shown = shown.iter().any(|shown| (&shown.abs() - &value.abs()).abs() <= rounding);
    exact.or(is_shown.then_some(value))
}

/// The number that the text shows under every possible meaning of commas.
fn shown(text: &str, commas: &[Comma]) -> Option<Rational> {
    // Without a currency, `(1,200)` may well be a pair.
    let may_be_pair = text.starts_with('(') && text.contains(',') && !text.contains(CURRENCIES);
    commas.iter().map(|&comma| amount(text, comma)).all_equal_value().ok()?.filter(|_| !may_be_pair)
}

fn amount(text: &str, comma: Comma) -> Option<Rational> {
    let currencies = text.matches(CURRENCIES).count();
    let bare = text.replacen(CURRENCIES, "", 1);
    let bare = bare.trim();
    let (is_negative, bare) = match bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inner) => (true, inner),
        None => without_sign(bare),
    };
    let size = match bare.trim() {
        // Accounts write a dash for nothing.
        "" if is_negative && currencies == 1 => 0.into(),
        _ if currencies > 1 => return None,
        bare => unsigned(bare, comma).filter(|size| !size.is_negative())?,
    };
    Some(if is_negative { -&size } else { size })
}

fn unsigned(text: &str, comma: Comma) -> Option<Rational> {
    if let Some((whole, fraction)) = text.split_whitespace().collect_tuple().filter(|_| text.contains('/')) {
        return mixed_number(whole, fraction).map(|(number, _)| number);
    }
    let text = match comma {
        Comma::Decimal if has_groups(text.split(',').next()?, &['.']) => &text.replace('.', ""),
        Comma::Decimal if text.contains('.') => return None,
        _ => text,
    };
    payoff(text, Some(comma)).ok().map(|(number, _)| number)
}

/// A decimal where there is one, so that the reader can offer the fraction that it rounds.
fn written(number: &Rational) -> String {
    let (text, is_exact) = decimal(number, 30);
    if is_exact { text } else { number.to_string() }
}
