//! What a LaTeX document needs for characters beyond the usual letters. The body holds them as they are, and the
//! preamble teaches them to each engine.

use std::collections::BTreeSet;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::math;

const MACROS: &str = include_str!("alphabets.tex");

/// Latin Modern has no Greek or Cyrillic. Computer Modern Unicode matches it, and most systems have DejaVu.
const WIDE_FONTS: &str = r"\ifPDFTeX\else
  \IfFontExistsTF{cmunrm.otf}
    {\setmainfont{cmunrm.otf}[BoldFont=cmunbx.otf]\setsansfont{cmunss.otf}[BoldFont=cmunsx.otf]}
    {\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}[Scale=0.88]\setsansfont{DejaVu Sans}[Scale=0.88]}{}}
\fi
";

/// Where it is installed, an encoding replaces the `\foreign` lines of its letters.
const GREEK_FONTS: &str = r"\ifPDFTeX
  \IfFileExists{lgrlmr.fd}{\usepackage{textalpha}}{\PackageWarningNoLine{maximin}{The package cbfonts is not
    installed, so Greek words are set in the letters of formulas. Install it, or compile with LuaLaTeX}}
\fi
";

const CYRILLIC_FONTS: &str = r"\ifPDFTeX\IfFileExists{t2aenc.def}{\usepackage[T2A,T1]{fontenc}
  \DeclareFontFamilySubstitution{T2A}{lmr}{cmr}\DeclareFontFamilySubstitution{T2A}{lmss}{cmss}
  \DeclareTextAccentDefault{\U}{T2A}\renewcommand{\TextSymbolUnavailable}{\UseTextSymbol{T2A}}}{}
\fi
";

/// LuaLaTeX writes from left to right, and joins no letters, unless it is told.
const RIGHT_TO_LEFT: &str = "\\ifLuaTeX\\usepackage[english, bidi=basic]{babel}\\fi\n";
const JOINED: &str = "\\ifLuaTeX\\defaultfontfeatures{Script=Arabic}\\fi\n";

/// Letters that Latin Modern has outside T1: the encoding, a slot, and the letters from that slot on.
const GLYPHS: [(&str, usize, &str); 7] = [
    ("t5", 26, "ỶỷỴỵ"),
    ("t5", 128, "ÀÁÃẢẠÂẦẤẪẨẬĂẰẮẴẲẶÈÉẼẺẸÊỀẾỄỂỆÌÍĨỈàáãảạâầấẫẩậăằắẵẳặèéẽẻẹêềếễểệìíĩỉ"),
    ("t5", 192, "ỊÒÓÕỎỌÔỒỐỖỔỘƠỜỚỠỞỢÙÚŨỦỤƯỪỨỮỬỰỲÝỸịòóõỏọôồốỗổộơờớỡởợùúũủụưừứữửựỳýỹ"),
    ("qx", 147, "Ș"),
    ("qx", 149, "Ț"),
    ("qx", 179, "ș"),
    ("qx", 181, "ț"),
];

/// The characters of a text that not every engine prints unaided.
pub struct Foreign(BTreeSet<char>);

impl Foreign {
    pub fn of(text: &str) -> Self {
        Self(text.chars().filter(|&character| !is_usual(character)).collect())
    }

    /// Lines for the end of the preamble. Most documents need none.
    pub fn preamble(&self) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        let declaration = |&character: &char| {
            let code = format!("{:04X}", character as u32);
            let substitute = substitute(character).unwrap_or_else(|| format!("\\lacking{{{code}}}"));
            format!("\\foreign{{{code}}}{{{substitute}}}\n")
        };
        let fonts = |lines: &'static str, is_needed: fn(char) -> bool| {
            if self.0.iter().copied().any(is_needed) { lines } else { "" }
        };
        [
            MACROS,
            fonts(RIGHT_TO_LEFT, |character| matches!(character, '\u{590}'..='\u{6ff}')),
            fonts(JOINED, |character| matches!(character, '\u{600}'..='\u{6ff}')),
            fonts(WIDE_FONTS, |character| glyph(character).is_none()),
            &self.0.iter().map(declaration).join(""),
            fonts(GREEK_FONTS, is_greek),
            fonts(CYRILLIC_FONTS, is_cyrillic),
        ]
        .concat()
    }

    /// The first line of the body, which prints a note and warns if a character cannot be printed.
    pub fn check(&self) -> String {
        if self.0.is_empty() { String::new() } else { format!("\\checkcharacters{{{}}}\n", String::from_iter(&self.0)) }
    }

    /// Those that no installation of pdfLaTeX prints.
    pub fn beyond_pdflatex(&self) -> impl Iterator<Item = char> {
        self.0.iter().copied().filter(|&one| substitute(one).is_none() && !is_greek(one) && !is_cyrillic(one))
    }
}

fn is_usual(character: char) -> bool {
    (character <= 'ž' && !"ĦħĸĿŀŉŦŧ".contains(character)) || "‘’‚“”„‹›–—…•€".contains(character)
}

pub fn is_greek(character: char) -> bool {
    matches!(character, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}')
}

fn is_cyrillic(character: char) -> bool {
    matches!(character, '\u{400}'..='\u{4ff}')
}

/// What pdfLaTeX can set for `character` with Latin Modern alone.
fn substitute(character: char) -> Option<String> {
    let parts = character.nfd().collect_vec();
    glyph(character).or_else(|| match parts[..] {
        [letter, ref marks @ ..] if is_greek(letter) => greek(letter, marks),
        [letter, mark] if letter.is_ascii_alphabetic() => Some(format!("\\{}{{{letter}}}", accent(mark)?)),
        _ => sign(character).map(|name| format!("\\text{name}")),
    })
}

fn sign(character: char) -> Option<&'static str> {
    let names = ["dagger", "daggerdbl", "perthousand", "dong", "naira", "won", "peso", "trademark", "numero"];
    "†‡‰₫₦₩₱™№".chars().position(|sign| sign == character).map(|at| names[at])
}

fn glyph(character: char) -> Option<String> {
    GLYPHS.iter().find_map(|(encoding, first, letters)| {
        let slot = first + letters.chars().position(|letter| letter == character)?;
        Some(format!("\\glyph{{{encoding}}}{{{slot}}}"))
    })
}

fn accent(mark: char) -> Option<char> {
    const MARKS: &str =
        "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{323}\u{327}\u{328}\u{331}";
    const COMMANDS: &str = "`'^~=u.\"rHvdckb";
    MARKS.chars().zip(COMMANDS.chars()).find_map(|(known, command)| (known == mark).then_some(command))
}

/// A Greek letter as a formula. TeX has no command for a capital that looks like a Latin one.
fn greek(letter: char, marks: &[char]) -> Option<String> {
    let twin = "ΑΒΕΖΗΙΚΜΝΟΡΤΧ".chars().zip("ABEZHIKMNOPTX".chars()).find(|(greek, _)| *greek == letter);
    let mut formula = match twin {
        Some((_, latin)) => format!("\\mathrm{{{latin}}}"),
        None => math::symbol(letter)?.into(),
    };
    for mark in marks {
        formula = match mark {
            '\u{301}' => format!("\\acute{{{formula}}}"),
            '\u{308}' => format!("\\ddot{{{formula}}}"),
            _ => return None,
        };
    }
    Some(format!("\\ensuremath{{{formula}}}"))
}
