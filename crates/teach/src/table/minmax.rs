//! Security levels and minmax values, pure and mixed, with the strategies that prove them.

use maximin_document::{Block, Cell, GamePart, Mark, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, positions};
use maximin_games::Analysis;
use maximin_games::table::Analyses;
use maximin_games::table::minmax::{Guarantee, Minmax};
use maximin_games::table::zero_sum::bounds::WorstCases;

use super::domination::average;
use super::grid::fits;
use super::letters::weight_letter;
use super::opponents::Opponents;
use super::wording::left_out;
use crate::author::{Topic, further};

pub const TOPIC: Topic = further("security", "Security levels", Analysis::Repeated);

const PLAYERS_SHOWN: usize = 8;
/// Of more choices of the others, only the worst for the player are named.
const CHOICES_LISTED: usize = 12;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (table, players) = (analyses.table, analyses.minmax()?);
    let mut blocks = vec![Block::Paragraph(say!(
        "A player’s *security level* is the most that they can make sure of, and a *security strategy*, or maximin strategy, does so. Their *minmax value* is the least that they can be held to: the harshest punishment in a repeated game. Only the player’s own payoffs count."
    ))];
    if players.len() > 2 {
        blocks.push(Block::Paragraph(say!(
            "Here the others act jointly, and may correlate their choices. If they must mix independently, the security level is the same, but they may not be able to hold the player down to it."
        )));
    }
    for (player, minmax) in players.iter().enumerate().take(PLAYERS_SHOWN) {
        let opponents = &Opponents::of(table, &table.everything(), player);
        blocks.push(Block::Heading(say!("{who}’s security level", who = opponents.names.player(player))));
        blocks.extend(worst_cases(opponents, &minmax.pure).map(Block::Table));
        blocks.push(Block::List(by_pure_strategies(opponents, &minmax.pure)));
        if minmax.pure.lower == minmax.pure.upper {
            blocks.push(Block::Paragraph(say!(
                "The two agree, so mixing helps neither side: the *security level* and the *minmax value* are both *{value}*.",
                value = minmax.mixed
            )));
        } else {
            blocks.extend(by_mixtures(opponents, minmax, &analyses.guarantees(player, budget)?));
        }
    }
    blocks.extend(left_out(players.len(), PLAYERS_SHOWN, "player", "players"));
    Ok(blocks)
}

/// The player's own payoffs, with the minimum of each row and the maximum of each column.
fn worst_cases(opponents: &Opponents, worst: &WorstCases) -> Option<MarkedTable> {
    let (names, player) = (opponents.names, opponents.player);
    let margin = |case: &Rational, best: &Rational| Cell::new(case).marked(Mark::Shaded, case == best);
    let row = |(own, minimum): (usize, &Rational)| {
        let profiles = (0..opponents.count()).map(|at| opponents.profile(own, at));
        let cells = profiles.map(|at| Cell::new(names.0.payoff(at, player)).at(GamePart::Cell(at)));
        [Cell::new(names.strategy(player, own))]
            .into_iter()
            .chain(cells)
            .chain([margin(minimum, &worst.lower)])
            .collect()
    };
    fits(worst.row_minima.len(), opponents.count()).then(|| {
        let maxima = worst.column_maxima.iter().map(|maximum| margin(maximum, &worst.upper));
        let maxima = [Cell::new("max")].into_iter().chain(maxima).chain([Cell::default()]).collect();
        MarkedTable {
            caption: opponents.caption(player),
            head: [opponents.head(), vec![Cell::new("min")]].concat(),
            rows: worst.row_minima.iter().enumerate().map(row).chain([maxima]).collect(),
            margins: (1, 1),
        }
    })
}

fn by_pure_strategies(opponents: &Opponents, worst: &WorstCases) -> Vec<Prose> {
    let (names, player, WorstCases { lower, upper, .. }) = (opponents.names, opponents.player, worst);
    let (who, others, safest) =
        (names.player(player), opponents.players(), names.strategies(player, &worst.maximin, "or"));
    let harshest = listed(worst.minimax.iter().map(|&at| opponents.choice(at)), "or");
    let secured = say!(count = worst.maximin.len() =>
        "{who} makes sure of it with {safest}, the *pure security strategy*." |
        "{who} makes sure of it with {safest}, each a *pure security strategy*.");
    vec![
        sentences([say!("The *pure security level* is the largest row minimum, *{lower}*."), secured]),
        say!(
            "The *pure minmax value* is the smallest column maximum, *{upper}*. {who} is held to it by {others}’s {harshest}."
        ),
    ]
}

/// Both halves of the proof: the player can make sure of the value, and the punishment allows no more.
fn by_mixtures(opponents: &Opponents, minmax: &Minmax, [security, punishment]: &[Guarantee; 2]) -> Vec<Block> {
    let (names, player, value) = (opponents.names, opponents.player, &minmax.mixed);
    let (who, others) = (names.player(player), opponents.players());
    let own = listed(security.mixture.iter().map(|(own, weight)| names.weighted(player, *own, weight)), "and");
    let earnings = if opponents.count() <= CHOICES_LISTED {
        let against = opponents.against_each(security.payoffs.iter().map(Prose::from));
        say!("It earns {against}, so at least {value}.")
    } else {
        let worst = positions(&security.payoffs, |payoff| payoff == value).into_iter().map(|at| opponents.choice(at));
        say!("It earns {value} against {worst}, and never less.", worst = listed(worst, "and"))
    };
    let at_least = match security.mixture[..] {
        [(only, _)] => say!("{who}’s security strategy is still {only}.", only = names.strategy(player, only)),
        _ => say!("{who}’s *mixed security strategy* is {own}."),
    };
    let weighted =
        |(at, weight): &(usize, Rational)| say!("{choice} with probability {weight}", choice = opponents.choice(*at));
    let theirs = match punishment.mixture[..] {
        [(only, _)] => opponents.choice(only),
        _ => listed(punishment.mixture.iter().map(weighted), "and"),
    };
    let earned = |(own, payoff)| say!("{payoff} from {own}", own = names.strategy(player, own));
    let allowed = listed(punishment.payoffs.iter().enumerate().map(earned), "and");
    let at_most = say!(count = names.0.players.len() - 1 =>
        "If {others} plays {theirs}, then {who} gets {allowed}, so at most {value}." |
        "If {others} play {theirs}, then {who} gets {allowed}, so at most {value}.");
    let lead = say!("The two differ, so allow mixtures, and solve {who}’s payoffs as a zero-sum game.");
    vec![
        Block::Paragraph(sentences([lead].into_iter().chain(equalising(opponents, security, value)))),
        Block::List(vec![sentences([at_least, earnings]), at_most]),
        Block::Paragraph(say!("So {who}’s *security level* and *minmax value* are both *{value}*.")),
    ]
}

/// For a mixture of two strategies, the two choices of the others at whose crossing the worst case is greatest.
fn equalising(opponents: &Opponents, security: &Guarantee, value: &Rational) -> Option<Prose> {
    let (names, player) = (opponents.names, opponents.player);
    let [(first, weight), (second, _)] = &security.mixture[..] else { return None };
    let ends = |at: usize| [first, second].map(|&own| names.0.payoff(opponents.profile(own, at), player));
    let mut worst = (0..opponents.count()).filter(|&at| security.payoffs[at] == *value);
    let rising = worst.clone().find(|&at| ends(at)[0] > ends(at)[1])?;
    let falling = worst.find(|&at| ends(at)[0] < ends(at)[1])?;
    let letter = weight_letter();
    let line = |at: usize| average(ends(at), &letter);
    Some(say!(
        "With probability ${letter}$ on {first} and $1 - {letter}$ on {second}, the payoff rises with ${letter}$ against {up} and falls against {down}. The smaller of the two is greatest where ${rises} = {falls}$, at ${letter} = {weight}$.",
        first = names.strategy(player, *first),
        second = names.strategy(player, *second),
        up = opponents.choice(rising),
        down = opponents.choice(falling),
        rises = line(rising),
        falls = line(falling)
    ))
}
