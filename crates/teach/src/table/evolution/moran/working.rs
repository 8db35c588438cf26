//! From the payoffs to the fixation probability, step by step.

use maximin_document::{Block, Cell, MarkedTable, Math, Prose, Span, linear, math, over, say, sentences};
use maximin_exact::{Budget, Budgeted, Matrix, Rational, fraction};
use maximin_games::table::evolution::moran::{Encounter, Fixation, Moran, check};

use crate::long_numbers::{abridge, is_long};

/// The largest population that has a table, and the largest whose sum is written term by term.
const LARGEST_TABLE: usize = 10;
const LARGEST_SUM: usize = 6;

/// A half, or else the largest power of a tenth that keeps every fitness positive.
pub fn usual_intensity(payoffs: &Matrix) -> Rational {
    let shortfall = Rational::ONE - payoffs.least();
    let tenths = std::iter::successors(Some(fraction(1, 10)), |power| Some(power * fraction(1, 10)));
    [fraction(1, 2)]
        .into_iter()
        .chain(tenths)
        .find(|intensity| intensity * &shortfall < Rational::ONE)
        .unwrap_or_default()
}

/// A fraction with its decimal. A long one is left for `abridge` to round.
pub fn decimal(number: &Rational) -> Math {
    if number.is_integer() || is_long(number) { number.into() } else { Span::WithDecimal(number.clone()).into() }
}

pub fn blocks(process: &Moran, kinds: &[Prose; 2], fixation: &Fixation, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut blocks = vec![Block::Heading("Payoffs and fitnesses".into())];
    blocks.extend(fitnesses(process, kinds));
    blocks.push(Block::Heading("The fixation probability".into()));
    blocks.push(Block::Paragraph(say!(
        "The number of mutants is $γ_i = {ratio}$ times as likely to fall by one as to rise by one. Let $x_i$ be the probability that $i$ mutants take over, so that $x_0 = 0$ and $x_N = 1$. One step does not change it on average, so the gap from $x_i$ to the next is $γ_i$ times the gap before it. The gaps sum to 1, and the first is $ρ$.",
        ratio = over(math!("g_i"), math!("f_i"))
    )));
    blocks.extend(solution(process, fixation, budget)?);
    blocks.push(Block::Aside(weak_selection(process, &kinds[0])));
    Ok(blocks)
}

fn fitnesses(Moran { payoffs, size, intensity }: &Moran, kinds: &[Prose; 2]) -> Vec<Block> {
    let others = size - 1;
    let met = [[math!("(i - 1)"), math!("({size} - i)")], [math!("i"), math!("({others} - i)")]];
    let line = |kind: usize| {
        let sum = linear(payoffs.row(kind).iter().cloned().zip(met[kind].clone()));
        let name = if kind == 0 { math!("F_i") } else { math!("G_i") };
        let average = if others == 1 { sum } else { over(sum, others) };
        (math!("{name} = {average}"), kinds[kind].clone())
    };
    let fitness = |payoff: Math| linear([(Rational::ONE - intensity, Math::default()), (intensity.clone(), payoff)]);
    vec![
        Block::Paragraph(say!(
            "In each step of the *Moran process* one of the {size} members is copied, with a chance in proportion to its fitness, and the copy replaces a member picked at random. Nobody meets themselves, so with $i$ mutants the average payoffs are:"
        )),
        Block::Formulas(vec![line(0), line(1)]),
        Block::Paragraph(say!(
            "A fitness is $1 - w$ plus $w$ times the payoff. So the mutants have $f_i = {mutant}$, and the residents $g_i = {resident}$.",
            mutant = fitness(math!("F_i")),
            resident = fitness(math!("G_i"))
        )),
    ]
}

/// The table of a small population, the sum, and a check.
pub fn solution(process: &Moran, fixation: &Fixation, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (size, sum) = (process.size, fixation.sum(process.size, budget)?);
    let mut blocks = Vec::from_iter((size <= LARGEST_TABLE).then(|| table(process, fixation)));
    let terms = match size {
        2 => math!("1 + γ_1"),
        3 => math!("1 + γ_1 + γ_1 γ_2"),
        4 => math!("1 + γ_1 + γ_1 γ_2 + γ_1 γ_2 γ_3"),
        _ => math!("1 + γ_1 + γ_1 γ_2 + … + γ_1 … γ_{last}", last = (size - 1).to_string()),
    };
    let mut lines = vec![math!("S = {terms}")];
    if size <= LARGEST_SUM {
        let products = fixation.ratios.iter().scan(Rational::ONE, |product, ratio| {
            *product = &*product * ratio;
            Some(product.clone())
        });
        lines.push(math!("S = 1 + {products}", products = Prose::join(products, Span::Operator('+'))));
    }
    let (first, second) = (Rational::ONE / &sum, fixation.probability(2, budget)?);
    lines.extend([math!("S = {sum}"), math!("ρ = {inverse} = {first}", inverse = over("1", math!("S")))]);
    blocks.push(Block::Formulas(lines.into_iter().map(|line| (line, Prose::default())).collect()));
    blocks.push(Block::Paragraph(say!(
        "The first $i$ terms of $S$, divided by $S$, give $x_i$. The last term, divided by $S$, is the chance $ρ′$ of a single resident."
    )));
    let [down, up] = check::transitions(process, 1);
    blocks.push(Block::Paragraph(say!(
        "*Check.* From one mutant, a step leads to none with probability {down} and to two with probability {up}. With $x_2 = {second}$, the expected loss ${down} · ρ$ and the expected gain ${up} · (x_2 - ρ)$ must be equal. They are {loss} and {gain}.",
        loss = &down * &first,
        gain = &up * (&second - &first)
    )));
    // The answer has the exact probability, from which all of these follow.
    abridge(&mut blocks, true);
    blocks.retain(|block| !matches!(block, Block::Folded { .. }));
    Ok(blocks)
}

fn table(process: &Moran, fixation: &Fixation) -> Block {
    let row = |(at, ratio): (usize, &Rational)| {
        let Encounter { payoffs, fitnesses } = process.encounter(at + 1);
        [Cell::new(at + 1)].into_iter().chain(payoffs.iter().chain(&fitnesses).chain([ratio]).map(Cell::new)).collect()
    };
    let head = [say!("$i$"), say!("$F_i$"), say!("$G_i$"), say!("$f_i$"), say!("$g_i$"), say!("$γ_i$")];
    Block::Table(MarkedTable {
        head: head.map(Cell::new).into(),
        rows: fixation.ratios.iter().enumerate().map(row).collect(),
        margins: (0, 1),
        ..MarkedTable::default()
    })
}

fn weak_selection(process: &Moran, mutant: &Prose) -> Prose {
    let ([a, b, c, d], advantage) = ([0, 1, 2, 3].map(|at| &process.payoffs.entries()[at]), process.weak_advantage());
    sentences([
        say!(
            "For small $w$, the sign of $a(N - 2) + b(2N - 1) - c(N + 1) - d(2N - 4)$ tells whether $ρ$ is above neutral. Here the mutant’s payoffs are $a = {a}$ and $b = {b}$, and the resident’s $c = {c}$ and $d = {d}$, so it is {advantage}."
        ),
        match advantage {
            _ if advantage.is_positive() => say!("Weak selection favours {mutant}."),
            _ if advantage.is_negative() => say!("Weak selection opposes {mutant}."),
            _ => say!("To first order in $w$, the mutant is neutral."),
        },
    ])
}
