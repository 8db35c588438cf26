//! Trees as Mermaid flowcharts: solid links are moves, and dotted ones join information sets.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::game::About;
use maximin_games::limits;
use maximin_games::tree::{Mover, Tree};
use rustc_hash::FxHashSet;

use super::checks::{check_size, may_pass_digit_limit};
use super::flowchart::{Part, Stroke, ends_directive, opening, scan};
use super::graph::{Graph, Source};
use super::leaf::Leaf;
use super::markup::{escape, plain, unescape};
use super::sketch::{Change, Replacement, Sketch};
use super::words::{Wording, split_suffix};
use crate::comments::Comment;
use crate::text::wrapper::{offset, prose_notes};
use crate::text::{DigitCount, Heading, Line, heading, is_heading, plain_lines};

/// Where the parts of a sketch stand in its text.
pub struct Places<'a> {
    /// For each node.
    nodes: Vec<Source<'a>>,
    first_line: &'a str,
    last_line: &'a str,
}

pub(super) fn sketch(text: &str) -> Result<(Sketch<'_>, Places<'_>), ReadError> {
    count_parts(text)?;
    let mut graph = Graph::default();
    let last = scan(text, |line, part| graph.add(line, part))?;
    let first = opening(text).unwrap_or(last);
    let (mut sketch, nodes) = graph.into_sketch(first.number, read_heading(text, first.number)?)?;
    let below = plain_lines(&text[offset(text, last.text)..]).skip(1).filter(|line| !is_frame(line.text));
    let below = below.map(|line| Line { number: last.number + line.number - 1, ..line });
    sketch.notes.extend(prose_notes(prose_above(text, first.number).chain(below)));
    Ok((sketch, Places { nodes, first_line: first.text, last_line: last.text }))
}

/// A dry run, so that too large a tree is refused before it takes memory.
fn count_parts(text: &str) -> Result<(), ReadError> {
    let counts_digits = may_pass_digit_limit(text);
    if text.len() < limits::NODES && !text.contains('&') && !counts_digits {
        return Ok(());
    }
    let (mut moves, mut others, mut ids, mut digits) = (0, 0, FxHashSet::default(), DigitCount::default());
    let count = |line, part| {
        match part {
            Part::Link { stroke: Stroke::Arrow, .. } => moves += 1,
            Part::Link { .. } => others += 1,
            Part::Node { id, text } => {
                ids.insert(id);
                if let Some(text) = text.filter(|_| counts_digits).map(plain) {
                    let more = Leaf::of(split_suffix(&text, *b"{}").0).digits();
                    digits.add(more).map_err(|error| error.with_line(line))?;
                }
            }
            _ => {}
        }
        check_size(ids.len().max(1 + usize::max(moves, others)), 0, 0)
    };
    scan(text, count).map(drop)
}

/// Our heading lines stand in comments, or above the chart as in Mermaid's own front matter.
fn read_heading(text: &str, opening: usize) -> Result<Heading, ReadError> {
    let mut lines = String::new();
    for line in plain_lines(text) {
        let words = line.text.trim_start().strip_prefix("%%").or((line.number < opening).then_some(line.text));
        lines.extend([&*words.filter(|words| is_heading(words)).map(unescape).unwrap_or_default(), "\n"]);
    }
    heading::read(&lines).and_then(|(heading, _)| heading.refuse_symmetric().map(|()| heading))
}

/// The comments that are neither a heading nor Mermaid's settings, and the prose above the chart.
pub(super) fn comments(text: &str) -> Vec<Comment> {
    let marked = plain_lines(text).filter_map(|line| {
        let words = line.text.trim_start().strip_prefix("%%")?;
        (!words.starts_with('{') && !is_heading(words)).then(|| Comment::saying(line.number, words))
    });
    let prose = prose_above(text, opening(text).map_or(1, |line| line.number));
    let prose = prose.filter(|line| line.text.contains(char::is_alphanumeric) && !line.text.starts_with("```"));
    prose.map(|line| Comment::saying(line.number, line.text)).chain(marked).collect()
}

/// Whether the line is a comment, or only marks where a chart starts or ends.
fn is_frame(line: &str) -> bool {
    let line = line.trim();
    let is_tag = line.starts_with('<') && line.ends_with('>') && line.matches('<').count() == 1;
    is_tag || line.starts_with("%%") || matches!(line.trim_start_matches([':', ' ']), "" | "mermaid")
}

/// The lines above the chart that are neither a heading nor Mermaid's settings.
fn prose_above(text: &str, opening: usize) -> impl Iterator<Item = Line<'_>> {
    let (mut is_config, mut is_directive) = (false, false);
    plain_lines(text).take(opening - 1).filter(move |&Line { text, .. }| {
        is_config = text.trim_start().starts_with("config:") || (is_config && text.starts_with([' ', '\t']));
        let is_setting = is_config || is_directive;
        is_directive = (is_directive || text.trim_start().starts_with("%%{")) && !ends_directive(text);
        !is_setting && !is_frame(text) && !is_heading(text)
    })
}

/// How to make a change in the text that has these places.
pub(super) fn replacements<'a>(places: &Places<'a>, change: Change) -> Vec<Replacement<'a>> {
    let end = |text: &'a str| &text[text.len()..];
    let reworded = |(node, new): (usize, String)| match places.nodes[node] {
        Source { text: Some(text), .. } => (text, format!("\"{}\"", escape(&new))),
        Source { id, text: None } => (end(id), format!("[\"{}\"]", escape(&new))),
    };
    let link = |set: &Vec<usize>| format!("\n  {}", set.iter().map(|&node| places.nodes[node].id).join(" -.- "));
    match change {
        Change::Reword(nodes) => nodes.into_iter().map(reworded).collect(),
        Change::Join(sets) => vec![(end(places.last_line), sets.iter().map(link).collect())],
        Change::Declare(line) => vec![(end(places.first_line), format!("\n  %% {}", escape(&line)))],
    }
}

pub fn write(about: &About, tree: &Tree) -> String {
    let (mut text, wording) = (String::from("flowchart TD\n"), Wording::new(tree, true));
    for line in heading::write(about, Some(&tree.players)).lines() {
        let (key, value) = line.split_once(':').unwrap_or((line, ""));
        text += &format!("  %% {key}:{}\n", escape(value));
    }
    for line in tree.parameters().map(heading::write_parameters).unwrap_or_default().lines() {
        text += &format!("  %% {line}\n");
    }
    for node in tree.nodes() {
        text += &match (tree.parent(node), &*wording.move_into(node)) {
            (None, _) => "  ".into(),
            (Some((parent, _)), "") => format!("  n{parent} --> "),
            (Some((parent, _)), label) => format!("  n{parent} -->|\"{}\"| ", escape(label)),
        };
        let (open, close) = match tree.choice(node).map(|set| set.mover) {
            Some(Mover::Player(_)) => ("((", "))"),
            Some(Mover::Chance) => ("{", "}"),
            None => ("[", "]"),
        };
        text += &format!("n{node}{open}\"{}\"{close}\n", escape(&wording.node(node, ["(", ")"])));
    }
    for pair in tree.members().iter().flat_map(|members| members.windows(2)) {
        text += &format!("  n{} -.- n{}\n", pair[0], pair[1]);
    }
    text
}
