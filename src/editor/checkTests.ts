import * as vscode from 'vscode';
import { findTests, testAt } from '../core/tests/discovery';
import { FolderCheck } from '../core/tests/folderCheck';
import { filesOf } from '../core/tests/inspection';
import { nameOf, type TestFile } from '../core/tests/layouts';
import { Obstacle, t } from '../core/words';
import type { CheckedInputs } from './checkedInputs';
import { chooseFolder, commandId, registerCommand } from './commands';
import { asPlainText, tell } from './notifications';
import { filesAround, isWithinFolder, shortName } from './files';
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
  const files = filesAround(folder);
  const check = new FolderCheck(files);
  const skipped: vscode.Uri[] = [];
  const onUnreadable = (uri: vscode.Uri, error: unknown) => {
    if (!(error instanceof Obstacle)) throw error;
    check.totals.unreadable++;
    const diagnostic = new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), error.message);
    notes.set(uri, [...(notes.get(uri) ?? []), diagnostic]);
  };

  const stat = await vscode.workspace.fs.stat(folder).then(undefined, () => undefined);
  const isFile = stat !== undefined && (stat.type & vscode.FileType.File) !== 0;
  const tests: TestFile[] = isFile ? [await testAt(files, folder.path)] : [];
  for await (const test of isFile
    ? []
    : findTests(files, folder.path, (error) => onUnreadable(folder, error))) {
    if (token.isCancellationRequested) break;
    tests.push(test);
  }

  for (const [index, test] of tests.entries()) {
    if (token.isCancellationRequested) break;
    const uri = folder.with({ path: test.path });
    progress.report({ message: `${index + 1} / ${tests.length}`, increment: 100 / tests.length });
    try {
      const inspection = await check.check(test, checkOptionsFor(uri), isFile);
      if (!inspection) skipped.push(uri);
      // Following the file keeps its findings up to date while they are fixed.
      if (inspection && filesOf(inspection).some(({ problems }) => problems.list.length > 0)) {
        inputs.claim(uri);
        inputs.hold(uri, 'folderCheck', inspection);
      }
    } catch (error) {
      onUnreadable(uri, error);
    }
  }
  return { check, skipped, isCancelled: token.isCancellationRequested };
}
