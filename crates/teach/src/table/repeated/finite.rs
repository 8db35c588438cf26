//! A table that is played a fixed number of times: what can be played first, and by which reward and threat.

use itertools::Itertools;
use maximin_document::scene::Ink;
use maximin_document::{Block, Cell, MarkedTable, Prose, counted, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, End, Range, Rational, positions};
use maximin_games::analysis::Unavailable;
use maximin_games::table::repeated::finite::{Horizon, MOST_CONTINUATIONS};
use maximin_games::table::{Analyses, Table};

use super::opening;
use super::stage::{self, played};
use crate::plot::Dot;
use crate::settings::Setting;
use crate::table::payoff_plot;
use crate::table::wording::{self, some_of};
use crate::topic_writer::TopicWriter;

const MOST_ROUNDS: usize = 1_000_000;
const CELLS_NAMED: usize = 6;
const LEVELS_LISTED: usize = 6;
/// The most payoffs that the figure has a dot for.
const DOTS: usize = 200;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let table = analyses.table;
    let rounds = out.whole(Setting::Repetitions, "Rounds", 2, 1..=MOST_ROUNDS);
    let range = Range { lower: Some(End::open(Rational::ZERO)), upper: Some(End::closed(Rational::ONE)) };
    let discount = out.number(Setting::FiniteDiscount, "Discount factor δ", Rational::ONE, &range);
    let has_mixed = analyses.mixed_stage_equilibria()?.map(|mixed| !mixed.is_empty());
    let mixed = has_mixed == Some(true)
        && (analyses.pure_equilibria()?.is_empty() || out.switch(Setting::MixedStages, "Mixed stage equilibria too"));
    let horizon = &analyses.horizon(rounds, &discount, mixed, budget)?;
    let cells = (0..table.profile_count()).collect_vec();
    let open = positions(&cells, |&cell| horizon.can_open(cell, rounds) == Some(true));
    out.say(answer(table, horizon, &open, rounds));
    if horizon.unravels() {
        out.extend(unravelling(table, horizon, mixed || has_mixed == Some(false) || is_solved_by_dominance(analyses)?));
        out.extend((has_mixed == Some(true) && !mixed).then(|| Block::Aside(scope(has_mixed, mixed))));
        return Ok(());
    }
    out.extend(figure(analyses, horizon, rounds)?);
    let backed =
        open.iter().copied().filter(|&cell| horizon.gains[cell].iter().any(Rational::is_positive)).collect_vec();
    let telling = analyses.telling_cell(&backed, budget)?;
    out.heading("The reward and the threat");
    let cell = stage::pick(out, Setting::FirstRound, "First round", table, telling);
    out.extend(opening::blocks(table, horizon, cell, rounds, budget)?);
    out.heading("Working backwards");
    out.say(say!(
        "The last round must be an equilibrium of the *stage game*. Earlier, a profile can be played if some equilibrium of the remaining rounds beats each player’s worst one by as much as a deviation gains, after discounting. Each such pair is an equilibrium of a game that is one round longer."
    ));
    out.add(Block::Table(levels(table, horizon, rounds)));
    let entries = cells.iter().filter_map(|&cell| Some((cell, Prose::from(horizon.openings[cell]?.rounds))));
    let entries = entries.sorted_by_key(|(at, _)| *at != cell).collect_vec();
    let beyond = say!("over {searched}", searched = horizon.searched());
    out.extend(stage::by_cell(table, "Least number of rounds", &entries, &beyond, cell));
    out.add(Block::Aside(scope(has_mixed, mixed)));
    Ok(())
}

/// Then the stage game has one equilibrium, whatever the number of players.
fn is_solved_by_dominance(analyses: &Analyses) -> Budgeted<bool> {
    Ok(!analyses.has_two_players() && analyses.strict_removals()?.1.iter().all(|left| left.len() == 1))
}

fn answer(table: &Table, horizon: &Horizon, open: &[usize], rounds: usize) -> Prose {
    let cells = some_of(open, CELLS_NAMED, |cell| wording::profile(table, cell));
    let length = counted(rounds, "round", "rounds");
    let said = match open.len() {
        0 => say!("With {length}, a subgame-perfect equilibrium can start with *no pure profile*."),
        count if count == table.profile_count() => {
            say!("With {length}, a subgame-perfect equilibrium can start with *any profile*.")
        }
        1 => say!("With {length}, the only pure profile that can start a subgame-perfect equilibrium is *{cells}*."),
        count => say!("With {length}, *{count} pure profiles* can start a subgame-perfect equilibrium: {cells}."),
    };
    let doubt = (0..table.profile_count()).any(|cell| horizon.can_open(cell, rounds).is_none()).then(|| {
        say!(
            "*There may be more.* The search stopped after {searched} rounds, at the limit of {limit} continuation payoffs.",
            searched = horizon.searched(),
            limit = MOST_CONTINUATIONS
        )
    });
    sentences([said].into_iter().chain(doubt))
}

/// Which strategies the search covers.
fn scope(has_mixed: Option<bool>, mixed: bool) -> Prose {
    match has_mixed {
        Some(true) if mixed => say!(
            "In each round the players play a pure profile or an extreme mixed equilibrium of the stage game. Other mixtures, and public lotteries, could sustain more."
        ),
        Some(true) => say!(
            "This is exact for pure strategies. The stage game also has mixed equilibria, which as rewards and threats could sustain more."
        ),
        _ => say!("This is exact for pure strategies. Mixtures and public lotteries could sustain more."),
    }
}

/// The argument for a stage game whose equilibria all pay alike. Unless `is_complete`, only its pure ones are known.
fn unravelling(table: &Table, horizon: &Horizon, is_complete: bool) -> Vec<Block> {
    let equilibria = positions(&horizon.openings, Option::is_some);
    let Some(&first) = equilibria.first() else {
        return vec![Block::Paragraph(say!(
            "The last round must be an equilibrium of the stage game, which has no pure one. So there is no subgame-perfect equilibrium in pure strategies. Mixtures are not searched here."
        ))];
    };
    let named = some_of(&equilibria, CELLS_NAMED, |at| played(table, &horizon.outcomes[at].profile));
    let (kind, payoffs) =
        (if is_complete { "equilibrium" } else { "pure equilibrium" }, tuple(&horizon.outcomes[first].payoffs));
    let last = say!(count = equilibria.len() =>
        "The last round has no future, so it is played as the *stage game*, whose only {kind} is {named}. It pays ${payoffs}$ whatever happened before." |
        "The last round has no future, so it is played as the *stage game*. Each {kind} of that pays ${payoffs}$, whatever happened before. They include {named}.");
    let end = match is_complete {
        true => say!(
            "So the game *unravels*: every subgame-perfect equilibrium plays a stage equilibrium in every round, whatever the number of rounds and the discount factor."
        ),
        false => say!(
            "So in pure strategies the game *unravels*: a stage equilibrium is played in every round, whatever the number of rounds and the discount factor."
        ),
    };
    let steps = vec![
        last,
        say!(
            "Then nothing in the round before can be rewarded or punished. So that round is played as the stage game too."
        ),
        say!("The same holds for each earlier round, back to the first."),
    ];
    vec![Block::List(steps), Block::Paragraph(end)]
}

/// The first steps of the recursion, as far as the game or the last new profile goes.
fn levels(table: &Table, horizon: &Horizon, rounds: usize) -> MarkedTable {
    let needs =
        |length| positions(&horizon.openings[..table.profile_count()], |it| it.is_some_and(|it| it.rounds == length));
    let last = horizon
        .openings
        .iter()
        .flatten()
        .map(|opening| opening.rounds)
        .fold(rounds, usize::max)
        .min(horizon.searched());
    let row = |length: usize| {
        let level = &horizon.levels[length];
        let range = |player: usize| level.continuations.iter().map(move |one| &one.payoffs[player]);
        let [worst, best] =
            [Iterator::min, Iterator::max].map(|end| tuple((0..table.players.len()).map(range).filter_map(end)));
        let counts = [level.continuations.len(), needs(length).len()].map(Prose::from);
        [length.into(), worst, best].into_iter().chain(counts).map(Cell::new).collect()
    };
    let head = ["Rounds", "Worst for each", "Best for each", "Payoffs", "New starts"].map(Cell::new).into();
    let rows = (1..=last.min(LEVELS_LISTED)).map(row).collect();
    let caption = say!(
        "The equilibria of the last rounds: their total payoffs, how many differ, and how many more profiles can start one"
    );
    MarkedTable { caption, head, rows, margins: (0, 0) }
}

/// The average payoffs of the equilibria of two players, for the longest game up to `rounds` that has few enough.
fn figure(analyses: &Analyses, horizon: &Horizon, rounds: usize) -> Budgeted<Vec<Block>> {
    let fits = |&length: &usize| horizon.levels[length].continuations.len() <= DOTS;
    let Some(length) = (1..=rounds.min(horizon.searched())).rfind(fits).filter(|_| analyses.has_two_players()) else {
        return Ok(Vec::new());
    };
    let weight = (0..length).fold(Rational::ZERO, |later, _| later * &horizon.discount + Rational::ONE);
    let mut plot = payoff_plot::plot(analyses, "The average payoffs of subgame-perfect equilibria.", &[])?;
    for continuation in &horizon.levels[length].continuations {
        let at = [0, 1].map(|player| (&continuation.payoffs[player] / &weight).to_f64());
        payoff_plot::mark(&mut plot, Dot::new(at, "", Ink::Accent));
    }
    let key = say!(length =>
        "The filled dots are the payoffs of the equilibria of 1 round." |
        "The filled dots are the average payoffs of the subgame-perfect equilibria of {length} rounds.");
    Ok(if plot.is_drawable() { vec![plot.into(), Block::Aside(key)] } else { Vec::new() })
}
