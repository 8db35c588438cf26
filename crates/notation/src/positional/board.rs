//! The `board:` line.

use maximin_exact::ReadError;
use maximin_games::limits;
use maximin_games::positional::{Graph, Rules, Shape};

use super::fields::Field;
use super::words::{look_up, number, with_hyphens, with_others};
use crate::text::{error, excerpt};

pub const TIC_TAC_TOE: Shape = Shape::Grid { columns: 3, rows: 3, in_a_line: 3 };
pub const SIM: (Shape, Rules) = (Shape::Clique { vertices: 6, size: 3 }, Rules::AvoiderAvoider);

/// A kind of board that the notation has a name for.
pub struct NamedBoard {
    name: &'static str,
    pub title: &'static str,
    /// A board of this kind, as it follows `board:`.
    pub example: &'static str,
    /// The sizes that it takes.
    sizes: &'static str,
}

const fn named(name: &'static str, title: &'static str, example: &'static str, sizes: &'static str) -> NamedBoard {
    NamedBoard { name, title, example, sizes }
}

pub const BOARDS: [NamedBoard; 12] = [
    named("tic-tac-toe", "Tic-tac-toe", "tic-tac-toe", "no numbers"),
    named("mnk", "In a row", "mnk 4 4 3", "the columns, the rows and the length of a line"),
    named("cube", "Cube", "cube 3 3", "the side and the dimensions"),
    named("hex", "Hex", "hex 4", "one size"),
    named("shannon", "Shannon", "shannon s-a s-b a-b a-t b-t", "its edges"),
    named("bridg-it", "Bridg-It", "bridg-it 3", "one size"),
    named("clique", "Clique", "clique 5 3", "the vertices of the graph and of a clique"),
    named("sim", "Sim", "sim", "no numbers"),
    named("connectivity", "Connectivity", "connectivity 4", "the number of vertices"),
    named("hamilton", "Hamilton cycle", "hamilton 5", "the number of vertices"),
    named("progression", "Progression", "progression 9 3", "the last number and the length of a progression"),
    named("boxes", "Boxes", "boxes 3 3 4", "the size of each box"),
];

impl NamedBoard {
    /// The place in [`BOARDS`] of the most particular name for `shape`; `None` for the user's own sets.
    pub fn of(shape: &Shape) -> Option<usize> {
        let line = match shape {
            _ if *shape == TIC_TAC_TOE => "tic-tac-toe".into(),
            _ if *shape == SIM.0 => "sim".into(),
            _ => board_line(shape)?,
        };
        BOARDS.iter().position(|board| line.split(' ').next() == Some(board.name))
    }

    fn usage(&self) -> String {
        let Self { name, example, sizes, .. } = self;
        if name == example {
            format!("{name} takes {sizes}")
        } else {
            format!("{name} takes {sizes}, as in “{example}”")
        }
    }
}

/// The shape, and the rules that it has unless others are named.
pub fn read(field: &Field, notes: &mut Vec<String>) -> Result<(Shape, Rules), ReadError> {
    let text = with_hyphens(&field.text());
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
    if first.eq_ignore_ascii_case("shannon") {
        let shape = Shape::Shannon(graph(rest).map_err(|fault| field.refuse(fault))?);
        let rules = shape.default_rules();
        return Ok((shape, rules));
    }
    let (typed, sizes) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let names = BOARDS.map(|board| board.name);
    let misuse = |at: usize| field.refuse(BOARDS[at].usage());
    let at = look_up(typed, &names).map_err(|advice| match look_up(first, &names) {
        Ok(at) => misuse(at),
        Err(near) => {
            let advice = if near.len() < advice.len() { near } else { advice };
            let advice = with_others(advice, "For an impartial game: nim, kayles, wythoff, chomp, graph, octal.");
            error!(on field.line() => "{text} is not a board. {advice}", text = excerpt(&text))
        }
    })?;
    let written = sizes.split(|c: char| c.is_whitespace() || ",xX×()".contains(c)).filter(|size| !size.is_empty());
    let numbers: Option<Vec<usize>> = written.take(limits::ELEMENTS + 1).map(number).collect();
    let is_signed = typed.strip_suffix('-').is_some_and(|name| name.ends_with([' ', '('])) || typed.ends_with('.');
    let (shape, rules) =
        numbers.filter(|_| !is_signed).and_then(|sizes| sized(names[at], &sizes)).ok_or_else(|| misuse(at))?;
    notes.extend(field.stray_mark_note(typed));
    // `boxes 3x4` may be meant as a product, and `progression 1,024` as one number.
    let has_product = sizes.contains(['x', 'X', '×']) && !matches!(shape, Shape::Grid { .. } | Shape::Hex(_));
    let has_thousands = sizes.split(',').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3);
    if let Some(line) = board_line(&shape).filter(|_| has_product || has_thousands) {
        let (line, usage) = (excerpt(&line), BOARDS[at].usage());
        notes.push(field.note(format!("the board was read as {line}: {usage}")));
    }
    Ok((shape, rules))
}

fn sized(name: &str, sizes: &[usize]) -> Option<(Shape, Rules)> {
    let shape = match (name, sizes) {
        ("sim", []) => return Some(SIM),
        ("tic-tac-toe", []) => TIC_TAC_TOE,
        ("mnk", &[columns, rows, in_a_line]) => Shape::Grid { columns, rows, in_a_line },
        ("cube", &[side, dimensions]) => Shape::Cube { side, dimensions },
        ("hex", &[size]) => Shape::Hex(size),
        ("hex", &[size, rows]) if size == rows => Shape::Hex(size),
        ("bridg-it", &[size]) => Shape::BridgIt(size),
        ("clique", &[vertices, size]) => Shape::Clique { vertices, size },
        ("connectivity", &[vertices]) => Shape::Connectivity(vertices),
        ("hamilton", &[vertices]) => Shape::Hamilton(vertices),
        ("progression", &[numbers, terms]) => Shape::Progression { numbers, terms },
        ("boxes", [_, ..]) => Shape::Boxes(sizes.into()),
        _ => return None,
    };
    let rules = shape.default_rules();
    Some((shape, rules))
}

/// A vertex keeps its first spelling. Reading stops once there are too many edges for a board.
fn graph(text: &str) -> Result<Graph, String> {
    let mut graph = Graph { vertices: vec!["s".into(), "t".into()], edges: Vec::new() };
    let mut numbers = rustc_hash::FxHashMap::from_iter([("s".to_string(), 0), ("t".to_string(), 1)]);
    let text = text.replace('-', " - ");
    let mut words = text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty());
    while let Some(first) = words.next().filter(|_| graph.edges.len() <= limits::ELEMENTS) {
        let is_vertex = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_.'′".contains(c));
        let ends = match (words.next(), words.next()) {
            (Some("-"), Some(second)) if is_vertex(first) && is_vertex(second) => [first, second],
            _ => {
                return Err(format!(
                    "the edge at {name} must be two names and a dash, such as s-a",
                    name = excerpt(first)
                ));
            }
        };
        let edge = ends.map(|name| {
            let vertex = *numbers.entry(name.to_lowercase()).or_insert(graph.vertices.len());
            graph.vertices.resize(numbers.len(), String::new());
            if !graph.edges.as_flattened().contains(&vertex) {
                graph.vertices[vertex] = name.into();
            }
            vertex
        });
        if edge[0] == edge[1] {
            return Err(format!("the edge {edge} joins a vertex to itself", edge = excerpt(&ends.join("-"))));
        }
        graph.edges.push(edge);
    }
    Ok(graph)
}

/// What follows `board:`, such as `mnk 4 4 3`; `None` for the user's own sets.
pub fn board_line(shape: &Shape) -> Option<String> {
    Some(match shape {
        Shape::Grid { columns, rows, in_a_line } => format!("mnk {columns} {rows} {in_a_line}"),
        Shape::Cube { side, dimensions } => format!("cube {side} {dimensions}"),
        Shape::Hex(size) => format!("hex {size}"),
        Shape::Shannon(Graph { vertices, edges }) => {
            edges.iter().fold("shannon".into(), |line: String, &[a, b]| line + " " + &vertices[a] + "-" + &vertices[b])
        }
        Shape::BridgIt(size) => format!("bridg-it {size}"),
        Shape::Clique { vertices, size } => format!("clique {vertices} {size}"),
        Shape::Connectivity(vertices) => format!("connectivity {vertices}"),
        Shape::Hamilton(vertices) => format!("hamilton {vertices}"),
        Shape::Progression { numbers, terms } => format!("progression {numbers} {terms}"),
        Shape::Boxes(sizes) => sizes.iter().fold("boxes".into(), |line, size| format!("{line} {size}")),
        Shape::Own => return None,
    })
}
