//! A number typed into a field of its own, where a comma or a space cannot part two.

use mexlab_games::whole_number;

use crate::error::Problem;

/// One number, as a setup may write it (`12`, `1_000`, `10^18`, `1e9+7`) or in thousands (`1,000`).
pub fn read_number(text: &str) -> Result<u64, crate::Error> {
    let text: String = text.chars().map(mexlab_solver::half_width).collect();
    Ok(whole_number(&closed_up(text.trim())).map_err(Problem::from)?)
}

/// Whether a word of a setup is meant as a number, well written or not.
pub(crate) fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// The text without those commas and spaces that cannot be parting two numbers.
fn closed_up(text: &str) -> String {
    let groups: Vec<&str> = text.split([',', ' ']).collect();
    let is_group = |group: &&str| group.len() == 3;
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let are_digits = groups.concat().bytes().all(|byte| byte.is_ascii_digit());
    if are_digits && leads && groups[1..].iter().all(is_group) {
        return groups.concat();
    }
    let mut closed = String::new();
    for word in text.split_whitespace() {
        if closed.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            closed.push(' ');
        }
        closed += word;
    }
    closed
}
