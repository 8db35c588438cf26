//! `maximin decide`: a matrix as a decision against nature.

use maximin_games::game::Form;
use maximin_games::table::nature::Outlook;
use maximin_teach::Look;
use maximin_teach::handout::{Solution, handout};
use maximin_teach::table::nature::Decision;

use crate::arguments::{Decide, FigureDir};
use crate::terminal::Failure;
use crate::{input, paper};

pub fn run(request: Decide) -> Result<String, Failure> {
    let game = input::read(&request.source, None)?.game;
    let outlook = Outlook { optimism: request.optimism.unwrap_or_default(), prior: request.prior.unwrap_or_default() };
    let Form::Table(table) = &game.form else {
        return Err("decide needs a matrix, with one number in each cell.".into());
    };
    let sections = Decision::of(table, &outlook)?.sections();
    let look = Look { decimals: request.decimals, ..Look::default() };
    let handout = handout(&game, &Solution { sections, drawing: None }, &look);
    paper::write(&handout, request.to.markup(), &FigureDir::default())
}
