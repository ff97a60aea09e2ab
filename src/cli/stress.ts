import { normalize } from 'node:path';
import { examine } from '../hunt/examine';
import type { HuntOptions } from '../hunt/hunt';
import { describePass, inputHeading, inText, type HuntReport } from '../hunt/report';
import { verdictName } from '../hunt/verdict';
import { findJudge } from '../problem/judges';
import { withProgram } from '../run/solution';
import { saveCase } from '../testset/saving';
import { Survey } from '../testset/survey';
import { inputsText } from '../text/wording';
import { decide } from '../whose/decision';
import { numberOption, usageError, type Invocation } from './arguments';
import { localFiles } from './localFiles';
import { block, interruptible, openSolution, printDiagnosis, runSettings } from './running';
import { printSuggestion, suggest, suggestionAsJson } from './suggest';
import { FINDING, OK, print, printJson } from './terminal';
import { surveyFor, withSlashes } from './testFiles';

export async function run(invocation: Invocation): Promise<number> {
  const { operands, flags } = invocation;
  if (operands.length !== 1) throw usageError('stress takes one source file.');
  const source = openSolution(operands[0]!, invocation);
  const progress = progressLine();
  const evidence = await surveyFor(invocation).ofSource(withSlashes(source.path), source.text);
  const settings = { ...runSettings(invocation), judge: decide(evidence).judge };
  const options = {
    huntSeconds: numberOption(invocation, 'seconds'),
    seed: numberOption(invocation, 'seed'),
    onProgress: progress.show,
  };
  const { report, suggestion } = await interruptible((signal) =>
    withProgram(source, settings, signal, async (program) => {
      const report = await examine(program, evidence, options).finally(progress.clear);
      if (!flags.json) printReport(source.path, report);
      return { report, suggestion: flags.suggest && (await suggest(program, report, options)) };
    }),
  );

  if (suggestion && !flags.json) printSuggestion(source, report, suggestion);
  const saved =
    flags.save &&
    report.cases &&
    normalize(
      await saveCase(new Survey(localFiles), flags.save, report.cases, findJudge(report.judge)!),
    );
  if (flags.json) {
    printJson({
      ...inText(report),
      saved,
      ...(suggestion && suggestionAsJson(source, suggestion)),
    });
  } else if (saved) print(`Saved as ${saved}, with its answer file.`);
  return report.verdict === 'AC' ? OK : FINDING;
}

function printReport(source: string, report: HuntReport): void {
  const { verdict, reason, limits, input, expected } = inText(report);
  print(verdict === 'AC' ? `AC: ${describePass(report)}` : `${verdictName(verdict)}. ${reason}`);
  if (input) {
    print(block(inputHeading(report.smallest), input));
    print(block('Expected', expected));
    print(block('Actual', report.actual));
  }
  printDiagnosis(source, reason, report);
  if (report.cause) print(`Likely cause: ${report.cause}`);
  if (report.observed) print(`Observed: ${report.observed}`);
  for (const note of report.notes) print(`Note: ${note}`);
  print(`Judge: ${report.judgeReason}. Change it with --judge.`);
  if (verdict === 'CE') return;
  print(`Runs: ${report.runs}. Limits used: ${limits.seconds} s, ${limits.megabytes} MB.`);
}

/** One line that rewrites itself on a terminal. In a log, a line for each new activity. */
function progressLine(): { show: HuntOptions['onProgress']; clear: () => void } {
  const { stderr } = process;
  let lastActivity = '';
  let shownAt = 0;
  return {
    show(activity, inputsTried) {
      const isNew = activity !== lastActivity;
      lastActivity = activity;
      if (!isNew && (!stderr.isTTY || performance.now() - shownAt < 100)) return;
      shownAt = performance.now();
      const text = `Hunting: ${activity} (${inputsText(inputsTried)} tried)`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    },
    clear: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}
