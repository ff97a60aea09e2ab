/** The two things that a run must never leave behind. */
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

/** Every program is started as the leader of a process group, so the group is its whole tree. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Windows holds a killed program's files for a moment, hence the retries. */
export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 50 });
