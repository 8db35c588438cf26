//! Unwrapping the rows of cells from LaTeX, HTML or a script.

mod calls;
mod html;
pub mod html_parts;
mod latex;
mod latex_prose;
mod lists;
mod script;
pub mod text;
mod unwrapped;

pub use script::has_matrix;

use maximin_exact::ReadError;

use super::body::Body;
use super::formula_cell;
use crate::text::{Separator, content_lines, pieces};
use text::Source;
use unwrapped::Unwrapped;

enum Language {
    Html,
    Latex,
    Script,
}

/// `None` for a plain table.
fn language(text: &str, names: &[String]) -> Option<Language> {
    let mut lines = content_lines(text).map(|line| line.text);
    let first = lines.clone().next().unwrap_or_default().trim_start();
    // A row such as `((v-c)/2, 0) (v, 1)` only looks like nested lists.
    let has_formulas = |line: &str| {
        let has_one = |separator| pieces(line, separator).any(|cell| formula_cell::is_valid(cell, names));
        !line.contains(['[', '=']) && [Separator::Spaces, Separator::COMMA, Separator::BAR].into_iter().any(has_one)
    };
    let starts_script = |line: &str| has_matrix(line) && !has_formulas(line);
    match () {
        // Any label can stand in our own tables.
        () if first.starts_with('|') => None,
        () if html::is_html(text) => Some(Language::Html),
        () if latex::is_latex(text, first) => Some(Language::Latex),
        () if script::is_lone_list(text) || lines.by_ref().take(40).any(starts_script) => Some(Language::Script),
        () => None,
    }
}

/// `None` for a plain table. `as_two_matrices` settles what [`Unwrapped::may_be_two_matrices`] leaves open.
pub fn unwrap<'a>(
    body: &Body<'a>,
    as_two_matrices: bool,
    names: &[String],
) -> Result<Option<Unwrapped<'a>>, ReadError> {
    let source = Source { text: body.lines.rest, first_line: body.lines.number };
    let unwrap = |language| match language {
        Language::Html => html::unwrap(source),
        Language::Latex => latex::unwrap(source, names),
        Language::Script => script::unwrap(source, as_two_matrices, names),
    };
    language(body.lines.rest, names).map(unwrap).transpose()
}

/// The characters that start a comment in the body's language. `None` for a plain table.
pub fn comment_marks(body: &Body, names: &[String]) -> Option<&'static [char]> {
    language(body.lines.rest, names).map(|language| match language {
        Language::Html => &[][..],
        Language::Latex => &['%'],
        Language::Script => &['#', '%'],
    })
}
