# Treblecross | 三连 X
# treblecross(9)
def treblecross(n):
    """Mark a square; three in a row win, so none is marked within two of another.
    在一格画 X，连成三个者胜，所以不会画在已有 X 的两格之内。"""
    for i in range(n):
        yield split(max(i - 2, 0), max(n - i - 3, 0))
