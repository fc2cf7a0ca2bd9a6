//! Numbers in hundredths, as SVG and PDF take them by the million: `format!` would be most of the work.

/// The nearest number of hundredths.
pub(crate) fn hundredths(value: f64) -> i64 {
    (value * 100.0 + 0.5f64.copysign(value)) as i64
}

pub(crate) fn push(out: &mut Vec<u8>, hundredths: i64) {
    if hundredths < 0 {
        out.push(b'-');
    }
    let (whole, part) = (hundredths.unsigned_abs() / 100, (hundredths.unsigned_abs() % 100) as u8);
    out.extend_from_slice(itoa::Buffer::new().format(whole).as_bytes());
    if part > 0 {
        out.extend_from_slice(&[b'.', b'0' + part / 10, b'0' + part % 10]);
        out.truncate(out.len() - usize::from(part % 10 == 0));
    }
}
