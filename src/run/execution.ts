import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../problem/judges';
import { unstartable } from './build';
import type { Command } from './languages/language';
import { runProcess, sizeOf } from './process';
import type { Scratch } from './scratch';

/** Runs commands on inputs, each in a folder that no other run is using. */
export class Executor {
  private readonly freeFolders: string[] = [];
  private foldersMade = 0;

  constructor(
    private readonly scratch: Scratch,
    private readonly signal: AbortSignal,
  ) {}

  /** The input is both standard input and `catchcow.in`, which USACO solutions open by name. */
  async execute(command: Command, input: string, limits: Limits, env: NodeJS.ProcessEnv) {
    const { scratch, signal } = this;
    signal.throwIfAborted();
    const folder = this.freeFolders.pop() ?? scratch.subfolder(`run${this.foldersMade++}`);
    const [inputFile, outputFile] = [join(folder, 'catchcow.in'), join(folder, 'catchcow.out')];
    writeFileSync(inputFile, input);
    const options = { scratch, folder, limits, signal, env, inputFile, outputFile };
    const exit = await runProcess(command, options).catch((error: unknown) => {
      throw signal.aborted ? error : unstartable(command, error);
    });
    let { output } = exit;
    if (sizeOf(outputFile) > 0) {
      if (!exit.exceeded) output = readFileSync(outputFile, 'utf8');
      rmSync(outputFile);
    }
    this.freeFolders.push(folder);
    return { ...exit, output: exit.exceeded ? output.slice(0, 2000) : output };
  }
}
