//! Bargaining with side payments: from a given status quo, and with threats that the players choose.

use maximin_document::{Block, Cell, Prose, factor, math, over, say, sentences, tuple};
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Matrix};
use maximin_games::Game;
use maximin_games::game::{About, Form};
use maximin_games::table::bargaining::{ThreatGame, split};
use maximin_games::table::zero_sum::check::averages;
use maximin_games::table::{Analyses, Table};
use maximin_notation::Format;

use super::figure;
use super::status_quo::StatusQuo;
use super::wording::paying;
use crate::table::grid::{fits, grid};
use crate::table::names::Names;
use crate::table::wording::{profile, some_of};
use crate::topic_writer::TopicWriter;

/// With more strategies than this, the check of the threats gives only the worst case.
const LISTED: usize = 8;

pub fn write(analyses: &Analyses, status_quo: &StatusQuo, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
    let (table, (total, cells), game) = (analyses.table, analyses.greatest_welfare()?, analyses.threat_game()?);
    let (cell, [d, e]) = (cells[0], &status_quo.payoffs);
    let (surplus, value) = (total - d - e, split(total, &game.threat_point));
    let shares = (!surplus.is_negative()).then(|| split(total, &status_quo.payoffs));
    out.say(match &shares {
        Some(shares) => say!(
            "With side payments they play {cell} and share {total}. From this status quo, the *split* is {shares}.",
            cell = profile(table, cell),
            shares = paying(table, shares)
        ),
        None => say!("From this status quo there is *no agreement*, even with side payments."),
    });
    out.say(threat_value(table, &value));
    out.extend(figure::side_payments(analyses, status_quo, shares.as_ref(), &value)?);

    out.heading("The split from the status quo");
    out.say(say!(
        "With *side payments*, payoffs are money that the players can hand over. So they choose the largest sum, {total}, at {cells}.",
        cells = some_of(cells, 3, |cell| profile(table, cell))
    ));
    let difference = math!("{total} - {d} - {e} = {surplus}", d = factor(d), e = factor(e));
    out.say(sentences([status_quo.origin.clone(), say!("The surplus over it is ${difference}$.")]));
    match &shares {
        Some(shares) => {
            let share = |player: usize| {
                let sum = math!("{own} + {half}", own = status_quo.payoffs[player], half = over(&surplus, "2"));
                (math!("{sum} = {share}", share = shares[player]), say!("to {who}", who = Names(table).player(player)))
            };
            out.say(say!("The Nash and Kalai-Smorodinsky solutions both give each player half of it."));
            out.add(Block::Formulas(vec![share(0), share(1)]));
            out.say(payment(table, cell, shares));
        }
        None => out.say(say!("That is negative, so any split gives somebody less than the status quo.")),
    }

    out.heading("The threat game");
    threats(table, game, out, budget)?;
    let half = |player: usize| {
        let difference = factor(&game.threats.value);
        let sum = if player == 0 { math!("{total} + {difference}") } else { math!("{total} - {difference}") };
        let formula = math!("{half} = {share}", half = over(sum, "2"), share = value[player]);
        (formula, say!("to {who}", who = Names(table).player(player)))
    };
    out.say(say!(
        "Carried out, these threats would pay ${point}$. The *TU value* is the split from that point: the shares add up to the largest sum, and differ by the value of the threat game.",
        point = tuple(&game.threat_point)
    ));
    out.add(Block::Formulas(vec![half(0), half(1)]));
    out.say(payment(table, cell, &value));
    Ok(())
}

pub fn threat_value(table: &Table, value: &Point) -> Prose {
    say!("If each first commits to a threat, the *TU value*, or coco value, is {value}.", value = paying(table, value))
}

/// Who pays whom, to turn the payoffs of `cell` into `shares`.
pub fn payment(table: &Table, cell: usize, shares: &Point) -> Prose {
    let (paid, cell) = (table.pair(cell), profile(table, cell));
    let payer = usize::from(paid[1] > shares[1]);
    let [from, to] = [payer, 1 - payer].map(|player| Names(table).player(player));
    match (&paid[payer] - &shares[payer], tuple(&paid)) {
        (amount, paid) if amount.is_zero() => say!("The cell {cell} pays just ${paid}$, so no side payment is needed."),
        (amount, paid) => say!("The cell {cell} pays ${paid}$, so {from} makes a *side payment* of {amount} to {to}."),
    }
}

fn threats(table: &Table, game: &ThreatGame, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
    let (names, ThreatGame { differences, threats, .. }) = (Names(table), game);
    let [row, column] = names.both_players();
    out.say(say!(
        "Now let each player announce what they will play if talks fail. The split depends only on the difference of the two payoffs there, so the threats form a zero-sum game: {row}’s payoff less {column}’s."
    ));
    out.extend(grid(names, &table.everything(), |i, j| Cell::new(&differences[(i, j)])).map(Block::Table));
    let (value, mut proofs) = (&threats.value, Vec::new());
    for (player, mix) in threats.mixes.iter().enumerate() {
        let (who, threat, other) =
            (names.player(player), names.mixture_in_words(player, mix), names.player(1 - player));
        let against = averages(differences, player, mix, budget)?;
        let each = (against.len() <= LISTED)
            .then(|| say!("Against {other}’s strategies that gives ${each}$.", each = tuple(&against)));
        let bound = match player {
            0 => say!("So the difference is at least {value}."),
            _ => say!("So the difference is at most {value}."),
        };
        proofs.push(sentences([say!("{who} threatens to play {threat}."), each.unwrap_or_default(), bound]));
    }
    out.say(say!("Its value is {value}, as these optimal threats show."));
    out.add(Block::List(proofs));
    out.extend(fits(table.count(0), table.count(1)).then(|| opener(table, differences)));
    Ok(())
}

/// As a game of its own, the matrix gets the whole working of its value.
fn opener(table: &Table, differences: &Matrix) -> Block {
    let (players, strategies) = (table.players.clone(), table.strategies.clone());
    let form = Form::Table(Table { players, strategies, ..Table::zero_sum(differences.clone()) });
    let about = About { title: "Threat game".into(), story: String::new() };
    Block::Open { label: "Open the threat game".into(), text: Format::Text.write(&Game { about, form }) }
}
