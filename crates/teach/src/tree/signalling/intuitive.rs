//! The intuitive criterion, equilibrium by equilibrium.

use itertools::Itertools;
use maximin_document::{Block, Prose, Step, listed, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::signalling::SignallingEquilibrium;
use maximin_games::tree::signalling::intuitive::Test;

use super::candidates::MOST_STEPS;
use super::subject::{Subject, numbers};

fn off_path(subject: &Subject, one: &SignallingEquilibrium) -> Vec<usize> {
    subject.messages().filter(|&message| subject.is_off_path(&one.sender, message)).collect()
}

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let method = say!(
        "The intuitive criterion doubts some beliefs off the path. Rule out each type that would lose by such a \
         message, under every reply that is best for some belief. The equilibrium fails if another type then gains by \
         the message, whatever {receiver} believes among the types that are left.",
        receiver = subject.receiver
    );
    let (safe, mut tested): (Vec<usize>, Vec<usize>) =
        (0..subject.equilibria.len()).partition(|&at| off_path(subject, &subject.equilibria[at]).is_empty());
    let mut blocks = vec![Block::Paragraph(method)];
    if tested.is_empty() {
        blocks.push(Block::Paragraph(say!("Here every message is sent, so there is no such belief to doubt.")));
    } else if !safe.is_empty() {
        blocks.push(Block::Paragraph(say!(count = safe.len() =>
            "In {safe} every message is sent, so it passes." | "In {safe} every message is sent, so they pass.",
            safe = numbers(&safe))));
    }
    // The failures matter most.
    tested.sort_by_key(|&at| subject.equilibria[at].intuitive);
    let more = tested.split_off(tested.len().min(MOST_STEPS)).len();
    let steps: Vec<Step> = tested.into_iter().sorted().map(|at| step(subject, at, budget)).try_collect()?;
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
    let rest = say!(more => "1 more is tested in the same way." | "{more} more are tested in the same way.");
    blocks.extend((more > 0).then_some(Block::Aside(rest)));
    Ok(blocks)
}

fn step(subject: &Subject, at: usize, budget: &mut Budget) -> Budgeted<Step> {
    let one = &subject.equilibria[at];
    let title = match subject.equilibria.len() {
        1 => subject.title(&one.sender),
        _ => say!("*{number}, {name}.*", number = numbers(&[at]), name = subject.short_name(&one.sender)),
    };
    let verdict = if one.intuitive { say!("So it *passes*.") } else { say!("So it *fails*.") };
    let blocks = vec![Block::Paragraph(title), Block::List(reasons(subject, one, budget)?), Block::Paragraph(verdict)];
    Ok(Step { parts: subject.parts(&one.sender, &one.replies), blocks })
}

/// For each message off the path, or only for one at which the equilibrium fails.
pub fn reasons(subject: &Subject, one: &SignallingEquilibrium, budget: &mut Budget) -> Budgeted<Vec<Prose>> {
    let mut reasons = Vec::new();
    for message in off_path(subject, one) {
        let test = Test::of(subject.temptation(one, message), &subject.responses[message], budget)?;
        reasons.push(reason(subject, one, message, &test));
        if test.gainer.is_some() {
            return Ok(reasons.split_off(reasons.len() - 1));
        }
    }
    Ok(reasons)
}

fn reason(subject: &Subject, one: &SignallingEquilibrium, message: usize, test: &Test) -> Prose {
    let (game, name, receiver) = (subject.game, subject.message(message), &subject.receiver);
    let at_best = |kind: usize| {
        let (most, now) =
            (game.payoff_range(kind, message, &subject.responses[message].replies)[1], &one.type_payoffs[kind]);
        say!("type {kind} at most {most}, against its {now}", kind = subject.kind(kind))
    };
    let all = Prose::join(game.senders_of(message).into_iter().map(at_best), "; and ");
    let prospects = say!("Sending {name} would pay {all}.");
    let (losers, others) = (subject.kinds(&test.losers), subject.kinds(&test.others));
    let beliefs = say!(
        "That rules out {losers}. Believing only in {others}, {receiver} replies {replies}.",
        replies = subject.replies(message, &test.replies, "or")
    );
    let least = |kind: usize| game.payoff_range(kind, message, &test.replies)[0];
    let outcome = match test.gainer {
        _ if test.others.is_empty() => say!("Every type would lose, so the criterion rules out no belief."),
        _ if test.losers.is_empty() => say!("No type is sure to lose, so no belief is ruled out."),
        _ if !subject.is_answered(message) => say!("Nobody gains."),
        Some(kind) => say!(
            "{beliefs} Then type {kind} gets at least {least} by {name}, which is more than {now}.",
            kind = subject.kind(kind),
            least = least(kind),
            now = one.type_payoffs[kind]
        ),
        None => {
            let low =
                |&kind: &usize| say!("type {kind} may get {least}", kind = subject.kind(kind), least = least(kind));
            say!("{beliefs} Then {low}, so no type is sure to gain.", low = listed(test.others.iter().map(low), "and"))
        }
    };
    sentences([prospects, outcome])
}
