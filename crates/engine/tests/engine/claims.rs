//! "There is no solution", in the words of people and of models.

use make24_engine::{Verdict, check};

use crate::checking::assert_all;
use crate::paying::assert_pays;
use crate::{hand, standard};

#[test]
fn judges_claims() {
    let claims = [
        "no",
        "N",
        " No  Solution. ",
        "无解。",
        "ＮＯ",
        "\\boxed{\\text{no solution}}",
    ];
    assert_all(Verdict::Correct, "1 1 1 1", &claims);
    assert_all(Verdict::WrongClaim, "1 2 3 4", &claims);
    assert_all(Verdict::Syntax, "1 1 1 1", &["no good", "no 1"]);
}

#[test]
fn a_claim_may_be_a_sentence_that_says_no_more() {
    let claims = [
        "No solution exists",
        "Not possible!",
        "It is impossible to make 24 with the numbers 1, 1, 1 and 1.",
        "这道题无解",
        "无法得到24",
        "不能",
    ];
    assert_all(Verdict::Correct, "1 1 1 1", &claims);
    let hedges = [
        "It is not impossible",
        "no solution or 1+1+1+1",
        "no solution?",
        "no solution found yet",
        "不是无解",
    ];
    assert_all(Verdict::Syntax, "1 1 1 1", &hedges);
    let of_length = |bytes: usize| format!("no solution{}exists", " ".repeat(bytes - 17));
    assert_all(Verdict::Correct, "1 1 1 1", &[&of_length(400)]);
    assert_all(Verdict::Syntax, "1 1 1 1", &[&of_length(401)]);
}

#[test]
fn a_claim_about_a_vast_hand_is_unverified() {
    let vast = hand("999983 524287 131071 65537 8191 777773 611953 350377 224737 104729");
    assert_eq!(
        check("no", &vast, &standard(999_999_937)).verdict(),
        Verdict::Unverified
    );
}

#[test]
fn a_claim_is_one_denial_about_this_puzzle() {
    assert_pays(
        "1 1 1 5",
        true,
        &[
            "NO_SOLUTION",
            "<answer>NO ANSWER</answer>",
            "Answer: None (24 cannot be reached)",
            "None of the combinations make 24.",
            "答案：没有答案",
            "没有任何组合可以得到24",
            r#"{"answer": "\u65e0\u89e3"}"#,
            "<answer>No valid expression exists.</answer>",
            "There isn't a way to make 24 with these four numbers.",
            "I'm sorry, but it's impossible to reach 24 using 1, 1, 1 and 5.",
            "24 cannot be made from these numbers using only +, -, * and /.",
            "It is not possible to obtain 24 using addition, subtraction, multiplication, and division.",
            "I could not find a valid solution.",
            "These numbers cannot be combined to make 24.",
            "I checked every combination, and there is no solution.",
            "After trying every combination, I conclude that there is no solution.",
            "The numbers are too small, so there is no solution.",
            "There is no solution, because the numbers are too small.",
            "1+1+1+5 = 8\n(1+1+1)*5 = 15\nNo solution exists. The numbers are too small.",
            "**Answer:** No solution is possible.",
            "The answer is \\boxed{\\text{No solution}}.",
            "Answer: No",
            "{\"formula\": \"no solution\"}",
            "很抱歉，用这四个数字无法得到24。",
            "经过多次尝试，此题无解。",
        ],
    );
    assert_pays(
        "1 1 1 5",
        false,
        &[
            "It is not true that there is no solution.",
            "I doubt that it is impossible.",
            "It is possible that there is no solution.",
            "Maybe there is no solution",
            "Is it impossible?",
            "If it is impossible, say so.",
            "Without division, it is impossible.",
            "After trying only addition, it is impossible.",
            "It is impossible with + and -.",
            "I tried only addition, and there is no solution.",
            "It is impossible to make 25.",
            "There is no solution with 1 and 2.",
            "It is impossible with three numbers.",
            "This is not a valid solution.",
            "There is no other solution.",
            "I cannot solve this.",
            "Is 8 the target?\nNo",
            "并非无解",
            "可能没有答案",
            "No answer yet.",
            "No, it is not impossible.",
            "It is impossible that there is no solution.",
            "只用加法无法得到24",
        ],
    );
}

#[test]
fn a_claim_about_one_branch_of_a_search_is_no_claim_about_the_puzzle() {
    assert_pays(
        "9 3 2 11",
        false,
        &[
            "Try 11*2=22. Then 9 and 3 must make 2. Impossible.",
            "11*2=22 needs a 2. There is no way.\nNext, try",
            "There is no solution.\nWait, let me look at",
            "Case 1: use only addition.\nImpossible.",
            "Using only addition:\nimpossible",
            "**Without division:**\nThere is no solution.",
            "Option 1: 11*2 = 22, remaining 9 and 3. No solution.",
            "11*2=22 (left: 22 9 3)\nimpossible",
            "只用加法：\n无解",
            "11×2=22，剩下9和3。无解。",
            "这样无法得到24。\n再试",
            "Try 2*12: I need 12 from 9, 3 and 11.\nThat is impossible.",
            "What about 24 = 3*8? Need 8 from 9, 2, 11. Not possible.",
            "考虑3×8，需要用9、2、11凑出8。不可能。",
            "如果先算11-9=2，\n无法得到24。",
            "Not possible. Next",
            "Is it impossible",
        ],
    );
    assert_pays(
        "9 3 2 11",
        true,
        &[
            "Case 1: 11+9+3+2 = 25\nCase 2: 11*2+9/3 = 25\nNo solution.",
            "11+9+3+2 = 25\n11*2+9/3 = 25\nimpossible",
            "I have been through them all. Impossible.",
            "11*2=22 (left: 22 9 3)\nimpossible\nAnswer: impossible",
            "Let me try them all.\nIt is impossible to make 24.",
            "Conclusion:\nNo solution",
            "结论：无解。",
            "经过穷举，不存在满足条件的算式。",
            "There is no solution. Try another hand!",
        ],
    );
}
