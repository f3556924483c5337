# Game on a tree | 树上删边
# tree([[], [[]]])
def tree(root):
    """Cut an edge, and lose all below it (AtCoder AGC017 D).
    删去一条边，连同它下面的部分（AtCoder AGC017 D）。"""
    for i, child in enumerate(root):
        yield root[:i] + root[i + 1:]
        for rest in tree(child):
            yield root[:i] + (rest,) + root[i + 1:]
