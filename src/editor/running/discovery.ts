import * as vscode from 'vscode';
import { shapeOf } from '../../core/input/shape';
import { compareNames, testAt } from '../../core/tests/discovery';
import { isForeign } from '../../core/tests/inspection';
import { hasInputName, INPUT_GLOB, isMeantInvalid, isTestInput } from '../../core/tests/layouts';
import { filesAround } from '../files';
import { isTurnedOff, judgeFor } from '../settings';

/** How many files are looked at to decide whether a workspace has tests of this problem. */
const FILES_SAMPLED = 30;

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
  for await (const { isOurs } of possibleInputs(undefined, FILES_SAMPLED)) if (isOurs) return true;
  return false;
}

async function* possibleInputs(folder?: vscode.Uri, most?: number) {
  const pattern = folder ? new vscode.RelativePattern(folder, INPUT_GLOB) : INPUT_GLOB;
  const candidates = await vscode.workspace.findFiles(pattern, '**/{node_modules,.git}/**', most);
  for (const uri of candidates.sort((a, b) => compareNames(a.path, b.path))) {
    if (!hasInputName(uri.path) || isMeantInvalid(uri.path) || isTurnedOff(uri)) continue;
    const files = filesAround(uri);
    const isTest =
      isTestInput({ path: uri.path, answerPaths: [] }) ||
      isTestInput(await testAt(files, uri.path));
    if (!isTest) continue;
    const { text } = await files.read(uri.path).catch(() => ({ text: '' }));
    if (isForeign(uri.path, text, judgeFor(uri))) continue;
    yield { uri, isOurs: shapeOf(text) === 'ours' };
  }
}
