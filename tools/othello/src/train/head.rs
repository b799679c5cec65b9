//! The layers above the rows, for one phase, and the optimiser that moves them.

use parlour_othello_engine::lab::{HIDDEN, PRODUCTS, Phase, WIDTH};

/// The fields are those of the engine's [`Phase`].
#[derive(Clone)]
pub(super) struct Head {
    pub(super) biases: [f32; WIDTH],
    pub(super) thresholds: [f32; WIDTH],
    pub(super) hidden_weights: [[f32; PRODUCTS]; HIDDEN],
    pub(super) direct_weights: [f32; PRODUCTS],
    pub(super) hidden_biases: [f32; HIDDEN],
    pub(super) output_weights: [f32; HIDDEN],
    pub(super) output_bias: [f32; 1],
}

impl Head {
    pub(super) const ZERO: Self = Self {
        biases: [0.0; WIDTH],
        thresholds: [0.0; WIDTH],
        hidden_weights: [[0.0; PRODUCTS]; HIDDEN],
        direct_weights: [0.0; PRODUCTS],
        hidden_biases: [0.0; HIDDEN],
        output_weights: [0.0; HIDDEN],
        output_bias: [0.0],
    };

    pub(super) fn parts(&mut self) -> [&mut [f32]; 7] {
        [
            &mut self.biases,
            &mut self.thresholds,
            self.hidden_weights.as_flattened_mut(),
            &mut self.direct_weights,
            &mut self.hidden_biases,
            &mut self.output_weights,
            &mut self.output_bias,
        ]
    }

    /// A phase's weights are a part that all have in common, plus one of its own.
    #[inline(always)]
    pub(super) fn plus(&self, own: &mut Self) -> Self {
        let mut sum = self.clone();
        for (sums, added) in sum.parts().into_iter().zip(own.parts()) {
            sums.iter_mut().zip(added).for_each(|(sum, added)| *sum += *added);
        }
        sum.thresholds = sum.thresholds.map(|threshold| threshold.max(0.0));
        sum
    }

    pub(super) fn round_into(&self, phase: &mut Phase) {
        phase.biases = self.biases.map(|bias| fixed(bias, 6) as i8);
        phase.thresholds = self.thresholds.map(|threshold| fixed(threshold, 6) as u8);
        for (pair, weights) in phase.hidden_weights.iter_mut().enumerate() {
            *weights =
                std::array::from_fn(|at| fixed(self.hidden_weights[at / 2][2 * pair + at % 2], 10) as i16);
        }
        phase.hidden_biases = self.hidden_biases.map(|bias| fixed(bias, 22) as i32);
        phase.output_weights = self.output_weights.map(|weight| fixed(weight, 12) as i16);
        phase.direct_weights = self.direct_weights.map(|weight| fixed(weight, 10) as i16);
        phase.output_bias = fixed(self.output_bias[0], 22) as i32;
    }
}

/// In units of so many binary places.
pub(super) fn fixed(value: f32, places: i32) -> f32 {
    (value * 2f32.powi(places)).round()
}

/// Weights with the running means of the Adam optimiser.
#[derive(Clone)]
pub(super) struct Learner {
    pub(super) weights: Head,
    mean: Head,
    square: Head,
    steps: i32,
}

impl Learner {
    pub(super) fn new(weights: Head) -> Self {
        Self { weights, mean: Head::ZERO, square: Head::ZERO, steps: 0 }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, gradient: &mut Head, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - 0.998f32.powi(self.steps)).sqrt();
        let parts = self.weights.parts().into_iter().zip(gradient.parts());
        for ((weights, gradients), (means, squares)) in
            parts.zip(self.mean.parts().into_iter().zip(self.square.parts()))
        {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The small terms keep an idle unit's means out of the subnormal numbers, which are slow.
                *mean = 0.8 * *mean + 0.2 * *gradient + 1e-20;
                *square = 0.998 * *square + 0.002 * *gradient * *gradient + 1e-15;
                *weight -= rate * *mean / square.sqrt();
            }
        }
    }
}
