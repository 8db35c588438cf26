//! A table, one step at a time.

use maximin_document::{Block, GamePart, Section, listed, say, sentences};
use maximin_games::table::responses::best_responses_at;
use maximin_games::table::{Analyses, Table};

use super::elimination::{Plan, by_rounds};
use super::methods::EQUATIONS;
use super::working::CORRESPONDENCE;
use crate::author::View;
use crate::lecture::Lecture;
use crate::table::figure::Figure;
use crate::table::names::Names;
use crate::table::statement::roles;
use crate::table::wording::{against, outcome};
use crate::table::zero_sum;
use crate::walk::Walk;

/// Against more choices of the others, a player's best responses are all marked at once.
const MARKED_SINGLY: usize = 8;
/// No larger table is on show, so there is nothing to mark.
const MOST_CELLS: usize = 2500;

pub fn lecture(analyses: &Analyses, sections: &[Section], view: &View) -> Walk {
    if let Some(subject) = zero_sum::MatrixGame::of(analyses).filter(|_| analyses.is_matrix()) {
        return zero_sum::lecture(&subject, sections, view);
    }
    let table = analyses.table;
    let mut lecture = Lecture::new(vec![Block::Paragraph(roles(table))]);
    if table.profile_count() <= MOST_CELLS {
        let rounds = by_rounds(analyses, &Plan::default());
        for round in rounds.into_iter().flat_map(|walk| walk.stages).skip(1) {
            let stage = lecture.show("Dominance", round.blocks);
            (stage.lit, stage.struck) = (round.lit, round.struck);
        }
        (0..table.players.len()).for_each(|player| respond(table, player, &mut lecture));
        if let Ok(equilibria) = analyses.pure_equilibria() {
            circle(table, equilibria, &mut lecture);
        }
    }
    mix(sections, &mut lecture);
    lecture.conclude(sections)
}

fn respond(table: &Table, player: usize, lecture: &mut Lecture) {
    let (names, bases, title) = (Names(table), table.opposing_profiles(player, &table.everything()), "Best responses");
    let name = names.player(player);
    for &base in &bases {
        let (responses, best) = best_responses_at(table, base, player);
        let cell = |strategy: usize| GamePart::Cell(base + strategy * table.stride(player));
        lecture.standing.claims.extend(responses.iter().map(|&response| (cell(response), player)));
        if bases.len() <= MARKED_SINGLY {
            let responses = names.strategies(player, &responses, "or");
            let sentence = match against(table, base, player) {
                Some(others) => say!("Against {others}, {name}’s *best response* is {responses}, which pays {best}."),
                None => say!("{name}’s *best response* is {responses}, which pays {best}."),
            };
            lecture.say(title, sentence).lit = (0..table.count(player)).map(cell).collect();
        }
    }
    if bases.len() > MARKED_SINGLY {
        let method = say!("Underline {name}’s *best responses*: the largest payoff against each choice of the others.");
        lecture.say(title, method);
    }
}

fn circle(table: &Table, equilibria: &[usize], lecture: &mut Lecture) {
    lecture.standing.circled = equilibria.iter().copied().map(GamePart::Cell).collect();
    let outcomes = listed(equilibria.iter().map(|&at| outcome(table, at)), "and");
    let found = if equilibria.is_empty() { say!("Here there is none.") } else { say!("Here that is {outcomes}.") };
    let rule = say!("A cell with every payoff underlined is a *pure Nash equilibrium*.");
    lecture.say("Pure equilibria", sentences([rule, found]));
}

fn mix(sections: &[Section], lecture: &mut Lecture) {
    lecture.recite(sections, &[CORRESPONDENCE.id, EQUATIONS.id]);
    let pictures = sections.iter().filter(|section| ["curves", "row-lines", "column-lines"].contains(&section.id));
    if let Some(Block::Figure(figure)) = pictures.flat_map(|section| &section.blocks).next() {
        lecture.standing.plot = Some((figure.clone(), Figure::ALL_LAYERS));
    }
}
