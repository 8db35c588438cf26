//! The perfect Bayesian outcomes in a sentence and a table.

use std::ops::Range;

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::mix::support;
use maximin_games::tree::signalling::SignallingEquilibrium;

use super::beliefs::in_words;
use super::subject::{Subject, numbers, separation};
use crate::tree::plans::blend;

/// The most equilibria side by side.
const COLUMNS: usize = 3;
/// The most rows of a table in the answer.
const MOST_ROWS: usize = 14;
/// The most equilibria that the working lists.
const MOST_LISTED: usize = 60;

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (count, shown) = (subject.equilibria.len(), shown_in_answer(subject));
    let rest = match shown {
        _ if shown == count => Prose::default(),
        0 => say!("The working gives the strategies and the beliefs."),
        _ => say!("The table has the first {shown}, and the working goes on from there."),
    };
    let mut blocks = vec![Block::Headline(headline(subject)), Block::Paragraph(sentences([criterion(subject), rest]))];
    blocks.extend(tables(subject, 0..shown, budget)?);
    Ok(blocks)
}

/// Those that the answer has no room for.
pub fn rest(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let count = subject.equilibria.len();
    let mut blocks = tables(subject, shown_in_answer(subject)..count.min(MOST_LISTED), budget)?;
    let more = count.saturating_sub(MOST_LISTED);
    blocks.extend((more > 0).then(|| Block::Aside(say!(more => "The JSON has 1 more." | "The JSON has {more} more."))));
    Ok(blocks)
}

fn shown_in_answer(subject: &Subject) -> usize {
    let rows = subject.types().len() + 2 * subject.messages().filter(|&one| subject.is_answered(one)).count() + 3;
    if rows <= MOST_ROWS { subject.equilibria.len().min(COLUMNS) } else { 0 }
}

fn headline(subject: &Subject) -> Prose {
    let all = subject.equilibria;
    let counts = match all.iter().map(|one| one.kind).sorted().dedup_with_count().collect_vec()[..] {
        [(2, kind)] => say!("both {kind}", kind = separation(kind)),
        [(_, kind)] => say!("all {kind}", kind = separation(kind)),
        ref counts => {
            listed(counts.iter().map(|&(count, kind)| say!("{count} {kind}", kind = separation(kind))), "and")
        }
    };
    let count = all.len();
    if all.iter().any(|one| one.continuum.is_some()) {
        return say!("There are *infinitely many perfect Bayesian outcomes*, with {count} extreme ones: {counts}.");
    }
    match all {
        [only] => say!("The only perfect Bayesian outcome is *{name}*.", name = subject.short_name(&only.sender)),
        _ => {
            let names = all.iter().map(|one| subject.short_name(&one.sender)).collect_vec();
            let are_named = count <= COLUMNS && names.iter().map(plain).all_unique();
            let kinds = match &names[..] {
                // Without the comma, “and” would seem to join two messages.
                [first, second] if are_named => say!("{first}, and {second}"),
                _ if are_named => listed(names, "and"),
                _ => counts,
            };
            say!("There are *{count} perfect Bayesian outcomes*: {kinds}.")
        }
    }
}

fn criterion(subject: &Subject) -> Prose {
    let (passing, count) = (subject.positions(&|one| one.intuitive), subject.equilibria.len());
    let verdict = match (&passing[..], count) {
        ([_], 1) => say!("It passes the intuitive criterion."),
        ([_, _], 2) => say!("Both pass the intuitive criterion."),
        _ if passing.len() == count => say!("All {count} pass the intuitive criterion."),
        (&[only], _) => say!(
            "Only {number}, {name}, passes the intuitive criterion.",
            number = numbers(&passing),
            name = subject.short_name(&subject.equilibria[only].sender)
        ),
        _ if 2 * passing.len() > count => {
            let failing = subject.positions(&|one| !one.intuitive);
            say!("All but {failing} pass the intuitive criterion.", failing = numbers(&failing))
        }
        _ => say!("Only {numbers} pass the intuitive criterion.", numbers = numbers(&passing)),
    };
    sentences([continua(subject), verdict])
}

fn continua(subject: &Subject) -> Prose {
    let all = subject.equilibria.iter().filter_map(|one| one.continuum).unique();
    let all = all.map(|continuum| subject.positions(&|one| one.continuum == Some(continuum))).collect_vec();
    match &all[..] {
        [] => Prose::default(),
        [ends] if ends.len() == 2 => say!("Every outcome between {ends} is one too.", ends = numbers(ends)),
        [only] if only.len() == subject.equilibria.len() => say!("One continuum joins them all."),
        [only] => say!("A continuum joins {vertices}.", vertices = numbers(only)),
        _ if all.len() > COLUMNS => say!("They span {count} continua.", count = all.len()),
        _ => say!("Continua join {each}.", each = Prose::join(all.iter().map(|vertices| numbers(vertices)), "; and ")),
    }
}

fn tables(subject: &Subject, shown: Range<usize>, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut blocks = Vec::new();
    for positions in shown.clone().collect_vec().chunks(COLUMNS) {
        let mut rows = headings(subject).into_iter().map(|heading| vec![Cell::new(heading)]).collect_vec();
        let mut head = vec![Cell::default()];
        for one in positions.iter().map(|&at| &subject.equilibria[at]) {
            rows.iter_mut().zip(column(subject, one, budget)?).for_each(|(row, cell)| row.push(cell));
        }
        for &at in positions {
            let one = &subject.equilibria[at];
            let name = if subject.equilibria.len() == 1 { say!("Equilibrium") } else { numbers(&[at]) };
            head.push(Cell { parts: subject.parts(&one.sender, &one.replies), ..Cell::new(name) });
        }
        blocks.push(Block::Table(MarkedTable { head, rows, margins: (2, 0), ..MarkedTable::default() }));
    }
    let is_shaded = |one: &SignallingEquilibrium| {
        subject.messages().any(|message| subject.is_answered(message) && subject.is_off_path(&one.sender, message))
    };
    let shading = subject.equilibria[shown.clone()].iter().any(is_shaded).then(|| match subject.has_two_types() {
        true => say!("After a message off the path, the table gives every belief that will do."),
        false => say!("After a message off the path, the table gives one belief that will do."),
    });
    let key = sentences([subject.key_to_beliefs()].into_iter().chain(shading));
    blocks.extend((!shown.is_empty()).then_some(Block::Aside(key)));
    Ok(blocks)
}

fn headings(subject: &Subject) -> Vec<Prose> {
    let sends = subject.types().map(|kind| say!("{kind} sends", kind = subject.bare_kind(kind)));
    let answered = subject.messages().filter(|&message| subject.is_answered(message)).map(|one| subject.message(one));
    let replies = answered.flat_map(|message| [say!("Belief after {message}"), say!("Reply to {message}")]);
    sends.chain(replies).chain([say!("Types’ payoffs"), say!("Intuitive")]).collect()
}

fn column(subject: &Subject, one: &SignallingEquilibrium, budget: &mut Budget) -> Budgeted<Vec<Cell>> {
    let mut cells = one.sender.iter().map(|mix| Cell::new(blend(mix, &|at| subject.message(at)))).collect_vec();
    for message in subject.messages().filter(|&message| subject.is_answered(message)) {
        let mut reply = blend(&one.replies[message], &|at| subject.reply(message, at));
        let mut belief = subject.belief(&one.beliefs[message]);
        if subject.has_two_types() && !one.sends(message) {
            let deterrents = subject.temptation(one, message).deterrents(&subject.responses[message], budget)?;
            belief = in_words(&subject.deterring_intervals(message, &deterrents), "μ");
            let first_mixtures = deterrents.iter().map(|deterrent| &deterrent.mixtures[0]);
            reply = listed(first_mixtures.map(|mix| blend(mix, &|at| subject.reply(message, at))), "or");
            if deterrents.len() > 2 {
                reply = say!("best under $μ$");
            }
        } else if subject.has_two_types() && subject.is_off_path(&one.sender, message) {
            belief = subject.region(message, &support(&one.replies[message]));
        }
        let is_off_path = subject.is_off_path(&one.sender, message);
        cells.extend([belief, reply].map(|content| Cell::new(content).marked(Mark::Shaded, is_off_path)));
    }
    cells.push(Cell::new(say!("${payoffs}$", payoffs = tuple(&one.type_payoffs))));
    cells.push(Cell::new(if one.intuitive { "yes" } else { "no" }));
    Ok(cells)
}
