use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Which side of its column a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// The columns that `text` fills: two for a Japanese or Chinese character, none for a colour code.
pub fn width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().map_or(0, str::width);
    first + parts.map(|part| part.split_once('m').map_or(0, |(_, shown)| shown.width())).sum::<usize>()
}

pub(crate) fn pad(text: &str, to: usize, align: Align) -> String {
    let space = " ".repeat(to.saturating_sub(width(text)));
    match align {
        Align::Left => format!("{text}{space}"),
        Align::Right => format!("{space}{text}"),
    }
}

/// Plain `text` cut to `room` columns, with an ellipsis if any is missing.
pub(crate) fn clip(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used < room
    };
    text.chars().take_while(fits).chain((room > 0).then_some('…')).collect()
}

/// Breaks plain `text` into lines where Unicode allows it, so also between Japanese or Chinese letters.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let options = textwrap::Options::new(room.max(2)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Lines up rows of cells, two spaces apart. Columns past the end of `aligns` keep to the right.
pub fn columns<Row: AsRef<[String]>>(aligns: &[Align], rows: &[Row]) -> String {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.as_ref().len()), 0);
        for (widest, cell) in widths.iter_mut().zip(row.as_ref()) {
            *widest = width(cell).max(*widest);
        }
    }
    let line = |row: &Row| {
        let cell =
            |(at, cell): (usize, &String)| pad(cell, widths[at], *aligns.get(at).unwrap_or(&Align::Right));
        row.as_ref().iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_letter_is_never_cut_in_half() {
        assert_eq!([6, 5, 4, 0].map(|room| clip("オセロ", room)), ["オセロ", "オセ…", "オ…", ""]);
    }

    #[test]
    fn wide_letters_and_colour_codes_keep_columns_straight() {
        let rows = [["オセロ", "5"], ["\x1b[1mgo\x1b[0m", "120"]].map(|row| row.map(String::from));
        assert_eq!(columns(&[Align::Left], &rows), "オセロ    5\n\x1b[1mgo\x1b[0m      120");
    }
}
