import { verdictName } from '../hunt/verdict';
import { openSource } from '../run/build';
import { withProgram } from '../run/solution';
import { compareNames } from '../testset/discovery';
import { isMeantInvalid } from '../testset/names';
import { runTests, type TestResult } from '../testset/testRun';
import { Obstacle } from '../text/obstacle';
import { usageError, type Invocation } from './arguments';
import { localFiles } from './localFiles';
import { block, indented, interruptible, printDiagnosis, runSettings } from './running';
import { CANNOT, FINDING, OK, print, printJson } from './terminal';
import { openCheck } from './testFiles';

export async function run(invocation: Invocation): Promise<number> {
  const { judge, flags } = invocation;
  const [sourcePath, ...paths] = invocation.operands;
  if (!sourcePath || paths.length === 0) {
    throw usageError('test takes a source file, then test files or folders.');
  }
  const source = openSource(sourcePath);
  const settings = runSettings(invocation);
  const { check, problems, ...found } = await openCheck(paths, { judge, strict: false });
  const tests = found.tests.filter(({ path }) => !isMeantInvalid(localFiles.fullPath(path)));
  if (tests.length === 0) throw new Obstacle(`No test files in ${paths.join(', ')}.`);

  const results: (TestResult & { file: string })[] = [];
  const compileErrors = await interruptible((signal) =>
    withProgram(source, settings, signal, async (program) => {
      const errors = await program.build();
      if (errors) return errors;
      await runTests(program, tests, {
        async prepare(test) {
          const inspection = await check.check(test);
          return inspection?.reading.diagnostics.errors === 0 ? inspection : undefined;
        },
        onResult({ path }, _, result) {
          results.push({ file: path, ...result, milliseconds: Math.round(result.milliseconds) });
          if (!flags.json) printResult(sourcePath, path, result);
        },
      });
      return undefined;
    }),
  );
  if (compileErrors) {
    const noRuns = { passed: 0, failed: 0, tests: [], problems: [] };
    if (flags.json) printJson({ judge: judge.id, verdict: 'CE', ...noRuns, ...compileErrors });
    else print(verdictName('CE'));
    printDiagnosis(sourcePath, 'It does not compile.', compileErrors);
    return FINDING;
  }

  results.sort((a, b) => compareNames(a.file, b.file));
  const failures = results.filter(({ verdict }) => verdict !== 'AC');
  const [passed, failed] = [results.length - failures.length, failures.length];
  const { totals, hasFindings, summary } = check;
  if (flags.json) {
    const verdict = failures[0]?.verdict ?? (passed > 0 ? 'AC' : undefined);
    printJson({
      judge: judge.id,
      verdict,
      passed,
      failed,
      tests: results,
      problems,
    });
  } else {
    if (hasFindings) {
      print(`Some test files are wrong, and did not count against the solution. ${summary}`);
    }
    print(`${passed} passed, ${failed} failed.`);
  }
  if (totals.unreadable > 0 || totals.inputs === 0) return CANNOT;
  return failed > 0 || hasFindings ? FINDING : OK;
}

function printResult(source: string, file: string, result: TestResult): void {
  const { verdict, reason, milliseconds } = result;
  print(`${verdict.padEnd(4)}${Math.round(milliseconds).toString().padStart(5)} ms  ${file}`);
  if (verdict === 'AC') return;
  print(indented(reason));
  if (verdict === 'WA') {
    print(indented(`${block('Expected', result.expected)}\n${block('Actual', result.actual)}`));
  }
  printDiagnosis(source, reason, { line: result.line });
}
