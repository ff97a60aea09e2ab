import * as vscode from 'vscode';
import { findJudge, judgeName } from '../problem/judges';
import { generateFiles } from '../testset/generator';
import { saveGenerated } from '../testset/saving';
import { t } from '../text/wording';
import { chooseFolder, registerCommand } from './commands';
import { filesAround, shortName } from './files';
import { tell } from './notifications';
import { pickJudge } from './selectJudge';
import { judgeFor, updateSetting } from './settings';

export function registerGenerateTests(context: vscode.ExtensionContext): void {
  registerCommand(context, 'generateTests', async (given, options) => {
    const answers = (options ?? {}) as { judge?: unknown; cph?: unknown };
    const folder = await chooseFolder(given, t('Choose a folder for the test files'), true);
    if (!folder) return;
    const current = judgeFor(folder);
    const judge =
      findJudge(answers.judge) ??
      (await pickJudge(t('Generate test files for which judge?'), current));
    if (!judge) return;
    const withCph =
      findJudge(answers.judge) || answers.cph !== undefined
        ? answers.cph === true
        : await askAboutCph();
    if (withCph === undefined) return;

    const generated = generateFiles(judge, withCph);
    const saved = await saveGenerated(filesAround(folder), folder.path, generated, mayOverwrite);
    if (!saved) return;

    const done = t(
      'Wrote {0} test file pairs for {1} to {2}.',
      saved.pairs,
      judgeName(judge),
      shortName(folder),
    );
    // Under the folder's own judge the new files could be marked as wrong.
    const root = vscode.workspace.getWorkspaceFolder(folder);
    const offer = root &&
      judge !== current && {
        [t('Use This Judge in {0}', root.name)]: () => updateSetting(folder, 'judge', judge.id),
      };
    tell('information', done, offer || {});
  });
}

async function askAboutCph(): Promise<boolean | undefined> {
  const items = [
    { label: t('Test file pairs'), description: '01.in, 01.out, …', withCph: false },
    {
      label: t('Test file pairs and cph.json'),
      description: 'Competitive Programming Helper',
      withCph: true,
    },
  ];
  return (await vscode.window.showQuickPick(items, { title: t('What should be written?') }))
    ?.withCph;
}

async function mayOverwrite(names: readonly string[]): Promise<boolean> {
  const detail = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '');
  const question = t('Files that exist already: {0}. Overwrite them?', names.length);
  return (
    (await vscode.window.showWarningMessage(question, { modal: true, detail }, t('Overwrite'))) !==
    undefined
  );
}
