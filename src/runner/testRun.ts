/** Runs a solution on test files. The judge is always our own answer, never the answer file. */
import type { Verdict } from '../core/faults/evidence';
import { formatInput, formatOutput } from '../core/format';
import { goodPairs } from '../core/input/cases';
import type { Inspection } from '../core/tests/inspection';
import { firstResult } from './lanes';
import type { Diagnosis, Solution } from './solution';

export interface TestResult extends Partial<Diagnosis> {
  readonly verdict: Verdict;
  readonly reason: string;
  readonly milliseconds: number;
  /** Only for a failure. */
  readonly input?: string;
  readonly expected?: string;
  readonly actual?: string;
}

export interface TestListener<Test> {
  /** Returns nothing for a test that is not to be run, such as an invalid input. */
  prepare(test: Test): Promise<Inspection | undefined>;
  onResult(test: Test, inspection: Inspection, result: TestResult): void;
}

export async function runTests<Test>(
  solution: Solution,
  tests: readonly Test[],
  listener: TestListener<Test>,
): Promise<void> {
  const timedOut: [Test, Inspection][] = [];
  await firstResult(tests, async (test) => {
    const inspection = await listener.prepare(test);
    if (!inspection) return;
    const result = await runOne(solution, inspection);
    if (result.verdict === 'TLE') timedOut.push([test, inspection]);
    else listener.onResult(test, inspection, result);
  });
  // A cold start or a busy core can cause a time-out, so each gets a second run, alone.
  for (const [test, inspection] of timedOut) {
    listener.onResult(test, inspection, await runOne(solution, inspection));
  }
}

/** The program gets the strict form of the input, as it would from a judge. */
async function runOne(solution: Solution, { reading, judge }: Inspection): Promise<TestResult> {
  const pairs = goodPairs(reading.cases);
  const run = await solution.run(pairs, reading.layout);
  const { verdict, reason, milliseconds } = run;
  if (verdict === 'AC') return { verdict, reason, milliseconds };
  return {
    ...(verdict === 'RE' && (await solution.diagnoseCrash(run, reading.layout))),
    verdict,
    reason,
    milliseconds,
    input: formatInput(pairs, reading.layout),
    expected: formatOutput(pairs, judge),
    actual: run.output,
  };
}
