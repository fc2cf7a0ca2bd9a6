//! Sets of colours that go together.

use hedgerow_geometry::{Colour, Palette};

hedgerow::choices! {
    /// A set of colours.
    pub enum Theme for "theme", default Classic, with Palette {
        /// Dark walls on white, with coloured marks.
        Classic = "classic", "Classic"
            => palette([0xffffff, 0x18201c, 0x2f80ed, 0x2ebe6e, 0xfa6054], [0xfff8d6, 0xffd98a, 0xffab91, 0xd5a3e0]);
        /// Black and grey alone, for print. Books use it unless told otherwise.
        Ink = "ink", "Ink"
            => palette([0xffffff, 0x000000, 0x808080, 0x000000, 0x000000], [0xffffff, 0xebebeb, 0xd6d6d6, 0xbfbfbf]);
        /// Green hedges on gravel.
        Hedge = "hedge", "Hedge"
            => palette([0xf7f3e3, 0x1f5130, 0xd9480f, 0x2f9e44, 0xc92a2a], [0xfdf6c9, 0xd9ec9f, 0x9fd8a0, 0x6cc0b4]);
        /// White lines on blue.
        Blueprint = "blueprint", "Blueprint"
            => palette([0x123c7c, 0xeaf3ff, 0xffd43b, 0x69f0ae, 0xff8a80], [0x2b8fd0, 0x1f68b5, 0x17468f, 0x14245c]);
        /// Pale walls on near black.
        Night = "night", "Night"
            => palette([0x11131c, 0xc8d0ec, 0xffc94d, 0x5af0b0, 0xff6b9d], [0x0f6e78, 0x24458f, 0x55288a, 0x8c2360]);
        /// Brown ink on old paper.
        Parchment = "parchment", "Parchment"
            => palette([0xf3e5c3, 0x4a2f1b, 0xb3261e, 0x3d7a44, 0xb3261e], [0xfaf0d7, 0xefd9a4, 0xe2bb7c, 0xcf9a62]);
        /// Thick, round walls in bright colours, for children.
        Kids = "kids", "Kids"
            => palette([0xffffff, 0x3b4cb8, 0xfcbf1e, 0x22b573, 0xff5c8a], [0xfff9db, 0xffec99, 0xc8f2d4, 0xb9e4fb]);
    }
}

const fn palette(
    [background, wall, path, start, end]: [u32; 5],
    [near, second, third, far]: [u32; 4],
) -> Palette {
    let (background, wall, path) = (Colour::hex(background), Colour::hex(wall), Colour::hex(path));
    let heat = [Colour::hex(near), Colour::hex(second), Colour::hex(third), Colour::hex(far)];
    Palette { background, wall, path, start: Colour::hex(start), end: Colour::hex(end), heat }
}

impl Theme {
    /// Its colours.
    pub fn palette(self) -> Palette {
        *self.row()
    }
}
