mod classics;
mod collusion;
mod letters;
mod properties;
mod states;

use itertools::Itertools;
use maximin_exact::cells::{Curve, Extent, Region};
use maximin_games::continuous::{Continuous, Plays};
use maximin_games::game::Form;

const VARIABLES: [&str; 10] = ["x", "y", "z", "w", "u", "s", "t", "r", "m", "n"];

/// After the `heading`, a line for each payoff. The `ranges` are repeated as needed.
fn text(heading: &str, ranges: &[&str], payoffs: &[impl AsRef<str>]) -> String {
    let lines = payoffs.iter().zip(VARIABLES).zip(ranges.iter().cycle()).map(|((payoff, variable), range)| {
        format!("player: P{variable} chooses {variable} in {range} and gets {}\n", payoff.as_ref())
    });
    format!("{heading}\n{}", String::from_iter(lines))
}

fn game(heading: &str, ranges: &[&str], payoffs: &[impl AsRef<str>]) -> Continuous {
    let text = text(heading, ranges, payoffs);
    match maximin_core::read(&text).unwrap_or_else(|fault| panic!("{fault} in {text}")).form {
        Form::Continuous(game) => game,
        _ => panic!("no interval in {text}"),
    }
}

/// The `payoff` for each player, with `@` their variable, `#` their number from 1, and `Q` the sum of all variables.
fn alike(players: usize, payoff: &str) -> Vec<String> {
    let payoff = payoff.replace('Q', &format!("({})", VARIABLES[..players].join(" + ")));
    (0..players).map(|at| payoff.replace('@', VARIABLES[at]).replace('#', &(at + 1).to_string())).collect()
}

fn describe_extent(extent: &Extent) -> String {
    let names = VARIABLES.map(String::from);
    let curve = |curve: &Curve| match curve {
        Curve::Number(value) => value.to_string(),
        Curve::Formula(formula) => formula.text(&names).replace('*', ""),
        Curve::Root { polynomial, index, .. } => {
            format!("root {index} of {}", polynomial.text(&names).replace('*', ""))
        }
    };
    match extent {
        Extent::At(at) => curve(at),
        Extent::Between(lower, upper) => {
            let lower =
                lower.as_ref().map(|end| format!("{}{}", if end.closed { '[' } else { '(' }, curve(&end.curve)));
            let upper =
                upper.as_ref().map(|end| format!("{}{}", curve(&end.curve), if end.closed { ']' } else { ')' }));
            format!("{}, {}", lower.unwrap_or("(-inf".into()), upper.unwrap_or("inf)".into()))
        }
    }
}

fn describe_region(region: &Region) -> String {
    region.extents.iter().map(|(_, extent)| describe_extent(extent)).join(" × ")
}

/// The isolated points, and then the continua.
fn describe(plays: &Plays) -> String {
    let points = plays.isolated.iter().map(|play| play.strategies.iter().join(", "));
    points.chain(plays.continua.iter().map(|continuum| describe_region(&continuum.region))).join("; ")
}
