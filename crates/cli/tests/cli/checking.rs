use serde_json::json;

use crate::{User, run};

#[test]
fn several_answers_are_marked_with_their_repeats() {
    let ran = run("check --cards 1_2_3_4 1*2*3*4 1/0 -(1-2)*3/4 (1+3)(2+4) -4*-3*2/1 --json");
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.column("verdict"),
        json!([
            "correct",
            "wrong_cards",
            "wrong_value",
            "correct",
            "correct"
        ])
    );
    assert_eq!(ran.column("value"), json!(["24", null, "3/4", "24", "24"]));
    assert_eq!(ran.column("same_as"), json!([null, null, null, null, 0]));
    assert_eq!(ran.column("answer")[2], "-(1-2)*3/4");
}

#[test]
fn explains_and_lists_what_was_missed() {
    let ran = run("check --cards 1,2,3,4 4(1+2+3) --explain --missed");
    assert_eq!(ran.status, 0);
    insta::assert_snapshot!(ran.out);
}

#[test]
fn a_sum_is_explained_without_cards() {
    let ran = run("check --explain 1+2*3 1+*2 --json");
    let [sum, broken] = &ran.json()[..] else {
        panic!("{}", ran.out)
    };
    assert_eq!(
        (&sum["verdict"], &sum["value"], &sum["postfix"]),
        (&json!(null), &json!("7"), &json!("1 2 3 * +"))
    );
    assert_eq!(
        sum["parser"][3],
        json!({ "token": "*", "stack": ["+", "*"], "output": ["1", "2"], "reasons": ["Push *: it comes before the + under it."] })
    );
    assert_eq!(
        sum["evaluation"][3],
        json!({ "token": "*", "stack": ["1", "6"] })
    );
    assert_eq!(broken["verdict"], "syntax");
    assert_eq!(broken["parser"].as_array().unwrap().len(), 2);
    assert_eq!((ran.status, run("check --explain 1+2*3").status), (1, 0));
    for needs_cards in [
        "check 1+2",
        "check --explain 1+2 --missed",
        "check --explain 1+2 --target 3",
    ] {
        let ran = run(needs_cards);
        ran.assert_says(2, "--cards");
    }
}

#[test]
fn every_push_and_pop_has_its_reason_and_the_operands_stop_at_a_fault() {
    let ran = run("check --explain 8-2*3-(-1) 2^3^0(√9+3!) 5+1/(2-2)");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn techniques_are_named_by_check_and_rate_and_chosen_by_deal() {
    let ran = run("check --cards 4,6,7,7 4+6+7+7 7/7*4*6 4+6 no --json");
    assert_eq!(
        ran.column("technique"),
        json!(["add-subtract", "4x6", null, null])
    );
    let ran = User::new().pipe(
        "rate --file - --json",
        "cards\n3 3 8 8\n1 1 1 1\n1 2 3 4 5 6 7\n",
    );
    assert_eq!(ran.column("techniques"), json!([["fraction"], [], null]));
    let dealt = run("deal --technique 2x12 --rules junior --count 10 --json").out;
    for rated in User::new()
        .pipe("rate --file - --rules junior --json", dealt)
        .json()
    {
        assert_eq!(rated["techniques"][0], "2x12");
    }
    let ran = run("deal --technique fraction --rules junior");
    ran.assert_says(2, "use a fraction");
}

#[test]
fn a_negative_target_is_not_taken_for_an_answer() {
    assert_eq!(run("check --target -1 --cards 1,2 -2+1").status, 0);
}

#[test]
fn answers_of_any_length_or_bytes_come_from_standard_input() {
    let input = [
        b"4*6\n\n".as_slice(),
        &b"(".repeat(1_000_000),
        b"\n4\xff6\n6*4",
    ]
    .concat();
    let ran = User::new().pipe("check --cards 4,6 - --json", input);
    assert_eq!(
        ran.column("verdict"),
        json!(["correct", "too_long", "syntax", "correct"])
    );
}

#[test]
fn blank_input_is_no_answer() {
    let ran = crate::User::new().pipe("check --cards 4_6 --json -", "\n");
    assert_eq!(
        (ran.status, ran.column("verdict")),
        (1, serde_json::json!(["no_answer"]))
    );
}

#[test]
fn a_trace_names_the_first_step_that_goes_wrong() {
    let ran = run("check --cards 3_3_8_8 --trace --json 8/3=8/3 8/3=8/3,8+3=11 8/3=2.67");
    assert_eq!(
        (ran.status, ran.column("first_error")),
        (1, serde_json::json!([null, 1, 0]))
    );
    let step = &ran.json()[0]["trace"][0];
    assert_eq!(
        (&step["left"], &step["solvable"]),
        (&serde_json::json!(["8/3", "3", "8"]), &true.into())
    );
    assert_eq!(run("check --cards 3_3_8_8 --trace 8/3=8/3").status, 0);
    assert_eq!(run("check --cards 3_3_8_8 --trace Hello.").status, 1);
}
