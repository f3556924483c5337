# Lasker's Nim | Lasker Nim
# lasker(7)
def lasker(n):
    """Take any number, or split the heap in two.
    取走任意多颗，或把一堆分成两堆。"""
    yield from range(n)
    for k in range(1, n // 2 + 1):
        yield split(k, n - k)
