//! Tables that each make one point.

use super::Matrix;

pub(crate) struct MatrixExample {
    pub title: &'static str,
    pub point: &'static str,
    text: &'static str,
}

impl MatrixExample {
    pub fn matrix(&self) -> Matrix {
        Matrix::read(self.text).expect("an example can be read")
    }
}

pub(crate) const MATRIX_EXAMPLES: &[MatrixExample] = &[
    MatrixExample {
        title: "Two-finger Morra",
        point: "Each shows one finger or two. MAX wins the total if it is even, and loses it if it is odd.",
        text: "One Two \n One 2 -3 \n Two -3 4",
    },
    MatrixExample {
        title: "Rock, paper, scissors",
        point: "Any habit can be beaten, so each side picks evenly.",
        text: "Rock Paper Scissors \n Rock 0 -1 1 \n Paper 1 0 -1 \n Scissors -1 1 0",
    },
    MatrixExample {
        title: "A penalty kick",
        point: "Goals in a hundred, by the side of the kick and of the dive. Rounded from Palacios-Huerta (2003).",
        text: "Weak Strong \n Weak 58 95 \n Strong 93 70",
    },
    MatrixExample {
        title: "A saddle point",
        point: "Neither side gains by hiding its choice.",
        text: "4 2 3 \n 1 0 7 \n 5 1 2",
    },
    MatrixExample {
        title: "Dominated lines",
        point: "Striking out a row and a column leaves a game that can be drawn.",
        text: "3 -1 4 \n -2 2 1 \n 1 -3 5",
    },
];
