// The games of typed.py by hand. Prints the sum of a table's values.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

int main(int, char** words) {
  const std::string game = words[1];
  const int side = std::stoi(words[2]) + 1;
  const int cells = game == "pins" ? side : game == "queen" ? side * side : side * side * side * side;
  std::vector<int> table(cells), seen(1 << 16, -1);
  const bool stairs = game == "stairs";
  long long sum = 0;
  for (int cell = 0; cell < cells; cell++) {
    if (game == "pins") {
      for (int k = 1; k <= 2; k++)
        for (int i = 0; i <= cell - k; i++) seen[table[i] ^ table[cell - k - i]] = cell;
    } else if (game == "queen") {
      const int a = cell / side, b = cell % side;
      for (int k = 1; k <= a; k++) seen[table[cell - k * side]] = cell;
      for (int k = 1; k <= b; k++) seen[table[cell - k]] = cell;
      for (int k = 1; k <= std::min(a, b); k++) seen[table[cell - k * side - k]] = cell;
    } else {
      for (int step = 1, below = 0; step < cells; below = step, step *= side) {
        const int room = below && stairs ? side - 1 - cell / below % side : 0;
        for (int k = 1; k <= cell / step % side; k++) seen[table[cell - k * step + std::min(k, room) * below]] = cell;
      }
    }
    while (seen[table[cell]] == cell) table[cell]++;
    sum += table[cell];
  }
  std::printf("%lld\n", sum);
}
