class SearchTimeout(Exception):
    pass


def custom_score(game, player):
    row, column = game.get_player_location(player)
    return float(len(game.get_legal_moves(player)) - abs(row - 3) - abs(column - 3))


class IsolationPlayer:
    def __init__(self, search_depth=3, score_fn=custom_score, timeout=10.0):
        self.search_depth = search_depth
        self.score = score_fn
        self.time_left = None
        self.TIMER_THRESHOLD = timeout


class AlphaBetaPlayer(IsolationPlayer):
    def get_move(self, game, time_left):
        self.time_left = time_left
        move, depth = (-1, -1), 1
        try:
            while True:
                move = self.alphabeta(game, depth)
                depth += 1
        except SearchTimeout:
            return move

    def alphabeta(self, game, depth, alpha=float("-inf"), beta=float("inf")):
        moves = game.get_legal_moves()
        chosen = moves[0] if moves else (-1, -1)
        for move in moves:
            score = self.value(game.forecast_move(move), depth - 1, alpha, beta)
            if score > alpha:
                alpha, chosen = score, move
        return chosen

    def value(self, game, depth, alpha, beta):
        if self.time_left() < self.TIMER_THRESHOLD:
            raise SearchTimeout()
        if game.utility(self):
            return game.utility(self)
        if depth == 0:
            return self.score(game, self)
        mine = game.active_player == self
        best = float("-inf") if mine else float("inf")
        for move in game.get_legal_moves():
            found = self.value(game.forecast_move(move), depth - 1, alpha, beta)
            if mine:
                best = max(best, found)
                alpha = max(alpha, best)
            else:
                best = min(best, found)
                beta = min(beta, best)
            if beta <= alpha:
                break
        return best
