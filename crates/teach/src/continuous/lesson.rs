//! What all sections of the working share: the payoffs in letters, and which players are alike.

use std::collections::BTreeSet;

use maximin_exact::algebra::{Inequality, RationalFunction, Relation};
use maximin_exact::formula::{Piecewise, Term};
use maximin_exact::{Budget, Budgeted, Formula, Real};
use maximin_games::continuous::{Analyses, Calculus, Continuous, Play, Plays};

use super::names::Names;

pub struct Lesson<'a> {
    pub analyses: &'a Analyses<'a>,
    pub game: &'a Continuous,
    pub numbers: Names<'a>,
    pub letters: Names<'a>,
    /// In letters, for each player whose payoff is one ratio of polynomials.
    pub calculus: Vec<Option<Calculus>>,
    /// For each player, the first whose problem is the same with their two variables exchanged.
    pub model: Vec<usize>,
}

impl<'a> Lesson<'a> {
    pub fn of(analyses: &'a Analyses<'a>, budget: &mut Budget) -> Budgeted<Self> {
        let game = analyses.game;
        let (mut payoffs, mut calculus, mut model) = (Vec::new(), Vec::new(), Vec::new());
        for (player, choice) in game.choices.iter().enumerate() {
            let payoff = pieces(game, &choice.payoff, budget)?;
            let only = payoff.as_ref().and_then(only_function).cloned();
            calculus.push(only.map(|only| Calculus::of(only, game.variable(player), budget)).transpose()?);
            payoffs.push(payoff.map(|payoff| without_ties(&choice.payoff, payoff)));
            let is_alike = |&other: &usize| {
                let exchanged = [other, player].map(|one| game.variable(one));
                let payoffs = payoffs[other].as_ref().zip(payoffs[player].as_ref());
                let sets = [choice, &game.choices[other]].map(|one| (&one.domain, &one.moving_ends));
                sets[0] == sets[1] && payoffs.is_some_and(|(first, second)| is_mirror(first, second, exchanged))
            };
            let earlier = (0..player).filter(|&other| !game.in_turn && model[other] == other).find(is_alike);
            model.push(earlier.unwrap_or(player));
        }
        Ok(Self { analyses, game, numbers: Names::in_numbers(game), letters: Names::in_letters(game), calculus, model })
    }

    pub fn players(&self) -> std::ops::Range<usize> {
        self.numbers.players()
    }

    pub fn has_letters(&self) -> bool {
        !self.game.parameters.is_empty()
    }

    /// Whether several players move one after another.
    pub fn is_in_turn(&self) -> bool {
        self.game.in_turn && self.players().len() > 1
    }

    pub fn is_symmetric(&self) -> bool {
        self.model.len() > 1 && self.model.iter().all(|&model| model == 0)
    }

    pub fn allows(&self, player: usize, choice: &Real) -> bool {
        self.analyses.domains()[player].iter().any(|part| part.contains(choice))
    }

    /// The first player who is in the same place as this one in `play`.
    pub fn model_in(&self, play: &Play, player: usize) -> usize {
        let model = self.model[player];
        if play.strategies[model] == play.strategies[player] { model } else { player }
    }

    /// A function in letters, at the stated values and in the solver's numbering.
    pub fn in_numbers(&self, function: &RationalFunction, budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
        let mut function = function.clone();
        for (at, parameter) in self.game.parameters.list.iter().enumerate() {
            let Some(next) = function.substituted(at, &parameter.value, budget)? else { return Ok(None) };
            function = next;
        }
        Ok(Some(function.renamed(&|variable| variable - self.game.parameters.len())))
    }
}

/// The isolated plays, and then a member of each continuum.
pub fn examples(plays: &Plays) -> impl Iterator<Item = &Play> {
    plays.isolated.iter().chain(plays.continua.iter().map(|continuum| &continuum.member))
}

/// A formula's pieces in letters. If a parameter stands in an exponent, they are at the stated values.
pub fn pieces(game: &Continuous, formula: &Formula, budget: &mut Budget) -> Budgeted<Option<Piecewise>> {
    let stated = |variable: usize| game.parameters.list.get(variable).map(|parameter| parameter.value.clone());
    match formula.pieces(budget)? {
        Ok(pieces) => Ok(Some(pieces)),
        Err(_) => Ok(formula.substituted_by(&stated).pieces(budget)?.ok()),
    }
}

/// The one function that holds wherever there is a value at all.
pub fn only_function(piecewise: &Piecewise) -> Option<&RationalFunction> {
    let mut values = piecewise.pieces.iter().filter_map(|piece| piece.value.as_ref());
    values.next().filter(|first| values.all(|other| other == *first))
}

/// Where `min`, `max` and `abs` tie, both pieces hold. Giving both their border hides which way the tie was broken.
fn without_ties(formula: &Formula, mut piecewise: Piecewise) -> Piecewise {
    let mut can_jump = false;
    formula.term().visit(&mut |term| can_jump |= matches!(term, Term::If(..) | Term::Reciprocal(_)));
    for condition in piecewise.pieces.iter_mut().flat_map(|piece| &mut piece.conditions).filter(|_| !can_jump) {
        let relation = condition.relation;
        condition.relation = Relation::holding(|sign| sign.is_eq() || relation.holds(sign)).unwrap_or(relation);
    }
    piecewise
}

fn is_mirror(first: &Piecewise, second: &Piecewise, [one, other]: [usize; 2]) -> bool {
    let exchanged = |variable: usize| {
        [(one, other), (other, one)].into_iter().find(|pair| pair.0 == variable).map_or(variable, |pair| pair.1)
    };
    let sorted = |piecewise: &Piecewise, name: &dyn Fn(usize) -> usize| {
        let pieces = piecewise.pieces.iter().filter_map(|piece| {
            let renamed = |one: &Inequality| Inequality::new(one.polynomial.renamed(name), one.relation);
            Some((piece.value.as_ref()?.renamed(name), BTreeSet::from_iter(piece.conditions.iter().map(renamed))))
        });
        BTreeSet::from_iter(pieces)
    };
    sorted(first, &exchanged) == sorted(second, &|variable| variable)
}
