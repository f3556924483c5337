# At most half | 至多一半
# half(12)
def half(n):
    """Take at most half of the heap (LightOJ 1296).
    每次至多取走一半（LightOJ 1296）。"""
    for k in range(1, n // 2 + 1):
        yield n - k
