import os
import time

board = [[" "] * 3 for _ in range(3)]
board[2][2], board[2][1] = "X", "O"
stats = {"nodes": 0}


def wins(mark):
    lines = [*board, *zip(*board), [board[k][k] for k in range(3)], [board[k][2 - k] for k in range(3)]]
    return any(all(cell == mark for cell in line) for line in lines)


def free():
    return [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]


def minimax(depth, is_maximizing):
    stats["nodes"] += 1
    if wins("O") or wins("X"):
        return 10 - depth if wins("O") else depth - 10
    if not free():
        return 0
    best = -1000 if is_maximizing else 1000
    for r, c in free():
        board[r][c] = "O" if is_maximizing else "X"
        score = minimax(depth + 1, not is_maximizing)
        board[r][c] = " "
        best = max(best, score) if is_maximizing else min(best, score)
    return best


def computer_move():
    best_score, move = -1000, None
    for row, column in free():
        board[row][column] = "O"
        score = minimax(0, False)
        board[row][column] = " "
        if score > best_score:
            best_score = score
            move = (row, column)
    return move


while free() and not wins("O"):
    os.system("clear")
    r, c = map(int, input("Row and column: ").split())
    if (r, c) in free():
        board[r][c] = "X"
        time.sleep(1)
        if free() and not wins("X"):
            r, c = computer_move()
            board[r][c] = "O"
