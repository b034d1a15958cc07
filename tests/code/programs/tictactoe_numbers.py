import random
from functools import cache

X, O, EMPTY = 1, -1, 0


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    return O if sum(map(sum, board)) else X


def actions(board):
    return ((r, c) for r in range(3) for c in range(3) if not board[r][c])


def result(board, action):
    return tuple(tuple(player(board) if (r, c) == action else board[r][c] for c in range(3)) for r in range(3))


def winner(board):
    sums = [*map(sum, board), *map(sum, zip(*board))]
    sums += [sum(board[k][k] for k in range(3)), sum(board[k][2 - k] for k in range(3))]
    return X if 3 in sums else O if -3 in sums else None


def terminal(board):
    return winner(board) or all(map(all, board))


def utility(board):
    return float(winner(board) or 0)


@cache
def negamax(board):
    if terminal(board):
        return player(board) * utility(board)
    return max(-0.9 * negamax(result(board, action)) for action in actions(board))


def minimax(board):
    if terminal(board):
        return None
    moves = list(actions(board))
    random.shuffle(moves)
    return min(moves, key=lambda action: negamax(result(board, action)))
