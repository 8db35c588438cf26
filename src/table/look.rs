//! How each box of a grid should look, as plain data.

use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::notation::Draft;
use maximin_core::internal::render::html::{escape, player_class};

use super::place::Place;
use crate::state::Marks;

#[derive(Default)]
pub struct Look {
    pub text: String,
    pub label: String,
    pub class: String,
    /// The spots that the box stands for.
    pub points: String,
    /// The markup that lies over a cell of several payoffs.
    pub tuple: String,
    pub is_faulty: bool,
    /// The label of a heading's button, and whether it is disabled.
    pub removal: (String, bool),
}

/// All that the looks depend on.
pub struct Model<'a> {
    /// Two models of one version are the same.
    pub version: u32,
    pub draft: &'a Draft<'static>,
    pub is_matrix: bool,
    pub faulty_cells: &'a [usize],
    /// For each profile, a bit for every player who is best-responding. Empty while the table is invalid.
    pub best: &'a [u64],
    pub lit: &'a [Spot],
    pub marks: &'a Marks,
    pub typing_in: Option<Place>,
}

impl Model<'_> {
    pub fn look(&self, place: Place) -> Look {
        match place.heading() {
            Some((player, strategy)) => self.heading(player, strategy),
            None => self.cell(place.profile(self.draft)),
        }
    }

    fn heading(&self, player: usize, strategy: usize) -> Look {
        let (names, noun) = (&self.draft.strategies[player], ["row", "column"][player]);
        let (name, spot) = (&names[strategy], Spot::Strategy { player, strategy });
        Look {
            text: name.clone(),
            label: format!("Name of {noun} {}", strategy + 1),
            class: player_class(player) + self.marking(&[spot]),
            points: spot.token(),
            removal: (format!("Remove {noun} {name}"), names.len() == 1),
            ..Look::default()
        }
    }

    fn cell(&self, profile: usize) -> Look {
        let (mut spots, mut names, mut rest) = (vec![Spot::Cell(profile)], Vec::new(), profile);
        for (player, labels) in self.draft.strategies.iter().enumerate().rev() {
            let strategy = rest % labels.len();
            spots.push(Spot::Strategy { player, strategy });
            names.insert(0, labels[strategy].clone());
            rest /= labels.len();
        }
        let (text, best) = (self.draft.cells.get(profile).map_or("", AsRef::as_ref), self.best.get(profile));
        let tuple =
            best.filter(|_| !self.is_matrix).map_or(String::new(), |&best| tuple_markup(text, names.len(), best));
        let is_equilibrium = best.is_some_and(|best| best.count_ones() as usize == names.len());
        let (circled, paired) =
            (if is_equilibrium { " circled" } else { "" }, if tuple.is_empty() { "" } else { " paired" });
        Look {
            text: text.into(),
            label: names.join(", "),
            class: [self.marking(&spots), circled, paired].concat(),
            points: spots.iter().map(|spot| spot.token()).collect::<Vec<_>>().join(" "),
            tuple,
            is_faulty: self.faulty_cells.binary_search(&profile).is_ok(),
            ..Look::default()
        }
    }

    fn marking(&self, spots: &[Spot]) -> &'static str {
        let among = |marked: &[Spot]| spots.iter().any(|spot| marked.contains(spot));
        match (among(self.lit) || among(&self.marks.lit), among(&self.marks.struck)) {
            (false, false) => "",
            (true, false) => " lit",
            (false, true) => " struck",
            (true, true) => " lit struck",
        }
    }
}

/// A cell's payoffs as they were spelled, in the players' colours, with best responses underlined.
/// Empty unless the cell plainly has a part for each player.
fn tuple_markup(text: &str, players: usize, best: u64) -> String {
    let inside = text.trim_matches(['(', ')', '[', ']', ' ']);
    let parts: Vec<&str> = inside.split(if inside.contains(';') { ';' } else { ',' }).collect();
    let part = |(player, part): (usize, &&str)| {
        let tag = if best >> player & 1 == 1 { "u" } else { "span" };
        format!("<{tag} class=\"{}\">{}</{tag}>", player_class(player), escape(&part.trim().replace('-', "−")))
    };
    if parts.len() == players {
        parts.iter().enumerate().map(part).collect::<Vec<_>>().join(", ")
    } else {
        String::new()
    }
}
