//! Reading the names in a list that was pasted.

use std::collections::HashSet;

use make24_table::{is_name_heading, is_pupil_detail_heading, names_no_pupil};

pub(super) struct Listed {
    pub(super) name: String,
    /// From the column of numbers beside it.
    pub(super) number: Option<String>,
}

fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&letter)
}

/// The names in a list, in a paragraph, or in cells copied from a spreadsheet.
pub(super) fn listed(text: &str) -> Vec<Listed> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let mut pupils = match lines[..] {
        [_, _, ..]
            if text.contains('\t')
                && let Some(pupils) = from_cells(&lines) =>
        {
            pupils
        }
        _ => {
            // In a column, `Smith, Ann` is one name.
            let names = lines
                .iter()
                .flat_map(|line| in_line(line, lines.len() == 1));
            names.map(|name| Listed { name, number: None }).collect()
        }
    };
    pupils.retain_mut(|Listed { name, .. }| {
        *name = without_number(name.trim()).to_owned();
        let is_other = name.split(',').all(is_name_heading)
            || names_no_pupil(name)
            || name.contains(is_chinese) && is_aside(name);
        !name.is_empty() && !is_other
    });
    pupils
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

fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(char::is_numeric)
}

/// The cells of each pupil's name are columns that are headed as names. A heading that comes again begins the
/// next of several lists that stand side by side.
fn headed_blocks(header: &[&str]) -> Vec<Vec<usize>> {
    let mut blocks = Vec::<Vec<usize>>::new();
    for (column, &heading) in header.iter().enumerate() {
        if is_name_heading(heading) && !is_pupil_detail_heading(heading) {
            match blocks.last_mut() {
                Some(block) if block.iter().all(|&other| header[other] != heading) => {
                    block.push(column)
                }
                _ => blocks.push(vec![column]),
            }
        }
    }
    blocks
}

/// With no headings, names are the columns that hold words and differ from row to row.
fn guessed_blocks(rows: &[Vec<&str>]) -> Vec<Vec<usize>> {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column).copied());
    let is_word = |cell: &&str| {
        cell.chars().nth(1).is_some() && !cell.contains(|c: char| c.is_numeric() || c == '@')
    };
    let holds_names = |&column: &usize| {
        2 * HashSet::<&str>::from_iter(cells(column).filter(is_word)).len() > rows.len()
    };
    let number_before = |column: usize| cells(column.checked_sub(1)?).find(|cell| is_number(cell));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut blocks = Vec::<Vec<usize>>::new();
    for column in (0..width).filter(holds_names) {
        let first_number = blocks.first().and_then(|first| number_before(first[0]));
        let is_numbered_alike = first_number
            .zip(number_before(column))
            .is_some_and(|(first, own)| first.len().abs_diff(own.len()) <= 1);
        // A seating plan has a whole name in each cell.
        let is_whole = cells(column).any(|cell| cell.contains(is_chinese));
        match blocks.last_mut() {
            Some(_) if is_numbered_alike => blocks.push(vec![column]),
            Some(block) if !is_whole && block.last() == Some(&(column - 1)) => block.push(column),
            // In a numbered list, a name with no number is a parent's.
            Some(_) if first_number.is_some() || !is_whole => {}
            _ => blocks.push(vec![column]),
        }
    }
    blocks
}

/// `None` if no column holds names.
fn from_cells(lines: &[&str]) -> Option<Vec<Listed>> {
    let rows = Vec::from_iter(
        lines
            .iter()
            .map(|line| Vec::from_iter(line.split('\t').map(str::trim))),
    );
    let (blocks, body) = match rows.iter().position(|row| !headed_blocks(row).is_empty()) {
        Some(header) => (headed_blocks(&rows[header]), &rows[header + 1..]),
        None => (guessed_blocks(&rows), &rows[..]),
    };
    let mut pupils = Vec::new();
    for block in &blocks {
        for row in body.iter().filter(|row| !names_no_pupil(row[0])) {
            let cells = block.iter().filter_map(|&column| row.get(column).copied());
            let beside = row
                .iter()
                .take(block[0])
                .rev()
                .chain(row.get(block[0] + block.len()));
            let number = beside.copied().find(|cell| is_number(cell));
            pupils.push(Listed {
                name: Vec::from_iter(cells).join(" "),
                number: number.map(String::from),
            });
        }
    }
    (!blocks.is_empty()).then_some(pupils)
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
