//! `maximin convert`: a game in another notation.

use maximin_document::render::svg;
use maximin_notation::Format;
use maximin_teach::handout::{Solution, drawing, handout};
use maximin_teach::{Look, csv};

use crate::arguments::{Convert, Target};
use crate::{input, terminal};

pub fn run(request: &Convert) -> Result<String, String> {
    let game = input::read(&request.source)?.game;
    let format = if let Target::Notation(format) = request.to { format } else { Format::Text };
    if !format.applies_to(&game) {
        return Err(format!("this kind of game cannot be written as {}. Try --to text.", format.key()));
    }
    let (unsolved, look) = (&Solution::default(), &Look::default());
    Ok(match request.to {
        Target::Handout(markup) => handout(&game, unsolved, look).write(markup),
        Target::Csv => csv::game(&game),
        Target::Svg => svg::write(
            &drawing(&game, unsolved, look)
                .ok_or("a table has no drawing of its own. Try solve --to svg for its pictures.")?,
        ),
        _ => {
            format.losses(&game).iter().for_each(|loss| terminal::note(loss));
            format.write(&game)
        }
    })
}
