//! A symmetric game that is written by its row player's payoffs alone, under `entries: symmetric`.

use maximin_exact::ReadError;
use maximin_games::limits;

use crate::text::{bail, counted, too_many_payoffs};

/// Both players' payoffs for each profile, from one entry for each cell of a square.
pub fn mirrored<T: Clone>(entries: &[T]) -> Vec<T> {
    let count = entries.len().isqrt();
    let pair = |at: usize| [entries[at].clone(), entries[at % count * count + at / count].clone()];
    (0..count * count).flat_map(pair).collect()
}

/// Whether a table with these labels of `strategies` can be mirrored.
pub fn check(strategies: &[Vec<String>], has_tuples: bool) -> Result<(), ReadError> {
    let ([side, top], false) = (strategies, has_tuples) else {
        bail!(
            "“entries: symmetric” is for two players and one number in each cell, the row player’s payoff. \
             Remove that line, or keep only the first payoff of each cell."
        );
    };
    let (rows, columns) = (side.len(), top.len());
    if rows != columns {
        let (rows, columns) = (counted(rows, "row"), counted(columns, "column"));
        bail!(
            "A symmetric game needs as many rows as columns, but the table has {rows} and {columns}. \
             Make it square, or remove the line “entries: symmetric”."
        );
    } else if 2 * rows * columns > limits::PAYOFFS {
        return Err(too_many_payoffs());
    }
    if side != top && side.iter().all(|label| top.contains(label)) && top.iter().all(|label| side.contains(label)) {
        bail!("A symmetric game needs its columns in the order of its rows. Put the strategies in one order.");
    }
    Ok(())
}
