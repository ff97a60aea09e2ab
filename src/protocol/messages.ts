/** Everything that passes between the extension host and the panel's page. */
import type { Cases } from '../core/input/cases';
import type { Pair } from '../core/moves';
import type { HuntReport } from '../core/report';

export interface Finding {
  readonly report: HuntReport;
  readonly sourceUri: string;
  readonly sourceName: string;
}

/** What the panel is about. */
export interface Subject {
  /** New for each command, so that the page can tell a repeat from a fresh request. */
  readonly id: string;
  readonly judge: string;
  /** Missing when there is nothing to answer: a bad case, or a solution that does not compile. */
  readonly pair?: Pair | undefined;
  readonly fileUri?: string | undefined;
  /** The file's chosen case. Missing when the user has typed a pair of their own. */
  readonly caseIndex?: number | undefined;
  readonly finding?: Finding | undefined;
}

/** A case index that chooses no case, but the mistake that keeps the file from being answered. */
export const FIRST_MISTAKE = -1;

export interface LineNote {
  readonly line: number;
  readonly message: string;
}

export interface CaseList extends Cases {
  readonly uri: string;
  readonly name: string;
  readonly judge: string;
  /** For each case, 1 if an answer file has it wrong. Empty without one. */
  readonly disagreeing: Uint8Array;
  readonly errors: readonly LineNote[];
  readonly firstMistake: LineNote | undefined;
}

export type ToPage =
  | { readonly type: 'show'; readonly subject: Subject; readonly cases: CaseList | undefined }
  | { readonly type: 'cases'; readonly cases: CaseList }
  | { readonly type: 'fileLost'; readonly message: string };

export type ToHost =
  | { readonly type: 'ready' | 'selectJudge' | 'openSource' | 'saveCase' }
  | { readonly type: 'openLine'; readonly line: number }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'saveSvg'; readonly svg: string; readonly pair: Pair };
