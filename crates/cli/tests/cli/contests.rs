//! Marking "write every solution".

use serde_json::json;

use crate::User;

#[test]
fn two_whole_answers_are_not_taken_for_steps_where_any_cards_will_do() {
    let text = "answer\n\"25*4=100; 50*2=100\"\n";
    let ran = User::new().pipe(
        "grade - --contest --json --cards 25_4_50_2 --use any --target 100",
        text,
    );
    assert_eq!(ran.column("points"), json!([1, 1]));
}

#[test]
fn a_contest_scores_each_pupil() {
    let text = "name,answer\nAnn,1*2*3*4\nBo,\"(1+3)*(2+4); 1+2=3, 3+3=6, 6*4=24\"\nAnn,1+2+3+4\nAnn,4/1*3*2\nCy,\n";
    let user = User::with_file("papers.csv", text);
    let grade = |flags| {
        user.run(&format!(
            "grade papers.csv --contest --cards 1_2_3_4 {flags}"
        ))
    };
    let rows = grade("--json");
    assert_eq!(
        rows.column("name"),
        json!(["Ann", "Bo", "Bo", "Ann", "Ann", "Cy"])
    );
    assert_eq!(rows.column("points"), json!([1, 1, 1, -1, -1, 0]));
    assert_eq!(rows.column("score"), json!([-1, 2, 2, -1, -1, 0]));
    assert_eq!(
        rows.column("same_as"),
        json!([null, null, null, null, 0, null])
    );
    assert_eq!(
        (&rows.column("missed")[1], &rows.column("missed")[2]),
        (&json!(null), &json!("4*3*2*1"))
    );
    assert_eq!(
        grade("--json --output marked.csv --distinct algebraic").column("score"),
        json!([1, 2, 0])
    );
    let said = grade("").out;
    assert!(
        said.starts_with("Ann\tScore -1 (distinct: 1, repeated: 1, wrong: 1)"),
        "{said}"
    );
    assert!(
        said.contains("It repeats answer 1 on line 2: 1*2*3*4")
            && said.contains("Not found (1): 4*3*2*1")
    );
}

#[test]
fn a_contest_may_have_a_column_for_each_answer() {
    let text = "姓名,题目,答案1,答案2,答案3\n小明,1 2 3 4,1*2*3*4,(1+2+3)*4,\n,1 2 3 4,1*2*3*4,,\n";
    let ran = User::new().pipe("grade - --contest --json", text);
    assert_eq!(ran.column("score"), json!([2, 2]));
    ran.assert_says(2, "line 3: “姓名” is empty");
    let merged =
        "name,cards,answers,\nAnn,1 2 3 4,1*2*3*4,(1+2+3)*4\nAnn\u{a0},4 3 2 1,(1+3)*(2+4),\n";
    assert_eq!(
        User::new()
            .pipe("grade - --contest --json", merged)
            .column("score"),
        json!([3, 3, 3])
    );
}
