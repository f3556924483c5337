"""Prints the Grundy value of a vertex: grundy_networkx.py EDGE_LIST VERTEX."""

import sys

import networkx as nx

graph = nx.read_edgelist(sys.argv[1], create_using=nx.DiGraph, data=False)
values = {}
for vertex in reversed(list(nx.topological_sort(graph))):
    seen = {values[option] for option in graph.successors(vertex)}
    value = 0
    while value in seen:
        value += 1
    values[vertex] = value
print(values[sys.argv[2]])
