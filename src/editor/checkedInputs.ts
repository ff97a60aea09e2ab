/** The input files that are being checked, and the latest result for each. */
import * as vscode from 'vscode';
import { shapeOf } from '../input/shape';
import { testAt } from '../testset/discovery';
import { inspect, inspectInvalid, type Inspection } from '../testset/inspection';
import { isMeantInvalid, isTemplateName, isTestInput } from '../testset/names';
import { Obstacle } from '../text/obstacle';
import { filesAround } from './files';
import { checkOptionsFor, hasFolderJudge, judgeFor } from './settings';

/** Why an input is followed. It is forgotten when the last reason goes. */
export type Holder = 'document' | 'answerDocument' | 'panel' | 'folderCheck';

export interface Checked {
  readonly uri: vscode.Uri;
  readonly holders: ReadonlySet<Holder>;
  /** Both are missing for a file that is not this problem's. */
  readonly inspection?: Inspection | undefined;
  readonly obstacle?: Obstacle | undefined;
}

interface Entry extends Checked {
  readonly holders: Set<Holder>;
  inspection?: Inspection | undefined;
  obstacle?: Obstacle | undefined;
  /** Once true it stays true, so that a half-typed edit does not switch checking off. */
  hadShape: boolean;
  work?: Promise<void>;
}

export class CheckedInputs implements vscode.Disposable {
  private readonly entries = new Map<string, Entry>();
  private readonly claimed = new Set<string>();
  private readonly changed = new vscode.EventEmitter<Checked>();
  readonly onDidChange = this.changed.event;

  get all(): Checked[] {
    return [...this.entries.values()];
  }

  get(uri: vscode.Uri): Checked | undefined {
    return this.entries.get(uri.toString());
  }

  /** The result for the text as it is now, once any pending check has ended. */
  async settled(uri: vscode.Uri): Promise<Checked | undefined> {
    const entry = this.entries.get(uri.toString());
    for (let work; work !== entry?.work;) await (work = entry?.work);
    return entry;
  }

  /** The user has run a command on the file, so it is checked whatever it looks like. */
  claim(uri: vscode.Uri): void {
    this.claimed.add(uri.toString());
  }

  unclaim(uri: vscode.Uri): void {
    this.claimed.delete(uri.toString());
  }

  isClaimed(uri: vscode.Uri): boolean {
    return this.claimed.has(uri.toString());
  }

  /** Starts following a file. A caller that has just inspected it passes the result. */
  hold(uri: vscode.Uri, holder: Holder, inspection?: Inspection): void {
    const entry = this.entries.get(uri.toString()) ?? { uri, holders: new Set(), hadShape: false };
    this.entries.set(uri.toString(), entry);
    entry.holders.add(holder);
    if (inspection) this.changed.fire(Object.assign(entry, { inspection, obstacle: undefined }));
    else this.refresh(uri);
  }

  release(uri: vscode.Uri, holder: Holder): void {
    const entry = this.entries.get(uri.toString());
    if (!entry?.holders.delete(holder)) return;
    if (entry.holders.size > 0) return this.refresh(uri);
    this.entries.delete(uri.toString());
    entry.work = entry.inspection = entry.obstacle = undefined;
    this.changed.fire(entry);
  }

  refresh(uri: vscode.Uri, delay = 0): void {
    const entry = this.entries.get(uri.toString());
    if (!entry) return;
    const work = new Promise((resolve) => setTimeout(resolve, delay)).then(async () => {
      const result = entry.work === work && (await this.examine(entry));
      // A later edit has its own check under way.
      if (result && entry.work === work) this.changed.fire(Object.assign(entry, result));
    });
    entry.work = work;
  }

  dispose(): void {
    for (const entry of this.entries.values()) entry.work = undefined;
    this.changed.dispose();
  }

  private async examine(entry: Entry): Promise<Pick<Checked, 'inspection' | 'obstacle'>> {
    const { uri } = entry;
    const nothing = { inspection: undefined, obstacle: undefined };
    const isClaimed = this.isClaimed(uri) || (hasFolderJudge(uri) && !isTemplateName(uri.path));
    const isOnPurpose = isMeantInvalid(uri.path) && !entry.holders.has('panel');
    if (isOnPurpose && !entry.holders.has('folderCheck')) return nothing;

    const files = filesAround(uri);
    let inspection: Inspection | undefined;
    try {
      const input = await files.read(uri.path);
      if (isOnPurpose) {
        return { ...nothing, inspection: inspectInvalid(uri.path, input, judgeFor(uri)) };
      }
      entry.hadShape ||= shapeOf(input.text) === 'ours';
      if (!isClaimed && !entry.hadShape) return nothing;
      const test = await testAt(files, uri.path);
      if (!isTestInput(test) && !this.isClaimed(uri)) return nothing;
      const options = checkOptionsFor(uri);
      inspection = await inspect(files, test, input, options).catch(async (error: unknown) => {
        // An answer file that cannot be read does not cost the input its hints.
        inspection = await inspect(files, { ...test, answerPaths: [] }, input, options);
        throw error;
      });
      return { inspection, obstacle: undefined };
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      return { inspection, obstacle: isClaimed || entry.hadShape ? error : undefined };
    }
  }
}
