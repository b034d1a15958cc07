//! The words that students print around their numbers.

/// What a word says of the numbers and names that follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Leaf,
    Read,
    Node,
    /// A lone number after it is a count, and several are a list.
    Many,
    Value,
    Values,
    /// The search is over.
    Result,
    /// It stands for the result, unless the line is about a leaf or a visit.
    Search,
    Best,
    /// The search may still be going on.
    Running,
    Move,
    Chosen,
    Skipped,
    Cutoff,
    Input,
    /// A list after it is the whole tree.
    Whole,
    /// It is followed by its own number, which is passed over with it.
    Detail,
    /// It is a detail only where no colon follows, as in “Test 1”.
    Numbered,
    /// It follows its own number.
    Unit,
    Other,
    Filler,
    Unknown,
}

/// A star stands for any ending. The first list that has a word wins.
const WORDS: [(Topic, &str); 21] = [
    (
        Topic::Detail,
        "alpha beta α β depth ply level index idx step iteration iter pass id position pos probability prob",
    ),
    (Topic::Numbered, "test case run question exercise problem player"),
    (
        Topic::Unit,
        "ms s sec secs second* millisecond* microsecond* ns us µs times plies levels moves steps branches cutoffs prunes calls",
    ),
    (Topic::Many, "leaves leafs nodes states positions terminals evaluations evals visits reads"),
    (Topic::Values, "values scores utilities payoffs"),
    (Topic::Leaf, "leaf terminal static heuristic"),
    (Topic::Value, "value val v score utility payoff evaluation worth gives yields"),
    (
        Topic::Read,
        "visit* read* eval* explor* examin* reach* seen order check* expand* travers* scoring scored entering processing processed consider* look* searched sequence",
    ),
    (Topic::Node, "node state"),
    (Topic::Result, "result answer output outcome final root optimal optimum overall solution guarantee*"),
    (Topic::Search, "minimax negamax expectimax alphabeta"),
    (Topic::Best, "best"),
    (
        Topic::Running,
        "max min maxi* mini* return* updat* new far current* back* initial* start* compar* gets got try* better",
    ),
    (Topic::Move, "move action child branch option"),
    (Topic::Chosen, "chose* choos* choice decision select* pick* play plays played"),
    (Topic::Skipped, "pruned skipped unvisited unread unexplored ignored not never"),
    (Topic::Cutoff, "prun* skip* cut* break*"),
    (Topic::Input, "input* given original enter generat* creat* adding added build* built load* initializ*"),
    (Topic::Whole, "tree all array list data"),
    (
        Topic::Other,
        "count* number num total time elapsed took runtime path line pv variation children successors window bounds exit code status version python* java process seed expected tests branching size height memory saved efficiency warning* file homework assignment lab student",
    ),
    (Topic::Filler, "a an the is was are were of at to with without for from in on has by as it its this after using"),
];

impl Topic {
    /// The word must be in lower case.
    pub fn of(word: &str) -> Self {
        let matches = |known: &str| known.strip_suffix('*').map_or(known == word, |stem| word.starts_with(stem));
        WORDS.iter().find(|(_, list)| list.split(' ').any(matches)).map_or(Self::Unknown, |(topic, _)| *topic)
    }
}
