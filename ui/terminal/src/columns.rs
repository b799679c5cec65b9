use unicode_width::UnicodeWidthStr;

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
    fn wide_letters_and_colour_codes_keep_columns_straight() {
        let rows = [["オセロ", "5"], ["\x1b[1mgo\x1b[0m", "120"]].map(|row| row.map(String::from));
        assert_eq!(columns(&[Align::Left], &rows), "オセロ    5\n\x1b[1mgo\x1b[0m      120");
    }
}
