//! The potential of Erdős, Selfridge and Beck, with its sum worked out.

use maximin_document::{Block, Cell, MarkedTable, Math, Prose, math, over, say};
use maximin_exact::{Rational, decimal};
use maximin_games::positional::proofs::{Conclusion, LONGEST_SET, Potential, Term};
use maximin_games::positional::{Positional, State};

use crate::positional::words::{element, element_noun, paragraph, role};

/// The longest fraction that is written out, in characters.
const READABLE: usize = 15;

pub fn blocks(game: &Positional, state: &State, potential: &Potential) -> Vec<Block> {
    let [noun, nouns] = element_noun(&game.board);
    let side = potential.conclusion.favours();
    let (blocker, builder) = (&role(game.rules, side), &role(game.rules, 1 - side));
    let (total, bound) = (number(&potential.sum), number(&potential.bound));
    let conclusion = match (potential.conclusion, potential.terms.is_empty()) {
        (Conclusion::Wins(_), true) => say!("{blocker} has entered every set, so *{blocker} wins*."),
        (Conclusion::CannotWin(_), true) => say!("{blocker} has entered every set, so *{builder} cannot win*."),
        (Conclusion::Wins(_), false) => say!("The total is ${total}$, which is below ${bound}$, so *{blocker} wins*."),
        (Conclusion::CannotWin(_), false) => {
            say!("The total is ${total}$, which is below ${bound}$, so *{builder} cannot win*.")
        }
    };
    if potential.terms.is_empty() {
        return vec![Block::Paragraph(conclusion)];
    }
    let heaviest = potential.heaviest.as_ref().map(|&(at, _)| element(game, side, at));
    let heaviest = heaviest.map(|element| say!("The heaviest {noun} now is {element}."));
    vec![
        definition(potential, blocker, builder, nouns),
        Block::Table(table(potential, nouns)),
        strategy(potential.bias, blocker, builder, noun),
        paragraph([reason_for_bound(game, state, potential), conclusion, heaviest.unwrap_or_default()]),
        Block::Aside(say!("The test works one way only: a larger total would not show that {builder} wins.")),
    ]
}

fn definition(potential: &Potential, blocker: &Prose, builder: &Prose, nouns: &str) -> Block {
    let Potential { bias: [p, q], ref base, is_exact, .. } = *potential;
    let exponent = if p == 1 { math!("-k") } else { math!("-k/{p}") };
    let weights = say!(
        "Measure the danger from {builder}. A set that {blocker} has entered weighs nothing, and any other with $k$ \
         free {nouns} weighs ${factor}^{exponent}$.",
        factor = q + 1
    );
    let rounding = (!is_exact).then(|| {
        say!(
            "That can be irrational, so we use the slightly larger ${base}^k$, which is safe because \
             ${base}^{p} ≥ {least}$.",
            base = decimal(base, 6).0,
            least = over(1, q + 1)
        )
    });
    let aim = say!("A completed set would weigh 1, so it is enough to keep the total below 1.");
    paragraph([weights, rounding.unwrap_or_default(), aim])
}

/// The blocker's strategy at a bias of p:q, and why it works.
pub(super) fn strategy([p, q]: [usize; 2], blocker: &Prose, builder: &Prose, noun: &str) -> Block {
    let change = &if q == 1 { math!("w") } else { math!("{q}w") };
    paragraph([
        say!("{blocker} always claims the {noun} whose sets weigh most together."),
        say!(q => "If the heaviest {noun} left after that turn weighs $w$, then the claim took at least ${change}$ \
                  off the total."
            | "If the heaviest {noun} left after that turn weighs $w$, then its {q} claims took at least ${change}$ \
               off the total."),
        say!(p => "A claim of {builder} can multiply a set’s weight by {factor} at most, and so add at most ${change}$."
            | "The {p} claims of {builder} can multiply a set’s weight by {factor} at most, and so add \
               at most ${change}$.", factor = q + 1),
        say!("From one turn of {blocker} to the next, the total never rises."),
    ])
}

/// A number, exactly if that is readable, and otherwise to six significant digits.
pub fn number(value: &Rational) -> Math {
    if value.to_string().len() <= READABLE {
        return value.into();
    }
    let zeros = (-value.to_f64().log10()).clamp(0.0, 24.0) as u32;
    let (digits, _) = decimal(value, zeros + 6);
    format!("≈{digits}").into()
}

fn table(potential: &Potential, nouns: &str) -> MarkedTable {
    let row = |term: &Term| {
        let free = if term.free == LONGEST_SET { say!("{free} or more", free = term.free) } else { term.free.into() };
        [free, term.sets.into(), number(&term.weight), number(&term.total())]
    };
    let sets: usize = potential.terms.iter().map(|term| term.sets).sum();
    let total = ["Total".into(), sets.into(), Prose::default(), number(&potential.sum)];
    MarkedTable {
        caption: say!("The sets still alive"),
        head: [format!("Free {nouns}").as_str(), "Sets", "Weight of each", "Together"].map(Cell::new).into(),
        rows: potential.terms.iter().map(row).chain([total]).map(|row| row.map(Cell::new).into()).collect(),
        margins: (1, 0),
    }
}

/// Why the bound is what it is, for whoever moves next.
fn reason_for_bound(game: &Positional, state: &State, potential: &Potential) -> Prose {
    let [noun, _] = element_noun(&game.board);
    let (mover, claimed, [p, q]) = (role(game.rules, state.mover), state.claimed, potential.bias);
    let bound = number(&potential.bound);
    match (potential.heaviest.as_ref().map(|(_, weight)| number(weight)), claimed) {
        (Some(_), 0) => say!("{mover} moves next, so any total below 1 will do."),
        (Some(weight), _) => say!(claimed =>
            "{mover} has already made 1 claim in this turn, so the total must be below 1 by that many times the weight \
             of the heaviest {noun}, ${weight}$."
            | "{mover} has already made {claimed} claims in this turn, so the total must be below 1 by that many times \
               the weight of the heaviest {noun}, ${weight}$."),
        (None, 0) => say!("{mover} moves next, and may first multiply the total by {factor}.", factor = q + 1),
        (None, _) => say!(left = p - claimed =>
            "{mover} has 1 claim left in this turn, which may first divide the total by ${bound}$."
            | "{mover} has {left} claims left in this turn, which may first divide the total by ${bound}$."),
    }
}
