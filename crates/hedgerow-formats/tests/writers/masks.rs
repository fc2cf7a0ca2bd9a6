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

#[test]
fn a_word_runs_from_its_first_letter_to_its_last() {
    use hedgerow::{Ends, Recipe, Shape};
    // The shares of the lettering's width and height within which the start and the end lie.
    let words = [
        ("Zoë", [0.0..0.35, 0.0..1.0], [0.67..1.0, 0.0..1.0]),
        ("anna", [0.0..0.25, 0.0..1.0], [0.75..1.0, 0.0..1.0]),
        ("Hello", [0.0..0.27, 0.0..1.0], [0.76..1.0, 0.0..1.0]),
        ("oyl", [0.0..0.45, 0.0..1.0], [0.85..1.0, 0.0..1.0]),
        ("II\nHOH\nII", [0.3..0.5, 0.0..0.3], [0.5..0.7, 0.7..1.0]),
    ];
    for (word, first, last) in words {
        let mask = std::sync::Arc::new(from_word(word).unwrap());
        for (seed, &shape) in Shape::ALL.iter().cycle().take(20).enumerate() {
            let ends = [Ends::Default, Ends::Farthest][seed % 2];
            let maze = Recipe::with_rows(36).shape(shape).mask(mask.clone()).ends(ends).seed(seed as u64);
            let maze = maze.generate().unwrap();
            let share = |cell, axis: usize| {
                let all = || maze.cells().map(|cell| maze.grid().centre(cell)[axis]);
                let (least, most) = (all().fold(f64::MAX, f64::min) - 0.5, all().fold(0.0, f64::max) + 0.5);
                (maze.grid().centre(cell)[axis] - least) / (most - least)
            };
            for (cell, within) in [(maze.start().unwrap(), &first), (maze.end().unwrap(), &last)] {
                assert!(
                    (0..2).all(|axis| within[axis].contains(&share(cell, axis))),
                    "{word} {shape} {ends}"
                );
                assert!(maze.border().contains(&cell), "{word} {shape} {ends}");
            }
        }
    }
}

#[test]
fn a_single_letter_has_two_ends_on_its_outer_border() {
    use hedgerow::{Ends, Recipe};
    let recipe = Recipe::with_rows(20).mask(from_word("O").unwrap()).seed(29);
    for ends in [Ends::Default, Ends::Farthest] {
        let maze = recipe.clone().ends(ends).generate().unwrap();
        let from_middle = |cell| {
            let ([x, y], [width, height]) = (maze.grid().centre(cell), maze.grid().size());
            (2.0 * x / width - 1.0).hypot(2.0 * y / height - 1.0)
        };
        assert!(maze.parts().marks().concat().into_iter().all(|cell| from_middle(cell) > 0.85));
        assert!(maze.stats().solution_length > Some(20));
    }
}
