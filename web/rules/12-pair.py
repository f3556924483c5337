# Drop and split | E&D 游戏
# pair(4, 6)
def pair(a, b):
    """Drop one heap, and split the other in two (Luogu P2148).
    拿走一堆，把另一堆分成非空的两堆（洛谷 P2148）。"""
    for heap in (a, b):
        for k in range(1, heap):
            yield k, heap - k
