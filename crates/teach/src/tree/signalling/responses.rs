//! The receiver's best responses to each message, as the belief varies.

use itertools::Itertools;
use maximin_document::labels::equation;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart, Prose, listed, math, say, sentences};
use maximin_exact::Rational;

use super::subject::Subject;
use crate::plot::{Curve, Guide, Piece, Plot, Scale};

/// The most messages that are worked, and the most that get a figure.
const MOST_MESSAGES: usize = 8;
const MOST_FIGURES: usize = 3;
/// The most replies to one message that are written out.
const MOST_REPLIES: usize = 12;

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let answered = subject.messages().filter(|&message| subject.is_answered(message)).collect_vec();
    let (sender, receiver) = (subject.names.player(subject.game.sender), &subject.receiver);
    let lead = sentences([
        say!(
            "This is a signalling game: {sender} knows the type, and {receiver} sees only the message. So a reply \
             depends on what {receiver} believes about the type."
        ),
        subject.key_to_beliefs(),
    ]);
    let has_figures = subject.has_two_types() && answered.len() <= MOST_FIGURES;
    let worked = answered.iter().take(MOST_MESSAGES).flat_map(|&message| after(subject, message, has_figures));
    let more = answered.len().saturating_sub(MOST_MESSAGES);
    let rest =
        say!(more => "1 more message is worked in the same way." | "{more} more messages are worked in the same way.");
    [Block::Paragraph(lead)].into_iter().chain(worked).chain((more > 0).then_some(Block::Aside(rest))).collect()
}

fn after(subject: &Subject, message: usize, has_figure: bool) -> Vec<Block> {
    let (game, name, receiver) = (subject.game, subject.message(message), &subject.receiver);
    let senders = game.senders_of(message);
    let heading = Block::Heading(say!("After {name}"));
    let (replies, best) = (0..game.messages[message].replies.len(), &subject.responses[message].replies);
    if let [only] = senders[..] {
        let (kind, best) = (subject.kind(only), subject.replies(message, best, "or"));
        let sentence = say!("Only type {kind} can send {name}, and against it {receiver} does best by {best}.");
        return vec![heading, Block::Paragraph(sentence)];
    }
    let line = |reply: usize| {
        let (paid, name) = (subject.by_type(message, reply), subject.reply(message, reply));
        let remark = match best.contains(&reply) {
            true => say!("{name} is best for {beliefs}", beliefs = subject.region(message, &[reply])),
            false => say!("{name} is never best"),
        };
        (math!("E({name}) = {expected}", expected = subject.average(&paid)), remark)
    };
    let mut blocks = vec![
        heading,
        Block::Paragraph(say!("{receiver} expects these payoffs from the replies.")),
        Block::Formulas(replies.clone().take(MOST_REPLIES).map(line).collect()),
    ];
    let more = replies.len().saturating_sub(MOST_REPLIES);
    let rest = say!(more => "1 more reply is not shown." | "{more} more replies are not shown.");
    blocks.extend((more > 0).then_some(Block::Aside(rest)));
    blocks.extend(subject.has_two_types().then(|| thresholds(subject, message)).flatten().map(Block::Paragraph));
    blocks.extend(has_figure.then(|| plot(subject, message)).filter(Plot::is_drawable).map(Block::from));
    blocks
}

/// The beliefs strictly between 0 and 1 at which the best reply changes, with the replies that are best there.
fn inner_corners<'a>(subject: &Subject<'a>, message: usize) -> Vec<(&'a Rational, &'a [usize])> {
    let corners = subject.responses[message].corners.iter().filter(|it| !it.belief[0].is_integer());
    corners.map(|corner| (&corner.belief[0], &corner.best[..])).collect()
}

fn thresholds(subject: &Subject, message: usize) -> Option<Prose> {
    let solved = |(at, best): (&Rational, &[usize])| {
        let [left, right] = [best[0], best[best.len() - 1]].map(|it| subject.average(&subject.by_type(message, it)));
        say!("${left} = {right}$ at $μ = {at}$")
    };
    let all = inner_corners(subject, message).into_iter().map(solved).collect_vec();
    let (count, receiver, all) = (all.len(), &subject.receiver, listed(all, "and"));
    (count > 0).then(|| {
        say!(count => "The threshold is where the two are equal: {all}. Only there may {receiver} mix them."
            | "The thresholds are where the two best are equal: {all}. Only there may {receiver} mix them.")
    })
}

fn plot(subject: &Subject, message: usize) -> Plot {
    let game = subject.game;
    let replies = (0..game.messages[message].replies.len()).take(MOST_REPLIES);
    let ends = |reply: usize| [1, 0].map(|kind| game.to_receiver(kind, message)[reply].to_f64());
    let description = say!(
        "What {receiver} expects from each reply to {message}, against the belief in type {first}. The highest line \
         is the best response.",
        receiver = subject.receiver,
        message = subject.message(message),
        first = subject.kind(0)
    );
    let y = Scale::covering("Expected payoff", replies.clone().flat_map(ends));
    let mut plot = Plot::new(plain(&description), Scale::new("μ", Rational::ZERO, Rational::ONE), y);
    for reply in replies {
        let ([left, right], name) = (ends(reply), plain(&subject.reply(message, reply)));
        let leaves = subject.types().filter_map(|kind| Some(GamePart::Move(game.branch(kind, message)?.leaves[reply])));
        let line = Piece::segment([0.0, left], [1.0, right]);
        let ink = [Ink::Player(game.receiver), Ink::Text, Ink::Muted][reply / 2 % 3];
        let curve = Curve::new(name, ink, vec![line]).lighting(leaves.collect());
        plot.curves.push(if reply % 2 == 1 { curve.dashed() } else { curve });
    }
    let top = subject.responses[message]
        .corners
        .iter()
        .map(|corner| [corner.belief[0].to_f64(), game.expected(message, &corner.belief)[corner.best[0]].to_f64()]);
    plot.curves.push(Curve::new("best response", Ink::Accent, vec![Piece::through(top.collect())]).highlighted());
    let guide = |name: &str, at: &Rational| Guide::new(at.to_f64(), equation(name, at, 9));
    plot.thresholds = inner_corners(subject, message).into_iter().map(|(at, _)| guide("μ", at)).collect();
    plot.present = Some(guide("prior", &game.types[0].prior));
    plot
}
