use super::*;

#[test]
fn the_solver_reads_a_hand_as_a_child_types_it() {
    let mut page = Page::new(Value::Null);
    let mut solve =
        |cards| page.ask(json!({ "type": "solve", "puzzle": { "cards": cards, "target": "24" } }));
    for (typed, read) in [
        ("3388", "3,3,8,8&target=24"),
        ("３３８８", "3,3,8,8&target=24"),
        ("101044", "10,10,4,4&target=24"),
        ("3-3-8-8", "3,3,8,8&target=24"),
        ("3 -3 8 8", "3,-3,8,8&target=24"),
        ("3.3.8.8.", "3,3,8,8&target=24"),
        ("3 3 8 8。", "3,3,8,8&target=24"),
        ("A-J-Q-K", "1,11,12,13&target=24"),
        ("JQKA", "11,12,13,1&target=24"),
        ("１０ｊｑｋ", "10,11,12,13&target=24"),
        ("A2345", "1,2,3,4,5&target=24"),
        ("3, 3, 8 and 8", "3,3,8,8&target=24"),
        ("A, J, Q AND K", "1,11,12,13&target=24"),
        ("3、3、8和8算22点", "3,3,8,8&target=22"),
        ("3♠ 3♥️ 8♦ & 8♣ to make 22", "3,3,8,8&target=22"),
        ("3 3 8 8 = 24", "3,3,8,8&target=24"),
        ("3388=22?", "3,3,8,8&target=22"),
        ("3-3-8-8 -> -2", "3,3,8,8&target=-2"),
    ] {
        assert_eq!(
            solve(typed).unwrap()["board"]["link"],
            format!("cards={read}&rules=standard"),
            "{typed}"
        );
    }
    assert_eq!(
        solve("3388").unwrap()["reading"],
        "Read as the cards 3 3 8 8."
    );
    for unclear in [
        "11123",
        "338",
        "A11",
        "JQKX",
        "1.5 2 3 4",
        "3/4",
        "3 3 8 8 = x",
    ] {
        assert_eq!(
            solve(unclear).unwrap_err().reason,
            Reason::BadInput,
            "{unclear}"
        );
    }
}

#[test]
fn the_solver_goes_on_to_its_last_solution() {
    let (mut page, mut listed, mut from) = (Page::new(Value::Null), Vec::new(), json!(0));
    let mut count = 0;
    while !from.is_null() {
        let mut solved = page
            .ask(json!({ "type": "solve", "puzzle": { "cards": "1 2 3 4 5 6" }, "from": from }))
            .unwrap();
        listed.extend(
            solved["solutions"]["list"]
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string),
        );
        (from, count) = (
            solved["next"].take(),
            solved["count"].as_u64().unwrap() as usize,
        );
    }
    listed.sort();
    listed.dedup();
    assert!(count > 200 && listed.len() == count);
}
