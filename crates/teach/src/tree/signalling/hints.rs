//! The three hints of each question on a signalling game.

use maximin_document::{Prose, say, sentences};
use maximin_games::tree::signalling::candidates::Candidate;

use super::subject::Subject;
use crate::exercise::Topic;

pub fn hints(subject: &Subject, candidate: &Candidate, topic: Topic) -> Vec<Prose> {
    let receiver = &subject.receiver;
    let on_path = sentences(subject.on_path(&candidate.sender));
    let start = match on_path.is_empty() {
        true => say!("Start with what each type gets by the message that it is to send."),
        false => sentences([subject.key_to_beliefs(), on_path]),
    };
    match topic {
        Topic::Separating => vec![
            say!("Each message that is sent reveals the type. Would one type like to pass for another?"),
            say!(
                "Find the best reply to each type. Then compare what each type gets with what the other messages pay it."
            ),
            start,
        ],
        Topic::Intuitive => vec![
            say!("First see whether it is an equilibrium at all. If so, who could hope to gain by leaving it?"),
            say!(
                "Rule out each type that would lose by an unsent message, at best. Then see whether a type gains \
                 when {receiver} believes only in the others."
            ),
            start,
        ],
        Topic::PoolingRange => vec![
            say!("Under pooling, the belief on the path is the prior."),
            say!("Write the inequalities that make each reply best on the path, and solve them for the parameter."),
            say!("In each case, look for a reply off the path that is best under some belief and tempts no type."),
        ],
        _ => vec![
            say!("On the path the belief is the prior. Off the path it is free, but the reply must be best under it."),
            say!(
                "Find what each type gets on the path. Then look for replies to each unsent message that tempt no \
                 type, and for the beliefs under which they are best."
            ),
            start,
        ],
    }
}
