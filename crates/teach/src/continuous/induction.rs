//! Backward induction: each mover's problem, from the last to the first.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, Step, algebra, listed, math, say, sentences};
use maximin_exact::cells::{Curve, Extent};
use maximin_exact::formula::Term;
use maximin_exact::{Budget, Budgeted};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Anticipated, Calculus, Play, Stage};

use super::lesson::{Lesson, examples};
use super::names::part;
use super::variation::Variation;
use super::{answer, calculus, responses, statement};

/// The most cases of what follows a choice that are listed.
const CASES: usize = 12;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let (induction, names, mut steps) = (lesson.analyses.induction()?, &lesson.numbers, Vec::new());
    let play = examples(&induction.plays).next();
    for stage in &induction.stages {
        let (player, mut blocks) = (stage.player, Vec::new());
        let (name, x, earlier) = (names.player(player), names.choice(player), names.choices(0..player));
        if player + 1 == lesson.players().len() {
            blocks.push(Block::Paragraph(say!("{name} moves last, sees {earlier}, and picks ${x}$ to maximise")));
            blocks.extend(responses::problem(lesson, player, budget)?);
        } else {
            blocks.extend(foresight(lesson, stage, play, budget)?);
        }
        blocks.extend(if player == 0 {
            leader(lesson, stage, budget)?
        } else {
            responses::by_cases(lesson, player, &stage.reactions)
        });
        if player > 0 && stage.reactions.iter().any(|one| !matches!(one.responses[..], [] | [Extent::At(_)])) {
            blocks.push(Block::Aside(say!(
                "{name} may break a tie either way. A way counts only if it leaves the earlier movers a best choice."
            )));
        }
        steps.push(Step { parts: vec![part(player)], blocks });
    }
    let ending = match &induction.plays.isolated[..] {
        _ if play.is_none() => {
            say!("A subgame-perfect equilibrium needs a best choice at every turn, reached or not. So there is none.")
        }
        [only] if induction.plays.continua.is_empty() => {
            let later = names.assigned(1..lesson.players().len(), &only.strategies);
            let forward =
                say!("Going forward, {first} leads to {later}.", first = names.assigned([0], &only.strategies));
            sentences([forward, answer::payoffs(lesson, only, None)])
        }
        _ => say!(
            "Going forward from each best first choice, through each best response, gives the plays in the answer."
        ),
    };
    let remark =
        say!("A later mover’s strategy is the whole best response above, and not only the number that is played.");
    let mut blocks = vec![Block::Steps(steps), Block::Paragraph(ending)];
    blocks.extend(play.map(|_| Block::Aside(remark)));
    Ok(blocks)
}

/// An earlier mover's payoff, with the later responses put in.
fn foresight(lesson: &Lesson, stage: &Stage, play: Option<&Play>, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (player, names, letters) = (stage.player, &lesson.numbers, &lesson.letters);
    let (name, u, later) =
        (names.player(player), names.payoff(player), names.choices(player + 1..lesson.players().len()));
    let place = |Anticipated { when, later, .. }: &Anticipated| match (names.restrictions(when), names.region(later)) {
        (when, later) if when.is_empty() => later,
        (when, later) => say!("{when}, so that {later}"),
    };
    let cases = stage.anticipated.iter().filter_map(|one| Some((place(one), one.calculus.clone()?))).collect_vec();
    let values = lesson.has_letters().then(|| say!("Take {values}.", values = names.stated_values()));
    if cases.len() < stage.anticipated.len() {
        return tangency(lesson, stage, budget);
    }
    let Some((term, smooth)) = play.map(|play| along_formulas(lesson, player, play, budget)).transpose()?.flatten()
    else {
        let lead =
            sentences([say!("{name} foresees {later}, which gives a payoff in pieces.")].into_iter().chain(values));
        return Ok([vec![Block::Paragraph(lead)], calculus::piecewise(names, player, &cases)].concat());
    };
    let (lead, set) = match cases.len() {
        1 => (say!("{name} foresees {later}. Putting that in gives"), statement::set(lesson.game, player)),
        _ => (
            say!("{name} foresees {later}. In the case where no later mover is at an end, that gives"),
            say!("the range of this case"),
        ),
    };
    let sides = [algebra::term(&term, &letters.all), letters.function(&smooth.payoff)];
    let opening = sides
        .into_iter()
        .dedup_by(|raw, tidy| plain(raw).replace('·', "") == plain(tidy))
        .map(|side| (math!("{u} = {side}"), Prose::default()))
        .collect();
    let mut blocks = vec![Block::Paragraph(lead)];
    blocks.extend(calculus::smooth(lesson, letters, player, &smooth, opening, &set, budget)?);
    if player > 0 && cases.len() > 1 {
        let line = |(place, case): &(Prose, Calculus)| {
            (math!("{u} = {payoff}", payoff = names.function(&case.payoff)), say!("if {place}"))
        };
        blocks.push(Block::Paragraph(sentences(values.into_iter().chain([say!("The cases to compare are")]))));
        blocks.push(Block::Formulas(cases.iter().take(CASES).map(line).collect()));
        blocks.extend(
            (cases.len() > CASES)
                .then(|| Block::Aside(say!("These are the first {CASES} of {all} cases.", all = cases.len()))),
        );
    }
    Ok(blocks)
}

/// A mover's payoff in letters, before and after it is simplified, if in `play` every later mover follows a formula
/// from a first-order condition.
fn along_formulas(
    lesson: &Lesson,
    mover: usize,
    play: &Play,
    budget: &mut Budget,
) -> Budgeted<Option<(Term, Calculus)>> {
    let Some(mut payoffs) =
        lesson.calculus[mover..].iter().map(|one| Some(one.as_ref()?.payoff.clone())).collect::<Option<Vec<_>>>()
    else {
        return Ok(None);
    };
    let mut term = lesson.game.choices[mover].payoff.term().clone();
    while let Some(last) = payoffs.pop() {
        let player = mover + payoffs.len();
        let variable = lesson.game.variable(player);
        let calculus = Calculus::of(last, variable, budget)?;
        if player == mover {
            let is_complete = term.variables().iter().all(|&other| other <= variable);
            return Ok(Some((if is_complete { term } else { calculus.payoff.written() }, calculus)));
        }
        let Some(response) = calculus.stationary else { break };
        let stated =
            lesson.in_numbers(&response, budget)?.map(|stated| stated.real_at(&play.strategies, budget)).transpose()?;
        if stated.flatten().as_ref() != Some(&play.strategies[player]) {
            break;
        }
        term.replace(&|other| (other == variable).then(|| response.written()));
        let composed = payoffs.iter().map(|payoff| payoff.composed(variable, &response, budget));
        let Some(composed) = composed.collect::<Budgeted<Option<Vec<_>>>>()? else { break };
        payoffs = composed;
    }
    Ok(None)
}

/// The condition for a best choice where the later response is no ratio of polynomials.
fn tangency(lesson: &Lesson, stage: &Stage, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (player, names) = (stage.player, &lesson.numbers);
    let (name, x, u) = (names.player(player), names.choice(player), names.payoff(player));
    let mut blocks = vec![
        Block::Paragraph(say!("{name} foresees what follows, and picks ${x}$ to maximise")),
        Block::Formulas(statement::payoff(&lesson.letters, player)),
    ];
    let root = stage.anticipated.iter().find_map(|one| match &one.later.extents[..] {
        [(follower, Extent::At(curve @ Curve::Root { polynomial, .. }))] => Some((*follower, curve, polynomial)),
        _ => None,
    });
    let payoff = lesson.analyses.calculus(player).ok().and_then(|all| all.iter().flatten().exactly_one().ok());
    let (Some((follower, curve, polynomial)), Some(Calculus { payoff, .. })) = (root, payoff) else {
        blocks.push(Block::Paragraph(say!(
            "What follows is not given by one formula, so the payoffs are compared case by case, exactly."
        )));
        return Ok(blocks);
    };
    let (above, below, y) = (payoff.numerator(), payoff.denominator(), names.choice(follower));
    let slope = |variable: usize| above.derivative(variable) * below - below.derivative(variable) * above;
    let touching = slope(player) * polynomial.derivative(follower) - slope(follower) * polynomial.derivative(player);
    let eliminated = polynomial.resultant(&touching, follower, budget)?;
    let lead = say!(
        "Along the response ${y} = {curve}$, the payoff is stationary where a contour of ${u}$ touches that curve. There",
        curve = names.curve(curve)
    );
    blocks.push(Block::Paragraph(lead));
    blocks.push(Block::Formulas(vec![
        (math!("{left} = 0", left = names.polynomial(polynomial)), say!("the curve")),
        (math!("{left} = 0", left = names.function(&touching.primitive().1.into())), say!("the two slopes are equal")),
        (math!("{left} = 0", left = names.function(&eliminated.primitive().1.into())), say!("eliminating ${y}$")),
    ]));
    blocks
        .push(Block::Paragraph(say!("The payoffs at the solutions are compared with those at the ends of each case.")));
    Ok(blocks)
}

/// The first mover's payoff over their whole set, and the best choice.
fn leader(lesson: &Lesson, stage: &Stage, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, mut blocks) = (&lesson.numbers, Vec::new());
    let (name, values) = (names.player(0), names.stated_values());
    if let Some(variation) = Variation::of_leader(stage, budget)? {
        blocks.push(Block::Paragraph(if values.is_empty() {
            say!("Over the whole set, with the best responses put in, {name}’s payoff runs as follows.")
        } else {
            say!("Over the whole set, with {values} and the best responses put in, {name}’s payoff runs as follows.")
        }));
        blocks.extend(variation.blocks(names, budget)?);
    }
    let best = stage.reactions.iter().flat_map(|reaction| &reaction.responses);
    let best = listed(best.map(|extent| say!("${choice}$", choice = names.extent(0, extent))), "or");
    blocks.push(Block::Paragraph(if best.is_empty() {
        say!("So {name} has no best choice.")
    } else {
        say!("So {name} chooses {best}.")
    }));
    Ok(blocks)
}
