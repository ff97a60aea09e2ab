/** VS Code's file systems and unsaved documents, as `Files`. */
import * as vscode from 'vscode';
import { decode, refuseIfTooLarge } from '../input/decode';
import { unreadable, unwritable, type Files } from '../testset/files';

const { fs } = vscode.workspace;

export const parentOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');

export const shortName = (uri: vscode.Uri): string => vscode.workspace.asRelativePath(uri);

export function isWithinFolder(uri: vscode.Uri, folder: vscode.Uri): boolean {
  const [inner, outer] = [uri.toString(), folder.toString().replace(/\/$/, '')];
  return inner === outer || inner.startsWith(`${outer}/`);
}

export const openDocumentAt = (uri: vscode.Uri): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());

export const wholeRange = (document: vscode.TextDocument): vscode.Range =>
  new vscode.Range(new vscode.Position(0, 0), document.lineAt(document.lineCount - 1).range.end);

/** The file system that `base` is on. */
export function filesAround(base: vscode.Uri): Files {
  const isOnFileSystem =
    base.scheme !== 'untitled' && fs.isWritableFileSystem(base.scheme) !== undefined;
  return {
    fullPath: (path) => path,

    write: (path, text) => writeText(base.with({ path }), text),

    async kindOf(path) {
      const stat = await fs.stat(base.with({ path })).then(undefined, () => undefined);
      return stat && (stat.type & vscode.FileType.Directory ? 'folder' : 'file');
    },

    async list(path) {
      if (!isOnFileSystem) return [];
      const uri = base.with({ path });
      const entries = await reading(uri, () => fs.readDirectory(uri));
      return entries.map(([name, type]) => ({
        name,
        isFolder: type === vscode.FileType.Directory,
      }));
    },

    // A saved file is read as bytes, as the command line reads it: the editor hides byte-order
    // marks and mixed line ends, and may have guessed the encoding wrongly.
    async read(path) {
      const uri = base.with({ path });
      const document = openDocumentAt(uri);
      if (document && (document.isDirty || !isOnFileSystem)) {
        refuseIfTooLarge(shortName(uri), document.offsetAt(wholeRange(document).end));
        return { text: document.getText() };
      }
      return reading(uri, async () => {
        refuseIfTooLarge(shortName(uri), (await fs.stat(uri)).size);
        return decode(await fs.readFile(uri));
      });
    },
  };
}

async function reading<T>(uri: vscode.Uri, job: () => Thenable<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    throw unreadable(shortName(uri), error);
  }
}

export async function writeText(uri: vscode.Uri, text: string): Promise<void> {
  try {
    await fs.writeFile(uri, new TextEncoder().encode(text));
  } catch (error) {
    throw unwritable(shortName(uri), error);
  }
}
