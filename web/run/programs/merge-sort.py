def sort(xs):
    if len(xs) < 2:
        return xs
    half = len(xs) // 2
    left, right = sort(xs[:half]), sort(xs[half:])
    merged = []
    while left and right:
        smaller = left if left[0] <= right[0] else right
        merged.append(smaller.pop(0))
    return merged + left + right


print(sort([5, 2, 6, 1, 4, 3]))
