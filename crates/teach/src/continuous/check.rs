//! The proof of an equilibrium: with the others held still, each payoff is followed over the player's whole set.

use itertools::Itertools;
use maximin_document::{Block, listed, say, sentences};
use maximin_exact::{Budget, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Play, Response};

use super::answer::without_best;
use super::lesson::{Lesson, examples};
use super::variation::Variation;

/// The most equilibria that are checked, and the most players in each.
const PLAYS: usize = 3;
const PLAYERS: usize = 6;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let plays = examples(lesson.analyses.equilibria()?).collect_vec();
    let mut blocks = Vec::new();
    for play in plays.iter().take(PLAYS) {
        let choices = lesson.numbers.assigned(lesson.players(), &play.strategies);
        blocks.extend((plays.len() > 1).then(|| Block::Heading(say!("At {choices}"))));
        blocks.extend(of_play(lesson, play, budget)?);
    }
    blocks
        .extend((plays.len() > PLAYS).then(|| Block::Aside(say!("The other equilibria are checked in the same way."))));
    Ok(blocks)
}

fn of_play(lesson: &Lesson, play: &Play, budget: &mut Budget) -> Found<Vec<Block>> {
    let (names, mut blocks) = (&lesson.numbers, Vec::new());
    let models = lesson.players().filter(|&player| lesson.model_in(play, player) == player).collect_vec();
    for &player in models.iter().take(PLAYERS) {
        blocks.extend(comparison(lesson, player, &play.strategies, budget)?);
        let alike = names.others(player).filter(|&other| lesson.model_in(play, other) == player);
        let alike = listed(alike.map(|other| names.player(other)), "and");
        blocks.extend((!alike.is_empty()).then(|| Block::Aside(say!("By symmetry the same holds for {alike}."))));
    }
    let rest = (models.len() > PLAYERS).then(|| say!("The other players are checked in the same way."));
    let choices = names.assigned(lesson.players(), &play.strategies);
    blocks.push(Block::Paragraph(sentences(
        rest.into_iter().chain([say!("So with {choices}, nobody gains by changing alone.")]),
    )));
    Ok(blocks)
}

/// How a player's payoff rises and falls against the rest of `profile`, and where it is greatest.
pub fn comparison(lesson: &Lesson, player: usize, profile: &[Real], budget: &mut Budget) -> Found<Vec<Block>> {
    let names = &lesson.numbers;
    let variation = Variation::against(lesson, player, profile, budget)?;
    let response = Response::among(&variation.places);
    let (name, others, values) =
        (names.player(player), names.assigned(names.rivals(player), profile), names.stated_values());
    let lead = match (others.is_empty(), values.is_empty()) {
        (false, _) => say!("Against {others}, {name}’s payoff runs as follows."),
        (true, false) => say!("With {values}, the payoff runs as follows."),
        (true, true) => say!("The payoff runs as follows."),
    };
    let conclusion = match &response {
        Response::Best { choices, payoff } => {
            say!("The most is ${payoff}$, at ${choices}$.", choices = names.intervals(player, choices))
        }
        other => without_best(lesson, player, other),
    };
    let table = variation.blocks(names, budget)?;
    Ok([vec![Block::Paragraph(lead)], table, vec![Block::Paragraph(conclusion)]].concat())
}
