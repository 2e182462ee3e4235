//! Runs a small convolutional network: some 3×3 convolutions, a hidden layer, and the outputs.
//!
//! Weights are stored as bytes, and widened once. Integer arithmetic would need calibrating, and gains less than
//! skipping the inputs that are zero, which are most of them.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

/// Outputs are summed this many at a time.
const BLOCK: usize = 16;

pub(crate) struct Shape {
    pub side: usize,
    pub channels: usize,
    /// Each convolution's channels, and whether a 2×2 maximum follows it.
    pub convolutions: &'static [(usize, bool)],
    pub hidden: usize,
    pub outputs: usize,
}

pub(crate) struct Network {
    shape: Shape,
    convolutions: Vec<(Layer, bool)>,
    hidden: Layer,
    output: Layer,
}

/// For each block of outputs, their biases and then their weights for each input.
struct Layer(Vec<([f32; BLOCK], Vec<[f32; BLOCK]>)>);

/// An input that is not zero, after its index.
type Active = (usize, f32);

/// Row by row, with each pixel's channels together.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Network {
    /// `bytes` has for each layer a scale and a bias for each output, as `f32`s, and then an `i8` for each weight, by
    /// input.
    pub fn new(shape: Shape, mut bytes: &[u8]) -> Self {
        let Shape { mut side, mut channels, .. } = shape;
        let mut convolutions = Vec::new();
        for &(outputs, is_pooled) in shape.convolutions {
            convolutions.push((Layer::take(&mut bytes, 3 * 3 * channels, outputs), is_pooled));
            (side, channels) = (if is_pooled { side / 2 } else { side }, outputs);
        }
        let hidden = Layer::take(&mut bytes, side * side * channels, shape.hidden);
        let output = Layer::take(&mut bytes, shape.hidden, shape.outputs);
        debug_assert!(bytes.is_empty(), "the weights are those of another network");
        Self { shape, convolutions, hidden, output }
    }

    /// `patch` goes row by row, with each pixel's channels together.
    pub fn scores(&self, patch: &[f32]) -> Vec<f32> {
        dispatch!(Level::new(), simd => self.run(simd, patch))
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, patch: &[f32]) -> Vec<f32> {
        let mut features = Features { side: self.shape.side, channels: self.shape.channels, values: patch.to_vec() };
        for (layer, is_pooled) in &self.convolutions {
            features = features.convolved(simd, layer).rectified(if *is_pooled { 2 } else { 1 });
        }
        let mut values = features.values;
        for layer in [&self.hidden, &self.output] {
            let positive: Vec<Active> = values.drain(..).enumerate().filter(|&(_, value)| value > 0.0).collect();
            layer.apply(simd, &positive, &mut values);
        }
        values
    }
}

impl Layer {
    fn take(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Self {
        let (numbers, rest) = bytes.split_at(outputs * 2 * size_of::<f32>());
        let (weights, rest) = rest.split_at(inputs * outputs);
        *bytes = rest;
        let numbers: Vec<f32> = numbers.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)).collect();
        let block = |first: usize| {
            let padded = |value_of: &dyn Fn(usize) -> f32| {
                std::array::from_fn(|n| if first + n < outputs { value_of(first + n) } else { 0.0 })
            };
            let row = |row: &[u8]| padded(&|output| f32::from(row[output].cast_signed()) * numbers[2 * output]);
            (padded(&|output| numbers[2 * output + 1]), weights.chunks(outputs).map(row).collect())
        };
        Self((0..outputs).step_by(BLOCK).map(block).collect())
    }

    /// It does not fuse multiplying and adding, so that every CPU and WebAssembly round alike.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[Active], outputs: &mut Vec<f32>) {
        for (biases, weights) in &self.0 {
            let mut sums = f32x16::simd_from(simd, *biases);
            for &(index, value) in inputs {
                sums += f32x16::simd_from(simd, weights[index]) * value;
            }
            outputs.extend_from_slice(sums.as_slice());
        }
    }
}

impl Features {
    /// Beyond the edge lie zeros.
    #[inline(always)]
    fn convolved<S: Simd>(&self, simd: S, layer: &Layer) -> Self {
        let &Self { side, channels, .. } = self;
        let mut values = Vec::with_capacity(side * side * layer.0.len() * BLOCK);
        let mut window: Vec<Active> = vec![(0, 0.0); 3 * 3 * channels];
        for (y, x) in (0..side * side).map(|pixel| (pixel / side, pixel % side)) {
            let mut count = 0;
            let (left, right) = (x.saturating_sub(1), (x + 2).min(side));
            for row in y.saturating_sub(1)..(y + 2).min(side) {
                let first = ((row + 1 - y) * 3 + left + 1 - x) * channels;
                let run = &self.values[(row * side + left) * channels..(row * side + right) * channels];
                // Each is written and only some are kept, since a branch here could not be predicted.
                for (index, &value) in (first..).zip(run) {
                    window[count] = (index, value);
                    count += usize::from(value != 0.0);
                }
            }
            layer.apply(simd, &window[..count], &mut values);
        }
        Self { side, channels: layer.0.len() * BLOCK, values }
    }

    /// The greatest of each square of `pool` by `pool`, or zero.
    #[inline(always)]
    fn rectified(&self, pool: usize) -> Self {
        let (side, channels) = (self.side / pool, self.channels);
        let mut values = vec![0.0; side * side * channels];
        for (pixel, inputs) in self.values.chunks_exact(channels).enumerate() {
            let pooled = pixel / self.side / pool * side + pixel % self.side / pool;
            for (most, &input) in values[pooled * channels..][..channels].iter_mut().zip(inputs) {
                *most = if input > *most { input } else { *most };
            }
        }
        Self { side, channels, values }
    }
}
