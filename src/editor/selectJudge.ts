import * as vscode from 'vscode';
import { describeJudge, findJudge, judgeName, JUDGES, type Judge } from '../problem/judges';
import { hasInputName } from '../testset/names';
import { t } from '../text/wording';
import type { CheckedInputs } from './checkedInputs';
import { asUri, registerCommand } from './commands';
import { asPlainText } from './notifications';
import { judgeFor, scopeOf, updateSetting } from './settings';

export function registerSelectJudge(context: vscode.ExtensionContext, inputs: CheckedInputs): void {
  registerCommand(context, 'selectJudge', async (given, id) => {
    const { workspaceFolders = [] } = vscode.workspace;
    let uri = asUri(given) ?? vscode.window.activeTextEditor?.document.uri;
    if (!uri && workspaceFolders.length > 1) {
      uri = (await vscode.window.showWorkspaceFolderPick())?.uri;
      if (!uri) return;
    }
    uri = scopeOf(uri);

    const folder = uri && vscode.workspace.getWorkspaceFolder(uri);
    const title = folder
      ? t('Judge for the folder {0}', folder.name)
      : t('Judge for all folders that have none');
    const judge = findJudge(id) ?? (await pickJudge(title, judgeFor(uri)));
    if (!judge) return;
    await updateSetting(uri, 'judge', judge.id);
    if (uri && !folder && hasInputName(uri.path)) {
      inputs.claim(uri);
      inputs.refresh(uri);
    }
  });
}

export async function pickJudge(title: string, current: Judge): Promise<Judge | undefined> {
  const items = [current, ...JUDGES.filter((judge) => judge !== current)].map((judge) => ({
    judge,
    label: judgeName(judge),
    description: [judge === current && t('current'), judge.alsoOn].filter(Boolean).join(' · '),
    detail: describeJudge(judge),
  }));
  const options = { title: asPlainText(title), matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.judge;
}
