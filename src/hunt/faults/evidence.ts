/** What a hunt saw, and the tests that the catalogue puts to it. */
import { fewestMinutes } from '../../problem/halving';
import type { Judge } from '../../problem/judges';
import { LINE_END, type Pair } from '../../problem/moves';
import type { Run } from '../verdict';

export interface Evidence {
  readonly judge: Judge;
  readonly shiftsQueue: boolean;
  /** The failure being reported. It is among `failed` too. */
  readonly failure: Run;
  readonly failed: readonly Run[];
  readonly passed: readonly Run[];
}

/** Fewer agreeing runs than this could be chance. */
export const ENOUGH_RUNS = 3;

export const minutesOf = ({ n, k }: Pair, judge: Judge): number => fewestMinutes(n, k, judge);

/** How many minutes before the cow a right search takes some cell. Negative if it never does. */
export type Lead = (pair: Pair, judge: Judge) => number;

export const leadOn =
  (cell: number): Lead =>
  (pair, judge) =>
    minutesOf(pair, judge) - fewestMinutes(pair.n, cell, judge);

/** The same for the first cell above a limit. */
export const leadAbove =
  (limit: number): Lead =>
  (pair, judge) => {
    let minutes = pair.n === 0 ? 1 : 0;
    for (let cell = pair.n + minutes; cell <= limit; cell *= 2) minutes += judge.doublingMinutes;
    return minutesOf(pair, judge) - minutes;
  };

/** A cell whose double is off the line. */
export const leadOnUpperHalf = leadAbove(LINE_END / 2);

const badIndexOf = ({ failure }: Run) =>
  typeof failure?.badIndex === 'object' ? [failure.badIndex] : [];

type IndexTest = (index: number, size: number) => boolean;

/** An overrun that takes several cases says nothing of the array's size. */
export const reportsIndex = ({ failure }: Evidence, fits: IndexTest): boolean =>
  failure.input.length === 1 && badIndexOf(failure).some(({ index, size }) => fits(index, size));

/** Then an array of this size is not the one that holds the positions. */
export const passesBeyond = ({ passed }: Evidence, size: number): boolean =>
  passed.some(({ input }) => input.some(({ n, k }) => k > n && k > size + 1));

export const answersEveryCase = ({ input, output }: Run): boolean =>
  (output.match(/\S+/g) ?? []).length >= input.length;

export const alwaysReportsIndex = (evidence: Evidence, fits: IndexTest): boolean =>
  reportsIndex(evidence, fits) &&
  evidence.failed.flatMap(badIndexOf).every(({ index, size }) => fits(index, size));

/** Python names no index. Then the runs must split as the lead does, give or take one layer. */
export function indexErrorsFollow({ failed, passed, judge }: Evidence, lead: Lead): boolean {
  const leadOf = ({ input }: Run) => Math.max(...input.map((pair) => lead(pair, judge)));
  return (
    Math.min(failed.length, passed.length) >= ENOUGH_RUNS &&
    failed.every((run) => run.failure?.badIndex === 'unnamed' && leadOf(run) >= -1) &&
    passed.every((run) => leadOf(run) <= 1)
  );
}

export const overflowsStack = ({ failure }: Run): boolean => failure?.overflowsStack === true;

export const longestOf = ({ input }: Run, judge: Judge): number =>
  Math.max(...input.map((pair) => minutesOf(pair, judge)));

/** Whether every failure is on a longer route than the passes, give or take a tenth. */
export function failsOnLongRoutes({ failed, passed, judge }: Evidence): boolean {
  const shortestFailure = Math.min(...failed.map((run) => longestOf(run, judge)));
  return (
    passed.length >= ENOUGH_RUNS &&
    passed.every((run) => longestOf(run, judge) <= shortestFailure * 1.1 + 2)
  );
}
