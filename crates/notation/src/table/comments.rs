//! The comments among the rows of a table, and the prose around it.

use itertools::Itertools;

use super::{body, source, split};
use crate::comments::{Comment, hashed};
use crate::text::{Separator, plain_lines, quote};

/// `prose` has the words that the reader left out, by line.
pub fn find(text: &str, prose: &[(usize, String)]) -> Vec<Comment> {
    let prose = prose.iter().map(|(line, words)| Comment::saying(*line, words));
    let all = prose.chain(marked(text)).sorted_by_key(|comment| comment.line);
    all.dedup_by(|first, second| first.line == second.line).map(unlike_a_row).collect()
}

fn marked(text: &str) -> Vec<Comment> {
    let has_marks = text.contains('#') || text.contains('%');
    let Some(Ok((heading, body, _))) = has_marks.then(|| body::find(text)) else { return Vec::new() };
    let start = body.lines.number;
    let in_heading = hashed(text).take_while(|line| line.number < start).map(Comment::whole);
    let Some(marks) = source::comment_marks(&body, &heading.parameters.names()) else {
        let separator = split::separator(&body, &heading);
        let in_body = hashed(text).filter(|line| line.number >= start && split::is_comment(line.text, separator));
        return in_heading.chain(in_body.map(Comment::whole)).collect();
    };
    let in_source = plain_lines(text).skip(start - 1).filter_map(|line| {
        let stands_apart = |&(at, _): &(usize, &str)| at == 0 || line.text[..at].ends_with(char::is_whitespace);
        let (at, _) = line.text.match_indices(marks).find(stands_apart)?;
        Some(Comment::saying(line.number, line.text[at..].trim_start_matches(marks)))
    });
    in_heading.chain(in_source).collect()
}

/// Quotes a comment that would be a row in a table as the editor writes it.
fn unlike_a_row(comment: Comment) -> Comment {
    if [Separator::BAR, Separator::Spaces].into_iter().all(|separator| split::is_comment(&comment.text, separator)) {
        return comment;
    }
    Comment { text: format!("# {}", quote(comment.text.trim_start()[1..].trim())), ..comment }
}
