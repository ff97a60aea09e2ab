import { t } from '../text/wording';
import { usageError, type Invocation } from './arguments';
import { CANNOT, FINDING, OK, print, printJson } from './terminal';
import { openCheck } from './testFiles';

export async function run({ operands, judge, flags }: Invocation): Promise<number> {
  if (operands.length === 0) throw usageError('check needs a file or a folder.');
  const { check, tests, problems, errors } = await openCheck(operands, {
    judge,
    strict: flags.strict === true,
  });
  for (const test of tests) await check.check(test);

  const { totals, coverage, summary, hasFindings, otherJudgeNote } = check;
  // What one named file lets through is not worth a note.
  const missed = tests.length === 1 && tests[0]!.isNamed ? [] : coverage.missed;
  if (flags.json) {
    const faultsLetThrough = missed.map(({ id, name }) => ({ id, name }));
    printJson({ judge: judge.id, summary, ...totals, problems, errors, faultsLetThrough });
  } else {
    if (missed.length > 0) {
      print(
        `Note: under the judge ${judge.id}, a solution with one of these faults could pass these tests:`,
      );
      for (const { name } of missed) print(`  - ${t(name)}`);
    }
    if (otherJudgeNote) print(`Note: ${otherJudgeNote} See --judge.`);
    print(summary);
  }
  return totals.unreadable > 0 || totals.inputs === 0 ? CANNOT : hasFindings ? FINDING : OK;
}
