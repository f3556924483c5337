# Dividing game | 换成真因数
# dividing(36)
def dividing(n):
    """Replace the number by a proper divisor (AtCoder ABC368 F).
    把数换成它的一个真因数（AtCoder ABC368 F）。"""
    yield from divisors(n)[:-1]
