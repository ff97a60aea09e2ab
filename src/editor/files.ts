/** VS Code's file systems and unsaved documents, as the core's `Files`. */
import * as vscode from 'vscode';
import { decode, refuseIfTooLarge } from '../core/input/decode';
import type { Files } from '../core/tests/discovery';
import { Obstacle, t } from '../core/words';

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
    if (error instanceof Obstacle) throw error;
    throw new Obstacle(t('{0}: cannot be read: {1}.', shortName(uri), causeOf(error)));
  }
}

export async function writeText(uri: vscode.Uri, text: string): Promise<void> {
  try {
    await fs.writeFile(uri, new TextEncoder().encode(text));
  } catch (error) {
    throw new Obstacle(t('{0}: cannot be written: {1}.', shortName(uri), causeOf(error)));
  }
}

/** A folder that does not exist yet has no names. Any other failure must not look like that. */
export async function namesIn(folder: vscode.Uri): Promise<string[]> {
  const orNone = (error: unknown) => {
    if ((error as vscode.FileSystemError).code === 'FileNotFound') return [];
    throw error;
  };
  const entries = await reading(folder, () => fs.readDirectory(folder).then(undefined, orNone));
  return entries.map(([name]) => name);
}

function causeOf(error: unknown): string {
  const causes: Record<string, string> = {
    FileNotFound: t('no such file or folder'),
    NoPermissions: t('permission denied'),
    FileIsADirectory: t('it is a folder'),
  };
  const { code, message } = error as vscode.FileSystemError;
  return causes[code] ?? message;
}
