//! What kind of game it is, with a witness for each “no”.

use maximin_document::{Block, Math, Prose, factor, listed, math, say, sentences};
use maximin_exact::{Budget, Rational};
use maximin_games::coalitional::properties::{Traits, Witness};
use maximin_games::coalitional::{Analyses, Found};

use super::statement::listing;
use super::words::Words;
use crate::topic_writer::TopicWriter;

pub fn worths(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let worths = analyses.worths()?;
    out.extend(listing(Words(analyses.game), &|coalition| (&worths[coalition]).into()));
    Ok(())
}

fn equation(words: Words, Witness { members, amount }: &Witness) -> Math {
    math!("{name} = {amount}", name = words.amount_of(members))
}

fn superadditive(words: Words, traits: &Traits) -> Prose {
    let name = words.by_sense("Superadditive", "Subadditive");
    match &traits.not_superadditive {
        None => say!("*{name}: yes.* Two coalitions with no common member never lose by merging."),
        Some(all) => {
            let [a, b, union] = all.each_ref().map(|witness| equation(words, witness));
            say!("*{name}: no.* Apart, ${a}$ and ${b}$. Merged, ${union}$.")
        }
    }
}

fn convex(words: Words, traits: &Traits) -> Prose {
    let (name, worse) = words.by_sense(("Convex", "less"), ("Concave", "more"));
    let Some((player, pairs)) = &traits.not_convex else {
        return say!(
            "*{name}: yes.* A player never adds {worse} to a larger coalition. So the Shapley value lies in the core."
        );
    };
    let [[small, first], [large, second]] = pairs.each_ref().map(|[without, with]| {
        let (before, after) = (factor(&without.amount), &with.amount);
        [words.set(&without.members), math!("{after} - {before} = {added}", added = after - &without.amount)]
    });
    say!(
        "*{name}: no.* {player} adds ${first}$ to {small}, but ${second}$ to the larger {large}.",
        player = words.player(*player)
    )
}

fn monotone(words: Words, traits: &Traits) -> Prose {
    match traits.not_monotone.as_ref().map(|pair| pair.each_ref().map(|witness| equation(words, witness))) {
        None => say!("*Monotone: yes.* A larger coalition never has a smaller {noun}.", noun = words.noun()),
        Some([small, large]) => say!("*Monotone: no.* ${small}$, but ${large}$."),
    }
}

fn simple(words: Words, traits: &Traits) -> Prose {
    match &traits.not_simple {
        None => {
            say!("*Simple: yes.* Every {noun} is 0 or 1, and that of the grand coalition is 1.", noun = words.noun())
        }
        Some(witness) if witness.amount.is_zero() => {
            say!("*Simple: no.* ${grand}$, and not 1.", grand = equation(words, witness))
        }
        Some(witness) => say!("*Simple: no.* ${odd}$, which is neither 0 nor 1.", odd = equation(words, witness)),
    }
}

fn essential(words: Words, traits: &Traits) -> Prose {
    let ([together, apart], verdict) = (&traits.together_and_apart, if traits.is_essential { "yes" } else { "no" });
    words.by_sense(
        say!(
            "*Essential: {verdict}.* The players are worth {together} together, and {apart} in all if each stays alone."
        ),
        say!("*Essential: {verdict}.* The players cost {together} together, and {apart} in all if each stays alone."),
    )
}

fn special_players(words: Words, traits: &Traits) -> Vec<Prose> {
    let dummy = |(player, own): &(usize, Rational)| say!("{who} always adds {own}", who = words.player(*player));
    let classes = traits.classes.iter().filter(|class| class.len() > 1).map(|class| words.set(class));
    let found = [
        ("Dummies", listed(traits.dummies.iter().map(dummy), "and"), Prose::default()),
        ("Veto players", words.players(&traits.veto_players), say!("Without a veto player a coalition is worth 0.")),
        (
            "Symmetric players",
            listed(classes, "and"),
            say!("Two of the same set add the same to every coalition that has neither."),
        ),
    ];
    let line = |(title, who, meaning): (&str, Prose, Prose)| match who.is_empty() {
        true => say!("*{title}:* none."),
        false => sentences([say!("*{title}:* {who}."), meaning]),
    };
    found.into_iter().filter(|(title, ..)| words.by_sense(true, *title != "Veto players")).map(line).collect()
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (words, traits) = (Words(analyses.game), analyses.traits()?);
    out.add(Block::List([superadditive, convex, monotone, simple, essential].map(|line| line(words, traits)).into()));
    out.add(Block::List(special_players(words, traits)));
    Ok(())
}
