//! The sender's pure strategies, tried one by one.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Step, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::mix::support;
use maximin_games::tree::signalling::candidates::{Candidate, Objection};

use super::subject::{Subject, mixes, numbers};

/// The most candidates that get a step each.
pub const MOST_STEPS: usize = 9;
/// The most that get a row of a table.
const MOST_ROWS: usize = 81;

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let method = say!(
        "Try each choice of messages in turn. Bayes’ rule gives the beliefs on the path, and these give the replies. \
         Then no type may gain by another message."
    );
    let mut blocks = vec![Block::Paragraph(method)];
    let worked = match Candidate::all(subject.game, MOST_ROWS) {
        Some(all) if all.len() <= MOST_STEPS => all,
        all => {
            blocks.push(match all {
                Some(all) => table(subject, &all, budget)?,
                None => {
                    Block::Aside(say!("There are over {MOST_ROWS} such choices, so those that fail are not listed."))
                }
            });
            let senders = subject.equilibria.iter().map(|one| &one.sender).filter(|one| !mixes(one)).dedup();
            let sends = senders.map(|sender| sender.iter().flat_map(|mix| support(mix)).collect());
            sends.take(MOST_STEPS).map(|sends| Candidate::new(subject.game, sends)).collect()
        }
    };
    let steps: Vec<Step> = worked.iter().map(|candidate| step(subject, candidate, budget)).try_collect()?;
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
    Ok(blocks)
}

pub fn step(subject: &Subject, candidate: &Candidate, budget: &mut Budget) -> Budgeted<Step> {
    let (sender, title) = (&candidate.sender, Block::Paragraph(subject.title(&candidate.sender)));
    if let Some(objection) = candidate.objection(subject.game, subject.responses, budget)? {
        let items = [subject.on_path(sender), vec![subject.objection(candidate, &objection)]].concat();
        let blocks = vec![title, Block::List(items), Block::Paragraph(say!("So this is *no equilibrium*."))];
        return Ok(Step { parts: subject.parts(sender, &[]), blocks });
    }
    let positions = subject.positions(&|one| one.sender == *sender);
    let first = &subject.equilibria[positions[0]];
    let blocks = vec![title, subject.verification(first, budget)?, Block::Paragraph(conclusion(subject, &positions))];
    Ok(Step { parts: subject.parts(sender, &first.replies), blocks })
}

/// Ends the check of the first of some equilibria that differ only in the replies.
pub fn conclusion(subject: &Subject, positions: &[usize]) -> Prose {
    let verdict = match subject.equilibria.len() {
        1 => say!("So this is *an equilibrium*."),
        _ => say!("So this is *an equilibrium*, {number}.", number = numbers(&positions[..1])),
    };
    let others = (positions.len() > 1).then(|| {
        say!("Other best responses on the path will do too, as in {others}.", others = numbers(&positions[1..]))
    });
    sentences([verdict].into_iter().chain(others))
}

/// `(beer, quiche)`
pub fn name(subject: &Subject, candidate: &Candidate) -> Cell {
    let messages = Prose::join(candidate.sends.iter().map(|&message| subject.message(message)), ", ");
    Cell { parts: subject.parts(&candidate.sender, &[]), ..Cell::new(say!("({messages})")) }
}

pub fn caption(subject: &Subject) -> Prose {
    say!("The messages of {types}, in this order", types = subject.kinds(&subject.types().collect_vec()))
}

fn table(subject: &Subject, all: &[Candidate], budget: &mut Budget) -> Budgeted<Block> {
    let mut rows = Vec::new();
    for candidate in all {
        let objection = candidate.objection(subject.game, subject.responses, budget)?;
        let verdict = match &objection {
            None => {
                say!("*yes*, {numbers}", numbers = numbers(&subject.positions(&|it| it.sender == candidate.sender)))
            }
            Some(Objection::Tempted { kind, message, most, least }) => say!(
                "no: {kind} prefers {message}, ${least} > {most}$",
                kind = subject.bare_kind(*kind),
                message = subject.message(*message)
            ),
            Some(Objection::Undeterred { message }) => say!("no: nothing deters {it}", it = subject.message(*message)),
            Some(Objection::Ties) => say!("no, under any best responses"),
        };
        let reply = |message: usize| match subject.is_off_path(&candidate.sender, message) {
            true => "–".into(),
            false => {
                let best = candidate.replies(subject.game, subject.responses, message);
                Prose::join(best.into_iter().map(|reply| subject.reply(message, reply)), "/")
            }
        };
        let replies = Prose::join(subject.messages().filter(|&it| subject.is_answered(it)).map(reply), ", ");
        let verdict = Cell::new(verdict).marked(Mark::Shaded, objection.is_none());
        rows.push(vec![name(subject, candidate), Cell::new(say!("({replies})")), verdict]);
    }
    let head = ["Messages", "Best replies", "Equilibrium"].map(Cell::new).into();
    let caption = say!("{messages}, and the replies to each message", messages = caption(subject));
    Ok(Block::Table(MarkedTable { caption, head, rows, ..MarkedTable::default() }))
}
