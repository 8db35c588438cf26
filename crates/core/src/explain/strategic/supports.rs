//! Why a pair of supports gives an equilibrium, or does not.

use super::working::Working;
use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::Block;
use crate::explain::prose::{Prose, listed, say};
use crate::mix;
use crate::strategic::bimatrix::supports::{Equation, Verdict};
use crate::table::Table;

/// Whether some equilibrium of a two-player table plays just the strategies in `supports`: the verdict, then the
/// working for each player.
pub fn try_supports(table: &Table, supports: &[Vec<usize>; 2], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let known = |player: usize| match table.strategies.get(player) {
        Some(labels) => mix::positions(0..labels.len(), |strategy| supports[player].contains(&strategy)),
        None => Vec::new(),
    };
    let supports = &[known(0), known(1)];
    if table.players.len() != 2 || supports.iter().any(Vec::is_empty) {
        return Ok(vec![Block::Paragraph(say!("Pick at least one strategy for each of two players."))]);
    }
    let sides = Working::both(table, supports, budget)?;
    let faults: Vec<Prose> = sides.iter().filter_map(Working::fault).collect();
    let mut blocks = if faults.is_empty() {
        let several = sides.iter().any(|side| side.fixed().is_none());
        let headline = if several { "a whole range of equilibria" } else { "exactly one equilibrium" };
        let mut blocks = vec![Block::Headline(say!("These supports give {}.", headline))];
        blocks.extend(sides.iter().map(|side| Block::Paragraph(side.outcome())));
        blocks
    } else {
        vec![Block::Headline(say!("No equilibrium has just these supports.")), Block::List(faults)]
    };
    for side in &sides {
        blocks.push(Block::Heading(say!("{}’s probabilities", side.names.player(side.player))));
        blocks.extend(side.equations().into_iter().chain(side.tests()));
        blocks.push(Block::Paragraph(side.fault().unwrap_or_else(|| say!("This side works. {}", side.outcome()))));
    }
    Ok(blocks)
}

impl Working<'_> {
    /// Why no probabilities work, if none do.
    fn fault(&self) -> Option<Prose> {
        Some(match &self.side.verdict {
            Verdict::NoSolution => say!("*No solution.* {}", self.contradiction()?),
            Verdict::Negative => say!("*A negative probability.* {}", self.negative()),
            Verdict::BetterReply => say!("*A better reply.* {}", self.better_reply()),
            Verdict::Range(_) if self.side.works() => return None,
            Verdict::Range(ranges) => {
                let unused = mix::positions(ranges, |[_, most]| most.is_zero()).into_iter().map(|at| self.played(at));
                say!(
                    "*A zero probability.* The conditions hold only when {} never plays {}, and that is a smaller support.",
                    self.mixer(),
                    listed(unused, "or")
                )
            }
        })
    }

    fn contradiction(&self) -> Option<Prose> {
        let (Equation { reply, sides, .. }, earlier) = self.side.equations.split_last()?;
        let (first, gap) = (self.replies[0], &sides[1].constant - &sides[0].constant);
        let when = match self.own {
            [_] => say!("Against {}", self.played(0)),
            own if earlier.iter().all(|equation| equation.settles.is_none()) => {
                say!("However {} mixes {}", self.mixer(), self.names.strategies(self.player, own, "and"))
            }
            _ => say!(
                "Once {} pay the same",
                self.names.strategies(1 - self.player, &self.replies[..=earlier.len()], "and")
            ),
        };
        let [better, worse] =
            if gap.is_positive() { [*reply, first] } else { [first, *reply] }.map(|at| self.reply(at));
        Some(say!(
            "{}, {} pays {} {} more than {}, so they cannot both be played.",
            when,
            better,
            self.opponent(),
            gap.abs(),
            worse
        ))
    }

    fn negative(&self) -> Prose {
        let aim = say!("To make {} indifferent, {} would have to", self.opponent(), self.mixer());
        let weights = &self.side.weights;
        match weights.iter().position(|weight| weight.unknowns().is_empty() && weight.constant.is_negative()) {
            Some(at) => say!("{} play {} with probability {}.", aim, self.played(at), &weights[at].constant),
            None => say!("{} give some strategy a probability below 0, whichever solution is taken.", aim),
        }
    }

    fn better_reply(&self) -> Prose {
        let inside = self.side.payoff(self.replies[0]);
        let gains = self.outside().map(|reply| (self.side.payoff(reply).minus(&inside), reply));
        let sure = gains.filter(|(gain, _)| gain.unknowns().is_empty() && gain.constant.is_positive());
        let Some((gain, reply)) = sure.min_by_key(|(gain, _)| -&gain.constant) else {
            return say!(
                "The conditions on {}’s probabilities cannot all hold: whichever solution is taken, {} gains by switching to a strategy outside the support.",
                self.mixer(),
                self.opponent()
            );
        };
        let [more, less] = [self.side.payoff(reply), inside].map(|payoff| self.written(&payoff));
        let switch = say!("{} would switch to {}", self.opponent(), self.reply(reply));
        say!("{}, which pays ${}$ instead of ${}$, a gain of {}.", switch, more, less, gain.constant)
    }

    fn ranges(&self) -> &[[Rational; 2]] {
        if let Verdict::Range(ranges) = &self.side.verdict { ranges } else { &[] }
    }

    /// The probabilities, when only one choice of them works.
    fn fixed(&self) -> Option<Vec<Rational>> {
        self.ranges().iter().map(|[least, most]| (least == most).then(|| least.clone())).collect()
    }

    /// The probabilities that work.
    fn outcome(&self) -> Prose {
        if let Some(weights) = self.fixed() {
            let mixture = mix::spread(self.names.0.count(self.player), self.own, &weights);
            return say!("{} plays {}.", self.mixer(), self.names.mixture_in_words(self.player, &mixture));
        }
        let (free, ranges) = (self.side.free(), self.ranges());
        let range = |&at: &usize| {
            let [least, most] = &ranges[at];
            say!("{} with any probability ${}$ from {} to {}", self.played(at), self.unknown(at), least, most)
        };
        let settled = (0..self.own.len()).filter(|at| !free.contains(at));
        let settled = settled.map(|at| say!("{} with ${}$", self.played(at), self.written(&self.side.weights[at])));
        let mut told = say!("{} plays {}.", self.mixer(), listed(free.iter().map(range).chain(settled), "and"));
        if free.len() > 1 {
            told.push(" A linear program gives each range; together the probabilities must meet the conditions.");
        }
        if ranges.iter().any(|[least, _]| least.is_zero()) {
            told.push(" Where a probability reaches 0, the support is smaller.");
        }
        told
    }
}
