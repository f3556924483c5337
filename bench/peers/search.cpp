// Memoised search on unordered_map, written for each game, with each position packed into one word.
// Usage: search bash M N | nim HEAPS... | staircase STAIRS... | misere WYTHOFF_A WYTHOFF_B M N
// Prints the value (under misère play, P or N) and the number of positions.
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>

using Key = uint64_t;
using Numbers = std::array<int, 16>;

static std::unordered_map<Key, int> memo;
static int length, width, most;

static Key pack(const Numbers& numbers) {
    Key key = 0;
    for (int i = 0; i < length; i++) key = key << width | numbers[i];
    return key;
}

// Every value in the benchmarks is below 128.
struct Seen {
    unsigned __int128 bits = 0;
    void insert(int value) { bits |= static_cast<unsigned __int128>(1) << value; }
    int mex() const {
        int value = 0;
        while (bits >> value & 1) value++;
        return value;
    }
};

static int bash(int heap) {
    if (auto found = memo.find(heap); found != memo.end()) return found->second;
    Seen seen;
    for (int rest = std::max(heap - most, 0); rest < heap; rest++) seen.insert(bash(rest));
    return memo[heap] = seen.mex();
}

static int nim(Numbers heaps) {
    std::sort(heaps.begin(), heaps.begin() + length);
    const Key key = pack(heaps);
    if (auto found = memo.find(key); found != memo.end()) return found->second;
    Seen seen;
    for (int i = 0; i < length; i++) {
        Numbers next = heaps;
        for (next[i] = 0; next[i] < heaps[i]; next[i]++) seen.insert(nim(next));
    }
    return memo[key] = seen.mex();
}

static int staircase(const Numbers& stairs) {
    const Key key = pack(stairs);
    if (auto found = memo.find(key); found != memo.end()) return found->second;
    Seen seen;
    for (int i = 0; i < length; i++) {
        for (Numbers next = stairs; next[i] > 0;) {
            next[i]--;
            if (i > 0) next[i - 1]++;
            seen.insert(staircase(next));
        }
    }
    return memo[key] = seen.mex();
}

// wythoff(a, b) + bash[most](heap). Like Mexlab's search it values every position, with no cut-off.
static bool misere(int a, int b, int heap) {
    const Key key = Key(a) << 42 | Key(b) << 21 | heap;
    if (auto found = memo.find(key); found != memo.end()) return found->second;
    bool wins = a + b + heap == 0;
    for (int rest = 0; rest < a; rest++) wins |= !misere(rest, b, heap);
    for (int rest = 0; rest < b; rest++) wins |= !misere(a, rest, heap);
    for (int take = std::min(a, b); take > 0; take--) wins |= !misere(a - take, b - take, heap);
    for (int rest = std::max(heap - most, 0); rest < heap; rest++) wins |= !misere(a, b, rest);
    return memo[key] = wins;
}

int main(int count, char** words) {
    // The recursion goes millions deep, and a larger stack takes effect only in a new program.
    if (rlimit stack; getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < stack.rlim_max) {
        stack.rlim_cur = stack.rlim_max;
        if (setrlimit(RLIMIT_STACK, &stack) == 0) execv(words[0], words);
    }
    const std::string game = words[1];
    Numbers numbers{};
    length = count - 2;
    width = 64 / length;
    for (int i = 0; i < length; i++) numbers[i] = std::atoi(words[i + 2]);
    std::string answer;
    if (game == "bash") {
        most = numbers[0];
        answer = std::to_string(bash(numbers[1]));
    } else if (game == "misere") {
        most = numbers[2];
        answer = misere(numbers[0], numbers[1], numbers[3]) ? "N" : "P";
    } else {
        answer = std::to_string(game == "nim" ? nim(numbers) : staircase(numbers));
    }
    std::printf("%s %zu\n", answer.c_str(), memo.size());
    // Freeing the map is no part of the search.
    std::fflush(stdout);
    std::_Exit(0);
}
