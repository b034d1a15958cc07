table = {}


def search(total, alpha, beta):
    """Add 1, 2 or 4 to the total. Whoever passes 14 pays by how much."""
    if total > 14:
        return total - 14
    low, high = table.get(total, (-99, 99))
    alpha, beta = max(alpha, low), min(beta, high)
    if alpha >= beta:
        return low if low >= beta else high
    best, floor = -99, alpha
    for step in (1, 2, 4):
        best = max(best, -search(total + step, -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    table[total] = (best if best > floor else low, best if best < beta else high)
    return best


best_value, best_step = -99, None
for step in (1, 2, 4):
    value = -search(step, -99, -best_value)
    if value > best_value:
        best_value, best_step = value, step
print(best_step)
