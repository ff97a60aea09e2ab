import * as vscode from 'vscode';
import { goodPairs } from '../../core/input/cases';
import { readInput } from '../../core/input/reader';
import type { Judge } from '../../core/judges';
import { checkOutput } from '../../core/output';
import { abridged, describePass, type HuntReport } from '../../core/report';
import { nameOf } from '../../core/tests/layouts';
import { inputsText, t } from '../../core/words';
import { DEFAULT_HUNT_SECONDS, hunt, type HuntOptions } from '../../runner/hunt';
import { commandId } from '../commands';
import { asPlainText, tell } from '../notifications';
import type { Panel } from '../panel/panel';
import {
  chooseSource,
  markLine,
  mayRunCode,
  positiveSetting,
  prepareSource,
  untilCancelled,
} from './source';

const LONGER = 5;
const PROGRESS_INTERVAL_MS = 100;

export async function findFailingInput(
  given: unknown,
  options: unknown,
  panel: Panel,
  marks: vscode.DiagnosticCollection,
): Promise<HuntReport | undefined> {
  const uri = mayRunCode() ? await chooseSource(given) : undefined;
  if (!uri) return undefined;
  const { source, settings } = await prepareSource(uri);
  const { seconds } = (options ?? {}) as { seconds?: unknown };
  const usualSeconds = positiveSetting(uri, 'huntSeconds') ?? DEFAULT_HUNT_SECONDS;
  const huntSeconds = typeof seconds === 'number' && seconds > 0 ? seconds : usualSeconds;
  const sourceName = nameOf(uri.path);
  marks.delete(uri);

  const report = await vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: asPlainText(sourceName),
      cancellable: true,
    },
    (progress, token) =>
      untilCancelled(token, (signal) =>
        hunt(source, { ...settings, huntSeconds, signal, onProgress: reporter(progress) }),
      ),
  );
  if (!report) return undefined;

  if (report.verdict === 'AC') {
    const huntLonger = () =>
      vscode.commands.executeCommand(commandId('findFailingInput'), uri, {
        seconds: huntSeconds * LONGER,
      });
    const message = [`${sourceName}: ${describePass(report)}`, ...report.notes].join(' ');
    tell(report.notes.length > 0 ? 'warning' : 'information', message, {
      [t('Hunt for {0} s', huntSeconds * LONGER)]: huntLonger,
    });
    panel.dropFinding(uri);
    return report;
  }
  const onInput =
    report.input && t('Input: {0}', abridged(report.input.trim().replace(/\n/g, ' / '), 80));
  markLine(marks, uri, report.line, [report.reason, onInput].filter(Boolean).join('\n'));
  const shown = {
    ...report,
    expected: abridged(report.expected ?? ''),
    actual: abridged(report.actual ?? ''),
  };
  await panel.showPair(failingPair(report, settings.judge), settings.judge, {
    report: shown,
    sourceUri: uri.toString(),
    sourceName,
  });
  return report;
}

/** Of several cases, the first that was answered wrongly. */
function failingPair({ input, actual = '' }: HuntReport, judge: Judge) {
  if (!input) return undefined;
  const pairs = goodPairs(readInput(input, judge).cases);
  return pairs[checkOutput(pairs, judge, actual).wrongCases.indexOf(1)] ?? pairs[0];
}

function reporter(
  progress: vscode.Progress<{ message: string; increment: number }>,
): HuntOptions['onProgress'] {
  let shownAt = -Infinity;
  let shownDone = 0;
  return (activity, inputsTried, done) => {
    if (performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
    shownAt = performance.now();
    progress.report({
      message: t('{0} ({1} tried)', activity, inputsText(inputsTried)),
      increment: (done - shownDone) * 100,
    });
    shownDone = done;
  };
}
