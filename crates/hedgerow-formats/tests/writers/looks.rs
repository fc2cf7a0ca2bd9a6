//! Fonts, pictures, paper, and the other options that dress a drawing.

use hedgerow::{Maze, options::Table};
use hedgerow_formats::{Figure, Font, Format, Image, Style, check, inline, mask, to_bytes};
use image::{ImageFormat, Rgb, RgbImage};

use crate::{
    flood::{Bitmap, painted},
    maze, shaped,
};

const MAGENTA: [u8; 3] = [255, 0, 255];

fn style(options: &[(&str, &str)]) -> Style {
    Style::of_pairs(options.iter().copied()).unwrap()
}

fn pixels(maze: &Maze, format: Format, style: &Style) -> RgbImage {
    let file = to_bytes(maze, format, style).unwrap();
    let file = if format == Format::Svg { painted(&file, 1.0).encode_png().unwrap() } else { file };
    image::load_from_memory(&file).unwrap().into_rgb8()
}

/// The left, top, right and bottom of the pixels near a colour, and their number.
fn extent(picture: &RgbImage, colour: [u8; 3]) -> ([u32; 4], usize) {
    let near = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| (0..3).all(|nth| pixel[nth].abs_diff(colour[nth]) < 8));
    near.fold(([u32::MAX, u32::MAX, 0, 0], 0), |([left, top, right, bottom], count), (x, y, _)| {
        ([left.min(x), top.min(y), right.max(x), bottom.max(y)], count + 1)
    })
}

fn square(format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(64, 64, Rgb(MAGENTA)).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn svg_of(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{body}</svg>"#).into()
}

#[test]
fn a_picture_stands_whole_beside_its_door_and_hides_no_wall() {
    let files = [
        square(ImageFormat::Png),
        square(ImageFormat::Jpeg),
        svg_of(r#"<path d="M-9-9h30v30h-30z" fill="magenta"/><script>alert(1)</script>"#),
        svg_of(r#"<g opacity="0.999"><rect width="8" height="8" fill="magenta"/></g>"#),
    ];
    let recipes = [
        "",
        " start=4,0",
        " shape=circle",
        " outline=swan",
        " outline=tree ends=farthest",
        " word=go",
        " levels=2",
    ];
    for (nth, recipe) in recipes.into_iter().enumerate() {
        let options = format!("rows=9 seed=3{recipe}");
        let (maze, format) = (shaped(&options), [Format::Png, Format::Svg][nth % 2]);
        let with =
            |file: &[u8]| style(&[("start-image", &inline(file)), ("cell", "16"), ("start-colour", "lime")]);
        let picture = pixels(&maze, format, &with(&files[nth % 4]));
        let bare =
            pixels(&maze, format, &with(&svg_of(r#"<rect width="0.01" height="0.01" fill="white"/>"#)));
        let (([left, top, right, bottom], count), (arrow, _)) =
            (extent(&picture, MAGENTA), extent(&picture, [0, 255, 0]));
        assert!(right - left > 24 && (right - left).abs_diff(bottom - top) <= 1, "{options}");
        assert_eq!(count as u32, (right - left + 1) * (bottom - top + 1), "{options}");
        assert!((left..right).all(|x| (top..bottom).all(|y| bare[(x, y)][0] > 200)), "{options}");
        assert!(
            arrow[0] < right + 16 && left < arrow[2] + 16 && arrow[1] < bottom + 16 && top < arrow[3] + 16,
            "{options}"
        );
        assert!(
            !to_bytes(&maze, Format::Svg, &with(&files[2])).unwrap().windows(6).any(|word| word == b"script")
        );
    }
}

#[test]
fn a_built_in_picture_is_in_colour_and_in_ink_is_grey() {
    for name in Figure::NAMES {
        let is_coloured = |theme| {
            let style =
                style(&[("end-image", name), ("theme", theme), ("marks", "false"), ("wall-colour", "black")]);
            let svg = String::from_utf8(to_bytes(&maze("rows=2"), Format::Svg, &style).unwrap()).unwrap();
            assert!(!svg.contains("<image"), "{name} is not drawn as shapes");
            svg.split("fill=\"#").skip(1).any(|fill| fill[..2] != fill[2..4] || fill[..2] != fill[4..6])
        };
        assert!(
            !is_coloured("ink") && (is_coloured("classic") || ["bone", "elephant"].contains(name)),
            "{name}"
        );
    }
}

#[test]
fn a_picture_on_every_page_is_stored_once() {
    let (jpeg, recipe) = (square(ImageFormat::Jpeg), hedgerow::Recipe::new(5, 5).seed(1));
    let book =
        hedgerow_formats::book::Book::of_pairs(vec![("start-image", "cat"), ("end-image", &inline(&jpeg))]);
    let pdf = book.unwrap().of_series(&recipe, 6, None).unwrap().pdf;
    let count = |word: &[u8]| pdf.windows(word.len()).filter(|&window| window == word).count();
    assert_eq!([count(b"/Subtype /Form"), count(b"/Subtype /Image"), count(b"/DCTDecode")], [1; 3]);
    assert!(count(b"/P1 ") >= 6);
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    let jpeg = square(ImageFormat::Jpeg);
    let cases: [(&[u8], &str); 5] = [
        (b"hello", "is not a PNG"),
        (&square(ImageFormat::Png)[..60], "cannot be read"),
        (&jpeg[..jpeg.len() - 9], "cut short"),
        (&svg_of(""), "blank"),
        (&svg_of("<text>Go</text>"), "convert its text"),
    ];
    for (file, cause) in cases {
        let error = style(&[("end-image", "a.png")]).load(|_| Ok(file.into())).unwrap_err();
        assert!(error.to_string().contains(cause) && error.option() == Some("end_image"), "{error}");
    }
    let missing = Image::named("rabit").unwrap().load(|_| Err(hedgerow::Error::unreadable("no such file")));
    assert!(missing.unwrap_err().to_string().contains("rabbit, "));
    let unread = check(maze("rows=2").footprint(), Format::Svg, &style(&[("end-image", "a.png")]));
    assert!(unread.unwrap_err().to_string().contains("has not been read"));
}

/// DejaVu Serif, with these bits of its licence.
fn serif(permissions: u16) -> Vec<u8> {
    let mut file = dejavu::serif::regular().to_vec();
    let record = file.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(file[record + 8..][..4].try_into().unwrap()) as usize;
    file[table + 8..][..2].copy_from_slice(&permissions.to_be_bytes());
    file
}

#[test]
fn a_font_sets_titles_and_words_and_is_embedded() {
    let (font, plain, maze) = (Font::new(serif(0)).unwrap(), style(&[("title", "Hi")]), maze("rows=2"));
    let mut own = plain.clone();
    own.font = Some(font.clone());
    for &format in Format::ALL.iter().filter(|format| format.uses("font")) {
        assert!(
            to_bytes(&maze, format, &plain).unwrap() != to_bytes(&maze, format, &own).unwrap(),
            "{format}"
        );
    }
    let pdf = to_bytes(&maze, Format::Pdf, &own).unwrap();
    assert!(pdf.windows(12).any(|name| name == b"+DejaVuSerif") && pdf.len() < 20_000);
    own.font = Some(Font::new(serif(0x100)).unwrap());
    assert!(to_bytes(&maze, Format::Pdf, &own).unwrap().len() > 100_000, "it may not be cut to a subset");
    // An I with serifs leaves much of its box empty.
    let fill = |mask: hedgerow::Mask| mask.pixels().count() as f64 / mask.pixels().len() as f64;
    assert!(
        fill(mask::from_word("I").unwrap()) > 0.95 && fill(mask::from_word_in("I", &font).unwrap()) < 0.6
    );
}

#[test]
fn a_bad_font_or_a_letter_that_it_lacks_is_refused() {
    let cases = [
        (serif(0x2), "forbids embedding"),
        (serif(0x200), "forbids embedding"),
        (serif(0)[..50_000].to_vec(), "cut short"),
        (b"wOF2....".to_vec(), "WOFF"),
        (Vec::new(), "not a TrueType"),
    ];
    for (file, cause) in cases {
        assert!(Font::new(file).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let lacking = style(&[("title", "Hi ☃"), ("font", &inline(&serif(0x8)))]);
    for format in [Format::Svg, Format::Png, Format::Pdf] {
        assert!(
            check(maze("rows=2").footprint(), format, &lacking).unwrap_err().to_string().contains("U+2603")
        );
    }
}

#[test]
fn a_png_on_paper_has_a_name_line() {
    let sheet = style(&[("paper", "4x6in"), ("dpi", "300"), ("name_line", "true"), ("theme", "ink")]);
    let file = to_bytes(&maze("rows=4"), Format::Png, &sheet).unwrap();
    let page = image::load_from_memory(&file).unwrap().into_luma8();
    // The date's rule reaches the right margin, within half an inch of the top one.
    assert!((150..300).any(|y| (950..1049).all(|x| page[(x, y)].0 == [0])));
    assert_eq!(
        style(&[("name_line", "true")]).check_used(&[Format::Png]).unwrap_err().option(),
        Some("name_line")
    );
}

#[test]
fn a_png_on_paper_has_its_size_and_records_its_resolution() {
    let on_paper = style(&[("paper", "4x6in"), ("dpi", "100"), ("margin", "1in"), ("theme", "ink")]);
    let file = to_bytes(&maze("rows=4"), Format::Png, &on_paper).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!((reader.info().size(), reader.info().pixel_dims.unwrap().xppu), ((400, 600), 3937));
    // Four cells and the arrows' two fill the two inches between the margins.
    let ([left, _, right, _], _) = extent(&pixels(&maze("rows=4"), Format::Png, &on_paper), [0; 3]);
    assert!(left.abs_diff(132) <= 1 && right.abs_diff(267) <= 1, "{left} {right}");
    for options in [[("paper", "a4"), ("cell", "9")], [("dpi", "99"), ("margin", "1in")]] {
        assert_eq!(style(&options).check_used(&[Format::Png]).unwrap_err().option(), Some(options[1].0));
    }
}

#[test]
fn the_ends_of_a_dense_maze_stand_out_in_their_colours() {
    let (maze, palette) =
        (maze("rows=60 start=30,10 end=20,40"), [("start-colour", "red"), ("end-colour", "blue")]);
    for format in [Format::Png, Format::Svg] {
        let picture = pixels(&maze, format, &style(&[palette[0], palette[1], ("cell", "4")]));
        for (colour, [row, col]) in [([255, 153, 153], [30, 10]), ([153, 153, 255], [20, 40])] {
            let ([left, top, right, bottom], _) = extent(&picture, colour);
            assert!(right - left >= 22 && (left + right).abs_diff(10 * col + 5) <= 2, "{format}");
            assert!((top + bottom).abs_diff(10 * row + 5) <= 2, "{format}");
        }
    }
}

/// A PNG is painted in tiles 1024 pixels wide, and an SVG whole.
#[test]
fn the_colour_round_an_end_is_whole_where_tiles_meet() {
    let maze = maze("rows=9 cols=200 shape=hex start=4,88");
    let style = style(&[("start-colour", "red"), ("end-colour", "blue"), ("cell", "8"), ("wall", "1")]);
    let [png, svg] =
        [Format::Png, Format::Svg].map(|format| extent(&pixels(&maze, format, &style), [255, 153, 153]));
    assert!((png.0[0] + 30..png.0[2] - 30).contains(&1024), "{png:?}");
    assert!((0..4).all(|edge| png.0[edge].abs_diff(svg.0[edge]) <= 2), "{png:?}, {svg:?}");
    assert!(png.1.abs_diff(svg.1) < svg.1 / 8, "{png:?}, {svg:?}");
}

#[test]
fn a_weave_is_white_only_in_its_corridors() {
    for options in ["rows=7 weave=1", "rows=5 weave=1 shape=circle", "rows=7 weave=1 shape=hex"] {
        let maze = maze(options);
        let svg = to_bytes(&maze, Format::Svg, &style(&[("marks", "false"), ("closed", "true")])).unwrap();
        // The outside is one piece, and each crossing parts its tunnel's two mouths.
        let white = Bitmap::new(&painted(&svg, 1.0), |pixel| pixel[0] > 230);
        assert_eq!(white.pieces(), 2 + maze.parts().crossings.len(), "{options}");
    }
}

#[test]
fn a_laser_gets_closed_outlines_of_just_the_walls() {
    for maze in [maze("rows=6"), maze("rows=4 shape=circle"), shaped("rows=7 outline=heart seed=1")] {
        let svg =
            |laser| to_bytes(&maze, Format::Svg, &style(&[("marks", "false"), ("laser", laser)])).unwrap();
        let cut = String::from_utf8(svg("true")).unwrap();
        let outlines = cut.split(" d=\"").nth(1).unwrap().split('"').next().unwrap();
        let doors = maze.footprint().doors.iter().flatten().count();
        assert_eq!([outlines.matches(['M', 'm']).count(), outlines.matches('z').count()], [doors; 2]);
        let filled = cut.replace("fill=\"none\" stroke=", "fill=");
        let [drawn, filled] = [svg("false"), filled.into()].map(|svg| painted(&svg, 2.0));
        let is_wall = |pixel: &[u8; 4]| pixel[0] < 128 && pixel[3] > 128;
        let both = || {
            drawn
                .data()
                .as_chunks()
                .0
                .iter()
                .map(is_wall)
                .zip(filled.data().as_chunks().0.iter().map(is_wall))
        };
        assert!(both().filter(|(a, b)| a != b).count() * 25 < both().filter(|pair| pair.0).count());
    }
}

#[test]
fn closed_shuts_the_doors_of_text_and_pictures() {
    let (maze, closed) = (maze("rows=1 cols=2"), style(&[("closed", "true"), ("marks", "false")]));
    assert_eq!(to_bytes(&maze, Format::Ascii, &closed).unwrap(), b"+---+---+\n| S   E |\n+---+---+\n");
    for format in [Format::Png, Format::Svg] {
        let picture = pixels(&maze, format, &closed);
        assert!(
            (0..picture.width())
                .all(|x| picture[(x, 1)][0] < 99 && picture[(x, picture.height() - 2)][0] < 99)
        );
    }
}
