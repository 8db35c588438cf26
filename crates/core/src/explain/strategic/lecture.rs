//! A table, one step at a time.

use super::walk::{Plan, elimination};
use super::wording::outcome;
use crate::Analysis;
use crate::analysis::Allowance;
use crate::explain::document::{Block, Section, Spot, Walk};
use crate::explain::lecture::Lecture;
use crate::explain::names::Names;
use crate::explain::prose::{Prose, listed, say};
use crate::explain::{View, explain_table, gathered, zero_sum};
use crate::figure::Figure;
use crate::handout::roles;
use crate::strategic::replies::{best_replies, marks, pure_equilibria};
use crate::table::{Payoffs, Table};

/// Against more choices of the others, a player's best responses are all marked at once.
const MARKED_SINGLY: usize = 8;
/// No larger table is on show, so there is nothing to mark.
const MOST_CELLS: usize = 2500;

pub fn lecture(table: &Table, view: &View, allowance: Allowance) -> Walk {
    if let (Payoffs::ZeroSum { .. }, Some(subject)) = (&table.payoffs, zero_sum::Subject::of(table)) {
        return zero_sum::lecture(&subject, view, allowance);
    }
    let sections = gathered(|emit| explain_table(table, view, allowance, emit));
    let mut lecture = Lecture::new(vec![Block::Paragraph(roles(table))]);
    if table.profile_count() <= MOST_CELLS {
        let rounds = elimination(table, &Plan::default(), &mut allowance.budget(Analysis::Dominance));
        for round in rounds.into_iter().flat_map(|walk| walk.stages).skip(1) {
            let stage = lecture.show("Dominance", round.blocks);
            (stage.lit, stage.struck) = (round.lit, round.struck);
        }
        (0..table.players.len()).for_each(|player| respond(table, player, &mut lecture));
        if let Ok(marks) = marks(table, &mut allowance.budget(Analysis::PureEquilibria)) {
            circle(table, &pure_equilibria(table, &marks), &mut lecture);
        }
    }
    mix(&sections, &mut lecture);
    lecture.conclude(&sections)
}

fn respond(table: &Table, player: usize, lecture: &mut Lecture) {
    let (names, bases, title) = (Names(table), table.opposing_profiles(player, &table.everything()), "Best responses");
    for &base in &bases {
        let (replies, best) = best_replies(table, base, player);
        let cell = |strategy: usize| Spot::Cell(base + strategy * table.stride(player));
        lecture.standing.claims.extend(replies.iter().map(|&reply| (cell(reply), player)));
        if bases.len() <= MARKED_SINGLY {
            let sentence = say!(
                "{}{}’s *best response* is {}, which pays {}.",
                against(table, base, player),
                names.player(player),
                names.strategies(player, &replies, "or"),
                best
            );
            lecture.say(title, sentence).lit = (0..table.count(player)).map(cell).collect();
        }
    }
    if bases.len() > MARKED_SINGLY {
        lecture.say(
            title,
            say!(
                "Underline {}’s *best responses*: the largest payoff against each choice of the others.",
                names.player(player)
            ),
        );
    }
}

/// `Against B1 and C2, `, or nothing for a player alone.
pub(crate) fn against(table: &Table, profile: usize, player: usize) -> Prose {
    let others = table.choices(profile).into_iter().enumerate().filter(|(other, _)| *other != player);
    let others = listed(others.map(|(other, at)| Names(table).strategy(other, at)), "and");
    if others.is_empty() { others } else { say!("Against {}, ", others) }
}

fn circle(table: &Table, equilibria: &[usize], lecture: &mut Lecture) {
    lecture.standing.circled = equilibria.iter().copied().map(Spot::Cell).collect();
    let found = match equilibria {
        [] => say!("Here there is none."),
        _ => say!("Here that is {}.", listed(equilibria.iter().map(|&at| outcome(table, at)), "and")),
    };
    lecture.say("Pure equilibria", say!("A cell with every payoff underlined is a *pure Nash equilibrium*. {}", found));
}

fn mix(sections: &[Section], lecture: &mut Lecture) {
    lecture.recite(sections, &["indifference"]);
    let pictures = sections.iter().filter(|section| ["curves", "row-lines", "column-lines"].contains(&section.id));
    if let Some(Block::Figure(figure)) = pictures.flat_map(|section| &section.blocks).next() {
        lecture.standing.plot = Some((figure.clone(), Figure::ALL_LAYERS));
    }
}
