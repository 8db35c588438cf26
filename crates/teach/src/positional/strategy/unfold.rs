//! A strategy that answers the replies which the reader makes on the board.

use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say};
use maximin_games::positional::strategy::{Choice, Next, Unfolding};
use maximin_games::positional::{Analyses, Element};

use super::marks::{marks, news};
use super::sentences::Teller;
use crate::positional::words::{paragraph, role};
use crate::walk::Stage;

pub struct Unfolded {
    /// The title of each strategy that the position has.
    pub titles: Vec<String>,
    /// The board after the last answer, and what there is to say of it.
    pub stage: Stage,
    /// A reply of each case that is open to the reader now, with its name.
    pub cases: Vec<(Choice, Prose)>,
    /// The elements that are each a reply by themselves.
    pub clickable: Vec<Element>,
}

/// The strategy of this `number` after the `replies`, as far as they are legal. `None` if there is no such strategy.
pub fn unfold(analyses: &Analyses, number: usize, replies: &[Choice]) -> Option<Unfolded> {
    let (game, strategies) = (analyses.game, analyses.strategies().ok()?);
    let strategy = strategies.get(number)?;
    let (teller, side) = (Teller { game, aim: strategy.aim }, strategy.aim.opponent());
    let mut before = Unfolding::new(&strategy.root, analyses.state.clone().into());
    let mut words = Vec::new();
    let mut at = move_on(teller, before.clone(), &mut words);
    for reply in replies {
        let Some(next) = at.answer(game, reply) else { break };
        let likeness = (next.view != at.view).then(|| say!("That is a mirror image of one of the cases."));
        words = vec![teller.choice(side, reply), likeness.unwrap_or_default()];
        before = std::mem::replace(&mut at, move_on(teller, next, &mut words));
    }
    words.push(teller.standing(&at));
    let (mut cases, mut explanation) = (Vec::new(), None);
    match &at.node.next {
        Next::Await(open) => {
            words.push(say!("Your turn, as {opponent}.", opponent = role(game.rules, side)));
            let is_legal = |reply: &&Choice| at.position.allows(game, &at.shown(reply));
            let replies = open.listed.iter().filter_map(|case| case.replies.iter().find(is_legal));
            cases.extend(replies.map(|reply| (at.shown(reply), teller.alternatives(side, [reply], &at, "or"))));
        }
        Next::Open => words.push(say!("The search shows that this keeps the result, but no more is worked out.")),
        closed => explanation = teller.explanation(closed),
    }
    let blocks = [paragraph(words)].into_iter().chain(explanation.map(Block::Aside)).collect();
    Some(Unfolded {
        titles: strategies.iter().map(|strategy| plain(&Teller { game, aim: strategy.aim }.title())).collect(),
        stage: Stage { blocks, lit: news(&before, &at), ..marks(&analyses.state, &at) },
        cases,
        clickable: match at.node.next {
            Next::Await(_) if at.position.sizes(game).contains(&1) => at.position.available(),
            _ => Vec::new(),
        },
    })
}

/// Makes and tells the holder's choice, if there is one to make.
fn move_on(teller: Teller, at: Unfolding, words: &mut Vec<Prose>) -> Unfolding {
    let Next::Choose(choice, rest) = &at.node.next else { return at };
    words.push(teller.choice(teller.aim.side, &at.shown(choice)));
    at.after(teller.game, choice, rest)
}
