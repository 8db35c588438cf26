//! The feasible and individually rational payoffs, and whether the reader's can be sustained.

use itertools::Itertools;
use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, Span, linear, listed, math, over, say, sentences, tuple};
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Polygon, Rational, dot};
use maximin_games::table::feasible::Lottery;
use maximin_games::table::repeated::folk::{Sustainability, Verdict};
use maximin_games::table::{Analyses, Table};

use super::stage::played;
use crate::plot::{Curve, Dot, Handle, Piece, Plot};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::table::payoff_plot::{self, place, segment};
use crate::table::wording::{self, weighted_sum};
use crate::topic_writer::TopicWriter;

/// The most rounds of a cycle that is offered in place of a lottery.
const LONGEST_CYCLE: i64 = 24;

/// The reader's point starts at the payoffs of `cell`, if they are individually rational.
pub fn write(analyses: &Analyses, cell: usize, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
    let (table, minmax, rational) = (analyses.table, analyses.minmax_point()?, analyses.individually_rational(budget)?);
    let start = if rational.contains(&table.pair(cell), budget)? { table.pair(cell) } else { centre(&rational) };
    out.heading("Which payoffs can be sustained");
    let typed = out.numbers(Setting::Payoff, "Average payoffs", &start, |_| Ok(()));
    let point = typed.and_then(|typed| Point::try_from(typed).ok()).unwrap_or(start);
    let found = analyses.folk_theorem(&point, budget)?;
    out.extend(Some(plot(analyses, &rational, &point, &found)?).filter(Plot::is_drawable).map(Block::from));
    // The verdict stands under the figure, which would otherwise move during a drag.
    out.say(answer(&point, &found));
    let [row, column] = Names(table).both_players();
    let corners = listed(rational.corners().iter().map(|corner| Span::Math(tuple(corner))), "and");
    let both = say!(count = rational.corners().len() =>
        "Only {corners} is both." | "The payoffs that are both are tinted, and have the corners {corners}.");
    out.say(say!(
        "A payoff is *feasible* if a lottery on cells pays it, and *individually rational* if it gives each player at least their *minmax value*: {first} for {row} and {second} for {column}. {both}",
        first = minmax[0],
        second = minmax[1],
    ));
    match &found {
        Sustainability::Infeasible { normal, most } => out.say(beyond(table, normal, most, &point)),
        Sustainability::Feasible { lottery, verdict } => {
            if !matches!(verdict, Verdict::StageEquilibria(_)) {
                out.say(reaching(table, lottery, &point));
            }
            out.extend(reasons(table, verdict, &point, &minmax, &rational));
        }
    }
    Ok(())
}

/// The mean of the corners.
pub fn centre(polygon: &Polygon) -> Point {
    let count = Rational::from(polygon.corners().len() as i64);
    [0, 1].map(|player| polygon.corners().iter().map(|corner| &corner[player]).sum::<Rational>() / &count)
}

fn answer(point: &Point, found: &Sustainability) -> Prose {
    let point = tuple(point);
    let Sustainability::Feasible { verdict, .. } = found else {
        return say!("The payoffs ${point}$ *cannot be sustained*, since they are not feasible.");
    };
    match verdict {
        Verdict::BelowMinmax { .. } => {
            say!("The payoffs ${point}$ *cannot be sustained*, since they are not individually rational.")
        }
        Verdict::StageEquilibria(_) => {
            say!("The payoffs ${point}$ *can be sustained* at every discount factor, with no threat.")
        }
        Verdict::NashThreats { least_discount, .. } => {
            say!(
                "The payoffs ${point}$ *can be sustained* by grim trigger, for which $δ ≥ {least_discount}$ is enough."
            )
        }
        Verdict::MinmaxThreats => say!("The payoffs ${point}$ *can be sustained* by players who are patient enough."),
        Verdict::Boundary { .. } => {
            say!("The payoffs ${point}$ lie on the boundary, which *the folk theorems leave open*.")
        }
    }
}

/// An inequality that every cell meets, and `point` does not.
pub fn beyond(table: &Table, normal: &Point, most: &Rational, point: &Point) -> Prose {
    let [row, column] = Names(table).both_players();
    let is_downward = !normal.iter().any(Rational::is_positive);
    let turned = |number: &Rational| if is_downward { -number } else { number.clone() };
    let left = linear([(turned(&normal[0]), math!("x")), (turned(&normal[1]), math!("y"))]);
    let bound = if is_downward { math!("{left} ≥ {least}", least = -most) } else { math!("{left} ≤ {most}") };
    say!(
        "With $x$ for {row} and $y$ for {column}, every cell has ${bound}$, and so has every average of cells. But here ${left} = {found}$.",
        found = turned(&dot(normal, point))
    )
}

/// The lottery with its check, and the cycle that has the same shares.
pub fn reaching(table: &Table, lottery: &Lottery, point: &Point) -> Prose {
    let name = |cell: &usize| wording::profile(table, *cell);
    if let [(only, _)] = &lottery[..] {
        return say!("These are feasible: play {cell} in every round.", cell = name(only));
    }
    let draws = wording::lottery(table, lottery);
    let [first, second] = [0, 1].map(|player| {
        let payoffs = lottery.iter().map(|(cell, _)| table.payoff(*cell, player)).collect_vec();
        math!(
            "{sum} = {mean}",
            sum = weighted_sum(lottery.iter().map(|(_, weight)| weight).zip(&payoffs)),
            mean = point[player]
        )
    });
    let said = say!(
        "These are feasible: in every round let a public lottery pick {draws}. That pays ${first}$ and ${second}$."
    );
    let mut lengths = (2..=LONGEST_CYCLE).map(Rational::from);
    let cycle = lengths.find(|length| lottery.iter().all(|(_, weight)| (weight * length).is_integer())).map(|length| {
        let shares = lottery.iter().map(|(cell, weight)| say!("{count} of {cell}", count = weight * &length, cell = name(cell)));
        say!(
            "Without a lottery, a cycle of {length} rounds with {shares} has the same plain average, and its discounted average tends to that as $δ$ nears 1.",
            shares = listed(shares, "and")
        )
    });
    sentences([said].into_iter().chain(cycle))
}

fn reasons(table: &Table, verdict: &Verdict, point: &Point, minmax: &Point, rational: &Polygon) -> Vec<Block> {
    let names = Names(table);
    let said = match verdict {
        &Verdict::BelowMinmax { player } => say!(
            "But {name} can make sure of {sure} in every round, which is more than {paid}. So not even a Nash equilibrium of the repeated game pays this.",
            name = names.player(player),
            sure = minmax[player],
            paid = point[player]
        ),
        Verdict::StageEquilibria(lottery) => {
            let draws = lottery.iter().map(|(outcome, weight)| match played(table, &outcome.profile) {
                profile if lottery.len() == 1 => profile,
                profile => say!("{profile} with probability {weight}"),
            });
            let payoffs = listed(lottery.iter().map(|(outcome, _)| Span::Math(tuple(&outcome.payoffs))), "and");
            say!(count = lottery.len() =>
                "Play {draws} in every round. It is an equilibrium of the stage game, so nobody gains by deviating." |
                "In every round let a public lottery pick {draws}. These pay {payoffs}. Each is an equilibrium of the stage game, so nobody gains by deviating.",
                draws = listed(draws, "and"))
        }
        Verdict::NashThreats { threats, temptations, least_discount } => {
            let lead = say!(
                "The *folk theorem* with Nash threats (Friedman’s) asks that whoever is tempted gets more than in some equilibrium of the stage game. Threats to play those for ever then make a subgame-perfect equilibrium, if $δ ≥ {least_discount}$."
            );
            let checks = temptations.iter().zip(threats).map(|(temptation, threat)| {
                let (player, name) = (temptation.player, names.player(temptation.player));
                let (keep, punish, threat) = (&point[player], &threat.payoffs[player], played(table, &threat.profile));
                let gain = temptation.deviate.as_rational().map(|deviate| deviate - keep).unwrap_or_default();
                match gain.is_zero() {
                    true => say!("{name} never gains by deviating, and gets ${keep} ≥ {punish}$, the payoff of {threat}."),
                    false => {
                        let (loss, bound) = (keep - punish, &gain / (&gain + keep - punish));
                        let ratio = over(&gain, math!("{gain} + {loss}"));
                        say!("{name} gets ${keep} > {punish}$, the payoff of {threat}. A deviation gains at most {gain} once and then loses {loss} a round, so it needs $δ ≥ {ratio} = {bound}$.")
                    }
                }
            });
            return vec![Block::Paragraph(lead), Block::List(checks.collect())];
        }
        Verdict::MinmaxThreats => say!(
            "Both get more than their minmax values: ${x} > {first}$ and ${y} > {second}$. For two players that is all that the *folk theorem* with minmax threats (Fudenberg and Maskin’s) asks. A deviation is followed by some rounds in which each holds the other down, and then by a return to the plan. For $δ$ near enough to 1 that is a subgame-perfect equilibrium. The theorem with Nash threats does not apply: no equilibrium of the stage game that was found is bad enough for each player.",
            x = point[0],
            y = point[1],
            first = minmax[0],
            second = minmax[1]
        ),
        &Verdict::Boundary { player } => {
            let inside = centre(rational);
            let nearby = match (0..2).all(|player| inside[player] > minmax[player]) {
                true => say!("Payoffs as near to these as you like can be sustained."),
                false => say!("In this game no feasible payoff gives both more than their minmax values."),
            };
            say!(
                "But {name} gets just the minmax value {value}, so no punishment is worse than the plan, and the theorems ask for more. Some such payoffs can be sustained and others cannot. {nearby}",
                name = names.player(player),
                value = minmax[player]
            )
        }
    };
    vec![Block::Paragraph(said)]
}

fn plot(analyses: &Analyses, rational: &Polygon, point: &Point, found: &Sustainability) -> Budgeted<Plot> {
    let (table, minmax, at) = (analyses.table, analyses.minmax_point()?, place(point));
    let description =
        "The feasible payoffs, those of them that are individually rational, and the point that is tested.";
    let mut plot = payoff_plot::plot(analyses, description, &[])?;
    // The axes stay still during a drag, and grow only for a point that is typed beyond them.
    if [&plot.x, &plot.y].iter().zip(point).any(|(scale, payoff)| *payoff < scale.low || *payoff > scale.high) {
        plot = payoff_plot::plot(analyses, description, std::slice::from_ref(point))?;
    }
    payoff_plot::shade(&mut plot, rational, "", Ink::Accent);
    let ([x, y], [left, right], [bottom, top]) = (place(&minmax), plot.x.span(), plot.y.span());
    for (player, (from, to)) in [([x, bottom], [x, top]), ([left, y], [right, y])].into_iter().enumerate() {
        let label = format!("{}’s minmax", Names(table).player_labels()[player]);
        plot.curves.push(Curve::new(label, Ink::Player(player), vec![Piece::segment(from, to)]).dashed());
    }
    if let Sustainability::Feasible { lottery, verdict } = found
        && !matches!(verdict, Verdict::StageEquilibria(_))
        && lottery.len() > 1
    {
        let spokes = lottery.iter().map(|(cell, _)| segment(point, &table.pair(*cell)));
        plot.curves.push(Curve::new("", Ink::Text, spokes.collect()).faint());
    }
    payoff_plot::mark(&mut plot, Dot::new(at, "", Ink::Text));
    plot.handle =
        Some(Handle { setting: Setting::Payoff, at, hint: "Drag the ringed point to test other payoffs.".into() });
    Ok(plot)
}
