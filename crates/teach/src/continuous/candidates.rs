//! Every profile that could be an equilibrium, and the deviation that rules out each one that is not.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Span, listed, say, sentences};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::continuous::{Candidate, Position, Verdict};

use super::deviation::simplified;
use super::lesson::Lesson;
use super::names::profile;

/// The most rows of the table, and the most that stand unfolded.
const ROWS: usize = 16;
const UNFOLDED: usize = 9;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let (found, names) = (lesson.analyses.candidates()?, &lesson.numbers);
    if !found.exhaustive {
        return Ok(Vec::new());
    }
    let is_smooth = lesson.calculus.iter().all(Option::is_some);
    let held = if is_smooth { say!("At an end") } else { say!("At an end or border") };
    let rule = if is_smooth {
        say!("In an equilibrium each player is at an end of their set, or has a derivative of 0.")
    } else {
        say!(
            "In an equilibrium each player is at an end of their set, or on a border between pieces of their payoff, or has a derivative of 0."
        )
    };
    let is_possible = |one: &&Candidate| !matches!(one.verdict, Verdict::Outside { .. });
    let possible = found.list.iter().filter(is_possible).collect_vec();
    if possible.is_empty() {
        return Ok(vec![Block::Paragraph(sentences([
            rule,
            say!("No choices within the players’ sets meet this for all of them at once."),
        ]))]);
    }
    let count = shown(possible.len(), ROWS);
    let mut rows = Vec::new();
    for one in &possible[..count] {
        let verdict = Cell::new(simplified(lesson, &one.strategies, &one.verdict, budget)?);
        let verdict = verdict.marked(Mark::Shaded, one.verdict == Verdict::Equilibrium);
        rows.push(vec![Cell::new(Span::Math(profile(&one.strategies))), Cell::new(origin(lesson, one)), verdict]);
    }
    let variables = Prose::join(lesson.players().map(|player| names.choice(player)), ", ");
    let mut table = vec![Block::Table(MarkedTable {
        head: [say!("$({variables})$"), held, say!("Verdict")].map(Cell::new).into(),
        rows,
        ..MarkedTable::default()
    })];
    if let more @ 1.. = possible.len() - count + found.left_out {
        table.push(Block::Aside(say!(more => "One more candidate is tested in the same way." | "{more} more candidates are tested in the same way.")));
    }
    let lead = Block::Paragraph(sentences([
        rule,
        say!("Solving each combination of these gives the candidates, and each is tested."),
    ]));
    Ok(if count > UNFOLDED {
        vec![lead, Block::Folded { summary: "The candidates".into(), blocks: table }]
    } else {
        [vec![lead], table].concat()
    })
}

/// The variables that no first-order condition gave.
fn origin(lesson: &Lesson, candidate: &Candidate) -> Prose {
    let is_held = |player: &usize| !matches!(candidate.positions[*player], Position::Stationary { .. });
    let held = listed(lesson.players().filter(is_held).map(|player| Span::Math(lesson.numbers.choice(player))), "and");
    if held.is_empty() { say!("nobody") } else { held }
}

/// Why a candidate fails.
pub fn rejection(lesson: &Lesson, candidate: &Candidate, budget: &mut Budget) -> Found<Prose> {
    let choices = lesson.numbers.assigned(lesson.players(), &candidate.strategies);
    let reason = simplified(lesson, &candidate.strategies, &candidate.verdict, budget)?;
    Ok(say!("The candidate {choices} fails: {reason}"))
}

/// The reason, in short, that there is no equilibrium.
pub fn why_none(lesson: &Lesson, budget: &mut Budget) -> Found<Prose> {
    let has_none = |&player: &usize| {
        lesson.players().len() == 2
            && lesson.analyses.reactions(player).is_ok_and(|all| all.iter().all(|one| one.responses.is_empty()))
    };
    if let Some(player) = lesson.players().find(has_none) {
        return Ok(say!(
            "{name} never has a best response: every choice is beaten by another.",
            name = lesson.numbers.player(player)
        ));
    }
    let list = lesson.analyses.candidates().map_or(&[][..], |found| &found.list);
    let example = list.iter().find(|one| matches!(one.verdict, Verdict::Deviation { .. }));
    let rule = say!("The best responses never meet: whatever is chosen, somebody gains by changing.");
    Ok(sentences([rule].into_iter().chain(example.map(|one| rejection(lesson, one, budget)).transpose()?)))
}
