/** Node's file system, as `Files`. */
import * as fs from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { decode, refuseIfTooLarge, type Decoded } from '../input/decode';
import { unreadable, unwritable, type Files } from '../testset/files';

/** Reads an open file. A pipe has no size, so it is refused as soon as it has given too much. */
export async function readOpenFile(fd: number, name: string, stream: () => Readable) {
  const stats = fs.fstatSync(fd);
  refuseIfTooLarge(name, stats.size);
  if (stats.isFile() || stats.isDirectory()) return decode(fs.readFileSync(fd));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream() as AsyncIterable<Buffer>) {
    refuseIfTooLarge(name, (bytes += chunk.length));
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

export const localFiles: Files = {
  fullPath: (path) => resolve(path).split(sep).join('/'),

  async kindOf(path) {
    const stats = await fs.promises.stat(path).catch(() => undefined);
    return stats && (stats.isDirectory() ? 'folder' : 'file');
  },

  async write(path, text) {
    try {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, text);
    } catch (error) {
      throw unwritable(path, error);
    }
  },

  async list(folder) {
    try {
      const entries = fs.readdirSync(folder, { withFileTypes: true });
      return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
    } catch (error) {
      throw unreadable(folder, error);
    }
  },

  async read(path): Promise<Decoded> {
    let fd: number | undefined;
    try {
      fd = fs.openSync(path, 'r');
      return await readOpenFile(fd, path, () => fs.createReadStream(path));
    } catch (error) {
      throw unreadable(path, error);
    } finally {
      if (fd !== undefined) fs.closeSync(fd);
    }
  },
};
