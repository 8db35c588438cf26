//! The nucleolus, round by round, with Kohlberg's check.

use itertools::Itertools;
use maximin_document::{Block, GamePart, Prose, Span, Step, listed, math, say, sentences};
use maximin_exact::Budget;
use maximin_games::coalitional::kohlberg::Round;
use maximin_games::coalitional::{Allocation, Analyses, Coalition, Found, Nucleolus};

use super::objections::excess_table;
use super::shares::Shares;
use super::words::{Words, rest};
use crate::topic_writer::TopicWriter;

const MOST_EQUATIONS: usize = 6;
const MOST_EXCESSES: usize = 14;

fn step(words: Words, round: &Round, shares: &Allocation, is_first: bool) -> Step {
    let Round { level, reached, earlier, floors, cover, fixed } = round;
    let lead = match is_first {
        true => say!(
            "The largest excess can be brought down to *{level}*. That sets the totals of the coalitions that have it:"
        ),
        false => say!("Keep those totals. The largest excess that they leave open can be brought down to *{level}*:"),
    };
    let equation = |(it, _): &(Coalition, _)| {
        (math!("{x} = {total}", x = words.total(*it), total = it.total(shares)), Prose::default())
    };
    let mut blocks =
        vec![Block::Paragraph(lead), Block::Formulas(reached.iter().take(MOST_EQUATIONS).map(equation).collect())];
    blocks.extend(rest(MOST_EQUATIONS, reached.len()));
    let weights = words.weighted(&[&reached[..], earlier, floors].concat());
    let balance = match cover.small_parts() {
        Some((1, _)) => say!("It can go no lower. With {weights}, every player is counted once."),
        Some((2, _)) => say!("It can go no lower. With {weights}, every player is counted twice."),
        _ => say!("It can go no lower. With {weights}, every player is counted {cover} times."),
    };
    let held = words.players(&floors.iter().flat_map(|(alone, _)| alone.members()).collect_vec());
    let floor = if held.is_empty() { held } else { say!("An imputation cannot treat {held} any worse.") };
    let so = say!("So one of these excesses falls only if another rises.");
    let share = |&player: &usize| {
        Span::Math(math!("{x} = {share}", x = words.total(Coalition::alone(player)), share = &shares[player]))
    };
    let fixes = if fixed.is_empty() {
        Prose::default()
    } else {
        say!("This fixes {all}.", all = listed(fixed.iter().map(share), "and"))
    };
    blocks.push(Block::Paragraph(sentences([balance, floor, so, fixes])));
    Step { parts: reached.iter().take(MOST_EQUATIONS).map(|(it, _)| GamePart::Cell(it.0)).collect(), blocks }
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let words = Words(analyses.game);
    let Some(Nucleolus { shares, rounds }) = analyses.nucleolus()? else {
        out.say(words.by_sense(
            say!("There is *no nucleolus*. The players are worth more alone than together, so there is no imputation."),
            say!("There is *no nucleolus*. The players cost less alone than together, so there is no imputation."),
        ));
        return Ok(());
    };
    out.say(words.by_sense(
        say!("A coalition’s excess is its worth less what it gets. Among the imputations, the nucleolus makes the largest excess as small as it can be, then the next largest, and so on."),
        say!("A coalition’s excess is what it pays less its own cost. Among the imputations, the nucleolus makes the largest excess as small as it can be, then the next largest, and so on."),
    ));
    if rounds.is_empty() {
        out.say(say!(
            "It lies in the core, and treats alike those who can swap places. Here that leaves one allocation:"
        ));
        out.extend(Shares::new(words).with("Nucleolus", shares).table(shares.len()));
        return Ok(());
    }
    out.add(Block::Steps(rounds.iter().enumerate().map(|(at, round)| step(words, round, shares, at == 0)).collect()));
    out.say(say!("Every share is now fixed. At each level the coalitions were balanced, which is Kohlberg’s criterion for the nucleolus."));
    out.extend(Shares::new(words).with("Nucleolus", shares).table(shares.len()));
    let (excesses, proper) = (analyses.excesses(shares, budget)?, Coalition::proper(shares.len()));
    let sorted =
        proper.k_smallest_by(MOST_EXCESSES, |&a, &b| excesses[b].cmp(&excesses[a]).then(a.rank().cmp(&b.rank())));
    out.say(say!("Its excesses, from the largest down:"));
    out.add(excess_table(analyses, shares, &sorted.map(|it| (it, excesses[it].clone())).collect_vec())?);
    out.extend(rest(MOST_EXCESSES, (1 << shares.len()) - 2));
    Ok(())
}
