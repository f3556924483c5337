# Fibonacci Nim | 斐波那契博弈
# fibonacci(8)
def fibonacci(n, most=None):
    """Take at most twice the last take, and at first not all.
    每次至多取上一次的两倍，第一次不能取完。"""
    for k in range(1, (n - 1 if most is None else most) + 1):
        yield n - k, min(2 * k, n - k)
