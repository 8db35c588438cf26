//! Revenue equivalence, and the reserve that earns the most.

use maximin_document::scene::Ink;
use maximin_document::{Block, Cell, Mark, Prose, math, over, say};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::auction::uniform::CUTOFF;
use maximin_games::auction::{Analyses, Rule};

use super::lesson::{Lesson, on_letters, written};
use crate::auction::drawing::figure;
use crate::auction::words::{cells, row, rule_title, steps, table};
use crate::plot::{Curve, Dot, Guide, Piece, Plot, Scale};

pub fn equivalence(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (mut rows, mut lessons) = (Vec::new(), Vec::new());
    for rule in Rule::ALL {
        let Some(lesson @ Lesson { game, found, .. }) = Lesson::under(analyses, rule)? else {
            return Ok(vec![Block::Paragraph(say!("Under every rule all stay out, and the seller gets 0."))]);
        };
        let bid = written(game, found.bid.clone(), budget)?;
        let line = row(
            rule_title(rule),
            [say!("${bid}$"), say!("${c}$", c = found.cutoff), say!("${revenue}$", revenue = found.revenue)],
        );
        rows.push(line.into_iter().map(|cell: Cell| cell.marked(Mark::Shaded, rule == game.auction.rule)).collect());
        lessons.push(lesson);
    }
    let (lesson @ Lesson { game, found, .. }, all_pay) = (&lessons[0], &lessons[2]);
    let (cutoff, count, high, width) = (lesson.cutoff(), game.count(), game.high, game.width());
    let (payoff, payment) =
        (written(*game, found.payoff.clone(), budget)?, written(*game, found.payment.clone(), budget)?);
    let formula = |formula| Block::Formulas(vec![(formula, Prose::default())]);
    let mut all = vec![
        vec![
            Block::Paragraph(say!(
                "Take any rule under which the highest value wins if it is at least ${cutoff}$, and value ${cutoff}$ expects 0. By \
                 the envelope theorem, a type’s payoff $U$ rises at the rate $U′(v) = G(v)$, its chance of winning. So"
            )),
            formula(math!("U(v) = {payoff}")),
        ],
        vec![
            Block::Paragraph(say!("What the type expects to pay is then the same under every such rule:")),
            formula(math!("m(v) = vG(v) - U(v) = {payment}")),
        ],
        vec![Block::Paragraph(say!(
            "The integral of $m$ from ${cutoff}$ to {high} is {integral}. Each of the {count} values has density {density}, so the \
             seller expects ${count} · {density} · {integral} = {revenue}$.",
            integral = found.revenue.as_rational().cloned().unwrap_or_default() * &width / Rational::from(count as i64),
            density = Rational::ONE / &width,
            revenue = found.revenue,
        ))],
    ];
    all[0].extend(all_pay.on_letters());
    let closing = match all_pay.found.cutoff == found.cutoff {
        true => say!("The bids differ, but the revenue does not. That is *revenue equivalence*."),
        false => say!(
            "First and second price bring the same: that is *revenue equivalence*. At all-pay a loser forfeits the reserve too, so \
             more values stay out, up to a cutoff $c$ with $cG(c) = {own}$. A reserve of {reserve} there would give the same cutoff and the same revenue.",
            own = game.auction.reserve,
            reserve = found.cutoff.as_rational().map(|cutoff| cutoff * game.chance_of(cutoff)).unwrap_or_default(),
        ),
    };
    let table = table(Prose::default(), cells(["Rule", "Bid", "From value", "Revenue"]), rows);
    let general = (game.low.is_zero() && game.auction.reserve.is_zero()).then(|| {
        let (shade, share) = (over(math!("n - 1"), math!("n")), over(math!("n - 1"), math!("n + 1")));
        say!(
            "The same steps for any number $n$ of bidders give the bid ${shade} · v$ at first price, that times $G(v)$ at all-pay, \
             and the revenue ${share} · {high}$."
        )
    });
    Ok([steps(all), Block::Table(table), Block::Paragraph(closing)]
        .into_iter()
        .chain(general.map(Block::Aside))
        .collect())
}

pub fn best_reserve(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(game) = analyses.uniform() else { return Ok(Vec::new()) };
    let (revenue, best, high) = (game.revenue(budget)?, game.best_reserve(budget)?, game.high);
    let (cutoff, reserve, most) = (&best.cutoff, &best.reserve, &best.revenue);
    let (whole, slope) = (written(game, revenue.clone(), budget)?, written(game, revenue.derivative(CUTOFF), budget)?);
    let turn = match cutoff > game.low {
        true => say!("The revenue is greatest at $c = {cutoff}$, however many bidders there are, and is then {most}."),
        false => {
            say!("That is never positive here, so it is best to keep nobody out: $c = {cutoff}$, which earns {most}.")
        }
    };
    let setting = match game.auction.rule {
        Rule::AllPay => say!("At all-pay, the reserve that gives this cutoff is $cG(c) = {reserve}$."),
        _ => say!("So a best reserve is {reserve}."),
    };
    let mut blocks = vec![
        Block::Paragraph(say!("If the values below $c$ stay out, the seller expects the same under each rule:")),
        Block::Formulas(vec![
            (math!("R(c) = {whole}"), Prose::default()),
            (math!("R′(c) = {slope}"), Prose::default()),
        ]),
    ];
    blocks.extend(on_letters(game, true));
    blocks.push(Block::Paragraph(say!("The derivative has the sign of ${high} - 2c$. {turn} {setting}")));
    let span = [game.low, high].map(Rational::to_f64);
    // Measured from the lowest value, the powers do not cancel each other’s digits.
    let shifted =
        revenue.composed(CUTOFF, &(Polynomial::variable(CUTOFF) + Polynomial::from(game.low.clone())), budget)?;
    let ink = Ink::Accent;
    let curves =
        vec![Curve::new("", ink, vec![Piece::graph(span, |c| shifted.approximate_at(&[0.0, 0.0, c - span[0]]))])];
    let present = Lesson::of(analyses)?.map(|lesson| Guide::new(lesson.found.cutoff.to_f64(), "this auction"));
    let dots = vec![Dot::new([cutoff, most].map(Rational::to_f64), "best", ink)];
    let (x, y) =
        (Scale::new("cutoff", game.low.clone(), high.clone()), Scale::covering("revenue", [0.0, most.to_f64()]));
    let plot = Plot::new(format!("The revenue against the cutoff. It is greatest at {cutoff}."), x, y);
    blocks.extend(figure(Plot { curves, dots, thresholds: Vec::from_iter(present), ..plot }, Prose::default()));
    Ok(blocks)
}
