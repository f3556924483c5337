//! A table as pixels: a scatter plot of a sequence, or a heat map of two numbers.
//!
//! The work follows the size of the picture, so that any table pans and zooms at the same pace.

use mexlab::Outcome;

use crate::state::{MOST_LOSING, Sheet};

/// The most values that one picture of a sequence is drawn from, beside its P positions.
const MOST_DOTS: usize = 1 << 16;
/// The fewest cells across that zooming leaves in view.
const FEWEST_CELLS: f64 = 12.0;

/// Colours as the bytes of a pixel.
#[derive(Clone, Copy)]
pub struct Palette {
    /// The background.
    pub surface: [u8; 4],
    /// P positions.
    pub p: [u8; 4],
    /// N positions.
    pub n: [u8; 4],
    /// The dots of N positions, and their greatest values.
    pub rim: [u8; 4],
    /// Draws.
    pub d: [u8; 4],
}

/// The part of a table that is in view, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The first column and the first row.
    pub start: [f64; 2],
    /// How many of each.
    pub span: f64,
    side: f64,
}

impl Window {
    /// All of a table with this many cells along a side.
    pub fn whole(side: u64) -> Self {
        Self { start: [0.0; 2], span: side as f64, side: side as f64 }
    }

    /// Whether some of the table is out of view.
    pub fn is_zoomed(self) -> bool {
        self.span < self.side
    }

    /// Dragged by these fractions of the picture.
    pub fn panned(self, by: [f64; 2]) -> Self {
        Self {
            start: [0, 1].map(|axis| {
                (self.start[axis] - by[axis] * self.span).min(self.side - self.span).max(0.0)
            }),
            ..self
        }
    }

    /// Zoomed, keeping still what is at these fractions of the picture.
    pub fn zoomed(self, factor: f64, anchor: [f64; 2]) -> Self {
        let span = (self.span / factor).max(FEWEST_CELLS).min(self.side);
        Self { span, ..self }.panned(anchor.map(|fraction| fraction * (1.0 - self.span / span)))
    }

    /// The column or row at a fraction of the picture.
    pub fn cell(self, axis: usize, fraction: f64) -> u64 {
        (self.start[axis] + fraction * self.span).min(self.side - 1.0) as u64
    }

    /// The fraction of the picture at which the middle of a column or row lies.
    pub fn fraction(self, axis: usize, cell: u64) -> f64 {
        (cell as f64 + 0.5 - self.start[axis]) / self.span
    }
}

/// Round numbers from `least` to `most`, no more than `room` of them and one.
pub fn ticks(least: u64, most: u64, room: u64) -> impl Iterator<Item = u64> {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.find(|step| (most - least) / step <= room).unwrap_or(1 << 63);
    (least.div_ceil(step)..=most / step).map(move |multiple| multiple * step)
}

/// The fraction of a plot's height, from the top, at which a value stands.
pub fn level(sheet: &Sheet, value: u64) -> f64 {
    0.97 - 0.94 * value as f64 / sheet.max.max(1) as f64
}

/// The height in a plot of a cell. Without values, N stands at 1.
pub fn height_of(sheet: &Sheet, index: usize) -> Option<f64> {
    let cell = sheet.table.cells.get(index)?;
    Some(level(sheet, cell.value().unwrap_or(u64::from(cell.outcome()? != Outcome::P))))
}

fn mix(from: [u8; 4], to: [u8; 4], share: usize) -> [u8; 4] {
    [0, 1, 2, 3].map(|channel| {
        ((usize::from(from[channel]) * (255 - share) + usize::from(to[channel]) * share) / 255)
            as u8
    })
}

/// The pixels of a picture of this size, row by row.
pub fn paint(
    sheet: &Sheet,
    window: Window,
    [width, height]: [usize; 2],
    palette: Palette,
) -> Vec<[u8; 4]> {
    let (cells, side) = (&sheet.table.cells, sheet.table.grid.side());
    let mut pixels = vec![palette.surface; width * height];
    let dot = |pixels: &mut [[u8; 4]], [x, y]: [f64; 2], size: usize, colour: [u8; 4]| {
        if (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y) {
            let [left, top] = [(x * width as f64) as usize, (y * height as f64) as usize]
                .map(|middle| middle.saturating_sub(size / 2));
            for row in top..height.min(top + size) {
                pixels[row * width + left..row * width + width.min(left + size)].fill(colour);
            }
        }
    };
    let sequence = sheet.table.grid.dimensions == 1;
    if sequence {
        let (first, end) =
            (window.cell(0, 0.0) as usize, cells.len().min(window.cell(0, 1.0) as usize + 1));
        let size =
            [200.0, 1000.0, 6000.0, 60_000.0].iter().filter(|&&most| window.span <= most).count()
                + 1;
        // An uneven stride, so that no period hides some of its values.
        let (stride, mut index) = (end.saturating_sub(first) / MOST_DOTS, first);
        while index < end {
            let colour = match cells[index].outcome() {
                Some(Outcome::P) => palette.p,
                Some(Outcome::D) => palette.d,
                _ => palette.rim,
            };
            dot(
                &mut pixels,
                [window.fraction(0, index as u64), height_of(sheet, index).unwrap_or(-1.0)],
                size,
                colour,
            );
            index += 1 + if stride > 0 {
                (index.wrapping_mul(0x9e37_79b9) >> 20) % (2 * stride)
            } else {
                0
            };
        }
    } else {
        let pale = mix(palette.surface, palette.n, 50);
        let shades: Vec<[u8; 4]> = (0..256)
            .map(|shade| {
                if shade < 128 {
                    mix(pale, palette.n, 2 * shade)
                } else {
                    mix(palette.n, palette.rim, 2 * (shade - 128))
                }
            })
            .collect();
        let scale = 255.0 / sheet.max.max(1) as f32;
        let columns: Vec<usize> =
            (0..width).map(|x| window.cell(0, (x as f64 + 0.5) / width as f64) as usize).collect();
        for (y, row) in pixels.chunks_mut(width.max(1)).enumerate() {
            let own = cells
                .get((window.cell(1, (y as f64 + 0.5) / height as f64) * side) as usize..)
                .unwrap_or_default();
            for (pixel, &column) in row.iter_mut().zip(&columns) {
                let Some(cell) = own.get(column) else { break };
                *pixel = match (cell.value(), cell.outcome()) {
                    (Some(value @ 1..), _) => shades[((value as f32 * scale) as usize).min(255)],
                    (_, Some(Outcome::P)) => palette.p,
                    (_, Some(Outcome::N)) => palette.n,
                    (_, Some(Outcome::D)) => palette.d,
                    (_, None) => palette.surface,
                };
            }
        }
    }
    // P positions are what people look for, so a few are never lost between the pixels.
    if window.span * 3.0 > width as f64
        && sheet.losing.len() < MOST_LOSING
        && sheet.losing.len() * 16 < cells.len()
    {
        for index in sheet.losing.iter().map(|&index| u64::from(index)) {
            let y = if sequence { level(sheet, 0) } else { window.fraction(1, index / side) };
            dot(
                &mut pixels,
                [window.fraction(0, index % side), y],
                if sequence { 5 } else { 3 },
                palette.p,
            );
        }
    }
    pixels
}
