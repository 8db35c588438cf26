//! The count of a small board's positions, endings and plays.

use maximin_document::{Block, Cell, MarkedTable, Prose, say};
use maximin_exact::{Budget, Budgeted, grouped};
use maximin_games::positional::Analyses;
use maximin_games::positional::census::{Census, Count};
use maximin_games::positional::isomorphism::MOST_SYMMETRIES;

use super::words::roles;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Census { in_all, up_to_symmetry } = Census::of(analyses.game, &analyses.state, budget)?;
    let counts: Vec<Count> = [in_all].into_iter().chain(up_to_symmetry.map(|(_, count)| count)).collect();
    let row = |title: Prose, pick: &dyn Fn(&Count) -> u64| -> Vec<Cell> {
        [Cell::new(title)].into_iter().chain(counts.iter().map(|count| Cell::new(grouped(pick(count))))).collect()
    };
    let [first, second] = roles(analyses.game.rules);
    let results = [say!("won by {first}"), say!("won by {second}"), say!("drawn")];
    let by_result = |title: &str, pick: fn(&Count) -> [u64; 3]| {
        let possible = (0..3).filter(|&result| in_all.endings[result] > 0);
        let parts = possible.map(|at| row(say!("{title} {result}", result = &results[at]), &|count| pick(count)[at]));
        [row(title.into(), &|count| pick(count).iter().sum())].into_iter().chain(parts).collect::<Vec<_>>()
    };
    let positions = vec![row("Positions".into(), &|count| count.positions)];
    let rows =
        [positions, by_result("Endings", |count| count.endings), by_result("Plays", |count| count.plays)].concat();
    let head = ["From here", "In all", "Up to symmetry"][..=counts.len()].iter().copied().map(Cell::new).collect();
    let symmetry = match up_to_symmetry {
        Some((1, _)) => say!("This position has no symmetry."),
        Some((count, _)) => say!(
            "This position has {count} symmetries. Up to symmetry, alike positions count once, and so do two claims that lead to them."
        ),
        None => say!(
            "A count up to symmetry needs listed sets, and at most {most} symmetries.",
            most = grouped(MOST_SYMMETRIES)
        ),
    };
    let ending = say!("A play goes on until a set ends it or the board is full. {symmetry}");
    Ok(vec![Block::Table(MarkedTable { head, rows, ..Default::default() }), Block::Paragraph(ending)])
}
