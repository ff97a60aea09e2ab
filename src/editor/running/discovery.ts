import * as vscode from 'vscode';
import { shapeOf } from '../../input/shape';
import { findTests } from '../../testset/discovery';
import { isForeign } from '../../testset/inspection';
import { isMeantInvalid } from '../../testset/names';
import { filesAround } from '../files';
import { isTurnedOff, judgeFor } from '../settings';

/**
 * This problem's inputs in a folder, or in the workspace. Broken ones are included, so that a run
 * reports them, but only if there is also one that is clearly this problem's.
 */
export async function findInputs(folder?: vscode.Uri): Promise<vscode.Uri[]> {
  const found = [];
  for await (const input of possibleInputs(folder)) found.push(input);
  return found.some(({ isOurs }) => isOurs) ? found.map(({ uri }) => uri) : [];
}

/** This runs at start-up, so it reads no further than the first input. */
export async function workspaceHasInputs(): Promise<boolean> {
  for await (const { isOurs } of possibleInputs()) if (isOurs) return true;
  return false;
}

async function* possibleInputs(folder?: vscode.Uri) {
  const roots = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  for (const root of folder ? [folder] : roots) {
    const files = filesAround(root);
    for await (const { path } of findTests(files, root.path, () => {})) {
      const uri = root.with({ path });
      if (isMeantInvalid(path) || isTurnedOff(uri)) continue;
      const { text } = await files.read(path).catch(() => ({ text: '' }));
      if (!isForeign(path, text, judgeFor(uri))) yield { uri, isOurs: shapeOf(text) === 'ours' };
    }
  }
}
