/** The Testing view's items: a group for each folder, and in it an item for each input. */
import * as vscode from 'vscode';
import { shapeOf } from '../../input/shape';
import { sortKey } from '../../testset/discovery';
import { hasInputName, INPUT_GLOB, isMeantInvalid, nameOf } from '../../testset/names';
import type { FoundTest } from '../../testset/selection';
import { isTurnedOff, selectUnder } from '../choices';
import { filesAround, parentOf, shortName } from '../files';
import { asPlainText } from '../notifications';

const SETTLE_MS = 300;

export class TestTree {
  private readonly folders = new Map<string, vscode.Uri>();
  private watcher: vscode.Disposable | undefined;
  private pending: NodeJS.Timeout | undefined;

  constructor(private readonly controller: vscode.TestController) {}

  get inputs(): vscode.TestItem[] {
    return [...this.controller.items].flatMap(([, group]) => inputsUnder(group));
  }

  /** Adds the inputs under a solution's folder, and keeps them up to date from then on. */
  async discoverIn(folder: vscode.Uri): Promise<vscode.TestItem[]> {
    this.watcher ??= this.watch();
    const items = (await inputsIn(folder)).map((uri) => this.itemFor(uri));
    if (items.length > 0) this.folders.set(folder.toString(), folder);
    return items;
  }

  /** Brings all the items in line with the disk. */
  async discover(): Promise<vscode.TestItem[]> {
    const roots = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    const found = await Promise.all(
      [...roots, ...this.folders.values()].map((folder) => this.discoverIn(folder)),
    );
    const present = new Set(found.flat());
    for (const item of this.inputs.filter((each) => !present.has(each))) {
      const group = item.parent!;
      group.children.delete(item.id);
      if (group.children.size === 0) this.controller.items.delete(group.id);
    }
    return [...present];
  }

  dispose(): void {
    clearTimeout(this.pending);
    this.watcher?.dispose();
  }

  private itemFor(uri: vscode.Uri): vscode.TestItem {
    const folder = parentOf(uri);
    const isRoot = vscode.workspace.getWorkspaceFolder(folder)?.uri.path === folder.path;
    const group = this.ensure(
      this.controller.items,
      folder,
      isRoot ? nameOf(folder.path) : shortName(folder),
    );
    const item = this.ensure(group.children, uri, nameOf(uri.path));
    item.sortText = sortKey(nameOf(uri.path));
    return item;
  }

  /** A URI as the id cannot collide. */
  private ensure(
    items: vscode.TestItemCollection,
    uri: vscode.Uri,
    label: string,
  ): vscode.TestItem {
    const item =
      items.get(uri.toString()) ??
      this.controller.createTestItem(uri.toString(), asPlainText(label), uri);
    items.add(item);
    return item;
  }

  private watch(): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(INPUT_GLOB);
    const later = () => {
      clearTimeout(this.pending);
      this.pending = setTimeout(() => void this.discover(), SETTLE_MS);
    };
    const known = (uri: vscode.Uri) =>
      this.controller.items.get(parentOf(uri).toString())?.children.get(uri.toString());
    watcher.onDidCreate((uri) => hasInputName(uri.path) && later());
    watcher.onDidDelete(later);
    watcher.onDidChange((uri) => hasInputName(uri.path) && (known(uri) ?? later()));
    const { onDidDeleteFiles, onDidRenameFiles } = vscode.workspace;
    return vscode.Disposable.from(watcher, onDidDeleteFiles(later), onDidRenameFiles(later));
  }
}

export const inputsUnder = (item: vscode.TestItem): vscode.TestItem[] =>
  item.parent ? [item] : [...item.children].map(([, child]) => child);

/** Broken inputs are included, so that a run reports them, but only beside one that is clearly ours. */
async function inputsIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const at = ({ path }: FoundTest) => folder.with({ path });
  const { tests } = await selectUnder(folder);
  const wanted = tests.filter((test) => !isMeantInvalid(test.path) && !isTurnedOff(at(test)));
  for (const { path, owner } of wanted) {
    const input = await filesAround(folder)
      .read(path)
      .catch(() => undefined);
    if (owner === 'ours' || shapeOf(input?.text ?? '') === 'ours') return wanted.map(at);
  }
  return [];
}
