/** Runs one program to its end, or to a limit on time, memory or output. */
import { spawn } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Limits } from '../problem/judges';
import { killTree } from './cleanup';
import type { Command } from './languages/language';
import { megabytesUsed, WATCH_INTERVAL_MS } from './memory';
import type { Scratch } from './scratch';

/** The longest right output, a route of 100,001 positions, is 589 KB. */
export const MOST_OUTPUT_MEGABYTES = 8;
const MOST_OUTPUT_BYTES = MOST_OUTPUT_MEGABYTES * 1024 * 1024;
/** Kept from each end of standard error: debugging lines come first, and a crash report last. */
const ERROR_BYTES_KEPT = 128 * 1024;

export interface RunOptions {
  readonly scratch: Scratch;
  readonly folder: string;
  readonly limits: Limits;
  readonly signal: AbortSignal;
  /** A real file, because Node cannot open /dev/stdin on one of its own pipes. */
  readonly inputFile?: string;
  /** A file that counts as output too. */
  readonly outputFile?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Exit {
  readonly exceeded: 'time' | 'memory' | 'output' | undefined;
  readonly exitCode: number | null;
  readonly killedBy: NodeJS.Signals | null;
  readonly output: string;
  readonly errorOutput: string;
  readonly milliseconds: number;
}

/** Rejects only if the program cannot be started, or with the signal's reason once it is aborted. */
export function runProcess([program, ...args]: Command, options: RunOptions): Promise<Exit> {
  const { scratch, limits, signal } = options;
  signal.throwIfAborted();
  const input = options.inputFile ? openSync(options.inputFile, 'r') : 'ignore';
  const child = spawn(program, args, {
    cwd: options.folder,
    env: options.env,
    stdio: [input, 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const started = performance.now();
  if (input !== 'ignore') closeSync(input);

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    const { pid } = child;
    if (pid === undefined) return;
    scratch.adopt(pid);

    let exceeded: Exit['exceeded'];
    let milliseconds: number | undefined;
    const stop = (limit?: Exit['exceeded']) => {
      if (milliseconds === undefined) killTree(pid);
      exceeded ??= limit;
    };
    const abort = () => stop();
    const output = collectOutput(child.stdout!, () => stop('output'));
    const errorOutput = collectEnds(child.stderr!);
    const timer = setTimeout(() => stop('time'), limits.seconds * 1000);
    const watch = setInterval(() => {
      if (sizeOf(options.outputFile) > MOST_OUTPUT_BYTES) stop('output');
      void megabytesUsed(pid).then((used) => used > limits.megabytes && stop('memory'));
    }, WATCH_INTERVAL_MS);
    signal.addEventListener('abort', abort);

    let lingering: NodeJS.Timeout | undefined;
    child.on('exit', () => {
      milliseconds = performance.now() - started;
      clearTimeout(timer);
      clearInterval(watch);
      // Children that it left running would hold the pipes open. On Windows its id is free again.
      if (process.platform !== 'win32') killTree(pid);
      scratch.release(pid);
      lingering = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 2000);
    });
    child.on('close', (exitCode, killedBy) => {
      clearTimeout(lingering);
      signal.removeEventListener('abort', abort);
      if (signal.aborted) return reject(signal.reason as Error);
      if (sizeOf(options.outputFile) > MOST_OUTPUT_BYTES) exceeded ??= 'output';
      const printed = { output: output(), errorOutput: errorOutput() };
      resolve({ exceeded, exitCode, killedBy, milliseconds: milliseconds ?? 0, ...printed });
    });
  });
}

export const sizeOf = (file: string | undefined): number =>
  (file ? statSync(file, { throwIfNoEntry: false })?.size : 0) ?? 0;

function collectOutput(stream: Readable, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if ((bytes += chunk.length) > MOST_OUTPUT_BYTES) onOverflow();
    else chunks.push(chunk);
  });
  return () => Buffer.concat(chunks).toString();
}

function collectEnds(stream: Readable): () => string {
  let head = '';
  let tail = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (head.length < ERROR_BYTES_KEPT) head += chunk;
    else if ((tail += chunk).length > 2 * ERROR_BYTES_KEPT) tail = tail.slice(-ERROR_BYTES_KEPT);
  });
  return () => head + tail;
}
