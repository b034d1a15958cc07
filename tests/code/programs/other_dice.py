def play(total, throws):
    """Stop with the total, or throw again and lose it all above 10."""
    if total > 10:
        return 0
    if throws == 0:
        return total
    return max(chance(total, throws, sides) for sides in (2, 3, 4))


def chance(total, throws, sides):
    outcomes = 0
    for face in range(1, sides + 1):
        outcomes += play(total + face, throws - 1)
    return outcomes / sides


print(play(3, 3))
