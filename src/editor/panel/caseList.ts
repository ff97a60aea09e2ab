import type * as vscode from 'vscode';
import { describeProblem, type Problem } from '../../core/problems';
import type { Inspection } from '../../core/tests/inspection';
import type { CaseList } from '../../protocol/messages';
import { shortName } from '../files';

const noteOf = (problem: Problem) => ({ line: problem.line, message: describeProblem(problem) });

export function caseListOf(uri: vscode.Uri, { judge, reading, answers }: Inspection): CaseList {
  const { cases, problems } = reading;
  const { firstMistake } = problems;
  return {
    uri: uri.toString(),
    name: shortName(uri),
    judge: judge.id,
    // A view would take its whole, much larger, buffer along.
    n: cases.n.slice(),
    k: cases.k.slice(),
    line: cases.line.slice(),
    disagreeing: new Uint8Array(answers.length > 0 ? cases.n.length : 0).map((_, index) =>
      Number(answers.some(({ wrongCases }) => wrongCases[index])),
    ),
    errors: problems.list.filter(({ severity }) => severity === 'error').map(noteOf),
    firstMistake: firstMistake && noteOf(firstMistake),
  };
}
