// Wythoff's table by the plain mex loop. Symmetry halves the work and lets columns be read as rows,
// and the diagonals have a copy of their own, so that every loop reads memory in order.
// Usage: wythoff N. Prints the value of (N, N) and the sum of all values up to there.
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
    const int n = std::atoi(argv[1]) + 1;
    std::vector<std::vector<int>> value(n, std::vector<int>(n)), diagonals(n);
    std::vector<int> seen(2 * n);
    int stamp = 0;
    long long sum = 0;
    for (int a = 0; a < n; a++) {
        for (int b = 0; b <= a; b++) {
            stamp++;
            for (int i = 0; i < b; i++) seen[value[a][i]] = stamp;
            for (int i = 0; i < a; i++) seen[value[b][i]] = stamp;
            for (int earlier : diagonals[a - b]) seen[earlier] = stamp;
            int mex = 0;
            while (seen[mex] == stamp) mex++;
            value[a][b] = value[b][a] = mex;
            diagonals[a - b].push_back(mex);
            sum += a == b ? mex : 2 * mex;
        }
    }
    std::printf("%d %lld\n", value[n - 1][n - 1], sum);
}
