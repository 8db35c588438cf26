//! The commands and their options.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Parser, Subcommand};
use clap_complete::Shell;
use maximin_core::{Analysis, Comma, Rational};
use maximin_document::Markup;
use maximin_notation::Format;
use maximin_teach::sheet::{Kind, MOST_VARIANTS, Part};
use maximin_teach::{ALL_METHODS, Look, Setting, View, methods};

const EPILOGUE: &str = "\
Exit status: 0 solved, 1 output failed, 2 bad input or a limit passed, 3 out of time.

Example:
  echo '2 3 11; 7 5 2' | maximin solve -";

/// Solve a game exactly, with the work shown.
#[derive(Parser)]
#[command(name = "maximin", version, propagate_version = true, after_help = EPILOGUE)]
#[command(args_override_self = true, arg_required_else_help = false, flatten_help = true, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the worked solution of a game, or its results
    Solve(Solve),
    /// Print a game in another notation
    Convert(Convert),
    /// Work a matrix as a decision against nature: Wald, maximax, Hurwicz, Laplace, Savage and Bayes
    Decide(Decide),
    /// Print a sheet of exercises and its key
    Generate(Generate),
    /// Print the script with which a shell completes these commands
    Completions {
        /// The shell that will run the script
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Source {
    /// The game in any notation, an .xlsx or .ods workbook, or - for standard input
    pub file: OsString,
    /// What a comma inside a cell means
    #[arg(long, value_name = "MEANING", value_parser = one_of(["pair", "decimal", "thousands"], Comma::from_key))]
    pub comma: Option<Comma>,
    /// Give parameters other values. Repeat it, or separate them with commas
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = setting)]
    pub set: Vec<(String, Rational)>,
}

/// The page's choices of how a game is shown.
#[derive(Args)]
pub struct Appearance {
    /// Write a decimal beside every fraction
    #[arg(long)]
    decimals: bool,
    /// Which way a drawn tree grows [default: the way that fits a page]
    #[arg(long, value_name = "WAY", value_parser = ["down", "across"])]
    layout: Option<String>,
}

impl Appearance {
    pub fn look(&self) -> Look {
        Look { decimals: self.decimals, across: self.layout.as_ref().map(|way| way == "across"), ..Look::default() }
    }
}

#[derive(Args, Default)]
pub struct FigureDir {
    /// With --to markdown, write the figures as SVG files in this folder, and link to them
    #[arg(long, value_name = "FOLDER", value_parser = NonEmptyStringValueParser::new())]
    pub figure_dir: Option<String>,
}

#[derive(Args)]
pub struct Solve {
    /// Print the results as JSON instead of the worked solution
    #[arg(long)]
    pub json: bool,
    /// Run just these analyses, with no budget of work. Commas separate them
    #[arg(long, value_name = "KEY", value_delimiter = ',', value_parser = AnalysisKey)]
    pub only: Vec<Analysis>,
    /// Stop after this long and print what is finished
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true, value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The parameter that the answer by cases follows [default: the first]
    #[arg(long, value_name = "NAME")]
    pub vary: Option<String>,
    /// Work the game by this method, and not by the simplest that applies; or add this topic
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(methods().into_iter().chain([ALL_METHODS])))]
    pub method: Option<String>,
    /// A setting of the topic, as in a link: --method machines --option discount=9/10
    #[arg(long, value_name = "KEY=VALUE", value_parser = topic_setting)]
    pub option: Vec<(Setting, String)>,
    /// With --method lemke-howson, the label to drop first [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = whole_number(1, u32::MAX))]
    pub label: Option<u32>,
    /// What to print [default: text]
    #[arg(long, value_name = "FORMAT", value_parser = handout_or(&["json", "csv", "svg"]))]
    pub to: Option<Target>,
    /// The picture in an SVG file or a handout: picture, curves, row-lines, column-lines, plane, bids-by-value, payoffs-by-bid, reaction-curves, own-payoffs, belief-lines or mixture-lines [default: the first]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub figure: Option<String>,
    #[command(flatten)]
    pub appearance: Appearance,
    #[command(flatten)]
    pub figures: FigureDir,
    #[command(flatten)]
    pub source: Source,
}

impl Solve {
    pub fn wanted(&self) -> &[Analysis] {
        if self.only.is_empty() { Analysis::ALL } else { &self.only }
    }

    pub fn view(&self) -> View {
        let look = Look { picture: self.figure.clone(), ..self.appearance.look() };
        let (label, settings) = (self.label.map(|label| label as usize), self.option.iter().cloned().collect());
        View { method: self.method.clone(), label, settings, look, ..View::default() }
    }

    pub fn target(&self) -> Result<Target, String> {
        match (self.json, self.to) {
            (false, to) => Ok(to.unwrap_or(Target::Text)),
            (true, None | Some(Target::Json)) => Ok(Target::Json),
            (true, Some(_)) => Err("--json and --to disagree. Give one of them.".into()),
        }
    }
}

#[derive(Args)]
pub struct Convert {
    /// What to print
    #[arg(long, value_name = "FORMAT")]
    #[arg(value_parser = one_of(Format::ALL.iter().map(|format| format.key()).chain(EXPORTS), Target::from_key))]
    pub to: Target,
    #[command(flatten)]
    pub appearance: Appearance,
    #[command(flatten)]
    pub figures: FigureDir,
    #[command(flatten)]
    pub source: Source,
}

/// The formats of `convert` that are not notations.
const EXPORTS: [&str; 5] = ["markdown", "latex", "html", "csv", "svg"];

#[derive(Args)]
pub struct Decide {
    /// Hurwicz's weight on the best case, from 0 to 1 [default: 1/2]
    #[arg(long, value_name = "WEIGHT", allow_hyphen_values = true)]
    pub optimism: Option<String>,
    /// The probability of each state, for the criterion of Bayes
    #[arg(long, value_name = "P1,P2,...", allow_hyphen_values = true)]
    pub prior: Option<String>,
    /// What to print
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = handout_or(&[]))]
    pub to: Target,
    /// Write a decimal beside every fraction
    #[arg(long)]
    pub decimals: bool,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Generate {
    /// The kind of exercise
    #[arg(value_parser = one_of(Kind::ALL.map(|kind| PossibleValue::new(kind.key()).help(kind.title())), Kind::from_key))]
    pub kind: Kind,
    /// The same seed gives the same sheet
    #[arg(long, value_name = "N", default_value = "1", allow_hyphen_values = true)]
    #[arg(value_parser = whole_number(0, u32::MAX))]
    pub seed: u32,
    /// The number of variants
    #[arg(long, value_name = "N", default_value = "4", allow_hyphen_values = true)]
    #[arg(value_parser = whole_number(1, MOST_VARIANTS as u32))]
    pub count: u32,
    /// The exercises, their answers, or both
    #[arg(long, default_value = "both", value_parser = one_of(PARTS.map(|(key, _)| key), part))]
    pub part: Part,
    /// What to print
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = handout_or(&["json"]))]
    pub to: Target,
    #[command(flatten)]
    pub figures: FigureDir,
}

const PARTS: [(&str, Part); 3] = [("sheet", Part::Exercises), ("key", Part::Key), ("both", Part::Both)];

fn part(key: &str) -> Option<Part> {
    PARTS.into_iter().find_map(|(known, part)| (known == key).then_some(part))
}

/// The value of `--to`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Text,
    Handout(Markup),
    Notation(Format),
    Json,
    Csv,
    Svg,
}

impl Target {
    fn from_key(key: &str) -> Option<Self> {
        match key {
            "text" => Some(Self::Text),
            "json" => Some(Self::Json),
            "csv" => Some(Self::Csv),
            "svg" => Some(Self::Svg),
            _ => key.parse().ok().map(Self::Handout).or_else(|| Format::from_key(key).map(Self::Notation)),
        }
    }

    pub fn markup(self) -> Markup {
        if let Self::Handout(markup) = self { markup } else { Markup::Text }
    }
}

fn handout_or(others: &'static [&'static str]) -> impl TypedValueParser<Value = Target> {
    one_of(["text", "markdown", "latex", "html"].iter().chain(others), Target::from_key)
}

fn one_of<T: Clone + Send + Sync + 'static>(
    keys: impl IntoIterator<Item = impl Into<PossibleValue>>,
    from_key: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(keys).map(move |key| from_key(&key).expect("each choice is a key"))
}

/// Reads the key of an analysis, which may have spaces around it.
#[derive(Clone)]
struct AnalysisKey;

impl AnalysisKey {
    fn choices() -> impl Iterator<Item = PossibleValue> {
        Analysis::ALL.iter().map(|analysis| PossibleValue::new(analysis.key()).help(analysis.summary()))
    }
}

impl TypedValueParser for AnalysisKey {
    type Value = Analysis;

    fn parse_ref(&self, command: &clap::Command, option: Option<&Arg>, key: &OsStr) -> Result<Analysis, clap::Error> {
        let keys = Self::choices().chain([PossibleValue::new("undecided").hide(true)]);
        one_of(keys, Analysis::from_key).parse_ref(command, option, key.to_string_lossy().trim().as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Self::choices()))
    }
}

fn setting(text: &str) -> Result<(String, Rational), String> {
    let (name, value) = text.split_once('=').ok_or("it takes a name and a value, such as c=1/2")?;
    Ok((name.trim().into(), value.parse().map_err(|error: maximin_core::ReadError| error.to_string())?))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("it takes a number of seconds, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn whole_number(least: u32, most: u32) -> impl TypedValueParser<Value = u32> {
    move |text: &str| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("it takes a whole number from {least} to the limit of {most}"))
    }
}

fn topic_setting(text: &str) -> Result<(Setting, String), String> {
    let (key, value) = text.split_once('=').ok_or("write the setting as KEY=VALUE")?;
    Ok((key.trim().parse().map_err(|_| format!("the settings are {}", Setting::keys().join(", ")))?, value.into()))
}
