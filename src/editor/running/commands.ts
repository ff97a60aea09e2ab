/** The commands that run a user's program. Their code needs Node, and is started on first use. */
import * as vscode from 'vscode';
import { Obstacle } from '../../text/obstacle';
import { t } from '../../text/wording';
import type { CheckedInputs } from '../checkedInputs';
import { registerCommand } from '../commands';
import type { Panel } from '../panel/panel';
import type { TestingView } from './testingView';

export function registerRunning(
  context: vscode.ExtensionContext,
  panel: Panel,
  inputs: CheckedInputs,
): void {
  const marks = vscode.languages.createDiagnosticCollection('catch-that-cow.solutions');
  let view: Promise<TestingView> | undefined;
  // A test controller adds an icon to the activity bar, so there is none until there are tests.
  const testingView = () =>
    (view ??= import('./testingView').then(({ TestingView }) => new TestingView(context, marks)));

  registerCommand(context, 'findFailingInput', async (given, options) => {
    const { findFailingInput } = await import('./findFailingInput');
    return findFailingInput(given, options, panel, marks);
  });
  registerCommand(context, 'runTests', async (given) => (await testingView()).runSolution(given));

  context.subscriptions.push(
    marks,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && marks.has(document.uri)) marks.delete(document.uri);
    }),
    inputs.onDidChange(
      ({ inspection, uri, isGuess }) =>
        inspection && !isGuess && vscode.workspace.getWorkspaceFolder(uri) && testingView(),
    ),
  );
}

/** On the web the commands are hidden, but a keybinding can still call them. */
export function refuseRunning(context: vscode.ExtensionContext): void {
  void vscode.commands.executeCommand('setContext', 'catchThatCow.onWeb', true);
  for (const name of ['findFailingInput', 'runTests']) {
    registerCommand(context, name, () => {
      throw new Obstacle(t('Solutions cannot be run on the web.'));
    });
  }
}
