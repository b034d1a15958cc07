//! The question at the end of each chapter.

pub(crate) struct Quiz {
    pub prompt: &'static str,
    /// Each answer, with what is said to someone who chooses it.
    pub options: &'static [(&'static str, &'static str)],
    pub right: usize,
}

pub(super) static QUIZZES: [Quiz; 11] = [
    Quiz {
        prompt: "In how many different ways can the game in the figure be played to its end?",
        options: &[
            ("3", "Those are only X's first moves. Each of them can go on in more than one way."),
            ("4", "Four games fill the board, but a game also ends as soon as O has three in a row."),
            ("6", "Each way ends in a leaf. Four fill the board, and O wins the other two early."),
        ],
        right: 2,
    },
    Quiz {
        prompt: "MAX has two moves. After one, MIN can choose 3 or 12. After the other, MIN can choose 4 or 6. What is the root worth?",
        options: &[
            ("3", "That is what the first move is worth, but MAX has a better one."),
            ("4", "MIN holds the first move to 3 and the second to 4, and MAX takes the larger."),
            ("12", "MIN would never choose 12 while 3 is there."),
        ],
        right: 1,
    },
    Quiz {
        prompt: "MAX is sure of 5 from its first move. The first reply to its second move scores 7. Can the other replies be pruned?",
        options: &[
            ("Yes", "MIN may still have a reply that scores 2, or may have nothing below 7. MAX has to know which."),
            ("No", "The second move is worth at most 7. That may be more than 5 or less, so the search must go on."),
        ],
        right: 1,
    },
    Quiz {
        prompt: "What can a better move order change?",
        options: &[
            ("The root's value", "Try each order in the figure. The root stays at 3."),
            (
                "The leaves read",
                "The value is always minimax's. Only the work changes, and which of two equally good moves is found first.",
            ),
        ],
        right: 1,
    },
    Quiz {
        prompt: "A search with a depth limit gives the root a 4. What does that prove about the real outcome?",
        options: &[
            ("It is 4", "The scores at the limit were guesses, and so the 4 is one too."),
            (
                "It is at least 4",
                "A guess can be too high as well as too low. In the figure, B looks like 4 and is really 2.",
            ),
            ("Nothing", "The 4 is only as good as the guesses that it was made from."),
        ],
        right: 2,
    },
    Quiz {
        prompt: "Two paths reach a heap of two, one with MAX to move and one with MIN. Can the second use the score that the first stored, as it is?",
        options: &[
            ("Yes", "Whoever is to move takes both and wins, so one is worth 1 and the other −1."),
            ("No", "Whose turn it is belongs to the position. One of these is worth 1, and the other −1."),
        ],
        right: 1,
    },
    Quiz {
        prompt: "MAX can take a sure 2, or a gamble that pays 10 with probability 0.3 and otherwise −2. Which does expectimax choose?",
        options: &[
            ("The sure 2", "The gamble is worth 0.3 × 10 + 0.7 × (−2) = 1.6, which is less than 2."),
            ("The gamble", "Count the loss too. It happens with probability 0.7."),
        ],
        right: 0,
    },
    Quiz {
        prompt: "Player 2 chooses between the payoffs (8, 1, 3) and (2, 4, 0). What does player 1 get?",
        options: &[
            ("2", "Player 2 takes 4 over 1, and the whole of (2, 4, 0) goes up."),
            ("4", "That is what player 2 gets. Player 1's payoff is the first in the list."),
            ("8", "Player 2 is choosing, and looks only at the second number."),
        ],
        right: 0,
    },
    Quiz {
        prompt: "One move has won 6 of its 10 games, and the only other has lost its one game. Which does UCB1 select next?",
        options: &[
            ("The first", "Its share of wins is higher, but its bonus is much smaller."),
            ("The second", "Its UCB1 is 0 + 2.19, against 0.6 + 0.69. One game says too little to give up on a move."),
        ],
        right: 1,
    },
    Quiz {
        prompt: "A move takes 1, 3 or 4 objects. Heaps of 7 and 9 are losses, and 8 is a win. What is a heap of 10?",
        options: &[
            ("A win", "Taking 1 leaves 9, and taking 3 leaves 7. One move that leaves a loss is enough."),
            ("A loss", "It would be a loss only if every move left a win. Look at where taking 1 leads."),
        ],
        right: 0,
    },
    Quiz {
        prompt: "In rock, paper, scissors, you play rock half of the time, and the others a quarter each. What does an opponent who knows that play?",
        options: &[
            ("Paper", "It wins half of the games and loses a quarter. Any uneven mixture can be beaten in this way."),
            (
                "Each a third of the time",
                "That is safe against anyone, but it only breaks even. One move does better here.",
            ),
        ],
        right: 0,
    },
];
