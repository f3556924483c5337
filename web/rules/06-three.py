# Three heaps | 三堆石子
# three(1, 2, 3)
def three(x, y, z):
    """Take equally from one, two or three heaps (Project Euler 260).
    从一堆、两堆或三堆中取走同样多颗（Project Euler 260）。"""
    for i, j, k in product((0, 1), repeat=3):
        chosen = [heap for heap, used in ((x, i), (y, j), (z, k)) if used]
        for t in range(1, min(chosen, default=0) + 1):
            yield sorted((x - i * t, y - j * t, z - k * t))
