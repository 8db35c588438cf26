//! Every profile that could be an equilibrium, and the deviation that rules out each one that is not.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Span, listed, say, sentences};
use maximin_exact::Budget;
use maximin_games::continuous::{Answer, Candidate, Position, Verdict};

use super::lesson::Lesson;
use super::names::profile;
use super::{answer, statement};

/// The most rows of the table, and the most that stand unfolded.
const ROWS: usize = 16;
const UNFOLDED: usize = 9;

pub fn blocks(lesson: &Lesson, _: &mut Budget) -> Answer<Vec<Block>> {
    let (found, names) = (lesson.analyses.candidates()?, &lesson.numbers);
    if !found.exhaustive {
        return meeting(lesson);
    }
    let rule = if lesson.calculus.iter().all(Option::is_some) {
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
    let row = |one: &&Candidate| {
        let choices = Cell::new(Span::Math(profile(&one.strategies)));
        let is_equilibrium = matches!(one.verdict, Verdict::Equilibrium);
        vec![
            choices,
            Cell::new(origin(lesson, one)),
            Cell::new(verdict(lesson, &one.verdict)).marked(Mark::Shaded, is_equilibrium),
        ]
    };
    let count = shown(possible.len(), ROWS);
    let variables = Prose::join(lesson.players().map(|player| names.choice(player)), ", ");
    let mut table = vec![Block::Table(MarkedTable {
        head: [say!("$({variables})$"), say!("At an end or border"), say!("Verdict")].map(Cell::new).into(),
        rows: possible[..count].iter().map(row).collect(),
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

/// Where the candidates are infinitely many, the equilibria are read off the best responses.
fn meeting(lesson: &Lesson) -> Answer<Vec<Block>> {
    let plays = lesson.analyses.equilibria()?;
    let lead = if lesson.players().len() == 2 {
        say!("The candidates here fill whole lines, so the two lists of best responses are compared case by case.")
    } else {
        say!(
            "The candidates here fill whole lines, so the profiles are cut into regions in which no comparison of payoffs changes, and each region is tested."
        )
    };
    Ok(if plays.isolated.is_empty() && plays.continua.is_empty() {
        vec![Block::Paragraph(sentences([lead, say!("Nowhere is every choice a best response to the rest.")]))]
    } else {
        let lead = sentences([lead, say!("Every choice is a best response to the rest just here:")]);
        [vec![Block::Paragraph(lead)], answer::list(lesson, plays, &[])].concat()
    })
}

/// The variables that no first-order condition gave.
fn origin(lesson: &Lesson, candidate: &Candidate) -> Prose {
    let is_held = |player: &usize| !matches!(candidate.positions[*player], Position::Stationary { .. });
    let held = listed(lesson.players().filter(is_held).map(|player| Span::Math(lesson.numbers.choice(player))), "and");
    if held.is_empty() { say!("nobody") } else { held }
}

pub fn verdict(lesson: &Lesson, verdict: &Verdict) -> Prose {
    let names = &lesson.numbers;
    match verdict {
        Verdict::Equilibrium => say!("Nobody gains by changing."),
        Verdict::Outside { player } => {
            say!("${x}$ must lie in {set}.", x = names.choice(*player), set = statement::set(lesson.game, *player))
        }
        Verdict::Undefined { player } => say!("{name}’s payoff divides by zero.", name = names.player(*player)),
        Verdict::Deviation { player, to, from_payoff, to_payoff } => {
            let (name, x) = (names.player(*player), names.choice(*player));
            say!("{name} gets ${from_payoff}$, but ${to_payoff}$ with ${x} = {to}$.")
        }
    }
}

/// Why a candidate fails, if it does.
pub fn rejection(lesson: &Lesson, candidate: &Candidate) -> Option<Prose> {
    let choices = lesson.numbers.assigned(lesson.players(), &candidate.strategies);
    let reason = verdict(lesson, &candidate.verdict);
    (!matches!(candidate.verdict, Verdict::Equilibrium)).then(|| say!("The candidate {choices} fails: {reason}"))
}

/// The reason, in short, that there is no equilibrium.
pub fn why_none(lesson: &Lesson) -> Prose {
    let has_none = |&player: &usize| {
        lesson.players().len() == 2
            && lesson.analyses.reactions(player).is_ok_and(|all| all.iter().all(|one| one.responses.is_empty()))
    };
    if let Some(player) = lesson.players().find(has_none) {
        return say!(
            "{name} never has a best response: every choice is beaten by another.",
            name = lesson.numbers.player(player)
        );
    }
    let list = lesson.analyses.candidates().map_or(&[][..], |found| &found.list);
    let example = list.iter().find(|one| matches!(one.verdict, Verdict::Deviation { .. }));
    let rule = say!("The best responses never meet: whatever is chosen, somebody gains by changing.");
    sentences([rule].into_iter().chain(example.and_then(|one| rejection(lesson, one))))
}
