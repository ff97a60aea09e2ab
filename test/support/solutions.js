// One right solution in each language, for any judge. Tests make faulty ones by editing it.
const assert = require('node:assert/strict');

/** C, C++, Java and JavaScript share this text, so one edit serves all four. */
const search = (judge) => `
FUNCTION solve(int n, int k) {
  /* before */
  for (int i = 0; i < SIZE; i++) minutes[i] = -1;
  head = tail = 1;
  minutes[n] = 0;
  ways[n] = 1;
  queue[tail++] = n;
  while (head < tail) {
    int x = queue[head++];
    if (x == k) break;
    for (int move = 0; move < 3; move++) {
      int y = move == 0 ? 2 * x : move == 1 ? x - 1 : x + 1;
      int cost = move == 0 ? ${judge === 'boj13549' ? 0 : 1} : 1;
      if (y < 0 || y > 100000) continue;
      if (minutes[y] == -1 || minutes[y] > minutes[x] + cost) {
        minutes[y] = minutes[x] + cost;
        parent[y] = x;
        ways[y] = 0;
        queue[cost == 0 ? --head : tail++] = y;
      }
      ${judge === 'boj12851' ? 'if (minutes[y] == minutes[x] + cost) ways[y] += ways[x];' : ''}
    }
  }
  return minutes[k];
}

FUNCTION route(int n, int k) {
  int length = 0;
  for (int x = k; x != n; x = parent[x]) queue[length++] = x;
  put(n);
  while (length > 0) put(queue[--length]);
  return 0;
}

FUNCTION answer(int n, int k) {
  put(solve(n, k));
  ${{ boj12851: 'put(ways[k]);', boj13913: 'route(n, k);' }[judge] ?? ''}
  return 0;
}

FUNCTION run() {
  ${judge === 'luogu' ? 'take();' : ''}
  for (int n = take(); n >= 0; n = take()) answer(n, take());
  return 0;
}
`;

const native = (header) => (judge) => `#include <${header}>
#define SIZE 100001
int minutes[SIZE], parent[SIZE], ways[SIZE], queue[400000], head, tail;
int take() { int number; return scanf("%d", &number) == 1 ? number : -1; }
void put(int number) { printf("%d\\n", number); }
${search(judge).replaceAll('FUNCTION', 'int')}
int main() { /* start */ return run(); }
`;

const SOURCES = {
  c: native('stdio.h'),
  cpp: native('cstdio'),
  java: (judge) => `import java.io.*;
public class Main {
static final int SIZE = 100001;
static int[] minutes = new int[SIZE], parent = new int[SIZE], ways = new int[SIZE], queue = new int[400000];
static int head, tail;
static StreamTokenizer in;
static PrintWriter out;
static int take() { try { return in.nextToken() == StreamTokenizer.TT_EOF ? -1 : (int) in.nval; } catch (IOException e) { return -1; } }
static void put(int number) { out.println(number); }
${search(judge).replaceAll('FUNCTION', 'static int')}
public static void main(String[] args) throws IOException {
  in = new StreamTokenizer(new InputStreamReader(System.in));
  out = new PrintWriter(System.out);
  /* start */ run();
  out.close();
}
}
`,
  js: (judge) => `const SIZE = 100001;
const [minutes, parent, ways, queue] = [SIZE, SIZE, SIZE, 400000].map((size) => new Int32Array(size));
const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number).reverse();
const printed = [];
let head, tail;
const take = () => numbers.pop() ?? -1;
const put = (number) => printed.push(number);
${search(judge).replaceAll('FUNCTION', 'function').replaceAll('int n, int k', 'n, k').replaceAll('int ', 'let ')}
/* start */ run();
console.log(printed.join('\\n'));
`,
  py: (judge) => `import sys
from collections import deque
SIZE = 100001
parent, ways = [0] * SIZE, [0] * SIZE
# start

def solve(n, k):
    # before
    minutes = [-1] * SIZE
    minutes[n], ways[n] = 0, 1
    queue = deque([n])
    while queue:
        x = queue.popleft()
        if x == k: break
        for y, cost in ((2 * x, ${judge === 'boj13549' ? 0 : 1}), (x - 1, 1), (x + 1, 1)):
            if y < 0 or y > 100000: continue
            if minutes[y] == -1 or minutes[y] > minutes[x] + cost:
                minutes[y], parent[y], ways[y] = minutes[x] + cost, x, 0
                queue.append(y) if cost else queue.appendleft(y)
            ${judge === 'boj12851' ? 'if minutes[y] == minutes[x] + cost: ways[y] += ways[x]' : ''}
    return minutes[k]

def route(n, k):
    cells = [k]
    while cells[-1] != n: cells.append(parent[cells[-1]])
    return cells[::-1]

numbers = list(map(int, sys.stdin.read().split()))${judge === 'luogu' ? '[1:]' : ''}
for n, k in zip(numbers[::2], numbers[1::2]):
    print(solve(n, k))
    ${{ boj12851: 'print(ways[k])', boj13913: 'print(*route(n, k))' }[judge] ?? ''}
`,
};

/** `edits` are pairs: a text or pattern that must be there, and what replaces it. */
function solution(language, judge = 'poj', edits = []) {
  let text = SOURCES[language](judge);
  for (let index = 0; index < edits.length; index += 2) {
    const edited = text.replace(edits[index], edits[index + 1]);
    assert.notEqual(edited, text, `the ${language} solution has no ${edits[index]}`);
    text = edited;
  }
  return text;
}

module.exports = { LANGUAGES: Object.keys(SOURCES), solution };
