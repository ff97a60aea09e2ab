/** The Testing view's items: a group for each folder, and in it an item for each input. */
import * as vscode from 'vscode';
import { hasInputName, INPUT_GLOB, nameOf } from '../../testset/names';
import { isWithinFolder, parentOf, shortName } from '../files';
import { asPlainText } from '../notifications';
import { findInputs } from './discovery';

const SETTLE_MS = 300;

export class TestTree {
  private watcher: vscode.Disposable | undefined;
  private pending: NodeJS.Timeout | undefined;

  constructor(private readonly controller: vscode.TestController) {}

  get inputs(): vscode.TestItem[] {
    return [...this.controller.items].flatMap(([, group]) => inputsUnder(group));
  }

  /** Brings the items under a folder, or under the whole workspace, in line with the disk. */
  async discover(folder?: vscode.Uri): Promise<vscode.TestItem[]> {
    this.watcher ??= this.watch();
    const items = (await findInputs(folder)).map((uri, order) => this.itemFor(uri, order));
    const present = new Set(items);
    for (const item of this.inputs) {
      const isInScope = folder
        ? isWithinFolder(item.uri!, folder)
        : vscode.workspace.getWorkspaceFolder(item.uri!);
      if (present.has(item) || !isInScope) continue;
      const group = item.parent!;
      group.children.delete(item.id);
      if (group.children.size === 0) this.controller.items.delete(group.id);
    }
    return items;
  }

  dispose(): void {
    clearTimeout(this.pending);
    this.watcher?.dispose();
  }

  private itemFor(uri: vscode.Uri, order: number): vscode.TestItem {
    const folder = parentOf(uri);
    const isRoot = vscode.workspace.getWorkspaceFolder(folder)?.uri.path === folder.path;
    const group = this.ensure(
      this.controller.items,
      folder,
      isRoot ? nameOf(folder.path) : shortName(folder),
    );
    const item = this.ensure(group.children, uri, nameOf(uri.path));
    item.sortText = String(order).padStart(8, '0');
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
    watcher.onDidCreate(later);
    watcher.onDidDelete(later);
    watcher.onDidChange((uri) => hasInputName(uri.path) && (known(uri) ?? later()));
    const { onDidDeleteFiles, onDidRenameFiles } = vscode.workspace;
    return vscode.Disposable.from(watcher, onDidDeleteFiles(later), onDidRenameFiles(later));
  }
}

export const inputsUnder = (item: vscode.TestItem): vscode.TestItem[] =>
  item.parent ? [item] : [...item.children].map(([, child]) => child);
