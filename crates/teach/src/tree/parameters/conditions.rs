//! The inequalities in all the letters under which the present equilibrium stays subgame perfect.

use maximin_document::algebra::{comparison, inequality};
use maximin_document::{Block, Prose, Span, listed, say, sentences};
use maximin_exact::algebra::{Inequality, Interval, Relation};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::cases::conditions::{Comparison, Conditions};

use crate::cases::Varied;
use crate::tree::names::Names;

const MOST_LINES: usize = 30;

pub fn blocks(names: &Names, varied: &Varied, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (Some(first), Some(conditions)) = (names.analyses.first_subgame_perfect()?, names.analyses.conditions()?)
    else {
        return Ok(vec![Block::Paragraph(say!(
            "A power with a parameter in its exponent, or of a very high degree, is beyond the method."
        ))]);
    };
    let Conditions { comparisons, assumed, needed, payoffs } = conditions;
    let (profile, payoffs) = (names.profile(&first.moves), varied.vector(payoffs, &Interval::all(), budget)?);
    let all = |conditions: &[Inequality]| {
        listed(conditions.iter().map(|one| Span::Math(inequality(one, &varied.letters))), "and")
    };
    let lead = say!(
        "Now let every parameter vary. {profile} stays subgame perfect just when each of its moves pays the mover at least \
         as much as every other, given what follows."
    );
    let assumption = match assumed[..] {
        [] => Prose::default(),
        _ => say!("Take {assumed}, where the game and its formulas keep their present form.", assumed = all(assumed)),
    };
    let line = |Comparison { node, moves, paid: [left, right] }: &Comparison| {
        let [made, other] = moves.map(|at| names.move_from(*node, at));
        let remark = say!("{mover}: {made} against {other}", mover = names.node(*node));
        (comparison(varied.function(left), Relation::AtLeast, varied.function(right)), remark)
    };
    let mut blocks = vec![Block::Paragraph(sentences([lead, assumption]))];
    blocks.extend(
        (!comparisons.is_empty()).then(|| Block::Formulas(comparisons.iter().take(MOST_LINES).map(line).collect())),
    );
    if let more @ 1.. = comparisons.len().saturating_sub(MOST_LINES) {
        blocks.push(Block::Aside(
            say!(more => "1 more inequality is not shown." | "{more} more inequalities are not shown."),
        ));
    }
    blocks.push(Block::Paragraph(match needed[..] {
        [] => say!("That holds *for all such values* within the ranges. The payoffs are {payoffs}."),
        _ => say!("Within the ranges, that comes to *{needed}*. The payoffs are then {payoffs}.", needed = all(needed)),
    }));
    Ok(blocks)
}
