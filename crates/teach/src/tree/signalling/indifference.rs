//! An equilibrium in which a type mixes, from its indifference equations.

use itertools::Itertools;
use maximin_document::{Block, Math, Prose, Span, Step, linear, listed, math, over, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::mix::{MixedStrategy, pure, support};
use maximin_games::tree::signalling::SignallingEquilibrium;

use super::candidates::conclusion;
use super::subject::Subject;

/// Some mixtures, with a letter for each probability that is used but the last.
struct Lettered<'a> {
    mixtures: &'a [MixedStrategy],
    /// Each letter with its mixture and its place there.
    letters: Vec<(Math, usize, usize)>,
}

impl<'a> Lettered<'a> {
    fn new(letter: char, mixtures: &'a [MixedStrategy], is_used: &dyn Fn(usize) -> bool) -> Self {
        let rows = mixtures.iter().enumerate().filter(|(row, _)| is_used(*row));
        let places = rows.flat_map(|(row, mix)| support(mix).into_iter().dropping_back(1).map(move |at| (row, at)));
        let (places, letter) = (places.collect_vec(), Math::from(Span::Variable(letter)));
        let name = |at: usize| if places.len() == 1 { letter.clone() } else { math!("{letter}_{at}", at = at + 1) };
        Self {
            mixtures,
            letters: places.iter().enumerate().map(|(at, &(row, place))| (name(at), row, place)).collect(),
        }
    }

    /// The sum over all probabilities, each times its `weight`.
    fn sum(&self, weight: &dyn Fn(usize, usize) -> Rational) -> Math {
        let last = |row: usize| weight(row, support(&self.mixtures[row]).pop().unwrap_or(0));
        let constant = ((0..self.mixtures.len()).map(last).sum(), Math::default());
        let terms = self.letters.iter().map(|(letter, row, at)| (weight(*row, *at) - last(*row), letter.clone()));
        linear([constant].into_iter().chain(terms))
    }

    fn values(&self) -> impl Iterator<Item = Prose> {
        self.letters.iter().map(|(letter, row, at)| say!("${letter} = {value}$", value = self.mixtures[*row][*at]))
    }
}

pub fn derivation(subject: &Subject, sender: &[MixedStrategy], budget: &mut Budget) -> Budgeted<Step> {
    let positions = subject.positions(&|one| one.sender == sender);
    let one = &subject.equilibria[positions[0]];
    let (sent, replied) =
        (Lettered::new('x', sender, &|_| true), Lettered::new('y', &one.replies, &|it| one.sends(it)));
    let of_message = |(letter, kind, message): &(Math, usize, usize)| {
        let (kind, message) = (subject.kind(*kind), subject.message(*message));
        say!("${letter}$ for the probability that type {kind} sends {message}")
    };
    let of_reply = |(letter, message, reply): &(Math, usize, usize)| {
        let (reply, message) = (subject.reply(*message, *reply), subject.message(*message));
        say!("${letter}$ for that of {reply} after {message}")
    };
    let meanings = listed(sent.letters.iter().map(of_message).chain(replied.letters.iter().map(of_reply)), "and");
    let values = listed(sent.values().chain(replied.values()), "and");
    let blocks = vec![
        Block::Paragraph(sentences([subject.title(sender), say!("Write {meanings}.")])),
        Block::Formulas(
            [types_indifferent(subject, one, &replied), receiver_indifferent(subject, one, &sent)].concat(),
        ),
        Block::Paragraph(say!("These equations hold at {values}. It remains to check the rest.")),
        subject.verification(one, budget)?,
        Block::Paragraph(conclusion(subject, &positions)),
    ];
    Ok(Step { parts: subject.parts(sender, &one.replies), blocks })
}

fn types_indifferent(subject: &Subject, one: &SignallingEquilibrium, replied: &Lettered) -> Vec<(Math, Prose)> {
    let mut lines = Vec::new();
    for kind in subject.types() {
        let paid = |message: usize| {
            replied.sum(&|at, reply| {
                if at == message { subject.game.to_sender(kind, at)[reply].clone() } else { 0.into() }
            })
        };
        for (first, second) in support(&one.sender[kind]).into_iter().tuple_windows() {
            let (name, a, b) = (subject.kind(kind), subject.message(first), subject.message(second));
            let equation = math!("{left} = {right}", left = paid(first), right = paid(second));
            lines.push((equation, say!("{a} and {b} pay type {name} the same")));
        }
    }
    lines
}

fn receiver_indifferent(subject: &Subject, one: &SignallingEquilibrium, sent: &Lettered) -> Vec<(Math, Prose)> {
    let (game, mut lines) = (subject.game, Vec::new());
    for message in subject.messages().filter(|&message| support(&one.beliefs[message]).len() > 1) {
        // The sum over the types of the probability that each sends the message, times its value.
        let total = |values: &[Rational]| {
            sent.sum(&|kind, at| if at == message { &game.types[kind].prior * &values[kind] } else { 0.into() })
        };
        let best = game.best_replies(message, &one.beliefs[message]).into_iter();
        for (first, second) in best.filter(|_| !subject.is_off_path(&one.sender, message)).tuple_windows() {
            let (name, both) = (subject.message(message), subject.replies(message, &[first, second], "and"));
            lines.push(if subject.has_two_types() {
                let belief = over(total(&pure(2, 0)), total(&[Rational::ONE; 2]));
                let equation = math!("{belief} = {threshold}", threshold = one.beliefs[message][0]);
                (equation, say!("after {name}, Bayes’ rule gives the $μ$ at which {both} tie"))
            } else {
                let [left, right] = [first, second].map(|reply| total(&subject.by_type(message, reply)));
                (math!("{left} = {right}"), say!("{both} pay the same after {name}, over the types that send it"))
            });
        }
    }
    lines
}
