//! The core: its inequalities, and then its vertices or the proof that it is empty.

use itertools::Itertools;
use maximin_document::{Block, Cell, Math, Prose, math, say};
use maximin_exact::{Budget, Rational};
use maximin_games::coalitional::least_core::{Balanced, demand};
use maximin_games::coalitional::{Allocation, Analyses, Coalition, Found, Worths};

use super::shares::Shares;
use super::words::{Words, allocation, rest, row, table};
use crate::topic_writer::TopicWriter;

/// Up to this many players, the vertices are found without being asked for.
pub const FEW: usize = 5;
/// Up to this many, the inequalities stand in the open.
const VERY_FEW: usize = 4;
const MOST_VERTICES: usize = 120;

fn inequalities(words: Words, worths: &Worths) -> Block {
    let line = |it: Coalition| match it.size() == words.count() {
        true => math!("{all} = {grand}", all = words.total(it), grand = worths.grand()),
        false => words.enough(words.total(it), &worths[it]),
    };
    Block::Formulas(Coalition::by_size(words.count()).map(|it| (line(it), Prose::default())).collect())
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (words, players) = (Words(analyses.game), analyses.players());
    let (member, grand) = (analyses.core_member()?, analyses.grand_amount()?);
    out.say(words.by_sense(
        say!("An allocation $x$ lies in the core if its shares sum to {grand} and every coalition gets at least its worth."),
        say!("An allocation $x$ lies in the core if its shares sum to {grand} and no coalition pays more than its own cost."),
    ));
    if analyses.game.voting().is_some() && players > VERY_FEW {
        return of_vote(analyses, out);
    }
    match players {
        ..=VERY_FEW => out.add(inequalities(words, analyses.worths()?)),
        FEW => out.add(Block::Folded {
            summary: "The inequalities".into(),
            blocks: vec![inequalities(words, analyses.worths()?)],
        }),
        _ => {}
    }
    match member {
        None => contradiction(words, analyses.worths()?, &analyses.least_core()?.balanced, out),
        Some(member) if players > FEW => {
            out.say(say!("The core is *not empty*. This allocation has been checked against every coalition:"));
            out.extend(Shares::new(words).with("Share", &member).table(players));
        }
        Some(_) => {
            if players == 3 {
                bounds(words, analyses.worths()?, out);
            }
            list_vertices(analyses, analyses.core()?, out)?;
        }
    }
    Ok(())
}

/// With three players, the inequality of a pair is a bound on the third.
fn bounds(words: Words, worths: &Worths, out: &mut TopicWriter) {
    out.say(say!("Subtract each pair’s inequality from the total. That bounds the third player’s share:"));
    let line = |player: usize| {
        let (own, most) = (&worths[Coalition::alone(player)], &worths.marginal(Coalition::grand(3), player));
        let ((low, high), share) = (words.by_sense((own, most), (most, own)), words.total(Coalition::alone(player)));
        (if low == high { math!("{share} = {low}") } else { math!("{low} ≤ {share} ≤ {high}") }, Prose::default())
    };
    out.add(Block::Formulas((0..3).map(line).collect()));
}

fn contradiction(words: Words, worths: &Worths, balanced: &Balanced, out: &mut TopicWriter) {
    out.say(say!("The core is *empty*. These coalitions are balanced: with the weights shown, each player is counted exactly once."));
    let line = |(it, weight): &(Coalition, Rational)| {
        (words.enough(words.total(*it), &worths[*it]), say!("with weight {weight}"))
    };
    out.add(Block::Formulas(balanced.iter().map(line).collect()));
    let sum: Math = words.enough(words.total(Coalition::grand(words.count())), demand(balanced, worths));
    out.say(say!(
        "Multiply each inequality by its weight and add them up: ${sum}$. But the shares sum to {grand}.",
        grand = worths.grand()
    ));
}

pub fn vertices(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    list_vertices(analyses, analyses.core()?, out)
}

fn list_vertices(analyses: &Analyses, vertices: &[Allocation], out: &mut TopicWriter) -> Found<()> {
    let (words, worths) = (Words(analyses.game), analyses.worths()?);
    match vertices {
        [] => out.say(say!("The core is empty, and has no vertices.")),
        [only] => out.say(say!("Only *one allocation* meets them all: {only}.", only = allocation(only))),
        _ => {
            out.say(say!(
                "The core is all the averages of *{count} vertices*. At a vertex, the inequalities that hold with equality leave no other allocation.",
                count = vertices.len()
            ));
            let tight = |vertex: &Allocation| {
                let is_tight = |it: &Coalition| it.size() < vertex.len() && it.total(vertex) == worths[*it];
                Prose::join(Coalition::by_size(vertex.len()).filter(is_tight).map(|it| words.coalition(it)), ", ")
            };
            out.extend(vertex_table(words, vertices, (words.count() == 3).then_some(&tight)));
        }
    }
    Ok(())
}

/// A row for each vertex, which ends in its `tight` coalitions if those are given.
pub fn vertex_table(words: Words, vertices: &[Allocation], tight: Option<&dyn Fn(&Allocation) -> Prose>) -> Vec<Block> {
    let players = (0..words.count()).map(|player| words.player(player));
    let head = ["".into()].into_iter().chain(players).chain(tight.map(|_| "Equality for".into()));
    let line = |(vertex, number): (&Allocation, usize)| {
        row(Cell::new(number), vertex).into_iter().chain(tight.map(|tight| Cell::new(tight(vertex)))).collect()
    };
    let rows = vertices.iter().zip(1..=MOST_VERTICES).map(line).collect_vec();
    [table(head, rows, (0, usize::from(tight.is_some())))]
        .into_iter()
        .chain(rest(MOST_VERTICES, vertices.len()))
        .collect()
}

fn of_vote(analyses: &Analyses, out: &mut TopicWriter) -> Found<()> {
    let (words, players) = (Words(analyses.game), analyses.players());
    let veto_players = analyses.game.voting().map(|voting| voting.veto_players()).unwrap_or_default();
    if !analyses.is_simple() {
        out.say(say!("No coalition wins, so the core is the one allocation in which everybody gets 0."));
    } else if veto_players.is_empty() {
        out.say(say!(
            "The core is *empty*. Nobody has a veto, so each of the {players} coalitions that lack just one voter wins, and must get at least 1. Each voter is in {others} of them. So adding those inequalities gives ${others} x(N) ≥ {players}$, but $x(N) = 1$.",
            others = players - 1
        ));
    } else {
        out.say(say!("A voter without a veto gets 0, since all the others win without them and so must get 1. Any division among the veto players will do, since every winning coalition has them all."));
        out.say(say!(count = veto_players.len() =>
            "So the core is the *one allocation* that gives 1 to {who}."
            | "So the core has *{count} vertices*. Each gives 1 to one of {who}, and 0 to everybody else.",
            who = words.players(&veto_players)));
    }
    Ok(())
}
