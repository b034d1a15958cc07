import numpy as np
from games import Game, GameState


def alpha_beta_search(state, game):
    me = game.to_move(state)

    def max_value(state, alpha, beta):
        if game.terminal_test(state):
            return game.utility(state, me)
        high = -np.inf
        for action in game.actions(state):
            high = max(high, min_value(game.result(state, action), alpha, beta))
            if high >= beta:
                break
            alpha = max(alpha, high)
        return high

    def min_value(state, alpha, beta):
        if game.terminal_test(state):
            return game.utility(state, me)
        low = np.inf
        for action in game.actions(state):
            low = min(low, max_value(game.result(state, action), alpha, beta))
            if low <= alpha:
                break
            beta = min(beta, low)
        return low

    top, choice = -np.inf, None
    for action in game.actions(state):
        worth = min_value(game.result(state, action), top, np.inf)
        if worth > top:
            top, choice = worth, action
    return choice


def alpha_beta_player(game, state):
    return alpha_beta_search(state, game)


class Sticks(Game):
    def __init__(self, count=9):
        self.initial = GameState("A", 0, [count], None)

    def actions(self, state):
        return [take for take in (1, 2, 3) if take <= state.board[0]]

    def result(self, state, move):
        board = list(state.board)
        board[0] -= move
        return GameState("B" if state.to_move == "A" else "A", 0, board, None)

    def utility(self, state, player):
        return -1 if player == state.to_move else 1


print(Sticks().play_game(alpha_beta_player, alpha_beta_player))
