//! The question for which values a cell is an equilibrium.

use itertools::Itertools;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::cases::{case_of, common, ends, range, united};
use maximin_games::table::cases::Equilibrium;

use super::subject::Subject;
use crate::cases::condition;
use crate::exercise::{Attempt, Key, Marking};
use crate::table::wording::profile;

/// A cell that is an equilibrium for some values and not for others.
pub struct Cell<'a> {
    subject: &'a Subject<'a>,
    pub profile: usize,
    values: Vec<Interval>,
}

impl<'a> Cell<'a> {
    /// The first whose condition has fractions for its ends.
    pub fn of(subject: &'a Subject<'a>) -> Option<Self> {
        let cases = &subject.found.pure.cases;
        let cells = |all: &Option<Vec<_>>| {
            Vec::from_iter(all.iter().flatten().flat_map(|one: &Equilibrium| one.profiles(subject.table)))
        };
        let cell = |profile| {
            let values =
                cases.iter().filter(|(_, all)| cells(all).contains(&profile)).map(|(interval, _)| interval.clone());
            Self { subject, profile, values: united(values.collect()) }
        };
        let is_fit = |cell: &Self| {
            cases.iter().any(|(_, all)| all.is_some() && !cells(all).contains(&cell.profile))
                && cell.values.iter().flat_map(ends).all(|end| end.as_rational().is_some())
        };
        let fit = cases.iter().flat_map(|(_, all)| cells(all)).sorted().dedup().take(20).map(cell).filter(is_fit);
        fit.min_by_key(|cell| cell.values.iter().all(|part| part.as_point().is_some()))
    }

    pub fn key(&self) -> Key {
        let (subject, table) = (self.subject, self.subject.table);
        let (name, first) = (subject.name(), subject.names.player(0));
        let hints = vec![
            say!("In an equilibrium no player gains by switching alone. A tie is no gain."),
            say!(
                "Write one inequality for each player and each other strategy of theirs. Solve each for {name}; all must hold."
            ),
            say!(
                "Start with {first}: the payoff from {strategy} must be at least that from every other row, while the others stay.",
                strategy = subject.names.strategy(0, table.choices(self.profile)[0])
            ),
        ];
        let values = subject.some_values(&self.values, &range(subject.parameters));
        let answer = say!("{cell} is an equilibrium just when {values}.", cell = profile(table, self.profile));
        Key {
            hints,
            answer: vec![Block::Paragraph(answer)],
            attempt: Attempt::of_formulas(vec![condition::text(subject, &self.values)]),
        }
    }

    pub fn mark(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let subject = self.subject;
        let claimed = match condition::read(subject, text, budget)? {
            Ok(claimed) => claimed,
            Err(marking) => return Ok(marking),
        };
        let defined = subject.found.pieces.iter().filter(|(_, piece)| piece.is_some()).map(|(part, _)| part.clone());
        let Some(wrong) =
            condition::difference(subject, &common(&claimed, &defined.collect_vec()), &self.values, budget)?
        else {
            return Ok(Marking::right(say!("At just those values, no player gains by switching.")));
        };
        let (value, at) = (wrong.sample(), subject.at(&wrong.sample()));
        Ok(Marking::wrong(match value.as_rational().and_then(|value| self.deviation(value)) {
            Some(gain) => sentences([say!("Your condition holds at {at}."), gain]),
            None if wrong.as_point().is_some() => say!(
                "Look again at the ends of your condition. A player who is indifferent does not gain by switching."
            ),
            None => say!("Your condition fails at {at}, but there no player gains by switching."),
        }))
    }

    /// Who gains by switching when the parameter has this value.
    fn deviation(&self, value: &Rational) -> Option<Prose> {
        let (table, names, values) = (self.subject.table, self.subject.names, self.subject.values_at(value));
        let piece = case_of(&self.subject.found.pieces, &value.clone().into())?.1.as_ref()?;
        table.choices(self.profile).into_iter().enumerate().find_map(|(player, own)| {
            let payoff = |strategy: usize| {
                piece[self.profile - own * table.stride(player) + strategy * table.stride(player)][player]
                    .value_at(&values)
            };
            let better = (0..table.count(player)).find(|&other| payoff(other) > payoff(own))?;
            let (gain, strategy, player) =
                (payoff(better)? - payoff(own)?, names.strategy(player, better), names.player(player));
            Some(say!("But there {player} gains {gain} by switching to {strategy}."))
        })
    }
}
