# Take a square | 取平方数
# squares(17)
def squares(n):
    """Take a square number of stones (Project Euler 310).
    取走的石子数必须是平方数（Project Euler 310）。"""
    for k in range(1, isqrt(n) + 1):
        yield n - k * k
