import type * as vscode from 'vscode';
import { registerFeatures } from './editor/features';
import { refuseRunning, registerRunning } from './editor/running/commands';

/** The same bundle runs in Node and in the web extension host. */
export function activate(context: vscode.ExtensionContext): void {
  const { panel, inputs } = registerFeatures(context);
  if (globalThis.process?.versions?.node) {
    registerRunning(context, panel, inputs);
  } else {
    refuseRunning(context);
  }
}
