/** The commands that run a user's program. Their code needs Node, and is started on first use. */
import * as vscode from 'vscode';
import { Obstacle } from '../../text/obstacle';
import { t } from '../../text/wording';
import type { CheckedInputs } from '../checkedInputs';
import { registerCommand } from '../commands';
import type { Panel } from '../panel/panel';
import type { Parts } from './parts';

export function registerRunning(
  context: vscode.ExtensionContext,
  panel: Panel,
  inputs: CheckedInputs,
): void {
  let started: Promise<Parts> | undefined;
  // A test controller adds an icon to the activity bar, so there is none until there is a use for it.
  const parts = () =>
    (started ??= import('./parts').then(({ startParts }) => startParts(context, panel)));

  registerCommand(context, 'findFailingInput', async (given, options) =>
    (await import('./findFailingInput')).findFailingInput(await parts(), given, options),
  );
  for (const name of ['suggestFix', 'applyFix'] as const) {
    registerCommand(context, name, async (given) =>
      (await import('./fixes'))[name](await parts(), given),
    );
  }
  registerCommand(context, 'runTests', async (given) => (await parts()).view.runTests(given));

  context.subscriptions.push(
    panel.onDidRestoreFindings(async (restored) => {
      const { findings } = await parts();
      for (const finding of restored) {
        if (!findings.get(vscode.Uri.parse(finding.sourceUri))) findings.add(finding);
      }
    }),
    inputs.onDidChange(
      ({ inspection, uri, isGuess }) =>
        inspection && !isGuess && vscode.workspace.getWorkspaceFolder(uri) && parts(),
    ),
  );
}

/** On the web the commands are hidden, but a keybinding can still call them. */
export function refuseRunning(context: vscode.ExtensionContext): void {
  void vscode.commands.executeCommand('setContext', 'catchThatCow.onWeb', true);
  for (const name of ['findFailingInput', 'suggestFix', 'applyFix', 'runTests']) {
    registerCommand(context, name, () => {
      throw new Obstacle(t('Solutions cannot be run on the web.'));
    });
  }
}
