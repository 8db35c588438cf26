//! The cells and headings of a grid.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::labels::short;
use maximin_document::render::html::{escape, player_class};
use maximin_exact::{Formula, Rational, decimal};
use maximin_games::game::Form;
use maximin_games::table::Table;
use maximin_notation::Draft;
use maximin_worker::Inspection;

use super::draft::{Source, choices};
use super::place::Place;
use crate::editor::field::Field;
use crate::editor::{Fault, FaultMark};
use crate::state::{Store, store};
use crate::widgets::{IconButton, icon};

/// Which profile a cell stands for. Editing a payoff leaves this as it is.
#[derive(Default, PartialEq)]
pub struct Identity {
    pub label: String,
    /// The cell itself, and the strategies that lead to it.
    pub parts: Vec<GamePart>,
}

/// `choices` has each player's strategy at the `cell`, and `labels` the names of all their strategies.
pub fn identity(cell: GamePart, choices: &[usize], labels: &[Vec<String>]) -> Identity {
    let label = choices.iter().zip(labels).map(|(&at, labels)| &labels[at]).join(", ");
    let strategies = choices.iter().enumerate().map(|(player, &strategy)| GamePart::Strategy { player, strategy });
    Identity { label, parts: [cell].into_iter().chain(strategies).collect() }
}

#[derive(Default, PartialEq)]
struct Content {
    text: String,
    /// The markup that lies over a cell of several payoffs, or of formulas.
    tuple: String,
    has_values: bool,
    is_equilibrium: bool,
    is_invalid: bool,
    fault: Option<Fault>,
}

fn content(store: Store, place: Place) -> Option<Content> {
    let game = store.inspection();
    let inspection = game.table(place.state)?;
    let draft = inspection.draft.as_ref()?;
    let (profile, players) = (place.profile(draft)?, draft.players.len());
    let (text, cell) = (draft.cells.get(profile)?, place.state.unwrap_or(0) * draft.cells.len() + profile);
    // A state's table keeps its colours while another state is faulty.
    let best = game.best_responses.get(cell).or(inspection.best_responses.get(profile)).copied();
    let is_equilibrium = match place.state {
        Some(state) => store.played().get(state) == Some(&cell),
        None => best.is_some_and(|best| best.count_ones() as usize == players),
    };
    let valued = best.and_then(|best| valued_markup(inspection, profile, best));
    let tuple = || match best? {
        best if draft.symmetric => Some(coloured(&[text], best)),
        best => tuple_markup(text, players, best).filter(|_| !inspection.is_matrix),
    };
    Some(Content {
        text: text.to_string(),
        has_values: valued.is_some(),
        tuple: valued.or_else(tuple).unwrap_or_default(),
        is_equilibrium,
        is_invalid: inspection.faulty_cells.binary_search(&profile).is_ok(),
        fault: inspection
            .cell_spans
            .iter()
            .find(|(cell, _)| *cell == profile)
            .map(|(_, at)| (text.to_string(), at.clone())),
    })
}

/// The payoffs that are written in a cell, if any of them has a parameter.
pub fn written_formulas(table: &Table, profile: usize) -> Option<Vec<Formula>> {
    let written = table.formulas.as_ref().filter(|formulas| formulas.rule().is_none())?.written_at(profile);
    written.iter().any(|formula| !formula.variables().is_empty()).then_some(written)
}

/// A cell's formulas over their present values.
fn valued_markup(inspection: &Inspection, profile: usize, best: u64) -> Option<String> {
    let Form::Table(table) = &inspection.game()?.form else { return None };
    let written = written_formulas(table, profile)?;
    let (formulas, values) = match inspection.draft.as_ref().filter(|draft| draft.symmetric) {
        Some(_) if written[0].variables().is_empty() => return None,
        Some(draft) => {
            let gain = table.payoff(profile, 0);
            (coloured(&[draft.cells.get(profile)?], best), vec![if draft.losses { -gain } else { gain }])
        }
        None if inspection.is_matrix => (payoff_markup(&written[0].to_string(), "span", ""), table.written_at(profile)),
        None => (coloured(&written.iter().map(ToString::to_string).collect_vec(), best), table.written_at(profile)),
    };
    let values = values.iter().map(present_value).join(", ");
    Some(format!("<div>{formulas}</div><div class=\"values\">{values}</div>"))
}

/// A short decimal where that is exact, as a slider shows it.
pub fn present_value(value: &Rational) -> String {
    let (text, is_exact) = decimal(value, 3);
    if is_exact && text.len() <= 7 { text.replace('-', "−") } else { short(value, 7) }
}

/// A cell's payoffs as they were spelled, in the players' colours, with best responses underlined.
/// `None` unless the cell plainly has a part for each player.
fn tuple_markup(text: &str, players: usize, best: u64) -> Option<String> {
    let inside = text.trim_matches(['(', ')', '[', ']', ' ']);
    let parts: Vec<&str> = inside.split(if inside.contains(';') { ';' } else { ',' }).collect();
    (parts.len() == players).then(|| coloured(&parts, best))
}

fn coloured(payoffs: &[impl AsRef<str>], best: u64) -> String {
    let tag = |player: usize| if best >> player & 1 == 1 { "u" } else { "span" };
    payoffs
        .iter()
        .enumerate()
        .map(|(player, text)| payoff_markup(text.as_ref(), tag(player), &player_class(player)))
        .join(", ")
}

fn payoff_markup(text: &str, tag: &str, class: &str) -> String {
    format!("<{tag} class=\"{class}\">{}</{tag}>", escape(&text.trim().replace('-', "−")))
}

/// The classes of a box that is lit, or struck out, together with any of `parts`.
pub fn marking(store: Store, parts: &[GamePart]) -> &'static str {
    let (marks, among) = (store.marks.read(), |marked: &[GamePart]| parts.iter().any(|part| marked.contains(part)));
    match (among(&store.lit.read()) || among(&marks.lit), among(&marks.struck)) {
        (false, false) => "",
        (true, false) => " lit",
        (false, true) => " struck",
        (true, true) => " lit struck",
    }
}

#[component]
pub fn Cell(place: Place) -> impl IntoView {
    let store = store();
    let source = Source { store, state: place.state };
    let of_draft = move |draft: &Draft| {
        place.profile(draft).map(|at| identity(source.cell(at), &choices(draft, at), &draft.strategies))
    };
    let identity = Memo::new(move |_| source.with_draft(of_draft).flatten().unwrap_or_default());
    let content = Memo::new(move |_| content(store, place).unwrap_or_default());
    let class = move || {
        let content = content.read();
        let circled = if content.is_equilibrium { " circled" } else { "" };
        let paired = if content.tuple.is_empty() { "" } else { " paired" };
        let valued = if content.has_values { " valued" } else { "" };
        [marking(store, &identity.read().parts), circled, paired, valued].concat()
    };
    let points = move || identity.read().parts.iter().map(|part| part.token()).join(" ");
    view! {
        <div role="gridcell" class=class aria-colindex=place.column + 1 data-place=place.token() data-points=points style:--at=(place.column - 1).to_string()>
            <Field
                id=place.token()
                label=move || identity.read().label.clone()
                is_invalid=move || content.read().is_invalid
                value=move || content.read().text.clone()
                set=move |text| source.type_in_cell(place, text)
            />
            <FaultMark fault=Signal::derive(move || content.read().fault.clone()) />
            <span class="tuple" aria-hidden="true" inner_html=move || content.read().tuple.clone()></span>
        </div>
    }
}

/// The name of a row or a column, with the button that removes it.
#[component]
pub fn StrategyHeading(place: Place) -> impl IntoView {
    let store = store();
    let source = Source { store, state: place.state };
    let (player, number) = if place.row == 0 { (1, place.column) } else { (0, place.row) };
    let strategy = number - 1;
    let (part, name) = (GamePart::Strategy { player, strategy }, Memo::new(move |_| source.label(player, strategy)));
    let label = if player == 0 { format!("Name of row {number}") } else { format!("Name of column {number}") };
    let removal = move || {
        let name = name.get();
        if player == 0 { format!("Remove row {name}") } else { format!("Remove column {name}") }
    };
    view! {
        <div
            role=["rowheader", "columnheader"][player]
            class=move || player_class(player) + marking(store, &[part])
            aria-colindex=place.column + 1
            data-place=place.token()
            data-points=part.token()
            style:--at=strategy.to_string()
        >
            <Field id=place.token() label value=name set=move |name| source.rename_strategy(&place.token(), player, strategy, name) />
            <span class="wrapped" aria-hidden="true" data-name=name></span>
            <IconButton outline=icon::CLOSE label=removal disabled=move || source.count(player) == 1 action=move || source.remove_strategy(player, strategy) />
        </div>
    }
}
