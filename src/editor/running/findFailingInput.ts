import * as vscode from 'vscode';
import { DEFAULT_HUNT_SECONDS, hunt, type HuntOptions } from '../../hunt/hunt';
import { describePass, inText, type HuntReport } from '../../hunt/report';
import type { Judge } from '../../problem/judges';
import { checkOutput } from '../../problem/output';
import { withProgram } from '../../run/solution';
import { nameOf } from '../../testset/names';
import { abridged, inputsText, t } from '../../text/wording';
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
) {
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
        withProgram(source, settings, signal, (program) =>
          hunt(program, { huntSeconds, onProgress: reporter(progress) }),
        ),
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
    return inText(report);
  }
  const { input } = inText(report);
  const onInput = input && t('Input: {0}', abridged(input.trim().replace(/\n/g, ' / '), 80));
  markLine(marks, uri, report.line, [report.reason, onInput].filter(Boolean).join('\n'));
  const shown = { ...report, actual: abridged(report.actual ?? '') };
  await panel.showPair(failingPair(report, settings.judge), settings.judge, {
    report: shown,
    sourceUri: uri.toString(),
    sourceName,
  });
  return inText(report);
}

/** Of several cases, the first that was answered wrongly. */
const failingPair = ({ cases = [], actual = '' }: HuntReport, judge: Judge) =>
  cases[checkOutput(cases, judge, actual).wrongCases.indexOf(1)] ?? cases[0];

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
