/** Names a cause only when the runs bear it out. */
import type { Judge } from '../../problem/judges';
import { LINE_END, type Pairs } from '../../problem/moves';
import { randomPair, seededRandom, smallPairs } from '../probes';
import type { Run } from '../verdict';
import { faultsFor, misleads, type Fault } from './catalogue';
import { ENOUGH_RUNS, type Evidence } from './evidence';
import { printsAs, type Imitation } from './imitations';

export function findCause(evidence: Evidence): Fault | undefined {
  return faultsFor(evidence.judge).find(
    (fault) =>
      fault.isShownBy?.(evidence) ||
      (evidence.failed.length >= ENOUGH_RUNS &&
        fault.imitations?.some((imitation) => matchesEveryRun(imitation, evidence))),
  );
}

/** More inputs to run before naming a cause: where a suspect and the right answer part, and others. */
export function crossExamination(evidence: Evidence): Pairs[] {
  const { judge, failure } = evidence;
  // Each run into a limit takes long. One long route with a short queue tells a slow queue from the rest.
  if (failure.verdict === 'TLE') return [[{ n: LINE_END, k: LINE_END - 200 }]];
  if (failure.verdict !== 'WA' && failure.verdict !== 'RE') return [];

  const random = seededRandom(1);
  const suspects = faultsFor(judge)
    .flatMap((fault) => fault.imitations ?? [])
    .filter((imitation) => matchesEveryRun(imitation, evidence));
  const repeated = [2, 3, 4].map((count) => Array(count).fill(failure.input[0]) as Pairs);
  return [
    ...(failure.input.length > 1
      ? [...failure.input.slice(0, 10).map((pair) => [pair]), ...repeated]
      : []),
    ...suspects.flatMap((imitation) => witnesses(imitation, judge)),
    ...[2, 9, 40].map((cell) => [{ n: cell, k: cell }]),
    ...Array.from({ length: 8 }, () => [randomPair(judge, random)]),
  ];
}

function witnesses(imitation: Imitation, judge: Judge): Pairs[] {
  const found: Pairs[] = [];
  for (const pair of smallPairs(judge)) {
    if (found.length > ENOUGH_RUNS || pair.k > 40) break;
    if (misleads(imitation)([pair], judge)) found.push([pair]);
  }
  return found;
}

function matchesEveryRun(imitation: Imitation, { failed, passed, judge }: Evidence): boolean {
  const matches = ({ input, output }: Run) =>
    printsAs(imitation(input, judge), output.trim().split(/\s+/, 2 * input.length + 1), judge);
  return failed.every((run) => run.verdict === 'WA' && matches(run)) && passed.every(matches);
}
