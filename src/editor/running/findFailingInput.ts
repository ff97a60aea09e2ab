import * as vscode from 'vscode';
import { examine } from '../../hunt/examine';
import { DEFAULT_HUNT_SECONDS, type HuntOptions } from '../../hunt/hunt';
import { describePass, inText, type HuntReport } from '../../hunt/report';
import { findJudge, type Judge } from '../../problem/judges';
import { checkOutput } from '../../problem/output';
import { withProgram } from '../../run/solution';
import { nameOf } from '../../testset/names';
import { abridged, inputsText, t } from '../../text/wording';
import { runCommand } from '../commands';
import { asPlainText, tell } from '../notifications';
import type { Panel } from '../panel/panel';
import { changeJudgeButton } from '../selectJudge';
import { settingsFor } from '../settings';
import { judgedSource } from './judgedSource';
import { chooseSource, markLine, mayRunCode, positiveSetting, untilCancelled } from './source';

const LONGER = 5;
const PROGRESS_INTERVAL_MS = 100;

export async function findFailingInput(
  given: unknown,
  options: unknown,
  panel: Panel,
  marks: vscode.DiagnosticCollection,
) {
  const uri = mayRunCode() ? await chooseSource(given) : undefined;
  const judged = uri && (await judgedSource(uri));
  if (!uri || !judged) return undefined;
  const { source, settings, evidence } = judged;
  const { seconds } = (options ?? {}) as { seconds?: unknown };
  // Only a time that the user has given may cut the fixed inputs short.
  const { globalValue, workspaceValue, workspaceFolderValue } =
    settingsFor(uri).inspect('huntSeconds') ?? {};
  const ownSeconds =
    (workspaceFolderValue ?? workspaceValue ?? globalValue)
      ? positiveSetting(uri, 'huntSeconds')
      : undefined;
  const huntSeconds = typeof seconds === 'number' && seconds > 0 ? seconds : ownSeconds;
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
          examine(program, evidence, { huntSeconds, onProgress: reporter(progress) }),
        ),
      ),
  );
  if (!report) return undefined;

  if (report.verdict === 'AC') {
    const longer = (huntSeconds ?? DEFAULT_HUNT_SECONDS) * LONGER;
    const message = [
      `${sourceName}: ${describePass(report)}`,
      t('Judge: {0}.', report.judgeReason!),
      ...report.notes,
    ];
    tell(report.notes.length > 0 ? 'warning' : 'information', message.join(' '), {
      [t('Hunt for {0} s', longer)]: () => runCommand('findFailingInput', uri, { seconds: longer }),
      ...changeJudgeButton(uri, 'findFailingInput'),
    });
    panel.dropFinding(uri);
    return inText(report);
  }
  const { input } = inText(report);
  const onInput = input && t('Input: {0}', abridged(input.trim().replace(/\n/g, ' / '), 80));
  markLine(marks, uri, report.line, [report.reason, onInput].filter(Boolean).join('\n'));
  const shown = { ...report, actual: abridged(report.actual ?? '') };
  const judge = findJudge(report.judge)!;
  await panel.showPair(failingPair(report, judge), judge, {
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
