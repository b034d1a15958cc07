def alphabeta_cutoff_search(state, game, d=2, eval_fn=None):
    """It knows that no utility is outside -1 to 1, and gives each first move a full window."""
    me = game.to_move(state)
    eval_fn = eval_fn or (lambda leaf: game.utility(leaf, me))

    def value(node, depth, alpha, beta):
        if depth > d or game.terminal_test(node):
            return eval_fn(node)
        for child in [game.result(node, action) for action in game.actions(node)]:
            if game.to_move(node) == me:
                alpha = max(alpha, value(child, depth + 1, alpha, beta))
            else:
                beta = min(beta, value(child, depth + 1, alpha, beta))
            if alpha >= beta:
                break
        return alpha if game.to_move(node) == me else beta

    return max(game.actions(state), key=lambda action: value(game.result(state, action), 1, -1, 1))
