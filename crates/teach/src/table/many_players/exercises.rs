//! The questions on the mixed equilibria of three or more players.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::many_players::ties::strategy_payoffs;
use maximin_games::table::many_players::{ManyPlayerEquilibria, MixedEquilibrium, ProvedNumber};

use super::phrases::{equilibrium, in_full, sized, supports};
use super::symmetric;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::table::names::Names;

/// The most probabilities that a student is asked for.
const MOST_BOXES: usize = 6;
/// The places of an irrational number in the key.
const PLACES: u32 = 6;

pub struct ManyPlayers<'a>(pub &'a Analyses<'a>);

impl Examiner for ManyPlayers<'_> {
    fn setting(&self) -> Vec<Block> {
        Vec::new()
    }

    fn questions(&self) -> Vec<Question> {
        let (names, mut questions) = (Names(self.0.table), Vec::new());
        let ask = |topic, prompt, labels| Question { topic, player: 0, prompt, input: Input::Formulas(labels) };
        if self.0.has_many_players() && (1..=MOST_BOXES).contains(&self.boxes().count()) {
            let label = |(player, at)| format!("{}: {}", plain(&names.player(player)), names.label(player, at));
            let prompt = say!(
                "Give an *equilibrium* in which somebody mixes, or a pure one if there is no such equilibrium. Each \
                 player’s last strategy has the probability that the others leave."
            );
            questions.push(ask(Topic::Mixed, prompt, self.boxes().map(label).collect()));
        }
        if self.0.has_symmetric_equilibria() {
            let prompt = say!(
                "Give the probability $p$ of {first} in a *symmetric equilibrium*, and a mixed one if there is any.",
                first = symmetric::strategy(self.0, 0)
            );
            questions.push(ask(Topic::SymmetricMixture, prompt, vec!["p".into()]));
        }
        questions
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        if topic == Topic::Mixed { Analysis::IsolatedEquilibria } else { Analysis::SymmetricEquilibria }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        if question.topic == Topic::Mixed { self.mixed_key() } else { Ok(self.symmetric_key()?) }
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let is_symmetric = question.topic == Topic::SymmetricMixture;
        let count = self.boxes().count();
        let typed = (0..count).map(|at| typed::real(attempt.formula(if is_symmetric { 0 } else { at })));
        let typed: Vec<Real> = match typed.collect() {
            Ok(typed) => typed,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let (known, some_mixes) = self.known(is_symmetric)?;
        let stands_for =
            |exact: &Vec<ProvedNumber>| typed.iter().zip(exact).all(|(typed, exact)| is_meant(typed, exact));
        let profile = match self.profile(&typed, budget)? {
            Ok(profile) => profile,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        if !known.iter().any(stands_for)
            && let Some(reason) = self.regret(&profile, budget)?
        {
            let advice = known.iter().any(|exact| is_rounded(&typed, exact)).then(typed::exactness);
            return Ok(Marking::wrong(sentences([reason].into_iter().chain(advice))));
        }
        Ok(match profile.iter().all(|mix| mix.contains(&Rational::ONE.into())) {
            false => Marking::right(say!("Every strategy that is played is a best response to the others’ mixtures.")),
            true if some_mixes => {
                Marking::wrong(say!("This is an equilibrium, but it is pure, and the question has a mixed answer."))
            }
            true => Marking::right(say!("This is an equilibrium, and no mixed one fits the question.")),
        })
    }
}

impl ManyPlayers<'_> {
    /// The player and the strategy of each probability that is asked for.
    fn boxes(&self) -> impl Iterator<Item = (usize, usize)> {
        let strategies = self.0.table.strategies.iter().enumerate();
        strategies.flat_map(|(player, labels)| (0..labels.len() - 1).map(move |at| (player, at)))
    }

    fn in_boxes(&self, one: &MixedEquilibrium) -> Vec<ProvedNumber> {
        self.boxes().map(|(player, at)| one.strategies[player][at].clone()).collect()
    }

    /// The equilibria that a rounded answer may stand for, and whether a mixed one can be asked for.
    fn known(&self, is_symmetric: bool) -> Budgeted<(Vec<Vec<ProvedNumber>>, bool)> {
        if !is_symmetric {
            let found = self.0.many_player_equilibria()?;
            return Ok((all(found).map(|one| self.in_boxes(one)).collect(), all(found).any(|one| !one.is_pure())));
        }
        let (found, players) = (self.0.symmetric_equilibria()?, self.0.table.players.len());
        let known = found.equilibria.iter().map(|one| vec![ProvedNumber::Exact(one.strategy[0].clone()); players]);
        Ok((known.collect(), found.every_mixture || found.equilibria.iter().any(symmetric::is_mixed)))
    }

    /// Every player's mixture, or why the `typed` numbers make none.
    fn profile(&self, typed: &[Real], budget: &mut Budget) -> Budgeted<Result<Vec<Vec<Real>>, Prose>> {
        let (mut profile, mut typed) = (Vec::new(), typed.iter().cloned());
        for labels in &self.0.table.strategies {
            let mut mix = typed.by_ref().take(labels.len() - 1).collect_vec();
            let rest = Polynomial::one() - (0..mix.len()).map(Polynomial::variable).sum::<Polynomial>();
            mix.push(rest.real_at(&mix, budget)?);
            if mix.iter().any(|weight| weight.sign().is_lt()) {
                return Ok(Err(say!("No probability can be negative, and a player’s cannot sum to more than 1.")));
            }
            profile.push(mix);
        }
        Ok(Ok(profile))
    }

    /// A strategy that is played although another pays more.
    fn regret(&self, profile: &[Vec<Real>], budget: &mut Budget) -> Budgeted<Option<Prose>> {
        let names = Names(self.0.table);
        for (player, mix) in profile.iter().enumerate() {
            let pays = strategy_payoffs(names.0, profile, player, budget)?;
            let best = pays.iter().position_max().unwrap_or(0);
            if let Some(worse) = (0..mix.len()).find(|&at| mix[at] != Real::ZERO && pays[at] < pays[best]) {
                let [(worse, less), (best, more)] =
                    [worse, best].map(|at| (names.strategy(player, at), sized(&pays[at])));
                let who = names.player(player);
                return Ok(Some(say!(
                    "Against your mixtures for the others, {worse} pays {who} ${less}$ and {best} pays ${more}$, so {who} \
                     would not play {worse}."
                )));
            }
        }
        Ok(None)
    }

    fn mixed_key(&self) -> Result<Key, Unavailable> {
        let (names, found) = (Names(self.0.table), self.0.many_player_equilibria()?);
        let simplest =
            |one: &&MixedEquilibrium| one.strategies.iter().flatten().any(|weight| weight.as_rational().is_none());
        let mixed = all(found).filter(|one| !one.is_pure()).min_by_key(simplest);
        let Some(example) = mixed.or(all(found).next().filter(|_| found.undecided.is_empty())) else {
            return Err(Unavailable::PastLimit("Ties leave it undecided whether anybody can mix.".into()));
        };
        let start = match example.is_pure() {
            true => say!("Take each support in turn, and write an equation for each player who mixes."),
            false => say!("Try the support {played}.", played = supports(names, &example.supports())),
        };
        let hints = vec![
            say!("Strike out strictly dominated strategies first, since no equilibrium uses them."),
            say!(
                "Write what each strategy pays in terms of the others’ probabilities. Those that a player uses must pay \
                 the same, and no other more."
            ),
            start,
        ];
        let attempt = Attempt::of_formulas(self.in_boxes(example).iter().map(entered).collect());
        Ok(Key { hints, answer: vec![Block::Paragraph(equilibrium(names, example, in_full))], attempt })
    }

    fn symmetric_key(&self) -> Budgeted<Key> {
        let (found, others) = (self.0.symmetric_equilibria()?, self.0.table.players.len() - 1);
        let example = found.equilibria.iter().find(|one| symmetric::is_mixed(one)).unwrap_or(&found.equilibria[0]);
        let chance = if found.every_mixture { Rational::small_ratio(1, 2).into() } else { example.strategy[0].clone() };
        let first = symmetric::strategy(self.0, 0);
        let hints = vec![
            say!("Let all the others play {first} with probability $p$, and ask what one player should do."),
            say!("A player mixes only if both strategies pay the same. That is one equation in $p$."),
            say!(
                "All {others} others play {first} with chance $p^{others}$, and all avoid it with chance $(1 - p)^{others}$. \
                 Weight each payoff by its chance."
            ),
        ];
        let answer = sentences(
            symmetric::summary(self.0).into_iter().chain([say!("So $p = {p}$ will do.", p = sized(&chance))]),
        );
        let attempt = Attempt::of_formulas(vec![entered(&ProvedNumber::Exact(chance))]);
        Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt })
    }
}

/// The isolated equilibria, and a member of each continuum.
fn all(found: &ManyPlayerEquilibria) -> impl Iterator<Item = &MixedEquilibrium> {
    found.isolated.iter().chain(found.continua.iter().map(|continuum| &continuum.member))
}

fn entered(weight: &ProvedNumber) -> String {
    match weight.as_real().filter(|value| value.as_rational().is_none()) {
        Some(irrational) => irrational.decimal(PLACES),
        None => weight.to_string(),
    }
}

fn is_meant(typed: &Real, exact: &ProvedNumber) -> bool {
    match exact {
        ProvedNumber::Between([low, _]) => is_rounded(std::slice::from_ref(typed), &[low.clone().into()]),
        _ => exact.as_real().is_some_and(|exact| typed::stands_for(typed, exact)),
    }
}

fn is_rounded(typed: &[Real], exact: &[ProvedNumber]) -> bool {
    let typed: Option<Vec<_>> = typed.iter().map(|number| number.as_rational().cloned()).collect();
    let exact: Option<Vec<_>> = exact.iter().map(|number| number.as_rational().cloned()).collect();
    typed.zip(exact).is_some_and(|(typed, exact)| typed::is_rounded(&typed, &exact))
}
