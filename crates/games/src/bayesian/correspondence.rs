//! Every equilibrium by cases, when all that is open about one of two players is how one type mixes two actions.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::model::Bayesian;
use super::search::Remaining;
use crate::table::bimatrix::check::entry;
use crate::table::bimatrix::correspondence;
use crate::table::zero_sum::envelope::Line;

#[derive(Clone, Debug)]
pub struct Correspondence {
    /// The player and the type that may mix. The player's other types have one action left.
    pub mixer: (usize, usize),
    /// The cases follow the probability of the first of these.
    pub actions: [usize; 2],
    /// For each type and action of the other player, its expected payoff as that probability goes from 0 to 1.
    pub lines: Vec<Vec<Line>>,
    pub cases: Vec<Case>,
}

/// One probability, or an open interval of them.
#[derive(Clone, Debug)]
pub struct Case {
    pub ends: [Rational; 2],
    /// The best responses of each type of the other player.
    pub responses: Vec<Vec<usize>>,
    /// The least and the most that the mixer's first action pays above the second, against those best responses.
    pub gain: [Rational; 2],
}

impl Case {
    /// Whether some best responses make the case's probabilities a best response in turn.
    pub fn has_equilibrium(&self) -> bool {
        let ([from, to], [least, most]) = (&self.ends, &self.gain);
        (*from == Rational::ONE || !least.is_positive()) && (to.is_zero() || !most.is_negative())
    }
}

impl Correspondence {
    /// `None` if no player's `remaining` actions have this shape.
    pub fn of(game: &Bayesian, remaining: &Remaining, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let open = |player: usize| match positions(&remaining[player], |left| left.len() > 1)[..] {
            [only] if game.type_probability(player, only).is_positive() => {
                Some(((player, only), <[usize; 2]>::try_from(&remaining[player][only][..]).ok()?))
            }
            _ => None,
        };
        let players = (0..2).filter(|_| game.players.len() == 2).sorted_by_key(|&player| game.types[player].len());
        let Some((mixer @ (player, own_type), actions)) = players.filter_map(open).next() else { return Ok(None) };
        let (other, count) = (1 - player, game.actions[1 - player].len());
        let (mut lines, mut gains) = (Vec::new(), vec![vec![Rational::ZERO; count]; game.types[other].len()]);
        for other_type in 0..gains.len() {
            budget.spend(100 * count * game.states.len())?;
            let beliefs = game.beliefs(other, other_type);
            let paid = |response: usize, action: usize| {
                let terms = beliefs.iter().map(|(state, belief)| {
                    let (table, met) = (&game.states[*state].table, game.states[*state].types[player]);
                    belief
                        * entry(
                            table,
                            other,
                            response,
                            if met == own_type { action } else { remaining[player][met][0] },
                        )
                });
                terms.sum()
            };
            let line = |response| Line { left: paid(response, actions[1]), right: paid(response, actions[0]) };
            lines.push(budget.collect((0..count).map(line))?);
        }
        for (state, belief) in game.beliefs(player, own_type) {
            let state = &game.states[state];
            for (response, gain) in gains[state.types[other]].iter_mut().enumerate() {
                let [first, second] = actions.map(|action| entry(&state.table, player, action, response));
                budget.add(gain, &(&belief * (first - second)))?;
            }
        }
        let cases = cases(&lines, &gains, budget)?;
        Ok(Some(Self { mixer, actions, lines, cases }))
    }
}

/// `gains` has the share of the mixer's gain that comes from each action of each opposing type.
fn cases(lines: &[Vec<Line>], gains: &[Vec<Rational>], budget: &mut Budget) -> Budgeted<Vec<Case>> {
    let mut cuts = Vec::new();
    for own in lines {
        budget.spend((200 * own.len()).saturating_mul(own.len()))?;
        cuts.extend(correspondence::cases(own).into_iter().flat_map(|case| case.ends));
    }
    cuts.sort();
    cuts.dedup();
    let case = |(from, to): (&Rational, &Rational)| {
        budget.spend(100 * lines.len() * lines[0].len())?;
        let middle = (from + to) / Rational::from(2);
        let best = |own: &Vec<Line>| (0..own.len()).max_set_by_key(|&action| own[action].at(&middle));
        let responses = lines.iter().map(best).collect_vec();
        let mut gain = [Rational::ZERO, Rational::ZERO];
        for (best, gains) in responses.iter().zip(gains) {
            let shares = best.iter().map(|&action| &gains[action]);
            gain.iter_mut().zip(shares.clone().min().into_iter().chain(shares.max())).for_each(|(sum, it)| *sum += it);
        }
        Ok(Case { ends: [from.clone(), to.clone()], responses, gain })
    };
    cuts.iter().flat_map(|cut| [cut, cut]).tuple_windows().map(case).collect()
}
