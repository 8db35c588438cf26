//! A network as a graph, in which a click on two towns joins them, and the costs of its links.

use leptos::prelude::*;
use maximin_document::scene::Rect;
use maximin_notation::coalitional::CoalitionEdit;
use maximin_notation::coalitional::form::{Blank, CoalitionForm};
use maximin_teach::coalitional::figure::Towns;

use super::boxes::Boxes;
use crate::browser::{self, pixels};
use crate::canvas::{Canvas, Surface};
use crate::widgets::{IconButton, icon};

fn towns(form: &CoalitionForm) -> Option<Towns> {
    let link = |(at, ends): (usize, &[Option<usize>; 2])| {
        (ends.map(|end| end.unwrap_or(form.players.len())), form.text(Blank::Amount(at)).to_owned())
    };
    let names = form.players.iter().chain([&form.provider]).cloned().collect();
    Some(Towns { names, links: form.links.iter().enumerate().map(link).collect(), tree: Vec::new() })
}

#[component]
pub fn NetworkForm(boxes: Boxes) -> impl IntoView {
    let (surface, picked) = (Surface::new(), RwSignal::new(None::<usize>));
    let graph = Memo::new(move |_| boxes.with(towns));
    let whole = move || surface.size().map(|(width, height)| Rect::sized(width, height));
    let scene = Signal::derive(move || Some(graph.read().as_ref()?.scene(&whole()?, &boxes.store.lit.read())));
    let name =
        move |node: usize| graph.read().as_ref().and_then(|graph| graph.names.get(node).cloned()).unwrap_or_default();
    let pick = move |node: usize| match picked.get_untracked() {
        None => picked.set(Some(node)),
        Some(first) => {
            picked.set(None);
            join(boxes, [first, node]);
        }
    };
    let place = move |node: usize| {
        let bounds =
            Memo::new(move |_| Some(graph.read().as_ref().filter(|it| node < it.names.len())?.place(node, &whole()?)));
        let measure = move |of: fn(&Rect) -> f64| move || bounds.get().map(|bounds| pixels(of(&bounds)));
        view! {
            <button
                type="button" class="place" aria-label=move || name(node) aria-pressed=move || (picked.get() == Some(node)).to_string()
                style:left=measure(|it| it.left) style:top=measure(|it| it.top) style:width=measure(Rect::width)
                on:click=move |_| pick(node)
            ></button>
        }
    };
    let link = move |at: usize| {
        let ends = move || graph.read().as_ref().and_then(|graph| Some(graph.links.get(at)?.0));
        // Without its link to the provider, a town would have no cost of its own.
        let is_needed = move || boxes.with(|form| form.links.get(at).is_some_and(|ends| ends.contains(&None)));
        view! {
            <span class="member" data-link=at>
                <span class="ends">{move || ends().map(|[a, b]| format!("{}–{}", name(a), name(b)))}</span>
                {boxes.field(Blank::Amount(at), &format!("Cost of link {}", at + 1), "amount", "Cost")}
                <IconButton outline=icon::CLOSE label=format!("Remove link {}", at + 1) disabled=is_needed action=move || boxes.edit(CoalitionEdit::RemoveLink(at)) />
            </span>
        }
    };
    view! {
        {boxes.names("Add a town")}
        <div class="graph">
            <Canvas surface scene description=move || graph.read().as_ref().map(Towns::description).unwrap_or_default()>
                <For each=move || 0..=boxes.players() key=|node| *node children=place />
            </Canvas>
        </div>
        <p aria-live="polite">{move || picked.get().map_or("Click two places to join them.".into(), |node| format!("Now click the place to join to {}.", name(node)))}</p>
        <div class="members roster"><For each=move || 0..boxes.with(|form| form.links.len()) key=|at| *at children=link /></div>
    }
}

/// Adds the link if it is new, and turns to its cost.
fn join(boxes: Boxes, nodes: [usize; 2]) {
    let ends = nodes.map(|node| Some(node).filter(|&node| node < untrack(|| boxes.players())));
    boxes.edit(CoalitionEdit::Join(ends));
    request_animation_frame(move || {
        if let Some(link) = untrack(|| boxes.with(|form| form.link_between(ends))) {
            browser::focus(&format!("[data-link='{link}'] input"));
        }
    });
}
