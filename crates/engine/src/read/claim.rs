//! The claim that a hand has no solution.

use super::narrow;

const CLAIMS: [&str; 9] = ["n", "no", "nosolution", "nosolutions", "none", "impossible", "unsolvable", "无解", "無解"];
const WRAPPERS: [&str; 8] = ["\\boxed", "\\textbf", "\\text", "\\mathrm", "\\(", "\\)", "\\[", "\\]"];

pub(crate) fn is_claim(text: &str) -> bool {
    if text.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let lower: String = text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let mut bare = WRAPPERS.iter().fold(lower, |text, wrapper| text.replace(wrapper, ""));
    bare.retain(|c| !c.is_whitespace() && !"${}\\\u{200b}\u{feff}".contains(c));
    CLAIMS.contains(&bare.trim_end_matches(['.', '。', '!']))
}
