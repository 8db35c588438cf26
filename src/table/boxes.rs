//! The boxes of a grid. They are kept by hand, because an edit may change hundreds at once.

use std::collections::VecDeque;
use std::ops::Range;

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::look::{Look, Model};
use super::place::Place;
use crate::widgets::icon;

const INPUT: &str = r#"<input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false">"#;

fn division(role: &str, markup: &str) -> Result<Element, JsValue> {
    let element = document().create_element("div")?;
    element.set_attribute("role", role)?;
    element.set_inner_html(markup);
    Ok(element)
}

/// An empty row heading, column heading and cell. Copying one is much quicker than parsing it.
fn templates() -> Result<[Element; 3], JsValue> {
    let icon = format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>"#, icon::CLOSE);
    let heading = format!(r#"{INPUT}<button type="button" class="icon-button" data-remove>{icon}</button>"#);
    let cell = format!(r#"{INPUT}<span class="tuple" aria-hidden="true"></span>"#);
    Ok([division("rowheader", &heading)?, division("columnheader", &heading)?, division("gridcell", &cell)?])
}

thread_local! {
    static TEMPLATES: Result<[Element; 3], JsValue> = templates();
}

/// Consecutive rows or boxes, which follow the first child of their parent.
struct Run<T> {
    first: usize,
    items: VecDeque<(Element, T)>,
}

impl<T> Run<T> {
    fn new() -> Self {
        Self { first: 0, items: VecDeque::new() }
    }

    /// Leaves what stays in range untouched, so that it keeps the focus. It stops short once it may not build.
    fn slide(
        &mut self,
        parent: &Element,
        range: &Range<usize>,
        may_build: &dyn Fn() -> bool,
        make: &dyn Fn(usize) -> Result<(Element, T), JsValue>,
    ) -> Result<(), JsValue> {
        let mut numbers = self.first..;
        self.items.retain(|(element, _)| {
            let stays = numbers.next().is_some_and(|number| range.contains(&number));
            if !stays {
                element.remove();
            }
            stays
        });
        self.first = if self.items.is_empty() { range.start } else { self.first.max(range.start) };
        // The style sheet leaves room for the missing ones by the numbers of the first and the last.
        let make = |number: usize| {
            let item = make(number)?;
            item.0.unchecked_ref::<HtmlElement>().style().set_property("--at", &number.to_string()).map(|()| item)
        };
        while self.first > range.start && may_build() {
            self.first -= 1;
            self.items.push_front(make(self.first)?);
            parent.first_element_child().ok_or(JsValue::NULL)?.after_with_node_1(&self.items[0].0)?;
        }
        for number in (self.first + self.items.len()..range.end).take_while(|_| may_build()) {
            let item = make(number)?;
            parent.append_child(&item.0)?;
            self.items.push_back(item);
        }
        Ok(())
    }
}

/// A cell or a heading.
struct Slot {
    place: Place,
    element: Element,
    input: HtmlInputElement,
    /// A cell's tuple, or a heading's button.
    extra: Element,
    shown: Look,
    /// That of the model which is shown.
    version: Option<u32>,
}

impl Slot {
    fn new(place: Place) -> Result<Self, JsValue> {
        let kind = place.heading().map_or(2, |(player, _)| player);
        let copy = TEMPLATES.with(|templates| templates.as_ref()?[kind].clone_node_with_deep(true))?;
        let element: Element = copy.unchecked_into();
        element.set_attribute("aria-colindex", &(place.column + 1).to_string())?;
        element.set_attribute("data-place", &place.token())?;
        let (input, extra) = element.first_element_child().zip(element.last_element_child()).ok_or(JsValue::NULL)?;
        Ok(Self { place, element, input: input.unchecked_into(), extra, shown: Look::default(), version: None })
    }

    /// Touches only what has changed.
    fn show(&mut self, model: &Model) -> Result<(), JsValue> {
        if self.version.replace(model.version) == Some(model.version) {
            return Ok(());
        }
        let (look, shown) = (model.look(self.place), &self.shown);
        if model.typing_in != Some(self.place) && self.input.value() != look.text {
            self.input.set_value(&look.text);
        }
        for (element, name, old, new) in [
            (&self.element, "class", &shown.class, &look.class),
            (&self.element, "data-points", &shown.points, &look.points),
            (&self.input, "aria-label", &shown.label, &look.label),
            (&self.extra, "aria-label", &shown.removal.0, &look.removal.0),
            (&self.extra, "title", &shown.removal.0, &look.removal.0),
        ] {
            if old != new {
                element.set_attribute(name, new)?;
            }
        }
        if look.removal.1 != shown.removal.1 {
            self.extra.toggle_attribute("disabled")?;
        }
        match (shown.is_faulty, look.is_faulty) {
            (false, true) => self.input.set_attribute("aria-invalid", "true")?,
            (true, false) => self.input.remove_attribute("aria-invalid")?,
            _ => {}
        }
        if look.tuple != shown.tuple {
            self.extra.set_inner_html(&look.tuple);
        }
        self.shown = look;
        Ok(())
    }
}

struct Row {
    /// The row of column headings has none, and nor has a row that is still bare.
    heading: Option<Slot>,
    slots: Run<Slot>,
}

pub struct Boxes {
    layer: usize,
    headings: Row,
    rows: Run<Row>,
}

impl Boxes {
    pub fn new(layer: usize) -> Self {
        Self { layer, headings: Row { heading: None, slots: Run::new() }, rows: Run::new() }
    }

    /// Brings `grid`, which starts with the row of headings, up to date. Only `rows` and `columns` are built, and
    /// only for as long as `may_build` allows.
    pub fn show(
        &mut self,
        grid: &Element,
        [rows, columns]: &[Range<usize>; 2],
        model: &Model,
        may_build: &dyn Fn() -> bool,
    ) -> Result<(), JsValue> {
        let layer = self.layer;
        // A row is a bare strip until its turn comes, so the grid has its full size at once.
        self.rows.slide(grid, rows, &|| true, &|row| {
            let element = division("row", "")?;
            element.set_attribute("aria-rowindex", &(row + 2).to_string())?;
            Ok((element, Row { heading: None, slots: Run::new() }))
        })?;
        let show_row = |row: usize, element: &Element, Row { heading, slots }: &mut Row| {
            if row > 0 && heading.is_none() {
                if !may_build() {
                    return Ok(());
                }
                element.append_child(&heading.insert(Slot::new(Place { layer, row, column: 0 })?).element)?;
            }
            slots.slide(element, columns, may_build, &|column| {
                let mut slot = Slot::new(Place { layer, row, column: column + 1 })?;
                slot.show(model).map(|()| (slot.element.clone(), slot))
            })?;
            heading.iter_mut().chain(slots.items.iter_mut().map(|(_, slot)| slot)).try_for_each(|slot| slot.show(model))
        };
        show_row(0, &grid.first_element_child().ok_or(JsValue::NULL)?, &mut self.headings)?;
        let mut rows = (self.rows.first + 1..).zip(&mut self.rows.items);
        rows.try_for_each(|(row, (element, slots))| show_row(row, element, slots))
    }
}
