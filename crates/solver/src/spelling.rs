//! What people type, made out and quoted back: shared by the notation, the graph readers and the rules.

/// The ASCII character that a Chinese keyboard or a word processor meant by `c`.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' | '\u{200b}' | '\u{feff}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ => c,
    }
}

/// The candidate that is spelt most like `word`.
pub fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> &'a str {
    let clipped = |text: &str| text.chars().take(40).collect::<String>().to_lowercase();
    let word = clipped(word);
    let likeness = |candidate: &str| {
        let candidate = clipped(candidate);
        // Jaro's measure misses a swap in a short word.
        let is_one_slip = strsim::osa_distance(&word, &candidate) <= 1;
        (is_one_slip, strsim::jaro_winkler(&word, &candidate))
    };
    let scored = candidates.map(|candidate| (likeness(candidate), candidate));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map_or("", |best| best.1)
}

/// A text of at most `most` characters. If it was longer, the last is an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.into();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}
