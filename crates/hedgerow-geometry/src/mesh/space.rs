//! Vectors in space.

use std::array::from_fn;

pub(super) type Vector = [f64; 3];

/// `from`, moved `by` times `direction`.
pub(super) fn moved(from: Vector, direction: Vector, by: f64) -> Vector {
    from_fn(|axis| from[axis] + direction[axis] * by)
}

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub(super) fn length(vector: Vector) -> f64 {
    dot(vector, vector).sqrt()
}

pub(super) fn unit(vector: Vector) -> Vector {
    let length = length(vector);
    vector.map(|part| part / length)
}

/// The turn that takes the axes to these three, as x, y, z and w.
pub(super) fn quaternion([x, y, z]: [Vector; 3]) -> [f64; 4] {
    // Each row is a multiple of the answer, and the longest is the most exact.
    let rows = [
        [1.0 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
        [x[1] + y[0], 1.0 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
        [x[2] + z[0], y[2] + z[1], 1.0 - x[0] - y[1] + z[2], x[1] - y[0]],
        [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1.0 + x[0] + y[1] + z[2]],
    ];
    let best = (0..4).fold(0, |best, nth| if rows[nth][nth] > rows[best][best] { nth } else { best });
    rows[best].map(|part| part / (2.0 * rows[best][best].sqrt()))
}
