# Candy piles | 糖果堆
# misere candy([1, 2, 3])
def candy(h):
    """Eat the largest heap, or one from each (AtCoder AGC002 E).
    吃掉最大的一堆，或每堆各吃一颗（AtCoder AGC002 E）。"""
    heaps = sorted(x for x in h if x)
    if heaps:
        yield heaps[:-1]
        yield [x - 1 for x in heaps if x > 1]
