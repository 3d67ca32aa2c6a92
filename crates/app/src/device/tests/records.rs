use super::*;

#[test]
fn records_of_version_1_are_read_whole_as_objects_or_as_lists() {
    let mut page = Page::new(Value::Null);
    let menu = page.ask(json!({ "type": "menu" })).unwrap();
    let fields = menu["record_fields"].as_array().unwrap();
    let as_list = |record: &Value| {
        Value::from_iter(
            fields
                .iter()
                .map(|field| record[field.as_str().unwrap()].clone()),
        )
    };
    for records in [version_1(), version_1().iter().map(as_list).collect()] {
        page.records = records;
        let checked = page.ask(json!({ "type": "check" })).unwrap();
        assert_eq!(checked["records"], json!(version_1()));
    }
    page.records.extend(version_1());
    let history = page.history();
    assert_eq!(
        (&history["rounds"], &history["missed"]),
        (&json!(2), &json!(1))
    );
    assert_eq!(history["past"][0]["round"]["cards"], json!([3, 3, 8, 8]));
}

#[test]
fn checked_records_take_their_owners_name_and_a_damaged_one_keeps_its_place() {
    let mut page = Page::new(Value::Null);
    page.records = version_1();
    page.records[1]["outcome"] = "what".into();
    let checked = page
        .ask(json!({ "type": "check", "owner": "Ada" }))
        .unwrap();
    let ids = [0, 1, 2].map(|place| checked["records"][place]["id"].as_str());
    assert_eq!(ids[..2], [Some("1773403200/1 2 3 4/24/5250/Ada"), None]);
    assert!(ids[2].unwrap().ends_with("/Ada"));
    for question in [
        json!({ "type": "check", "owner": " " }),
        json!({ "type": "move_player", "name": "me", "to": "" }),
    ] {
        assert_eq!(page.ask(question).unwrap_err().reason, Reason::BadName);
    }
}

#[test]
fn spellings_of_one_name_are_one_player() {
    let mut page = Page::new(Value::Null);
    page.records = version_1();
    for (record, name) in page.records.iter_mut().zip(["ada", "ＡＤＡ", "Adam"]) {
        record["player"] = name.into();
    }
    page.player = "Ada";
    assert_eq!(page.history()["rounds"], 2);
    let known = json!({ "type": "players", "known": ["Ada", "Adam", "ada", "Ada", ""] });
    assert_eq!(
        page.ask(known).unwrap()["players"],
        json!([["Ada", "ada"], ["Adam"]])
    );
}

#[test]
fn damage_in_either_history_is_warned_of_and_the_rest_still_counts() {
    let mut page = Page::new(Value::Null);
    page.records = version_1();
    assert_eq!(
        (page.history()["rounds"].take(), &page.warning),
        (json!(2), &Value::Null)
    );
    page.hosts = None;
    assert!(page.history()["rounds"] == 2 && page.warning.is_string());
    page.hosts = Some(Vec::new());
    page.records.push(json!({ "id": 5 }));
    assert!(page.history()["rounds"] == 2 && page.warning.is_string());
}

#[test]
fn a_name_is_tidied_and_matched_in_any_case() {
    let mut page = Page::new(Value::Null);
    let mut name =
        |typed| page.ask(json!({ "type": "name", "typed": typed, "known": ["me", "Ada"] }));
    assert_eq!(
        [" ada ", "Bo\u{200b}  B", "我"].map(|typed| name(typed).unwrap()["name"].take()),
        ["Ada", "Bo B", "me"]
    );
    assert_eq!(name(" ").unwrap_err().reason, Reason::BadName);
}
