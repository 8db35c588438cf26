//! The coalitional game of a table, in which a coalition is worth what it can guarantee.

use itertools::Itertools;
use maximin_document::{Block, Cell, Prose, say};
use maximin_exact::Budget;
use maximin_games::coalitional::{self, Coalition, Found, Sense};
use maximin_games::game::{About, Form};
use maximin_games::table::Analyses;
use maximin_games::table::coalitions::AgainstTheRest;
use maximin_games::{Analysis, Game};
use maximin_notation::Format;
use maximin_notation::coalitional::listed;

use super::cooperation;
use super::names::Names;
use crate::author::{Author, Topic, further};
use crate::coalitional::words::{Words, allocation, row, table};
use crate::coalitional::{answer, statement};
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("coalitions", "What coalitions can guarantee", Analysis::Guarantees);

/// The game of each coalition is shown for a table with at most this many players and cells.
const MOST_WORKED: (usize, usize) = (3, 18);

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if analyses.has_coalitions() && cooperation::is_offered(analyses, author, TOPIC) {
        author.explore(TOPIC, |out, budget| write(analyses, out, budget));
    }
}

fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (players, worths) = (analyses.table.players.len(), analyses.guarantees_of_coalitions()?.clone());
    let game = listed(&analyses.table.players, Sense::Worth, worths);
    out.say(say!("Let the members of a coalition choose together and pool their payoffs, while all the others try to hold that sum down. The coalition is worth the value of this zero-sum game. All the players together are worth the largest sum of payoffs."));
    out.extend(statement::blocks(&game));
    if players <= MOST_WORKED.0 && analyses.table.profile_count() <= MOST_WORKED.1 {
        let mut blocks = Vec::new();
        for coalition in Coalition::by_size(players).filter(|coalition| coalition.size() < players) {
            blocks.extend(against_the_rest(
                analyses,
                Words(&game),
                coalition,
                &analyses.against_the_rest(coalition, budget)?,
            ));
        }
        out.add(Block::Folded { summary: "The game of each coalition".into(), blocks });
    }
    let first = out.blocks.len();
    answer::write(&coalitional::Analyses::of(&game, analyses.results.allowance), out, budget)?;
    if let Some(Block::Headline(sentence)) = out.blocks.get(first).cloned() {
        out.blocks[first] = Block::Paragraph(sentence);
    }
    let about = About { title: TOPIC.title.into(), story: String::new() };
    let text = Format::Text.write(&Game { about, form: Form::Coalitional(game) });
    out.add(Block::Open { label: "Open the coalitional game".into(), text });
    Ok(())
}

fn against_the_rest(analyses: &Analyses, words: Words, coalition: Coalition, found: &AgainstTheRest) -> [Block; 2] {
    let (AgainstTheRest { choices: [rows, columns], gains, solution }, names) = (found, Names(analyses.table));
    let choice = |side: Coalition, profile: usize| {
        Prose::join(side.members().map(|member| names.strategy(member, analyses.table.choice(profile, member))), ", ")
    };
    let rest = Coalition::grand(words.count()).minus(coalition);
    let head = ["".into()].into_iter().chain(columns.iter().map(|&profile| choice(rest, profile)));
    let rows = rows.iter().enumerate().map(|(at, &profile)| row(Cell::new(choice(coalition, profile)), gains.row(at)));
    let [own, others] = solution.mixes.each_ref().map(|mix| allocation(mix));
    let proof = say!(
        "{it} makes sure of {value} by mixing the rows as {own}. The others hold it to that by mixing the columns as {others}.",
        it = words.coalition(coalition),
        value = &solution.value
    );
    [Block::Paragraph(proof), table(head, rows.collect_vec(), (0, 0))]
}
