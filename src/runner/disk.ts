/** The local disk, as the core's `Files`. */
import {
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
} from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { decode, refuseIfTooLarge, type Decoded } from '../core/input/decode';
import type { Files } from '../core/tests/discovery';
import { Obstacle, t } from '../core/words';

function causeOf(error: unknown): string {
  const causes: Record<string, string> = {
    ENOENT: t('no such file or folder'),
    EACCES: t('permission denied'),
    EISDIR: t('it is a folder'),
  };
  const { code = '', message } = error as NodeJS.ErrnoException;
  return causes[code] ?? message;
}

export const unreadable = (path: string, error: unknown): Obstacle =>
  error instanceof Obstacle
    ? error
    : new Obstacle(t('{0}: cannot be read: {1}.', path, causeOf(error)));

export const unwritable = (path: string, error: unknown): Obstacle =>
  new Obstacle(t('{0}: cannot be written: {1}.', path, causeOf(error)));

/** Reads an open file. A pipe has no size, so it is refused as soon as it has given too much. */
export async function readOpenFile(fd: number, name: string, stream: () => Readable) {
  const stats = fstatSync(fd);
  refuseIfTooLarge(name, stats.size);
  if (stats.isFile() || stats.isDirectory()) return decode(readFileSync(fd));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream() as AsyncIterable<Buffer>) {
    refuseIfTooLarge(name, (bytes += chunk.length));
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

export const disk: Files = {
  fullPath: (path) => resolve(path).split(sep).join('/'),

  async list(folder) {
    try {
      const entries = readdirSync(folder, { withFileTypes: true });
      return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
    } catch (error) {
      throw unreadable(folder, error);
    }
  },

  async read(path): Promise<Decoded> {
    let fd: number | undefined;
    try {
      fd = openSync(path, 'r');
      return await readOpenFile(fd, path, () => createReadStream(path));
    } catch (error) {
      throw unreadable(path, error);
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  },
};
