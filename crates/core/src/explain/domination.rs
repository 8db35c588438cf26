//! The wording of one domination.

use super::document::{Block, Spot, Step};
use super::names::Names;
use super::prose::{Math, Prose, Span, listed, say};
use crate::Rational;
use crate::dominance::{Domination, Strength};

/// The longest witness that is written out.
const TERMS_SHOWN: usize = 8;

/// The step that removes a strategy. `compared` holds the witness's number and the strategy's own, as the
/// reader sees them, against each choice of the others.
pub fn step(names: Names, domination: &Domination, compared: &[[Rational; 2]]) -> Step {
    let Domination { player, strategy, witness, strength } = domination;
    let by = match &witness[..] {
        [(only, _)] => names.strategy(*player, *only),
        many if many.len() > TERMS_SHOWN => say!("a mixture of {} other strategies", many.len()),
        few => say!("the mixture ${}$", names.blend(*player, few)),
    };
    let relation = match strength {
        Strength::Strict => "is strictly dominated by",
        Strength::Weak => "is weakly dominated by",
        Strength::Duplicate => "duplicates",
    };
    let numbers = listed(compared.iter().map(|[theirs, own]| Span::Math(comparison(own, theirs))), "and");
    let sentence = say!("{} {} {}: {}.", names.strategy(*player, *strategy), relation, by, numbers);
    let involved = [strategy].into_iter().chain(witness.iter().map(|(strategy, _)| strategy));
    Step {
        spots: involved.map(|&strategy| Spot::Strategy { player: *player, strategy }).collect(),
        blocks: vec![Block::Paragraph(sentence)],
    }
}

/// `2 < 3`, `2 = 2` or `3 > 2`, whichever is true.
pub fn comparison(left: &Rational, right: &Rational) -> Math {
    Prose::join([left, right], sign_between(left, right))
}

pub fn sign_between(left: &Rational, right: &Rational) -> Span {
    Span::Operator(match left.cmp(right) {
        std::cmp::Ordering::Less => '<',
        std::cmp::Ordering::Equal => '=',
        std::cmp::Ordering::Greater => '>',
    })
}
