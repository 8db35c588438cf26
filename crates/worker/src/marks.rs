//! The underlines and rings that the editor puts on tables.

use maximin_exact::Budget;
use maximin_games::Game;
use maximin_games::bayesian::{Bayesian, Profile, State, Weighted, search};
use maximin_games::game::Form;
use maximin_games::table::{Payoffs, Table, responses};

/// A larger matrix has no circles on its saddle points, which the answer names.
const MOST_MARKED: usize = 5_000;
/// The rings of a game with states are found between two keys, or not at all.
const WORK_FOR_RINGS: u64 = 1_000_000;

/// For each cell, a bit for every player who is best-responding.
pub fn best_responses(game: &Game) -> Vec<u64> {
    match &game.form {
        Form::Table(table) if matches!(table.payoffs, Payoffs::General(_)) || table.profile_count() <= MOST_MARKED => {
            in_table(table)
        }
        Form::Bayesian(game) if is_marked(game) => game.states.iter().flat_map(|state| in_state(game, state)).collect(),
        _ => Vec::new(),
    }
}

fn is_marked(game: &Bayesian) -> bool {
    game.states.len() * game.states[0].table.profile_count() <= MOST_MARKED
}

fn in_table(table: &Table) -> Vec<u64> {
    responses::best_responses(table, &mut Budget::unlimited()).unwrap_or_default()
}

/// A player who is unsure of the state responds to an average of tables, so no single table shows their best response.
fn in_state(game: &Bayesian, state: &State) -> Vec<u64> {
    let knows = |&player: &usize| game.states_of(player, state.types[player]).nth(1).is_none();
    let informed: u64 = (0..game.players.len()).filter(knows).map(|player| 1 << player).sum();
    in_table(&state.table).into_iter().map(|best| best & informed).collect()
}

/// For each pure Bayesian equilibrium, the cell that is played in each state.
pub fn played(game: &Game) -> Vec<Vec<usize>> {
    let Form::Bayesian(game) = &game.form else { return Vec::new() };
    let cells = |profile: &Profile| {
        let cell = |(at, State { types, table, .. }): (usize, &State)| {
            let steps = profile.iter().enumerate().map(|(player, plan)| plan[types[player]] * table.stride(player));
            at * table.profile_count() + steps.sum::<usize>()
        };
        game.states.iter().enumerate().map(cell).collect()
    };
    let budget = &mut Budget::of(WORK_FOR_RINGS);
    let weighted = is_marked(game).then(|| Weighted::of(game, budget).ok()).flatten();
    let found = weighted.and_then(|weighted| search::pure_equilibria(&weighted, budget).ok());
    found.iter().flatten().map(cells).collect()
}
