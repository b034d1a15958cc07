import sys

import pygame

WHITE = (255, 255, 255)


class Game:
    def __init__(self):
        self.cells = [0, 0, 0, 0, 0, 2, 0, 1, 0]

    def winner(self):
        for a, step in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
            if self.cells[a] and self.cells[a] == self.cells[a + step] == self.cells[a + 2 * step]:
                return self.cells[a]

    def negamax(self, side, lo, hi):
        if self.winner() or all(self.cells):
            return {"score": -1 if self.winner() else 0, "cell": None}
        best = {"score": -2, "cell": None}
        for cell in range(9):
            if self.cells[cell] == 0:
                self.cells[cell] = side
                score = -self.negamax(3 - side, -hi, -lo)["score"]
                self.cells[cell] = 0
                if score > best["score"]:
                    best = {"score": score, "cell": cell}
                lo = max(lo, score)
                if lo >= hi:
                    break
        return best


pygame.init()
screen = pygame.display.set_mode((300, 300))
game = Game()
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            sys.exit()
        if event.type == pygame.MOUSEBUTTONDOWN:
            cell = event.pos[1] // 100 * 3 + event.pos[0] // 100
            if not game.cells[cell] and not game.winner():
                game.cells[cell] = 1
                reply = game.negamax(2, -2, 2)["cell"]
                if reply is not None:
                    game.cells[reply] = 2
    screen.fill(WHITE)
    pygame.display.flip()
