//! The file that keeps an account's key and its certificate over a restart.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use instant_acme::Key;
use parlour_game::Refusal;
use parlour_store::Draft;
use rustls::pki_types::PrivatePkcs8KeyDer;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::certificate::{Certificate, Pem};
use super::names::{Directory, Domain};
use crate::Result;

const FORMAT: &str = "parlour-certificate-1";

#[derive(Serialize, Deserialize)]
struct Content {
    format: String,
    /// PKCS #8, in hex.
    account_key: String,
    certificate: Option<Pem>,
}

pub(super) struct Saved {
    path: PathBuf,
    pub(super) account_key: PrivatePkcs8KeyDer<'static>,
    pub(super) certificate: Option<Pem>,
}

impl Saved {
    /// Reads the file, or begins one. A new one is written at once, so that no certificate is asked for that can't be kept.
    pub(super) fn open(folder: &Path, domain: &Domain, directory: &Directory) -> Result<Self> {
        // Each authority has a file of its own, so that a trial with another costs no certificate.
        let authority = hex::encode(&Sha256::digest(directory.to_string())[..4]);
        let path = folder.join(format!("{domain}-{authority}.json"));
        let saved = match std::fs::read(&path) {
            Ok(bytes) => Self::parse(&path, &bytes)
                .ok_or_else(|| Refusal::new("acme-file-unknown").with("path", path.display()))?,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                std::fs::create_dir_all(folder).map_err(|cause| unusable(&path, cause))?;
                let (_, account_key) = Key::generate_pkcs8().map_err(|cause| unusable(&path, cause))?;
                Self { path, account_key, certificate: None }
            }
            Err(cause) => return Err(unusable(&path, cause)),
        };
        // A certificate that is already here is served even from a full disk.
        if saved.certificate.is_none() {
            saved.write()?;
        }
        Ok(saved)
    }

    fn parse(path: &Path, bytes: &[u8]) -> Option<Self> {
        let content =
            serde_json::from_slice::<Content>(bytes).ok().filter(|content| content.format == FORMAT)?;
        let account_key = PrivatePkcs8KeyDer::from(hex::decode(content.account_key).ok()?);
        Key::from_pkcs8_der(account_key.clone_key()).ok()?;
        Some(Self { path: path.into(), account_key, certificate: content.certificate })
    }

    pub(super) fn unexpired(&self) -> Option<Certificate> {
        Certificate::read(self.certificate.as_ref()?).filter(|kept| kept.expires > SystemTime::now())
    }

    pub(super) fn write(&self) -> Result<()> {
        let content = Content {
            format: FORMAT.into(),
            account_key: hex::encode(self.account_key.secret_pkcs8_der()),
            certificate: self.certificate.clone(),
        };
        let write = || {
            let draft = Draft::private(&self.path)?;
            draft.file().write_all(&serde_json::to_vec_pretty(&content)?)?;
            draft.commit()
        };
        write().map(drop).map_err(|cause| unusable(&self.path, cause))
    }
}

fn unusable(path: &Path, cause: impl Display) -> Refusal {
    Refusal::new("acme-file-unusable").with("path", path.display()).with("cause", cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_version_opens() {
        // The keys are made here, so that the repository holds none.
        let made = rcgen::generate_simple_self_signed(["club.test".to_owned()]).unwrap();
        let sample = serde_json::json!({
            "format": "parlour-certificate-1",
            "account_key": hex::encode(Key::generate_pkcs8().unwrap().1.secret_pkcs8_der()),
            "certificate": {"chain": made.cert.pem(), "key": made.signing_key.serialize_pem()},
        });
        let saved = Saved::parse(Path::new("sample"), sample.to_string().as_bytes()).unwrap();
        assert_eq!(saved.unexpired().unwrap().key.cert, [made.cert.der().clone()]);
    }

    #[test]
    fn an_account_is_kept_for_each_authority_and_an_unknown_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let open = |directory: &str| {
            Saved::open(folder.path(), &"club.test".parse().unwrap(), &directory.parse().unwrap())
        };
        let first = open("https://127.0.0.1/a").unwrap();
        assert_eq!(open("https://127.0.0.1/a").unwrap().account_key, first.account_key);
        assert_ne!(open("https://127.0.0.1/b").unwrap().account_key, first.account_key);

        let newer = std::fs::read_to_string(&first.path).unwrap().replace(FORMAT, "parlour-certificate-2");
        std::fs::write(&first.path, &newer).unwrap();
        assert_eq!(open("https://127.0.0.1/a").err().unwrap().code(), "acme-file-unknown");
        assert_eq!(std::fs::read_to_string(&first.path).unwrap(), newer);
    }
}
