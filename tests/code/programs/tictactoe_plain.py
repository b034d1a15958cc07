import copy
import math

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY]]


def player(board):
    filled = sum(cell is not EMPTY for row in board for cell in row)
    return X if filled % 2 == 0 else O


def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}


def result(board, action):
    if action not in actions(board):
        raise ValueError("taken")
    new = copy.deepcopy(board)
    new[action[0]][action[1]] = player(board)
    return new


def winner(board):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    for line in [*board, *zip(*board), *diagonals]:
        if line[0] is not EMPTY and line[0] == line[1] == line[2]:
            return line[0]
    return None


def terminal(board):
    return winner(board) is not None or not actions(board)


def utility(board):
    return {X: 1, O: -1, None: 0}[winner(board)]


def max_value(board, alpha, beta):
    if terminal(board):
        return utility(board), None
    v, move = -math.inf, None
    for action in actions(board):
        reply = min_value(result(board, action), alpha, beta)[0]
        if reply > v:
            v, move = reply, action
        alpha = max(alpha, v)
        if alpha >= beta:
            break
    return v, move


def min_value(board, alpha, beta):
    if terminal(board):
        return utility(board), None
    v, move = math.inf, None
    for action in actions(board):
        answer = max_value(result(board, action), alpha, beta)[0]
        if answer < v:
            v, move = answer, action
        beta = min(beta, v)
        if alpha >= beta:
            break
    return v, move


def minimax(board):
    search = max_value if player(board) == X else min_value
    return search(board, -math.inf, math.inf)[1]
