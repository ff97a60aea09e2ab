/** Memory use of a program and its children, from what each system offers without an add-on. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Linux has the figure in a file. Elsewhere each look starts a program, so looks are fewer. */
export const WATCH_INTERVAL_MS = { linux: 5, win32: 250 }[process.platform as string] ?? 50;

/** In MiB, or 0 if the program has gone. */
export async function megabytesUsed(pid: number): Promise<number> {
  try {
    if (process.platform === 'linux') return linuxKilobytes(pid) / 1024;
    return (await (process.platform === 'win32' ? windowsKilobytes : psKilobytes)(pid)) / 1024;
  } catch {
    return 0;
  }
}

function linuxKilobytes(pid: number): number {
  const read = (file: string) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'latin1');
    } catch {
      return '';
    }
  };
  const peak = Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1] ?? 0);
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + linuxKilobytes(Number(child)), peak);
}

const output = async (program: string, args: string[]) =>
  (await promisify(execFile)(program, args, { windowsHide: true })).stdout;

async function psKilobytes(group: number): Promise<number> {
  const rows = (await output('ps', ['-A', '-o', 'pgid=,rss='])).matchAll(/(\d+)\s+(\d+)/g);
  return [...rows].reduce(
    (sum, [, id, size]) => sum + (Number(id) === group ? Number(size) : 0),
    0,
  );
}

async function windowsKilobytes(pid: number): Promise<number> {
  const row = await output('tasklist', ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh']);
  // The last field is like "12,345 K", grouped in the user's own way.
  return Number(/"([^"]*)"\s*$/.exec(row)?.[1]?.replace(/\D/g, '') ?? 0);
}
