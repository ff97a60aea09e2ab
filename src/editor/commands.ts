/** What every command shares: how it is registered, how it speaks, and how it finds its target. */
import * as vscode from 'vscode';
import { Obstacle } from '../core/words';

export const commandId = (name: string): string => `catchThatCow.${name}`;

export function registerCommand(
  context: vscode.ExtensionContext,
  name: string,
  handler: (...args: unknown[]) => unknown,
): void {
  const guarded = (...args: unknown[]) => showingObstacles(() => handler(...args));
  context.subscriptions.push(vscode.commands.registerCommand(commandId(name), guarded));
}

/** An expected obstacle becomes a message. A bug is left to VS Code, which logs its stack. */
export async function showingObstacles<T>(job: () => T): Promise<Awaited<T> | undefined> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error;
    tell('error', error.message);
    return undefined;
  }
}

/** Notifications turn "[a](b)" into a link, and labels turn "$(a)" into an icon. */
export const asPlainText = (text: string): string => text.replace(/([\]$])\(/g, '$1\u200b(');

/** Shows a message without waiting for it. Each action is a button's title and what it does. */
export function tell(
  level: 'information' | 'warning' | 'error',
  message: string,
  actions: Record<string, () => unknown> = {},
): void {
  const { showInformationMessage, showWarningMessage, showErrorMessage } = vscode.window;
  const show = {
    information: showInformationMessage,
    warning: showWarningMessage,
    error: showErrorMessage,
  }[level];
  void show(asPlainText(message), ...Object.keys(actions)).then(
    (title) => title && actions[title]!(),
  );
}

export const asUri = (value: unknown): vscode.Uri | undefined =>
  value instanceof vscode.Uri ? value : undefined;

/** The given folder, the only workspace folder, or one that the user picks. */
export async function chooseFolder(given: unknown, title: string, alwaysAsk = false) {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (asUri(given)) return asUri(given);
  if (folders.length === 1 && !alwaysAsk) return folders[0]!.uri;
  const picked = await vscode.window.showOpenDialog({
    title,
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: folders[0]?.uri,
  });
  return picked?.[0];
}

/** Shows a line in the editor that has the file already, or else where it does not hide the panel. */
export async function revealLine(uri: vscode.Uri, line: number, column = 0): Promise<void> {
  const showing = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  const { One, Two } = vscode.ViewColumn;
  const first = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === One);
  const freeColumn = first?.activeTab?.input instanceof vscode.TabInputWebview ? Two : One;
  await vscode.commands.executeCommand('vscode.open', uri, {
    viewColumn: showing?.viewColumn ?? freeColumn,
    selection: new vscode.Range(line, column, line, column),
  });
}
