# Two players take a coin from either end of the row. The score is the first player's lead.
# The search has a bug. Can you find it before you press Check?
from math import inf


def search(coins, lead, is_max, alpha, beta):
    if not coins:
        return lead
    best = -inf if is_max else inf
    for coin, rest in [(coins[0], coins[1:]), (coins[-1], coins[:-1])]:
        if is_max:
            best = max(best, search(rest, lead + coin, False, alpha, beta))
            alpha = max(alpha, best)
        else:
            best = min(best, search(rest, lead - coin, True, alpha, beta))
            alpha = min(alpha, best)
        if alpha >= beta:
            break
    return best


print(search([3, 9, 1, 2, 7], 0, True, -inf, inf))
