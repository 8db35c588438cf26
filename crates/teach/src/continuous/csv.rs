//! A game on intervals, and its results, as the rows of a CSV file.

use maximin_exact::Real;
use maximin_games::continuous::report::{ChoiceBound, Continuum};
use maximin_games::continuous::{Continuous, Play};
use maximin_games::report::Report;
use maximin_notation::spelled;

use crate::spreadsheet::words;

/// A row for each variable: the parameters, and then the players in order. A type has its expected payoff.
pub fn rows(game: &Continuous) -> Vec<Vec<String>> {
    let mut rows = vec![["variable", "player", "turn", "set", "value", "payoff"].map(String::from)];
    for one in &game.parameters.list {
        let (range, none) = (words(&one.range.to_string()), String::new);
        rows.push([words(&one.name), none(), none(), range, spelled(&one.value), none()]);
    }
    for (at, (player, choice)) in game.players.iter().zip(&game.choices).enumerate() {
        let turn = if game.in_turn { at + 1 } else { 1 };
        let texts = [&choice.variable, player, &turn.to_string(), &choice.written_domain, "", &choice.payoff.text()];
        rows.push(texts.map(words));
    }
    rows.into_iter().map(Vec::from).collect()
}

pub struct Fact {
    pub result: String,
    pub number: Option<usize>,
    pub player: Option<usize>,
    pub item: &'static str,
    pub value: String,
}

pub fn facts(report: &Report) -> Vec<Fact> {
    let (isolated, continua) = (report.interval_equilibria.as_deref(), report.continua.as_deref());
    let mut facts = of_plays("equilibrium", isolated.unwrap_or_default(), continua.unwrap_or_default());
    if let Some(optimum) = &report.joint_optimum {
        let total =
            |total| Fact { result: "joint total".into(), number: None, player: None, item: "", value: number(total) };
        facts.extend(optimum.total.iter().map(total));
        facts.extend(of_plays("joint optimum", &optimum.isolated, &optimum.continua));
    }
    facts
}

fn of_plays(result: &str, isolated: &[Play], continua: &[Continuum]) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut add = |result: &str, number, player, item, value| {
        facts.push(Fact { result: result.into(), number: Some(number), player: Some(player), item, value });
    };
    let family = format!("{result} continuum");
    let singles = isolated.iter().chain(continua.iter().flat_map(|continuum| &continuum.limit_points)).enumerate();
    let members = continua.iter().map(|continuum| &continuum.member).enumerate();
    for (result, (at, play)) in singles.map(|one| (result, one)).chain(members.map(|one| (&*family, one))) {
        for (player, (choice, payoff)) in play.strategies.iter().zip(&play.payoffs).enumerate() {
            add(result, at, player, "choice", number(choice));
            add(result, at, player, "payoff", number(payoff));
        }
    }
    for (at, continuum) in continua.iter().enumerate() {
        for (player, range) in continuum.ranges.iter().enumerate() {
            let items =
                [if range.closed[0] { "at least" } else { "above" }, if range.closed[1] { "at most" } else { "below" }];
            for (end, item) in [&range.from, &range.to].into_iter().zip(items) {
                end.iter().for_each(|end| add(&family, at, player, item, bound(end)));
            }
        }
    }
    facts
}

/// An irrational number is rounded.
fn number(number: &Real) -> String {
    number.as_rational().map_or_else(|| number.decimal(12), spelled)
}

fn bound(end: &ChoiceBound) -> String {
    match end {
        ChoiceBound::Number(value) => number(value),
        ChoiceBound::Formula(text) => words(text),
        ChoiceBound::Root { root, of, .. } => words(&format!("root {} of {of}", root + 1)),
        _ => String::new(),
    }
}
