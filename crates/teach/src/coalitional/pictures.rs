//! The pictures under the answer.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Range, Rational};
use maximin_games::coalitional::{Allocation, Analyses, Coalition, Found, Rule, Worths};

use super::figure::{Imputations, Limit, Sharing, Towns};
use super::shares::Shares;
use super::words::Words;
use super::{bankruptcy, objections, voting};
use crate::settings::Setting;
use crate::topic_writer::{TopicWriter, optional};

/// The angle, in degrees, from which a tetrahedron is first seen.
const FIRST_TURN: i64 = 20;

pub fn power(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    out.extend(optional(voting::power(analyses))?.into_iter().flat_map(|shares| shares.bars(true)));
    Ok(())
}

pub fn awards(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    if let Rule::Estate(estate) = &analyses.game.rule {
        out.extend(bankruptcy::four_rules(Shares::new(Words(analyses.game)), estate).bars(false));
    }
    Ok(())
}

pub fn network(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    if let Rule::Network(network) = &analyses.game.rule {
        let links = network.links.iter().map(|link| (link.ends, short(&link.cost, 7))).collect();
        let tree = network.connections().iter().map(|step| (step.link, step.town)).collect();
        out.add(Sharing::Towns(Towns {
            names: analyses.game.players.iter().chain([&network.provider]).cloned().collect(),
            links,
            tree,
        }));
        out.add(Block::Aside(say!(
            "The thick links are a cheapest tree. Under Bird’s rule each town pays for the one in its colour."
        )));
    }
    Ok(())
}

/// Each player's own amount, and an equal part of what the grand coalition adds to those.
pub fn equal_surplus(worths: &Worths) -> Allocation {
    let each = worths.surplus(Coalition::grand(worths.players())) / Rational::from(worths.players() as i64);
    worths.singles().iter().map(|own| own + &each).collect()
}

/// The imputations of three or four players, and otherwise bars. Under either, the reader can try an allocation.
pub fn allocations(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, players) = (Words(analyses.game), analyses.players());
    let Some(value) = optional(analyses.shapley())? else { return Ok(()) };
    let has_room = (3..=4).contains(&players) && analyses.gains()?.surplus(Coalition::grand(players)).is_positive();
    // A large vote's nucleolus waits until it is asked for.
    let is_usual = has_room || analyses.game.voting().is_none();
    let nucleolus = is_usual.then(|| optional(analyses.nucleolus())).transpose()?.flatten().and_then(Option::as_ref);
    let nucleolus = nucleolus.map(|found| &found.shares);
    // The controls stand under the figure that they change.
    let first = out.blocks.len();
    let tried = out.numbers(Setting::Allocation, "Try an allocation", &equal_surplus(analyses.worths()?), |_| Ok(()));
    let figure = if has_room {
        let degrees = Range::closed((-180).into(), 180.into());
        let turn =
            if players == 4 { out.number(Setting::Turn, "Turn", FIRST_TURN.into(), &degrees) } else { Rational::ZERO };
        let (shapley, nucleolus, turn) = (value.clone(), nucleolus.cloned(), turn.to_f64());
        vec![
            Sharing::Imputations(Imputations {
                shapley,
                nucleolus,
                turn,
                ..imputations(analyses, tried.clone(), budget)?
            })
            .into(),
        ]
    } else {
        Shares::new(words)
            .with("Shapley value", value)
            .with("Nucleolus", nucleolus)
            .with("Tried", tried.as_ref())
            .bars(false)
    };
    out.blocks.splice(first..first, figure);
    let verdict = tried.map(|shares| objections::verdict(analyses, &shares, budget)).transpose()?.unwrap_or_default();
    let remark = sentences([
        verdict,
        if has_room && players == 3 { unseen_lines(words, analyses.worths()?) } else { Prose::default() },
    ]);
    out.extend((!remark.is_empty()).then_some(Block::Aside(remark)));
    Ok(())
}

/// A pair's line misses the triangle if the pair gains less than nothing, or more than all three.
fn unseen_lines(words: Words, worths: &Worths) -> Prose {
    let share = |pair: Coalition| worths.surplus(pair) / worths.surplus(Coalition::grand(3));
    let line = |pair: Coalition| match (share(pair), words.coalition(pair)) {
        (share, who) if share.is_negative() => {
            say!("The line of {who} misses the triangle: it objects to no imputation.")
        }
        (share, who) if share > Rational::ONE => {
            say!("The line of {who} misses the triangle: it objects to every imputation.")
        }
        _ => Prose::default(),
    };
    sentences(Coalition::by_size(3).filter(|coalition| coalition.size() == 2).map(line))
}

/// Without the solutions.
fn imputations(analyses: &Analyses, tried: Option<Allocation>, budget: &mut Budget) -> Found<Imputations> {
    let (game, worths, core) = (analyses.game, analyses.worths()?, analyses.core()?.clone());
    let (players, grand) = (game.players.len(), Coalition::grand(game.players.len()));
    let face = |it: Coalition| core.iter().positions(|vertex| it.total(vertex) == worths[it]).collect_vec();
    // The core of three players is flat, and so is its own only face.
    let faces = if players == 3 { vec![face(grand)] } else { Coalition::proper(players).map(face).unique().collect() };
    let limit = |outsider: usize| {
        let pair = grand.without(outsider);
        let is_free = matches!(game.rule, Rule::Listed(_)) && game.formula_at(pair.0).is_none();
        Limit { pair, amount: worths[pair].clone(), is_free }
    };
    let tried = tried.filter(|shares| shares.iter().sum::<Rational>() == *worths.grand());
    Ok(Imputations {
        objections: tried
            .as_ref()
            .map(|it| objections::loudest(analyses, it, 3, budget))
            .transpose()?
            .unwrap_or_default(),
        players: game.players.clone(),
        sense: game.sense,
        singles: worths.singles(),
        surplus: worths.surplus(grand),
        limits: (0..players).filter(|_| players == 3).map(limit).collect(),
        tried,
        core,
        faces,
        shapley: Vec::new(),
        nucleolus: None,
        turn: 0.0,
    })
}
