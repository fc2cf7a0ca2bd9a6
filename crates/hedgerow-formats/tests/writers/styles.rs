use hedgerow::options::Table;
use hedgerow_formats::{Format, Style, check, to_bytes};

use crate::maze;

#[test]
fn an_option_is_accepted_exactly_where_it_changes_the_file() {
    let maze = maze("rows=4");
    let masked = crate::recipe("rows=4").mask(hedgerow::Mask::from_fn(40, 40, |x, y| x + y < 60).unwrap());
    let openings = Some(vec![hedgerow::Opening { cell: 1, side: 1 }]);
    let opened = hedgerow::Maze::new(hedgerow::Parts { openings, ..maze.parts().clone() }).unwrap();
    let masked = masked.generate().unwrap();
    for (spec, &format) in
        Style::specs().flat_map(|spec| Format::ALL.iter().map(move |format| (spec, format)))
    {
        // These need a file, and have tests of their own.
        if ["font", "tileset"].contains(&spec.name) {
            continue;
        }
        let maze = match spec.name {
            "edge" => &masked,
            "closed" => &opened,
            _ => &maze,
        };
        let needs_path = spec.name == "path_colour" && format.uses("solve");
        let plain = Style::default().set("solve", &needs_path.to_string()).unwrap();
        // The example is for paper and prints, and a game's walls are measured in metres.
        let value = if spec.name.starts_with("wall_")
            && spec.example.ends_with("mm")
            && [Format::Glb, Format::Schem].contains(&format)
        {
            "1m"
        } else {
            if spec.name == "paper" { "2x3in" } else { spec.example }
        };
        let styled = plain.clone().set(spec.name, value).unwrap();
        let changes = to_bytes(maze, format, &plain).unwrap() != to_bytes(maze, format, &styled).unwrap();
        assert_eq!(styled.check_used(&[format]).is_ok(), changes, "{} in {format}", spec.name);
    }
}

#[test]
fn a_bad_value_is_refused_by_the_name_of_its_option() {
    let bad = [
        ("cell", "0"),
        ("wall", "-1"),
        ("theme", "x"),
        ("background", "#12"),
        ("wall-colour", "none"),
        ("paper", "6x9"),
        ("paper", "1x1in"),
        ("margin", "NaN"),
        ("cell-size", "0mm"),
        ("base", "2 ells"),
        ("duration", "inf"),
        ("heat", "1"),
        ("title", "a\nb"),
        ("title", " "),
    ];
    for (option, value) in bad {
        let message = Style::default().set(option, value).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{} must be ", option.replace('-', "_"))), "{message}");
    }
}

#[test]
fn lengths_and_papers_convert_between_units() {
    let style = Style::default().set("wall_height", "50 CM").unwrap().set("paper", "6x9in").unwrap();
    assert_eq!((style.wall_height.unwrap().metres(), style.wall_height.unwrap().millimetres()), (0.5, 500.0));
    assert_eq!(style.paper.map(|paper| [paper.width.round(), paper.height.round()]), Some([432.0, 648.0]));
}

#[test]
fn what_a_format_cannot_show_is_refused_with_what_would_work() {
    let cases = [
        ("rows=3 shape=hex", Format::Unicode, ("solve", "false"), "use format svg"),
        ("rows=9 weave=1", Format::Tmj, ("solve", "false"), "cannot show crossings"),
        ("rows=3 levels=2", Format::Stl, ("solve", "false"), "use format glb"),
        ("rows=300", Format::Pdf, ("paper", "a4"), "larger paper"),
        ("rows=2 levels=900", Format::Pdf, ("paper", "a5"), "larger paper"),
        ("rows=99 window=5,5,9,9", Format::Svg, ("solve", "true"), "give both"),
        ("rows=99 window=5,5,9,9", Format::Png, ("heat", "true"), "no start"),
        ("rows=3", Format::Pdf, ("margin", "5in"), "smaller ones"),
        ("rows=3", Format::Pdf, ("title", "迷"), "the font lacks"),
        ("rows=3", Format::Png, ("title", "迷"), "the font lacks"),
        ("rows=99 shape=hex", Format::Png, ("cell", "4000"), "smaller cell"),
        ("rows=99", Format::Gif, ("cell", "400"), "smaller cell"),
        ("rows=3", Format::Gif, ("background", "transparent"), "give a colour"),
        ("rows=3", Format::Glb, ("wall-width", "2m"), "thinner walls"),
        ("rows=3", Format::Svg, ("wall-width", "9mm"), "larger cell_size"),
    ];
    for (options, format, (option, value), way_out) in cases {
        let message = check(maze(options).footprint(), format, &Style::default().set(option, value).unwrap())
            .unwrap_err()
            .to_string();
        assert!(message.contains(way_out), "{message}");
    }
}

#[test]
fn a_line_too_long_to_hold_is_refused() {
    let grid = hedgerow::Grid::new(hedgerow::Shape::Square, 1, (1 << 25) + 1, 1).unwrap();

    for format in [Format::Ascii, Format::Png, Format::Tmj, Format::MovingAi] {
        assert!(
            check(grid.into(), format, &Style::default()).unwrap_err().to_string().contains("use window")
        );
    }
}

#[test]
fn a_straight_wall_is_one_run_and_a_ring_is_arcs() {
    let svg = |options| {
        String::from_utf8(to_bytes(&maze(options), Format::Svg, &Style::default()).unwrap()).unwrap()
    };
    assert!(svg("rows=1 cols=100").contains(r#"d="M26 2h2376m-2400 24h2376m-2376 -24v24m2400 -24v24""#));
    let ring = svg("rows=1 shape=circle");
    assert!(ring.matches("a23 23 0 0 ").count() >= 6, "{ring}");
}

#[test]
fn a_pngs_start_and_end_differ_in_colour_or_in_shape() {
    let maze = maze("rows=3");
    for (theme, cell) in hedgerow_formats::Theme::NAMES.iter().flat_map(|theme| [(theme, 3), (theme, 20)]) {
        let style = Style::default().set("theme", theme).unwrap().set("cell", &cell.to_string()).unwrap();
        let style = style.set("corners", "sharp").unwrap();
        let png = to_bytes(&maze, Format::Png, &style.set("wall", "1").unwrap()).unwrap();
        let picture = image::load_from_memory(&png).unwrap();
        let [start, end] = [1, 3 + 2 * cell].map(|at| picture.crop_imm(at, at, cell, cell).into_rgb8());
        assert!(start != end, "{theme}, {cell}");
        // A small mark in the walls' colour would look like a wall.
        let palette = theme.parse::<hedgerow_formats::Theme>().unwrap().palette();
        let colour = if cell < 6 && palette.end == palette.wall { palette.path } else { palette.end };
        assert_eq!(end.get_pixel(cell / 2, cell / 2).0, colour.rgb);
    }
}
