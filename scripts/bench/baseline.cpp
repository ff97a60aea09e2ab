// What a fast accepted solution looks like: recursion on halves, with scanf and no validation.
#include <algorithm>
#include <cstdio>

int minutes(int n, int k) {
    if (k <= n) return n - k;
    if (k == 1) return 1;
    if (k % 2 == 0) return std::min(k - n, 1 + minutes(n, k / 2));
    return 1 + std::min(minutes(n, k - 1), minutes(n, k + 1));
}

int main() {
    for (int n, k; scanf("%d %d", &n, &k) == 2;) printf("%d\n", minutes(n, k));
}
