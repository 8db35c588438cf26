//! Writing a machine in the table's own labels.

use itertools::Itertools;
use maximin_games::table::Table;
use maximin_games::table::repeated::machines::{Machine, Rule, State, Test};

pub fn write(machine: &Machine, table: &Table) -> String {
    let (own, other) = (machine.player, 1 - machine.player);
    let condition = |player: usize, test: Test| {
        let labels = &table.strategies[player];
        let [does, does_not] =
            if player == own { ["I play", "I do not play"] } else { ["the other plays", "the other does not play"] };
        match test {
            Test::Any => None,
            Test::Is(action) => Some(format!("{does} {}", labels[action])),
            Test::Not(action) if labels.len() == 2 => Some(format!("{does} {}", labels[1 - action])),
            Test::Not(action) => Some(format!("{does_not} {}", labels[action])),
        }
    };
    let rule = |(at, rule): (usize, &Rule)| {
        let conditions =
            [own, other].into_iter().filter_map(|player| condition(player, rule.tests[player])).join(" and ");
        let next = &machine.states[rule.next].name;
        match (conditions.is_empty(), at) {
            (true, 0) => format!(", then go to {next}"),
            (true, _) => format!(", else go to {next}"),
            _ => format!(", if {conditions} go to {next}"),
        }
    };
    let line = |State { name, action, rules }: &State| {
        format!("{name}: play {}{}", table.strategies[own][*action], rules.iter().enumerate().map(rule).join(""))
    };
    machine.states.iter().map(line).join("\n")
}
