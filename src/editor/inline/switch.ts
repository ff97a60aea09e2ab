/** Turning the inline checks off for a folder, and on again. */
import * as vscode from 'vscode';
import { nameOf } from '../../testset/names';
import { t } from '../../text/wording';
import type { CheckedInputs } from '../checkedInputs';
import { asUri, chooseFolder, commandId, registerCommand } from '../commands';
import { filesAround, isWithinFolder, parentOf } from '../files';
import { tell } from '../notifications';
import { entryCovers, stringsIn, updateSetting } from '../settings';

const SETTING = 'uncheckedFolders';

export function registerSwitch(context: vscode.ExtensionContext, inputs: CheckedInputs): void {
  registerCommand(context, 'turnOffChecking', async (given) => {
    const folder = await folderOfTarget(given);
    if (!folder) return;
    const root = vscode.workspace.getWorkspaceFolder(folder)?.uri;
    const entry = root
      ? folder.path.slice(root.path.length).replace(/^\//, '') || '.'
      : folder.path;
    await updateSetting(folder, SETTING, [...new Set([...stringsIn(folder, SETTING), entry])]);
    for (const { uri } of inputs.all) {
      if (isWithinFolder(uri, folder)) inputs.release(uri, 'folderCheck');
    }
    tell('information', t('Input files in {0} are no longer checked.', nameOf(folder.path)), {
      [t('Undo')]: () => vscode.commands.executeCommand(commandId('turnOnChecking'), folder),
    });
  });

  registerCommand(context, 'turnOnChecking', async (given) => {
    const folder = await folderOfTarget(given);
    if (!folder) return;
    const others = stringsIn(folder, SETTING).filter((entry) => !entryCovers(entry, folder));
    await updateSetting(folder, SETTING, others.length > 0 ? others : undefined);
  });
}

async function folderOfTarget(given: unknown): Promise<vscode.Uri | undefined> {
  const uri = asUri(given) ?? vscode.window.activeTextEditor?.document.uri;
  if (!uri || uri.scheme === 'untitled') {
    return chooseFolder(undefined, t('Choose a folder of test files'));
  }
  return (await filesAround(uri).kindOf(uri.path)) === 'folder' ? uri : parentOf(uri);
}
