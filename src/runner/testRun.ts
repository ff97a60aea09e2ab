/** Runs a solution on test files. The judge is always our own answer, never the answer file. */
import type { Verdict } from '../core/faults/evidence';
import { formatInput, formatOutput } from '../core/format';
import { goodPairs } from '../core/input/cases';
import type { Layout } from '../core/judges';
import { checkOutput } from '../core/output';
import type { Inspection } from '../core/tests/inspection';
import { t } from '../core/words';
import type { Diagnosis } from './diagnosis';
import { firstResult } from './lanes';
import type { Solution } from './solution';
import type { Run } from './verdict';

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

/** The program gets the strict form of the input, so under a one-pair judge, a run for each pair. */
async function runOne(solution: Solution, { reading, judge }: Inspection): Promise<TestResult> {
  const pairs = goodPairs(reading.cases);
  const inputs = judge.layout === 'one' ? pairs.map((pair) => [pair]) : [pairs];
  let milliseconds = 0;
  for (const input of inputs) {
    const run = await solution.run(input, reading.layout);
    if (run.verdict !== 'AC') return describeFailure(solution, run, reading.layout);
    milliseconds = Math.max(milliseconds, run.milliseconds);
  }
  return { verdict: 'AC', reason: '', milliseconds };
}

async function describeFailure(solution: Solution, run: Run, layout: Layout): Promise<TestResult> {
  const { judge } = solution;
  const { verdict, reason, milliseconds, input, output } = run;
  const mayBeForOnePair =
    verdict === 'WA' &&
    !judge.layout &&
    checkOutput(input.slice(0, 1), judge, output).problems.errors === 0;
  return {
    ...(verdict === 'RE' && (await solution.diagnoseCrash(run, layout))),
    verdict,
    reason: mayBeForOnePair
      ? `${reason} ${t('If it is written for one pair, select a judge that takes one.')}`
      : reason,
    milliseconds,
    input: formatInput(input, layout),
    expected: formatOutput(input, judge),
    actual: output,
  };
}
