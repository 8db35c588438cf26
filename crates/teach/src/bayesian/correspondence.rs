//! All the equilibria by cases of one probability, as a course finds them when one player has little to choose.

use maximin_document::{Block, Cell, Mark, MarkedTable, Math, Prose, Span, linear, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::bayesian::Analyses;
use maximin_games::bayesian::correspondence::{Case, Correspondence};
use maximin_games::table::zero_sum::envelope::Line;

use super::equilibria::range;
use super::names::Names;

/// The most actions, over all the responder's types, that are followed.
const MOST_LINES: usize = 12;

/// `None` if the game has another shape, or is too large.
pub fn of(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Option<Correspondence>> {
    let game = analyses.game;
    if game.types.iter().zip(&game.actions).any(|(types, actions)| types.len() * actions.len() > MOST_LINES) {
        return Ok(None);
    }
    Correspondence::of(game, &analyses.elimination()?.remaining, budget)
}

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let Some(found) = of(analyses, budget)? else { return Ok(None) };
    let (names, (player, own_type)) = (Names(analyses.game), found.mixer);
    let (other, letter, agent) = (1 - player, names.letter(player), names.agent(player, own_type));
    let ([first, second], responder) = (found.actions.map(|action| names.action(player, action)), names.player(other));
    let settled = (analyses.game.types[player].len() > 1 || analyses.game.actions[player].len() > 2)
        .then(|| say!("Dominance has settled the rest of {name}’s plan.", name = names.player(player)));
    let setting = say!("Let {agent} play {first} with probability ${letter}$, and otherwise {second}.");
    let test = say!(
        "Each row below has {responder}’s best responses, and how much more {agent} then expects from {first} than from \
         {second}, by the tables above. An equilibrium needs a gain of at most 0 at ${letter} = 0$, of at least 0 at ${letter} = 1$, and of \
         exactly 0 in between. A type that has a tie may mix, which gives a range of gains."
    );
    Ok(Some(vec![
        Block::Paragraph(sentences(
            [setting].into_iter().chain(settled).chain([say!("Then the expected payoffs are:")]),
        )),
        payoffs(names, &found),
        Block::Paragraph(test),
        table(names, &found),
    ]))
}

/// What each type of the other player expects from each action, in the mixer's letter.
fn payoffs(names: Names, found: &Correspondence) -> Block {
    let (other, letter) = (1 - found.mixer.0, names.letter(found.mixer.0));
    let row = |(own_type, lines): (usize, &Vec<Line>)| {
        let cell = |(action, line): (usize, &Line)| Cell {
            parts: names.cells_of((other, own_type), &[action]),
            ..Cell::new(Span::Math(linear([(line.left.clone(), Math::default()), (line.slope(), letter.clone())])))
        };
        [Cell::new(names.agent(other, own_type))].into_iter().chain(lines.iter().enumerate().map(cell)).collect()
    };
    let actions = (0..found.lines[0].len()).map(|action| Cell::new(names.action(other, action)));
    let head = [Cell::default()].into_iter().chain(actions).collect();
    Block::Table(MarkedTable {
        head,
        rows: found.lines.iter().enumerate().map(row).collect(),
        ..MarkedTable::default()
    })
}

fn table(names: Names, found: &Correspondence) -> Block {
    let (other, letter) = (1 - found.mixer.0, names.letter(found.mixer.0));
    let row = |case @ Case { ends: [from, to], responses, gain }: &Case| {
        let values = if from == to { say!("${letter} = {from}$") } else { say!("${from} < {letter} < {to}$") };
        let best = responses.iter().enumerate().map(|(at, best)| Cell {
            parts: names.cells_of((other, at), best),
            ..Cell::new(names.actions(other, best, "or"))
        });
        let holds = case.has_equilibrium();
        let verdict = Cell::new(if holds { "yes" } else { "no" }).marked(Mark::Circled, holds);
        [Cell::new(values)].into_iter().chain(best).chain([Cell::new(range(gain)), verdict]).collect()
    };
    let types = (0..found.lines.len()).map(|at| names.agent(other, at));
    let head = [Prose::default()].into_iter().chain(types).chain(["gain".into(), "holds".into()]);
    let rows = found.cases.iter().map(row).collect();
    Block::Table(MarkedTable { head: head.map(Cell::new).collect(), rows, margins: (0, 2), ..MarkedTable::default() })
}
