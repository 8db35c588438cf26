//! A 2×2×2 game, worked by its indifference equations, support by support.

use itertools::Itertools;
use maximin_document::algebra::{function, name, polynomial, real};
use maximin_document::{Block, Math, Prose, Step, linear, listed, math, say, sentences};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational, Real, positions};
use maximin_games::table::many_players::ties::indifference::{Deduction, Derivation, Indifference, Known};

use super::listing::{Listing, key};
use super::phrases::{continuum, inline, letter, sized};
use crate::table::letters::indexed;
use crate::table::wording::strategy_parts;

struct Working<'a> {
    listing: &'a Listing<'a>,
    letters: [String; 3],
}

pub fn blocks(listing: &Listing, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Listing { analyses, names, .. } = *listing;
    let Some(equations) = Indifference::of(names.0, budget)? else { return Ok(Vec::new()) };
    let working = Working { listing, letters: [0, 1, 2].map(|player| letter(names, player, 0)) };
    let mut blocks = working.advantages(&equations);
    let symmetry = say!("Supports that only exchange players are worked once.");
    blocks.push(Block::Paragraph(sentences([
        say!("A player plays the first strategy only if $D ≥ 0$, the second only if $D ≤ 0$, and so mixes only if $D = 0$."),
        say!("Where nobody mixes, the best responses have given the pure equilibria."),
        if analyses.has_symmetric_equilibria() { symmetry } else { Prose::default() },
    ])));
    for (count, title) in [(1, "One player mixes"), (2, "Two players mix"), (3, "All three mix")] {
        let mut derivations = equations.derivations(names.0, count, budget)?;
        blocks.push(Block::Heading(title.into()));
        if count == 1 {
            derivations.retain(|one| !matches!(one.deductions[..], [Deduction::Never { .. }]));
            let need =
                say!("That takes a tie: both strategies must pay the same against some choice of the other two.");
            let ties = match derivations.len() {
                0 => say!("The table has no such tie."),
                ties => say!(ties => "The table has one such tie." | "The table has {ties} such ties."),
            };
            blocks.push(Block::Paragraph(sentences([need, ties])));
        }
        let mut steps = Vec::new();
        for one in derivations.iter().unique_by(|one| key(analyses, &one.support)) {
            steps.push(Step { parts: strategy_parts(&one.support), blocks: working.support(one, budget)? });
        }
        match count {
            3 => blocks.extend(steps.into_iter().flat_map(|step| step.blocks)),
            _ => blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps))),
        }
    }
    Ok(blocks)
}

fn symbol(player: usize) -> Math {
    indexed(math!("D"), player)
}

impl Working<'_> {
    fn advantages(&self, equations: &Indifference) -> Vec<Block> {
        let names = self.listing.names;
        let chance = |player: usize| {
            let (who, first, letter) = (names.player(player), names.strategy(player, 0), name(&self.letters[player]));
            say!("{who} play {first} with probability ${letter}$")
        };
        let mut blocks = vec![Block::Paragraph(say!(
            "Let {chances}. A strategy’s expected payoff $u$ weights each of its four payoffs by the chance of the \
             others’ choices. A player’s *advantage* $D$ is how much more the first strategy pays than the second.",
            chances = listed((0..3).map(chance), "and")
        ))];
        for (player, advantage) in equations.advantages.iter().enumerate() {
            let pays = |own: usize| {
                let term = |base: usize| {
                    let choices = names.0.choices(base).into_iter().enumerate().filter(|&(other, _)| other != player);
                    let factors = choices.map(|(other, choice)| match (choice, name(&self.letters[other])) {
                        (0, letter) => letter,
                        (_, letter) => math!("(1 - {letter})"),
                    });
                    (names.0.payoff(base + own * names.0.stride(player), player), Prose::join(factors, ""))
                };
                let sum = linear(names.0.opposing_profiles(player, &names.0.everything()).into_iter().map(term));
                (math!("u({strategy}) = {sum}", strategy = names.strategy(player, own)), Prose::default())
            };
            blocks.push(Block::Paragraph(say!("For {who}:", who = names.player(player))));
            blocks.push(Block::Formulas(vec![pays(0), pays(1), (self.defined(player, advantage), Prose::default())]));
        }
        blocks
    }

    /// `D₁ = 3q − 1`
    fn defined(&self, player: usize, advantage: &Polynomial) -> Math {
        math!("{symbol} = {value}", symbol = symbol(player), value = polynomial(advantage, &self.letters))
    }

    /// `q = 1/3`
    fn value(&self, variable: usize, value: Math) -> Prose {
        say!("${letter} = {value}$", letter = name(&self.letters[variable]))
    }

    fn known(&self, known: &Known) -> Prose {
        listed((0..3).filter_map(|at| Some(self.value(at, known[at].clone()?.into()))), "and")
    }

    fn point(&self, point: &[Real]) -> Prose {
        listed(point.iter().enumerate().map(|(at, value)| self.value(at, sized(value))), "and")
    }

    fn support(&self, one: &Derivation, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let Listing { analyses, names, .. } = *self.listing;
        let mut lines = one.deductions.iter().map(|step| self.deduction(one, step)).collect_vec();
        let is_free = one.deductions.iter().any(|step| matches!(step, Deduction::Free { .. }));
        let mut ending = Vec::new();
        if one.settled.member.is_some() {
            ending.push(say!("That gives a *continuum*: {all}", all = continuum(analyses, &one.support, budget)?));
        }
        for profile in &one.settled.isolated {
            let point = self.point(&profile.iter().map(|mix| mix[0].clone()).collect_vec());
            ending.extend(is_free.then(|| say!("All the conditions hold at the single point {point}.")));
        }
        let numbers =
            one.settled.isolated.iter().filter_map(|profile| self.listing.number(profile)).sorted().collect_vec();
        if let count @ 1.. = numbers.iter().dedup().count() {
            let numbers = listed(numbers.iter().dedup(), "and");
            ending.push(say!(count => "That is *equilibrium {numbers}*." | "Those are *equilibria {numbers}*."));
        }
        if numbers.len() < one.settled.isolated.len() {
            ending.push(say!("That is an equilibrium, but not an isolated one: a continuum ends there."));
        }
        if ending.is_empty() && !matches!(one.deductions.last(), Some(Deduction::Never { .. })) {
            ending.push(say!("So this support has no equilibrium."));
        }
        let pure = positions(&one.pure, Option::is_some);
        if pure.is_empty() {
            let ending = (!ending.is_empty()).then(|| Block::Paragraph(sentences(ending)));
            let lead = Block::Paragraph(say!("All three advantages must be 0."));
            return Ok([lead, Block::List(lines)].into_iter().chain(ending).collect());
        }
        let plays = |&player: &usize| {
            say!("{who} play {what}", who = names.player(player), what = names.strategy(player, one.support[player][0]))
        };
        lines.insert(
            0,
            say!(
                "Let {plays}, so {known}.",
                plays = listed(pure.iter().map(plays), "and"),
                known = self.known(&one.pure)
            ),
        );
        Ok(vec![Block::Paragraph(sentences(lines.into_iter().chain(ending)))])
    }

    fn deduction(&self, one: &Derivation, step: &Deduction) -> Prose {
        let who = |player: &usize| self.listing.names.player(*player);
        let stay = |advantages: &[(usize, Polynomial)]| {
            sentences(
                advantages.iter().map(|(player, advantage)| self.stays(*player, one.support[*player][0], advantage)),
            )
        };
        match step {
            Deduction::Always { player } => {
                say!("Here ${symbol} = 0$, so {who} is indifferent.", symbol = symbol(*player), who = who(player))
            }
            Deduction::Never { player, advantage } => {
                let (defined, who) = (self.defined(*player, advantage), who(player));
                match advantage.is_constant() {
                    true => say!("Then ${defined}$ is not 0, so {who} would not mix."),
                    false => say!(
                        "Then ${defined}$ is not 0 at any probabilities strictly between 0 and 1, so {who} would not mix."
                    ),
                }
            }
            Deduction::Values { player, advantage, values } => {
                let values = listed(values.iter().map(|(at, value)| self.value(*at, value.into())), "or");
                let left = match advantage.variables().len() {
                    1 => polynomial(advantage, &self.letters),
                    _ => function(&advantage.clone().into(), &self.letters),
                };
                say!("${symbol} = {left} = 0$ gives {values}.", symbol = symbol(*player))
            }
            Deduction::Case(known) => say!("*Take* {known}.", known = self.known(known)),
            Deduction::Formula { player, variable, formula } => {
                let value = self.value(*variable, function(formula, &self.letters));
                say!("${symbol} = 0$ gives {value}.", symbol = symbol(*player))
            }
            Deduction::Substituted { player, polynomial: left, roots } => {
                let (symbol, values) = (symbol(*player), roots.iter().map(|root| self.value(*player, real(root))));
                let (values, equation) =
                    (listed(values, "or"), inline(math!("{left} = 0", left = polynomial(left, &self.letters))));
                match (left.is_zero(), left.is_constant(), roots.is_empty()) {
                    (true, ..) => say!("With these put in, ${symbol} = 0$ always holds."),
                    (_, true, _) => say!("With these put in, ${symbol} = 0$ never holds."),
                    (.., true) => say!(
                        "Put these into ${symbol} = 0$ and clear the denominators: {equation}. It has no real root."
                    ),
                    _ => say!("Put these into ${symbol} = 0$ and clear the denominators: {equation}. So {values}."),
                }
            }
            Deduction::Outside { root: (kept, root), variable, value } => {
                let (at, letter) = (self.value(*kept, sized(root)), name(&self.letters[*variable]));
                match value.as_ref().map(|value| self.value(*variable, sized(value))) {
                    _ if variable == kept => say!("The root {at} is not strictly between 0 and 1."),
                    Some(value) => say!("The root {at} gives {value}, which is not strictly between 0 and 1."),
                    None => say!("At the root {at} no value of ${letter}$ solves its equation."),
                }
            }
            Deduction::Point { point, advantages } if advantages.is_empty() => {
                say!("All three are indifferent at {point}.", point = self.point(point))
            }
            Deduction::Point { advantages, .. } => stay(advantages),
            Deduction::Free { advantages } => sentences([say!("That leaves a probability free."), stay(advantages)]),
        }
    }

    /// Whether a `player` who does not mix keeps to their `strategy`.
    fn stays(&self, player: usize, strategy: usize, advantage: &Polynomial) -> Prose {
        let (names, defined) = (self.listing.names, self.defined(player, advantage));
        let (who, [own, other]) = (names.player(player), [strategy, 1 - strategy].map(|at| names.strategy(player, at)));
        let gain = |value: Rational| if strategy == 0 { -value } else { value };
        match (advantage.as_constant().map(gain), strategy) {
            (Some(gain), _) if gain.is_positive() => say!("But then ${defined}$, so {who} would change to {other}."),
            (Some(_), _) => say!("Then ${defined}$, so {who} keeps to {own}."),
            (None, 0) => say!("{who} keeps to {own} if ${defined} ≥ 0$."),
            (None, _) => say!("{who} keeps to {own} if ${defined} ≤ 0$."),
        }
    }
}
