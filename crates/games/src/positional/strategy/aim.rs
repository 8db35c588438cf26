//! What a strategy guarantees.

use crate::positional::{Side, Value, Winner};

/// The strategy's holder, `side`, gets `value` or better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub side: Side,
    pub value: Value,
}

impl Aim {
    /// What proves a value: the winner's strategy, or for a draw or a discrepancy one for each side.
    pub fn proving(value: Value) -> Vec<Self> {
        let sides = match (value.winner, value.discrepancy) {
            (Winner::Side(winner), None) => vec![winner],
            _ => vec![0, 1],
        };
        sides.into_iter().map(|side| Self { side, value }).collect()
    }

    pub fn opponent(self) -> Side {
        1 - self.side
    }

    pub fn is_draw(self) -> bool {
        self.value.winner == Winner::Draw
    }

    pub fn is_met_by(self, value: impl Into<Value>) -> bool {
        let value = value.into();
        Value::best_for(self.side, [value, self.value].into_iter()) == Some(value)
    }
}
