//! The state of an exercise that is being done.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_teach::exercise::{Attempt, Decision, Grade, Input};
use maximin_worker::practice::{Asked, HandedIn, Marked, Outline, Request};
use maximin_worker::{Reply, Task};

use super::record::{Record, Standing, Work};
use crate::results::Results;
use crate::state::Store;

/// The questions of an exercise, with what the student has done on each.
#[derive(Clone, Copy)]
pub struct Worksheet {
    pub results: Results,
    pub outline: Memo<Option<Outline>>,
    /// The question in view.
    pub asked: Memo<Option<Asked>>,
    /// The marking of the attempt in view, if it has been handed in.
    pub marked: Memo<Option<Marked>>,
    record: RwSignal<Record>,
}

impl Worksheet {
    /// Takes up the record that is filed under `name`, and keeps it there.
    pub fn new(store: Store, name: String, keys: String) -> Self {
        let record = RwSignal::new(Record::load(&name));
        Effect::watch(move || record.get(), move |record, _, _| record.save(&name), false);
        let handed_in = Memo::new(move |_| {
            let Record { at, works } = &*record.read();
            let work = works.get(at).filter(|work| work.is_handed_in)?;
            Some(HandedIn { question: at.clone(), attempt: work.attempt.clone() })
        });
        let results = Results::of(store, move || {
            Some(Task::Practice(Request { keys: Some(keys.clone()), handed_in: handed_in.get() }))
        });
        let answer = move || results.reply.get().and_then(Reply::try_as_practice);
        // The questions stay while an attempt is being marked.
        let outline = Memo::new(move |last: Option<&Option<Outline>>| {
            answer().map(|answer| answer.outline).or_else(|| last?.clone())
        });
        let asked = Memo::new(move |_| {
            let (outline, record) = (outline.read(), record.read());
            let questions = &outline.as_ref()?.questions;
            questions.iter().find(|asked| asked.id == record.at).or(questions.first()).cloned()
        });
        let marked =
            Memo::new(move |_| answer()?.marked.filter(|marked| handed_in.read().as_ref() == Some(&marked.handed_in)));
        let worksheet = Self { results, outline, asked, marked, record };
        Effect::new(move || {
            let is_right = marked.read().as_ref().is_some_and(|marked| marked.grade == Grade::Right);
            if is_right && untrack(|| worksheet.work().standing) == Standing::Open {
                worksheet.update(|work| work.standing = Standing::Solved);
            }
        });
        worksheet
    }

    /// The id and the standing of each question.
    pub fn standings(self) -> Vec<(String, Standing)> {
        let (outline, record) = (self.outline.read(), self.record.read());
        let standing = |id: &String| record.works.get(id).map(|work| work.standing).unwrap_or_default();
        outline
            .iter()
            .flat_map(|outline| &outline.questions)
            .map(|asked| (asked.id.clone(), standing(&asked.id)))
            .collect()
    }

    pub fn is_at(self, id: &str) -> bool {
        self.asked.read().as_ref().is_some_and(|asked| asked.id == id)
    }

    /// The first open question after the one in view, going round.
    pub fn next_open(self) -> Option<String> {
        let mut standings = self.standings();
        let at = standings.iter().position(|(id, _)| self.is_at(id))?;
        standings.rotate_left(at + 1);
        standings.into_iter().find_map(|(id, standing)| (standing == Standing::Open).then_some(id))
    }

    pub fn go_to(self, id: String) {
        self.record.write().at = id;
    }

    pub fn is_begun(self) -> bool {
        !self.record.read().works.is_empty()
    }

    pub fn start_again(self) {
        self.record.set(Record::default());
    }

    pub fn work(self) -> Work {
        let work = |asked: &Asked| self.record.read().works.get(&asked.id).cloned();
        self.asked.read().as_ref().and_then(work).unwrap_or_default()
    }

    pub fn update(self, change: impl FnOnce(&mut Work)) {
        if let Some(Asked { id, .. }) = self.asked.get_untracked() {
            let mut record = self.record.write();
            change(record.works.entry(id.clone()).or_default());
            record.at = id;
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Attempt)) {
        self.update(|work| {
            (work.is_handed_in, work.attempt.claims_none) = (false, false);
            change(&mut work.attempt);
        });
    }

    pub fn pick(self, part: GamePart) {
        let input = self.asked.get_untracked().map(|asked| asked.input);
        match (input, untrack(|| self.work().attempt.picks.contains(&part))) {
            (Some(Input::Moves(sets)), _) => {
                let offers = |set: &Decision, part: &GamePart| set.moves.iter().any(|(option, _)| option == part);
                if let Some(set) = sets.iter().find(|set| offers(set, &part)) {
                    self.change(|Attempt { picks, .. }| {
                        picks.retain(|picked| !offers(set, picked));
                        picks.push(part);
                    });
                }
            }
            (_, true) => self.change(|attempt| attempt.picks.retain(|picked| *picked != part)),
            (Some(Input::Elements(most)), false) => self.change(|Attempt { picks, .. }| {
                picks.push(part);
                picks.drain(..picks.len().saturating_sub(most));
            }),
            (Some(Input::Cells | Input::Strategies), false) => self.change(|attempt| attempt.picks.push(part)),
            _ => {}
        }
    }

    pub fn hand_in(self) {
        self.update(|work| work.is_handed_in = true);
    }

    pub fn claim_none(self) {
        self.change(|attempt| *attempt = Attempt::picking([]));
        self.hand_in();
    }

    /// Typed numbers stay, to be compared with the answer. The marks on the game become the answer's.
    pub fn show_answer(self) {
        let picks = self.asked.get_untracked().map(|asked| asked.picks).unwrap_or_default();
        self.change(|attempt| attempt.picks = picks);
        self.update(|work| work.standing = Standing::Shown);
    }
}
