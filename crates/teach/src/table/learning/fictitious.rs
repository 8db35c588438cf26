//! Fictitious play, and in a constant-sum game Brown and Robinson's bounds on the value.

use maximin_document::control::items;
use maximin_document::{Block, Cell, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::analysis::Unavailable;
use maximin_games::table::learning::{Round, Rule, Run, Setup, Tally};
use maximin_games::table::regret::ExpectedPayoffs;
use maximin_games::table::{Analyses, Table};
use maximin_notation::typed_number;

use super::figures;
use super::rounds::{self, Columns, WIDEST, list, numbered, rounded};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::table::opponents::Opponents;
use crate::table::wording::{left_out, profile};
use crate::topic_writer::TopicWriter;

/// So many stays in a row must each be longer than the one before, for the answer to say that they grow.
const GROWING_STAYS: usize = 5;

pub fn write(analyses: &Analyses, start: usize, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let (table, are_two) = (analyses.table, analyses.has_two_players());
    let in_turn = are_two && out.switch(Setting::InTurn, "In turn");
    let mut setup = rounds::setup(Rule::Fictitious { in_turn, prior: None }, start, out);
    if are_two {
        let prior = out.line(Setting::Counts, "Counts beforehand", "", |text| prior(table, text));
        setup.rule = Rule::Fictitious { in_turn, prior };
    }
    let run = play(table, &setup, budget)?;
    out.say(outcome(analyses, &run, budget)?);
    out.add(rounds::counts(table, &run.last));
    out.extend(figures::frequencies(analyses, &run)?);

    out.heading("The first rounds");
    out.say(rule_in_words(table, &setup.rule));
    out.extend((0..table.players.len()).take(WIDEST).map(|player| beliefs(table, &setup.rule, &run.first, player)));
    out.extend(left_out(table.players.len(), WIDEST, "player", "players"));
    if let Some((_, sum)) = analyses.constant_sum() {
        out.heading("Bounds on the value");
        out.extend(bounds(table, sum, &run.first));
        out.extend(figures::bounds(analyses, sum, &run)?);
    }
    Ok(())
}

/// Fictitious play draws nothing.
pub fn play(table: &Table, setup: &Setup, budget: &mut Budget) -> Budgeted<Run> {
    Run::of(table, setup, &mut Rational::default, budget)
}

fn prior(table: &Table, text: &str) -> Result<[Vec<Rational>; 2], Prose> {
    let mut first = items(text).into_iter().map(typed_number).collect::<Result<Vec<_>, _>>()?;
    let ([row, column], [rows, columns]) = (Names(table).both_players(), [0, 1].map(|player| table.count(player)));
    if first.len() != rows + columns || first.iter().any(Rational::is_negative) {
        return Err(say!(
            "Give a count of at least 0 for each strategy: first {rows} for {row}, and then {columns} for {column}."
        ));
    }
    let second = first.split_off(rows);
    Ok([first, second])
}

fn outcome(analyses: &Analyses, run: &Run, budget: &mut Budget) -> Budgeted<Prose> {
    let (table, rounds) = (analyses.table, run.last.rounds);
    if let Some((cell, since)) = run.settled {
        let cell = profile(table, cell);
        return Ok(say!("From round {since} on, *fictitious play* stays at the Nash equilibrium *{cell}* for ever."));
    }
    if let Some((_, sum)) = analyses.constant_sum() {
        let bounds = run.last.bounds(sum);
        if bounds[0] == bounds[1] {
            return Ok(say!(
                "In round {rounds} of *fictitious play* the two bounds meet, so the value is *{value}*.",
                value = bounds[0]
            ));
        }
        let [lower, upper] = bounds.each_ref().map(rounded);
        return Ok(say!(rounds =>
            "After 1 round of *fictitious play*, the value is known to lie between *{lower}* and *{upper}*." |
            "After {rounds} rounds of *fictitious play*, the value is known to lie between *{lower}* and *{upper}*."));
    }
    let gain = largest_gain(table, &run.last, budget)?;
    if gain.is_zero() {
        return Ok(sentences([movement(run), say!("As mixtures, the frequencies are *a Nash equilibrium*.")]));
    }
    let now = say!(
        "As mixtures, the frequencies miss a Nash equilibrium: a player could gain *{gain}* by leaving them.",
        gain = rounded(&gain)
    );
    let before = match run.samples.iter().rfind(|tally| 10 * tally.rounds <= rounds) {
        Some(tally) => {
            let gain = rounded(&largest_gain(table, tally, budget)?);
            say!("After round {round} that gain was {gain}.", round = tally.rounds)
        }
        None => Prose::default(),
    };
    Ok(sentences([movement(run), now, before]))
}

/// What has been seen of a run that has not settled. It says nothing of the limit, which no run can prove.
fn movement(run: &Run) -> Prose {
    let (rounds, changes) = (run.last.rounds, run.stays.len() - 1);
    let latest = &run.stays[changes.saturating_sub(GROWING_STAYS)..changes];
    let lead = say!("After {rounds} rounds, *fictitious play* has *not settled* on a cell.");
    let seen = match changes {
        _ if rounds == 1 => return say!("One round of *fictitious play* cannot show where it leads."),
        0 => say!("It is still in the first, but that is no equilibrium, so somebody will leave it."),
        _ if latest.len() == GROWING_STAYS && latest.is_sorted_by(|a, b| a < b) => say!(
            "It stays *longer and longer* before it moves on: lately for {lengths} rounds.",
            lengths = listed(latest.iter().copied(), "and")
        ),
        _ => say!(changes => "It has moved once." | "It has moved {changes} times."),
    };
    sentences([lead, seen])
}

/// The most that one player could gain, if all took their frequencies as mixtures.
fn largest_gain(table: &Table, tally: &Tally, budget: &mut Budget) -> Budgeted<Rational> {
    let frequencies = Vec::from_iter((0..table.players.len()).map(|player| tally.frequencies(player)));
    let mut gain = Rational::ZERO;
    for player in 0..frequencies.len() {
        budget.spend(40 * table.profile_count())?;
        gain = gain.max(ExpectedPayoffs::of(table, &frequencies, player).regret);
    }
    Ok(gain)
}

fn rule_in_words(table: &Table, rule: &Rule) -> Prose {
    let ([row, column], mut parts) = (Names(table).both_players(), Vec::new());
    parts.push(match table.players.len() {
        2 => say!("Each player counts the other’s choices so far, believes that the next is drawn in those proportions, and plays a best response."),
        _ => say!("Each player counts the others’ joint choices so far, believes that the next is drawn in those proportions, and plays a best response."),
    });
    parts.push(say!("Of strategies that tie, the first is taken."));
    if matches!(rule, Rule::Fictitious { in_turn: true, .. }) {
        parts.push(say!("{column} moves second, and counts {row}’s choice in the same round too."));
    }
    if matches!(rule, Rule::Fictitious { prior: Some(_), .. }) {
        parts.push(say!("The counts begin at those that are given beforehand, and take the place of the start."));
    }
    sentences(parts)
}

/// What a player has counted before each choice, and expects from each strategy.
pub fn beliefs(table: &Table, rule: &Rule, rounds: &[Round], player: usize) -> Block {
    let (columns, who) = (Columns { names: Names(table), player }, Names(table).player(player));
    let others = (table.profile_count() / table.count(player) <= WIDEST)
        .then(|| Opponents::of(table, &table.everything(), player));
    let counted = |others: &Opponents, at: usize| {
        let (mut counts, seen) = match rule {
            Rule::Fictitious { in_turn, prior } => {
                (prior.as_ref().map(|prior| prior[1 - player].clone()), at + usize::from(*in_turn && player == 1))
            }
            Rule::RegretMatching => (None, at),
        };
        let counts = counts.get_or_insert_with(|| vec![Rational::ZERO; others.count()]);
        for round in &rounds[..seen] {
            counts[others.profiles.partition_point(|&base| base < table.switched(round.cell, player, 0))] +=
                &Rational::ONE;
        }
        list(counts)
    };
    let middle = |at: usize| {
        let expected = rounds[at].decisions[player].expected();
        let cells = columns.cells(&expected, |payoff| Some(payoff) == expected.iter().max());
        others.iter().map(|others| counted(others, at)).chain(cells).collect()
    };
    let caption = match &others {
        Some(others) => say!(
            "{who}’s counts of {choices}, and expected payoffs",
            choices = listed((0..others.count()).map(|at| others.choice(at)), "and")
        ),
        None => say!("{who}’s expected payoffs"),
    };
    columns.table(caption, others.iter().map(|_| Cell::new("counts")).chain(columns.head()).collect(), rounds, &middle)
}

/// The table of running totals that a course on matrix games asks for.
fn bounds(table: &Table, sum: &Rational, rounds: &[Round]) -> Vec<Block> {
    let [row, column] = Names(table).both_players();
    let has_totals = table.count(0) + table.count(1) <= WIDEST + 2;
    let line = |(at, Round { cell, tally, .. }): (usize, &Round)| {
        let whole = sum * Rational::from(at as i64 + 1);
        let conceded = Vec::from_iter(tally.totals[1].iter().map(|total| &whole - total));
        let totals = [&conceded, &tally.totals[0]].map(|totals| list(totals)).into_iter().filter(|_| has_totals);
        [numbered(at, *cell)].into_iter().chain(totals).chain(tally.bounds(sum).map(Cell::new)).collect()
    };
    let totals = ["by column", "by row"].into_iter().filter(|_| has_totals);
    let head = ["round"].into_iter().chain(totals).chain(["lower", "upper"]).map(Cell::new).collect();
    let all = || rounds.iter().map(|round| round.tally.bounds(sum));
    let [lower, upper] =
        [all().map(|[lower, _]| lower).max(), all().map(|[_, upper]| upper).min()].map(Option::unwrap_or_default);
    vec![
        Block::Paragraph(say!(
            "In the *Brown–Robinson method*, add up what {row}’s choices so far would gain against each column. The least total, over the number of rounds, is a lower bound. Add up what each row would gain against {column}’s choices so far. The largest total, over the number of rounds, is an upper bound."
        )),
        Block::Table(MarkedTable {
            caption: Prose::default(),
            head,
            rows: rounds.iter().enumerate().map(line).collect(),
            margins: (0, 2),
        }),
        Block::Paragraph(say!(
            "The best of these bounds give ${lower} ≤ v ≤ {upper}$. In the long run both tend to the value."
        )),
    ]
}
