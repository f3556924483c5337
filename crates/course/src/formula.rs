//! A student's formula or period, as the Python that `check` takes.

use mexlab::{Error, Labelling, both, half_width};

use crate::blanks::Blanks;

/// Room for a long period, and too little to list a whole table.
const LONGEST: usize = 300;

/// Cuts a text into names or numbers, and single other characters.
fn words(text: &str) -> Vec<&str> {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        words.push(&rest[..length]);
        rest = &rest[length..];
    }
    words
}

/// Whether a formula uses `g`, the true value of a position.
pub(crate) fn asks_engine(formula: &str) -> bool {
    words(formula).contains(&"g")
}

/// The text without a leading `G(n) =`.
fn right_side(text: &str) -> &str {
    let Some((left, right)) = text.split_once('=') else { return text };
    let left: String = left.split_whitespace().collect::<String>().to_lowercase();
    let name = left
        .split_once('(')
        .filter(|(_, rest)| rest.find(')') == Some(rest.len().saturating_sub(1)));
    let is_heading = matches!(name.map_or(&*left, |(name, _)| name), "g" | "sg" | "f");
    if is_heading && !right.starts_with('=') { right } else { text }
}

/// The terms of a list such as `0 1 2`, `0,1,2`, `012` or `PNN`.
fn terms(text: &str, labelling: Labelling) -> Option<Vec<u64>> {
    let words: Vec<&str> = text.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    let digit = |c: char| c.to_digit(10).map(u64::from);
    let losing = |c: char| match c.to_ascii_uppercase() {
        'P' => Some(1),
        'N' | 'D' => Some(0),
        _ => None,
    };
    match (labelling, &words[..]) {
        (Labelling::Outcome, _) => words.concat().chars().map(losing).collect(),
        (_, [packed]) if packed.starts_with('0') => packed.chars().map(digit).collect(),
        _ => words.iter().map(|word| word.parse().ok()).collect(),
    }
}

/// The Python for values that repeat: all of them, or those in brackets after the rest.
fn periodic(text: &str, blanks: &Blanks) -> Option<String> {
    let text = text.trim_end_matches(['.', '…', ',', ' ']);
    let (lead, cycle) = match text.strip_suffix([')', ']', '}']) {
        Some(open) => open.split_once(['(', '[', '{'])?,
        None => ("", text),
    };
    let is_bracketed = cycle.len() < text.len();
    let lead = terms(lead, blanks.labelling)?;
    let cycle = terms(cycle, blanks.labelling)?;
    // One bare term is a formula: a constant, or the name n.
    if cycle.is_empty() || cycle.len() == 1 && !is_bracketed {
        return None;
    }
    let index = format!("({} - {})", blanks.names[0], blanks.from);
    let start = lead.len();
    let period = cycle.len();
    Some(format!(
        "{lead:?}[{index}] if {index} < {start} else {cycle:?}[({index} - {start}) % {period}]"
    ))
}

/// Python for mathematics as it is written by hand: `2n`, `mod`, `⊕`, `=`, capitals.
fn respelt(text: &str, blanks: &Blanks) -> String {
    let words = words(text);
    let is_name = |word: &str| blanks.names.iter().any(|name| name == word);
    let mut python = String::new();
    for (index, &word) in words.iter().enumerate() {
        let previous = index.checked_sub(1).map_or("", |before| words[before]);
        let next = words.get(index + 1).copied().unwrap_or("");
        let last = python.trim_end().rsplit(' ').next().unwrap_or("");
        let follows_operand = last.ends_with(|c: char| c.is_alphanumeric() || c == ')' || c == ']')
            && !matches!(last, "and" | "or" | "not" | "if" | "else" | "in");
        let lower = word.to_lowercase();
        let factor = lower.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_keyword_argument = matches!(previous, "key" | "default" | "start" | "reverse");
        let spelt = match &*lower {
            _ if is_name(word) => word.into(),
            "mod" if follows_operand => "%".into(),
            "xor" if follows_operand => "^".into(),
            "⊕" => "^".into(),
            "×" | "·" => "*".into(),
            "−" => "-".into(),
            "≤" => "<=".into(),
            "≥" => ">=".into(),
            "≠" => "!=".into(),
            "=" if !matches!(previous, "=" | "!" | "<" | ">")
                && next != "="
                && !is_keyword_argument =>
            {
                "==".into()
            }
            _ if is_name(&lower) => lower.clone(),
            _ if is_name(factor) => format!("{}*{factor}", &lower[..lower.len() - factor.len()]),
            _ => word.to_string(),
        };
        python += &spelt;
    }
    python
}

/// A condition such as `n ≡ 0, 2 (mod 7)`, with the usual signs.
fn congruence(text: &str) -> Option<String> {
    let [left, right] = text.split(['≡', '≢', '=', '≠']).collect::<Vec<&str>>()[..] else {
        return None;
    };
    let right = right.to_lowercase();
    let (residues, modulus) = right.split_once("mod")?;
    let is_plain = |side: &str| !side.contains(['%', '<', '>', '!']) && !side.contains("mod");
    if !is_plain(&left.to_lowercase()) || !is_plain(residues) || !is_plain(modulus) {
        return None;
    }
    let (residues, modulus) = match residues.trim_end().strip_suffix('(') {
        Some(residues) => (residues, modulus.trim_end().strip_suffix(')')?),
        None => (residues, modulus),
    };
    if words(modulus)
        .iter()
        .chain(&words(left))
        .any(|word| matches!(*word, "and" | "or" | "if" | "not"))
    {
        return None;
    }
    let residues = residues.replace(" or ", ",").replace('或', ",");
    let test = |residue: &str| format!("(({left}) - ({residue})) % ({modulus}) == 0");
    let any = residues.split(',').map(test).collect::<Vec<String>>().join(" or ");
    Some(if text.contains(['≢', '≠']) { format!("not ({any})") } else { any })
}

/// A condition such as `3 | n + 1`, with the usual signs. As Python it would always be true.
fn divisibility(text: &str) -> Option<String> {
    let (divisor, multiple) = text.split_once(['|', '∣', '∤'])?;
    let divisor: u64 = divisor.trim().parse().ok()?;
    let is_joined = words(multiple).iter().any(|word| matches!(*word, "and" | "or" | "if"));
    if is_joined || !multiple.chars().all(|c| c.is_alphanumeric() || " +-−*()".contains(c)) {
        return None;
    }
    let sign = if text.contains('∤') { "!=" } else { "==" };
    Some(format!("({multiple}) % {divisor} {sign} 0"))
}

/// The Python that an answer stands for.
pub fn read_formula(answer: &str, blanks: &Blanks) -> Result<String, Error> {
    if answer.chars().nth(LONGEST).is_some() {
        return Err(Error::told(
            both!(
                "The answer is longer than {LONGEST} characters.",
                "答案超过了 {LONGEST} 个字符。"
            ),
            both!("Look for a shorter pattern.", "请找一个更短的规律。"),
        ));
    }
    let plain = |c: char| if c.is_whitespace() { ' ' } else { half_width(c) };
    let text: String = answer.chars().map(plain).collect();
    let text = right_side(&text).trim();
    if let Some(python) = periodic(text, blanks).filter(|_| blanks.is_sequence()) {
        return Ok(python);
    }
    if blanks.is_sequence() && text.parse::<u64>().is_ok_and(|number| number > 1) {
        return Err(Error::told(
            both!("One number does not give the pattern.", "只写一个数还不能说明规律。"),
            both!(
                "If {text} is the period, list the {text} results that repeat.",
                "如果 {text} 是周期，请列出循环的那 {text} 个结果。"
            ),
        ));
    }
    let condition = congruence(text).or_else(|| divisibility(text));
    let condition = condition.filter(|_| blanks.labelling == Labelling::Outcome);
    let python = respelt(condition.as_deref().unwrap_or(text), blanks);
    if asks_engine(&python) && !blanks.names.iter().any(|name| name == "g") {
        let names = blanks.arguments();
        return Err(Error::told(
            both!("The answer may not use g.", "答案中不能使用 g。"),
            both!("Write it in {names} alone.", "请只用 {names} 来写。"),
        ));
    }
    Ok(python)
}
