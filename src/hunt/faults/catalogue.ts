/** The known kinds of fault. It serves the hunt's causes, the test generator and the folder check. */
import { takesManyCases, type Judge } from '../../problem/judges';
import { LINE_END, type Pair, type Pairs } from '../../problem/moves';
import { template } from '../../text/wording';
import * as seen from './evidence';
import * as imitate from './imitations';

/** Whether a solution with the fault would fail on an input. */
export type Trigger = (input: Pairs, judge: Judge) => boolean;

export interface Fault {
  readonly id: string;
  /** Both go through `t`. */
  readonly name: string;
  readonly advice: string;
  readonly appliesTo?: (judge: Judge) => boolean;
  /** For a fault that prints a wrong number: each of its usual forms. */
  readonly imitations?: readonly imitate.Imitation[];
  /** For any other: the inputs that set it off, and how its failures are recognised. */
  readonly triggers?: readonly Trigger[];
  readonly isShownBy?: (evidence: seen.Evidence) => boolean;
}

const anyCase =
  (test: (pair: Pair, judge: Judge) => boolean): Trigger =>
  (input, judge) =>
    input.some((pair) => test(pair, judge));

const reaches = (lead: seen.Lead) => anyCase((pair, judge) => lead(pair, judge) > 0);
const takesAtLeast = (minutes: number) =>
  anyCase((pair, judge) => seen.minutesOf(pair, judge) >= minutes);
const isSameCell = anyCase(({ n, k }) => n === k);
/** From a low start, a search that lasts this long holds thousands of cells in its queue. */
const hasWideSearch = anyCase(
  (pair, judge) => pair.n <= 1000 && seen.leadOnUpperHalf(pair, judge) > 3,
);

export const SLOW_QUEUE_ADVICE = template(
  'Removing the first item of an array moves all the others. Use a deque, or a head index.',
);

/** When several fit the evidence the first is named, so the more specific come first. */
const FAULTS: readonly Fault[] = [
  {
    id: 'count-read-as-n',
    name: template('The count line is read as N'),
    advice: template('Read the number of cases first, then that many pairs.'),
    appliesTo: (judge) => judge.layout === 'counted',
    imitations: [imitate.countReadAsN],
  },
  {
    id: 'first-case-only',
    name: template('Only the first case is answered'),
    advice: template('This judge gives several pairs. Read and answer them in a loop.'),
    appliesTo: takesManyCases,
    imitations: [imitate.firstCaseOnly],
  },
  {
    id: 'state-kept',
    name: template('State is kept between cases'),
    advice: template(
      'Each case passes alone. Reset the queue, the marks and any memo before every search.',
    ),
    appliesTo: takesManyCases,
    triggers: [
      (input, judge) =>
        input.slice(1).some(({ n, k }, index) => {
          const before = input[index]!;
          return n !== k && k !== before.k && seen.leadOn(k)(before, judge) >= 0;
        }),
    ],
    isShownBy: ({ failure, passed }) =>
      failure.input.length > 1 &&
      // What takes many cases to show is something else, such as a counter that overflows.
      failure.input.length <= 3 &&
      (failure.verdict === 'RE' || (failure.verdict === 'WA' && seen.answersEveryCase(failure))) &&
      failure.input.every(({ n, k }) =>
        passed.some(({ input }) => input.length === 1 && input[0]!.n === n && input[0]!.k === k),
      ),
  },
  {
    id: 'same-cell',
    name: template('N = K is mishandled'),
    advice: template('The answer is then 0. Test for the cow before the first move.'),
    imitations: [imitate.leavesAndReturns],
    triggers: [anyCase(({ n, k }) => n === k && n > 0)],
    isShownBy: ({ failed, passed, judge }) =>
      Math.min(failed.length, passed.length) >= seen.ENOUGH_RUNS &&
      failed.every((run) => isSameCell(run.input, judge)) &&
      passed.every((run) => run.input.every(({ n, k }) => n !== k || n === 0)),
  },
  {
    id: 'zero-means-unvisited',
    name: template('0 means both "start" and "unvisited"'),
    advice: template(
      'The start is then visited again. Mark unvisited cells with -1, or keep a separate array.',
    ),
    appliesTo: (judge) => judge.lowest === 0 && judge.doublingMinutes > 0,
    imitations: [imitate.startMarkedLate],
  },
  {
    id: 'swapped',
    name: template('N and K are swapped when N > K'),
    advice: template(
      'The farmer cannot halve his position. With the cow behind him, the answer is N − K.',
    ),
    imitations: [imitate.swapped],
  },
  {
    id: 'doubling-not-free',
    name: template('Doubling is charged a minute'),
    advice: template('Under this judge, doubling takes no time.'),
    appliesTo: (judge) => judge.doublingMinutes === 0,
    imitations: [imitate.doublingTakesAMinute],
  },
  {
    id: 'step-marks-first',
    name: template('A step marks a cell before the free doubling does'),
    advice: template('Try the doubling first, or let a faster arrival replace a slower one.'),
    appliesTo: (judge) => judge.doublingMinutes === 0,
    imitations: imitate.stepsMarkFirst,
  },
  {
    id: 'one-to-two-merged',
    name: template('1 + 1 and 1 × 2 are counted as one route'),
    advice: template('Routes are counted by their moves, so these are two.'),
    appliesTo: (judge) => judge.alsoPrints === 'count',
    imitations: [imitate.oneToTwoMerged],
  },
  {
    id: 'never-passes-cow',
    name: template('The search never goes past the cow'),
    advice: template(
      'A fastest route may double past K and step back. Bound the search by 100000, not by K.',
    ),
    imitations: [imitate.neverPassesTheCow],
  },
  {
    id: 'greedy',
    name: template('Doubling is chosen greedily'),
    advice: template(
      'The best choice depends on later moves. Try all three moves in a breadth-first search.',
    ),
    imitations: imitate.greedy,
  },
  {
    id: 'read-before-check',
    name: template('An array is read before the range check'),
    advice: template(
      'From 0, a step back is index -1. Check the range first, then look at the array.',
    ),
    triggers: [reaches(seen.leadOn(0))],
    isShownBy: (evidence) => seen.reportsIndex(evidence, (index) => index === -1),
  },
  {
    id: 'array-too-small',
    name: template('An array is far too small'),
    advice: template('The search can use every position from 0 to 100000, whatever N and K are.'),
    triggers: [anyCase(({ k }) => k > LINE_END * 0.9)],
    isShownBy: (evidence) =>
      seen.reportsIndex(
        evidence,
        (index, size) =>
          index >= size && size >= 100 && size < LINE_END && !seen.passesBeyond(evidence, size),
      ),
  },
  {
    id: 'array-one-short',
    name: template('An array is one cell short'),
    advice: template(
      'Positions 0 to 100000 need 100001 cells, and an index must stay below the size.',
    ),
    triggers: [anyCase(({ k }) => k === LINE_END), reaches(seen.leadOn(LINE_END))],
    isShownBy: (evidence) =>
      seen.alwaysReportsIndex(evidence, (index, size) => index === size && size >= LINE_END) ||
      seen.indexErrorsFollow(evidence, seen.leadOn(LINE_END)),
  },
  {
    id: 'no-upper-bound',
    name: template('2X is used as an index with no upper bound'),
    advice: template('Check that 2X is at most 100000 before the array is read or written.'),
    // An array of twice the size puts the fault off by one more doubling.
    triggers: [
      anyCase((pair, judge) => seen.leadAbove(4 * LINE_END)(pair, judge) > 0 && pair.n < pair.k),
    ],
    isShownBy: (evidence) =>
      seen.reportsIndex(evidence, (index, size) => index > size && size >= LINE_END) ||
      seen.indexErrorsFollow(evidence, seen.leadOnUpperHalf),
  },
  {
    id: 'route-by-recursion',
    name: template('The route is rebuilt by recursion, or copied for each cell'),
    advice: template(
      'A route can have 100001 positions. Keep one parent per cell, and follow them in a loop.',
    ),
    appliesTo: (judge) => judge.alsoPrints === 'route',
    triggers: [takesAtLeast(LINE_END / 2)],
    isShownBy: (evidence) =>
      seen.longestOf(evidence.failure, evidence.judge) >= 500 &&
      (seen.overflowsStack(evidence.failure) ||
        (['MLE', 'TLE'].includes(evidence.failure.verdict) && seen.failsOnLongRoutes(evidence))),
  },
  {
    id: 'unbounded-search',
    name: template('The search has no visited set or no bounds, or goes depth first'),
    advice: template('Visit each position from 0 to 100000 at most once, in order of minutes.'),
    triggers: [takesAtLeast(100)],
    isShownBy: (evidence) =>
      (evidence.failure.verdict === 'MLE' || seen.overflowsStack(evidence.failure)) &&
      seen.longestOf(evidence.failure, evidence.judge) >= 8 &&
      seen.longestOf(evidence.failure, evidence.judge) < 500 &&
      seen.failsOnLongRoutes(evidence),
  },
  {
    id: 'slow-queue',
    name: template('The queue is slow'),
    advice: SLOW_QUEUE_ADVICE,
    triggers: [hasWideSearch],
    isShownBy: ({ failure, passed, shiftsQueue, judge }) =>
      failure.verdict === 'TLE' &&
      passed.length >= seen.ENOUGH_RUNS &&
      shiftsQueue &&
      failure.input.some((pair) => seen.leadAbove(LINE_END / 10)(pair, judge) > 0) &&
      // A search without a visited set is slow too, but it never gets through a long route.
      passed.some((run) => seen.longestOf(run, judge) >= 100),
  },
];

export const faultsFor = (judge: Judge): Fault[] =>
  FAULTS.filter((fault) => fault.appliesTo?.(judge) ?? true);

export const misleads =
  (imitation: imitate.Imitation): Trigger =>
  (input, judge) =>
    !imitate.printsAs(imitation(input, judge), imitate.rightNumbers(input, judge), judge);

/** A set of tests stops a kind of fault only when it sets off every one of these. */
export const triggersOf = (fault: Fault): Trigger[] => [
  ...(fault.imitations ?? []).map(misleads),
  ...(fault.triggers ?? []),
];
