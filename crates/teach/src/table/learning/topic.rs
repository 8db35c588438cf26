//! The section, and the settings that all rules share.

use itertools::Itertools;
use maximin_document::{Block, say};
use maximin_exact::{Budget, Rational, grouped};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::{Analyses, Table};

use super::{best_response, fictitious, regret};
use crate::author::{Author, Topic, further};
use crate::long_numbers::abridge;
use crate::settings::Setting;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

/// Learning has no key in the JSON, and works on the budget of the equilibria that regret matching leads to.
pub const TOPIC: Topic = further("learning", "Learning", Analysis::Correlated);

const RULES: [(&str, &str); 3] =
    [("fictitious", "Fictitious play"), ("best-response", "Best responses"), ("regret", "Regret matching")];
/// Of all players together.
const MOST_STRATEGIES: usize = 2_000;
/// With more cells than this, the start is typed and not picked.
const CELLS_OFFERED: usize = 100;

pub fn offer(analyses: &Analyses, author: &mut Author) {
    match analyses.table.players.len() {
        1 => {}
        // To ask for the correlated equilibria by name is not to ask for this.
        _ if !author.view.picks(TOPIC.id) => author.offer(TOPIC),
        _ => author.explore(TOPIC, |out, budget| write(analyses, out, budget)),
    }
}

fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let table = analyses.table;
    if table.strategies.iter().map(Vec::len).sum::<usize>() > MOST_STRATEGIES {
        let limit = grouped(MOST_STRATEGIES);
        return Err(Unavailable::PastLimit(format!("The game is over the limit of {limit} strategies for learning.")));
    }
    let write_rule =
        [fictitious::write, best_response::write, regret::write][out.choice(Setting::Rule, "Rule", &RULES)];
    let start = start(table, out);
    write_rule(analyses, start, out, budget)?;
    abridge(&mut out.blocks, true);
    if table.written_as_losses() {
        out.add(Block::Aside(say!("Each payoff here is a gain, so a loss is negative.")));
    }
    Ok(())
}

/// The first cell. By default it is one of the first few that is no equilibrium, so that something happens.
fn start(table: &Table, out: &mut TopicWriter) -> usize {
    let (count, names) = (table.profile_count(), Names(table));
    let default = (0..count.min(CELLS_OFFERED)).find(|&cell| !table.is_equilibrium(cell)).unwrap_or(0);
    let numbers = |cell: usize| table.choices(cell).into_iter().map(|choice| Rational::from(choice as i64 + 1));
    if count <= CELLS_OFFERED {
        let label =
            |cell| table.choices(cell).into_iter().enumerate().map(|(who, own)| names.label(who, own)).join(", ");
        let options = Vec::from_iter((0..count).map(|cell| (numbers(cell).join(","), label(cell))));
        return out.choice_from(Setting::Opening, "Start", &options, default);
    }
    let cell = |numbers: &[Rational]| {
        numbers.iter().enumerate().try_fold(0, |cell, (player, number)| {
            let (who, count) = (names.player(player), table.count(player));
            let choice = (0..count).find(|&choice| Rational::from(choice as i64 + 1) == *number);
            let choice = choice.ok_or_else(|| say!("{who}’s strategies are numbered from 1 to {count}."))?;
            Ok(table.switched(cell, player, choice))
        })
    };
    let default_numbers = Vec::from_iter(numbers(default));
    let typed = out.numbers(Setting::Opening, "Start, by number", &default_numbers, |numbers| cell(numbers).map(drop));
    typed.and_then(|numbers| cell(&numbers).ok()).unwrap_or(default)
}
