/** What solutions with known faults print. Each returns the numbers that its output begins with. */
import { countRoutes, fewestMinutes } from '../../problem/halving';
import type { Judge } from '../../problem/judges';
import { isOnLine, type Pair, type Pairs } from '../../problem/moves';

export type Imitation = (input: Pairs, judge: Judge) => number[];

const perCase =
  (minutes: (pair: Pair, judge: Judge) => number): Imitation =>
  (input, judge) =>
    input.map((pair) => minutes(pair, judge));

const right = ({ n, k }: Pair, judge: Judge) => fewestMinutes(n, k, judge);

export const rightNumbers: Imitation = (input, judge) =>
  input.flatMap((pair) =>
    judge.alsoPrints === 'count'
      ? [right(pair, judge), countRoutes(pair.n, pair.k)]
      : right(pair, judge),
  );

/** Where more follows the minutes, an imitation speaks only for the start of the output. */
export const printsAs = (imitated: number[], printed: (number | string)[], judge: Judge): boolean =>
  (judge.alsoPrints !== undefined || imitated.length === printed.length) &&
  imitated.every((number, index) => String(number) === String(printed[index]));

/** With 0 as the mark of an unvisited cell, 0 × 2 marks the start itself as one minute away. */
export const startMarkedLate = perCase(
  (pair, judge) => right(pair, judge) + (pair.n === 0 && pair.k > 0 ? 1 : 0),
);

/** The cow is looked for only after a move, so the farmer leaves and comes back. */
export const leavesAndReturns = perCase((pair, judge) =>
  pair.n !== pair.k ? right(pair, judge) : pair.n === 0 ? 1 : 2,
);

export const swapped = perCase(({ n, k }, judge) =>
  fewestMinutes(Math.min(n, k), Math.max(n, k), judge),
);

const greedyForward = (shouldDouble: (cell: number, k: number) => boolean) =>
  perCase(({ n, k }, judge) => {
    let minutes = n === 0 && k > 0 ? 1 : 0;
    let cell = n + minutes;
    for (; cell < k && shouldDouble(cell, k); cell *= 2) minutes += judge.doublingMinutes;
    return minutes + Math.abs(k - cell);
  });

const greedyBackward = (stepFromOdd: 1 | -1, mayWalk: boolean) =>
  perCase(({ n, k }, judge) => {
    let minutes = 0;
    let best = Infinity;
    let cell = k;
    while (cell > n) {
      if (mayWalk) best = Math.min(best, minutes + cell - n);
      minutes += cell % 2 === 0 ? judge.doublingMinutes : 1;
      cell = cell % 2 === 0 ? cell / 2 : cell === 1 ? 0 : cell + stepFromOdd;
    }
    return Math.min(best, minutes + n - cell);
  });

export const greedy: readonly Imitation[] = [
  greedyForward((cell, k) => 2 * cell <= k),
  greedyForward((cell, k) => Math.abs(2 * cell - k) < k - cell),
  greedyForward((cell, k) => Math.abs(2 * cell - k) <= k - cell),
  greedyForward(() => true),
  ...[true, false].flatMap((mayWalk) => [greedyBackward(-1, mayWalk), greedyBackward(1, mayWalk)]),
];

/** A search that marks a cell for good when it first queues it. */
function markingSearch(
  { n, k }: Pair,
  movesFrom: (cell: number) => (readonly [cell: number, minutes: number])[],
): number {
  const minute = new Map([[n, 0]]);
  const queue = [n];
  for (let head = 0; head < queue.length && !minute.has(k);) {
    const cell = queue[head++]!;
    for (const [next, cost] of movesFrom(cell)) {
      if (!isOnLine(next) || minute.has(next)) continue;
      minute.set(next, minute.get(cell)! + cost);
      queue[cost === 0 ? --head : queue.length] = next;
    }
  }
  return minute.get(k) ?? -1;
}

export const neverPassesTheCow = perCase((pair, judge) =>
  pair.n >= pair.k
    ? pair.n - pair.k
    : markingSearch(pair, (cell) =>
        (
          [
            [2 * cell, judge.doublingMinutes],
            [cell - 1, 1],
            [cell + 1, 1],
          ] as const
        ).filter(([next]) => next <= pair.k),
      ),
);

export const stepsMarkFirst: readonly Imitation[] = [1, -1].map((step) =>
  perCase((pair) =>
    markingSearch(pair, (cell) => [
      [cell + step, 1],
      [cell - step, 1],
      [2 * cell, 0],
    ]),
  ),
);

export const doublingTakesAMinute = perCase(({ n, k }) =>
  fewestMinutes(n, k, { doublingMinutes: 1 }),
);

export const countReadAsN: Imitation = (input, judge) => [
  fewestMinutes(input.length, input[0]!.n, judge),
];

export const firstCaseOnly: Imitation = (input, judge) => [right(input[0]!, judge)];

/** Every route that goes from 1 to 2 is counted once where it should be counted twice. */
export const oneToTwoMerged: Imitation = (input, judge) =>
  input.flatMap(({ n, k }) => {
    const minutes = fewestMinutes(n, k, judge);
    const isOnTheWay = fewestMinutes(n, 1, judge) + 1 + fewestMinutes(2, k, judge) === minutes;
    const lost = isOnTheWay ? countRoutes(n, 1) * countRoutes(2, k) : 0;
    return [minutes, countRoutes(n, k) - lost];
  });
