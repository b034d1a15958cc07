//! A short program that holds the trees, with gaps for the student's search and choice of move.

use super::trees::harness_trees;
use crate::choice::choices;
use crate::search::Rules;
use crate::tree::Player;

choices! {
    #[derive(Default)]
    pub(crate) enum Language {
        #[default]
        Python = "python",
        Java = "java",
        JavaScript = "javascript",
        Cpp = "cpp",
    }
}

const PYTHON: &str = r#"from math import inf


def search(node, alpha, beta, is_max):
    if not isinstance(node, list):
        print("leaf", node)  # The one print line: wherever your code scores a leaf.
        return node
    # Your code goes here. The node is a list of its children. Return its value.


def decide(root):
    # Your choice of move goes here. Return the root's value, and the best child's place from 0.
    return search(root, -inf, inf, @True@), None


TREES = [
@TREES@]
for tree in TREES:
    print("tree", tree)
    value, move = decide(tree)
    print("move", move)
    print("value", value)
"#;

const JAVASCRIPT: &str = r#"function search(node, alpha, beta, isMax) {
  if (!Array.isArray(node)) {
    console.log(`leaf ${node}`); // The one print line: wherever your code scores a leaf.
    return node;
  }
  // Your code goes here. The node is an array of its children. Return its value.
}

function decide(root) {
  // Your choice of move goes here. Return the root's value, and the best child's place from 0.
  return [search(root, -Infinity, Infinity, @true@), null];
}

const TREES = [
@TREES@];
for (const tree of TREES) {
  console.log(`tree ${JSON.stringify(tree)}`);
  const [value, move] = decide(tree);
  console.log(`move ${move}`);
  console.log(`value ${value}`);
}
"#;

const JAVA: &str = r#"import java.util.*;

public class Main {
    static final int INF = 1_000_000;
    static final int NO_MOVE = -1;

    static int search(Node node, int alpha, int beta, boolean isMax) {
        if (node.children.isEmpty()) {
            System.out.println("leaf " + node.score); // The one print line: wherever your code scores a leaf.
            return node.score;
        }
        // Your code goes here. Search node.children, and return the node's value.
        throw new UnsupportedOperationException("search is not written yet");
    }

    static int[] decide(Node root) {
        // Your choice of move goes here. Return the root's value, and the best child's place from 0.
        return new int[] {search(root, -INF, INF, @true@), NO_MOVE};
    }

    static class Node {
        int score;
        List<Node> children = new ArrayList<>();
    }

    static Node read(String token, StringTokenizer rest) {
        Node node = new Node();
        if (!token.equals("[")) node.score = Integer.parseInt(token);
        else do node.children.add(read(rest.nextToken(), rest)); while (rest.nextToken().equals(","));
        return node;
    }

    static final String[] TREES = {
@TREES@    };

    public static void main(String[] args) {
        for (String tree : TREES) {
            StringTokenizer tokens = new StringTokenizer(tree, "[],", true);
            System.out.println("tree " + tree);
            int[] answer = decide(read(tokens.nextToken(), tokens));
            System.out.println(answer[1] == NO_MOVE ? "move none" : "move " + answer[1]);
            System.out.println("value " + answer[0]);
        }
    }
}
"#;

const CPP: &str = r#"#include <algorithm>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

const int INF = 1000000;
const int NO_MOVE = -1;

struct Node {
    int score = 0;
    std::vector<Node> children;
};

int search(const Node& node, int alpha, int beta, bool isMax) {
    if (node.children.empty()) {
        std::cout << "leaf " << node.score << std::endl; // The one print line: wherever your code scores a leaf.
        return node.score;
    }
    // Your code goes here. Search node.children, and return the node's value.
    throw std::logic_error("search is not written yet");
}

std::pair<int, int> decide(const Node& root) {
    // Your choice of move goes here. Return the root's value, and the best child's place from 0.
    return {search(root, -INF, INF, @true@), NO_MOVE};
}

Node read(std::istream& text) {
    Node node;
    if (text.peek() != '[') text >> node.score;
    else while (text.get() != ']') node.children.push_back(read(text));
    return node;
}

const char* TREES[] = {
@TREES@};

int main() {
    for (const char* tree : TREES) {
        std::istringstream text(tree);
        std::cout << "tree " << tree << std::endl;
        std::pair<int, int> answer = decide(read(text));
        std::cout << "move " << (answer.second == NO_MOVE ? "none" : std::to_string(answer.second)) << std::endl;
        std::cout << "value " << answer.first << std::endl;
    }
}
"#;

/// Each line of a harness that the student must look at has one of these.
pub(crate) const HARNESS_MARKS: [&str; 3] =
    ["The one print line", "Your code goes here", "Your choice of move goes here"];

impl Language {
    pub fn title(self) -> &'static str {
        ["Python", "Java", "JavaScript", "C++"][self as usize]
    }

    /// The file's name, and the command that runs it.
    pub fn usage(self) -> (&'static str, &'static str) {
        match self {
            Self::Python => ("check.py", "python3 check.py"),
            Self::Java => ("Main.java", "java Main.java"),
            Self::JavaScript => ("check.js", "node check.js"),
            Self::Cpp => ("check.cpp", "g++ check.cpp && ./a.out"),
        }
    }

    pub fn harness(self, rules: &Rules) -> String {
        let (template, indent, quote) = match self {
            Self::Python => (PYTHON, "    ", ""),
            Self::Java => (JAVA, "        ", "\""),
            Self::JavaScript => (JAVASCRIPT, "  ", ""),
            Self::Cpp => (CPP, "    ", "\""),
        };
        let trees: String =
            harness_trees(rules).iter().map(|tree| format!("{indent}{quote}{}{quote},\n", tree.to_json())).collect();
        let [in_python, elsewhere] =
            if rules.root == Some(Player::Min) { ["False", "false"] } else { ["True", "true"] };
        template.replace("@TREES@", &trees).replace("@True@", in_python).replace("@true@", elsewhere)
    }
}
