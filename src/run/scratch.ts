import { spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killTree, removeFolder } from './cleanup';
import { toolEnvironment } from './environment';

/** One job's temporary folder and processes. None of them outlives `dispose`, or this process. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'catch-that-cow-')));
  private readonly running = new Set<number>();
  private readonly janitor: ChildProcess;

  constructor() {
    this.janitor = spawn(process.execPath, [join(__dirname, 'janitor.js'), this.folder], {
      env: toolEnvironment(),
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
    });
    // The janitor is only the second line of defence, so the job goes on without it.
    this.janitor.on('error', () => {}).stdin?.on('error', () => {});
  }

  subfolder(name: string): string {
    const path = join(this.folder, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  adopt(pid: number): void {
    this.running.add(pid);
    this.janitor.stdin?.write(`+${pid}\n`);
  }

  release(pid: number): void {
    this.running.delete(pid);
    this.janitor.stdin?.write(`-${pid}\n`);
  }

  dispose(): void {
    this.running.forEach(killTree);
    removeFolder(this.folder);
    this.janitor.kill('SIGKILL');
  }
}
