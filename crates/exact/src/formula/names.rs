//! The names of variables. One name has several spellings: `q1`, `q_1` and `q₁`, or `δ`, `delta` and `\delta`.

const GREEK: &str = "αalpha βbeta γgamma δdelta εepsilon εvarepsilon ζzeta ηeta θtheta θvartheta ιiota κkappa λlambda μmu \
    νnu ξxi πpi ρrho σsigma τtau υupsilon φphi φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi \
    ΨPsi ΩOmega";

const KEYWORDS: [&str; 9] = ["if", "then", "else", "and", "or", "not", "min", "max", "abs"];

/// Functions whose values are seldom fractions, or that have no pieces to solve.
const OTHER_FUNCTIONS: [&str; 12] =
    ["sqrt", "cbrt", "log", "ln", "exp", "sin", "cos", "tan", "floor", "ceil", "round", "mod"];

/// The Greek letter with this English name.
pub fn greek_letter(word: &str) -> Option<char> {
    GREEK.split(' ').find(|entry| entry[2..] == *word)?.chars().next()
}

/// A name without its LaTeX: `δ` for `\delta`, and `q_1` for `q_{1}`.
pub fn unescaped(name: &str) -> String {
    let name = name.replace(['{', '}', '$'], "");
    name.strip_prefix('\\').map_or_else(|| name.clone(), canonical)
}

pub(super) fn keyword(word: &str) -> Option<&'static str> {
    KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word))
}

pub(super) fn is_other_function(word: &str) -> bool {
    OTHER_FUNCTIONS.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn subscript_digit(character: char) -> Option<char> {
    ('₀'..='₉').contains(&character).then(|| char::from(b'0' + (character as u32 - '₀' as u32) as u8))
}

pub(super) fn continues_name(character: char) -> bool {
    character.is_alphabetic()
        || character.is_ascii_digit()
        || matches!(character, '_' | '\'' | '′')
        || subscript_digit(character).is_some()
}

/// Whether a variable may be called so.
pub fn is_name(text: &str) -> bool {
    const LONGEST: usize = 40;
    text.starts_with(char::is_alphabetic)
        && text.chars().all(continues_name)
        && text.chars().count() <= LONGEST
        && keyword(text).is_none()
}

/// The words of a text that are one letter, perhaps with a subscript: `t`, `q_1`, `\delta`.
pub fn letters_in(text: &str) -> Vec<String> {
    let words = text.split(|c| !continues_name(c)).map(|word| word.trim_start_matches(|c: char| !c.is_alphabetic()));
    words.filter(|word| is_name(word) && is_one_letter(word)).map(String::from).collect()
}

fn is_one_letter(word: &str) -> bool {
    canonical(word).chars().filter(|c| c.is_alphabetic()).count() == 1
}

/// The names that are not products of the others, as `ab` is of `a` and `b`.
pub fn without_products(names: &[String]) -> Vec<String> {
    let letters: Vec<_> = names.iter().filter(|name| is_one_letter(name)).cloned().collect();
    names.iter().filter(|name| is_one_letter(name) || factors(name, &letters).is_none()).cloned().collect()
}

/// What all spellings of a name have in common.
pub fn canonical(name: &str) -> String {
    let stem = name.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(name.len());
    let letter = if stem > 1 { greek_letter(&name[..stem]) } else { None };
    let rest = name[if letter.is_some() { stem } else { 0 }..].chars().filter(|&c| c != '_');
    let usual = |c| match c {
        'ϵ' => 'ε',
        'ϕ' => 'φ',
        'µ' => 'μ',
        '′' => '\'',
        _ => subscript_digit(c).unwrap_or(c),
    };
    letter.into_iter().chain(rest.map(usual)).collect()
}

/// The place of a name among `names`, in any spelling.
pub fn position(name: &str, names: &[String]) -> Option<usize> {
    names.iter().position(|known| known == name).or_else(|| {
        let name = canonical(name);
        names.iter().position(|known| !known.is_empty() && canonical(known) == name)
    })
}

/// The variables whose names, written together, make `word`, as `b` and `q` make `bq`. Longer names are tried first.
pub(super) fn factors(word: &str, names: &[String]) -> Option<Vec<usize>> {
    let (word, names) = (canonical(word), Vec::from_iter(names.iter().map(|name| canonical(name))));
    // For each place, the name that starts there and leaves a rest that can be split too.
    let mut first: Vec<Option<usize>> = vec![None; word.len()];
    for (at, _) in word.char_indices().rev() {
        let ends_well = |end: usize| end > at && first.get(end).is_none_or(Option::is_some);
        let fits = |name: &String| word[at..].starts_with(name) && ends_well(at + name.len());
        first[at] = (0..names.len()).filter(|&each| fits(&names[each])).max_by_key(|&each| names[each].len());
    }
    let (mut variables, mut at) = (Vec::new(), 0);
    while let Some(&variable) = first.get(at) {
        variables.push(variable?);
        at += names[variable?].len();
    }
    Some(variables)
}

/// The names that a word most likely lacks: `b` in `bq` when `q` is known, but all of `cost`.
pub(super) fn missing(word: &str, names: &[String]) -> Vec<String> {
    let starts: Vec<_> = word.char_indices().filter(|(_, c)| c.is_alphabetic()).map(|(at, _)| at).collect();
    let letters =
        starts.iter().zip(starts.iter().copied().skip(1).chain([word.len()])).map(|(&from, to)| &word[from..to]);
    let unknown: Vec<_> = letters.filter(|letter| position(letter, names).is_none()).collect();
    let has_subscript = unknown.iter().any(|letter| letter.ends_with('_'));
    let is_product = unknown.len() == 1 && starts.len() <= 3 && !has_subscript && !is_one_letter(word);
    vec![if is_product && is_name(unknown[0]) { unknown[0] } else { word }.to_owned()]
}
