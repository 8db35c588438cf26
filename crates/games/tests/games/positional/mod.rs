mod analyses;
mod boards;
mod census;
mod colouring;
mod computer;
mod proof_numbers;
mod proofs;
mod search;
mod shortcuts;
mod strategy;

use maximin_games::game::Form;
use maximin_games::positional::Positional;

fn read(text: &str) -> Positional {
    let Form::Positional(game) = maximin_notation::read(text).unwrap().form else { panic!("{text} is not positional") };
    *game
}
