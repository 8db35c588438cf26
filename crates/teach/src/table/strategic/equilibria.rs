//! All the equilibria of two players: the search, its progress, and the answer that it gives.

use maximin_document::phrase::shown;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, Role, counted, listed, say, sentences, tuple};
use maximin_exact::Budgeted;
use maximin_games::Analysis;
use maximin_games::mix::{is_mixed, support};
use maximin_games::report::Equilibrium;
use maximin_games::table::Analyses;
use maximin_games::table::bimatrix::Search;
use maximin_games::table::bimatrix::sets::{Component, ConvexSet};

use super::{convex_sets, indifference, methods, support_enumeration};
use crate::author::{ANSWER, Author, Topic};
use crate::table::names::Names;
use crate::table::wording::{equilibria_counted, outcome, some_of};

/// The title of the list of equilibria while it may lack some.
pub const SO_FAR: &str = "Equilibria found so far";

const LIST: Topic =
    Topic { id: "equilibria", title: "All equilibria", role: Role::Work, analysis: Analysis::Equilibria };
const PARTIAL_LIST: Topic = Topic { title: SO_FAR, ..LIST };
const FULL_ANSWER: Topic = Topic { analysis: Analysis::Equilibria, ..ANSWER };

/// The most sets that the answer describes, but for a short tail.
const IN_ANSWER: usize = 4;
/// If they take more characters than this, they are folded away under the pure equilibria.
const LONGEST_IN_ANSWER: usize = 600;
/// The most equilibria or sets that a list shows.
const LISTED: usize = 100;
/// A continuum with more extreme equilibria than this comes from many ties.
const FEW: usize = 8;
/// The most probabilities that are listed as a vector.
const LONGEST_VECTOR: usize = 4;

/// The whole set of equilibria.
struct EquilibriumSet<'a> {
    equilibria: &'a [Equilibrium],
    /// Empty when grouping ran out of budget.
    components: &'a [Component],
}

impl<'a> EquilibriumSet<'a> {
    fn of(analyses: &'a Analyses) -> Budgeted<Self> {
        let equilibria = analyses.extreme_equilibria()?;
        Ok(Self { equilibria, components: analyses.equilibrium_components().map_or(&[], |components| components) })
    }

    /// The maximal convex sets.
    fn sets(&self) -> impl Iterator<Item = &ConvexSet> {
        self.components.iter().flat_map(|component| &component.sets)
    }

    fn is_finite(&self) -> bool {
        self.components.len() == self.equilibria.len()
    }
}

/// Writes the list of equilibria as it grows, and the answer too if they are `the_answer`.
pub fn search(analyses: &Analyses, the_answer: bool, author: &mut Author) {
    let names = Names(analyses.table);
    let search = analyses.equilibrium_search(&mut |search| {
        if the_answer {
            author.write(Topic { role: Role::Interim, ..FULL_ANSWER }, unfinished(analyses, search));
        }
        author.write(PARTIAL_LIST, so_far(names, search));
    });
    if the_answer {
        match EquilibriumSet::of(analyses) {
            Ok(found) => author.write(FULL_ANSWER, answer(analyses, &found)),
            Err(why) => author.write_until(FULL_ANSWER, unfinished(analyses, search), Some(why)),
        }
    }
}

/// The list of equilibria, and the methods that find them.
pub fn working(analyses: &Analyses, author: &mut Author) {
    let (names, search) = (Names(analyses.table), analyses.equilibrium_search(&mut |_| {}));
    let Ok(found) = EquilibriumSet::of(analyses) else {
        return author.write_until(PARTIAL_LIST, so_far(names, search), search.stopped);
    };
    let is_proved = support_enumeration::applies(&search.alive, !found.is_finite() && found.equilibria.len() > FEW);
    let mut blocks = list(names, &found);
    blocks.extend((!is_proved).then(|| Block::Paragraph(methods::what_was_searched(analyses, search))));
    author.write_until(LIST, blocks, analyses.equilibrium_components().err());
    methods::offer(analyses, found.equilibria, is_proved.then_some(&search.alive), author);
}

/// The pure equilibria lead if there are any, as they are what a course asks of a large table.
fn unfinished(analyses: &Analyses, search: &Search) -> Vec<Block> {
    let count = search.equilibria.len();
    let Some(pure) = analyses.pure_equilibria().ok().filter(|pure| !pure.is_empty()) else {
        return vec![Block::Headline(say!(count =>
            "The search is *not finished*. It has found 1 extreme equilibrium so far." |
            "The search is *not finished*. It has found {count} extreme equilibria so far."))];
    };
    let progress = say!(count =>
        "The search for mixed ones is *not finished*. It has found 1 extreme equilibrium so far, pure or mixed." |
        "The search for mixed ones is *not finished*. It has found {count} extreme equilibria so far, pure or mixed.");
    [super::answer::blocks(analyses.table, pure), vec![Block::Paragraph(progress)]].concat()
}

fn so_far(names: Names, search: &Search) -> Vec<Block> {
    let found = counted(search.equilibria.len(), "extreme equilibrium", "extreme equilibria");
    let lead = match search.tried {
        0 => say!("*This list is incomplete.* The search has found {found}. There may be more."),
        tried => say!(
            "*This list is incomplete.* The search has found {found}, after trying {cases}. There may be more.",
            cases = counted(tried, "case", "cases")
        ),
    };
    [vec![Block::Paragraph(lead)], numbered(names, &search.equilibria)].concat()
}

fn headline(found: &EquilibriumSet) -> Prose {
    let count = found.equilibria.len();
    let pure = found.equilibria.iter().filter(|one| !is_mixed(&one.strategies)).count();
    if !found.is_finite() {
        let shape = match (found.sets().count(), found.components.len()) {
            (0, _) => {
                return say!(count => "There is *1 extreme equilibrium*." | "There are *{count} extreme equilibria*.");
            }
            (1, _) => say!("They form one convex set, with {count} extreme equilibria."),
            (sets, 1) => {
                say!("They form {sets} convex sets, all connected, with {count} extreme equilibria.")
            }
            (sets, components) if sets == components => {
                say!("They form {sets} separate convex sets, with {count} extreme equilibria.")
            }
            (sets, components) => say!(
                "They form {sets} convex sets in {components} connected components, with {count} extreme equilibria."
            ),
        };
        return sentences([say!("There are *infinitely many equilibria*."), shape]);
    }
    equilibria_counted(pure, count - pure)
}

fn answer(analyses: &Analyses, found: &EquilibriumSet) -> Vec<Block> {
    let names = Names(analyses.table);
    let mut blocks = vec![Block::Headline(headline(found))];
    if let [only] = found.equilibria {
        blocks.extend((0..2).flat_map(|player| names.mixture(player, &only.strategies[player])));
        blocks.push(Block::Paragraph(convex_sets::payoffs(names, &[only])));
    } else if !found.components.is_empty() {
        let described = |set| convex_sets::set(names, set, found.equilibria);
        let count = found.sets().count();
        let sets: Vec<Prose> = found.sets().take(shown(count, IN_ANSWER)).map(described).collect();
        let is_long = sets.iter().map(|set| plain(set).chars().count()).sum::<usize>() > LONGEST_IN_ANSWER;
        let has_mixed = found.equilibria.iter().any(|one| is_mixed(&one.strategies));
        let mut details = vec![Block::List(sets)];
        if let more @ 1.. = count - shown(count, IN_ANSWER) {
            details.push(Block::Aside(say!("See “{title}” for {more} more.", title = LIST.title)));
        }
        match analyses.pure_equilibria() {
            Ok(pure) if is_long && has_mixed && !pure.is_empty() => {
                let named = some_of(pure, IN_ANSWER, |at| outcome(analyses.table, at));
                let count = pure.len();
                let lead = say!(count => "The pure one is {named}." | "The pure ones are {named}.");
                let summary = "With the mixed ones".into();
                blocks.extend([Block::Paragraph(lead), Block::Folded { summary, blocks: details }]);
            }
            _ => blocks.extend(details),
        }
    }
    blocks
}

fn list(names: Names, found: &EquilibriumSet) -> Vec<Block> {
    let lead = if found.is_finite() {
        say!("In a *Nash equilibrium* each player’s strategy, pure or mixed, is a best response to the other’s.")
    } else {
        say!(
            "Ties between payoffs let a player vary their probabilities without upsetting an equilibrium. The *extreme* equilibria are the ends and corners of such ranges."
        )
    };
    let has_vectors = has_short_vectors(names) && found.equilibria.iter().any(|one| is_mixed(&one.strategies));
    let order = has_vectors.then(|| say!("A mixture lists its probabilities in the order of the table."));
    let negated = names.0.written_as_losses().then(|| {
        say!("The entries are {row}’s losses, so {row}’s payoffs are their negatives.", row = names.player(0))
    });
    let lead = sentences([lead].into_iter().chain(order).chain(negated));
    let mut blocks = [vec![Block::Paragraph(lead)], numbered(names, found.equilibria)].concat();
    if found.components.is_empty() {
        blocks.push(Block::Paragraph(say!(
            "These are all the extreme equilibria, but they have not been grouped into sets."
        )));
    } else if !found.is_finite() {
        blocks.extend(components(names, found));
    }
    blocks
}

fn has_short_vectors(names: Names) -> bool {
    names.0.count(0).max(names.0.count(1)) <= LONGEST_VECTOR
}

fn numbered(names: Names, equilibria: &[Equilibrium]) -> Vec<Block> {
    let told = |one: &Equilibrium| {
        if !has_short_vectors(names) {
            return convex_sets::point(names, one);
        }
        let [p, q] = [0, 1].map(|player| match support(&one.strategies[player])[..] {
            [only] => names.strategy(player, only),
            _ => say!("${mixture}$", mixture = tuple(&one.strategies[player])),
        });
        let ([row, column], payoffs) = (names.both_players(), tuple(&one.payoffs));
        say!("{row} plays {p} and {column} plays {q}, with payoffs ${payoffs}$.")
    };
    let step = |one| indifference::step(one, vec![Block::Paragraph(told(one))]);
    let count = equilibria.len();
    let steps: Vec<_> = equilibria.iter().take(shown(count, LISTED)).map(step).collect();
    let more = (count > steps.len()).then(|| Block::Aside(say!("These are the first {LISTED} of {count}.")));
    (!steps.is_empty()).then_some(Block::Steps(steps)).into_iter().chain(more).collect()
}

fn components(names: Names, found: &EquilibriumSet) -> Vec<Block> {
    let count = found.sets().count();
    let sets = say!(
        "Each item below is a *maximal convex set*: any of its choices for one player goes with any for the other."
    );
    let touching = (found.components.len() < count).then(|| say!("Sets that touch form a *component*."));
    let mut blocks = vec![Block::Paragraph(sentences([sets].into_iter().chain(touching)))];
    let is_grouped = (2..count).contains(&found.components.len());
    let mut room = shown(count, LISTED);
    for (at, component) in found.components.iter().enumerate() {
        let item = |set: &ConvexSet| {
            let numbers = listed(set.equilibria.iter().map(|place| place + 1), "and");
            let described = convex_sets::set(names, set, found.equilibria);
            match set.equilibria.len() {
                1 => say!("Equilibrium {numbers} alone."),
                2 => say!("The segment between equilibria {numbers}. {described}"),
                _ => say!("The set with corners {numbers}. {described}"),
            }
        };
        let items: Vec<Prose> = component.sets.iter().take(room).map(item).collect();
        room -= items.len();
        if !items.is_empty() {
            blocks.extend(is_grouped.then(|| Block::Heading(say!("Component {number}", number = at + 1))));
            match blocks.last_mut() {
                Some(Block::List(earlier)) => earlier.extend(items),
                _ => blocks.push(Block::List(items)),
            }
        }
    }
    blocks.extend(
        (count > shown(count, LISTED)).then(|| Block::Aside(say!("These are the first {LISTED} of {count} sets."))),
    );
    blocks
}
