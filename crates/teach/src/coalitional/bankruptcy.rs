//! The proportional, equal-awards, equal-losses and Talmud rules.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Rational, positions};
use maximin_games::coalitional::bankruptcy::{EqualShares, Estate};
use maximin_games::coalitional::{Analyses, Found, Rule};

use super::shares::Shares;
use super::words::Words;
use crate::topic_writer::TopicWriter;

pub fn four_rules<'a>(shares: Shares<'a>, estate: &Estate) -> Shares<'a> {
    let rules = estate.rules();
    let shares = shares.with("Proportional", &rules.proportional).with("Equal awards", &rules.equal_awards);
    shares.with("Equal losses", &rules.equal_losses).with("Talmud", &rules.talmud)
}

/// How the amount comes to be shared, where `cap` names what nobody's share passes.
fn levelled(words: Words, EqualShares { amount, caps, level, .. }: &EqualShares, cap: &str) -> Prose {
    let capped = positions(caps, |own| own < level);
    let (who, left) = (words.players(&capped), amount - capped.iter().map(|&at| &caps[at]).sum::<Rational>());
    let held = say!(count = capped.len() => "For {who} that is {cap}, which leaves {left}." | "For {who} that is {cap} each, which leaves {left}.");
    match (capped.len(), caps.len() - capped.len()) {
        (0, _) => say!("That is {level} each."),
        (_, 1) => sentences([held, say!("It falls to the other claimant.")]),
        _ => sentences([held, say!("For the others it is {level} each.")]),
    }
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (words, Rule::Estate(estate)) = (Words(analyses.game), &analyses.game.rule) else { return Ok(()) };
    let (amount, claimed, shortfall) = (&estate.amount, estate.claimed(), estate.shortfall());
    out.say(say!("The claims sum to {claimed} and the estate is {amount}, so {shortfall} must be lost."));
    let talmud = match estate.is_small() {
        true => say!("*Talmud.* The estate is at most half the claims, so share it equally, up to half of each claim."),
        false => say!(
            "*Talmud.* The estate is more than half the claims, so share the loss equally, up to half of each claim."
        ),
    };
    out.add(Block::List(vec![
        say!("*Proportional.* Each is paid {rate} of their claim.", rate = estate.rate()),
        sentences([
            say!("*Equal awards.* Share the estate equally, up to each claim."),
            levelled(words, &estate.equal_awards(), "the whole claim"),
        ]),
        sentences([
            say!("*Equal losses.* Share the loss equally, up to each claim."),
            levelled(words, &estate.equal_losses(), "the whole claim"),
        ]),
        sentences([talmud, levelled(words, &estate.on_half_claims(), "half the claim")]),
    ]));
    out.extend(four_rules(Shares::new(words).with("Claim", &estate.claims), estate).table(analyses.players()));
    out.add(Block::Aside(say!(
        "Aumann and Maschler showed that the Talmud rule is always the nucleolus of this game."
    )));
    Ok(())
}
