//! The topic of two machines: their play, their payoffs, and whether they are an equilibrium.

use itertools::Itertools;
use maximin_document::algebra::function;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, math, say};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, End, Range, Rational, Real, fraction};
use maximin_games::Analysis;
use maximin_games::table::Analyses;
use maximin_games::table::repeated::machines::Pair;
use maximin_games::table::repeated::machines::check::{self, Values, Verdict};

use super::diagram::Diagrams;
use super::wording::{amount, delta, for_factors, path, summed};
use super::{choices, deviations, gains};
use crate::author::{Author, Topic, further};
use crate::figure::Figure;
use crate::settings::Setting;
use crate::table::cooperation;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("machines", "Strategies as machines", Analysis::Repeated);

/// The most actions for which the check has a column each.
const ACTIONS_SHOWN: usize = 4;

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if !cooperation::is_offered_to_two(analyses, author, TOPIC) {
        return;
    }
    let table = analyses.table;
    author.explore(TOPIC, |out, budget| {
        let usual = choices::usual_roles(analyses, budget)?;
        let picks = choices::picks(out, table);
        let range = Range { lower: Some(End::open(Rational::ZERO)), upper: Some(End::open(Rational::ONE)) };
        let discount = out.number(Setting::Discount, "Discount factor", fraction(9, 10), &range);
        let roles = choices::roles(out, table, usual);
        let Some((machines, mut about)) = choices::machines(out, table, &roles, picks) else {
            out.say(say!(
                "Write a line for each state: its name, a colon, its action, and then its rules. A rule is like “if the other defects go to angry”, “if I defect and the other cooperates go to sorry” or “else go to calm”."
            ));
            return Ok(());
        };
        about.push(Block::Paragraph(choices::roles_in_words(table, &roles)));
        Ok(explain(out, Pair { table, machines: machines.each_ref() }, about, &discount, budget)?)
    });
}

fn explain(
    out: &mut TopicWriter,
    pair: Pair,
    about: Vec<Block>,
    discount: &Rational,
    budget: &mut Budget,
) -> Budgeted<()> {
    let (nash, perfect, values) =
        (pair.nash(budget)?, pair.subgame_perfection(budget)?, pair.values(discount, budget)?);
    let [is_nash, is_subgame_perfect] = [&nash, &perfect].map(|kind| kind.holds_at(&Real::from(discount.clone())));
    let checked = check::verdict(pair.table, pair.machines, discount, &values, budget)?;
    assert_eq!(checked, Some(Verdict { is_nash, is_subgame_perfect }), "the checker agrees with the solver");

    out.say(match (is_nash, is_subgame_perfect) {
        (_, true) => say!("At $δ = {discount}$ these machines are a *subgame-perfect equilibrium*."),
        (true, false) => {
            say!("At $δ = {discount}$ these machines are a *Nash equilibrium*, but *not subgame perfect*.")
        }
        (false, false) => say!("At $δ = {discount}$ these machines are *not a Nash equilibrium*."),
    });
    let [first, second] = [&nash, &perfect].map(|kind| for_factors(&kind.holds));
    out.say(say!("Between 0 and 1, they are a Nash equilibrium {first}, and subgame perfect {second}."));
    match Diagrams::of(pair) {
        Some(diagrams) => out.add(Figure::Machines(Box::new(diagrams))),
        None => out.add(Block::Aside(say!("These machines have too many arrows to draw."))),
    }
    out.extend(about);
    out.extend(gains::plot(&nash, &perfect, discount, budget)?.map(Block::from));
    payoffs(out, pair, discount, budget)?;
    out.heading("Nash equilibrium");
    out.extend(deviations::nash(pair, &nash, discount, budget)?);
    out.heading("Subgame perfection");
    out.extend(deviations::subgame_perfection(pair, &perfect, discount, budget)?);
    out.add(proof(pair, discount, &values));
    Ok(())
}

fn payoffs(out: &mut TopicWriter, pair: Pair, discount: &Rational, budget: &mut Budget) -> Budgeted<()> {
    let (names, play) = (Names(pair.table), pair.path(0));
    out.heading("Play and payoffs");
    out.say(say!(
        "The machines play {play}. Each round counts $δ$ times as much as the one before. The *discounted average* is the sum $V$ times $1 - δ$.",
        play = path(names, &play)
    ));
    if pair.table.written_as_losses() {
        out.add(Block::Aside(say!("Payoffs here are gains, so a loss is negative.")));
    }
    let streams = [0, 1].map(|player| play.stream(pair.table, player));
    let is_alike = streams[0] == streams[1];
    for (player, stream) in streams.iter().enumerate().take(if is_alike { 1 } else { 2 }) {
        let share = Polynomial::one() - Polynomial::variable(0);
        let (average, sum) = (stream.sum(budget)?.times(&share.into(), budget)?, stream.sum_at(discount, budget)?);
        let who = if is_alike { say!("each player") } else { names.player(player) };
        out.add(Block::Formulas(vec![
            (math!("V = {right}", right = summed(stream)), say!("{who}’s sum")),
            (math!("(1 - δ) · V = {right}", right = function(&average, &delta())), say!("{who}’s average")),
        ]));
        out.say(say!(
            "At $δ = {discount}$, {who} gets the sum {total} and the average {mean}.",
            total = amount(&sum),
            mean = amount(&(&sum * (Rational::ONE - discount)))
        ));
    }
    Ok(())
}

/// Bellman's equations, which show what the best of all strategies gets against each machine.
fn proof(pair: Pair, discount: &Rational, values: &Values) -> Block {
    let names = Names(pair.table);
    let mut blocks = vec![Block::Paragraph(say!(
        "Each entry is this round’s payoff, plus $δ$ times the best entry of the state that follows. Only one table has that property, and its best entries are the most that any strategy can get."
    ))];
    for (player, best) in values.best.iter().enumerate() {
        let (other, who) = (pair.machines[1 - player], names.player(player));
        let worths = (0..best.len()).map(|state| check::worths(pair.table, other, state, discount, best)).collect_vec();
        let mut actions = (0..pair.table.count(player)).collect_vec();
        let mut caption = say!("{who}’s sums against each state of {other}", other = names.player(other.player));
        if actions.len() > ACTIONS_SHOWN {
            actions = worths.iter().filter_map(|row| row.iter().position_max()).sorted().dedup().collect();
            caption = say!("{caption}, for the best actions only");
        }
        let row = |(state, worths): (usize, &Vec<Rational>)| {
            let cell = |&action: &usize| {
                Cell::new(amount(&worths[action])).marked(Mark::Circled, worths[action] == best[state])
            };
            [Cell::new(&other.states[state].name)].into_iter().chain(actions.iter().map(cell)).collect()
        };
        let head =
            [Prose::from("state")].into_iter().chain(actions.iter().map(|&action| names.strategy(player, action)));
        let rows = worths.iter().enumerate().map(row).collect();
        blocks.push(Block::Table(MarkedTable { caption, head: head.map(Cell::new).collect(), rows, margins: (0, 0) }));
        blocks.push(Block::Paragraph(say!(
            "So {who} can get at most {most} from the start, and their machine gets {own}.",
            most = amount(&best[0]),
            own = amount(&values.following[player][&[0, 0]])
        )));
    }
    Block::Folded { summary: "Check against all strategies, at this discount factor".into(), blocks }
}
