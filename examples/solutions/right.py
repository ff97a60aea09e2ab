import sys
from collections import deque

for line in sys.stdin:
    n, k = map(int, line.split())
    minutes = {n: 0}
    queue = deque([n])
    while k not in minutes:
        x = queue.popleft()
        for y in (2 * x, x - 1, x + 1):
            if 0 <= y <= 100000 and y not in minutes:
                minutes[y] = minutes[x] + 1
                queue.append(y)
    print(minutes[k])
