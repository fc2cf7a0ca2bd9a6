//! What a page has besides mazes and text: rules, cards and stars, and parts that are turned or cut off.

use std::f64::consts::TAU;

use hedgerow::Point;
use hedgerow_geometry::plane::{moved, turned};

use super::{Align, Area, Page, fit::LEAST_LINE};
use crate::{Colour, Result, writing::font::Lettering};

/// How far the controls of a quarter circle's curve are from its corner, in radii.
const SLACK: f64 = 0.447_715;

impl Page {
    fn path(&mut self, points: &[Point], operator: &str) {
        let numbers: Vec<_> = points.iter().flat_map(|&[x, y]| [x, self.height - y]).collect();
        self.command(&numbers, operator);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill_colour(colour);
        for (nth, &corner) in corners.iter().enumerate() {
            self.path(&[corner], if nth == 0 { "m" } else { "l" });
        }
        self.command(&[], "f");
    }

    /// A filled box with round corners.
    pub fn card(&mut self, area: Area, radius: f64, colour: Colour) {
        let ([left, top], [right, foot]) = ([area.left, area.top], [area.right(), area.foot()]);
        let radius = radius.min(area.width.min(area.height) / 2.0);
        self.fill_colour(colour);
        let mut along = [1.0, 0.0];
        for (nth, corner) in [[right, top], [right, foot], [left, foot], [left, top]].into_iter().enumerate()
        {
            let next = [-along[1], along[0]];
            self.path(&[moved(corner, along, -radius)], if nth == 0 { "m" } else { "l" });
            if radius > 0.0 {
                let controls = [moved(corner, along, -SLACK * radius), moved(corner, next, SLACK * radius)];
                self.path(&[controls[0], controls[1], moved(corner, next, radius)], "c");
            }
            along = next;
        }
        self.command(&[], "f");
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.card(Area::round(centre, [2.0 * radius; 2]), radius, colour);
    }

    /// The thinnest line that prints, along the top of an area.
    pub fn rule(&mut self, area: Area, colour: Colour) {
        let rule = Area { height: LEAST_LINE, ..area };
        self.rules.push(rule);
        self.card(rule, 0.0, colour);
    }

    /// `radii` are those of its points and of the dents between them.
    pub fn star(&mut self, centre: Point, points: usize, radii: [f64; 2], colour: Colour) {
        let corner = |nth: usize| {
            moved(centre, turned([0.0, -1.0], TAU * nth as f64 / (2 * points) as f64), radii[nth % 2])
        };
        self.polygon(&(0..2 * points).map(corner).collect::<Vec<_>>(), colour);
    }

    /// A line of `width` round the letters that [`text`](Self::text) would set there.
    pub fn halo(&mut self, lettering: &Lettering, size: f64, at: Point, width: f64, colour: Colour) {
        self.command(&[], "q 1 Tr 1 j 1 J");
        self.command(&[2.0 * width], "w");
        self.stroke_colour(colour);
        self.text(lettering, size, at, Align::Middle);
        self.command(&[], "Q");
    }

    /// Draws only within an area.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.command(&[], "q");
        self.command(&[area.left, self.height - area.foot(), area.width, area.height], "re W n");
        draw(self).map(|()| self.command(&[], "Q"))
    }

    /// Draws turned clockwise about a point.
    pub fn turned(
        &mut self,
        [x, y]: Point,
        degrees: f64,
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let ([cos, sin], y) = (turned([1.0, 0.0], -degrees.to_radians()), self.height - y);
        self.command(&[], &format!("q {cos:.5} {sin:.5} {:.5} {cos:.5}", -sin));
        self.command(&[x - cos * x + sin * y, y - sin * x - cos * y], "cm");
        draw(self).map(|()| self.command(&[], "Q"))
    }
}
