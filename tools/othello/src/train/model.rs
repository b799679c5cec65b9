//! Fits the network by stochastic gradient descent.
//!
//! The rows move after every sample, each by steps scaled to its own recent gradients, so that rare
//! ones learn quickly. The layers above move after each batch, which is all of one phase.

use std::array::from_fn;

use parlour_othello_engine::lab::{Indexes, PHASES, ROWS, SHAPES, TURNS, WIDTH, Weights, prefetch};
use rand::Rng;

use super::head::{Head, Learner, fixed};
use super::pass::{Pass, Row, add, dot};
use super::selfplay::Sample;

pub(super) const BATCH: usize = 128;
const ROW_RATE: f32 = 0.025;
const HEAD_RATE: f32 = 5e-4;
/// A row's step size follows about so many of its latest gradients.
const ROW_MEMORY: f32 = 3000.0;
/// Larger errors, in discs, pull no harder than this.
const HUBER_LIMIT: f32 = 6.0;
/// An estimate this far from level counts half.
const LOPSIDED: f32 = 24.0;

pub(super) struct Model {
    rows: Vec<Row>,
    /// For each row, the fading sum of its squared gradients.
    squares: Vec<f32>,
    common: Learner,
    phases: Vec<Learner>,
}

impl Model {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let mut noise = |size: f32| random.random_range(-size..size);
        let common = Head {
            biases: [0.2; _],
            thresholds: [0.3; _],
            hidden_weights: from_fn(|_| from_fn(|_| noise(0.3))),
            direct_weights: from_fn(|_| noise(0.03)),
            hidden_biases: [0.2; _],
            output_weights: from_fn(|_| noise(0.17)),
            ..Head::ZERO
        };
        Self {
            rows: (0..ROWS).map(|_| Row(from_fn(|_| noise(0.035)))).collect(),
            squares: vec![3.0; ROWS],
            common: Learner::new(common),
            phases: vec![Learner::new(Head::ZERO); PHASES],
        }
    }

    /// Every number that a checkpoint holds.
    pub(super) fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let heads = [&mut self.common].into_iter().chain(&mut self.phases);
        let heads = heads.flat_map(|head| head.weights.parts()).flatten();
        self.rows.iter_mut().flat_map(|row| &mut row.0).chain(&mut self.squares).chain(heads)
    }

    /// The engine's weights.
    pub(super) fn rounded(&mut self) -> Box<Weights> {
        let mut weights = Weights::blank();
        for (rounded, row) in weights.rows.iter_mut().zip(&self.rows) {
            *rounded = row.0.map(|weight| fixed(weight, 6) as i8);
        }
        for (rounded, own) in weights.phases.iter_mut().zip(&mut self.phases) {
            self.common.weights.plus(&mut own.weights).round_into(rounded);
        }
        weights
    }

    /// Takes a step for samples with the same number of empty squares.
    #[inline(always)]
    pub(super) fn learn(&mut self, samples: &[Sample; BATCH], pace: f32) {
        let phase = usize::from(samples[0].board.empties()) - 1;
        let (head, mut gradient) = (self.common.weights.plus(&mut self.phases[phase].weights), Head::ZERO);
        let mut indexes = Vec::with_capacity(BATCH);
        for &Sample { board, .. } in samples {
            indexes.push(Indexes::of(board, board.moves(), board.passed().moves()));
        }
        for (at, sample) in samples.iter().enumerate() {
            let pass = Pass::forward(&self.rows, &head, &indexes[at]);
            // Weighing by the label in place of the estimate would bias the fit.
            let importance = 1.0 / (1.0 + (pass.discs / LOPSIDED).powi(2));
            let error = importance * (pass.discs - sample.discs).clamp(-HUBER_LIMIT, HUBER_LIMIT);
            for (turn, of_rows) in pass.backward(&head, error, &mut gradient).iter().enumerate() {
                let square = dot(of_rows, of_rows) / WIDTH as f32;
                for shape in 0..SHAPES {
                    let coming = &self.rows[indexes[(at + 1) % BATCH].row(turn % TURNS, shape)];
                    coming.0.iter().step_by(16).for_each(prefetch);
                    let row = indexes[at].row(turn, shape);
                    self.squares[row] = self.squares[row] * (1.0 - 1.0 / ROW_MEMORY) + square;
                    add(&mut self.rows[row].0, -pace * ROW_RATE / self.squares[row].sqrt(), of_rows);
                }
            }
        }
        self.common.step(&mut gradient, pace * HEAD_RATE);
        self.phases[phase].step(&mut gradient, pace * HEAD_RATE);
    }
}
