//! The text of one cell in LaTeX, without its markup.

use std::borrow::Cow;

use maximin_exact::rational::parse::without_sign;

use crate::text::{collapsed, is_sign, looks_numeric, push_apart};

/// Commands that only style what follows.
const STYLES: &str = "hline hdashline toprule midrule bottomrule addlinespace left right big Big bigl bigr bf it rm em \
                      bfseries itshape displaystyle small large centering underline uline overline boxed fbox mbox emph \
                      boldsymbol bm ensuremath operatorname makecell shortstack hfill strut num ! ( ) [ ] Hline \
                      circled mathstrut textstyle footnotesize scriptsize Large noindent ul tabularnewline Body";
/// Commands whose first argument is not text.
const SETTINGS: &str = "cline hhline cmidrule noalign color textcolor cellcolor rowcolor colorbox phantom hphantom \
                        vphantom hspace vspace label rotatebox raisebox parbox Block end RowStyle";

/// Takes a short bracketed argument off the front of `rest`, if there is one.
pub fn take_bracketed<'a>(rest: &mut &'a str, open: char, close: char) -> Option<&'a str> {
    const LONGEST: usize = 2_000;
    let (inner, mut depth) = (rest.trim_start().strip_prefix(open)?, 1);
    let (end, _) = inner.char_indices().take(LONGEST).find(|&(_, c)| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    })?;
    *rest = &inner[end + 1..];
    Some(&inner[..end])
}

/// A group in braces, or else one character. A group that is never closed takes all that is left.
fn take_argument<'a>(rest: &mut &'a str) -> &'a str {
    take_bracketed(rest, '{', '}').unwrap_or_else(|| {
        let text = rest.trim_start();
        let length = text.chars().next().map_or(0, |c| if c == '{' { text.len() } else { c.len_utf8() });
        *rest = &text[length..];
        &text[..length]
    })
}

/// An argument, in brackets if it would fall apart without its braces. Below a line, even a product would.
fn grouped(argument: &str, is_below: bool) -> Cow<'_, str> {
    let bare = without_sign(argument.trim()).1;
    let is_command = bare.strip_prefix('\\').is_some_and(|name| name.chars().all(char::is_alphabetic));
    let is_one =
        is_command || bare.chars().count() <= 1 || bare.chars().all(|c| c.is_ascii_digit() || ".,*{}".contains(c));
    let is_product = !is_below && !bare.contains(is_sign);
    if is_one || is_product { argument.into() } else { format!("({argument})").into() }
}

/// A cell's text without its markup, and the columns it spans. Unknown commands stay, so they are never numbers.
pub fn plain_text(mut rest: &str) -> (String, usize) {
    let (mut text, mut columns, mut after_markup) = (String::new(), 1, false);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '{' | '}' | '$' => {}
            '^' if rest.starts_with('{') => {
                let mut after = rest;
                text.push('^');
                if let Cow::Owned(exponent) = grouped(take_argument(&mut after), true) {
                    text.push_str(&exponent);
                    rest = after;
                }
            }
            '~' => text.push(' '),
            '\\' => {
                let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                let (name, after) = rest.split_at(letters.max(rest.chars().next().map_or(0, char::len_utf8)));
                rest = after;
                if name == "multicolumn" {
                    columns = take_argument(&mut rest).trim().parse().unwrap_or(1).clamp(1, 1_000);
                }
                command(name, &mut rest, &mut text);
            }
            _ if after_markup => push_apart(&mut text, c.encode_utf8(&mut [0; 4])),
            _ => text.push(c),
        }
        after_markup = "{}$\\".contains(c);
    }
    let text = collapsed(&text);
    let number = text
        .replace("\\ast", "*")
        .replace("\\star", "*")
        .replace("\\dagger", "*")
        .replace("^*", "*")
        .replace("- ", "-");
    (if looks_numeric(&number) { number } else { text }, columns)
}

fn command(name: &str, rest: &mut &str, text: &mut String) {
    let is_among = |names: &str| names.split(' ').any(|known| known == name);
    let mut skip = |count: usize| {
        for _ in 0..count {
            take_bracketed(rest, '[', ']').or_else(|| take_bracketed(rest, '(', ')'));
            take_argument(rest);
        }
    };
    match name {
        "multirow" | "rule" => skip(2),
        "begin" => {
            let has_columns = take_argument(rest).starts_with("block");
            take_bracketed(rest, '[', ']');
            has_columns.then(|| take_argument(rest));
        }
        "renewcommand" | "newcommand" | "setlength" => skip(2),
        "usepackage" | "documentclass" => skip(1),
        "multicolumn" => skip(1),
        _ if is_among(SETTINGS) => skip(1),
        _ if is_among("frac dfrac tfrac nicefrac sfrac cfrac") => {
            // The spaces keep `2\frac12` from becoming 21/2.
            let gap = if text.ends_with(|c: char| c.is_ascii_digit() || c == '.') { " " } else { "" };
            let (above, below) = (grouped(take_argument(rest), false), grouped(take_argument(rest), true));
            let is_operand = text.trim_end().ends_with(['/', '^']) || rest.starts_with('^');
            let [open, close] = if is_operand { ["(", ")"] } else { ["", ""] };
            text.extend([gap, open, &above, "/", &below, close]);
            text.push_str(if rest.starts_with([',', ')', ';']) { "" } else { " " });
        }
        _ if is_among("diagbox backslashbox slashbox") => {
            take_bracketed(rest, '[', ']');
            // Unknown commands are dropped from the names, so that one backslash parts them.
            let names = [take_argument(rest), take_argument(rest)]
                .map(|name| name.rsplit('{').next().unwrap_or(name).replace(['}', '$', '\\'], ""));
            text.push_str(&names.join(" \\ "));
        }
        "textbackslash" => text.push('\\'),
        "textasciitilde" => text.push('~'),
        "textasciicircum" => text.push('^'),
        "textless" => text.push('<'),
        "textgreater" => text.push('>'),
        "textbar" => text.push('|'),
        "textminus" => text.push('-'),
        "," => text.push('\u{2009}'),
        " " | ";" | ":" | "\\" | "quad" | "qquad" => text.push(' '),
        _ if is_among("% & $ _ # { } min max") => text.push_str(name),
        _ if is_among(STYLES) || is_among("text textbf textit textrm textsf texttt textsc textnormal") => {}
        _ if name.starts_with("math") => {}
        _ => text.extend(["\\", name]),
    }
}
