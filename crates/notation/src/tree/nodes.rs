//! Reading a sketch's nodes one after another, once their movers are known.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_exact::{Formula, Rational, ReadError};
use maximin_games::tree::{Builder, Formulas, InfoSet, Mover, Tree};
use rustc_hash::{FxHashMap, FxHashSet};

use super::chance;
use super::checks::check_chance;
use super::leaf::Leaf;
use super::letters::{Amount, Letters};
use super::sketch::{Sketch, SketchNode};
use super::words::{chance_move, number, payoff_texts, set_name, split_suffix, word};
use crate::text::parameter::unused_notes;
use crate::text::{DigitCount, Effort, bail, counted, excerpt};

/// The formulas of one leaf or set, each with its place in [`Formulas`].
fn placed(owner: usize, formulas: Vec<Option<Formula>>) -> impl Iterator<Item = ((usize, usize), Formula)> {
    formulas.into_iter().enumerate().filter_map(move |(at, formula)| Some(((owner, at), formula?)))
}

pub struct TreeReader<'a> {
    items: &'a [SketchNode<'a>],
    builder: Builder,
    /// The sets that have names, by mover, label and tag.
    names: FxHashMap<(Mover, (Cow<'a, str>, &'a str)), usize>,
    /// The line of each set's first node.
    first_lines: Vec<usize>,
    digits: DigitCount,
    /// A buffer for one leaf's payoffs, which spares an allocation for each leaf.
    payoffs: Vec<Rational>,
    caption_note: Option<String>,
    /// `None` where nothing is read as a formula.
    letters: Option<&'a Letters>,
    formulas: Formulas,
    effort: Effort,
}

impl<'a> TreeReader<'a> {
    pub fn new(sketch: &'a Sketch<'a>, players: Vec<String>, letters: Option<&'a Letters>) -> Self {
        Self {
            items: &sketch.nodes,
            builder: Builder::new(players),
            names: FxHashMap::default(),
            first_lines: Vec::new(),
            digits: DigitCount::default(),
            payoffs: Vec::new(),
            caption_note: None,
            letters,
            formulas: Formulas::new(sketch.heading.parameters.clone()),
            effort: Effort::new(),
        }
    }

    /// The tree, and the notes on its words and formulas.
    pub fn finish(self) -> (Tree, Vec<String>) {
        let Formulas { parameters, payoffs, probabilities } = &self.formulas;
        let all = || payoffs.values().chain(probabilities.values());
        let used: FxHashSet<usize> = all().flat_map(Formula::variables).collect();
        let mut notes = Vec::from_iter(self.caption_note.into_iter().chain(all().find_map(Formula::doubt)));
        notes.extend(unused_notes(parameters, &|at| used.contains(&at)));
        let mut tree = self.builder.finish().expect("a sketch is a whole tree");
        tree.formulas = (!parameters.is_empty()).then(|| Box::new(self.formulas));
        (tree, notes)
    }

    fn amount(&mut self, text: &str) -> Result<Amount, ReadError> {
        let amount = self.letters.expect("only letters find formulas").amount(text)?;
        self.effort.add(&amount.0).map(|()| amount)
    }

    pub fn leaf(&mut self, item: &SketchNode, is_zero_sum: bool, are_losses: bool) -> Result<(), ReadError> {
        let ((text, mut label), mut formulas) = (item.leaf_parts(self.letters.is_some()), Vec::new());
        let leaf = if let Some((leaf, texts)) = self.letters.and_then(|letters| letters.leaf(text)) {
            self.check_count(text, texts.len() + usize::from(is_zero_sum))?;
            for text in texts {
                let (payoff, formula) = self.amount(text)?;
                self.payoffs.push(if are_losses { -payoff } else { payoff });
                formulas.push(formula.map(|formula| if are_losses { formula.negated() } else { formula }));
            }
            leaf
        } else {
            let leaf = Leaf::of(text);
            self.numbers(text, &leaf, is_zero_sum, are_losses).map(|()| leaf)?
        };
        let (players, payoffs) = (&self.builder.so_far().players, &mut self.payoffs);
        if is_zero_sum {
            payoffs.push(-&payoffs[0]);
            formulas.extend(formulas.first().map(|first| first.as_ref().map(Formula::negated)));
        }
        if !leaf.names.is_empty() {
            let order = leaf.order(players)?;
            *payoffs = order.iter().map(|&place| payoffs[place].clone()).collect();
            formulas = order.iter().map(|&place| formulas.get(place).cloned().flatten()).collect();
        }
        let node = self.builder.so_far().nodes().len();
        self.formulas.payoffs.extend(placed(node, formulas));
        if !leaf.caption.is_empty() {
            label = format!("{} {label}", leaf.caption).trim_end().to_owned().into();
            self.caption_note.get_or_insert_with(|| {
                let (caption, line) = (excerpt(leaf.caption), item.node.line);
                format!("Words beside payoffs, such as {caption} on line {line}, are read as the label of their leaf.")
            });
        }
        self.builder.leaf(payoffs.drain(..), &label);
        Ok(())
    }

    fn numbers(&mut self, text: &str, leaf: &Leaf, is_zero_sum: bool, are_losses: bool) -> Result<(), ReadError> {
        let mut texts = payoff_texts(&leaf.payoffs)?;
        for text in texts.by_ref().take(self.builder.so_far().players.len()) {
            let (payoff, digits) = number(text)?;
            self.digits.add(digits)?;
            self.payoffs.push(if are_losses { -payoff } else { payoff });
        }
        self.check_count(text, self.payoffs.len() + usize::from(is_zero_sum) + texts.count())
    }

    fn check_count(&self, leaf: &str, found: usize) -> Result<(), ReadError> {
        let players = &self.builder.so_far().players;
        if found == players.len() {
            return Ok(());
        }
        let more = (players.len() > 5).then(|| "…".into());
        let names = players.iter().take(5).map(|name| excerpt(name)).chain(more).join(", ");
        let (text, found, needed) = (excerpt(leaf), counted(found, "payoff"), players.len());
        let fault = format!("{text} has {found}, but needs {needed}, one for each player: {names}.");
        let Some(name) = players.iter().find(|name| chance::has_chance_name(name)) else { bail!("{fault}") };
        bail!("{fault} If {name} is chance, call it “chance” and give its moves probabilities.", name = excerpt(name));
    }

    pub fn choice(&mut self, item: &'a SketchNode, mover: Mover) -> Result<(), ReadError> {
        let (text, label) = item.parts();
        let name = split_suffix(text, *b"[]").1.map(|name| (mover, set_name(name)));
        let linked = item.joined.and_then(|node| self.builder.so_far().set_of(node));
        let named = name.as_ref().and_then(|name| self.names.get(name).copied());
        let number = match linked.or(named) {
            Some(known) => {
                if !self.repeats(known, item, mover) {
                    let (set, formulas) = self.moves(item, mover)?;
                    self.check_agreement(known, &set, &formulas).map_err(|error| error.with_line(item.node.line))?;
                }
                self.builder.next_of_set(known, &label);
                known
            }
            None => {
                let (mut set, formulas) = self.moves(item, mover)?;
                self.formulas.probabilities.extend(placed(self.first_lines.len(), formulas));
                set.label = name.as_ref().map(|(_, (label, _))| label.to_string()).unwrap_or_default();
                self.first_lines.push(item.node.line);
                self.builder.first_of_set(set, &label)
            }
        };
        if name.is_some_and(|name| named.unwrap_or_else(|| *self.names.entry(name).or_insert(number)) != number) {
            bail!(on item.node.line => "this node is linked to one information set, but names another. Keep one.");
        }
        Ok(())
    }

    /// Whether a player's node has the mover and the moves of a known set.
    fn repeats(&self, known: usize, item: &SketchNode, mover: Mover) -> bool {
        let first = &self.builder.so_far().sets()[known];
        let moves = item.children.iter().map(|&child| word(&self.items[child].move_into.text));
        mover != Mover::Chance && first.mover == mover && moves.eq(first.moves.iter().map(String::as_str))
    }

    fn moves(&mut self, item: &SketchNode, mover: Mover) -> Result<(InfoSet, Vec<Option<Formula>>), ReadError> {
        let (items, mut formulas) = (self.items, Vec::new());
        let mut set = InfoSet { mover, label: String::new(), moves: Vec::new(), probabilities: Vec::new() };
        for words in item.children.iter().map(|&child| &items[child].move_into) {
            if mover != Mover::Chance {
                set.moves.push(word(&words.text).into_owned());
                continue;
            }
            let (label, (probability, formula)) =
                self.chance_move(&words.text).map_err(|error| error.with_line(words.line))?;
            set.moves.push(label.into_owned());
            set.probabilities.push(probability);
            formulas.push(formula);
        }
        if mover == Mover::Chance {
            let at_values =
                |error: ReadError| error.with_advice(self.letters.and_then(|letters| letters.values_in(&formulas)));
            check_chance(&set.probabilities).map_err(|error| at_values(error).with_line(item.node.line))?;
        }
        Ok((set, formulas))
    }

    fn chance_move<'t>(&mut self, text: &'t str) -> Result<(Cow<'t, str>, Amount), ReadError> {
        if let Some((label, probability)) = self.letters.and_then(|letters| letters.chance_move(text)) {
            return Ok((word(label), self.amount(probability)?));
        }
        let (label, (probability, digits)) = chance_move(text)?;
        self.digits.add(digits).map(|()| (label, (probability, None)))
    }

    fn check_agreement(&self, known: usize, set: &InfoSet, formulas: &[Option<Formula>]) -> Result<(), ReadError> {
        let is_alike =
            |(at, formula): (_, &Option<_>)| self.formulas.probabilities.get(&(known, at)) == formula.as_ref();
        let first = &self.builder.so_far().sets()[known];
        let line = self.first_lines[known];
        let problem = match set.moves.iter().zip(&first.moves).find(|(here, there)| here != there) {
            _ if set.mover != first.mover => {
                format!("this node shares an information set with one on line {line}, but has another mover.")
            }
            _ if set.moves.len() != first.moves.len() => format!(
                "this node shares an information set with one on line {line}, but has {moves} where that has {needed}.",
                moves = counted(set.moves.len(), "move"),
                needed = first.moves.len()
            ),
            Some((here, there)) => format!(
                "this node shares an information set with one on line {line}, but has the move {here} where that has {there}.",
                here = excerpt(here),
                there = excerpt(there)
            ),
            None if set.probabilities != first.probabilities || !formulas.iter().enumerate().all(is_alike) => {
                format!("this node shares an information set with one on line {line}, but has other probabilities.")
            }
            None => return Ok(()),
        };
        bail!("{problem} Give both the same mover and the same moves, in the same order.")
    }
}
