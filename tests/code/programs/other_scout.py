import random

random.seed(4)


class Node:
    def __init__(self, depth):
        self.children = [Node(depth - 1) for _ in range(3)] if depth else []
        self.score = random.randint(-20, 20)
        self.value = None


def pvs(node, alpha, beta, colour):
    if not node.children:
        return colour * node.score
    for place, child in enumerate(node.children):
        if place == 0:
            score = -pvs(child, -beta, -alpha, -colour)
        else:
            score = -pvs(child, -alpha - 1, -alpha, -colour)
            if alpha < score < beta:
                score = -pvs(child, -beta, -score, -colour)
        alpha = max(alpha, score)
        if alpha >= beta:
            break
    node.value = alpha
    return alpha


print(pvs(Node(5), -999, 999, 1))
