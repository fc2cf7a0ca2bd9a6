use std::io::Cursor;

use hedgerow::{Mask, options::Table};
use hedgerow_formats::mask::{MaskFrom, MaskOptions, Picture, from_part_of_picture, from_picture, from_word};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbaImage, codecs::jpeg::JpegEncoder};

fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat())
        .unwrap()
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const PINK: [u8; 4] = [255, 160, 200, 255];
const CLEAR: [u8; 4] = [0; 4];

/// A picture of 200 x 160, from each pixel's distance and direction from a point off its centre.
fn round(format: ImageFormat, colour: impl Fn(f32, f32) -> [u8; 4]) -> Vec<u8> {
    let picture = RgbaImage::from_fn(200, 160, |x, y| {
        let [x, y] = [x as f32 - 69.5, y as f32 - 89.5];
        colour(x.hypot(y), y.atan2(x)).into()
    });
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(picture).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The mask must be a ring of these radii with no margins, but for `slack` pixels at its edges.
fn assert_ring(picture: &[u8], [inner, outer]: [f32; 2], slack: f32, case: &str) {
    let mask = from_picture(picture).unwrap();
    let [width, height] = [mask.width(), mask.height()].map(|side| side as f32);
    assert!(
        (width / 2.0 - outer).abs().max((height / 2.0 - outer).abs()) <= slack,
        "{case}: {width} x {height}"
    );
    for pixel in 0..mask.width() * mask.height() {
        let (x, y) = ((pixel % mask.width()) as f32 + 0.5, (pixel / mask.width()) as f32 + 0.5);
        let radius = (x - width / 2.0).hypot(y - height / 2.0);
        let is_clear = (radius - inner).abs().min((radius - outer).abs()) > slack;
        assert!(!is_clear || mask.pixels().get(pixel) == (inner..outer).contains(&radius), "{case}: {x},{y}");
    }
}

#[test]
fn a_silhouette_is_the_shape_in_any_colours_with_its_hole_and_no_margins() {
    let (grey, blue) = ([215, 215, 215, 255], [20, 60, 160, 255]);
    let cases = [(PINK, WHITE), (grey, WHITE), (PINK, blue), (WHITE, BLACK), (WHITE, CLEAR), (BLACK, CLEAR)];
    for (ink, background) in cases {
        let ring = |radius: f32, angle: f32| match radius {
            // An eye, which alone is dark.
            35.0..42.0 if angle.abs() < 0.1 => BLACK,
            20.0..60.0 => ink,
            _ => background,
        };
        let case = format!("{ink:?} on {background:?}");
        assert_ring(&round(ImageFormat::Png, ring), [20.0, 60.0], 0.0, &case);
        if background != CLEAR {
            // An edge rings across its block of 8 x 8 pixels.
            assert_ring(&round(ImageFormat::Jpeg, ring), [20.0, 60.0], 10.0, &case);
        }
    }
}

#[test]
fn a_line_drawing_is_filled_even_if_its_line_is_thin_or_has_a_gap() {
    for (ink, background) in [(BLACK, WHITE), (BLACK, CLEAR), (PINK, WHITE), (WHITE, BLACK)] {
        for (width, gap) in [(1.0, 0.0), (4.0, 0.05)] {
            let line = |radius: f32, angle: f32| {
                if (60.0 - width..60.0).contains(&radius) && angle.abs() >= gap { ink } else { background }
            };
            let case = format!("{width} of {ink:?} on {background:?}");
            assert_ring(&round(ImageFormat::Png, line), [-9.0, 60.0], 1.0, &case);
        }
    }
}

#[test]
fn solid_black_on_white_and_a_small_plan_stay_as_they_are() {
    let rays = |radius: f32, angle: f32| (20.0..60.0).contains(&radius) && (8.0 * angle).sin() > 0.0;
    let shapes: [&dyn Fn(f32, f32) -> bool; 3] =
        [&|radius, _| (30.0..60.0).contains(&radius), &|radius, _| radius < 130.0, &rays];
    for (shape, format) in
        shapes.iter().flat_map(|shape| [(shape, ImageFormat::Png), (shape, ImageFormat::Jpeg)])
    {
        let picture = round(format, |radius, angle| if shape(radius, angle) { BLACK } else { WHITE });
        assert!(from_picture(&picture).unwrap() == from_part_of_picture(&picture, MaskFrom::Dark).unwrap());
    }
    let frame = |x, y| x % 19 == 0 || y % 19 == 0;
    let mut plan = Cursor::new(Vec::new());
    let pixels =
        RgbaImage::from_fn(20, 20, |x, y| if frame(x as usize, y as usize) { BLACK } else { WHITE }.into());
    pixels.write_to(&mut plan, ImageFormat::Png).unwrap();
    assert_eq!(from_picture(plan.get_ref()).unwrap(), Mask::from_fn(20, 20, frame).unwrap());
}

#[test]
fn mask_from_takes_the_dark_light_or_opaque_pixels() {
    let picture = png(&[BLACK, CLEAR, WHITE, [200, 0, 0, 200], [255, 255, 0, 255], [255, 255, 255, 0]]);
    let mask = |part| {
        let options = MaskOptions::of_pairs(vec![("mask", ""), ("mask-from", part)]).unwrap();
        options.make(|_, _| Ok(Picture::File(picture.clone()))).unwrap().outline.unwrap()
    };
    for (part, inside) in [("dark", &[0, 3][..]), ("light", &[2, 4]), ("opaque", &[0, 2, 3, 4])] {
        assert_eq!(mask(part), Mask::from_fn(6, 1, |x, _| inside.contains(&x)).unwrap(), "{part}");
    }
    let of_word = MaskOptions::of_pairs(vec![("word", "A"), ("mask-from", "dark")]).unwrap();
    assert_eq!(of_word.make(|_, _| unreachable!()).unwrap_err().option(), Some("mask_from"));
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
    let rainbow = round(ImageFormat::Png, |_, angle| {
        [(127.0 + 127.0 * angle.sin()) as u8, (127.0 + 127.0 * angle.cos()) as u8, 0, 255]
    });
    assert!(refusal(&rainbow).contains("mask_from dark"));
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

#[test]
fn letters_are_kerned() {
    // A kerned pair is narrower than its letters, which in this font touch the edges of their advances.
    let width = |word| from_word(word).unwrap().width();
    assert!(width("AV") + 50 < width("A") + width("V"));
}

#[test]
fn a_solution_that_draws_a_word_is_filled_in_and_stored() {
    use hedgerow_formats::{Format, Style, read::Source, to_bytes};
    let maze =
        hedgerow::Recipe::with_rows(24).solution_mask(from_word("Hi").unwrap()).seed(1).generate().unwrap();
    let (style, picture) =
        (Style::default().set("solve", "true").unwrap(), maze.parts().picture.as_ref().unwrap());
    let drawn = image::load_from_memory(&to_bytes(&maze, Format::Png, &style).unwrap()).unwrap().into_rgb8();
    let pitch = drawn.width() / maze.grid().cols();
    // A line along the path would miss the corners of the cells.
    let is_filled = |cell| {
        let at = maze.position(cell);
        drawn.get_pixel(at.col * pitch + pitch / 4, at.row * pitch + pitch / 4).0 == style.palette().path.rgb
    };
    assert!(maze.cells().all(|cell| !is_filled(cell) || picture.get(cell as usize)));
    assert!(10 * maze.cells().filter(|&cell| is_filled(cell)).count() >= 9 * picture.count());
    for format in [Format::Maze, Format::Json] {
        let stored =
            Source::read("", &to_bytes(&maze, format, &Style::default()).unwrap(), Default::default());
        assert_eq!(stored.unwrap().into_maze().unwrap().parts(), maze.parts());
    }
}
