//! The topic of a round robin with noise.

use itertools::Itertools;
use maximin_document::labels::{clipped, equation, magnitude};
use maximin_document::scene::Ink;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, say};
use maximin_exact::input::excerpt;
use maximin_exact::{Budget, Budgeted, Range, Rational, Real, fraction};
use maximin_games::Analysis;
use maximin_games::table::repeated::machines::{Machine, Named, Roles, Standings, Tournament};
use maximin_games::table::{Analyses, Table};
use maximin_notation::machines::read;

use super::choices;
use super::opening::opening;
use super::wording::meaning;
use crate::author::{Author, Topic, further};
use crate::plot::{Curve, Guide, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::table::cooperation;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("tournament", "A tournament of machines", Analysis::Repeated);

const USUAL: &str = "tit for tat, tit for two tats, suspicious tit for tat, grudger, win-stay lose-shift, alternation, always cooperate, always defect";
const MOST_ENTRANTS: usize = 16;
const MOST_ROUNDS: usize = 1000;
/// The rounds of one match that are worked.
const ROUNDS_WORKED: usize = 3;
const SAMPLES: usize = 24;
const INKS: [Ink; 8] = [
    Ink::Player(0),
    Ink::Player(1),
    Ink::Player(2),
    Ink::Player(3),
    Ink::Player(4),
    Ink::Accent,
    Ink::Text,
    Ink::Muted,
];

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if !cooperation::is_offered_to_two(analyses, author, TOPIC) {
        return;
    }
    let table = analyses.table;
    author.explore(TOPIC, |out, budget| {
        let usual = choices::usual_roles(analyses, budget)?;
        let rounds = out.whole(Setting::MatchRounds, "Rounds", 50, 1..=MOST_ROUNDS);
        let noise = out.number(Setting::Noise, "Noise", fraction(1, 100), &Range::closed(Rational::ZERO, fraction(1, 2)));
        let roles = choices::roles(out, table, usual);
        let (entrants, about) = entrants(out, table, &roles);
        if entrants.is_empty() {
            out.say(say!("Enter at least one machine. The named ones are {all}.", all = all_names()));
            return Ok(());
        }
        let tournament = Tournament::new(table, &roles, &entrants, rounds);
        let standings = tournament.standings(&noise, budget)?;
        let results = Results::of(&entrants, &standings, rounds);
        out.say(results.winner());
        out.add(Block::Table(results.ranking()));
        out.extend(results.plot(&tournament, &noise, budget)?.map(Block::from));
        out.heading("The matches");
        out.say(say!(rounds =>
            "Each machine meets each, and its own twin, for 1 round. It plays once in each seat, and scores the mean." |
            "Each machine meets each, and its own twin, for {rounds} rounds without discounting. It plays once in each seat, and scores the mean."));
        out.add(Block::Table(results.scores()));
        out.add(Block::Aside(say!("Scores are computed exactly and then rounded. The ranking compares the exact ones.")));
        if table.written_as_losses() {
            out.add(Block::Aside(say!("Payoffs here are gains, so a loss is negative.")));
        }
        let [first, last] = [0, entrants.len() - 1].map(|place| &entrants[results.order[place]]);
        out.extend(opening(table, [&first[0], &last[1]], &roles, &noise, rounds.min(ROUNDS_WORKED), budget)?);
        out.add(Block::Folded { summary: "What each machine does".into(), blocks: about });
        Ok(())
    });
}

fn all_names() -> Prose {
    listed(Named::ALL.map(|named| named.title().to_lowercase()), "and")
}

/// Other names that enter a machine. The first heads its column of scores.
fn nicknames(named: Named) -> &'static [&'static str] {
    match named {
        Named::TitForTat => &["TFT"],
        Named::SuspiciousTitForTat => &["STFT"],
        Named::TitForTwoTats => &["TF2T"],
        Named::AlwaysCooperate => &["AllC"],
        Named::AlwaysDefect => &["AllD"],
        Named::Grim => &["Grim", "grim trigger"],
        Named::Grudger => &["Grudger"],
        Named::WinStayLoseShift => &["WSLS", "Pavlov"],
        Named::Punishment => &["LP"],
        Named::Retaliation => &["LR"],
        Named::Alternation => &["Alt"],
        Named::TakeTurns => &["Turns"],
    }
}

/// Only letters count, so `Tit-for-Tat` will do.
fn named(text: &str) -> Result<Vec<Named>, Prose> {
    let letters = |text: &str| text.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "");
    let find = |name: &str| {
        let fits = |known: &str| letters(known) == letters(name);
        let found =
            Named::ALL.into_iter().find(|&named| fits(named.key()) || nicknames(named).iter().copied().any(fits));
        found.ok_or_else(|| {
            say!("No machine is called {name}. The named ones are {all}.", name = excerpt(name), all = all_names())
        })
    };
    // Books often write that name with a comma.
    let text = text.to_lowercase().replace("stay,", "stay");
    let all: Vec<Named> =
        text.split([',', ';', '\n']).filter(|name| !name.trim().is_empty()).map(find).try_collect()?;
    if all.len() > MOST_ENTRANTS { Err(too_many()) } else { Ok(all) }
}

fn too_many() -> Prose {
    say!("The tournament is over the limit of {MOST_ENTRANTS} machines.")
}

/// Each entrant's machine for each seat, and what they do.
fn entrants(out: &mut TopicWriter, table: &Table, roles: &Roles) -> (Vec<[Machine; 2]>, Vec<Block>) {
    let named = out.lines(Setting::Entrants, "Named machines", USUAL, USUAL, named).unwrap_or_default();
    let length = choices::length(out, named.iter().any(|named| named.has_length()));
    let mut entrants =
        named.iter().map(|named| [0, 1].map(|player| named.machine(player, roles, length))).collect_vec();
    let mut about = vec![Block::Paragraph(choices::roles_in_words(table, roles))];
    about.extend(
        Named::ALL.into_iter().filter(|one| named.contains(one)).map(|one| Block::Paragraph(meaning(one, length))),
    );
    if out.switch(Setting::EnterOwn, "Enter your own") {
        let example = format!("machine: Forgiving\n{}", choices::EXAMPLE);
        let both_seats = |text: &str| {
            let [rows, columns] =
                [0, 1].map(|player| read(text, table, roles, player).map_err(|fault| fault.to_string()));
            let own = rows?.into_iter().zip(columns?).map(<[Machine; 2]>::from).collect_vec();
            if named.len() + own.len() > MOST_ENTRANTS { Err(too_many()) } else { Ok(own) }
        };
        for own in out.lines(Setting::Machines, "Your own machines", &example, &example, both_seats).unwrap_or_default()
        {
            about.extend(choices::rules(&own[0], table, say!("*{name}*", name = &own[0].name)));
            entrants.push(own);
        }
    }
    (entrants, about)
}

struct Results<'a> {
    entrants: &'a [[Machine; 2]],
    standings: &'a Standings,
    rounds: usize,
    /// The entrants, best first.
    order: Vec<usize>,
    /// The decimal places that give the largest score three digits.
    places: u32,
}

impl<'a> Results<'a> {
    fn of(entrants: &'a [[Machine; 2]], standings: &'a Standings, rounds: usize) -> Self {
        let order = (0..entrants.len()).sorted_by_key(|&entrant| standings.place(entrant)).collect();
        let largest = standings.scores.least().abs().max(standings.scores.greatest().abs());
        let places = if largest.is_zero() { 0 } else { (2 - magnitude(&largest)).max(0) as u32 };
        Self { entrants, standings, rounds, order, places }
    }

    fn name(&self, entrant: usize) -> &str {
        &self.entrants[entrant][0].name
    }

    /// A name that is short enough for a legend, or for the head of a column.
    fn short_name(&self, entrant: usize) -> String {
        let name = self.name(entrant);
        clipped(
            Named::ALL.into_iter().find(|named| named.title() == name).map_or(name, |named| nicknames(named)[0]),
            80.0,
        )
    }

    fn winner(&self) -> Prose {
        let first = self.order.iter().filter(|&&entrant| self.standings.place(entrant) == 1);
        let first = first.map(|&entrant| self.name(entrant)).unique().collect_vec();
        say!(count = first.len() =>
            "*{names}* has the highest expected score." | "*{names}* tie for the highest expected score.",
            names = listed(first.iter().copied(), "and"))
    }

    fn ranking(&self) -> MarkedTable {
        let means = &self.standings.means;
        // Enough places to tell apart those that differ, within reason.
        let tell_apart = |places: &u32| means.iter().sorted().dedup().map(|mean| rounded(mean, *places)).all_unique();
        let places = (self.places + 1..self.places + 7).find_or_last(tell_apart).unwrap_or_default();
        let row = |&entrant: &usize| {
            let each = &means[entrant] / Rational::from(self.rounds as i64);
            let numbers = [rounded(&means[entrant], places), rounded(&each, self.places + 1 + self.rounds.ilog10())];
            let (place, name, short) = (self.standings.place(entrant), self.name(entrant), self.short_name(entrant));
            let name = if name == short { say!("{place}. {name}") } else { say!("{place}. {name} ({short})") };
            [Cell::new(name)].into_iter().chain(numbers.map(Cell::new)).collect()
        };
        let head = ["machine", "mean score", "per round"].map(Cell::new).into();
        MarkedTable { head, rows: self.order.iter().map(row).collect(), ..MarkedTable::default() }
    }

    fn scores(&self) -> MarkedTable {
        let name = |&entrant: &usize| Cell::new(self.short_name(entrant));
        let row = |&own: &usize| {
            let score = |&other: &usize| {
                Cell::new(rounded(&self.standings.scores[(own, other)], self.places)).marked(Mark::Shaded, own == other)
            };
            [name(&own)].into_iter().chain(self.order.iter().map(score)).collect()
        };
        MarkedTable {
            caption: say!("The expected score of each row against each column"),
            head: [Cell::default()].into_iter().chain(self.order.iter().map(name)).collect(),
            rows: self.order.iter().map(row).collect(),
            margins: (0, 0),
        }
    }

    /// Of more entrants than there are inks, it shows the best. They keep their order, so that a slider moves no colour.
    fn plot(&self, tournament: &Tournament, noise: &Rational, budget: &mut Budget) -> Budgeted<Option<Plot>> {
        // Scores change fastest near 0.
        let levels = (0..=SAMPLES).map(|at| (at as f64 / SAMPLES as f64).powi(2) / 2.0).collect_vec();
        let means: Vec<Vec<f64>> =
            levels.iter().map(|&level| tournament.approximate_means(level, budget)).try_collect()?;
        let piece = |entrant: usize| {
            Piece::through(
                levels.iter().zip(&means).map(|(&level, means)| [level, means[entrant] / self.rounds as f64]).collect(),
            )
        };
        let shown = self.order.iter().take(INKS.len()).sorted().zip(INKS);
        let curves =
            shown.map(|(&entrant, ink)| Curve::new(self.short_name(entrant), ink, vec![piece(entrant)])).collect_vec();
        let name = if curves.len() < self.order.len() { "score per round, of the best 8" } else { "score per round" };
        let y = Scale::covering(name, curves.iter().flat_map(|curve| curve.pieces[0].heights()));
        let about = "Each machine’s expected score per round, against the probability that an action slips.";
        let mut plot = Plot::new(about, Scale::new("noise", Rational::ZERO, fraction(1, 2)), y);
        (plot.curves, plot.present) = (curves, Some(Guide::new(noise.to_f64(), equation("noise", noise, 7))));
        Ok(Some(plot).filter(Plot::is_drawable))
    }
}

fn rounded(number: &Rational, places: u32) -> String {
    Real::from(number.clone()).decimal(places).replace('-', "−")
}
