//! Questions on named machines, for a table that is a dilemma.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational, Real, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::repeated::machines::{
    Incentives, Machine, Named, Pair, Roles, Stream, discount_factors, payoff,
};

use super::wording::{meaning, path, series, summed};
use super::{choices, deviations};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::table::names::Names;

/// The largest table on which these are asked.
const MOST_CELLS: usize = 25;
/// The rounds of a limited punishment, and of a match.
const LENGTH: usize = 2;
const ROUNDS: usize = 10;

pub struct Machines<'a>(pub &'a Analyses<'a>);

/// The machines that a question is about.
fn entrants(topic: Topic) -> [Named; 2] {
    match topic {
        Topic::MachinePayoff => [Named::TitForTat, Named::SuspiciousTitForTat],
        Topic::MachineNash => [Named::TitForTat; 2],
        Topic::MachinePerfect => [Named::Punishment; 2],
        _ => [Named::WinStayLoseShift, Named::SuspiciousTitForTat],
    }
}

/// The roles, if both prefer cooperation to punishment, and somebody is tempted to defect.
pub(super) fn dilemma(analyses: &Analyses) -> Option<Roles> {
    let table = analyses.table;
    (analyses.has_two_players() && table.profile_count() <= MOST_CELLS).then_some(())?;
    let roles = analyses.usual_roles(&mut Budget::unlimited()).ok()?;
    let is_threat = |player: usize| payoff(table, roles.punish, player) < payoff(table, roles.cooperate, player);
    let is_stable =
        analyses.pure_equilibria().ok()?.contains(&(roles.cooperate[0] * table.count(1) + roles.cooperate[1]));
    (is_threat(0) && is_threat(1) && !is_stable).then_some(roles)
}

pub(super) fn machines(topic: Topic, roles: &Roles) -> [Machine; 2] {
    [0, 1].map(|player| entrants(topic)[player].machine(player, roles, LENGTH))
}

pub(super) fn incentives(pair: Pair, topic: Topic, budget: &mut Budget) -> Budgeted<Incentives> {
    if topic == Topic::MachineNash { pair.nash(budget) } else { pair.subgame_perfection(budget) }
}

/// In a dilemma a very impatient player defects, so the first interval has its lower end.
pub(super) fn least(incentives: &Incentives) -> Option<&Real> {
    incentives.holds.first()?.low()
}

fn total(stream: &Stream) -> Rational {
    stream.rounds().take(ROUNDS).sum()
}

impl Examiner for Machines<'_> {
    fn questions(&self) -> Vec<Question> {
        let Some(roles) = dilemma(self.0) else { return Vec::new() };
        let [row, column] = Names(self.0.table).both_players();
        let ask = |topic: Topic, task: Prose, label: &str| {
            let [first, second] = entrants(topic).map(|named| meaning(named, LENGTH));
            let second = if first == second { Prose::default() } else { second };
            let prompt = sentences([task, choices::roles_in_words(self.0.table, &roles), first, second]);
            Question { topic, player: 0, prompt, input: Input::Formulas(vec![label.into()]) }
        };
        let least = "Least discount factor, or “none”";
        vec![
            ask(
                Topic::MachinePayoff,
                say!(
                    "The game is repeated for ever with discount factor $d$. {row} plays tit for tat, and {column} suspicious tit for tat. Give {row}’s *discounted sum* as a formula in $d$."
                ),
                "Discounted sum",
            ),
            ask(
                Topic::MachineNash,
                say!(
                    "The game is repeated for ever, and both play tit for tat. Give the least discount factor below 1 at which that is a *Nash equilibrium*."
                ),
                least,
            ),
            ask(
                Topic::MachinePerfect,
                say!(
                    "The game is repeated for ever, and both play limited punishment. Give the least discount factor below 1 at which that is *subgame perfect*."
                ),
                least,
            ),
            ask(
                Topic::MatchScore,
                say!(
                    "{row} plays win-stay lose-shift, and {column} suspicious tit for tat, for {ROUNDS} rounds without noise or discounting. Give {row}’s *total payoff*."
                ),
                "Total payoff",
            ),
        ]
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::Repeated
    }

    fn key(&self, &Question { topic, .. }: &Question) -> Result<Key, Unavailable> {
        let (table, budget) = (self.0.table, &mut self.0.results.allowance.budget(Analysis::Repeated));
        let machines = machines(topic, &self.0.usual_roles(budget)?);
        let (pair, names) = (Pair { table, machines: machines.each_ref() }, Names(table));
        let (play, stream) = (path(names, &pair.path(0)), pair.path(0).stream(table, 0));
        let trace =
            say!("Write down the first rounds, until both machines are in states that they were in together before.");
        let first = say!(
            "The first round is {first}.",
            first = names.profile(&machines.each_ref().map(|one| one.states[0].action))
        );
        // The working illustrates each deviation at one discount factor.
        let example = fraction(1, 2);
        let (hints, answer, text) = match topic {
            Topic::MachinePayoff => {
                let sum = stream.sum(budget)?;
                let answer =
                    say!("The machines play {play}. With $δ = d$, the sum is ${worked}$.", worked = summed(&stream));
                let method = say!("A cycle of $n$ rounds is a geometric series with ratio $d^n$.");
                let text = sum.text(&["d".into()]);
                (vec![trace, method, first], vec![Block::Paragraph(answer)], text)
            }
            Topic::MatchScore => {
                let (total, terms) = (total(&stream), Prose::join(stream.rounds().take(ROUNDS), ", "));
                let answer =
                    say!("The machines play {play}. The first payoffs are {terms}, and their total is *{total}*.");
                let method = say!("From then on the play repeats, so count the whole cycles and what is left.");
                (vec![trace, method, first], vec![Block::Paragraph(answer)], total.to_string())
            }
            _ => {
                let incentives = incentives(pair, topic, budget)?;
                let text = least(&incentives).map_or("none".into(), Real::to_string);
                let compare =
                    say!("Compare the discounted sum from following the machine with that from each deviation.");
                let start = say!("If nobody deviates, the play is {play}.");
                if topic == Topic::MachineNash {
                    let method = say!(
                        "Tit for tat has two states. Try each action in each: defect for ever, or defect and cooperate in turn."
                    );
                    (vec![compare, method, start], deviations::nash(pair, &incentives, &example, budget)?, text)
                } else {
                    let method = say!(
                        "One-shot deviations are enough. Try one while cooperating, and one in each round of the punishment."
                    );
                    (
                        vec![compare, method, start],
                        deviations::subgame_perfection(pair, &incentives, &example, budget)?,
                        text,
                    )
                }
            }
        };
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![text]) })
    }

    fn mark(&self, &Question { topic, .. }: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (table, text) = (self.0.table, attempt.formula(0));
        let machines = machines(topic, &self.0.usual_roles(budget)?);
        let pair = Pair { table, machines: machines.each_ref() };
        match topic {
            Topic::MachinePayoff => mark_sum(pair, text, budget),
            Topic::MatchScore => Ok(mark_total(pair, text)),
            _ => Ok(mark_least(pair, topic, &incentives(pair, topic, budget)?, text)),
        }
    }
}

fn mark_sum(pair: Pair, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
    let claimed = match typed::function(&text.replace("delta", "d").replace('δ', "d"), &["d".into()]) {
        Ok(claimed) => claimed,
        Err(fault) => return Ok(Marking::unusable(fault)),
    };
    let streams = [0, 1].map(|player| pair.path(0).stream(pair.table, player));
    let (sum, share) = (streams[0].sum(budget)?, Polynomial::one() - Polynomial::variable(0));
    Ok(if claimed == sum {
        Marking::right(say!("The payoffs add up to ${series}$.", series = series(&streams[0])))
    } else if claimed == sum.times(&share.into(), budget)? {
        Marking::wrong(say!("That is the discounted average. The question asks for the sum."))
    } else if claimed == streams[1].sum(budget)? {
        Marking::wrong(say!("That is the other player’s sum."))
    } else if claimed.value_at(&[Rational::ZERO]).as_ref() != streams[0].rounds().next() {
        Marking::wrong(say!("At $d = 0$ only the first round counts, and your formula does not give its payoff."))
    } else {
        Marking::wrong(say!(
            "Your formula has the first round right, but not all the later ones. Check the length of the cycle."
        ))
    })
}

fn mark_total(pair: Pair, text: &str) -> Marking {
    let [own, other] = [0, 1].map(|player| Real::from(total(&pair.path(0).stream(pair.table, player))));
    match typed::real(text) {
        Err(fault) => Marking::unusable(fault),
        Ok(claimed) if claimed == own => {
            Marking::right(say!("The machines play {play}.", play = path(Names(pair.table), &pair.path(0))))
        }
        Ok(claimed) if claimed == other => Marking::wrong(say!("That is the other player’s total.")),
        Ok(claimed) => Marking::wrong(say!(
            "The payoffs do not add up to {claimed}. Each machine answers the round before, so work one round at a time."
        )),
    }
}

fn mark_least(pair: Pair, topic: Topic, incentives: &Incentives, text: &str) -> Marking {
    let least = least(incentives);
    if ["none", "never"].contains(&text.to_lowercase().as_str()) {
        return match least {
            None => Marking::right(say!("At every discount factor some deviation gains.")),
            Some(_) => Marking::wrong(say!("There is a discount factor at which no deviation gains.")),
        };
    }
    let claimed = match typed::real(text.trim_start_matches(['δ', 'd', '≥', '>', '=', ' '])) {
        Ok(claimed) => claimed,
        Err(fault) => return Marking::unusable(fault),
    };
    let rounded = least.and_then(Real::as_rational).zip(claimed.as_rational());
    if least.is_some_and(|least| typed::stands_for(&claimed, least)) {
        Marking::right(say!("No deviation gains there, and at every smaller discount factor one does."))
    } else if let Some(advice) = rounded.and_then(|(exact, claimed)| typed::rounded_value(claimed, exact)) {
        Marking::wrong(advice)
    } else if !discount_factors().contains(&claimed) {
        Marking::unusable(say!("A discount factor lies strictly between 0 and 1."))
    } else if let Some(gaining) = incentives.deviations.iter().find(|one| one.gains_at(&claimed)) {
        let words = if topic == Topic::MachineNash {
            deviations::instead(Names(pair.table), gaining)
        } else {
            deviations::once(pair, gaining)
        };
        Marking::wrong(sentences([words, say!("At $δ = {claimed}$ that pays more.")]))
    } else {
        Marking::wrong(say!("No deviation gains at $δ = {claimed}$, but a smaller discount factor will do too."))
    }
}
