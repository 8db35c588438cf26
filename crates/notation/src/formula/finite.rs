//! Working out a rule on finite sets, as a table or as a tree.

use maximin_exact::formula::Term;
use maximin_exact::{Formula, Matrix, Rational, ReadError};
use maximin_games::continuous::Continuous;
use maximin_games::limits;
use maximin_games::table::formulas::{Formulas, Source};
use maximin_games::table::{Payoffs, Table};
use maximin_games::tree::{self, Builder, InfoSet, Mover, Tree};

use super::rule::Rule;
use crate::text::{Effort, too_many_steps};

/// Each leaf of a tree with parameters keeps formulas of its own, which have at most this many terms in all.
const MOST_KEPT_TERMS: usize = 4_000_000;

fn labels(game: &Continuous) -> Vec<Vec<String>> {
    game.choices.iter().map(|choice| choice.listed().iter().map(Rational::to_string).collect()).collect()
}

pub fn profile_count(game: &Continuous) -> usize {
    game.choices.iter().map(|choice| choice.listed().len()).product()
}

/// How many terms the payoffs of all profiles have.
fn term_count(game: &Continuous) -> usize {
    profile_count(game).saturating_mul(game.choices.iter().map(|choice| choice.payoff.term().size()).sum())
}

/// Every payoff, in the order of the profiles. `see` is shown the values of the variables in each.
fn payoffs(rule: &Rule, effort: &mut Effort, see: &mut dyn FnMut(&[Rational])) -> Result<Vec<Rational>, ReadError> {
    let (game, mut values) = (&rule.game, rule.game.parameters.values());
    if term_count(game) > limits::FORMULA_STEPS {
        return Err(too_many_steps());
    }
    let terms: Vec<Term> =
        game.choices.iter().map(|it| it.payoff.term().substituted(&|at| values.get(at).cloned())).collect();
    let mut picks = vec![0; terms.len()];
    let mut payoffs = Vec::with_capacity(profile_count(game) * terms.len());
    values.extend(game.choices.iter().map(|choice| choice.listed()[0].clone()));
    for _ in 0..profile_count(game) {
        for (player, term) in terms.iter().enumerate() {
            let payoff = term.value_at(&values).map_err(|why| rule.undefined(why, player, &values))?;
            effort.add(&payoff)?;
            payoffs.push(payoff);
        }
        see(&values);
        // The last player's pick moves on, and carries like an odometer.
        for (player, pick) in picks.iter_mut().enumerate().rev() {
            let listed = game.choices[player].listed();
            *pick = if *pick + 1 < listed.len() { *pick + 1 } else { 0 };
            values[game.variable(player)] = listed[*pick].clone();
            if *pick > 0 {
                break;
            }
        }
    }
    Ok(payoffs)
}

pub fn table(rule: Rule, effort: &mut Effort) -> Result<Table, ReadError> {
    let payoffs = Payoffs::General(Matrix::from_rows(rule.game.players.len(), payoffs(&rule, effort, &mut |_| {})?));
    let (strategies, Continuous { players, parameters, choices, .. }) = (labels(&rule.game), rule.game);
    let formulas = Some(Box::new(Formulas { parameters, source: Source::Rule(choices) }));
    Ok(Table { players, strategies, payoffs, formulas })
}

pub fn tree(rule: &Rule) -> Result<Tree, ReadError> {
    let (game, count) = (&rule.game, rule.game.players.len());
    let nodes = game.choices.iter().rev().fold(1, |below, choice| 1 + below * choice.listed().len());
    if nodes > limits::NODES {
        return Err(ReadError::over_limit(limits::NODES, "nodes"));
    } else if !game.parameters.is_empty() && term_count(game) > MOST_KEPT_TERMS {
        return Err(ReadError::over_limit(MOST_KEPT_TERMS, "terms in the formulas of a tree’s leaves"));
    }
    // The leaves' formulas travel and are saved as text, which may need more brackets than were typed.
    for text in game.choices.iter().filter(|_| !game.parameters.is_empty()).map(|choice| choice.payoff.plain_text()) {
        Formula::read(&text, &game.names()).map_err(|fault| fault.error(&text))?;
    }
    let (labels, mut builder) = (labels(game), Builder::new(game.players.clone()));
    let (mut leaves, mut formulas) = (Vec::new(), tree::Formulas::new(game.parameters.clone()));
    let payoffs = payoffs(rule, &mut Effort::new(), &mut |values| {
        let pick = |at: usize| (at >= game.parameters.len()).then(|| values[at].clone());
        let kept = game.choices.iter().filter(|_| !game.parameters.is_empty());
        leaves.extend(kept.map(|choice| choice.payoff.substituted_by(&pick)));
    })?;
    let mut leaves = leaves.into_iter();
    for payoffs in payoffs.chunks(count) {
        let depth = builder.next_place().map_or(0, |(parent, _)| builder.so_far().ancestors(parent).count());
        for (player, moves) in labels.iter().enumerate().skip(depth) {
            let (mover, moves) = (Mover::Player(player), moves.clone());
            builder.first_of_set(InfoSet { mover, label: String::new(), moves, probabilities: Vec::new() }, "");
        }
        let leaf = builder.so_far().nodes().len();
        let with_letters = leaves.by_ref().take(count).enumerate().filter(|(_, formula)| formula.as_number().is_none());
        formulas.payoffs.extend(with_letters.map(|(player, formula)| ((leaf, player), formula)));
        builder.leaf(payoffs.iter().cloned(), "");
    }
    let mut tree = builder.finish().expect("each profile is a leaf");
    tree.formulas = (!game.parameters.is_empty()).then(|| Box::new(formulas));
    Ok(tree)
}
