from collections import namedtuple

Pile = namedtuple("Pile", "to_move size")


class Game:
    def is_terminal(self, state):
        return not self.actions(state)


class Halving(Game):
    initial = Pile("X", 20)

    def actions(self, state):
        return {state.size - 1, state.size // 2} if state.size else set()

    def result(self, state, move):
        return Pile("O" if state.to_move == "X" else "X", move)

    def utility(self, state, player):
        return 0 if player == state.to_move else 1


def max_value(game, state, player):
    if game.is_terminal(state):
        return game.utility(state, player), None
    return max((min_value(game, game.result(state, a), player)[0], a) for a in game.actions(state))


def min_value(game, state, player):
    if game.is_terminal(state):
        return game.utility(state, player), None
    return min((max_value(game, game.result(state, a), player)[0], a) for a in game.actions(state))


def minimax_search(game, state):
    return max_value(game, state, state.to_move)
