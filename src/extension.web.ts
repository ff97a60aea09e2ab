import * as vscode from 'vscode';
import { Obstacle, t } from './core/words';
import { registerCommand } from './editor/commands';
import { registerFeatures } from './editor/features';

export function activate(context: vscode.ExtensionContext): void {
  registerFeatures(context);
  void vscode.commands.executeCommand('setContext', 'catchThatCow.onWeb', true);
  // That hides them, but a keybinding can still call them.
  for (const name of ['findFailingInput', 'runTests']) {
    registerCommand(context, name, () => {
      throw new Obstacle(t('Solutions cannot be run on the web.'));
    });
  }
}
