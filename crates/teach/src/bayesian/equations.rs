//! The conditions on one player's mixtures, written out and solved line by line.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Math, Prose, Span, linear, listed, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::indifference::{Condition, Indifference};
use maximin_games::table::bimatrix::supports::Affine;

use super::names::Names;
use crate::table::letters::{indexed, simplified};

/// The most unknowns and conditions that are written out.
const UNKNOWNS: usize = 6;
const CONDITIONS: usize = 8;
/// The most characters of a payoff that is shown before it is simplified.
const LONGEST_SUM: usize = 56;

/// `supports` has the actions that each type of each player plays.
pub fn blocks(names: Names, supports: &[Vec<Vec<usize>>], player: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let too_long =
        || say!("The conditions on {name}’s probabilities are too long to show.", name = names.player(player));
    if supports[player].iter().map(|played| played.len() - 1).sum::<usize>() > UNKNOWNS {
        return Ok(vec![Block::Paragraph(too_long())]);
    }
    let side = Indifference::of(names.0, supports, player, budget)?;
    let working = Equations { names, player, own: &supports[player], side: &side };
    Ok(match side.equations.len() + side.bounds.len() {
        _ if side.unknowns.is_empty() => working.ties().into_iter().collect(),
        0 => vec![Block::Paragraph(say!(
            "However {name} mixes, no type of {other} expects more from another action.",
            name = names.player(player),
            other = names.player(1 - player)
        ))],
        1..=CONDITIONS => vec![Block::Paragraph(working.setting()), Block::Formulas(working.lines())],
        _ => vec![Block::Paragraph(too_long())],
    })
}

struct Equations<'a> {
    names: Names<'a>,
    player: usize,
    /// The actions that each of the player's types plays.
    own: &'a [Vec<usize>],
    side: &'a Indifference,
}

impl Equations<'_> {
    fn unknown(&self, at: usize) -> Math {
        let letter = self.names.letter(self.player);
        if self.side.unknowns.len() == 1 { letter } else { indexed(letter, at) }
    }

    fn written(&self, Affine { constant, slopes }: &Affine) -> Math {
        let terms = slopes.iter().enumerate().map(|(at, slope)| (slope.clone(), self.unknown(at)));
        linear([(constant.clone(), Math::default())].into_iter().chain(terms))
    }

    /// The responding type, the action that it plays and the rival.
    fn parties(&self, &Condition { own_type, played, rival, .. }: &Condition) -> [Prose; 3] {
        let (names, other) = (self.names, 1 - self.player);
        [names.agent(other, own_type), names.action(other, played), names.action(other, rival)]
    }

    /// Against a pure plan there is nothing to solve.
    fn ties(&self) -> Option<Block> {
        let tie = |equation: &Condition| {
            let ([agent, played, rival], paid) = (self.parties(equation), &equation.sides[0].constant);
            say!("{agent} expects {paid} from both {played} and {rival}")
        };
        let (name, ties) = (self.names.player(self.player), listed(self.side.equations.iter().map(tie), "and"));
        (!ties.is_empty()).then(|| Block::Paragraph(say!("Against {name}’s plan, {ties}.")))
    }

    fn setting(&self) -> Prose {
        let (names, player) = (self.names, self.player);
        let meaning = |(at, &(own_type, action)): (usize, &(usize, usize))| {
            let (agent, action, letter) =
                (names.agent(player, own_type), names.action(player, action), self.unknown(at));
            say!("{agent} play {action} with probability ${letter}$")
        };
        let meanings = listed(self.side.unknowns.iter().enumerate().map(meaning), "and");
        let aim =
            say!("The conditions on this come from *{other}’s* expected payoffs.", other = names.player(1 - player));
        sentences([say!("Let {meanings}."), aim])
    }

    fn lines(&self) -> Vec<(Math, Prose)> {
        let Indifference { equations, bounds, values, .. } = self.side;
        let compared =
            equations.iter().chain(bounds).flat_map(|it| [(it.own_type, it.played), (it.own_type, it.rival)]);
        let mut lines = compared.unique().map(|(own_type, action)| self.payoff(own_type, action)).collect_vec();
        let (mut is_substituted, mut stated) = (false, Vec::new());
        for equation in equations {
            let [agent, played, rival] = self.parties(equation);
            let [left, right] = equation.sides.each_ref().map(|side| self.written(side));
            let remark = match equation.solved() {
                None => say!("{agent}: {played} ties with {rival} anyway"),
                Some(_) if is_substituted => say!("{agent}: {played} ties with {rival}, using the above"),
                Some(_) => say!("{agent}: {played} ties with {rival}"),
            };
            lines.push((math!("{left} = {right}"), remark));
            if let Some((unknown, value)) = equation.solved() {
                lines.push((
                    math!("{letter} = {value}", letter = self.unknown(unknown), value = self.written(&value)),
                    say!("solved"),
                ));
                stated.push((unknown, value));
                is_substituted = true;
            }
        }
        for (unknown, _) in stated.iter().filter(|(unknown, value)| values[*unknown] != *value) {
            let (letter, value) = (self.unknown(*unknown), self.written(&values[*unknown]));
            lines.push((math!("{letter} = {value}"), say!("put back")));
        }
        for bound in bounds {
            let [agent, played, rival] = self.parties(bound);
            let [left, right] = bound.sides.each_ref().map(|side| self.written(side));
            lines.push((math!("{left} ≥ {right}"), say!("{agent}: {rival} is no better than {played}")));
            if let Some((unknown, value)) = bound.solved() {
                let sign = Span::Operator(if bound.margin().slopes[unknown].is_positive() { '≥' } else { '≤' });
                lines.push((
                    math!("{letter} {sign} {value}", letter = self.unknown(unknown), value = self.written(&value)),
                    say!("solved"),
                ));
            }
        }
        lines
    }

    /// `1/2·(2q) + 1/2·2 = 1 + q`
    fn payoff(&self, own_type: usize, action: usize) -> (Math, Prose) {
        let (names, other) = (self.names, 1 - self.player);
        let (beliefs, short) = (names.0.beliefs(other, own_type), self.written(&self.side.payoffs[own_type][action]));
        let term = |(state, belief): &(usize, Rational)| {
            let paid = self.in_state(*state, action);
            // A last term in brackets can come first only if it is the only one.
            let text = plain(&paid);
            let is_bare = text.starts_with("(1 ") || !text.contains([' ', '-', '−']);
            match beliefs.len() {
                1 => paid,
                _ if is_bare => math!("{belief} · {paid}"),
                _ => math!("{belief} · ({paid})"),
            }
        };
        let sum = Prose::join(beliefs.iter().take(LONGEST_SUM).map(term), Span::Operator('+'));
        let is_shown = (1..=LONGEST_SUM).contains(&plain(&sum).chars().count());
        let remark =
            say!("{agent}, from {action}", agent = names.agent(other, own_type), action = names.action(other, action));
        (if is_shown { simplified(sum, short) } else { short }, remark)
    }

    /// What the other player's `response` pays them in one state.
    fn in_state(&self, state: usize, response: usize) -> Math {
        let (state, other) = (&self.names.0.states[state], 1 - self.player);
        let (table, met) = (&state.table, state.types[self.player]);
        let mut weights =
            self.side.unknowns.iter().positions(|unknown| unknown.0 == met).map(|at| self.unknown(at)).collect_vec();
        let named = Prose::join(&weights, Span::Operator('−'));
        weights.push(if named.is_empty() { named } else { math!("(1 - {named})") });
        let paid =
            |action: &usize| table.payoff(action * table.stride(self.player) + response * table.stride(other), other);
        linear(self.own[met].iter().map(paid).zip(weights))
    }
}
