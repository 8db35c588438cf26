//! The boxes of a grid. They are kept by hand, because an edit may change hundreds at once.

use std::collections::VecDeque;
use std::ops::Range;

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlInputElement};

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

/// Consecutive rows or boxes, which follow the first child of their parent.
struct Run<T> {
    first: usize,
    items: VecDeque<(Element, T)>,
}

impl<T> Run<T> {
    fn new() -> Self {
        Self { first: 0, items: VecDeque::new() }
    }

    /// Leaves what stays in range untouched, so that it keeps the focus.
    fn slide(
        &mut self,
        parent: &Element,
        range: &Range<usize>,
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
        while self.first > range.start {
            self.first -= 1;
            self.items.push_front(make(self.first)?);
            parent.first_element_child().ok_or(JsValue::NULL)?.after_with_node_1(&self.items[0].0)?;
        }
        for number in self.first + self.items.len()..range.end {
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
}

impl Slot {
    fn new(place: Place) -> Result<Self, JsValue> {
        let button = || {
            let icon = format!(
                r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>"#,
                icon::CLOSE
            );
            format!(r#"{INPUT}<button type="button" class="icon-button" data-remove>{icon}</button>"#)
        };
        let element = match place.heading() {
            Some((player, _)) => division(["rowheader", "columnheader"][player], &button())?,
            None => division("gridcell", &format!(r#"{INPUT}<span class="tuple" aria-hidden="true"></span>"#))?,
        };
        element.set_attribute("aria-colindex", &(place.column + 1).to_string())?;
        element.set_attribute("data-place", &place.token())?;
        let (input, extra) = element.first_element_child().zip(element.last_element_child()).ok_or(JsValue::NULL)?;
        Ok(Self { place, element, input: input.unchecked_into(), extra, shown: Look::default() })
    }

    /// Touches only what has changed.
    fn show(&mut self, model: &Model, typing_in: Option<Place>) -> Result<(), JsValue> {
        let (look, shown) = (model.look(self.place), &self.shown);
        if typing_in != Some(self.place) && self.input.value() != look.text {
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
    /// The row of column headings has none.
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

    /// Brings `grid`, which starts with the row of headings, up to date. Only `rows` and `columns` are built.
    pub fn show(
        &mut self,
        grid: &Element,
        [rows, columns]: &[Range<usize>; 2],
        model: &Model,
        typing_in: Option<Place>,
    ) -> Result<(), JsValue> {
        let layer = self.layer;
        self.rows.slide(grid, rows, &|row| {
            let (element, heading) = (division("row", "")?, Slot::new(Place { layer, row: row + 1, column: 0 })?);
            element.set_attribute("aria-rowindex", &(row + 2).to_string())?;
            element.append_child(&heading.element)?;
            Ok((element, Row { heading: Some(heading), slots: Run::new() }))
        })?;
        let show_row = |element: &Element, Row { heading, slots }: &mut Row| {
            let row = heading.as_ref().map_or(0, |heading| heading.place.row);
            slots.slide(element, columns, &|column| {
                Slot::new(Place { layer, row, column: column + 1 }).map(|slot| (slot.element.clone(), slot))
            })?;
            heading
                .iter_mut()
                .chain(slots.items.iter_mut().map(|(_, slot)| slot))
                .try_for_each(|slot| slot.show(model, typing_in))
        };
        show_row(&grid.first_element_child().ok_or(JsValue::NULL)?, &mut self.headings)?;
        self.rows.items.iter_mut().try_for_each(|(element, row)| show_row(element, row))
    }
}
