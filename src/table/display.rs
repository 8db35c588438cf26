//! The table to look at or to mark, in a lecture, an exercise or a locked embed.

use std::sync::Arc;

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::render::html::{self, escape, player_class};
use maximin_document::scene::{TEXT_SIZE, text_width};
use maximin_document::{GamePart, Prose, algebra};
use maximin_games::game::{Form, Game};
use maximin_games::table::Table;
use maximin_teach::exercise::Input;
use maximin_teach::table::exercises::MOST_CELLS;
use maximin_worker::Inspection;

use super::cell::{Identity, identity, marking, present_value, written_formulas};
use crate::family::Picking;
use crate::state::store;

/// How the cells are shown.
#[derive(Clone, Copy)]
pub struct Manner<'a> {
    pub picking: Option<Picking>,
    /// For each cell, a bit for every player who is marked as best-responding. It may be empty.
    pub best_responses: &'a [u64],
    /// Of a state's table: the number of the state, and the cell that has the ring.
    pub state: Option<(usize, Option<usize>)>,
}

/// If it `is_solved`, the table has the marks that the grid has.
pub fn display(picking: Option<Picking>, is_solved: bool) -> AnyView {
    let store = store();
    // The last table keeps its place while the text is invalid.
    let has_table =
        |inspection: &Arc<Inspection>| inspection.game().is_some_and(|game| matches!(game.form, Form::Table(_)));
    let latest = move |last: Option<&Option<Arc<Inspection>>>| {
        Some(store.inspection()).filter(has_table).or_else(|| last?.clone())
    };
    let (shown, is_walked) =
        (Memo::new_with_compare(latest, |_, _| true), Memo::new(move |_| store.marks.read().is_shown));
    let tables = move |inspection: Arc<Inspection>| {
        let Some(table) = inspection.game().map(Game::table) else { return ().into_any() };
        let is_marked = is_solved && !is_walked.get();
        let best_responses = if is_marked { &inspection.best_responses[..] } else { &[] };
        layers(table, Manner { picking, best_responses, state: None })
    };
    // The type does not change its size under a slider.
    let ems = Memo::new(move |last: Option<&usize>| {
        let ems = shown.get().and_then(|inspection| inspection.game().map(|game| ems(game.table()))).unwrap_or(1);
        last.filter(|_| store.is_sliding.get_untracked()).map_or(ems, |&last| last.max(ems))
    });
    view! { <div class="display" style:--ems=move || ems.get().to_string()>{move || shown.get().map(tables)}</div> }
        .into_any()
}

/// Rows and columns for each choice of the players after the second.
pub fn layers(table: &Table, manner: Manner) -> AnyView {
    if table.profile_count() > MOST_CELLS {
        return view! { <p class="note">"The table is over this view’s limit of 2,500 cells, so it is not shown."</p> }
            .into_any();
    }
    let count = table.strategies.iter().skip(2).map(Vec::len).product::<usize>();
    (0..count).map(|first| layer(table, first, manner)).collect_view().into_any()
}

/// About how wide the table is, in ems, from which the style sheet picks the largest type that fits.
pub fn ems(table: &Table) -> usize {
    let width = |text: &String| text_width(text) / TEXT_SIZE;
    let widest = |player: usize| table.strategies.get(player).into_iter().flatten().map(width).fold(0.0, f64::max);
    let cell = |profile: usize| match written_formulas(table, profile) {
        Some(formulas) => width(&formulas.iter().join(", ")),
        None => table.written_at(profile).iter().map(|number| width(&format!("{number} "))).sum(),
    };
    let cell = (0..table.profile_count().min(MOST_CELLS)).map(cell).fold(widest(1).max(2.2), f64::max);
    (widest(0).max(2.2) + 1.2 + (cell + 1.2) * table.strategies.get(1).map_or(1, Vec::len) as f64).ceil() as usize
}

/// The rows and columns whose top left cell is the profile `first`.
fn layer(table: &Table, first: usize, manner: Manner) -> AnyView {
    let strategy = move |player: usize, strategy: usize| {
        let label = &table.strategies[player][strategy];
        let markup = format!("<bdi class=\"name {}\">{}</bdi>", player_class(player), escape(label));
        let name = format!("{}: {label}", table.players[player]);
        part(vec![GamePart::Strategy { player, strategy }], name, Signal::stored(markup), manner.picking, false)
    };
    let has_columns = table.players.len() > 1;
    let columns = if has_columns { table.count(1) } else { 1 };
    let step = if has_columns { table.stride(1) } else { 0 };
    let row = |row: usize| {
        let cells = (0..columns)
            .map(|column| view! { <td>{cell(table, first + row * table.stride(0) + column * step, manner)}</td> });
        view! { <tr><th scope="row">{strategy(0, row)}</th>{cells.collect_view()}</tr> }
    };
    let heading =
        |column| view! { <th scope="col">{if has_columns { strategy(1, column) } else { "payoff".into_any() }}</th> };
    let role = |(player, own): (usize, usize)| {
        let name = &table.players[player];
        let lead = match player {
            0 => format!("{name} picks the row. "),
            1 => format!("{name} picks the column. "),
            _ => format!("{name} plays"),
        };
        view! { <span><bdi class=format!("name {}", player_class(player))>{lead}</bdi> {(player > 1).then(|| strategy(player, own))}</span> }
    };
    // The states share one sentence on who picks the row and the column.
    let said = if manner.state.is_some() { 2 } else { 0 };
    let caption = table.choices(first).into_iter().enumerate().skip(said).map(role).collect_view();
    let entries = table.written_as_losses().then_some(" Entries are losses.");
    view! {
        <div class="scroller" tabindex="0">
            <table>
                <caption>{caption}{entries}</caption>
                <thead><tr><td></td>{(0..columns).map(heading).collect_view()}</tr></thead>
                <tbody>{(0..table.count(0)).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn cell(table: &Table, profile: usize, Manner { picking, best_responses, state }: Manner) -> AnyView {
    let (store, numbers, formulas) = (store(), table.written_at(profile), written_formulas(table, profile));
    let cell = state.map_or(0, |(state, _)| state * table.profile_count()) + profile;
    let Identity { label, parts } = identity(GamePart::Cell(cell), &table.choices(profile), &table.strategies);
    let names = table.parameters().map(|parameters| parameters.names()).unwrap_or_default();
    let (name, payoffs, values): (_, Vec<Prose>, _) = match formulas {
        Some(formulas) => (
            format!("{label}: {}", formulas.iter().join(", ")),
            formulas.iter().map(|formula| algebra::formula(formula, &names)).collect(),
            format!(
                "<span class=\"values\"><span class=\"unseen\">, now </span>{}</span>",
                numbers.iter().map(present_value).join(", ")
            ),
        ),
        None => (
            format!("{label}: {}", numbers.iter().join(", ")),
            numbers.iter().map(Prose::from).collect(),
            String::new(),
        ),
    };
    let (best, is_tuple) = (best_responses.get(cell).copied().unwrap_or(0), payoffs.len() > 1);
    let payoff = move |(player, payoff): (usize, &Prose)| {
        let is_best = (is_tuple && best >> player & 1 == 1)
            || store.marks.read().claims.contains(&(GamePart::Cell(cell), player));
        let tag = if is_best { "u" } else { "span" };
        let class = if is_tuple { format!("payoff {}", player_class(player)) } else { String::new() };
        format!("<{tag} class=\"{class}\">{}</{tag}>", html::prose(payoff))
    };
    let markup = Memo::new(move |_| payoffs.iter().enumerate().map(payoff).join(", ") + &values);
    let is_ringed = state.map_or(best.count_ones() as usize == table.players.len(), |(_, ring)| ring == Some(cell));
    part(parts, name, markup.into(), picking, is_ringed)
}

/// A heading or a cell, which stands for the first of `parts` and is lit or struck with any of them.
fn part(
    parts: Vec<GamePart>,
    name: String,
    markup: Signal<String>,
    picking: Option<Picking>,
    is_ringed: bool,
) -> AnyView {
    let (store, own) = (store(), parts[0]);
    let is_circled = move || is_ringed || store.marks.read().circled.contains(&own);
    let class =
        Memo::new(move |_| ["part", marking(store, &parts), if is_circled() { " circled" } else { "" }].concat());
    let note = move || store.marks.read().notes.iter().find(|(part, _)| *part == own).map(|(_, note)| note.clone());
    let takes = if matches!(own, GamePart::Cell(_)) { Input::Cells } else { Input::Strategies };
    let content = move || {
        match picking.filter(|picking| picking.input.read().as_ref() == Some(&takes)) {
        Some(Picking { pick, .. }) => view! {
            <button type="button" class=class aria-label=name.clone() aria-pressed=move || is_circled().to_string() on:click=move |_| pick.run(own)>
                <span inner_html=markup></span>
            </button>
        }
        .into_any(),
        None => view! { <span class=class data-points=own.token()><span inner_html=markup></span><small>{note}</small></span> }.into_any(),
    }
    };
    content.into_any()
}
