//! A drawing as another program's pixels, and what a flood fill finds in them.

use std::collections::VecDeque;

use resvg::{tiny_skia, usvg};

pub type Pixel = [i32; 2];

pub fn painted(svg: &[u8], scale: f32) -> tiny_skia::Pixmap {
    let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size().scale_by(scale).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

#[derive(Clone)]
pub struct Bitmap {
    pub size: Pixel,
    set: Vec<bool>,
}

const SIDES: [Pixel; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

impl Bitmap {
    pub fn new(pixmap: &tiny_skia::Pixmap, is_set: impl Fn(&[u8; 4]) -> bool) -> Self {
        let set = pixmap.data().as_chunks().0.iter().map(is_set).collect();
        Self { size: [pixmap.width() as i32, pixmap.height() as i32], set }
    }

    fn index(&self, [x, y]: Pixel) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.size[0] && y < self.size[1]).then(|| (y * self.size[0] + x) as usize)
    }

    pub fn get(&self, at: Pixel) -> bool {
        self.index(at).is_some_and(|nth| self.set[nth])
    }

    fn pixel(&self, nth: usize) -> Pixel {
        [nth as i32 % self.size[0], nth as i32 / self.size[0]]
    }

    /// Clears all that hangs together with `from` through pixels that are allowed, and gives them.
    pub fn take(&mut self, from: Pixel, is_allowed: impl Fn(Pixel) -> bool) -> Vec<Pixel> {
        let (mut taken, mut queue) = (Vec::new(), VecDeque::from([from]));
        while let Some(at) = queue.pop_front() {
            if let Some(nth) = self.index(at).filter(|&nth| self.set[nth] && is_allowed(at)) {
                self.set[nth] = false;
                taken.push(at);
                queue.extend(SIDES.map(|[x, y]| [at[0] + x, at[1] + y]));
            }
        }
        taken
    }

    /// As `take`, and changes nothing.
    pub fn reach(&mut self, from: Pixel, is_allowed: impl Fn(Pixel) -> bool) -> Vec<Pixel> {
        let taken = self.take(from, is_allowed);
        taken.iter().for_each(|&[x, y]| self.set[(y * self.size[0] + x) as usize] = true);
        taken
    }

    /// The number of pieces, but for specks.
    pub fn pieces(mut self) -> usize {
        (0..self.set.len())
            .filter(|&nth| self.set[nth] && self.take(self.pixel(nth), |_| true).len() > 3)
            .count()
    }

    /// Where the middle of a disc can be, if it is to touch no set pixel.
    pub fn room_for(&self, radius: f64) -> Self {
        let mut room = Self { size: self.size, set: self.set.iter().map(|is_set| !is_set).collect() };
        let reach = radius as i32;
        let halves: Vec<_> =
            (-reach..=reach).map(|y| (y, (radius * radius - f64::from(y * y)).sqrt() as i32)).collect();
        for [x, y] in (0..self.set.len()).filter(|&nth| self.set[nth]).map(|nth| self.pixel(nth)) {
            for &(down, half) in &halves {
                let ends =
                    [(x - half).max(0), (x + half).min(self.size[0] - 1)].map(|x| self.index([x, y + down]));
                if let [Some(left), Some(right)] = ends {
                    room.set[left..=right].fill(false);
                }
            }
        }
        room
    }
}
