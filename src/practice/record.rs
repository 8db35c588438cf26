//! What a student has done in an exercise, and its keeping in the browser.

use std::collections::BTreeMap;

use leptos::prelude::window;
use maximin_notation::Comma;
use maximin_teach::exercise::Attempt;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

/// The key in the browser's storage, with the version of the format.
const KEY: &str = "maximin exercises 1";
const MOST_EXERCISES: usize = 200;
/// Recent games take most of what a browser gives to a site.
const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The id of the question in view. Any other text stands for the first.
    pub at: String,
    /// By the id of the question.
    pub works: BTreeMap<String, Work>,
}

/// How far the student has come with one question. Its marking is not kept, but asked for again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub attempt: Attempt,
    /// The attempt has not changed since Check was pressed.
    pub is_handed_in: bool,
    pub hints_shown: usize,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Open,
    Solved,
    /// The answer was asked for, so no later attempt counts as solving it.
    Shown,
}

/// Each record under the name of its exercise, the latest first.
type Records = Vec<(String, Record)>;

/// What the record of a game and a choice of questions is filed under. A checksum is the same in every release.
pub fn name(text: &str, comma: Option<Comma>, keys: &str) -> String {
    let exercise = [text, comma.map_or("", Comma::key), keys].join("\n");
    format!("{:08x}", crc32fast::hash(exercise.as_bytes()))
}

/// A sandboxed frame has none, and there a record lasts as long as the page.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn records(storage: &Storage) -> Records {
    storage.get_item(KEY).ok().flatten().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

impl Record {
    pub fn load(name: &str) -> Self {
        let mut records = storage().into_iter().flat_map(|storage| records(&storage));
        records.find_map(|(other, record)| (other == name).then_some(record)).unwrap_or_default()
    }

    pub fn save(&self, name: &str) {
        if let Some(storage) = storage() {
            let _ = storage.set_item(KEY, &self.filed_in(records(&storage), name));
        }
    }

    /// The JSON of `records` with this one in front, and without those that are empty or for which there is no room.
    fn filed_in(&self, mut records: Records, name: &str) -> String {
        records.retain(|(other, _)| other != name);
        records.insert(0, (name.into(), self.clone()));
        let mut room = MOST_BYTES;
        let fits = |json: &String| room.checked_sub(json.len() + 1).inspect(|left| room = *left).is_some();
        let begun = records.iter().filter(|(_, record)| *record != Self::default());
        let kept = Vec::from_iter(begun.flat_map(serde_json::to_string).filter(fits).take(MOST_EXERCISES));
        format!("[{}]", kept.join(","))
    }
}

#[cfg(test)]
mod tests {
    use maximin_document::GamePart::{Cell, Element, Move, Strategy};

    use super::*;

    #[test]
    fn progress_kept_in_format_1_opens_whole() {
        let frozen = r#"[["4f5dde9a", {"at": "solution 0", "works": {
            "saddle 0": {"attempt": {"claims_none": true}, "is_handed_in": true, "standing": "solved"},
            "dominated 0": {"standing": "shown", "attempt":
                {"picks": [{"Strategy": {"player": 1, "strategy": 2}}, {"Cell": 3}, {"Move": 4}, {"Element": 5}]}},
            "solution 0": {"attempt": {"mixtures": [["½", "50%"], []], "value": "4"}, "hints_shown": 2, "standing": "open"}
        }}]]"#;
        let [(filed, Record { at, works })] = &serde_json::from_str::<Records>(frozen).unwrap()[..] else { panic!() };
        assert_eq!((KEY, filed), ("maximin exercises 1", &name("2 3 11; 7 5 2", Some(Comma::Pair), "1")));
        let [none, picked, typed] = ["saddle 0", "dominated 0", at].map(|id| &works[id]);
        assert_eq!(
            [none, picked, typed].map(|work| work.standing),
            [Standing::Solved, Standing::Shown, Standing::Open]
        );
        assert!(none.is_handed_in && none.attempt.claims_none);
        assert_eq!(picked.attempt.picks, [Strategy { player: 1, strategy: 2 }, Cell(3), Move(4), Element(5)]);
        assert_eq!((&*typed.attempt.mixtures[0][1], &*typed.attempt.value, typed.hints_shown), ("50%", "4", 2));
    }

    #[test]
    fn the_oldest_records_make_room() {
        let sized = |bytes: usize| Record { at: "x".repeat(bytes), ..Record::default() };
        let after = |record: Record, count: usize, bytes: usize| {
            let earlier = (0..count).map(|age| (age.to_string(), sized(bytes))).collect();
            let kept: Records = serde_json::from_str(&record.filed_in(earlier, "1")).unwrap();
            Vec::from_iter(kept.into_iter().map(|(name, _)| name))
        };
        assert_eq!(after(sized(1), 300, 1).len(), MOST_EXERCISES);
        assert_eq!(after(sized(1), 5, MOST_BYTES * 2 / 5), ["1", "0", "2"]);
        assert_eq!(after(sized(MOST_BYTES), 3, 1), ["0", "2"]);
        assert_eq!(after(Record::default(), 3, 1), ["0", "2"]);
    }
}
