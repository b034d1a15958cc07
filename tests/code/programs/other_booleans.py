def can_win(stones, takes=(1, 3, 4)):
    return any(not can_win(stones - take) for take in takes if take <= stones)


if __name__ == "__main__":
    print(can_win(int(input("How many stones? ")) + 9))
