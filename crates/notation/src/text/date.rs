//! The dates and times that spreadsheets make of typed fractions and pairs.

use itertools::Itertools;

/// How the months' short names start in English, French, German, Italian, Portuguese and Spanish.
const MONTHS: &str = "jan ene gen feb fév fev mar mär mrz apr avr abr may mai mag jun jui giu jul lug aug aoû ago sep set \
    oct okt ott out nov dec déc dez dic";

pub const DATE_ADVICE: &str = "A spreadsheet turns a fraction such as 1/2 into a date: type '1/2 or =1/2, and format the \
    cell as text or as a number.";

/// Whether the text is like `2-Jan`, `02. Jan`, `Jan-02`, `1/2/2026`, `02.01.` or `3:01`.
pub fn is_date(text: &str) -> bool {
    let is_number = |part: &str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| {
        let name = part.trim_start().to_lowercase();
        name.chars().count() <= 4 && MONTHS.split(' ').any(|start| name.starts_with(start))
    };
    let fits = |mark: char| match text.trim_end_matches('.').splitn(4, mark).collect_vec()[..] {
        [hours, minutes] if mark == ':' => is_number(hours) && is_number(minutes) && minutes.len() == 2,
        [day, month] if is_number(day) && is_number(month) => mark == '.' && text.ends_with('.'),
        [first, second] => (is_number(first) && is_month(second)) || (is_month(first) && is_number(second)),
        [first, month, last] => is_number(first) && (is_number(month) || is_month(month)) && is_number(last),
        _ => false,
    };
    text.len() < 16 && ['-', '/', '.', ':'].into_iter().any(fits)
}
