//! The potential of Erdős, Selfridge and Beck, with its sum worked out.

use super::Words;
use crate::Rational;
use crate::explain::document::{Block, Cell, MarkedTable};
use crate::explain::prose::{Math, Prose, counted, math, over, say};
use crate::positional::proofs::{LONGEST, Potential, Term};
use crate::rational::decimal;

/// The longest fraction that is written out, in characters.
const READABLE: usize = 15;

pub(super) fn blocks(words: &Words, potential: &Potential) -> Vec<Block> {
    let side = potential.claim.favours();
    let (blocker, builder, verdict) = (&words.role(side), &words.role(1 - side), words.verdict(potential.claim));
    if potential.terms.is_empty() {
        return vec![Block::Paragraph(say!("{} has a position in every set, so {}.", blocker, verdict))];
    }
    let [p, q] = potential.bias;
    vec![
        Block::Paragraph(say!(
            "Measure the danger from {}. A set that {} has entered weighs nothing, and any other with $k$ free \
             positions weighs {} A completed set would weigh 1, so it is enough to keep the total below 1.",
            builder,
            blocker,
            weight(potential)
        )),
        Block::Table(table(potential)),
        Block::Paragraph(say!(
            "{} always claims the position whose sets weigh most together. If the heaviest position left after that \
             turn weighs $w$, then {} took at least ${}$ off the total. {} of {} can multiply a set’s weight by {} at \
             most, and so add at most ${}$. From one turn of {} to the next, the total never rises.",
            blocker,
            if q == 1 { say!("the claim") } else { say!("its {} claims", q) },
            multiple(q),
            if p == 1 { say!("A claim") } else { say!("The {} claims", p) },
            builder,
            q + 1,
            multiple(q),
            blocker
        )),
        Block::Paragraph(say!(
            "{} The total is ${}$, which is below ${}$, so {}.{}",
            bound(words, potential),
            number(&potential.sum),
            number(&potential.bound),
            verdict,
            (potential.heaviest.as_ref())
                .map(|(at, _)| say!(" The heaviest position now is {}.", words.position(*at, side)))
                .unwrap_or_default()
        )),
        Block::Aside(say!("The test works one way only: a larger total would not show that {} wins.", builder)),
    ]
}

fn multiple(q: usize) -> Math {
    if q == 1 { math!("w") } else { math!("{}w", q) }
}

/// Exactly if that is readable, and otherwise to six significant digits.
fn number(value: &Rational) -> Math {
    if value.to_string().len() <= READABLE {
        return value.into();
    }
    let zeros = (-value.to_f64().log10()).clamp(0.0, 24.0) as u32;
    let (digits, _) = decimal(value, zeros + 6);
    format!("≈{digits}").into()
}

/// The end of the sentence that defines the weights.
fn weight(Potential { bias: [p, q], base, is_exact, .. }: &Potential) -> Prose {
    let ideal = math!("{}^{}", q + 1, if *p == 1 { math!("-k") } else { math!("-k/{}", *p) });
    if *is_exact {
        return say!("${}$.", ideal);
    }
    let (digits, _) = decimal(base, 6);
    say!(
        "${}$. That can be irrational, so we use the slightly larger ${}^k$, which is safe because ${}^{} ≥ {}$.",
        ideal,
        digits.as_str(),
        digits.as_str(),
        *p,
        over(1, q + 1)
    )
}

fn table(potential: &Potential) -> MarkedTable {
    let row = |term: &Term| {
        let free = if term.free == LONGEST { say!("{} or more", LONGEST) } else { term.free.into() };
        [free, term.sets.into(), number(&term.weight), number(&term.total())]
    };
    let sets: usize = potential.terms.iter().map(|term| term.sets).sum();
    let total = ["Total".into(), sets.into(), Prose::default(), number(&potential.sum)];
    MarkedTable {
        caption: say!("The sets still alive"),
        head: ["Free positions", "Sets", "Weight of each", "Together"].map(Cell::new).into(),
        rows: potential.terms.iter().map(row).chain([total]).map(|row| row.map(Cell::new).into()).collect(),
        margins: (1, 0),
    }
}

/// Why the bound is what it is, for whoever moves next.
fn bound(words: &Words, potential: &Potential) -> Prose {
    let (mover, claimed, [p, q]) = (words.role(words.state.mover), words.state.claimed, potential.bias);
    match (&potential.heaviest, claimed) {
        (Some(_), 0) => say!("{} moves next, so any total below 1 will do.", mover),
        (Some((_, weight)), _) => say!(
            "{} has already made {} in this turn, so the total must be below 1 by that many times the weight of the \
             heaviest position, ${}$.",
            mover,
            counted(claimed, "claim", "claims"),
            number(weight)
        ),
        (None, 0) => say!("{} moves next, and may first multiply the total by {}.", mover, q + 1),
        (None, _) => say!(
            "{} has {} left in this turn, which may first divide the total by ${}$.",
            mover,
            counted(p - claimed, "claim", "claims"),
            number(&potential.bound)
        ),
    }
}
