//! `maximin convert`: a game in another notation.

use maximin_document::render::svg;
use maximin_notation::Format;
use maximin_teach::csv;
use maximin_teach::handout::{Solution, drawing, handout};

use crate::arguments::{Convert, Target};
use crate::terminal::{self, Failure};
use crate::{input, paper};

pub fn run(request: &Convert) -> Result<String, Failure> {
    request.figures.check(request.to)?;
    let game = input::read(&request.source, None)?.game;
    let format = if let Target::Notation(format) = request.to { format } else { Format::Text };
    if !format.applies_to(&game) {
        return Err(format!("this kind of game cannot be written as {}. Try --to text.", format.key()).into());
    }
    let (unsolved, look) = (&Solution::default(), &request.appearance.look());
    Ok(match request.to {
        Target::Handout(markup) => paper::write(&handout(&game, unsolved, look), markup, &request.figures)?,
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
