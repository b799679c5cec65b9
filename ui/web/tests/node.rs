//! The build script's check of Node.js.

#[path = "../build/node.rs"]
mod node;

#[test]
fn only_the_versions_that_vite_names_are_taken() {
    for version in ["v20.19.0\n", "v20.20.2\r\n", "v22.12.0", "v23.0.0", "v24.1.0"] {
        assert!(node::runs_vite(version), "{version}");
    }
    for version in ["v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0", "", "node"] {
        assert!(!node::runs_vite(version), "{version}");
    }
    let lock = include_str!("../app/package-lock.json");
    let vite = lock.split_once("\"node_modules/vite\": {").unwrap().1;
    let range = vite.lines().find_map(|line| line.trim().strip_prefix("\"node\": ")).unwrap();
    assert_eq!(range, "\"^20.19.0 || >=22.12.0\"", "Vite's range has changed");
}
