# Moore's Nim | Moore Nim
# moore([1, 2, 2])
def moore(h):
    """Take any amounts from one heap or two.
    从一堆或两堆中各取任意多颗。"""
    for i, j in combinations(range(len(h)), 2):
        rest = list(h)
        for x in range(h[i] + 1):
            for y in range(h[j] + 1):
                if x < h[i] or y < h[j]:
                    rest[i], rest[j] = x, y
                    yield rest
