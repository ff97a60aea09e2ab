import * as vscode from 'vscode';
import { shapeOf } from '../../core/input/shape';
import { compareNames, testAt } from '../../core/tests/discovery';
import { isForeign } from '../../core/tests/inspection';
import { hasInputName, INPUT_GLOB, isMeantInvalid, isTestInput } from '../../core/tests/layouts';
import { filesAround } from '../files';
import { isTurnedOff, judgeFor } from '../settings';

/**
 * This problem's inputs in a folder, or in the workspace. Broken ones are included, so that a run
 * reports them, but only if there is also one that is clearly this problem's.
 */
export async function findInputs(folder?: vscode.Uri, most?: number): Promise<vscode.Uri[]> {
  const pattern = folder ? new vscode.RelativePattern(folder, INPUT_GLOB) : INPUT_GLOB;
  const candidates = await vscode.workspace.findFiles(pattern, '**/{node_modules,.git}/**', most);
  const found: vscode.Uri[] = [];
  let hasOurs = false;
  for (const uri of candidates.sort((a, b) => compareNames(a.path, b.path))) {
    if (!hasInputName(uri.path) || isMeantInvalid(uri.path) || isTurnedOff(uri)) continue;
    const files = filesAround(uri);
    const isTest =
      isTestInput({ path: uri.path, answerPaths: [] }) ||
      isTestInput(await testAt(files, uri.path));
    if (!isTest) continue;
    const { text } = await files.read(uri.path).catch(() => ({ text: '' }));
    if (isForeign(uri.path, text, judgeFor(uri))) continue;
    hasOurs ||= shapeOf(text) === 'ours';
    found.push(uri);
  }
  return hasOurs ? found : [];
}
