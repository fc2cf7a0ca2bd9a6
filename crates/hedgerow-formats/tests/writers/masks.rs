use std::io::Cursor;

use hedgerow::Mask;
use hedgerow_formats::mask::{from_picture, from_word};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbaImage, codecs::jpeg::JpegEncoder};

fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat())
        .unwrap()
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn only_dark_opaque_pixels_are_inside() {
    let picture = png(&[[0, 0, 0, 255], [0, 0, 0, 0], [255; 4], [200, 0, 0, 200], [255, 255, 0, 255]]);
    assert_eq!(from_picture(&picture).unwrap(), Mask::from_fn(5, 1, |x, _| x == 0 || x == 3).unwrap());
}

#[test]
fn a_photograph_is_turned_as_its_exif_data_says() {
    let left_is_dark: Vec<u8> = (0..32 * 16).map(|nth| if nth % 32 < 8 { 0 } else { 255 }).collect();
    let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.write_image(&left_is_dark, 32, 16, ExtendedColorType::L8).unwrap();
    assert_eq!(from_picture(&jpeg).unwrap(), Mask::from_fn(16, 32, |_, y| y < 8).unwrap());
}

#[test]
fn bad_pictures_are_refused_with_their_cause() {
    let refusal = |bytes: &[u8]| from_picture(bytes).unwrap_err().to_string();
    assert!(refusal(&png(&[[255; 4]])).contains("empty"));
    assert!(refusal(b"maze").contains("not a PNG"));
    assert!(refusal(&png(&[[0, 0, 0, 255]])[..45]).contains("cannot be read"));
    let mut huge = png(&[[0; 4]]);
    huge[16..24].copy_from_slice([20_000u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert!(refusal(&huge).contains("20000 x 20000 pixels"));
}

#[test]
fn a_word_keeps_the_shape_of_its_letters() {
    let maze = hedgerow::Recipe::with_rows(20).mask(from_word("L").unwrap()).generate().unwrap();
    let right = maze.grid().cols() - 1;
    assert_eq!(
        [(0, 0), (0, right), (19, 0), (19, right)].map(|at| maze.cell_at(at).is_ok()),
        [true, false, true, true]
    );
    assert!(from_word("AB\nCD").unwrap().aspect() < 1.0 && from_word("ABCD").unwrap().aspect() > 3.0);
    assert_eq!(from_word("e\u{301}").unwrap(), from_word("é").unwrap());
}

#[test]
fn words_that_cannot_be_set_are_refused() {
    for (word, cause) in [("迷路", "'迷' (U+8FF7)"), (" ", "blank"), ("", "blank"), ("שלום", "right to left")]
    {
        assert!(from_word(word).unwrap_err().to_string().contains(cause), "{word}");
    }
}
