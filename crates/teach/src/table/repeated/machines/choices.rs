//! The controls by which the reader picks machines, and what cooperation means.

use itertools::Itertools;
use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, grouped};
use maximin_games::analysis::Unavailable;
use maximin_games::table::repeated::machines::{Machine, Named, Profile, Roles};
use maximin_games::table::{Analyses, Table};
use maximin_notation::machines::{read, write};

use super::wording::meaning;
use crate::settings::Setting;
use crate::table::exercises::MOST_CELLS;
use crate::table::names::Names;
use crate::table::repeated::stage;
use crate::topic_writer::TopicWriter;

const USUAL_LENGTH: usize = 2;
const LONGEST_PUNISHMENT: usize = 10;

/// For each player, the setting that picks a machine and the one that holds their own.
const SEATS: [[Setting; 2]; 2] =
    [[Setting::RowMachine, Setting::RowStates], [Setting::ColumnMachine, Setting::ColumnStates]];

/// The roles that stand until the reader picks others.
pub fn usual_roles(analyses: &Analyses, budget: &mut Budget) -> Result<Roles, Unavailable> {
    if analyses.table.profile_count() > MOST_CELLS {
        let limit = grouped(MOST_CELLS);
        return Err(Unavailable::PastLimit(format!("The table is over the limit of {limit} cells for machines.")));
    }
    Ok(analyses.usual_roles(budget)?)
}

pub fn roles(out: &mut TopicWriter, table: &Table, usual: Roles) -> Roles {
    let columns = table.count(1);
    let mut pick = |setting, label, [row, column]: Profile| {
        let cell = stage::pick(out, setting, label, table, row * columns + column);
        [cell / columns, cell % columns]
    };
    let cooperate = pick(Setting::Cooperate, "Cooperation", usual.cooperate);
    Roles { cooperate, punish: pick(Setting::Punish, "Punishment", usual.punish) }
}

pub fn roles_in_words(table: &Table, roles: &Roles) -> Prose {
    let [cooperate, punish] = [roles.cooperate, roles.punish].map(|profile| Names(table).profile(&profile));
    say!(
        "A player *cooperates* by playing their part of {cooperate}, and *punishes* by their part of {punish}. To *defect* is to do anything but cooperate."
    )
}

/// The rounds of a limited punishment, which are asked for only if they are `needed`.
pub fn length(out: &mut TopicWriter, is_needed: bool) -> usize {
    match is_needed {
        true => out.whole(Setting::PunishFor, "Rounds of punishment", USUAL_LENGTH, 1..=LONGEST_PUNISHMENT),
        false => USUAL_LENGTH,
    }
}

/// A named machine, or the reader's own text that starts from it.
#[derive(Clone, Copy)]
pub struct Pick {
    named: Named,
    is_own: bool,
    /// The reader has changed that text, so the named machine no longer matters.
    is_edited: bool,
}

/// The key of “Your own” remembers what was picked before it, as in `own-grim`, so that the text can start from that.
fn own_key(named: Named) -> String {
    if named == Named::TitForTat { "own".into() } else { format!("own-{}", named.key()) }
}

/// The column player has the row player's named machine until the reader picks another.
pub fn picks(out: &mut TopicWriter, table: &Table) -> [Pick; 2] {
    let mut usual = 0;
    [0, 1].map(|player| {
        let setting = SEATS[player][0];
        let typed = out.typed(setting);
        let is_set = |named: &Named| typed.is_some_and(|key| key == named.key() || key == own_key(*named));
        let last = Named::ALL.iter().position(is_set).unwrap_or(usual);
        let label = |named: Named| match named {
            Named::Grim => "Grim (anybody’s defection)",
            Named::Grudger => "Grudger (the other’s defection)",
            _ => named.title(),
        };
        let mut options = Vec::from(Named::ALL.map(|named| (named.key().to_owned(), label(named).to_owned())));
        options.push((own_key(Named::ALL[last]), "Your own".into()));
        let chosen = out.choice_from(setting, &Names(table).player_labels()[player], &options, usual);
        usual = last;
        let is_own = chosen == Named::ALL.len();
        Pick { named: Named::ALL[last], is_own, is_edited: is_own && out.typed(SEATS[player][1]).is_some() }
    })
}

/// The machines that are picked, with what each does. `None` while a text is empty or at fault.
pub fn machines(
    out: &mut TopicWriter,
    table: &Table,
    roles: &Roles,
    picks: [Pick; 2],
) -> Option<([Machine; 2], Vec<Block>)> {
    let length = length(out, picks.iter().any(|pick| pick.named.has_length() && !pick.is_edited));
    let [row, column] = [0, 1].map(|player| {
        let (Pick { named, is_own, .. }, who) = (picks[player], &Names(table).player_labels()[player]);
        let machine = named.machine(player, roles, length);
        if !is_own {
            return Some((machine, vec![Block::Paragraph(meaning(named, length))]));
        }
        let only = |text: &str| {
            let all = read(text, table, roles, player).map_err(|fault| fault.to_string())?;
            all.into_iter().exactly_one().map_err(|_| say!("Write just one machine here, with a line for each state."))
        };
        let label = format!("{who}’s states, starting in the first");
        let own = out.lines(SEATS[player][1], &label, &write(&machine, table), EXAMPLE, only)?;
        let blocks = rules(&own, table, say!("{who}’s machine", who = Names(table).player(player)));
        Some((own, blocks.into()))
    });
    let ((row, first), (column, second)) = row.zip(column)?;
    Some(([row, column], if first == second { first } else { [first, second].concat() }))
}

pub const EXAMPLE: &str = "calm: cooperate, if the other defects go to angry\nangry: punish, then go to calm";

/// A machine of the reader's, as it was understood.
pub fn rules(machine: &Machine, table: &Table, name: Prose) -> [Block; 2] {
    [
        Block::Paragraph(say!(
            "{name} starts in the first of these states. It follows the first rule that fits, and otherwise stays."
        )),
        Block::List(write(machine, table).lines().map(Prose::from).collect()),
    ]
}
