//! The browser's files, built from `app/` with npm and embedded. Internal to Parlour.

/// Every file, as its path below the site's root and its bytes, sorted by path.
///
/// `index.html` holds `<base href="/">`, which a server under a path prefix rewrites. Names under
/// `assets/` hold a hash of their content, and have twins that end in `.br` and `.gz`.
pub static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str) -> Option<&'static [u8]> {
        FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
    }

    #[test]
    fn the_page_can_move_under_a_prefix_and_needs_no_inline_code() {
        let page = str::from_utf8(file("index.html").unwrap()).unwrap();
        assert_eq!(page.matches(r#"<base href="/">"#).count(), 1);
        assert_eq!(page.matches(r#"="/"#).count(), 1, "every other address is relative");
        assert_eq!(page.matches("<script").count(), page.matches(" src=").count());
        assert!(!page.contains("<style") && !page.contains(" style="));
    }

    #[test]
    fn every_script_has_compressed_twins() {
        let scripts: Vec<_> = FILES.iter().filter(|(path, _)| path.ends_with(".js")).collect();
        assert!(!scripts.is_empty());
        for (path, _) in scripts {
            assert!(file(&format!("{path}.br")).and(file(&format!("{path}.gz"))).is_some(), "{path}");
        }
    }
}
