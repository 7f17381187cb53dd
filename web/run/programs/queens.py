queens = []


def place(row):
    if row == 6:
        return True
    for col in range(6):
        gaps = [abs(other - col) for other in queens]
        if all(gap not in (0, row - r) for r, gap in enumerate(gaps)):
            queens.append(col)
            if place(row + 1):
                return True
            queens.pop()
    return False


place(0)
print(queens)
