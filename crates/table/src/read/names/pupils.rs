//! The names for who wrote a row, and what stands in their place in a row that nobody did.

use super::keys::{is_word, key};

pub(in crate::read) const PUPIL: [&str; 33] = [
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
pub(in crate::read) const PUPIL_DETAILS: [&str; 29] = [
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
pub(in crate::read) const NUMBERS: [&str; 4] = ["number", "no", "编号", "号码"];
/// These more often number the rows.
pub(in crate::read) const SERIALS: [&str; 2] = ["id", "序号"];
/// A row with one of these in place of a name says what each question is out of.
const FULL_MARKS: [&str; 11] = [
    "outof",
    "fullmarks",
    "maxpoints",
    "maxmarks",
    "marksavailable",
    "pointsavailable",
    "pointspossible",
    "possible",
    "满分",
    "滿分",
    "分值",
];

/// So does one of these in the first row. Lower down, it more likely sums up the others.
const FULL_MARKS_ON_TOP: [&str; 6] = [
    "maximum",
    "maxscore",
    "points",
    "marks",
    "totalmarks",
    "总分",
];

/// A row with one of these in place of a name sums up the others, or is the key.
const NO_PUPIL: [&str; 12] = [
    "mean",
    "classmean",
    "meanscore",
    "highest",
    "lowest",
    "最低分",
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
pub fn names_no_pupil(label: &str) -> bool {
    let is_known = |letters: &str| NO_PUPIL_WORDS.iter().any(|word| is_word(letters, word));
    label.split(|c: char| !c.is_alphabetic()).any(is_known)
        || NO_PUPIL.contains(&&*key(label))
        || names_full_marks(label, true)
}

pub(in crate::read) fn names_full_marks(label: &str, is_first_row: bool) -> bool {
    let key = key(label);
    FULL_MARKS.contains(&&*key) || is_first_row && FULL_MARKS_ON_TOP.contains(&&*key)
}
