//! The numbers in a heading, each with what its form says that it is.

use make24_engine::Hand;
use unicode_normalization::UnicodeNormalization;

/// Two numbers side by side are as likely a date or a range.
const FEWEST_CARDS: usize = 3;
/// With more numbers than this in a list, a word beside it may be about the nearest of them.
const USUAL_CARDS: usize = 4;

const BEFORE_TARGET: &str = "make|makes|making|target|target of|total of|goal|get|get to|reach|equal|equals|\
    equal to|=|→|⇒|->|=>|算|算出|得|得到|凑|凑成|凑出|湊|湊成|等于|等於|目标|目标数|目標|目標數|结果";
const AFTER_TARGET: &str = "with|from|using";
pub(super) const BEFORE_QUESTION: &str = "question|q|puzzle|problem|answer|response|solution|task|item|\
    exercise|ex|no|#|题目|題目|问题|問題|答案|题|題";
const BEFORE_LABEL: &str = "round|week|day|level|part|set|page|lesson|class|grade|year|group|version|paper|\
    sheet|test|quiz|of|第";
const UNITS: &str = "point|points|pt|pts|mark|marks|card|cards|number|numbers|way|ways|solutions|times|\
    s|sec|secs|second|seconds|min|mins|minute|minutes|st|nd|rd|th|%|分钟|分鐘|分|秒|张|張|个|個|次|种|種|年|月|日|号|班|轮|周|关";
/// Those of the units that are a question's worth.
const POINTS: &str = "point|points|pt|pts|mark|marks|分";
const BEFORE_POINTS: &str = "out of|max|maximum|满分";
/// What may stand between two cards, beside spaces.
const BETWEEN_CARDS: [&str; 13] = [
    ",", "、", ";", "&", "and", "和", "与", "與", "♠", "♥", "♦", "♣", "\u{fe0f}",
];

/// What the numbers of a heading are. Seconds, dates and rounds are left out.
#[derive(Default)]
pub(super) struct Numbers {
    pub(super) hands: Vec<Vec<i32>>,
    pub(super) targets: Vec<i64>,
    /// As in `24点`, which may only be the name of the game.
    pub(super) game: Option<i64>,
    /// As in `Q3` or `第3题`.
    pub(super) question: Option<usize>,
    /// As in `(5 points)` or `Q3 /5`.
    pub(super) full_marks: Option<i64>,
    /// A number that the heading begins with, which may be a form's own numbering.
    pub(super) leading: Option<usize>,
    /// Those whose form says nothing.
    pub(super) unexplained: Vec<i64>,
    /// All the words, in lower case, but for the units of numbers.
    pub(super) words: String,
}

/// A number, with the text between it and its neighbours.
#[derive(Clone, Copy)]
struct Token<'t> {
    value: i32,
    is_face: bool,
    is_first: bool,
    is_last: bool,
    before: &'t str,
    after: &'t str,
}

impl Numbers {
    pub(super) fn of(heading: &str) -> Self {
        const LONGEST: usize = 1000;
        let text = in_digits(&String::from_iter(
            heading.trim().chars().take(LONGEST).nfkc(),
        ));
        let lower = text.to_ascii_lowercase();
        // Outside a hand, A and Q are only letters.
        Some(Self::among(&tokens(&text, &lower, true), &lower))
            .filter(|numbers| !numbers.hands.is_empty())
            .unwrap_or_else(|| Self::among(&tokens(&text, &lower, false), &lower))
    }

    fn among(tokens: &[Token], text: &str) -> Self {
        let mut numbers = Self {
            words: tokens.first().map_or(text, |first| first.before).into(),
            ..Self::default()
        };
        // Three numbers that are joined so are a date, and four are a hand.
        let joins_four = |sign: &&str| {
            tokens
                .windows(3)
                .any(|three| three.iter().all(|one| one.after == *sign))
        };
        let joiner = ["-", "/"].into_iter().find(joins_four);
        for mut list in
            tokens.chunk_by(|one, _| is_between_cards(one.after) || Some(one.after) == joiner)
        {
            let (size, after) = (list.len(), list[list.len() - 1].after);
            if is_date(list) {
                continue;
            }
            if let [rest @ .., last] = list
                && list.len() > FEWEST_CARDS
                && last.stands_after(rest)
            {
                numbers.add(last);
                list = rest;
            }
            if let [first, rest @ ..] = list
                && list.len() > FEWEST_CARDS
                && first.stands_before(rest)
            {
                numbers.add(first);
                list = rest;
            }
            if list.len() >= FEWEST_CARDS {
                numbers
                    .hands
                    .push(list.iter().map(|card| card.value).collect());
            } else {
                list.iter().for_each(|single| numbers.add(single));
            }
            let words = after_word(after, UNITS)
                .filter(|_| size == 1)
                .unwrap_or(after);
            numbers.words.extend([" ", words]);
        }
        numbers
    }

    fn add(&mut self, token: &Token) {
        let Token {
            value,
            before,
            after,
            ..
        } = *token;
        let unsigned = before
            .strip_suffix(['-', '−'])
            .filter(|words| ends_in(words, BEFORE_TARGET));
        if token.is_full_marks(self.question.is_some()) {
            self.full_marks = Some(value.into());
        }
        if token.is_face || token.is_amount() {
            return;
        }
        let is_explained =
            ends_in(before, BEFORE_LABEL) || token.is_joined_before() || token.is_joined_after();
        if unsigned.is_some() {
            self.targets.push(-i64::from(value));
        } else if ends_in(before, BEFORE_TARGET) {
            self.targets.push(value.into());
        } else if after.starts_with(['点', '點']) {
            self.game = Some(value.into());
        } else if ends_in(before, BEFORE_QUESTION) || after.trim_start().starts_with(['题', '題'])
        {
            self.question.get_or_insert(value as usize);
        } else if token.begins_heading() && after_word(after, AFTER_TARGET).is_some() {
            self.targets.push(value.into());
        } else if !is_explained {
            self.leading = self
                .leading
                .or(token.begins_heading().then_some(value as usize));
            self.unexplained.push(value.into());
        }
    }
}

impl Token<'_> {
    fn begins_heading(&self) -> bool {
        self.is_first && !self.before.contains(char::is_alphabetic)
    }

    /// As in `2.5`, `10:30`, `3/5` or `7-1`.
    fn is_joined_before(&self) -> bool {
        !self.is_first && matches!(self.before, "." | ":" | "-") || self.before.ends_with('/')
    }

    fn is_joined_after(&self) -> bool {
        !self.is_last && matches!(self.after, "." | ":" | "-" | "/")
    }

    fn is_amount(&self) -> bool {
        let is_word = self.after.trim_start().starts_with("分别");
        after_word(self.after, UNITS).is_some() && !is_word
            || !self.is_last && self.after == "." && !ends_in(self.before, BEFORE_QUESTION)
    }

    /// With no question before it, `12/3` is a date.
    fn is_full_marks(&self, follows_question: bool) -> bool {
        let has_unit = after_word(self.after, POINTS)
            .is_some_and(|rest| !rest.starts_with(['钟', '鐘', '别']));
        let follows_slash = self.before.ends_with(" /") || follows_question && self.before == "/";
        let is_bracketed = self.before.ends_with('[') && self.after.starts_with(']');
        !self.is_joined_after()
            && (is_bracketed
                || has_unit && !self.is_joined_before()
                || follows_slash
                || ends_in(self.before, BEFORE_POINTS))
    }

    /// Whether this first number of a list is no card, as in `Q1 3 3 8 8` or `Make 24 3 3 8 8`.
    fn stands_before(&self, rest: &[Token]) -> bool {
        // In `第1题 3 3 8 8`, the word belongs to the number before it.
        let follows_label = !self.is_first && matches!(self.before.trim(), "题" | "題");
        let is_labelled = !follows_label
            && (ends_in(self.before, BEFORE_QUESTION) || ends_in(self.before, BEFORE_LABEL));
        let touches_label = is_labelled
            && self
                .before
                .ends_with(|c: char| c.is_ascii_alphabetic() || "#第".contains(c));
        let is_spare = rest.len() >= USUAL_CARDS;
        let is_numbering = self.begins_heading()
            && (self.after.contains([',', '、'])
                && rest.iter().all(|card| !card.after.contains([',', '、']))
                || self.after == "、" && rest.len() == USUAL_CARDS);
        let is_target =
            ends_in(self.before, BEFORE_TARGET) && !self.before.trim_end().ends_with(':');
        touches_label
            || is_numbering
            || is_spare && (is_target || is_labelled || self.is_joined_before())
    }

    /// Whether this last number of a list is no card, as in `3 3 8 8 5分`.
    fn stands_after(&self, rest: &[Token]) -> bool {
        let is_spare = rest.len() >= USUAL_CARDS;
        is_spare
            && (self.is_amount() || self.is_joined_after() || self.after.starts_with(['点', '點']))
    }
}

fn is_between_cards(gap: &str) -> bool {
    let rest = BETWEEN_CARDS
        .iter()
        .fold(gap.to_owned(), |rest, word| rest.replace(word, " "));
    !gap.is_empty() && rest.trim().is_empty()
}

fn is_date(list: &[Token]) -> bool {
    let is_year = |token: &Token| (1900..=2100).contains(&token.value);
    match list {
        [first, month, day, ..] if is_year(first) => month.value <= 12 && day.value <= 31,
        [one, other, last] => is_year(last) && one.value.max(other.value) <= 31,
        _ => false,
    }
}

/// Whether the text ends in one of the words, which are parted by `|`.
fn ends_in(text: &str, words: &str) -> bool {
    let text = text.trim_end_matches([' ', ':', '.', '_', '是', '为']);
    let text = text.strip_suffix(" is").unwrap_or(text);
    words.split('|').any(|word| {
        let is_whole = |rest: &str| !is_in_a_word(rest.chars().next_back(), word.chars().next());
        text.strip_suffix(word).is_some_and(is_whole)
    })
}

/// What follows one of the words, if the text begins with it.
fn after_word<'t>(text: &'t str, words: &str) -> Option<&'t str> {
    words.split('|').find_map(|word| {
        let rest = text.trim_start().strip_prefix(word)?;
        (!is_in_a_word(word.chars().next_back(), rest.chars().next())).then_some(rest)
    })
}

fn is_in_a_word(one: Option<char>, next: Option<char>) -> bool {
    [one, next]
        .iter()
        .all(|c| c.is_some_and(|c| c.is_ascii_alphabetic()))
}

/// `lower` is `text` in lower case.
fn tokens<'t>(text: &str, lower: &'t str, has_faces: bool) -> Vec<Token<'t>> {
    let mut spans = Vec::new();
    let mut at = 0;
    for word in text.as_bytes().chunk_by(|one, next| {
        one.is_ascii_digit() && next.is_ascii_digit()
            || one.is_ascii_alphabetic() && next.is_ascii_alphabetic()
    }) {
        let span = at..at + word.len();
        at = span.end;
        // In `Q1` and `4A` the letter is no card, and among words a small `a` is none.
        let is_apart = || {
            !text[..span.start].ends_with(char::is_numeric)
                && !text[at..].starts_with(char::is_numeric)
        };
        let is_article =
            word == b"a" && text.contains(|c: char| c.is_ascii_alphabetic() && !"ajqk".contains(c));
        let is_face =
            matches!(word, [letter] if letter.is_ascii_alphabetic()) && !is_article && is_apart();
        if word[0].is_ascii_digit() {
            // A minus is the number's own where it touches it, and nothing before.
            let before = text[..span.start].strip_suffix(['-', '−']);
            let before = before.filter(|before| {
                before.is_empty() || before.ends_with([' ', ',', '、', ';', ':', '(', '[', '用'])
            });
            let size = text[span.clone()].parse().unwrap_or(i32::MAX);
            spans.push(before.map_or((size, false, span.clone()), |before| {
                (-size, false, before.len()..span.end)
            }));
        } else if has_faces
            && is_face
            && let Ok(face) = text[span.clone()].parse::<Hand>()
        {
            spans.push((face.cards()[0], true, span));
        }
    }
    let token = |place: usize| {
        let (value, is_face, span) = &spans[place];
        Token {
            value: *value,
            is_face: *is_face,
            is_first: place == 0,
            is_last: place + 1 == spans.len(),
            before: &lower[place.checked_sub(1).map_or(0, |last| spans[last].2.end)..span.start],
            after: &lower[span.end
                ..spans
                    .get(place + 1)
                    .map_or(lower.len(), |next| next.2.start)],
        }
    };
    (0..spans.len()).map(token).collect()
}

/// With `第12题` for `第十二题`, and `题目3` for `题目三`.
fn in_digits(text: &str) -> String {
    const NUMERALS: &str = "一二三四五六七八九十";
    let value = |c| {
        NUMERALS
            .chars()
            .position(|numeral| numeral == c)
            .map(|place| place + 1)
    };
    let (mut plain, mut chars) = (String::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(c);
        let mut number = 0;
        while let Some(numeral) =
            chars.next_if(|&next| "第目案题題".contains(c) && value(next).is_some())
        {
            number = match value(numeral) {
                Some(10) => number.clamp(1, 9) * 10,
                units => number + units.unwrap_or_default(),
            };
        }
        plain.extend((number > 0).then(|| number.to_string()));
    }
    plain
}
