//! Replaces a file in one step, so that a crash leaves the old one or the new one, whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A file's next content, which is written beside it and vanishes unless it is committed.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// A draft that only its owner can ever read.
    pub fn private(target: &Path) -> io::Result<Self> {
        Self::with_mode(target, 0o600)
    }

    /// A draft with the permissions of the file that it replaces, or else those of any new file.
    pub fn ordinary(target: &Path) -> io::Result<Self> {
        let draft = Self::with_mode(target, 0o666)?;
        if let Ok(old) = fs::metadata(target) {
            // Not every file system has permissions.
            let _ = draft.file().set_permissions(old.permissions());
        }
        Ok(draft)
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn with_mode(target: &Path, mode: u32) -> io::Result<Self> {
        let target = real_path(target)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(".parlour-").suffix(".draft");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
        // The library's error names the draft, which means nothing to the user.
        let file = builder.tempfile_in(folder_of(&target)).map_err(|error| io::Error::from(error.kind()))?;
        #[cfg(unix)]
        if let Ok(old) = fs::metadata(&target) {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can, and must: the server's own user could not open a database that root had restored.
            let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
        }
        Ok(Self { file, target })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Puts the draft in its target's place, on disk, and gives it still open.
    pub fn commit(self) -> io::Result<File> {
        self.file().sync_all()?;
        // On Windows the library's own `persist` can't replace a file that another program is reading.
        let (file, draft) = self.file.keep()?;
        fs::rename(&draft, &self.target).inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // The new name is durable once its folder is. Some systems can't sync one, and need not.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(file)
    }
}

/// A service could not open what root had made in its folder. For anyone but root this does nothing.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(crate) fn give_to_folders_owner(file: &File, path: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(folder_of(path)) {
        use std::os::unix::fs::{MetadataExt, fchown};
        if file.metadata().is_ok_and(|made| made.uid() == 0) {
            let _ = fchown(file, Some(folder.uid()), Some(folder.gid()));
        }
    }
}

/// The file that a path leads to, which need not exist. Replacing that one leaves a link to it in place.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let name = path.file_name().filter(|_| !names_folder).ok_or(io::ErrorKind::IsADirectory)?;
            return Ok(folder_of(&path).canonicalize()?.join(name));
        };
        path = folder_of(&path).join(next);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn only_a_committed_draft_is_seen_and_links_and_permissions_stay() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();
        Draft::ordinary(&link).unwrap().file().write_all(b"dropped").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");

        let draft = Draft::ordinary(&link).unwrap();
        draft.file().write_all(b"new").unwrap();
        draft.commit().unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!((link.is_symlink(), fs::read_dir(&folder).unwrap().count()), (true, 2));
    }
}
