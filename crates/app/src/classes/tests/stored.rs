use super::*;

#[test]
fn a_damaged_or_newer_class_is_refused_by_its_cause() {
    for (old, new, cause) in [
        ("\"version\": 1\n", "\"version\": 2", "newer"),
        ("\"version\": 1\n", "\"other\": 1", "damaged"),
        ("2026-03-02", "2026-13-02", "damaged"),
        ("\"kind\": 0", "\"kind\": 9", "damaged"),
        ("\"absent\"", "7", "damaged"),
    ] {
        let class = Device(serde_json::from_str(&VERSION_1.replacen(old, new, 1)).unwrap());
        assert!(
            class
                .try_in(Lang::En, json!({ "type": "overview" }))
                .unwrap_err()
                .contains(cause),
            "{old}"
        );
    }
}

/// Teachers keep these for years, so mend the program and not this test.

#[test]
fn a_class_of_version_1_opens_whole() {
    let class = Device(serde_json::from_str(VERSION_1).unwrap());
    let totals =
        ["Anna", "王小雨", "Cy (left)", "Di", "Whole class"].map(|name| class.totals(name));
    assert_eq!(
        totals,
        [
            "Pass 2 0 3 5 60% 8",
            "not sure yet 1 1 1 2 50% 5",
            "– 1 0 3 3 100% 5",
            "not sure yet 1 0 2 2 100% 10",
            "– 2 1 9 12 75% 28"
        ]
    );
    assert_eq!(class.overview()["papers"].as_array().unwrap().len(), 4);
    let file = class
        .ask(json!({ "type": "match", "results": results("name,1 2 3 4\n王晓雨,✓\nAnn,✓\nEd,✓") }));
    assert!(
        file["names"]
            .as_array()
            .unwrap()
            .iter()
            .all(|name| name["is_remembered"] == true)
    );
}
