# Playing with a string | 剪字符串
# letters("abacaba")
def letters(s):
    """Cut out a letter whose neighbours are equal (Codeforces 305E).
    剪掉一个左右邻居相同的字母（Codeforces 305E）。"""
    for i in range(1, len(s) - 1):
        if s[i - 1] == s[i + 1]:
            yield split(s[:i], s[i + 1:])
