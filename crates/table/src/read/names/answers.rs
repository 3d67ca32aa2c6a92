//! The names for answers, and for what stands beside them: keys, working and marks.

/// What `deal` writes beside the cards and the target.
pub(in crate::read) const DEALT: [&str; 4] = ["solvable", "solution", "split", "prompt"];
pub(in crate::read) const ANSWER: [&[&str]; 7] = [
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
pub(in crate::read) const MODELS_OR_KEYS: [&str; 2] = ["output", "modelanswer"];
/// A column with one of these in its heading holds the working that led to an answer.
pub(in crate::read) const WORKING_WORDS: [&str; 7] = [
    "reason",
    "think",
    "thought",
    "rationale",
    "expla",
    "step",
    "extract",
];
/// From this rank on, a name may as well be the answer key's.
pub(in crate::read) const FIRST_KEY_RANK: usize = 4;
/// An answer's heading with one of these in it is a model's.
pub(in crate::read) const MODEL_WORDS: [&str; 8] = [
    "model",
    "completion",
    "resp",
    "output",
    "generat",
    "pred",
    "reply",
    "messages",
];
pub(in crate::read) const KEY_WORDS: [&str; 14] = [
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
pub(in crate::read) const SCORE_WORDS: [&str; 21] = [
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
/// A column that lists each pupil's wrong questions.
pub(in crate::read) const WRONG_LIST: [&str; 17] = [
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
pub(in crate::read) const ONE_ANSWER: [&str; 6] =
    ["answer", "response", "solution", "答案", "解法", "算式"];

/// The marks of an earlier run.
pub(in crate::read) const MARKS: [&str; 3] = ["extracted", "message", "missed"];
