//! The topic, with its settings, its answer and its plot.

use itertools::Itertools;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Range, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::evolution::moran::{Fixation, Moran, Unfit};

use super::working::{self, decimal, usual_intensity};
use crate::author::{Author, Topic, further};
use crate::long_numbers::abridge;
use crate::plot::{Curve, Dot, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("moran", "The Moran process", Analysis::RestPoints);

const LARGEST_POPULATION: usize = 1_000;
const MOST_STRATEGIES: usize = 100;
/// In a larger population the plot has a line and no dots.
const MOST_DOTS: usize = 20;

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if analyses.has_rest_points() && analyses.is_symmetric() {
        author.explore(TOPIC, |out, budget| write(analyses, out, budget));
    }
}

fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let (names, count) = (Names(analyses.table), analyses.table.count(0));
    if count > MOST_STRATEGIES {
        return Err(Unavailable::PastLimit(format!(
            "With {count} strategies, the game is over the limit of {MOST_STRATEGIES} for the Moran process."
        )));
    }
    let options = (0..count).map(|at| (at + 1, names.label(0, at))).collect_vec();
    let mutant = out.choice(Setting::Newcomer, "Mutant", &options);
    let pair = [mutant, out.choice_from(Setting::Native, "Resident", &options, usize::from(mutant == 0))];
    let payoffs = analyses.symmetric_payoffs().select(&pair, &pair);
    let size = out.whole(Setting::Members, "Population size N", 5, 2..=LARGEST_POPULATION);
    let mutants = out.whole(Setting::Mutants, "Mutants at the start", 1, 1..=size - 1);
    let range = Range::closed(Rational::ZERO, Rational::ONE);
    let intensity = out.number(Setting::Selection, "Intensity of selection w", usual_intensity(&payoffs), &range);
    if pair[0] == pair[1] {
        out.say(say!("The mutant must differ from the resident."));
        return Ok(());
    }
    let (process, kinds) = (Moran { payoffs, size, intensity }, pair.map(|at| names.strategy(0, at)));
    if let Some(unfit) = process.unfit() {
        out.say(refusal(&kinds, &unfit));
        return Ok(());
    }
    let fixation = process.fixation(budget)?;
    let (ahead, back) = (fixation.probability(1, budget)?, fixation.reversed().probability(1, budget)?);
    let mut answer = vec![Block::Paragraph(verdict(&process, &kinds, &ahead, &back))];
    if mutants > 1 {
        let (chance, neutral) = (fixation.probability(mutants, budget)?, fraction(mutants as i64, size as i64));
        answer.push(Block::Paragraph(say!(
            "From {mutants} mutants the probability is *$x_{mutants} = {chance}$*, where neutral ones have {neutral}.",
            chance = decimal(&chance)
        )));
    }
    abridge(&mut answer, true);
    out.extend(answer);
    out.add(plot(&fixation, names.label(0, mutant), mutants));
    out.extend(working::blocks(&process, &kinds, &fixation, budget)?);
    Ok(())
}

fn refusal(kinds: &[Prose; 2], Unfit { mutants, kind, payoff, fitness }: &Unfit) -> Prose {
    let (who, most) = (&kinds[*kind], Rational::ONE / (Rational::ONE - payoff));
    say!(mutants = *mutants =>
        "With 1 mutant, {who} earns {payoff} and has the fitness {fitness}. A chance of being copied needs a *positive fitness*, so choose $w < {most}$." |
        "With {mutants} mutants, {who} earns {payoff} and has the fitness {fitness}. A chance of being copied needs a *positive fitness*, so choose $w < {most}$.")
}

fn verdict(process: &Moran, [mutant, resident]: &[Prose; 2], ahead: &Rational, back: &Rational) -> Prose {
    let neutral = fraction(1, process.size as i64);
    let compared = |chance: &Rational| match chance.cmp(&neutral) {
        std::cmp::Ordering::Greater => say!("That is more than the neutral {neutral}, so selection *favours* it."),
        std::cmp::Ordering::Less => say!("That is less than the neutral {neutral}, so selection *opposes* it."),
        std::cmp::Ordering::Equal => say!("That is just what a neutral mutant has."),
    };
    sentences([
        say!(
            "A single {mutant} takes over from {resident} with the fixation probability *$ρ = {rho}$*.",
            rho = decimal(ahead)
        ),
        compared(ahead),
        say!("The other way round, a single {resident} takes over with $ρ′ = {rho}$.", rho = decimal(back)),
        compared(back),
    ])
}

fn plot(fixation: &Fixation, mutant: String, start: usize) -> Plot {
    let points = fixation.outline().into_iter().enumerate().map(|(at, chance)| [at as f64, chance]).collect_vec();
    let size = points.len() - 1;
    let mut plot = Plot::new(
        "The fixation probability from each number of mutants, beside that of neutral ones.",
        Scale::new("mutants at the start", Rational::ZERO, Rational::from(size as i64)),
        Scale::new("fixation probability", Rational::ZERO, Rational::ONE),
    );
    let marked = (0..=size).filter(|&at| size <= MOST_DOTS || at == start);
    plot.dots.extend(marked.map(|at| Dot::new(points[at], "", if at == start { Ink::Accent } else { Ink::Player(0) })));
    let neutral = Piece::segment(points[0], points[size]);
    plot.curves.push(Curve::new(mutant, Ink::Player(0), vec![Piece::through(points)]).plain());
    plot.curves.push(Curve::new("neutral", Ink::Muted, vec![neutral]).faint().dashed());
    plot
}
