//! The pictures of a two-player table.

use maximin_document::render::text::plain;
use maximin_document::{Block, Role, say};
use maximin_games::Analysis;
use maximin_games::report::Equilibrium;
use maximin_games::table::Analyses;
use maximin_games::table::bimatrix::correspondence::payoff_lines;
use maximin_games::table::zero_sum::envelope::{Line, lower_envelope};

use crate::author::{Author, Topic};
use crate::figure::Figure;
use crate::table::figure::MOST_WORDS;
use crate::table::figure::best_response::BestResponseFigure;
use crate::table::figure::envelope::{EnvelopeFigure, Marks};
use crate::table::figure::payoff_plane::PayoffPlane;
use crate::table::letters::Letters;

const MOST_LINES: usize = 200;
const MOST_PROFILES: usize = 2500;

const fn picture(id: &'static str, title: &'static str) -> Topic {
    Topic { id, title, role: Role::Picture, analysis: Analysis::Equilibria }
}

const CURVES: Topic = picture("curves", "Best-response curves");
/// By the player who mixes.
const LINES: [Topic; 2] =
    [picture("row-lines", "Payoffs as the rows mix"), picture("column-lines", "Payoffs as the columns mix")];
const PLANE: Topic = picture("plane", "Payoff plane");

pub(super) fn write(analyses: &Analyses, author: &mut Author) {
    let (table, letters, equilibria) = (analyses.table, Letters::of(analyses), analyses.extreme_equilibria().ok());
    if let Some(curves) = BestResponseFigure::of(table) {
        let [p, q] = [0, 1].map(|player| letters.probability(player, 0));
        let remark =
            say!("Each curve shows a player’s best responses. The equilibria $({p}, {q})$ are where they meet.");
        author.write(CURVES, vec![Figure::BestResponse(curves).into(), Block::Aside(remark)]);
    }
    for player in (0..2).filter(|&player| table.count(player) == 2 && table.count(1 - player) <= MOST_LINES) {
        author.write(
            LINES[player],
            vec![Figure::Envelope(lines(letters, player, equilibria.unwrap_or_default())).into()],
        );
    }
    if table.profile_count() <= MOST_PROFILES && table.numbers().words() <= MOST_WORDS {
        let payoffs = equilibria.map(|all| all.iter().map(|equilibrium| equilibrium.payoffs.clone()).collect());
        author.write(PLANE, vec![Figure::PayoffPlane(PayoffPlane::of(table, payoffs)).into()]);
    }
}

/// What each response pays the other player, as the probability of `player`'s first strategy grows.
fn lines(letters: Letters, player: usize, equilibria: &[Equilibrium]) -> EnvelopeFigure {
    let (names, lines) = (letters.names, payoff_lines(letters.names.0, player));
    let mut mixtures: Vec<_> = equilibria.iter().map(|equilibrium| equilibrium.strategies[player][0].clone()).collect();
    mixtures.sort();
    mixtures.dedup();
    EnvelopeFigure {
        player,
        players: names.player_labels(),
        ends: [1, 0].map(|end| (end, names.label(player, end))),
        replies: (0..lines.len()).map(|response| (response, names.label(1 - player, response))).collect(),
        envelope: lower_envelope(&lines.iter().map(Line::negated).collect::<Vec<_>>()),
        lines,
        marks: Marks::Equilibria { mixtures, variable: plain(&letters.probability(player, 0)) },
    }
}
