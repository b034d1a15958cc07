from math import inf

TREE = [[[3, [5, 8]], [6, 9]], [[[7, 1], 2], [[4, -3], -1]], [[[9, 4], [2, 11]], [[6, 10], [-2, 12], 13]], [-4, -6]]


def count(node):
    return sum(map(count, node)) if isinstance(node, list) else 1


def largest(node):
    return max(map(largest, node)) if isinstance(node, list) else node


def alphabeta(node, alpha, beta, maximizing):
    if not isinstance(node, list):
        return node
    if maximizing:
        high = -inf
        for child in node:
            high = max(high, alphabeta(child, alpha, beta, False))
            alpha = max(alpha, high)
            if high >= beta:
                break
        return high
    low = inf
    for child in node:
        low = min(low, alphabeta(child, alpha, beta, True))
        beta = min(beta, low)
        if low <= alpha:
            break
    return low


print(count(TREE), largest(TREE), alphabeta(TREE, -inf, inf, True))
