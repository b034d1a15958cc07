import random

random.seed(2)


def grow(depth):
    return [grow(depth - 1) for _ in range(3)] if depth else random.randint(1, 60)


class Searcher:
    def max_value(self, node, window):
        if isinstance(node, int):
            return node
        own = dict(window)
        best = -500
        for child in node:
            best = max(best, self.min_value(child, own))
            if best >= own["beta"]:
                break
            own["alpha"] = max(own["alpha"], best)
        return best

    def min_value(self, node, window):
        if isinstance(node, int):
            return node
        own = dict(window)
        least = 500
        for child in node:
            least = min(least, self.max_value(child, own))
            if least <= own["alpha"]:
                break
            own["beta"] = min(own["beta"], least)
        return least


print(Searcher().max_value(grow(4), {"alpha": -500, "beta": 500}))
