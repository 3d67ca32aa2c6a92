//! "I don't know", which is no answer, and not a claim that there is none.

use crate::text::narrow;

/// In lower case, without spaces or punctuation.
const DONT_KNOW: &str = "不会|不會|不会做|不會做|不会算|不會算|不知道|不懂|没做|沒做|没想出来|想不出|想不出来|想不出來|做不出来|\
    算不出来|未作答|空|跳过|跳過|dontknow|donotknow|dunno|idk|noidea|notsure|skip|skipped|pass|blank|na";

/// Whether the text only says that there is no answer to give: "don't know", a survey's blank, `?` or a dash.
pub(crate) fn is_dont_know(text: &str) -> bool {
    const LONGEST: usize = 40;
    if text.len() > LONGEST || text.contains(char::is_numeric) {
        return false;
    }
    let letters = String::from_iter(text.chars().filter(|c| c.is_alphabetic())).to_lowercase();
    let said = letters.trim_start_matches('我').trim_start_matches("im");
    let is_said = |words: &str| DONT_KNOW.split('|').any(|known| known == words);
    is_said(said)
        || said.strip_prefix('i').is_some_and(is_said)
        || text.trim().chars().all(|c| "?-–—/".contains(narrow(c)))
}
