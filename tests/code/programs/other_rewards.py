COINS = [4, 7, 2, 9, 5, 2, 8]
path = []
visited = []


def lead(first, last):
    """Each coin counts as it is taken, so no value is simply a child's."""
    if first > last:
        return 0
    best = 0 - sum(COINS)
    for coin, rest in [(COINS[first], (first + 1, last)), (COINS[last], (first, last - 1))]:
        visited.append(rest)
        path.append(coin)
        best = max(best, coin - lead(*rest))
        path.pop()
    return best


print(lead(0, len(COINS) - 1))
