import * as vscode from 'vscode';
import {
  describeOmitted,
  describeProblem,
  FILE_START,
  type Place,
  type ProblemLog,
} from '../../core/problems';
import { filesOf } from '../../core/tests/inspection';
import type { CheckedInputs } from '../checkedInputs';
import { isTurnedOff } from '../settings';

export const SOURCE = 'Catch That Cow';

const { Error: ERROR, Warning: WARNING, Information: NOTE } = vscode.DiagnosticSeverity;

export const rangeOf = ({ line, column, length }: Place): vscode.Range =>
  new vscode.Range(line, column, line, column + length);

export function registerDiagnostics(context: vscode.ExtensionContext, inputs: CheckedInputs): void {
  const collection = vscode.languages.createDiagnosticCollection('catch-that-cow');
  /** For each input, the files that carry its findings: itself and its answer files. */
  const marked = new Map<string, vscode.Uri[]>();

  const listener = inputs.onDidChange(({ uri, inspection, obstacle, holders }) => {
    const found = new Map<string, vscode.Diagnostic[]>();
    if (!isTurnedOff(uri) || holders.has('folderCheck')) {
      for (const { path, problems } of inspection ? filesOf(inspection) : []) {
        found.set(path, diagnosticsOf(problems));
      }
      if (obstacle && (inspection || holders.has('document'))) {
        found.set(uri.path, [
          ...(found.get(uri.path) ?? []),
          diagnostic(FILE_START, obstacle.message, WARNING),
        ]);
      }
    }
    const entries = [...found].map(
      ([path, list]) => [uri.with({ path }), list] as [vscode.Uri, vscode.Diagnostic[]],
    );
    marked.get(uri.toString())?.forEach((file) => found.has(file.path) || collection.delete(file));
    entries.forEach(([file, list]) => collection.set(file, list));
    if (entries.length === 0) marked.delete(uri.toString());
    else {
      marked.set(
        uri.toString(),
        entries.map(([file]) => file),
      );
    }
  });
  context.subscriptions.push(collection, listener);
}

function diagnosticsOf({ list, omitted }: ProblemLog): vscode.Diagnostic[] {
  const shown = list.map((problem) =>
    Object.assign(
      diagnostic(problem, describeProblem(problem), problem.severity === 'error' ? ERROR : WARNING),
      {
        code: problem.code,
      },
    ),
  );
  return omitted > 0 ? [...shown, diagnostic(list.at(-1)!, describeOmitted(omitted), NOTE)] : shown;
}

const diagnostic = (place: Place, message: string, severity: vscode.DiagnosticSeverity) =>
  Object.assign(new vscode.Diagnostic(rangeOf(place), message, severity), { source: SOURCE });
