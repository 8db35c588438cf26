//! The reader's choice of what the players get if they do not agree.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::{Prose, say, tuple};
use maximin_exact::polygon::Point;
use maximin_exact::{Budgeted, Stopped};
use maximin_games::table::Analyses;

use crate::settings::Setting;
use crate::topic_writer::TopicWriter;

/// In a table with more cells than this, the topic does not wait for the equilibria.
const MOST_CELLS: usize = 144;
const EQUILIBRIA_OFFERED: usize = 12;

pub struct StatusQuo {
    pub payoffs: Point,
    /// A sentence on where it comes from.
    pub origin: Prose,
    pub is_movable: bool,
}

pub fn chosen(analyses: &Analyses, out: &mut TopicWriter) -> Budgeted<StatusQuo> {
    let equilibria = equilibrium_payoffs(analyses)?;
    let mut options = vec![("security".to_owned(), "security levels or your own".to_owned())];
    for (number, [u, v]) in (1..).zip(&equilibria) {
        let label = format!("the equilibrium that pays ({}, {})", short(u, 9), short(v, 9));
        options.push((format!("equilibrium-{number}"), label));
    }
    options.push(("threats".into(), "the optimal threats".into()));
    let (payoffs, origin) = match out.choice(Setting::Disagreement, "Without agreement", &options) {
        0 => return own(analyses, out),
        at if at <= equilibria.len() => {
            let payoffs = equilibria[at - 1].clone();
            let origin = say!("The *status quo* is ${point}$, the payoffs of an equilibrium.", point = tuple(&payoffs));
            (payoffs, origin)
        }
        _ => {
            let payoffs = analyses.threat_game()?.threat_point.clone();
            let origin =
                say!("The *status quo* is ${point}$, the payoffs of the optimal threats.", point = tuple(&payoffs));
            (payoffs, origin)
        }
    };
    Ok(StatusQuo { payoffs, origin, is_movable: false })
}

fn own(analyses: &Analyses, out: &mut TopicWriter) -> Budgeted<StatusQuo> {
    let security = analyses.security_levels()?;
    let typed = out.numbers(Setting::StatusQuo, "Status quo", &security, |_| Ok(()));
    let payoffs = typed.and_then(|numbers| Point::try_from(numbers).ok()).unwrap_or_else(|| security.clone());
    let (point, levels) = (tuple(&payoffs), tuple(&security));
    let origin = match payoffs == security {
        true => say!("The *status quo* is ${point}$, the security levels: what each player can make sure of alone."),
        false => say!("The *status quo* is set to ${point}$. The security levels are ${levels}$."),
    };
    Ok(StatusQuo { payoffs, origin, is_movable: true })
}

/// Those of the extreme equilibria, each once.
fn equilibrium_payoffs(analyses: &Analyses) -> Budgeted<Vec<Point>> {
    match (analyses.table.profile_count() <= MOST_CELLS).then(|| analyses.extreme_equilibria()) {
        None | Some(Err(Stopped::OutOfWork)) => Ok(Vec::new()),
        Some(all) => Ok(all?.iter().map(|one| one.payoffs.clone()).unique().take(EQUILIBRIA_OFFERED).collect()),
    }
}
