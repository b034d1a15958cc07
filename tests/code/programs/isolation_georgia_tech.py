from isolation import Board


class OpenMoveEvalFn:
    def score(self, game: Board, my_player=None):
        return len(game.get_player_moves(my_player)) - len(game.get_opponent_moves(my_player))


class CustomPlayer:
    def __init__(self, search_depth=3, eval_fn=None):
        self.eval_fn = eval_fn or OpenMoveEvalFn()
        self.search_depth = search_depth

    def move(self, game, time_left):
        return minimax(self, game, time_left, depth=self.search_depth)[0]

    def utility(self, game, my_turn):
        return self.eval_fn.score(game, self)


def minimax(player, game, time_left, depth, my_turn=True):
    if depth == 0 or time_left() < 50:
        return None, player.utility(game, my_turn)
    scored = []
    for move in game.get_active_moves():
        board, is_over, _ = game.forecast_move(move)
        if is_over:
            return move, 1000 if my_turn else -1000
        scored.append((move, minimax(player, board, time_left, depth - 1, not my_turn)[1]))
    return (max if my_turn else min)(scored, key=lambda pair: pair[1])


def alphabeta(player, game, time_left, depth, alpha=float("-inf"), beta=float("inf"), my_turn=True):
    raise NotImplementedError
