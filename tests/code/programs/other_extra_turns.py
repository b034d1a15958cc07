def sow(pits, pit, side):
    """A small Kalah. A last seed in the mover's own store earns another turn."""
    pits = list(pits)
    seeds, pits[pit] = pits[pit], 0
    for _ in range(seeds):
        pit = (pit + 1) % 8
        pits[pit] += 1
    return pits, side if pit == 4 * side + 3 else 1 - side


def minimax(pits, side, depth):
    moves = [pit for pit in range(4 * side, 4 * side + 3) if pits[pit]]
    if depth == 0 or not moves:
        return pits[3] - pits[7]
    values = [minimax(*sow(pits, pit, side), depth - 1) for pit in moves]
    return min(values) if side else max(values)


def choose(pits):
    for depth in range(1, 5):
        best, move = -99, None
        for pit in range(3):
            value = minimax(*sow(pits, pit, 0), depth)
            if value > best:
                best, move = value, pit
    return move


print(choose([3, 2, 1, 0, 2, 2, 2, 0]))
