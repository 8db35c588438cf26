//! The strategies of the sender in which a type mixes.

use itertools::Itertools;
use maximin_document::{Block, Prose, Step, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::mix::{MixedStrategy, pure, support};
use maximin_games::tree::signalling::candidates::{Hybrid, share_replies};

use super::candidates::MOST_STEPS;
use super::indifference::derivation;
use super::subject::{Subject, mixes, numbers};

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let method = say!(
        "A type mixes only between messages that pay it the same. As a rule that needs {receiver} to mix as well, and \
         so a belief at which two replies tie.",
        receiver = subject.receiver
    );
    if Hybrid::applies(subject.game) {
        return Ok(vec![Block::Paragraph(method), Block::Steps(five_candidates(subject, budget)?)]);
    }
    let senders = subject.equilibria.iter().map(|one| &one.sender).filter(|sender| mixes(sender)).dedup().collect_vec();
    let found = match senders.len() {
        0 if subject.equilibria.iter().any(|one| one.continuum.is_some()) => {
            say!("Over all the sets of messages and replies that may be mixed, that gives no further extreme outcome.")
        }
        0 => say!("Over all the sets of messages and replies that may be mixed, that gives *no equilibrium*."),
        count if count > MOST_STEPS => say!(
            "Over all the sets of messages and replies that may be mixed, that gives {count} strategies. Here are \
             the first {MOST_STEPS}."
        ),
        _ => say!("Over all the sets of messages and replies that may be mixed, that gives only the following."),
    };
    let steps: Vec<Step> = senders.iter().take(MOST_STEPS).map(|it| derivation(subject, it, budget)).try_collect()?;
    let steps = (!steps.is_empty()).then_some(Block::Steps(steps));
    Ok([Block::Paragraph(sentences([method, found]))].into_iter().chain(steps).collect())
}

/// With two types and two messages: either type mixes while the other sends either message, or both mix.
fn five_candidates(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Step>> {
    let mut steps = Vec::new();
    for hybrid in (0..2).cartesian_product(0..2).map(Some).chain([None]) {
        let mut pattern = vec![vec![fraction(1, 2); 2]; 2];
        if let Some((mixer, message)) = hybrid {
            pattern[1 - mixer] = pure(2, message);
        }
        let fits = |sender: &[MixedStrategy]| sender.iter().zip(&pattern).all(|(a, b)| support(a) == support(b));
        let senders = subject.equilibria.iter().map(|one| &one.sender).filter(|it| fits(it)).dedup().collect_vec();
        for sender in &senders {
            steps.push(derivation(subject, sender, budget)?);
        }
        if !senders.is_empty() {
            continue;
        }
        let reason = match (segment(subject, &fits, budget)?, hybrid) {
            (Some(ends), _) => say!(
                "The sender’s strategies in {both} are in equilibrium with the same replies. So every average of the two \
                 is *an equilibrium* of this kind.",
                both = numbers(&ends)
            ),
            (None, Some(hybrid)) => why_not_one(subject, hybrid, budget)?,
            (None, None) => why_not_both(subject, budget)?,
        };
        let blocks = vec![Block::Paragraph(subject.title(&pattern)), Block::Paragraph(reason)];
        steps.push(Step { parts: subject.parts(&pattern, &[]), blocks });
    }
    Ok(steps)
}

/// Two equilibria such that the averages of the sender's strategies are in equilibrium too, and are of a kind that `fits`.
fn segment(
    subject: &Subject,
    fits: &dyn Fn(&[MixedStrategy]) -> bool,
    budget: &mut Budget,
) -> Budgeted<Option<[usize; 2]>> {
    for (first, second) in subject.positions(&|one| one.continuum.is_some()).into_iter().tuple_combinations() {
        let senders = [first, second].map(|at| &subject.equilibria[at].sender[..]);
        let sum = |(a, b): (&MixedStrategy, &MixedStrategy)| a.iter().zip(b).map(|(a, b)| a + b).collect();
        if fits(&senders[0].iter().zip(senders[1]).map(sum).collect_vec())
            && share_replies((subject.game, subject.responses), senders, budget)?
        {
            return Ok(Some([first, second]));
        }
    }
    Ok(None)
}

/// `3`, or `from 1 to 3`.
fn between([least, most]: [&Rational; 2]) -> Prose {
    if least == most { least.into() } else { say!("from {least} to {most}") }
}

fn why_not_one(subject: &Subject, (mixer, message): (usize, usize), budget: &mut Budget) -> Budgeted<Prose> {
    let (game, other) = (subject.game, 1 - message);
    let Hybrid { revealed, shared, indifferent } = Hybrid::of((game, subject.responses), (mixer, message), budget)?;
    let [name, steady] = [mixer, 1 - mixer].map(|kind| subject.kind(kind));
    let [both, alone] = [message, other].map(|it| subject.message(it));
    let [by_both, by_alone] =
        [(message, &shared), (other, &revealed)].map(|(it, all)| game.payoff_range(mixer, it, all));
    let (gets_alone, gets_both, prior) = (between(by_alone), between(by_both), &game.types[0].prior);
    let revealing = match subject.is_answered(other) {
        true => say!(
            "Here {alone} reveals type {name}, and meets {reply}, which pays it {gets_alone}.",
            reply = subject.replies(other, &revealed, "or")
        ),
        false => say!("Here type {name} gets {gets_alone} by {alone}."),
    };
    let beliefs = if mixer == 0 { math!("0 < μ < {prior}") } else { math!("{prior} < μ < 1") };
    let sharing = match subject.is_answered(message) {
        true => say!(
            "After {both}, Bayes’ rule gives ${beliefs}$, so the reply is {reply}, which pays it {gets_both}.",
            reply = subject.replies(message, &shared, "or")
        ),
        false => say!("By {both} it gets {gets_both}."),
    };
    let Some(first) = indifferent.first() else {
        let verdict = say!("It is never indifferent, so this is *no equilibrium*.");
        return Ok(sentences([revealing, sharing, verdict]));
    };
    let [less, more] = [message, other].map(|it| game.type_payoff(1 - mixer, it, &first[it]));
    let leaves = say!(
        "It is indifferent under these replies: {plan}. But then type {steady} gets {less} by {both}, and would get \
         {more} by {alone}.",
        plan = subject.plan(first)
    );
    let likewise = (indifferent.len() > 1).then(|| say!("It gains likewise under all other such replies."));
    Ok(sentences([revealing, sharing, leaves, likewise.unwrap_or_default(), say!("So this is *no equilibrium*.")]))
}

fn why_not_both(subject: &Subject, budget: &mut Budget) -> Budgeted<Prose> {
    let reason = match &Hybrid::both_indifferent((subject.game, subject.responses), budget)?[..] {
        [] => {
            let gain = |kind: usize| {
                let range = |it: usize| between(subject.game.payoff_range(kind, it, &subject.responses[it].replies));
                let by = |it: usize| say!("{paid} by {message}", paid = range(it), message = subject.message(it));
                say!(
                    "Type {name} gets {first}, and {second}.",
                    name = subject.kind(kind),
                    first = by(0),
                    second = by(1)
                )
            };
            sentences([gain(0), gain(1), say!("No best responses, under any beliefs, leave both indifferent at once.")])
        }
        [only] => {
            let needs = |it: usize| {
                let beliefs = subject.region(it, &support(&only[it]));
                say!("{beliefs} after {message}", message = subject.message(it))
            };
            say!(
                "Both are indifferent only under these replies: {plan}. They are best for {first}, and for {second}. \
                 But when both types mix, the two beliefs lie strictly between 0 and 1, and average to the prior, {prior}.",
                plan = subject.plan(only),
                first = needs(0),
                second = needs(1),
                prior = subject.game.types[0].prior
            )
        }
        _ => say!(
            "When both types mix, the two beliefs lie strictly between 0 and 1, and average to the prior. No replies \
             that leave both types indifferent are best under such beliefs."
        ),
    };
    Ok(sentences([reason, say!("So this is *no equilibrium*.")]))
}
