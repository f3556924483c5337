# Divisor Nim | 取真因数
# divisor(12)
def divisor(n):
    """Take a proper divisor of the heap (Project Euler 509).
    取走的数量必须是当前石子数的真因数（Project Euler 509）。"""
    for d in divisors(n)[:-1]:
        yield n - d
