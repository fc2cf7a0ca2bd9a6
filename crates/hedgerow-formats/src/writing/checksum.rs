//! CRC-32, as PNG and zip have it.

/// The checksum of `data`, following bytes whose checksum is `before`.
#[cfg(any(not(target_family = "wasm"), feature = "png", feature = "images"))]
pub(crate) fn crc32(before: u32, data: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(before);
    hasher.update(data);
    hasher.finalize()
}

/// The faster library's tables would add 16 kB to a web page, unless PNG has brought them already.
#[cfg(all(target_family = "wasm", not(any(feature = "png", feature = "images"))))]
pub(crate) fn crc32(before: u32, data: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = CRC.digest_with_initial((!before).reverse_bits());
    digest.update(data);
    digest.finalize()
}
