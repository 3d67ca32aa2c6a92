use super::*;

#[test]
fn a_list_is_read_however_it_is_pasted() {
    for (list, names) in [
        ("Ann Lee\r\n\r\nSmith, Bo\n", "Ann Lee|Smith, Bo"),
        ("Name\n1. Ann\n2) Bo\n(3) Cy\n4B Di", "Ann|Bo|Cy|4B Di"),
        ("Surname,First name\nLee,Ann\nLi,Bo", "Lee,Ann|Li,Bo"),
        ("Ann, Bo Li; Cy", "Ann|Bo Li|Cy"),
        ("张三、李四，王五 赵六", "张三|李四|王五|赵六"),
        (
            "1、张三\n02 王 芳\n3号李四\n4欧阳修",
            "张三|王 芳|李四|欧阳修",
        ),
        ("1.张三 2.李四", "张三|李四"),
        (
            "四2班名单\n学号\t姓名\t性别\n01\t张三\t男\n02\t李四\t女",
            "张三|李四",
        ),
        ("01\t张三\t男\t4班\n02\t李四\t女\t4班", "张三|李四"),
        (
            "First name\tSurname\tHouse\nAnn\tLee\tRed\nBo\tLi\tBlue",
            "Ann Lee|Bo Li",
        ),
        ("张三\t李四\n王五\t赵六", "张三|王五|李四|赵六"),
        (
            "序号\t姓名\t性别\t序号\t姓名\n1\t张三\t男\t3\t王五\n2\t李四\t女",
            "张三|李四|王五",
        ),
        (
            "1\t张三\t男\t3\t王五\n2\t李四\t女\t4\t赵六",
            "张三|李四|王五|赵六",
        ),
        ("1\t张三\t男\t张建国\n2\t李四\t女\t李建军", "张三|李四"),
        (
            "1\tAnn\tLee\t3\tCy\tOz\n2\tBo\tLi\t4\tDi\tWu",
            "Ann Lee|Bo Li|Cy Oz|Di Wu",
        ),
        ("Name\tAge\nAnn\t9\nBo\t9\nTotal\t2", "Ann|Bo"),
        ("Ann\nBo\nTotal\t2", "Ann|Bo"),
        ("1\n2\n13", "1|2|13"),
        ("第一组：张三 李四 王五\n第2组\n赵六", "张三|李四|王五|赵六"),
        ("张三 男 13800138000\n李 四,女,139-0013-9000", "张三|李 四"),
        (
            "姓名：张三 性别：男\n李四（女） 王五13800138000",
            "张三|李四|王五",
        ),
        (
            "4.赵六 5.孙 七\n6、王 芳 7、张 男",
            "赵六|孙 七|王 芳|张 男",
        ),
        ("王 芳 李 明 张三 欧阳 修", "王 芳|李 明|张三|欧阳 修"),
        ("张伟 (2)\nAnn (2)\nPupil 107", "张伟 (2)|Ann (2)|Pupil 107"),
        ("Table 1: Ann, Bo\n3. Cy Li 4. Di", "Ann|Bo|Cy Li|Di"),
        ("Ann Lee 555 010 0199\nBo bo@example.org", "Ann Lee|Bo"),
    ] {
        let read = Vec::from_iter(listed(list).into_iter().map(|one| one.name));
        assert_eq!(read.join("|"), names, "{list}");
    }
}

#[test]
fn pupils_join_leave_and_are_renamed_without_losing_their_past() {
    let mut class = Device::with("Ann\nBo\nBo");
    class.enter(
        &paper(json!({ "hands": THREE_EIGHTS })),
        "2026-03-02",
        &[("Ann", &[1]), ("Bo (2)", &[1, 2, 3])],
    );
    let again = class.change(json!({ "type": "add_pupils", "list": "ANN\nBo\nBo\nCy" }));
    assert_eq!(
        again["notes"],
        json!(["Pupils added (1): Cy.", "Already in the class: 3."])
    );
    let taken = class.try_in(
        Lang::En,
        json!({ "type": "rename", "pupil": class.id("Ann"), "name": "cy" }),
    );
    assert!(taken.unwrap_err().contains("already"));
    class.change(json!({ "type": "rename", "pupil": class.id("Ann"), "name": "Anna <b>" }));
    class.set(&format!("pupils/{}/left", class.id("Bo (2)")), json!(true));
    assert_eq!(class.totals("Anna &lt;b&gt;"), "Good 1 0 4 5 80% 4");
    assert_eq!(class.totals("Bo (2) (left)"), "– 1 0 2 5 40% 2");
    assert_eq!(class.totals("Cy"), "not sure yet 0 0 0 0 – 0");
    assert_eq!(class.totals("Whole class"), "– 1 0 11 15 73% 11");
    let file = results("name,1 2 3 4\nAnn,1*2*3*4");
    class.take(&file, json!([]), false);
    assert_eq!(class.totals("Anna &lt;b&gt;"), "Good 2 0 5 6 83% 5");
}

#[test]
fn an_erased_pupil_leaves_no_name_and_no_mark_and_can_join_afresh() {
    let mut class = Device::with("Ann\nBoris");
    let id = class.id("Boris");
    let sheet = paper(json!({ "hands": THREE_EIGHTS }));
    class.enter(&sheet, "2026-03-02", &[("Boris", &[1, 2])]);
    let file = results("name,1 2 3 4\nAnn,✓\nBorris,✗");
    class.take(&file, json!([[1, { "pupil": id }]]), false);
    class.change(json!({ "type": "rename", "pupil": id, "name": "Borya" }));
    class.change(json!({ "type": "erase", "pupil": id }));
    let stored = class.0.to_string();
    assert!(
        !stored.contains("Bor") && !stored.contains("marks"),
        "{stored}"
    );
    assert_eq!(class.totals("Whole class"), "– 2 0 6 6 100% 6");
    assert_eq!(class.asked_about(&file), json!([["Borris", null]]));
    class.change(json!({ "type": "add_pupils", "list": "Boris" }));
    assert_eq!(class.totals("Boris"), "not sure yet 0 0 0 0 – 0");
}
