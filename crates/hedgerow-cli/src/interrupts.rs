//! A signal that ends the program first waits for any files that are being put in place.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use signal_hook::{consts, flag, low_level::emulate_default_handler};

pub fn watch() -> io::Result<()> {
    let (caught, fatal) = (Arc::new(AtomicUsize::new(0)), consts::TERM_SIGNALS.iter().copied());
    #[cfg(unix)]
    let fatal = fatal.chain((!ignores_hang_ups()).then_some(consts::SIGHUP));
    // A limit on file size then fails the write, as a full disk does.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default())?;
    for signal in fatal {
        flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    let wait = move || {
        while caught.load(Relaxed) == 0 {
            thread::sleep(Duration::from_millis(20));
        }
        hedgerow_jobs::stop_placing();
        drop(emulate_default_handler(caught.load(Relaxed) as i32));
    };
    thread::Builder::new().spawn(wait).map(drop)
}

/// As under nohup, where a hang-up must stay ignored. Only Linux tells; elsewhere nohup shows in
/// that standard error is no terminal.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.map_or_else(|| !io::IsTerminal::is_terminal(&io::stderr()), |signals| signals & 1 == 1)
}
