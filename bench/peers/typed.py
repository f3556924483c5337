# The games that the suite times. Mexlab and CPython run this same text.
TAKES = (1, 2)

def pins(n):
    for k in TAKES:
        for i in range(n - k + 1):
            yield split(i, n - k - i)

def queen(a, b):
    for k in range(1, a + 1): yield a - k, b
    for k in range(1, b + 1): yield a, b - k
    yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))

def stairs(h):
    for i in range(len(h)):
        for k in range(1, h[i] + 1):
            rest = list(h)
            rest[i] -= k
            if i > 0:
                rest[i - 1] = min(rest[i - 1] + k, 15)
            yield rest

def heaps(h):
    for i in range(len(h)):
        for k in range(h[i]):
            yield h[:i] + (k,) + h[i + 1:]
