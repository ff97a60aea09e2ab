import * as vscode from 'vscode';
import { AUTO, findJudge, type Judge } from '../problem/judges';
import type { CheckOptions } from '../testset/inspection';
import { isWithinFolder } from './files';

export const SECTION = 'catchThatCow';

/** An untitled document has no folder of its own, so it goes by the first. */
export const scopeOf = (uri: vscode.Uri | undefined): vscode.Uri | undefined =>
  !uri || uri.scheme === 'untitled' ? vscode.workspace.workspaceFolders?.[0]?.uri : uri;

export const settingsFor = (uri: vscode.Uri | undefined) =>
  vscode.workspace.getConfiguration(SECTION, scopeOf(uri));

export const judgeFor = (uri: vscode.Uri | undefined): Judge =>
  findJudge(settingsFor(uri).get('judge')) ?? AUTO;

export const checkOptionsFor = (uri: vscode.Uri): CheckOptions => ({
  judge: judgeFor(uri),
  strict: settingsFor(uri).get('strict') === true,
});

/** A judge in the user's own settings says nothing about whose files a folder holds. */
export function hasFolderJudge(uri: vscode.Uri): boolean {
  const values = settingsFor(uri).inspect('judge');
  const judge = findJudge(values?.workspaceFolderValue ?? values?.workspaceValue);
  return (judge ?? AUTO) !== AUTO && vscode.workspace.getWorkspaceFolder(uri) !== undefined;
}

/** Writes to the settings of the workspace folder that holds `uri`, or else to the user's. */
export async function updateSetting(uri: vscode.Uri | undefined, name: string, value: unknown) {
  const { WorkspaceFolder, Global } = vscode.ConfigurationTarget;
  const target = uri && vscode.workspace.getWorkspaceFolder(uri) ? WorkspaceFolder : Global;
  await settingsFor(uri).update(name, value, target);
}

export function stringsIn(uri: vscode.Uri, name: string): string[] {
  const value = settingsFor(uri).get(name);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

/** An entry of `uncheckedFolders` is relative to the workspace folder, unless it starts with "/". */
export function entryCovers(entry: string, uri: vscode.Uri): boolean {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri;
  if (entry.startsWith('/')) return isWithinFolder(uri, uri.with({ path: entry }));
  return root !== undefined && isWithinFolder(uri, vscode.Uri.joinPath(root, entry));
}

export const isTurnedOff = (uri: vscode.Uri): boolean =>
  stringsIn(uri, 'uncheckedFolders').some((entry) => entryCovers(entry, uri));
