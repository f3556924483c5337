# Digit game | 数位游戏
# digits(21)
def digits(n):
    """Subtract the largest or the smallest non-zero digit (Luogu P2953).
    减去最大的或最小的非零数位（洛谷 P2953）。"""
    own = [int(d) for d in str(n) if d != "0"]
    if own:
        yield n - max(own)
        yield n - min(own)
