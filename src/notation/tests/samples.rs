//! Texts in every format, each under the tree that it means.

pub const PLAIN: &str = "[[4,-7],[1,8]]";
const NAMED: &str = r#"{"name":"R","children":[{"name":"S","children":[4,-7]},{"name":"T","children":[1,8]}]}"#;
const SCORED: &str = r#"{"name":"R","children":[{"name":"u","value":4},{"name":"v","value":-7}]}"#;

pub const SAMPLES: &[(&str, &[&str])] = &[
    (
        PLAIN,
        &[
            "int[][] t = new int[][] {{4, -7}, /* right */ {1, 8}};",
            "import numpy as np\nt = np.array([[4, -7], [1, 8]], dtype=int)\nprint(solve(t, 0, 1))",
            "List.of(List.of(4, -7), List.of(1, 8))",
            "let t = vec![vec![4, -7], vec![1, 8]];",
            "; week 2\n(define t '((4 -7) ; left\n (1 8)))",
            "t = [[4, -7], -- left\n [1, 8]] % done",
            "Ann's exercise 2 (10 points)\n［［４，－７］，［1，8］］",
            "[4 -7; 1 8]",
            "4 -7 | 1 8",
            "| 4, -7 | 1, 8 |",
            "1. [[4, -7], [1, 8]]",
            "12) [[4, -7], [1, 8]]",
            "3: [[4, -7], [1, 8]]",
            "[[[4][-7]][[1][8]]]",
            "Tree: [[4, - 7], [1, 8]]",
            r#"{"prune": "strict", "tree": [[4, -7], [1, 8]]}"#,
        ],
    ),
    (
        NAMED,
        &[
            "('R', [('S', [4, -7]), ('T', [1, 8])])",
            "R(S(4, -7), T(1, 8))",
            "(R (S 4 -7) (T 1 8))",
            "{R: {S: [4, -7], T: [1, 8]}}",
            "R: S T\nS: 4 -7\nT: 1 8",
            "R = [S, T]\nS = [4, -7]\nT = [1, 8]",
            "R S\nR T\nS 4\nS -7\nT 1\nT 8",
            "R -> S -> 4\nR -> S -> -7\nR -> T; T -> 1, 8",
            "[('R','S'), ('R','T'), ('S',4), ('S',-7), ('T',1), ('T',8)]",
            "digraph G\n{\n node [shape=box]\n rankdir=TB\n R -> {S T} // top\n S -> 4, -7\n T -> 1; T -> 8\n}",
            "Quiz 1\nR\n├── S\n│   ├── 4\n│   └── -7\n└── T\n    ├── 1\n    └── 8",
            "R\n|-- S\n|   |-- 4\n|   `-- -7\n`-- T\n    +-- 1\n    +-- 8",
            "1. R\n1.1. S\n1.1.1. 4\n1.1.2. -7\n1.2. T\n1.2.1. 1\n1.2.2. 8",
            "• R\n  a) S: 4, -7\n  b) T: [1, 8]",
        ],
    ),
    (
        SCORED,
        &[
            "graph TD\n  R --> u[4]\n  R --> v((-7))",
            "R -> u, v\nu = 4, v = -7",
            "R ── u 4, v −7",
            "sep=;\nWeek 2;;\n\"Child\";\"Score\";\"Parent\"\nR;;\n;;\nu;4;R\nv;-7;R",
            "parent\tnode\tvalue\n\tR\t\nR\tu\t4\nR\tv\t-7",
            "| From | To | Score |\n|---|:--|--:|\n| R | u | 4 |\n| R | v | -7 |",
            "{nodes: [{id: 'u', value: 4}, {id: 'v', value: -7}], edges: [{from: 'R', to: 'u'}, {from: 'R', to: 'v'}]}",
        ],
    ),
    (r#"["-inf","-inf","inf"]"#, &[r#"[-float("inf"), Double.NEGATIVE_INFINITY, $\infty$]"#]),
    (
        "[1.5,2,-0.25]",
        &["Score\n1,5\n2\n-0,25", "1,5; 2; -0,25", "Scores: 1.5 2 -1/4", "Leaf,Score\nu,1.5\nv,2\nw,-0.25"],
    ),
    (
        PLAIN,
        &[
            "Node(Node(4, -7), Node(1, 8))",
            "new Node(Arrays.asList(new Node(List.of(new Leaf(4), new Leaf(-7))), new Node(List.of(new Leaf(1), new Leaf(8)))))",
            "GameTree(root=N(left=N(left=N(value=4), right=N(value=-7)), right=N(None, [N(1), N(8)])))",
            "import sys\nSIZE = (640, 480)\ndef half(n):\n    '''It's half.'''\n    return int(n // 2)\nT = [[4, -7], [1, 8]]\nprint(best(T, 0, 1))",
            "public class Main {\n  public static void main(String[] args) {\n    int[][] t = {{4, -7}, {1, 8}};\n    if (t.length % 2 == 0) { run(t, 0); }\n  }\n}",
            "function main() {\n  console.log(alphaBeta([[4, -7], [1, 8]], -Infinity, Infinity));\n}",
            "#include <vector>\nint main() {\n  std::vector<std::vector<int>> t = {{4, -7}, {1, 8}};\n  return 0;\n}",
            "\\tikz \\node {} child {node {} child {node {4}} child {node {$-7$}}} child[missing] child {child {node[label=below:1] {}} child {node {\\textbf{8}}}};",
            "\\begin{forest} for tree={s sep=2mm} % [9]\n[ [ [4] [$-7$] ] [{}, draw [1] [8] ] ]\n\\end{forest}",
        ],
    ),
    (
        NAMED,
        &[
            "R\n  S 4 -7 # left\n  T 1, 8",
            "R 2 S T\nS 2 4 -7\nT 2 1 8",
            "node,left,right\nR,S,T\nS,4,-7\nT,1,8",
            "def search(node):\n    tree[node] = 0\ntree = {'R': ['S', 'T'], 'S': [4, -7], 'T': [1, 8]}",
            "\\Tree [.R [.S 4 $-7$ ] [.{T} [.1 ] \\edge[dashed]; 8 ] ]",
            "R S T\nS 4 -7\nT 1 8",
            "strict graph { R -- S:n; S -- R; R -- T; S -- 4; S -- -7; T -- 1; 8 -- T; S -- T [style=invis] }",
            "%% quiz\nflowchart LR\n  R --- S & T\n  subgraph low\n  S -.-> 4 & -7\n  end\n  T ==> 1; T-->8\n  S ~~~ T\n  style R fill:#f96",
            "node,children\nR,\"S, T\"\nS,4 -7\nT,1 8",
            "Tree('R', [Tree('S', [Leaf(4), Leaf(-7)]), Tree('T', children=[Leaf(1), Leaf(8)])])",
            "dict(name='R', children=[dict(name='S', children=[4, -7]), dict(name='T', children=[1, 8])])",
        ],
    ),
    (
        SCORED,
        &[
            "R: u=4, v=-7\nu: 4",
            "Quiz\nR\n  u: 4\n  v: -7\nWhich move is best?",
            "Node('R', False, None, [Node('u', True, 4, []), Node('v', True, -7, None)])",
            "{'R': [['u', 'v'], None], 'u': [[], 4], 'v': [[], -7]}",
            "digraph { node [label=4] u; node [label=\"\\N\"] R -> u; R -> v; v [label=<<b>&minus;7</b>>] }",
            "flowchart TD\n R --> a[\"u<br/>4\"]\n R --> b@{ shape: rect, label: \"v = -7\" }",
        ],
    ),
    (
        "[6,4,9]",
        &[
            "1. 6\n2. 4\n3. 9",
            "1) 6\n2) 4\n3) 9",
            "(1) 6\n(2) 4\n(3) 9",
            "* 6\n* 4\n* 9",
            "0\t6\n1\t4\n2\t9",
            "no.,value\n1,6\n2,4\n3,9\nTotal,19",
            "6. 4. 9.",
        ],
    ),
    (
        r#"{"kind":"chance","children":[{"p":0.25,"value":8},{"p":0.75,"value":4}]}"#,
        &[
            "chance((0.25, 8), (0.75, 4))",
            "ChanceNode([(Leaf(8), 1/4), (Leaf(4), 3/4)])",
            "Chance([8, 4], [25%, 75%])",
            "ChanceNode(children=[8, 4], probs=[0.25, 0.75])",
            "Chance\n  8 (0.25)\n  4 (3/4)",
            "Chance\n  0.25: 8\n  75% -> 4",
            "Chance\n├── (0.25) 8\n└── 0.75 4",
            "{chance: {0.25: 8, 0.75: 4}}",
            "\\tikz \\node {} child {node {8} edge from parent node[left] {$\\frac{1}{4}$}} child {node {4} edge from parent node {75\\%}};",
        ],
    ),
    (
        r#"{"name":"R","kind":"min","children":[{"name":"u","move":"a","value":4},{"name":"v","move":"b c","value":-7}]}"#,
        &[
            "digraph { node [shape=invtriangle] R; node [shape=box]; edge [label=a] R -> u; R -> v [label=\"b\" + \"\\nc\"]; u [label=4] v [label=-7] }",
            "graph TD\n R:::minNode -- a --> u[4]\n R -. b c .-> v(-7)",
            "R(MIN) -->|a| u[4]\nR -->|\"b c\"| v[-7]",
            "parent,child,move,score,type\n,R,,,min\nR,u,a,4,\nR,v,\"b c\",-7,",
            "\\begin{tikzpicture}[down/.style={regular polygon, regular polygon sides=3, shape border rotate=180}]\n\\node[down] (r) at (0,0) {R} child {node {u: 4} edge from parent node {a}} child {node[label=below:$-7$] {v} edge from parent node {b c}};\n\\end{tikzpicture}",
        ],
    ),
    (
        r#"{"kind":"max","children":[{"kind":"min","children":[4,-7]},1]}"#,
        &["max(min(4, -7), 1) = max(-7, 1) = 1", "V(root) = MaxNode([MinNode([4, -7]), 1])"],
    ),
    (
        r#"{"kind":"min","children":[{"kind":"max","children":[4,-7]},1]}"#,
        &[
            "Node(False, [Node(True, [Node(False, 4), Node(False, -7)]), Node(True, 1)])",
            "Node(Player.MIN, Node(Player.MAX, 4, -7), 1)",
        ],
    ),
    (
        r#"{"value":0,"children":[{"value":2,"children":[4,-7]},1]}"#,
        &[
            "State(0, [State(2, [State(4), State(-7)]), State(1)])",
            "Node(0, Node(2, Node(4), Node(-7)), Node(1))",
            "(0, [(2, [4, -7]), 1])",
            "[0, [[2, [[4, []], [-7, []]]], [1, []]]]",
            "(0, [(2, [(4, []), (-7, [])]), (1, [])])",
        ],
    ),
    (
        r##"{"name":"R","children":[{"name":"#1","value":4},{"name":"Nf7# \"!\"","value":-7}]}"##,
        &["child,parent,score\n#1,R,4\n\"Nf7# \"\"!\"\"\",R,-7", "R\n  #1 = 4\n  Nf7# \"!\" = -7"],
    ),
    (r#"{"name":"é","children":[4,-7]}"#, &["é -> 4\ne\u{301} -> -7"]),
];
