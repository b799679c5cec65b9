//! Fits the weights by stochastic gradient descent.
//!
//! Each way to fill a shape has one row of coefficients, from which its weight in every phase is a
//! fixed blend. Neighbouring phases so learn from each other's positions, which matters for rare ones.

use parlour_othello_engine::lab::{Indexes, PHASE_SIZE, PHASES, SHAPES, Shape, Weights, phase, reflect};

use super::selfplay::Sample;

const TERMS: usize = 16;
/// The last term of a row is no coefficient: it counts the row's updates.
const VISITS: usize = TERMS - 1;
const ONE_VISIT: [f32; TERMS] = [0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 1.];
const FIRST_RATE: f32 = 0.012;
/// A row's rate falls with the root of its visits, in units of this many.
const SETTLING_VISITS: f32 = 60.0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([f32; TERMS]);

pub(crate) struct Model {
    rows: Vec<Row>,
    /// For each offset in a phase, its row; mirror images share one.
    row_of: Vec<u32>,
    blends: [Row; PHASES],
}

impl Model {
    pub(crate) fn new() -> Self {
        let mut row_of = Vec::with_capacity(PHASE_SIZE);
        for shape in &SHAPES {
            let (start, mirror) = (row_of.len(), mirror_of(shape));
            row_of.extend(
                (0..shape.size()).map(|filling| (start + filling.min(mirrored(filling, &mirror))) as u32),
            );
        }
        Self { rows: vec![Row::default(); PHASE_SIZE], row_of, blends: std::array::from_fn(blend) }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut model = Self::new();
        for (term, bytes) in model.rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *term = Some(f32::from_le_bytes(*bytes)).filter(|term| term.is_finite())?;
        }
        (bytes.len() == PHASE_SIZE * size_of::<Row>()).then_some(model)
    }

    /// The engine's weights file.
    pub(crate) fn weights(&self) -> Vec<u8> {
        Weights::write(|phase, offset| dot(&self.rows[self.row_of[offset] as usize], &self.blends[phase]))
    }

    /// Takes a step for each sample, and returns the root mean square of the errors before their steps.
    pub(crate) fn learn(&mut self, samples: &[Sample], pace: f32) -> f64 {
        let mut squares = 0.0;
        for sample in samples {
            let mut rows = Indexes::of(sample.board).offsets();
            rows.iter_mut().for_each(|offset| *offset = self.row_of[*offset] as usize);
            let blend = self.blends[phase(sample.board.empties())];
            let mut sum = Row::default();
            for row in rows {
                sum.0.iter_mut().zip(&self.rows[row].0).for_each(|(sum, term)| *sum += term);
            }
            let error = sample.discs - dot(&sum, &blend);
            squares += f64::from(error * error);
            for row in rows {
                let mut terms = self.rows[row].0;
                let step = error * pace * FIRST_RATE / (1.0 + terms[VISITS] / SETTLING_VISITS).sqrt();
                for term in 0..TERMS {
                    terms[term] += step * blend.0[term] + ONE_VISIT[term];
                }
                self.rows[row].0 = terms;
            }
        }
        (squares / samples.len().max(1) as f64).sqrt()
    }
}

fn dot(a: &Row, b: &Row) -> f32 {
    a.0.iter().zip(&b.0).map(|(a, b)| a * b).sum()
}

/// A term for the whole game, ten for overlapping stretches of it, and four that change sign with parity.
fn blend(phase: usize) -> Row {
    let (stretch, parity) = ((phase / 2) as f32, if phase.is_multiple_of(2) { 1.0 } else { -1.0 });
    let bell = |centre: f32, width: f32| (-((stretch - centre) / width).powi(2)).exp();
    Row(std::array::from_fn(|term| match term {
        0 => 0.5,
        1..=10 => 0.75 * bell((term - 1) as f32, 1.2),
        11..VISITS => 0.45 * parity * bell([0.5, 2.0, 4.0, 7.0][term - 11], [1.0, 1.3, 1.8, 2.5][term - 11]),
        _ => 0.0,
    }))
}

/// Where each digit goes when the shape is laid onto itself the other way round, if it can be.
fn mirror_of(shape: &Shape) -> Vec<usize> {
    let unmoved: Vec<usize> = (0..shape.squares.len()).collect();
    let image = |symmetry| {
        let digit_of = |&square| shape.squares.iter().position(|&other| other == reflect(square, symmetry));
        shape.squares.iter().map(digit_of).collect::<Option<Vec<_>>>()
    };
    (1..8).filter_map(image).find(|image| *image != unmoved).unwrap_or(unmoved)
}

fn mirrored(filling: usize, mirror: &[usize]) -> usize {
    let power = |digit: usize| 3usize.pow(digit as u32);
    mirror.iter().enumerate().map(|(from, &to)| filling / power(from) % 3 * power(to)).sum()
}
