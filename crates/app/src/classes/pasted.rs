//! Reading the names in a list that was pasted.

use std::collections::HashSet;

use make24_table::{is_name_heading, is_pupil_detail_heading};

fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&letter)
}

/// The names in a list, in a paragraph, or in cells copied from a spreadsheet.
pub(super) fn listed(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let items = match lines[..] {
        [_, _, ..]
            if text.contains('\t')
                && let Some(names) = from_cells(&lines) =>
        {
            names
        }
        // In a column, `Smith, Ann` is one name.
        _ => lines
            .iter()
            .flat_map(|line| in_line(line, lines.len() == 1))
            .collect(),
    };
    let names = items.iter().map(|item| without_number(item.trim()));
    names
        .filter(|name| {
            !(name.is_empty()
                || is_name_heading(name)
                || name.contains(is_chinese) && is_aside(name))
        })
        .map(String::from)
        .collect()
}

/// Whether it names a group of pupils, as `第一组` or `Table 3` does.
fn is_group(label: &str) -> bool {
    const OPENINGS: [&str; 7] = ["group", "table", "team", "row", "class", "boys", "girls"];
    let is_counted =
        label.starts_with(|c: char| c.is_ascii() || "第一二三四五六七八九十".contains(c));
    let opening = label.split(' ').next().unwrap_or_default();
    label.ends_with('组')
        || label.ends_with("名单")
        || label.ends_with(['排', '列', '班', '队']) && is_counted
        || OPENINGS.contains(&opening.to_lowercase().as_str())
}

/// Whether a word stands beside names in a list, and is not one.
fn is_aside(word: &str) -> bool {
    const ASIDES: &str =
        "男 女 男生 女生 性别 电话 手机 手机号 联系电话 家长电话 序号 组长 组员 班长 male female";
    let is_heading = is_group(word) || is_name_heading(word) || is_pupil_detail_heading(word);
    word.contains('@')
        || ASIDES
            .split(' ')
            .any(|aside| aside.eq_ignore_ascii_case(word.trim_matches(['(', ')', '（', '）'])))
        || word.contains(is_chinese) && is_heading
}

fn has_phone_number(text: &str) -> bool {
    const FEWEST_DIGITS: usize = 7;
    text.matches(char::is_numeric).count() >= FEWEST_DIGITS
}

fn in_line(line: &str, is_alone: bool) -> Vec<String> {
    let line = without_number(line.trim());
    let after_group = line
        .split_once([':', '：'])
        .filter(|(label, _)| is_group(label));
    let (line, has_chinese) = (
        after_group.map_or(line, |(_, rest)| rest),
        line.contains(is_chinese),
    );
    let parts_names = |sign: char| match sign {
        ',' => is_alone || has_chinese || after_group.is_some(),
        ':' | '：' => has_chinese,
        _ => "\t、，;；".contains(sign),
    };
    if !line.contains(char::is_alphabetic) {
        return line.split(parts_names).map(String::from).collect();
    }
    let (mut names, mut parts) = (Vec::new(), line.split(parts_names).peekable());
    while let Some(part) = parts.next() {
        let (mut run, mut words) = (Vec::<&str>::new(), part.split_whitespace().peekable());
        while let Some(word) = words.next() {
            let mut bare = without_number(word);
            if bare.len() < word.len() {
                names.extend(in_run(&std::mem::take(&mut run)));
            }
            if has_phone_number(bare) {
                bare = bare.trim_end_matches(|c: char| !c.is_alphabetic());
            }
            let is_left_out = if word.contains(char::is_alphabetic) {
                // 张 男 is a name.
                let is_given_name = matches!(run[..], [family] if chinese_letters(family) == 1)
                    && chinese_letters(bare) == 1;
                is_aside(bare) && !is_given_name
            } else {
                // The number in `Ann (2)` or `Pupil 7` is part of the name.
                let is_last = words.peek().is_none() && (parts.peek().is_none() || !has_chinese);
                let is_label = has_chinese || word.ends_with(['.', ')']);
                word.contains(char::is_numeric)
                    && (run.is_empty() || has_phone_number(part) || is_label && !is_last)
            };
            if is_left_out {
                names.extend(in_run(&std::mem::take(&mut run)));
            } else {
                let sexes = ["（男）", "（女）", "(男)", "(女)"];
                run.push(
                    sexes
                        .iter()
                        .find_map(|sex| bare.strip_suffix(sex))
                        .unwrap_or(bare),
                );
            }
        }
        names.extend(in_run(&run));
    }
    names
}

fn chinese_letters(text: &str) -> usize {
    text.matches(is_chinese).count()
}

/// The names in words that only spaces part. A Chinese name ends at a space once it has two characters.
fn in_run(words: &[&str]) -> Vec<String> {
    let mut names = Vec::<String>::new();
    for (place, &word) in words.iter().enumerate() {
        let is_ending = match chinese_letters(word) {
            0 => true,
            1 => place + 1 == words.len(),
            _ => false,
        };
        match names.last_mut() {
            Some(name) if is_ending || chinese_letters(name) < 2 => name.extend([" ", word]),
            _ => names.push(word.to_owned()),
        }
    }
    names
}

/// The columns that are headed as names. With no such heading, those that hold words and differ from row to row.
fn from_cells(lines: &[&str]) -> Option<Vec<String>> {
    let rows = Vec::from_iter(
        lines
            .iter()
            .map(|line| Vec::from_iter(line.split('\t').map(str::trim))),
    );
    let width = rows.iter().map(Vec::len).max()?;
    let is_named = |cell: &str| is_name_heading(cell) && !is_pupil_detail_heading(cell);
    let header = rows
        .iter()
        .position(|row| row.iter().any(|cell| is_named(cell)));
    let body = &rows[header.map_or(0, |place| place + 1)..];
    let holds_names = |&column: &usize| match header {
        Some(place) => rows[place].get(column).is_some_and(|cell| is_named(cell)),
        None => {
            let cells = body.iter().filter_map(|row| row.get(column));
            let is_word = |cell: &&&str| {
                cell.chars().nth(1).is_some()
                    && !cell.contains(|c: char| c.is_numeric() || c == '@')
            };
            2 * HashSet::<&&str>::from_iter(cells.filter(is_word)).len() > body.len()
        }
    };
    let columns = Vec::from_iter((0..width).filter(holds_names));
    let mut names = Vec::new();
    for row in body {
        let cells = Vec::from_iter(
            columns
                .iter()
                .filter_map(|&column| row.get(column).copied()),
        );
        // A seating plan has a whole name in each cell.
        match header.is_none() && cells.iter().all(|cell| cell.contains(is_chinese)) {
            true => names.extend(cells.into_iter().map(String::from)),
            false => names.push(cells.join(" ")),
        }
    }
    (!columns.is_empty()).then_some(names)
}

/// Without the `12.` or `(12)` of a numbered list. A number alone is a name.
pub(super) fn without_number(item: &str) -> &str {
    let opened = item.trim_start_matches(['(', '（']);
    let after = opened.trim_start_matches(char::is_numeric);
    let name =
        after.trim_start_matches(|c: char| c.is_whitespace() || ".．、,，)）:：-号".contains(c));
    let is_parted = name.len() < after.len() || name.starts_with(is_chinese);
    if after.len() < opened.len() && is_parted && name.starts_with(char::is_alphabetic) {
        name
    } else {
        item
    }
}
