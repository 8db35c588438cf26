//! The value of a two-player constant-sum tree, how to get it, and the proof.

use super::Pick;
use super::names::Names;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::{Block, Cell, MarkedTable, Spot};
use crate::explain::prose::{Prose, listed, say};
use crate::explain::strategic::wording::left_out;
use crate::explain::{ANSWER, Author, Topic, work};
use crate::tree::Tree;
use crate::tree::sequence_form::{self, OptimalPlay, Sequences};
use crate::tree::structure::Structure;
use crate::{Analysis, Rational, mix};

const SEQUENCE_FORM: Topic = work("sequence-form", "Optimal play by the sequence form", Analysis::Solution);
const SADDLE_POINT: Topic = work("value", "The value", Analysis::Solution);
const SETS_SHOWN: usize = 40;

/// Optimal behaviour for two players with perfect recall and a constant sum; `None` in any other tree.
pub fn optimal_play(tree: &Tree, budget: &mut Budget) -> Budgeted<Option<Pick>> {
    let structure = Structure::of(tree);
    let names = Names::new(tree, &structure);
    let Some(solved) = Solved::of(&names, budget).transpose()?.flatten() else { return Ok(None) };
    let blocks = vec![Block::Paragraph(say!("{} {}", solved.worth(), solved.favoured()))];
    Ok(Some(Pick { count: "1".into(), behaviour: solved.play.behaviour, blocks }))
}

pub struct Solved<'a> {
    names: &'a Names<'a>,
    sum: Rational,
    play: OptimalPlay,
}

/// Solves the game if that applies and is wanted. It is the answer unless backward induction gives one.
pub(super) fn answer<'a>(names: &'a Names<'a>, author: &mut Author) -> Option<Budgeted<Solved<'a>>> {
    let solved =
        author.wants(Analysis::Solution).then(|| Solved::of(names, &mut author.budget(Analysis::Solution)))??;
    let Some(solved) = solved.transpose() else {
        author.write(ANSWER, vec![Block::Paragraph(sequence_form::past_limit().into())]);
        return None;
    };
    if !super::answered_by_value(names, author) && author.wants(Analysis::SubgamePerfect) {
        return Some(solved);
    }
    author.attempt(ANSWER, |_| solved.as_ref().map(Solved::answer).map_err(|why| *why));
    solved.is_ok().then_some(solved)
}

pub(super) fn working(names: &Names, solved: Budgeted<Solved>, author: &mut Author) {
    let topic = if names.structure.perfect_information { SADDLE_POINT } else { SEQUENCE_FORM };
    author.attempt(topic, |_| Ok(solved?.working()));
}

impl<'a> Solved<'a> {
    fn of(names: &'a Names<'a>, budget: &mut Budget) -> Option<Budgeted<Option<Self>>> {
        let sum = names.tree.constant_sum().filter(|_| names.structure.perfect_recall)?;
        let solved = sequence_form::solve(names.tree, names.structure, &sum, budget);
        Some(solved.map(|play| Some(Self { names, sum, play: play? })))
    }

    fn worth(&self) -> Prose {
        say!("The game is worth *${}$* to {}.", &self.play.value, self.names.player(0))
    }

    fn favoured(&self) -> Prose {
        let (first, second) = (&self.play.value, &self.sum - &self.play.value);
        let ahead = self.names.player(usize::from(second > *first));
        match (*first == second, self.sum.is_zero()) {
            (true, true) => say!("It is fair."),
            (true, false) => say!("The players share the total of ${}$ equally.", &self.sum),
            (false, true) => say!("It favours {}, who wins ${}$ a game on average.", ahead, first.abs()),
            (false, false) => {
                say!("That leaves ${}$ of the total of ${}$, so it favours {}.", second, &self.sum, ahead)
            }
        }
    }

    fn answer(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Headline(self.worth()), Block::Paragraph(self.favoured())];
        let examples = (0..2).filter_map(|player| {
            let sets = self.sets_in_use(player);
            let &set = sets.iter().find(|&&set| mix::support(&self.play.behaviour[set]).len() > 1).or(sets.first())?;
            Some(say!("{}: {}.", self.set(player, set), self.moves(set)))
        });
        let examples: Vec<Prose> = examples.collect();
        if !examples.is_empty() {
            blocks.extend([Block::Paragraph(say!("Optimal play includes:")), Block::List(examples)]);
        }
        blocks
    }

    fn working(&self) -> Vec<Block> {
        let (first, second) = (self.names.player(0), self.names.player(1));
        let mut blocks =
            if self.names.structure.perfect_information { self.saddle_point() } else { self.by_sequences() };
        blocks.push(Block::Paragraph(say!(
            "*Check.* Hold one player’s strategy fixed, and find the other’s best reply from the leaves up:"
        )));
        blocks.push(Block::List(vec![
            say!("Whatever {} does, {} gets at least ${}$.", &second, &first, &self.play.value),
            say!("Against {}’s strategy, {} can get at most ${}$.", &second, &first, &self.play.value),
        ]));
        blocks
            .push(Block::Paragraph(say!("The two bounds meet, so that is the value and both strategies are optimal.")));
        blocks
    }

    fn saddle_point(&self) -> Vec<Block> {
        let chosen = |weights: &Vec<Rational>| weights.iter().position(Rational::is_positive).unwrap_or(0);
        let moves: Vec<usize> = self.play.behaviour.iter().map(chosen).collect();
        vec![Block::Paragraph(say!(
            "With perfect information and a constant sum nobody needs to mix: backward induction gives {}, \
             a *saddle point* of the normal form. {}",
            self.names.profile(&moves),
            self.worth()
        ))]
    }

    fn by_sequences(&self) -> Vec<Block> {
        let [first, second] = Sequences::of(self.names.tree).counts;
        let mut blocks = vec![Block::Paragraph(say!(
            "With perfect recall a player need not mix whole plans: it is enough to draw lots at each information \
             set, which is a *behaviour strategy*. Payoffs are linear in the probabilities of a player’s *sequences* \
             of own moves. {} has {} sequences and {} has {}, counting the empty one, so a linear program of that \
             size replaces the table. Here is one solution; there may be others.",
            self.names.player(0),
            first,
            self.names.player(1),
            second
        ))];
        (0..2).for_each(|player| blocks.extend(self.behaviour(player)));
        blocks
    }

    fn behaviour(&self, player: usize) -> Vec<Block> {
        let (sets, structure) = (self.sets_in_use(player), self.names.structure);
        let row = |&set: &usize| {
            let spots = structure.members[set].iter().map(|&node| Spot::Node(node)).collect();
            vec![Cell { spots, ..Cell::new(self.set(player, set)) }, Cell::new(self.moves(set))]
        };
        let table = MarkedTable {
            head: vec![Cell::new("Information set"), Cell::new("Play")],
            rows: sets.iter().take(SETS_SHOWN).map(row).collect(),
            ..MarkedTable::default()
        };
        let mut blocks = Vec::from_iter((!sets.is_empty()).then_some(Block::Table(table)));
        blocks.extend(left_out(sets.len(), SETS_SHOWN, "information set", "information sets"));
        if sets.len() < structure.sets_of[player].len() {
            let who = self.names.player(player);
            blocks.push(Block::Aside(say!("Playing so, {} never comes to the remaining information sets.", who)));
        }
        blocks
    }

    /// The player's sets that their own behaviour can lead to.
    fn sets_in_use(&self, player: usize) -> Vec<usize> {
        let structure = self.names.structure;
        let mut used = vec![false; structure.previous.len()];
        for &set in &structure.sets_of[player] {
            used[set] = structure.previous[set]
                .is_none_or(|(before, chosen)| used[before] && self.play.behaviour[before][chosen].is_positive());
        }
        mix::positions(used, |used| used)
    }

    fn set(&self, player: usize, set: usize) -> Prose {
        match self.names.tree.sets()[set].label.trim() {
            "" => self.names.set(set),
            label => say!("{} ({})", self.names.player(player), label),
        }
    }

    fn moves(&self, set: usize) -> Prose {
        let weights = &self.play.behaviour[set];
        let part = |at: usize| say!("{} with probability {}", self.names.move_of(set, at), &weights[at]);
        match &mix::support(weights)[..] {
            [only] => self.names.move_of(set, *only),
            played => listed(played.iter().copied().map(part), "and"),
        }
    }
}
