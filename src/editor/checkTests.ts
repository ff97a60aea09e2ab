import * as vscode from 'vscode';
import { FolderCheck } from '../testset/folderCheck';
import { filesOf } from '../testset/inspection';
import { nameOf } from '../testset/names';
import { t } from '../text/wording';
import type { CheckedInputs } from './checkedInputs';
import { chooseFolder, commandId, registerCommand } from './commands';
import { filesAround, isWithinFolder, shortName } from './files';
import { asPlainText, tell } from './notifications';
import { checkOptionsFor } from './settings';

export function registerCheckTests(context: vscode.ExtensionContext, inputs: CheckedInputs): void {
  const notes = vscode.languages.createDiagnosticCollection('catch-that-cow.folders');
  let channel: vscode.OutputChannel | undefined;
  context.subscriptions.push(notes, { dispose: () => channel?.dispose() });

  registerCommand(context, 'checkTests', async (given) => {
    const folder = await chooseFolder(given, t('Choose a folder of test files'));
    if (!folder) return undefined;
    for (const { uri } of inputs.all) {
      if (isWithinFolder(uri, folder)) inputs.release(uri, 'folderCheck');
    }
    notes.forEach((uri) => isWithinFolder(uri, folder) && notes.delete(uri));

    const title = asPlainText(t('Checking {0}', nameOf(folder.path)));
    const { check, skipped, isCancelled } = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (progress, token) => checkFolder(folder, inputs, notes, progress, token),
    );

    const summary = isCancelled ? `${t('Cancelled.')} ${check.summary}` : check.summary;
    const missed = isCancelled ? [] : check.coverage.missed;
    const details = [
      ...skipped.map((uri) => t('Skipped as not this problem: {0}.', shortName(uri))),
      ...(missed.length > 0
        ? [t('A solution with one of these faults could pass these tests:')]
        : []),
      ...missed.map(({ name }) => `  - ${t(name)}`),
    ];
    const showDetails = () => {
      channel ??= vscode.window.createOutputChannel('Catch That Cow');
      channel.replace([summary, ...details, ''].join('\n'));
      channel.show();
    };
    const {
      otherJudgeNote,
      totals: { warnings, unreadable },
    } = check;
    const hasErrors = check.hasFindings || unreadable > 0;
    const note =
      missed.length > 0 ? t('Known kinds of fault that could pass: {0}.', missed.length) : '';
    if (hasErrors || warnings > 0) {
      await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    }
    tell(
      hasErrors ? 'warning' : 'information',
      [summary, otherJudgeNote, note].filter(Boolean).join(' '),
      {
        ...(otherJudgeNote && {
          [t('Select Judge...')]: () =>
            vscode.commands.executeCommand(commandId('selectJudge'), folder),
        }),
        ...(details.length > 0 && { [t('Details')]: showDetails }),
      },
    );
    return summary;
  });
}

async function checkFolder(
  folder: vscode.Uri,
  inputs: CheckedInputs,
  notes: vscode.DiagnosticCollection,
  progress: vscode.Progress<{ message: string; increment: number }>,
  token: vscode.CancellationToken,
) {
  const skipped: vscode.Uri[] = [];
  const at = (path: string) => folder.with({ path });
  const check = new FolderCheck(filesAround(folder), {
    optionsFor: (path) => checkOptionsFor(at(path)),
    onChecked(inspection) {
      if (filesOf(inspection).every(({ diagnostics }) => diagnostics.list.length === 0)) return;
      // Following the file keeps its findings up to date while they are fixed.
      inputs.claim(at(inspection.path));
      inputs.hold(at(inspection.path), 'folderCheck', inspection);
    },
    onSkipped: (path) => skipped.push(at(path)),
    onUnreadable: (path, { message }) =>
      notes.set(at(path), [new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), message)]),
    isCancelled: () => token.isCancellationRequested,
  });
  const tests = await check.find([folder.path]);
  for (const [index, test] of tests.entries()) {
    if (token.isCancellationRequested) break;
    progress.report({ message: `${index + 1} / ${tests.length}`, increment: 100 / tests.length });
    await check.check(test);
  }
  return { check, skipped, isCancelled: token.isCancellationRequested };
}
