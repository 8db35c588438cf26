//! The rules of the game in hand, and the position drawn as text.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Prose, counted, say};
use maximin_games::positional::{Analyses, Element, Goal, Positional, Rules, Shape, State, Winner, column_name};

use super::words::{all_of, element_noun, paragraph, role, roles, set_noun, up_to};

pub fn blocks(analyses: &Analyses) -> Vec<Block> {
    let game = analyses.game;
    let turns = if game.rules.has_waiter() { rounds(game) } else { turns(game) };
    vec![paragraph([board(game), turns, aim(game), draws(analyses)])]
}

/// What the sets are called; `None` for the user's own.
fn sets_name(shape: &Shape) -> Option<Prose> {
    Some(match *shape {
        Shape::Grid { in_a_line, .. } => say!(in_a_line => "lines of 1 cell" | "lines of {in_a_line} cells"),
        Shape::Cube { .. } => say!("full lines"),
        Shape::Hex(_) => say!("chains from the first row to the last"),
        Shape::Shannon(_) => say!("paths from s to t"),
        Shape::BridgIt(_) => say!("paths between the two sides"),
        Shape::Clique { size: 3, .. } => say!("triangles"),
        Shape::Clique { size, .. } => say!("cliques on {size} vertices"),
        Shape::Connectivity(_) => say!("spanning trees"),
        Shape::Hamilton(_) => say!("Hamilton cycles"),
        Shape::Progression { terms, .. } => {
            say!(terms => "arithmetic progressions of 1 term" | "arithmetic progressions of {terms} terms")
        }
        Shape::Boxes(_) => say!("boxes"),
        Shape::Own => return None,
    })
}

fn board(Positional { board, rules, .. }: &Positional) -> Prose {
    let count = board.names.len();
    let [noun, nouns] = element_noun(board);
    let elements = counted(count, noun, nouns);
    let [kind, kinds] = set_noun(*rules);
    let sets = counted(board.goal.listed().len(), kind, kinds);
    match (sets_name(&board.shape), &board.goal) {
        (None, _) => say!("The board has {elements} and {sets}."),
        (Some(name), Goal::Listed(_)) => say!("The board has {elements} and {sets} (the {name})."),
        (Some(name), _) => say!(count => "The board has 1 {noun}, and the {kinds} are the {name}."
            | "The board has {count} {nouns}, and the {kinds} are the {name}."),
    }
}

fn rounds(game: &Positional) -> Prose {
    let [noun, nouns] = element_noun(&game.board);
    let ([client, waiter], [least, most]) = (roles(game.rules), game.offer_sizes());
    match (least == most, most.min(game.opening().free().count())) {
        (true, _) => say!(
            "In each round {waiter} offers {most} free {nouns}, {client} keeps one and {waiter} gets the rest; any \
             too few for an offer go to Waiter."
        ),
        (false, ..2) => say!("{waiter} offers any {noun} that is free, and {client} keeps it."),
        (false, most) => say!(
            "In each round {waiter} offers {sizes} free {nouns}, {client} keeps one and {waiter} gets the rest.",
            sizes = up_to(most)
        ),
    }
}

fn turns(game: &Positional) -> Prose {
    let [noun, nouns] = element_noun(&game.board);
    let ([first, second], [bias, other]) = (roles(game.rules), game.bias);
    let starter = role(game.rules, game.starts);
    match (bias == other, game.rules == Rules::MonotoneAvoiderEnforcer) {
        (true, false) => say!(bias => "{first} and {second} take turns to claim 1 {noun}, and {starter} starts."
            | "{first} and {second} take turns to claim {bias} {nouns}, and {starter} starts."),
        (true, true) => say!(bias =>
            "{first} and {second} take turns to claim at least 1 {noun}, and {starter} starts."
            | "{first} and {second} take turns to claim at least {bias} {nouns}, and {starter} starts."),
        (false, false) => say!(bias => "{first} claims 1 {noun} a turn and {second} {other}, and {starter} starts."
            | "{first} claims {bias} {nouns} a turn and {second} {other}, and {starter} starts."),
        (false, true) => say!(bias =>
            "{first} claims at least 1 {noun} a turn and {second} at least {other}, and {starter} starts."
            | "{first} claims at least {bias} {nouns} a turn and {second} at least {other}, and {starter} starts."),
    }
}

fn aim(game: &Positional) -> Prose {
    let [first, second] = roles(game.rules);
    match game.rules {
        Rules::MakerMaker => say!("Whoever first owns a whole set wins."),
        Rules::AvoiderAvoider => say!("Whoever first owns a whole set loses."),
        Rules::MakerBreaker | Rules::ClientWaiter => {
            say!("{first} wins by owning a whole set, and otherwise {second} wins.")
        }
        Rules::Discrepancy => say!(
            "On the full board, the discrepancy is the largest difference between their counts in any set: \
             {first} keeps it small and wins if it is at most {tolerance}.",
            tolerance = game.tolerance
        ),
        _ => say!("{second} wins if {first} comes to own a whole set, and otherwise loses."),
    }
}

fn draws(analyses: &Analyses) -> Prose {
    let [_, nouns] = element_noun(&analyses.game.board);
    if analyses.game.rules.winner_by_default() != Some(Winner::Draw) {
        Prose::default()
    } else if analyses.full_board_always_has_set() {
        say!("No draw is possible: however the {nouns} are shared out, one player owns a whole set.")
    } else {
        say!("If the board fills and nobody owns one, the game is a draw.")
    }
}

/// Who owns what. A grid or a Hex board is drawn in text, and on any other each side's elements are listed.
pub fn position(game: &Positional, state: &State) -> Vec<Block> {
    let mark = |element: Element| state.owners[element].map_or('·', |side| ['X', 'O'][side]);
    let [first, second] = roles(game.rules);
    let key = Block::Paragraph(say!("X is {first} and O is {second}."));
    match game.board.shape {
        Shape::Grid { columns, rows, .. } => {
            let head = [String::new()].into_iter().chain((0..columns).map(column_name)).map(Cell::new).collect();
            let row = |row: usize| {
                let marks = (0..columns).map(|column| Cell::new(mark(row * columns + column).to_string()));
                [Cell::new(row + 1)].into_iter().chain(marks).collect()
            };
            vec![Block::Table(MarkedTable { head, rows: (0..rows).map(row).collect(), ..MarkedTable::default() }), key]
        }
        Shape::Hex(size) => {
            let head: String = (0..size).map(|column| format!("{:>2}", column_name(column))).collect();
            let row = |row: usize| {
                let marks: String = (0..size).flat_map(|column| [' ', mark(row * size + column)]).collect();
                format!("{}{:>2} {marks}", " ".repeat(row), row + 1)
            };
            let lines = [format!("  {head}")].into_iter().chain((0..size).map(row));
            vec![Block::Formulas(lines.map(|line| (line.into(), Prose::default())).collect()), key]
        }
        _ => (0..2).filter_map(|side| holding(game, state, side)).collect(),
    }
}

fn holding(game: &Positional, state: &State, side: usize) -> Option<Block> {
    let (owner, owned) = (role(game.rules, side), all_of(game, side, &state.held(side).collect_vec()));
    (!owned.is_empty()).then(|| Block::Paragraph(say!("{owner} owns {owned}.")))
}
