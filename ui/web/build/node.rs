//! Which versions of Node.js can build the pages.

/// Whether what `node --version` prints is in Vite's range: `^20.19.0 || >=22.12.0`.
pub(crate) fn runs_vite(version: &str) -> bool {
    let mut numbers = version.trim().trim_start_matches('v').split('.').map(str::parse::<u32>);
    let (Some(Ok(major)), Some(Ok(minor))) = (numbers.next(), numbers.next()) else { return false };
    matches!((major, minor), (20, 19..) | (22, 12..) | (23.., _))
}
