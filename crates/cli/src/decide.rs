//! `maximin decide`: a matrix as a decision against nature.

use maximin_games::game::Form;
use maximin_games::table::nature::Outlook;
use maximin_teach::Look;
use maximin_teach::handout::{Solution, handout};
use maximin_teach::table::nature::Decision;

use crate::arguments::Decide;
use crate::input;

pub fn run(request: Decide) -> Result<String, String> {
    let game = input::read(&request.source)?.game;
    let outlook = Outlook { optimism: request.optimism.unwrap_or_default(), prior: request.prior.unwrap_or_default() };
    let Form::Table(table) = &game.form else {
        return Err("decide needs a matrix, with one number in each cell.".into());
    };
    let sections = Decision::of(table, &outlook)?.sections();
    let handout = handout(&game, &Solution { sections, drawing: None }, &Look::default());
    Ok(handout.write(request.to.markup()))
}
