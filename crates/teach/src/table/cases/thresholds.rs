//! The condition that gives each threshold.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::cases::{case_of, ends, meet};
use maximin_games::table::cases::check::check;

use super::subject::Subject;
use crate::table::wording::left_out;

const EXPLAINED: usize = 30;

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let all = &subject.found.fullest().thresholds;
    if all.is_empty() {
        return Ok(Vec::new());
    }
    let reasons = all.iter().take(shown(all.len(), EXPLAINED)).map(|value| reason(subject, value, budget));
    let reasons = reasons.collect::<Budgeted<Vec<_>>>()?;
    let lead = say!(
        "*The thresholds.* An equilibrium comes or goes only where one of its conditions starts or stops holding."
    );
    let rest = left_out(all.len(), reasons.len(), "threshold", "thresholds");
    Ok([Block::Paragraph(lead), Block::List(reasons)].into_iter().chain(rest).collect())
}

fn reason(subject: &Subject, value: &Real, budget: &mut Budget) -> Budgeted<Prose> {
    let (at, cases) = (subject.at(value), &subject.found.fullest().cases);
    if case_of(&subject.found.pieces, value).is_some_and(|(_, piece)| piece.is_none()) {
        return Ok(say!("At {at}: a payoff divides by zero."));
    }
    let around = cases.iter().filter(|(interval, _)| ends(interval).contains(value)).collect_vec();
    let everywhere = |supports: &Vec<Vec<usize>>| {
        around.iter().all(|(_, all)| all.iter().flatten().any(|one| one.supports == *supports))
    };
    let beside = around.iter().flat_map(|(interval, all)| all.iter().flatten().map(move |one| (interval, one)));
    // A pure equilibrium has the plainest conditions, and one on an interval has formulas.
    let changing = beside.filter(|(_, one)| !everywhere(&one.supports));
    for (interval, one) in changing.sorted_by_key(|(interval, one)| (!one.is_pure(), interval.as_point().is_some())) {
        for (within, piece) in &subject.found.pieces {
            let Some(piece) = piece.as_ref().filter(|_| meet(interval, within).is_some()) else { continue };
            if ends(within).contains(value) {
                continue;
            }
            let check = check(subject.table, piece, one, within, budget)?;
            if let Some(edge) = check.conditions.iter().find(|it| it.holds.iter().flat_map(ends).contains(value)) {
                let (inequality, one) = (subject.inequality(edge), subject.supports(one));
                if subject.is_solved(edge) {
                    return Ok(say!("At {at}: {one} needs ${inequality}$."));
                }
                return Ok(say!(
                    "At {at}: {one} needs ${inequality}$, which holds just when {values}.",
                    values = subject.some_values(&edge.holds, within)
                ));
            }
        }
    }
    Ok(match subject.found.pieces.iter().any(|(within, _)| ends(within).contains(value)) {
        true => say!("At {at}: a payoff passes from one formula to another."),
        false => say!("At {at}: an indifference equation holds for every mixture, so it no longer fixes one."),
    })
}
