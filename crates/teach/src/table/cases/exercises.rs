//! The questions on a table's parameter.

use itertools::Itertools;
use maximin_document::{Block, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::analysis::Unavailable;
use maximin_games::cases::range;
use maximin_games::table::Analyses;

use super::cell_exercise::Cell;
use super::formula_exercise::Formulas;
use super::subject::Subject;
use super::summary::pure_thresholds;
use crate::cases::{Varied, held};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};
use crate::table::wording::profile;

/// The most thresholds that a student is asked to list.
pub const MOST_THRESHOLDS: usize = 8;

pub fn questions(analyses: &Analyses) -> Vec<Question> {
    let Some(Ok(subject)) = analyses.has_parameters().then(|| Subject::of(analyses)) else { return Vec::new() };
    let (name, fixed) = (subject.name(), held(subject.parameters, &[subject.parameters.varied]));
    let ask = |topic, prompt, labels| Question {
        topic,
        player: 0,
        prompt: sentences([prompt, fixed.clone()]),
        input: Input::Formulas(labels),
    };
    let thresholds = &subject.found.pure.thresholds;
    let can_be_typed = thresholds.len() <= MOST_THRESHOLDS;
    let list = say!(
        "As {name} varies inside its range, at which *thresholds* does the set of pure equilibria change? List them with commas, or write “none”."
    );
    let mut questions = Vec::from_iter(can_be_typed.then(|| ask(Topic::Thresholds, list, vec!["Thresholds".into()])));
    questions.extend(Cell::of(&subject).map(|cell| {
        let prompt = say!(
            "For which values of {name} is {cell} a *Nash equilibrium*? Write a condition with <, <=, =, >=, >, “and” and “or”.",
            cell = profile(subject.table, cell.profile)
        );
        ask(Topic::Condition, prompt, vec!["Condition".into()])
    }));
    questions
        .extend(Formulas::of(&subject).map(|formulas| ask(Topic::InLetters, formulas.prompt(), formulas.labels())));
    questions
}

/// For one of the [`questions`].
pub fn key(analyses: &Analyses, topic: Topic) -> Result<Key, Unavailable> {
    let subject = Subject::of(analyses)?;
    Ok(match topic {
        Topic::Thresholds => thresholds_key(&subject),
        Topic::Condition => Cell::of(&subject).expect("the question was asked").key(),
        _ => Formulas::of(&subject).expect("the question was asked").key(),
    })
}

pub fn mark(analyses: &Analyses, topic: Topic, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
    let subject = Subject::of(analyses).expect("the question was asked");
    match topic {
        Topic::Thresholds => Ok(mark_thresholds(&subject, &subject.found.pure.thresholds, attempt.formula(0))),
        Topic::Condition => Cell::of(&subject).expect("the question was asked").mark(attempt.formula(0), budget),
        _ => Formulas::of(&subject).expect("the question was asked").mark(attempt, budget),
    }
}

fn thresholds_key(subject: &Subject) -> Key {
    let (name, cases) = (subject.name(), &subject.found.pure.cases);
    let hints = vec![
        say!(
            "A cell becomes or stops being an equilibrium only where some player is indifferent between two strategies."
        ),
        say!(
            "For each cell, write one inequality for each way to switch, and solve it for {name}. Keep the values at which all of a cell’s inequalities hold."
        ),
        say!(
            "Start with {cell}. An end of its interval is a threshold, unless it is an end of the range too.",
            cell = profile(subject.table, 0)
        ),
    ];
    let case = |(interval, all): &(Interval, Option<Vec<_>>)| {
        let cells = all.iter().flatten().map(|one| subject.supports(one)).collect_vec();
        let cells = if cells.is_empty() { say!("no pure equilibrium") } else { listed(cells, "and") };
        say!("For {case}: {cells}.", case = subject.interval(interval))
    };
    let answer =
        vec![Block::Paragraph(pure_thresholds(subject, subject.found)), Block::List(cases.iter().map(case).collect())];
    Key { hints, answer, attempt: thresholds_attempt(&subject.found.pure.thresholds) }
}

pub fn thresholds_attempt(thresholds: &[Real]) -> Attempt {
    Attempt::of_formulas(vec![if thresholds.is_empty() { "none".into() } else { thresholds.iter().join(", ") }])
}

pub fn mark_thresholds(varied: &Varied, thresholds: &[Real], text: &str) -> Marking {
    if text.is_empty() {
        return Marking::unusable(say!("The thresholds are missing. Write them with commas, or write “none”."));
    }
    let (range, mut found) = (range(varied.parameters), Vec::new());
    let list = if text.eq_ignore_ascii_case("none") { String::new() } else { text.replace(" and ", ",") };
    for item in list.trim_matches(['{', '}']).split([',', ';']).filter(|item| !item.trim().is_empty()) {
        match typed::real(item) {
            Ok(value) => {
                found.push(thresholds.iter().find(|exact| typed::stands_for(&value, exact)).cloned().unwrap_or(value))
            }
            Err(fault) => return Marking::unusable(say!("A threshold: {fault}")),
        }
    }
    match found.iter().find(|value| !thresholds.contains(value)) {
        Some(value) if !range.contains(value) || [range.low(), range.high()].contains(&Some(value)) => {
            Marking::wrong(say!(
                "{at} does not lie strictly inside the range, {range}.",
                at = varied.at(value),
                range = varied.interval(&range)
            ))
        }
        Some(value) => Marking::wrong(say!(
            "The pure equilibria are the same just below {at}, at it, and just above it. A tie matters only where nobody else would switch.",
            at = varied.at(value)
        )),
        None if thresholds.iter().all(|value| found.contains(value)) => {
            Marking::right(say!("The pure equilibria change at each value that you list, and nowhere else."))
        }
        None if found.is_empty() => Marking::wrong(say!(
            "The pure equilibria are not the same all through the range. Compare them near its two ends, and in between."
        )),
        None => {
            Marking::wrong(say!("The pure equilibria do change at each value that you list, but somewhere else too."))
        }
    }
}
