//! A file as people save it reads as the clean one does.

mod columns;
mod encodings;
mod grids;
mod json;
mod workbooks;

use std::io::{Cursor, Read, repeat};

use make24_table::limits::MAX_ROW_MEGABYTES;
use make24_table::{Answers, Fault, MarkedWriter, OutputFormat, ReadOptions, Row, Table, Value};

fn answers() -> ReadOptions {
    ReadOptions {
        answers: Answers::One,
        ..ReadOptions::default()
    }
}

fn in_brief(row: &Row) -> Result<String, Fault> {
    let mut text = format!("{}", row.hand()?);
    text.extend(row.target()?.map(|target| format!(" > {target}")));
    row.each_answer(|answer| text += &format!(" | {}", answer.text))?;
    Ok(text)
}

/// Each row in brief, or its line and fault; and then any fault that ends the reading.
fn read(file: impl Read, options: ReadOptions) -> Vec<String> {
    let mut rows = Vec::new();
    let ending = Table::read(file, None, options).and_then(|mut table| {
        while let Some(entry) = table.next_entry()? {
            rows.push(
                entry
                    .row
                    .and_then(in_brief)
                    .unwrap_or_else(|fault| format!("{}: {fault:?}", entry.line)),
            );
        }
        Ok(())
    });
    rows.extend(ending.err().map(|fault| format!("{fault:?}")));
    rows
}

fn hands(text: &str) -> Vec<String> {
    read(text.as_bytes(), ReadOptions::default())
}

fn rows(text: &str) -> Vec<String> {
    read(text.as_bytes(), answers())
}

const CLEAN: [&str; 2] = ["3 3 8 8 | 8÷(3-8÷3)", "1 1 1 1 | 无解"];

#[test]
fn layouts_read_alike() {
    for text in [
        "cards,answer\n3 3 8 8,8÷(3-8÷3)\n1 1 1 1,无解",
        "\u{feff}NUMS;Response\r\n3,3,8,8;8÷(3-8÷3)\r\n\r\n;\r\nA A A A;无解\r\n",
        "sep=;\nPuzzle;Answer\n3 3 8 8;8÷(3-8÷3)\n1 1 1 1;无解\n",
        "Class 3: cards, and answers\n\n题目\t答案\r3、3、8、8\t8÷(3-8÷3)\r１ １ １ １\t无解\r",
        "card 1,card 2,card 3,card 4,output\n3,3,8,8,8÷(3-8÷3)\n1.0,1.0,1.0,1.0,无解\n",
        "cards,,,,answer\n3,3,8,8,8÷(3-8÷3)\ncards,,,,answer\n1,1,1,1,无解\n",
        "\"numbers\", \"answer\"\n\"[3, 3, 8, 8]\", \"8÷(3-8÷3)\"\n\"1,1,1,1\", 无解\n",
        r#"{"cards":[3,3,8,8],"answer":"8\u00f7(3-8÷3)","loss":NaN}

           {"Answer":"无解","Cards":"1 1 1 1"}"#,
        r#"// exported today
           [{"nums":[3,3,8,8],"completion":"8÷(3-8÷3)"},
           {"nums":[1,1,
           1,1],"completion":"无解"}]"#,
        r#"{"model":"m","tags":[1],"results":[{"cards":"3 3 8 8","output":"8÷(3-8÷3)"},{"cards":"A A A A","output":"无解"}]}"#,
    ] {
        assert_eq!(rows(text), CLEAN, "{text}");
    }
}

#[test]
fn hands_need_no_header() {
    for text in [
        "1 2 3 4\n5 6 7 8\n",
        "1,2,3,4\n5,6,7,8",
        "[1, 2, 3, 4]\n[5, 6, 7, 8]",
        "[[1,2,3,4],[5,6,7,8]]",
    ] {
        assert_eq!(
            read(text.as_bytes(), ReadOptions::default()),
            ["1 2 3 4", "5 6 7 8"],
            "{text}"
        );
    }
    assert_eq!(
        read(&b"1 2 3 4,24"[..], ReadOptions::default()),
        ["1: MoreThanAHand"]
    );
}

#[test]
fn a_list_of_numbers_reads_as_its_text_does() {
    for list in [
        "[]",
        "[7]",
        "[0, 10,1000000]",
        "[1,1000001]",
        "[1,99999999999]",
        "[1,-2]",
        "[1,2,3,4,5,6,7,8,9,10,11]",
    ] {
        let [json, text] = [list, &format!("{list:?}")]
            .map(|cards| rows(&format!(r#"{{"cards":{cards},"answer":""}}"#)));
        assert_eq!(json, text);
    }
}

#[test]
fn a_bad_row_spoils_only_itself() {
    let text =
        "cards,target,answer\n1 2,3,\"a\nb\"\n1 2,x,a\n1,2,3,a\n1 2,,a\n1 2,3,\"a\n1 2,3.0,z\n";
    let expected = [
        "1 2 > 3 | a\nb",
        "4: NotATarget(\"x\")",
        "5: MoreCellsThanNames",
        "6: Empty(\"target\")",
        "7: UnclosedQuote",
    ];
    assert_eq!(rows(text), [&expected[..], &["1 2 > 3 | z"]].concat());
    let read = rows(
        "{\"cards\":[1],\"answer\":\"a\"}\n{\"cards\":[\n{\"cards\":[2]}\n{\"cards\":[3],\"answer\":\"b\"}",
    );
    assert!(
        read[1].starts_with("2: Json") && read[2].starts_with("3: NoColumn") && read[3] == "3 | b",
        "{read:?}"
    );
    assert_eq!(
        rows("[{\"cards\":[1],\"answer\":\"a\"},\n{\"cards\":"),
        ["1 | a", "BrokenJson(2)"]
    );
}

#[test]
fn an_ambiguous_file_is_refused_until_a_column_is_named() {
    let text = "cards,completion,response\n1 2,a,b\n";
    assert_eq!(
        rows(text),
        [r#"SeveralColumns { role: Answer, names: ["completion", "response"] }"#]
    );
    assert_eq!(
        read(
            text.as_bytes(),
            ReadOptions {
                answer: vec!["RESPONSE".into()],
                ..answers()
            }
        ),
        ["1 2 | b"]
    );
    assert_eq!(
        rows("who,what\nAnn,4*6"),
        [r#"NoColumn { role: Cards, asked: None, names: ["who", "what"] }"#]
    );
    assert_eq!(rows("%PDF-1.7"), [r#"OtherKind(Some("PDF"))"#]);
}

#[test]
fn rows_past_the_limits_are_refused() {
    let long = || repeat(b'1').take(MAX_ROW_MEGABYTES as u64 * 1_000_000 + 1);
    let file = b"cards,answer\n1,".chain(long()).chain(&b"\n2,b"[..]);
    assert_eq!(read(file, answers()), ["2: RowTooLong", "2 | b"]);
    let nested = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    assert_eq!(
        rows(&format!(r#"{{"cards":[1],"answer":{nested}}}"#)),
        [r#"1: NoReply("answer")"#]
    );
    assert_eq!(rows(&nested[..1_000_000]), ["BrokenJson(1)"]);
    assert_eq!(
        rows(&format!("cards,answer\n{},a", "1 ".repeat(40))),
        ["2: Hand(TooManyCards)"]
    );
    assert_eq!(
        rows(&format!("cards,answer{}\n1,1", ",c".repeat(999))),
        ["TooManyColumns"]
    );
    assert_eq!(
        rows(&format!("cards,answer\n1{}", ",a".repeat(2000))),
        ["2: TooManyColumns"]
    );
    assert_eq!(
        rows(&format!(
            r#"{{"cards":[1],"answers":[1{}]}}"#,
            ",1".repeat(10_000)
        )),
        ["1: TooManySamples"]
    );
}

fn marked(text: &[u8], format: OutputFormat) -> Vec<u8> {
    let mut table = Table::read(text, None, answers()).unwrap();
    let mut writer = MarkedWriter::new(
        Vec::new(),
        format,
        &["verdict", "extracted"],
        table
            .has_varied_rows()
            .then(|| Box::new(Cursor::new(Vec::new())) as _),
    )
    .unwrap();
    while let Some(entry) = table.next_entry().unwrap() {
        writer
            .row(
                entry.row.unwrap(),
                None,
                &[Value::Text(Some("=v")), Value::Number(Some(-1))],
            )
            .unwrap();
    }
    writer.finish().unwrap()
}

#[test]
fn what_is_written_reads_back() {
    use OutputFormat::{Csv, Json, JsonLines, Tsv, Xlsx};
    let text = "cards,answer\n1 2,-1+2\n1 2,1/2\n1 2,\"<a> & \"\"b\"\",\t\n_x0041_ 无\"\n1 2,''=1\n1 2,007\n";
    for format in [Csv, Tsv, Xlsx, Json, JsonLines] {
        let once = marked(text.as_bytes(), format);
        assert_eq!(read(&once[..], answers()), rows(text), "{format:?}");
        assert_eq!(
            marked(&once, Csv),
            marked(text.as_bytes(), Csv),
            "{format:?}"
        );
    }
}

#[test]
fn rows_keep_their_own_fields() {
    let text = br#"{"z":1.50,"cards":[1],"answer":"3/4","verdict":"old"}
        {"cards":[2],"answer":"@x","more":{"id":12345678901234567890123}}"#;
    let json = r#"{"z":1.50,"cards":[1],"answer":"3/4","input_verdict":"old","verdict":"=v","extracted":-1}
{"cards":[2],"answer":"@x","more":{"id":12345678901234567890123},"verdict":"=v","extracted":-1}
"#;
    assert_eq!(
        String::from_utf8(marked(text, OutputFormat::JsonLines)).unwrap(),
        json
    );
    let csv = "\u{feff}z,cards,answer,input_verdict,more,verdict,extracted\n1.50,[1],'3/4,old,,'=v,-1\n\
        ,[2],'@x,,\"{\"\"id\"\":12345678901234567890123}\",'=v,-1\n";
    assert_eq!(
        String::from_utf8(marked(text, OutputFormat::Csv)).unwrap(),
        csv
    );
}
