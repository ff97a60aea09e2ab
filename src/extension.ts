import type * as vscode from 'vscode';
import { registerFeatures } from './editor/features';
import { registerRunning } from './editor/running/commands';

export function activate(context: vscode.ExtensionContext): void {
  const { panel, inputs } = registerFeatures(context);
  registerRunning(context, panel, inputs);
}
