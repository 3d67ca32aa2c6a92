//! The names that columns usually have, as keys.

use unicode_normalization::UnicodeNormalization;

/// The traditional characters of the names here, each before its simplified form.
const TRADITIONAL: &str = "學学題题標标數数規规則则撲扑號号級级張张個个結结請请輸输寫写編编電电郵邮別别妳你湊凑參参準准確确員员稱称時时間间幾几試试問问";
/// What a form's question puts before the name of what it asks for.
const POLITE_OPENINGS: [&str; 14] = [
    "please",
    "whatis",
    "whats",
    "enter",
    "type",
    "write",
    "your",
    "the",
    "请输入",
    "请填写",
    "请写出",
    "请写下",
    "你的",
    "您的",
];

/// A name without its case, its spacing and any remark in brackets, in simplified characters.
pub(super) fn key(name: &str) -> String {
    const LONGEST: usize = 200;
    let name = name.split(['(', '（']).next().unwrap_or(name);
    let letters = name
        .chars()
        .take(LONGEST)
        .nfkc()
        .filter(|c| c.is_alphanumeric());
    letters
        .flat_map(char::to_lowercase)
        .map(simplified)
        .collect()
}

fn simplified(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let mut pairs = TRADITIONAL.chars();
    while let (Some(traditional), Some(simple)) = (pairs.next(), pairs.next()) {
        if c == traditional {
            return simple;
        }
    }
    c
}

pub(super) fn is_numeral(c: char) -> bool {
    c.is_numeric() || "一二三四五六七八九十".contains(c)
}

/// The key of what a form's question asks for: `answer` for `Q3. Your answer` or `3、请写出答案【填空题】`.
pub(super) fn asked_key(name: &str) -> String {
    let name = without_number(name.trim());
    let key = key(name.split('【').next().unwrap_or(name));
    let mut rest = key.as_str();
    for opening in POLITE_OPENINGS {
        rest = rest.strip_prefix(opening).unwrap_or(rest);
    }
    rest.into()
}

fn without_number(name: &str) -> &str {
    let numbered = name.trim_start_matches(['Q', 'q', '第', '(', '（', '*']);
    let rest = numbered.trim_start_matches(is_numeral);
    if rest.len() == numbered.len() {
        return name;
    }
    let rest = rest.trim_start_matches(['题', '題']);
    rest.strip_prefix([
        '、', '.', '．', ')', '）', ':', '：', '_', '-', ',', '，', ' ',
    ])
    .unwrap_or(name)
}

// In each list a name of an earlier rank wins. Two names of one rank are ambiguous.
pub(super) const CARDS: [&[&str]; 3] = [
    &["cards", "numbers", "nums", "牌", "牌面", "扑克牌", "数字"],
    &["puzzle", "puzzles", "题目"],
    &["hand", "hands", "tiles", "problem", "question", "input"],
];
/// Where a pattern looks for the cards, before it tries their usual columns.
pub(super) const PROMPT: [&[&str]; 3] = [
    &["prompt"],
    &["question", "problem", "题目"],
    &["input", "query", "instruction"],
];
pub(super) const TARGET: [&[&str]; 3] = [
    &["target", "目标", "目标数", "目标值"],
    &[
        "targetnumber",
        "targetnum",
        "targetno",
        "targetvalue",
        "targetval",
        "targettotal",
        "targetresult",
        "targetsum",
        "目标数字",
        "目标数值",
        "目标结果",
        "目标点数",
    ],
    &[
        "targets",
        "goal",
        "goalnumber",
        "goalvalue",
        "make",
        "tomake",
        "numbertomake",
        "凑成",
    ],
];

pub(super) fn is_target_key(key: &str) -> bool {
    TARGET.iter().any(|rank| rank.contains(&key))
}

/// Whether a key may be the target's, though it is none of the usual ones.
pub(super) fn speaks_of_target(key: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| key.contains(word));
    has_any(&TARGET_WORDS) && !has_any(&MEASURES)
}

/// What a name says of a puzzle, for rows that come from no file. Of two ranks, the lower wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleField {
    Cards {
        rank: usize,
    },
    Target {
        rank: usize,
    },
    Rules,
    /// A whole number under it may be the target, or something else.
    PerhapsTarget,
}

impl PuzzleField {
    #[inline]
    pub fn named(name: &str) -> Option<Self> {
        let usual = |key: &str| {
            let rank_in = |ranks: &[&[&str]]| ranks.iter().position(|rank| rank.contains(&key));
            (rank_in(&CARDS).map(|rank| Self::Cards { rank }))
                .or_else(|| rank_in(&TARGET).map(|rank| Self::Target { rank }))
                .or_else(|| RULES.contains(&key).then_some(Self::Rules))
        };
        // Most names are their own keys.
        usual(name).or_else(|| {
            let keys = [key(name), asked_key(name)];
            let may_be_target = |key: &String| speaks_of_target(key) || RESULTS.contains(&&**key);
            let found = keys.iter().find_map(|key| usual(key));
            found.or_else(|| {
                keys.iter()
                    .any(may_be_target)
                    .then_some(Self::PerhapsTarget)
            })
        })
    }
}

const TARGET_WORDS: [&str; 3] = ["target", "goal", "目标"];
const MEASURES: [&str; 12] = [
    "len", "token", "time", "hash", "id", "model", "level", "grade", "count", "size", "match",
    "时间",
];
pub(super) const QUESTION: [&str; 6] = [
    "questionnumber",
    "questionno",
    "q",
    "题号",
    "题序",
    "第几题",
];
pub(super) const VERSION: [&str; 7] =
    ["version", "paper", "版本", "卷", "卷别", "试卷", "试卷版本"];
pub(super) const RULES: [&str; 2] = ["rules", "规则"];
pub(super) const SIGNS: [&str; 4] = ["signs", "allowedsigns", "运算符号", "可用符号"];

/// What `deal` writes beside the cards and the target.
pub(super) const DEALT: [&str; 4] = ["solvable", "solution", "split", "prompt"];
pub(super) const ANSWER: [&[&str]; 7] = [
    &[
        "completion",
        "response",
        "modeloutput",
        "modelresponse",
        "fullmodelresponse",
        "studentanswer",
        "学生答案",
    ],
    &[
        "completions",
        "responses",
        "generation",
        "generations",
        "generatedtext",
        "pupilanswer",
        "pupilsanswer",
        "studentsanswer",
        "studentresponse",
        "youranswer",
        "回答",
        "作答",
        "学生的答案",
        "学生作答",
        "学生回答",
        "你的答案",
    ],
    &[
        "modelanswer",
        "prediction",
        "predictions",
        "predict",
        "pred",
        "resps",
    ],
    &[
        "output",
        "outputs",
        "outputtext",
        "responsetext",
        "completiontext",
        "generated",
        "reply",
    ],
    &["answer", "答案"],
    &[
        "answers",
        "expression",
        "equation",
        "solution",
        "算式",
        "解法",
    ],
    &["solutions", "messages", "conversations", "choices"],
];
/// A model's, or in a data set or a teacher's sheet, the key's.
pub(super) const MODELS_OR_KEYS: [&str; 2] = ["output", "modelanswer"];
/// A column with one of these in its heading holds the working that led to an answer.
pub(super) const WORKING_WORDS: [&str; 7] = [
    "reason",
    "think",
    "thought",
    "rationale",
    "expla",
    "step",
    "extract",
];
/// From this rank on, a name may as well be the answer key's.
pub(super) const FIRST_KEY_RANK: usize = 4;
/// An answer's heading with one of these in it is a model's.
pub(super) const MODEL_WORDS: [&str; 8] = [
    "model",
    "completion",
    "resp",
    "output",
    "generat",
    "pred",
    "reply",
    "messages",
];
pub(super) const KEY_WORDS: [&str; 14] = [
    "correct",
    "right",
    "expected",
    "reference",
    "gold",
    "true",
    "truth",
    "key",
    "example",
    "feedback",
    "正确",
    "标准",
    "参考",
    "正解",
];
/// Beside a question, these head a column of its marks, or of remarks on it.
pub(super) const SCORE_WORDS: [&str; 21] = [
    "score",
    "points",
    "mark",
    "marks",
    "grade",
    "total",
    "comment",
    "comments",
    "time",
    "得分",
    "分数",
    "点数",
    "评分",
    "反馈",
    "对错",
    "批改",
    "用时",
    "correction",
    "teacher",
    "订正",
    "老师",
];
/// A column of whole numbers under one of these may be the target, in a data set of inputs and outputs.
pub(super) const RESULTS: [&str; 14] = [
    "output",
    "answer",
    "result",
    "label",
    "答案",
    "结果",
    "得数",
    "groundtruth",
    "gt",
    "gold",
    "expected",
    "tgt",
    "y",
    "total",
];
/// A column that lists each pupil's wrong questions.
pub(super) const WRONG_LIST: [&str; 17] = [
    "wrong",
    "missed",
    "mistakes",
    "errors",
    "incorrect",
    "wrongquestions",
    "questionswrong",
    "missedquestions",
    "questionsmissed",
    "incorrectquestions",
    "wronganswers",
    "错题",
    "错题号",
    "错题题号",
    "错误题号",
    "做错的题",
    "錯题",
];
/// A row with one of these in place of a name sums up the others, or is the key.
const NO_PUPIL: [&str; 16] = [
    "mean",
    "classmean",
    "meanscore",
    "points",
    "marks",
    "maxpoints",
    "maxmarks",
    "maxscore",
    "fullmarks",
    "outof",
    "numbercorrect",
    "answerkey",
    "correct",
    "example",
    "答案",
    "示例",
];
/// The same, among any other words.
const NO_PUPIL_WORDS: [&str; 37] = [
    "average",
    "averages",
    "avg",
    "total",
    "totals",
    "median",
    "percent",
    "percentage",
    "maximum",
    "minimum",
    "answer",
    "平均",
    "合计",
    "总计",
    "合計",
    "總計",
    "总分",
    "正确率",
    "得分率",
    "人数",
    "满分",
    "分值",
    "最高分",
    "标准答案",
    "参考答案",
    "answers",
    "solution",
    "solutions",
    "teacher",
    "difficulty",
    "note",
    "notes",
    "comments",
    "备注",
    "难度",
    "老师",
    "教师",
];

/// Whether what stands in place of a pupil's name is something else, such as `Class average`.
pub(super) fn names_no_pupil(label: &str) -> bool {
    let is_known = |word: &str| {
        let mut known = NO_PUPIL_WORDS.iter();
        known.any(|known| {
            if known.is_ascii() {
                word.eq_ignore_ascii_case(known)
            } else {
                word.contains(known)
            }
        })
    };
    label.split(|c: char| !c.is_alphabetic()).any(is_known) || NO_PUPIL.contains(&&*key(label))
}

/// Whether a key is one of the commonest names.
pub(super) fn is_usual_key(key: &str) -> bool {
    let ranks = CARDS.iter().chain(&TARGET).chain(&ANSWER);
    ranks
        .copied()
        .flatten()
        .chain(&PUPIL)
        .chain(&QUESTION)
        .any(|known| *known == key)
}

/// The version that a cell or a title names, from 0, as in `B`, `Version B` or `B卷`.
pub(super) fn version_in(text: &str) -> Option<usize> {
    let rest = VERSION
        .iter()
        .rev()
        .fold(key(text), |rest, word| rest.replace(word, ""));
    match rest.as_bytes() {
        [letter @ b'a'..=b'z'] => Some((letter - b'a').into()),
        _ => None,
    }
}

/// The marks of an earlier run.
pub(super) const MARKS: [&str; 3] = ["extracted", "message", "missed"];
pub(super) const PUPIL: [&str; 33] = [
    "name",
    "pupil",
    "student",
    "player",
    "pupilname",
    "studentname",
    "childname",
    "pupilsname",
    "studentsname",
    "childsname",
    "nameofpupil",
    "nameofstudent",
    "fullname",
    "firstname",
    "lastname",
    "surname",
    "studentid",
    "姓名",
    "学生",
    "学生姓名",
    "孩子姓名",
    "孩子的姓名",
    "名字",
    "学生名字",
    "你叫什么名字",
    "学号",
    "forename",
    "givenname",
    "familyname",
    "child",
    "learner",
    "姓",
    "名",
];
/// Whether a column with this heading says who each pupil is.
pub fn is_name_heading(heading: &str) -> bool {
    PUPIL.contains(&key(heading).as_str())
}

/// Whether it holds a pupil's number, class or the like.
pub fn is_pupil_detail_heading(heading: &str) -> bool {
    PUPIL_DETAILS.contains(&key(heading).as_str())
}

/// What tells two pupils of one name apart.
pub(super) const PUPIL_DETAILS: [&str; 29] = [
    "class",
    "classname",
    "classroom",
    "form",
    "section",
    "school",
    "yeargroup",
    "studentid",
    "studentnumber",
    "studentno",
    "pupilid",
    "pupilnumber",
    "pupilno",
    "rollnumber",
    "rollno",
    "seat",
    "seatnumber",
    "seatno",
    "email",
    "emailaddress",
    "班",
    "班级",
    "班别",
    "年级",
    "学校",
    "学号",
    "座号",
    "座位号",
    "考号",
];
/// These may number the pupils, or the rows or puzzles.
pub(super) const NUMBERS: [&str; 4] = ["number", "no", "编号", "号码"];
/// These more often number the rows.
pub(super) const SERIALS: [&str; 2] = ["id", "序号"];
/// What is left of `card 1` or `第一张牌` without its number.
pub(super) const ONE_CARD: [&str; 16] = [
    "card",
    "cards",
    "number",
    "num",
    "n",
    "c",
    "x",
    "tile",
    "牌",
    "数",
    "数字",
    "题目",
    "第张",
    "第张牌",
    "第个数",
    "扑克牌",
];
pub(super) const ONE_ANSWER: [&str; 6] = ["answer", "response", "solution", "答案", "解法", "算式"];
pub(super) const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];
