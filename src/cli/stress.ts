import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describePass, inputHeading, verdictName, type HuntReport } from '../core/report';
import { freeStem } from '../core/tests/layouts';
import { inputsText } from '../core/words';
import { openSource } from '../runner/build';
import { unwritable } from '../runner/disk';
import { hunt, type HuntOptions } from '../runner/hunt';
import { numberOption, usageError, type Invocation } from './arguments';
import { block, interruptible, printDiagnosis, runSettings } from './running';
import { FINDING, OK, print, printJson } from './terminal';

export async function run(invocation: Invocation): Promise<number> {
  const { operands, flags } = invocation;
  if (operands.length !== 1) throw usageError('stress takes one source file.');
  const source = openSource(operands[0]!);
  const progress = progressLine();
  const options = {
    ...runSettings(invocation),
    huntSeconds: numberOption(invocation, 'seconds'),
    seed: numberOption(invocation, 'seed'),
    onProgress: progress.show,
  };
  const report = await interruptible((signal) =>
    hunt(source, { ...options, signal }).finally(progress.clear),
  );

  if (!flags.json) printReport(source.path, report);
  const saved = flags.save && report.input ? save(flags.save, report) : undefined;
  if (flags.json) printJson({ ...report, saved });
  else if (saved) print(`Saved as ${saved}, with its answer file.`);
  return report.verdict === 'AC' ? OK : FINDING;
}

function printReport(source: string, report: HuntReport): void {
  const { verdict, reason, limits } = report;
  print(verdict === 'AC' ? `AC: ${describePass(report)}` : `${verdictName(verdict)}. ${reason}`);
  if (report.input) {
    print(block(inputHeading(report.smallest), report.input));
    print(block('Expected', report.expected));
    print(block('Actual', report.actual));
  }
  printDiagnosis(source, reason, report);
  if (report.cause) print(`Likely cause: ${report.cause}`);
  for (const note of report.notes) print(`Note: ${note}`);
  if (verdict === 'CE') return;
  print(
    `Runs: ${report.runs}. Judge: ${report.judge}. Limits used: ${limits.seconds} s, ${limits.megabytes} MB.`,
  );
}

function save(folder: string, { input = '', expected = '' }: HuntReport): string {
  try {
    mkdirSync(folder, { recursive: true });
    const stem = join(folder, freeStem(readdirSync(folder)));
    writeFileSync(`${stem}.in`, input, { flag: 'wx' });
    writeFileSync(`${stem}.out`, expected, { flag: 'wx' });
    return `${stem}.in`;
  } catch (error) {
    throw unwritable(folder, error);
  }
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
