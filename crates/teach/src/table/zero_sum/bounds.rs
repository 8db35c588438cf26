//! What the entries mean, and what pure strategies guarantee.

use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say, sentences};
use maximin_games::table::zero_sum::bounds::WorstCases;

use super::matrix_game::MatrixGame;
use crate::table::grid::grid;
use crate::table::wording::shape;

/// How the table as written becomes the matrix that the working uses. Empty when they are the same.
fn reading(game: &MatrixGame) -> Option<Prose> {
    let [row, column] = game.names.both_players();
    if game.table.written_as_losses() {
        return Some(say!(
            "The entries were written as {row}’s losses. Change every sign to get {row}’s gains, which the working uses from here on."
        ));
    }
    (!game.sum.is_zero()).then(|| {
        say!("The two payoffs add up to {sum} in every cell, so whatever {row} gains, {column} loses. The working uses {row}’s payoffs alone.", sum = game.sum)
    })
}

/// The table itself.
pub fn game(game: &MatrixGame) -> Vec<Block> {
    let [row, column] = game.names.both_players();
    let shape = shape(&game.table.everything());
    let roles = say!("In this {shape} game {row} picks a row and {column} a column. Each entry is {row}’s gain.");
    let table = game.grid(&game.table.everything()).map(Block::Table);
    reading(game).into_iter().chain([roles]).map(Block::Paragraph).chain(table).collect()
}

pub fn blocks(game: &MatrixGame) -> Vec<Block> {
    let [row, column] = game.names.both_players();
    let mut blocks = Vec::from_iter(reading(game).map(Block::Paragraph));
    blocks.push(Block::Paragraph(say!("{row} picks a row and wants a large entry. {column} picks a column and wants a small one. So the worst case of a row is its minimum, and the worst case of a column is its maximum.")));
    blocks.push(table(game).map_or_else(|| Block::Aside(say!("The table is too large to show.")), Block::Table));
    blocks.push(Block::List(values(game).into()));
    blocks.push(Block::Paragraph(conclusion(game)));
    blocks
}

/// The lower value and the upper one.
fn values(game: &MatrixGame) -> [Prose; 2] {
    let ([row, column], worst, names) = (game.names.both_players(), game.worst, game.names);
    let (rows, columns) = (names.strategies(0, &worst.maximin, "or"), names.strategies(1, &worst.minimax, "or"));
    let maximin = say!(count = worst.maximin.len() =>
        "{row} wins at least this with {rows}, the pure *maximin* strategy." |
        "{row} wins at least this with {rows}, each a pure *maximin* strategy.");
    let minimax = say!(count = worst.minimax.len() =>
        "{column} holds {row} to at most this with {columns}, the pure *minimax* strategy." |
        "{column} holds {row} to at most this with {columns}, each a pure *minimax* strategy.");
    let lower = say!("The *lower value* is the largest row minimum, $α = {lower}$.", lower = worst.lower);
    let upper = say!("The *upper value* is the smallest column maximum, $β = {upper}$.", upper = worst.upper);
    [sentences([lower, maximin]), sentences([upper, minimax])]
}

fn conclusion(game: &MatrixGame) -> Prose {
    let worst = game.worst;
    let WorstCases { lower, upper, .. } = worst;
    let mut points = worst.saddle_points().map(|point| game.names.profile(&point));
    let found = match worst.saddle_count() {
        0 => {
            return say!(
                "Since $α < β$, there is no saddle point. Pure strategies do not settle the game, and its value lies between the two: ${lower} ≤ v ≤ {upper}$."
            );
        }
        1 => say!("There is one *saddle point*, {point}.", point = points.next().unwrap_or_default()),
        count @ ..=12 => say!("There are {count} *saddle points*: {points}.", points = listed(points, "and")),
        count => say!("There are {count} *saddle points*: every maximin row meets every minimax column in one."),
    };
    sentences([say!("Since $α = β$, the value is $v = {lower}$."), found])
}

fn table(game: &MatrixGame) -> Option<MarkedTable> {
    let worst = game.worst;
    let is_saddle = |row: usize, column: usize| worst.row_minima[row] == worst.column_maxima[column];
    let mut table = grid(game.names, &game.table.everything(), |row, column| {
        Cell::new(&game.gains[(row, column)]).marked(Mark::Circled, is_saddle(row, column))
    })?;
    table.head.push(Cell::new("min"));
    for (row, minimum) in table.rows.iter_mut().zip(&worst.row_minima) {
        row.push(Cell::new(minimum).marked(Mark::Shaded, *minimum == worst.lower));
    }
    let maxima = worst.column_maxima.iter().map(|most| Cell::new(most).marked(Mark::Shaded, *most == worst.upper));
    table.rows.push([Cell::new("max")].into_iter().chain(maxima).chain([Cell::default()]).collect());
    Some(MarkedTable { margins: (1, 1), ..table })
}
