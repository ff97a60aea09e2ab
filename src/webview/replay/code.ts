/** The search as pseudocode, for one judge's rules. */
import { takesManyCases, type Judge } from '../../problem/judges';
import { LINE_END } from '../../problem/moves';
import type { Timeline } from './timeline';

export interface CodeLine {
  readonly text: string;
  /** How often it acted in the last step. A test acts when it holds. */
  readonly times: number;
}

export function codeOf(judge: Judge, timeline: Timeline): CodeLine[] {
  const { position, entries, end, search, lastStep } = timeline;
  // The step that takes the cow is about her alone.
  const acted = (times: number) => (search.caught ? 0 : times);
  const { taken, ties, fates } = lastStep;
  const counts = judge.alsoPrints === 'count';
  const queueing: [string, number][] =
    judge.doublingMinutes === 0
      ? [
          ['m = minute[x] + (0 if ×2 else 1)', 0],
          ['if minute[y] ≤ m: skip', fates.seen],
          ['minute[y] = m; parent[y] = x', 0],
          ['if ×2: queue.push_front(y)', fates.queuedFirst],
          ['else: queue.push_back(y)', fates.queued],
        ]
      : [
          ['if y in minute: skip', fates.seen],
          ['minute[y] = minute[x] + 1', 0],
          [counts ? 'ways[y] = ways[x]' : 'parent[y] = x', 0],
          ['queue.push_back(y)', fates.queued],
        ];
  if (counts) {
    queueing.unshift(['if minute[y] == minute[x] + 1:', 0], ['  ways[y] += ways[x]', ties]);
  }
  const start =
    judge.doublingMinutes === 0 ? 'minute = ∞; ' : takesManyCases(judge) ? 'minute = {}; ' : '';
  const printed = { count: ', ways[K]', route: ', parents from K', none: '' };
  const lines: [string, number | boolean][] = [
    [`${start}minute[N] = 0${counts ? '; ways[N] = 1' : ''}`, false],
    ['queue = [N]', position === 0],
    ['while queue is not empty:', false],
    ['  x = queue.pop_front()', acted(taken)],
    ['  if x == K: stop', position === entries && position < end],
    ['  for y in 2*x, x-1, x+1:', false],
    [`    if y < 0 or y > ${LINE_END}: skip`, acted(fates.offLine)],
    ...queueing.map(([text, times]): [string, number] => [`    ${text}`, acted(times)]),
    [
      `print minute[K]${printed[judge.alsoPrints ?? 'none']}`,
      position > entries || position === end,
    ],
  ];
  return lines.map(([text, times]) => ({ text, times: Number(times) }));
}
