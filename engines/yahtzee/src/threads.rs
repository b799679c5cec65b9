use std::sync::{Mutex, PoisonError};

/// Hands out `jobs` to this thread and `threads - 1` more, each of which has a scratch space of its own.
///
/// A shared pool would not do: the caller holds a lock, and a pool could hand it a job that needs the same lock.
pub(crate) fn share<Job, Scratch>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    scratch: impl Fn() -> Scratch + Sync,
    work: impl Fn(&mut Scratch, Job) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || {
        let mut scratch = scratch();
        while let Some(job) = next() {
            work(&mut scratch, job);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
