from functools import cache


@cache
def outcome(heaps):
    if not any(heaps):
        return -1
    best = -1
    for place, heap in enumerate(heaps):
        for left in range(heap):
            best = max(best, -outcome(heaps[:place] + (left,) + heaps[place + 1 :]))
            if best == 1:
                return best
    return best


def winning_move(heaps):
    for place, heap in enumerate(heaps):
        for left in range(heap):
            if outcome(heaps[:place] + (left,) + heaps[place + 1 :]) < 0:
                return place, heap - left


print(winning_move((2, 4, 5)))
