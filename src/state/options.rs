//! How the game is viewed. Every option is part of the link.

use itertools::Itertools;
use maximin_games::table::nature::Outlook;
use maximin_notation::Comma;
use maximin_teach::View;

/// The parts of the page that a link can pick, each with its title.
pub const PANELS: [(&str, &str); 4] =
    [("game", "Game"), ("answer", "Answer"), ("picture", "Picture"), ("work", "Working")];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub embed: bool,
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub comma: Option<Comma>,
    /// The parameter that an answer by cases follows, if not the first.
    pub varied: Option<String>,
    /// The role that the computer plays on a board.
    pub computer: Option<usize>,
    /// The step of the lecture that is being presented; 0 shows only the game.
    pub step: Option<usize>,
    /// The questions of the exercise that the game is set as.
    pub exercise: Option<String>,
    /// The panels that an embed shows; `None` is all of them.
    pub panels: Option<String>,
    /// The game cannot be edited.
    pub locked: bool,
    /// A matrix is worked, and presented, as a decision against nature.
    pub decide: bool,
    /// The optimism and the prior of a decision against nature, as they were typed.
    pub optimism: Option<String>,
    pub prior: Option<String>,
    /// What the working, a lecture and an export depend on.
    pub view: View,
}

impl Options {
    /// Unknown options and values are ignored.
    pub fn from_pairs(pairs: &[(String, String)]) -> Self {
        let mut options = Self::default();
        for (key, value) in pairs {
            match (key.as_str(), value.as_str()) {
                ("embed", "1") => options.embed = true,
                ("theme", "light" | "dark") => options.dark = Some(value == "dark"),
                ("decimals", "1") => options.view.look.decimals = true,
                ("comma", _) => options.comma = Comma::from_key(value),
                ("vary", _) => options.varied = Some(value.clone()),
                ("method", _) => options.view.method = Some(value.clone()),
                ("topics", _) => options.view.topics = value.split(',').map(String::from).collect(),
                ("label", _) => options.view.label = value.parse().ok(),
                ("picture", _) => options.view.look.picture = Some(value.clone()),
                ("layout", "across" | "down") => options.view.look.across = Some(value == "across"),
                ("computer", "1" | "2") => options.computer = Some(usize::from(value == "2")),
                ("values", "1") => options.view.look.values = true,
                ("story", "0") => options.view.look.hides_story = true,
                ("proof", "0") => options.view.look.hides_proof = true,
                ("concept", _) => options.view.look.concept = value.parse().ok(),
                ("equilibrium", _) => {
                    options.view.look.rank = value.parse().map_or(0, |number: u128| number.max(1) - 1)
                }
                ("collapsed", _) => {
                    options.view.look.collapsed = value.split(',').flat_map(str::parse).sorted().dedup().collect()
                }
                ("flip", "1") => options.view.flipped = true,
                ("step", _) => options.step = value.parse().ok(),
                ("exercise", _) => options.exercise = Some(value.clone()),
                ("panels", _) => options.panels = Some(value.clone()),
                ("edit", "0") => options.locked = true,
                ("decide", "1") => options.decide = true,
                ("optimism", _) => options.optimism = Some(value.clone()),
                ("prior", _) => options.prior = Some(value.clone()),
                _ => options.view.settings.extend(key.parse().ok().map(|setting| (setting, value.clone()))),
            }
        }
        options
    }

    pub fn to_pairs(&self) -> Vec<(String, String)> {
        let flag = |set: bool| set.then(|| "1".to_owned());
        let look = &self.view.look;
        let pairs = [
            ("comma", self.comma.map(|comma| comma.key().into())),
            ("vary", self.varied.clone()),
            ("method", self.view.method.clone()),
            ("topics", (!self.view.topics.is_empty()).then(|| self.view.topics.join(","))),
            ("label", self.view.label.map(|label| label.to_string())),
            ("picture", look.picture.clone()),
            ("layout", look.across.map(|across| if across { "across" } else { "down" }.into())),
            ("computer", self.computer.map(|side| (side + 1).to_string())),
            ("collapsed", (!look.collapsed.is_empty()).then(|| look.collapsed.iter().join(","))),
            ("concept", look.concept.map(|concept| concept.to_string())),
            ("equilibrium", (look.rank > 0).then(|| (look.rank + 1).to_string())),
            ("values", flag(look.values)),
            ("story", look.hides_story.then(|| "0".into())),
            ("proof", look.hides_proof.then(|| "0".into())),
            ("flip", flag(self.view.flipped)),
            ("decide", flag(self.decide)),
            ("optimism", self.optimism.clone()),
            ("prior", self.prior.clone()),
            ("step", self.step.map(|step| step.to_string())),
            ("exercise", self.exercise.clone()),
            ("panels", self.panels.clone()),
            ("edit", self.locked.then(|| "0".into())),
            ("decimals", flag(look.decimals)),
            ("theme", self.dark.map(|dark| if dark { "dark" } else { "light" }.into())),
            ("embed", flag(self.embed)),
        ];
        let settings = self.view.settings.iter().map(|(setting, text)| (setting.to_string(), text.clone()));
        pairs.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).chain(settings).collect()
    }

    /// Whether a panel is shown. A list that names no known panel shows them all.
    pub fn shows(&self, panel: &str) -> bool {
        let named = |panel: &str| self.panels.iter().flat_map(|panels| panels.split(',')).any(|named| named == panel);
        named(panel) || !PANELS.iter().any(|(key, _)| named(key))
    }

    /// What a decision against nature is worked with, if one is asked for.
    pub fn outlook(&self) -> Option<Outlook> {
        self.decide.then(|| Outlook {
            optimism: self.optimism.clone().unwrap_or_default(),
            prior: self.prior.clone().unwrap_or_default(),
        })
    }

    /// The options that belong to the reader and not to the game.
    pub fn for_another_game(&self) -> Self {
        self.for_game_with(Self::default())
    }

    /// The reader's options from these, and the game's from `others`.
    pub fn for_game_with(&self, mut others: Self) -> Self {
        let Self { embed, dark, locked, .. } = *self;
        others.view.look.decimals = self.view.look.decimals;
        Self { embed, dark, locked, panels: self.panels.clone(), step: None, exercise: None, ..others }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maximin_notation::link;
    use maximin_teach::Setting;

    #[test]
    fn released_options_keep_their_meaning() {
        let frozen = "game=1&comma=decimal&method=simplex&picture=plane&layout=across&computer=2&values=1&flip=1&optimism=1/3&prior=1/4,3/4&step=2&exercise=value&panels=game,answer&edit=0&decimals=1&theme=dark&embed=1";
        let options = Options::from_pairs(&link::decode(&format!("{frozen}&unknown=7")).options);
        assert!(options.embed && options.view.look.decimals && options.view.flipped);
        assert_eq!((options.dark, options.comma), (Some(true), Some(Comma::Decimal)));
        assert_eq!(options.to_pairs(), link::decode(frozen).options);
    }

    #[test]
    fn every_setting_comes_back_from_a_link_and_changes_nothing_else() {
        for (key, text) in Setting::keys().iter().cartesian_product(["1", "", "a, b;\n&c=%"]) {
            let link = link::Link { text: "1".into(), options: vec![(key.to_string(), text.into())] };
            let options = Options::from_pairs(&link::decode(&link::encode(&link)).options);
            assert_eq!((options.view.settings.len(), options.to_pairs()), (1, link.options), "{key}");
        }
    }

    #[test]
    fn the_look_of_a_tree_or_a_board_comes_back_from_a_link() {
        let read = |fragment| Options::from_pairs(&link::decode(fragment).options);
        let written = "game=1&collapsed=2,7&concept=nash&equilibrium=3&proof=0";
        assert_eq!((read(written).view.look.rank, read(written).to_pairs()), (2, link::decode(written).options));
        assert_eq!(read("game=1&collapsed=7,x,2,7").view.look.collapsed, [2, 7]);
        assert_eq!(read("game=1&collapsed=&concept=best&equilibrium=0"), Options::default());
    }
}
