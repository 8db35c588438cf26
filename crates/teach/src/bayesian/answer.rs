//! The result, in a few lines.

use maximin_document::{Block, Cell, MarkedTable, Prose, Role, Span, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::bayesian::payoffs::ex_ante;
use maximin_games::bayesian::{Analyses, Profile};
use maximin_games::mix::{MixedStrategy, support};

use super::equilibria::Equilibria;
use super::names::Names;
use super::{mixed, pure};
use crate::author::{ANSWER, Author, Topic};

const PURE: Topic = Topic { analysis: Analysis::PureBayesianEquilibria, ..ANSWER };
const FULL: Topic = Topic { analysis: Analysis::BayesianEquilibria, ..ANSWER };

/// The most equilibria or sets that the answer describes.
const IN_ANSWER: usize = 3;
/// The same in a table, and the most types and actions that the table has room for.
const IN_TABLE: usize = 5;
const TYPES: usize = 6;
const ACTIONS: usize = 4;

pub fn write(analyses: &Analyses, author: &mut Author) {
    let tells_mixed = analyses.has_two_players() && author.wants(FULL.analysis);
    let role = if tells_mixed { Role::Interim } else { Role::Answer };
    author.attempt(Topic { role, ..PURE }, |budget| of_pure(analyses, budget));
    if !tells_mixed {
        return;
    }
    match of_all(analyses, &mut author.budget(FULL.analysis)) {
        Ok(blocks) => author.write(FULL, blocks),
        Err(why) => {
            let blocks = match of_pure(analyses, &mut author.budget(PURE.analysis)) {
                Ok(pure) => {
                    [pure, vec![Block::Paragraph(say!("The search for mixed ones is *not finished*."))]].concat()
                }
                Err(_) => vec![Block::Headline(say!("The search for equilibria is *not finished*."))],
            };
            author.write_until(FULL, blocks, Some(why));
        }
    }
}

fn of_pure(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, pure) = (Names(analyses.game), analyses.pure_equilibria()?);
    let headline = match pure.len() {
        0 => say!("There is *no pure Bayesian equilibrium*"),
        1 => say!("There is *one pure Bayesian equilibrium*"),
        count => say!("There are *{count} pure Bayesian equilibria*"),
    };
    let mut blocks = listing(names, headline, pure, Vec::new(), budget)?;
    if names.0.players.len() > 2 {
        let exists = pure.is_empty().then(|| say!("By Nash’s theorem there is at least one."));
        let unlisted = say!("With three or more players, mixed equilibria are not looked for.");
        blocks.push(Block::Paragraph(sentences([unlisted].into_iter().chain(exists))));
    }
    Ok(blocks)
}

fn of_all(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, pure, mixed) = (Names(analyses.game), analyses.pure_equilibria()?, Equilibria::mixed(analyses)?);
    let headline = match (pure.len(), mixed.iter().all(Equilibria::is_point).then_some(mixed.len())) {
        (0, None) => say!("There are *infinitely many Bayesian equilibria*, and none is pure"),
        (1, None) => say!("There is *one pure Bayesian equilibrium*, and there are infinitely many mixed ones"),
        (pure, None) => say!("There are *{pure} pure Bayesian equilibria*, and infinitely many mixed ones"),
        (1, Some(0)) => say!("There is *one Bayesian equilibrium*"),
        (0, Some(1)) => say!("There is *one Bayesian equilibrium*, and it is mixed"),
        (pure, Some(0)) => say!("There are *{pure} Bayesian equilibria*, all pure"),
        (0, Some(mixed)) => say!("There are *{mixed} Bayesian equilibria*, all mixed"),
        (pure, Some(mixed)) => {
            say!("There are *{all} Bayesian equilibria*: {pure} pure and {mixed} mixed", all = pure + mixed)
        }
    };
    let mut blocks = listing(names, headline, pure, mixed, budget)?;
    if let Some(first) = analyses.extreme_equilibria()?.first().filter(|_| analyses.has_value()) {
        let (player, value) = (names.player(0), &first.payoffs[0]);
        blocks.push(Block::Paragraph(say!(
            "The payoffs have a constant sum, and the *value of the game* to {player} is {value}."
        )));
    }
    Ok(blocks)
}

/// The `headline`, which lacks its full stop, and the first few equilibria. A lone one stands in the headline.
fn listing(
    names: Names,
    headline: Prose,
    pure: &[Profile],
    mixed: Vec<Equilibria>,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let (count, has_mixed) = (pure.len() + mixed.len(), !mixed.is_empty());
    let all = pure.iter().map(|profile| Equilibria::pure(names.0, profile)).chain(mixed);
    let mut shown = Vec::from_iter(all.take(IN_TABLE));
    let is_tabled = count > 2 && shown.iter().all(Equilibria::is_point) && fits_table(names);
    shown.truncate(if is_tabled { IN_TABLE } else { IN_ANSWER });
    let mut blocks = match &shown[..] {
        [] => vec![Block::Headline(say!("{headline}."))],
        [only] if only.is_point() => vec![
            Block::Headline(say!("{headline}: {play}.", play = only.play(names))),
            Block::Paragraph(only.payoffs(names, budget)?),
        ],
        [first, ..] if is_tabled => vec![
            Block::Headline(say!("{headline}.")),
            Block::Paragraph(say!("In the first, {told}", told = first.told(names, budget)?)),
            table(names, &shown, budget)?,
        ],
        _ => {
            let items = shown.iter().map(|one| one.told(names, budget)).collect::<Budgeted<_>>()?;
            vec![Block::Headline(say!("{headline}.")), Block::List(items)]
        }
    };
    if let more @ 1.. = count - shown.len() {
        let places = [(pure.len() > shown.len(), pure::TOPIC), (has_mixed, mixed::TOPIC)].into_iter().filter(|it| it.0);
        let places = listed(places.map(|(_, topic)| say!("“{title}”", title = topic.title)), "and");
        blocks.push(Block::Aside(say!("See {places} for {more} more.")));
    }
    let probabilities = names.0.type_probabilities(budget)?;
    let absent = Vec::from_iter(names.agents().filter(|&(player, at)| probabilities[player][at].is_zero()));
    let agents = listed(absent.iter().map(|&(player, at)| names.agent(player, at)), "and");
    blocks.extend((!absent.is_empty()).then(|| {
        Block::Aside(say!(count = absent.len() =>
            "{agents} has probability 0, so any action will do for that type." |
            "{agents} have probability 0, so any action will do for those types."))
    }));
    Ok(blocks)
}

fn fits_table(names: Names) -> bool {
    names.agents().count() <= TYPES && names.0.actions.iter().all(|own| own.len() <= ACTIONS)
}

/// A row for each equilibrium, and a column for each type.
fn table(names: Names, equilibria: &[Equilibria], budget: &mut Budget) -> Budgeted<Block> {
    let play = |player: usize, mixture: &MixedStrategy| match support(mixture)[..] {
        [only] => names.action(player, only),
        _ => Span::Math(tuple(mixture)).into(),
    };
    let mut rows = Vec::new();
    for (at, one) in equilibria.iter().enumerate() {
        let (behaviour, parts) = (one.example(), one.cells(names));
        let plays = names.agents().map(|(player, own_type)| play(player, &behaviour[player][own_type]));
        let payoffs = Span::Math(tuple(&ex_ante(names.0, &behaviour, budget)?)).into();
        let cells = [Prose::from(at + 1)].into_iter().chain(plays).chain([payoffs]);
        rows.push(cells.map(|content| Cell { parts: parts.clone(), ..Cell::new(content) }).collect());
    }
    let agents = names.agents().map(|(player, own_type)| names.agent(player, own_type));
    let head = [Prose::default()].into_iter().chain(agents).chain(["payoffs".into()]).map(Cell::new).collect();
    let caption = equilibria
        .iter()
        .any(Equilibria::mixes)
        .then(|| say!("A mixture lists its probabilities in the order of the actions."));
    Ok(Block::Table(MarkedTable { caption: caption.unwrap_or_default(), head, rows, margins: (0, 1) }))
}
