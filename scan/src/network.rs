//! The convolutional network that says what is in a cell. `scan/train` makes its weights.
//!
//! Its few layers are run here, since a general runtime would be most of the scanner's download.

use std::array;
use std::sync::LazyLock;

/// The pixels along the input: a cell, and an eighth of a cell around it.
pub const INPUT_SIDE: usize = 40;

const WEIGHTS: &[u8] = include_bytes!("../cells.weights");
const FILE_MARK: &[u8] = b"nonet-cells-1\n";

/// Training shows so many upright digits for each that is turned one way, which a picture need not.
const UPRIGHT_ODDS: f32 = 33.0;

/// Outputs are summed this many at a time, which fits a processor's vector registers.
const LANES: usize = 24;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes = WEIGHTS.strip_prefix(FILE_MARK).expect("the weights are of this version");
    std::iter::from_fn(|| (!bytes.is_empty()).then(|| Layer::read(&mut bytes))).collect()
});

/// What the network makes of a cell. All but `weight` and `height` are chances.
#[derive(Clone, Copy)]
pub struct CellPrediction {
    /// That it is blank, or has each digit alone in its middle, given that it is an upright cell.
    pub digits: [f32; 10],
    /// That it holds a digit that is upright, or is turned clockwise by one, two or three quarters.
    pub turns: [f32; 4],
    pub no_cell: f32,
    pub handwritten: f32,
    /// The width of a printed digit's strokes, as a share of its height.
    pub weight: f32,
    pub caged: f32,
    /// The digit's height, as a share of the cell's.
    pub height: f32,
}

/// Takes shades from 0 to 255, row by row.
pub fn look_at(shades: &[f32]) -> CellPrediction {
    let count = shades.len() as f32;
    let mean = shades.iter().sum::<f32>() / count;
    let spread = (shades.iter().map(|shade| (shade - mean).powi(2)).sum::<f32>() / count).sqrt();
    let mut values: Vec<f32> = shades.iter().map(|shade| (shade - mean) / (spread + 3.0)).collect();
    let mut side = INPUT_SIDE;
    for (depth, layer) in LAYERS.iter().enumerate() {
        if depth > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        (values, side) = layer.apply(&values, side);
    }
    let classes: [f32; 14] = chances(&values);
    let turns = [classes[1..10].iter().sum::<f32>(), classes[10], classes[11], classes[12]];
    let fair = [turns[0] / UPRIGHT_ODDS, turns[1], turns[2], turns[3]];
    let scale = turns.iter().sum::<f32>() / fair.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    CellPrediction {
        digits: chances(&values),
        turns: fair.map(|chance| chance * scale),
        no_cell: classes[13],
        handwritten: logistic(values[14]),
        weight: values[15] / 10.0,
        caged: logistic(values[16]),
        height: values[17] / 5.0,
    }
}

pub fn logistic(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

/// The softmax of the first few values.
fn chances<const N: usize>(values: &[f32]) -> [f32; N] {
    let most = values[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = array::from_fn(|at| (values[at] - most).exp());
    odds.map(|it| it / odds.iter().sum::<f32>())
}

/// A convolution. Its values go by row, then column, then channel.
struct Layer {
    inputs: usize,
    outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// For each run of outputs, the biases, and then the weights of each value under the kernel.
    runs: Vec<Vec<[f32; LANES]>>,
}

impl Layer {
    fn read(bytes: &mut &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights are whole");
        let shape = take(5);
        let [inputs, outputs, kernel, stride, padding] = array::from_fn(|at| shape[at].into());
        let count = kernel * kernel * inputs;
        let (scales, biases, steps) = (take(4 * outputs), take(4 * outputs), take(count * outputs));
        let float = |bytes: &[u8], at: usize| f32::from_le_bytes(bytes.as_chunks().0[at]);
        let value = |row: usize, output: usize| match row {
            _ if output >= outputs => 0.0,
            0 => float(biases, output),
            _ => f32::from(steps[(row - 1) * outputs + output] as i8) * float(scales, output),
        };
        let run =
            |first| (0..=count).map(|row| array::from_fn(|at| value(row, first + at))).collect();
        let runs = (0..outputs).step_by(LANES).map(run).collect();
        Self { inputs, outputs, kernel, stride, padding, runs }
    }

    /// Takes a square of values with its side, and gives the next.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let next_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let mut next = Vec::with_capacity(next_side * next_side * self.outputs + LANES);
        // Most values are zero, so only the others are listed, each with its row of weights.
        let (mut live, mut count) = (vec![(0, 0.0); self.runs[0].len()], 0);
        for place in 0..next_side * next_side {
            for tap in 0..self.kernel * self.kernel {
                let y = (place / next_side * self.stride + tap / self.kernel)
                    .wrapping_sub(self.padding);
                let x = (place % next_side * self.stride + tap % self.kernel)
                    .wrapping_sub(self.padding);
                if x < side && y < side {
                    let under = &values[(y * side + x) * self.inputs..][..self.inputs];
                    for (row, &value) in (1 + tap * self.inputs..).zip(under) {
                        live[count] = (row, value);
                        count += usize::from(value != 0.0);
                    }
                }
            }
            for run in &self.runs {
                let mut sums = run[0];
                for &(row, value) in &live[..count] {
                    sums.iter_mut().zip(&run[row]).for_each(|(sum, weight)| *sum += weight * value);
                }
                next.extend(sums);
            }
            next.truncate((place + 1) * self.outputs);
            count = 0;
        }
        (next, next_side)
    }
}
