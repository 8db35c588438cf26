//! Alternating offers over a pie: the reader's terms, the answer and its figure.

use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, End, Range, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::table::Table;
use maximin_games::table::bargaining::check::is_subgame_perfect;
use maximin_games::table::bargaining::offers::{Delay, Offers, Round};

use super::offers_working::{backwards, brief, nash_limit, stationary};
use crate::author::{Topic, further};
use crate::plot::{Curve, Dot, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("offers", "Alternating offers", Analysis::Bargaining);

const MOST_ROUNDS: usize = 100;
/// The plot shows games of up to this many rounds, or up to the reader's.
const ROUNDS_DRAWN: usize = 16;

pub fn write(table: &Table, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
    let names = Names(table);
    out.say(say!(
        "The players take turns to offer a split of a pie, until one accepts. The pie is a game of its own: it takes only their names from the table."
    ));
    let (game, first, count) = terms(names, out);
    let endless = game.endless(first);
    let rounds = match count {
        Some(count) => game.finite(count, first, budget)?,
        None => endless.clone().map(Vec::from).unwrap_or_default(),
    };
    let Some(opening) = rounds.first() else {
        out.say(say!("Delay costs nothing and there is no last round, so *every split* is the outcome of a subgame-perfect equilibrium."));
        return Ok(());
    };
    assert!(is_subgame_perfect(&game, &rounds, count.is_none(), budget)?, "the offers fail their check");
    out.say(answer(names, opening));
    let shares = game.shares_by_length(count.unwrap_or(0).max(ROUNDS_DRAWN), first, budget)?;
    let plot = plot(names, &game, first, &shares, count, endless.as_ref().map(|[opening, _]| &opening.split[first]));
    out.extend(plot.is_drawable().then(|| Block::from(plot)));
    if count.is_some() {
        out.heading("Backwards from the last round");
        out.extend(backwards(names, &game, &rounds));
    }
    if let Some(endless) = &endless {
        out.heading("The endless game");
        out.extend(stationary(names, &game, endless));
        out.heading("The link to Nash’s solution");
        out.say(nash_limit(names, &game, first));
    }
    Ok(())
}

pub fn answer(names: Names, Round { proposer, split, .. }: &Round) -> Prose {
    let [who, other] = [*proposer, 1 - proposer].map(|player| names.player(player));
    let [kept, offered] = [*proposer, 1 - proposer].map(|player| brief(&split[player]));
    sentences([say!("{who} *keeps {kept}* and offers {offered}."), say!("{other} accepts at once.")])
}

/// The game, who makes the first offer, and the number of rounds unless it is endless.
fn terms(names: Names, out: &mut TopicWriter) -> (Offers, usize, Option<usize>) {
    let [row, column] = names.player_labels();
    let positive = Range { lower: Some(End::open(Rational::ZERO)), upper: None };
    let pie = out.number(Setting::Pie, "Pie", Rational::ONE, &positive);
    let first = out.choice(Setting::Proposer, "First offer by", &[("1", &row[..]), ("2", &column[..])]);
    let is_endless = out.switch(Setting::Endless, "Endless");
    let count = (!is_endless).then(|| out.whole(Setting::Offers, "Rounds", 3, 1..=MOST_ROUNDS));
    let refused = match count {
        Some(_) => payoffs(out, Setting::Refused, "Payoffs if the last offer is refused", &pie),
        None => Point::default(),
    };
    let unit = Range::closed(Rational::ZERO, Rational::ONE);
    let costs = [("discount", "discounting"), ("breakdown", "a risk of breakdown")];
    let delay = match out.choice(Setting::Delay, "Cost of delay", &costs) {
        0 => Delay::Discount([
            out.number(Setting::RowDiscount, &format!("{row}’s discount factor"), fraction(4, 5), &unit),
            out.number(Setting::ColumnDiscount, &format!("{column}’s discount factor"), fraction(4, 5), &unit),
        ]),
        _ => Delay::Breakdown {
            risk: out.number(Setting::Risk, "Risk after each refusal", fraction(1, 5), &unit),
            payoffs: payoffs(out, Setting::Breakdown, "Payoffs on breakdown", &pie),
        },
    };
    (Offers { pie, delay, refused }, first, count)
}

/// What the two get without an agreement. It is nothing unless the reader says otherwise.
fn payoffs(out: &mut TopicWriter, setting: Setting, label: &str, pie: &Rational) -> Point {
    let check = |payoffs: &[Rational]| match payoffs.iter().sum::<Rational>() {
        _ if payoffs.iter().any(Rational::is_negative) => Err(say!("Neither payoff may be negative, so 0, 0 is used.")),
        sum if sum > *pie => Err(say!("These add up to {sum}, which is more than the pie, so 0, 0 is used.")),
        _ => Ok(()),
    };
    out.numbers(setting, label, &Point::default(), check).and_then(|typed| typed.try_into().ok()).unwrap_or_default()
}

fn plot(
    names: Names,
    game: &Offers,
    first: usize,
    shares: &[Rational],
    count: Option<usize>,
    limit: Option<&Rational>,
) -> Plot {
    let (who, ink) = (&names.player_labels()[first], Ink::Player(first));
    let x = Scale::new("Rounds", Rational::ZERO, Rational::from(shares.len() as i64));
    let y = Scale::new(format!("{who}’s share"), Rational::ZERO, game.pie.clone());
    let description = format!("What {who} keeps by making the first offer, against the number of rounds.");
    let points = Vec::from_iter((1..).zip(shares).map(|(rounds, share)| [f64::from(rounds), share.to_f64()]));
    let mut plot = Plot::new(description, x, y);
    plot.dots.extend(count.map(|count| Dot::new(points[count - 1], "this game", Ink::Accent)));
    plot.curves.push(Curve::new("finite game", ink, vec![Piece::through(points)]));
    if let Some(limit) = limit {
        let [left, right] = plot.x.span().map(|rounds| [rounds, limit.to_f64()]);
        plot.curves.push(Curve::new("endless game", Ink::Text, vec![Piece::segment(left, right)]).dashed());
    }
    plot
}
