/** The files that the panel can write. Neither overwrites anything unasked. */
import * as vscode from 'vscode';
import { formatOutput } from '../../core/format';
import { goodPairs } from '../../core/input/cases';
import { readInput } from '../../core/input/reader';
import { AUTO, findJudge } from '../../core/judges';
import type { Pair } from '../../core/moves';
import { freeStem } from '../../core/tests/layouts';
import { t } from '../../core/words';
import type { Finding } from '../../protocol/messages';
import { tell } from '../notifications';
import { revealLine } from '../revealLine';
import { namesIn, shortName, writeText } from '../files';

export async function saveSvg(svg: string, { n, k }: Pair): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uri = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, `route-${n}-${k}.svg`),
    filters: { SVG: ['svg'] },
  });
  if (!uri) return;
  await writeText(uri, svg);
  tell('information', t('Saved {0}.', shortName(uri)));
}

export async function saveCase({ report, sourceUri }: Finding): Promise<void> {
  if (!report.input) return;
  const judge = findJudge(report.judge) ?? AUTO;
  const folder = vscode.Uri.joinPath(vscode.Uri.parse(sourceUri), '..', 'tests');
  const stem = freeStem(await namesIn(folder));
  const input = vscode.Uri.joinPath(folder, `${stem}.in`);
  await writeText(input, report.input);
  // The report holds only the start of a long output.
  const output = formatOutput(goodPairs(readInput(report.input, judge).cases), judge);
  await writeText(vscode.Uri.joinPath(folder, `${stem}.out`), output);
  tell('information', t('Saved {0}, with its answer file.', shortName(input)), {
    [t('Open')]: () => revealLine(input, 0),
  });
}
