//! Pasting what office programs put on the clipboard. `tests/clipboards/README.md` describes the cases.

use std::collections::HashMap;
use std::fs;

use itertools::Itertools;
use maximin_notation::{Family, read};
use maximin_worker::{Change, Inspection, Paste, Pasted, Target};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/clipboards");
const NAMED: &str = "title: Mine\n| | L | R |\n| U | 1 | 2 |\n| D | 3 | 4 |";

struct Case {
    name: String,
    sections: HashMap<String, String>,
}

fn sections(text: &str) -> impl Iterator<Item = (String, String)> {
    let sections = text.split("\n--- ").skip(1).map(|section| section.split_once('\n').unwrap());
    sections.map(|(name, content)| (name.into(), content.trim_end().into()))
}

fn cases(program: &str) -> Vec<Case> {
    let file = fs::read_to_string(format!("{FOLDER}/{program}.txt")).unwrap();
    let mut parts = file.split("\n=== ");
    let shared = parts.next().unwrap();
    let case = |text: &str| Case {
        name: format!("{program}: {}", text.lines().next().unwrap()),
        sections: sections(shared).chain(sections(text)).collect(),
    };
    parts.map(case).collect()
}

fn inspect(text: &str) -> Inspection {
    Inspection::of(text, None, Family::Table)
}

fn at(row: usize, column: usize) -> Target {
    Target::Grid { layer: 0, row, column }
}

fn new_text(change: Change) -> Result<String, String> {
    match change {
        Change::Edit(text) | Change::Refill(text) | Change::Replace(text) => Ok(text),
        Change::Refuse(reason) => Err(reason),
    }
}

impl Case {
    fn get(&self, section: &str) -> Option<&str> {
        self.sections.get(section).map(String::as_str)
    }

    fn strings(&self, section: &str) -> Option<String> {
        Some(self.get(section)?.lines().map(|line| serde_json::from_str::<String>(line).unwrap()).collect())
    }

    fn paste(&self, game: &str, target: Target) -> Option<Pasted> {
        let html = self.sections["page"].replace("{html}", &self.sections["html"]);
        let html = html.replace('\n', &self.strings("line end").unwrap_or("\n".into()));
        Paste::new(self.strings("plain").unwrap(), || html, target)?.onto(game, &inspect(game))
    }

    /// Compares the case with all that the page would show after the paste.
    fn check_table(&self, game: &str, target: Target) -> Result<(), String> {
        let Pasted { change, notes, others } = self.paste(game, target).ok_or("nothing was pasted")?;
        let text = new_text(change.clone()).unwrap_or(game.into());
        let mut found = inspect(&text);
        let error = new_text(change).err().or(found.error().map(String::from));
        let notes = notes.iter().chain(&found.notes).join("\n");
        let require =
            |holds: bool, what: &str| holds.then_some(()).ok_or(format!("{what}\n{text}\n{error:?}\n{notes}"));
        let has_fault = |words| error.as_ref().is_some_and(|error| error.contains(words));
        require(self.get("fault").map_or(error.is_none(), has_fault), "the error differs")?;
        require(self.get("says").is_none_or(|words| notes.contains(words)), "a note is missing")?;
        if let Some(button) = self.get("button") {
            let offers = found.offers.iter().map(|offer| (offer.label.clone(), Change::Edit(offer.text.clone())));
            let other = offers.chain(others).find(|(label, _)| label == button);
            require(other.is_some(), "the button is missing")?;
            found = inspect(&new_text(other.unwrap().1)?);
        }
        let wanted = self.get("game").map(|clean| read(clean).unwrap());
        require(wanted.is_none_or(|wanted| found.game() == Some(&wanted)), "the game differs")
    }

    /// Where the paste is declined, the browser puts the plain text in the box.
    fn check_cell(&self, wanted: &str) -> Result<(), String> {
        let found = match self.paste(NAMED, at(2, 1)) {
            Some(pasted) => inspect(&new_text(pasted.change)?).draft.unwrap().cells[2].to_string(),
            None => self.strings("plain").unwrap().trim().into(),
        };
        let is_refused = self.paste(NAMED, Target::Page).is_some_and(|pasted| new_text(pasted.change).is_err());
        (found == wanted && is_refused).then_some(()).ok_or(format!("{found:?}, refused on the page: {is_refused}"))
    }

    fn faults(&self) -> Vec<String> {
        let places = [(NAMED, Target::Page), (NAMED, Target::Text), ("0", at(1, 1))];
        let checks = match self.get("cell") {
            Some(cell) => vec![(at(2, 1), self.check_cell(cell))],
            None => places.map(|(game, target)| (target, self.check_table(game, target))).into(),
        };
        let fault = |(target, check): (_, Result<_, _>)| Some(format!("{}, {target:?}: {}", self.name, check.err()?));
        checks.into_iter().filter_map(fault).collect()
    }
}

fn check(programs: &[&str]) {
    let cases = programs.iter().flat_map(|program| cases(program)).collect_vec();
    let faults = cases.iter().flat_map(Case::faults).collect_vec();
    assert!(!cases.is_empty() && faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn excel() {
    check(&["excel", "excel-web"]);
}

#[test]
fn google() {
    check(&["google-sheets", "google-docs"]);
}

#[test]
fn libreoffice() {
    check(&["libreoffice-calc", "libreoffice-writer"]);
}

#[test]
fn word() {
    check(&["word"]);
}

#[test]
fn a_copied_row_fills_cells_or_headings_from_where_it_is_pasted() {
    for program in ["excel", "google-sheets", "google-docs", "libreoffice-calc", "libreoffice-writer", "word"] {
        let case = cases(program).into_iter().find(|case| case.name.ends_with(": one row")).unwrap();
        let draft = |target| inspect(&new_text(case.paste(NAMED, target).unwrap().change).unwrap()).draft.unwrap();
        assert_eq!(draft(at(2, 2)).cells, ["1", "2", "0", "0", "3", "3", "-1", "2"], "{program}");
        assert_eq!(draft(at(0, 2)).strategies[1], ["L", "3", "-1", "2"], "{program}");
    }
}

#[test]
fn a_label_of_two_lines_goes_into_its_heading() {
    let html = || "<table><tr><td>Cut<br>price</td></tr></table>".into();
    let paste = Paste::new("\"Cut\nprice\"\r\n".into(), html, at(1, 0)).unwrap();
    let text = new_text(paste.onto(NAMED, &inspect(NAMED)).unwrap().change).unwrap();
    assert_eq!(inspect(&text).draft.unwrap().strategies[0], ["Cut price", "D"]);
}

#[test]
fn a_tree_that_a_site_sets_out_as_a_table_of_lines_keeps_its_indents() {
    let tree = "Ann\n  l -> 1, 0\n  r -> 0, 1";
    let html = || format!("<table><tr><td>{}</table>", tree.replace('\n', "<tr><td>"));
    let pasted = Paste::new(tree.into(), html, Target::Page).unwrap().onto(NAMED, &inspect(NAMED));
    assert_eq!(pasted.unwrap().change, Change::Replace(tree.into()));
}
