import type * as vscode from 'vscode';
import { t } from '../../text/wording';
import { decide } from '../../whose/decision';
import { NOT_THIS_PROBLEM, surveyAround } from '../choices';
import { runCommand } from '../commands';
import { shortName } from '../files';
import { tell } from '../notifications';
import { prepareSource } from './source';

/** A saved source, with all the evidence for its judge that can be had without running it. */
export async function judgedSource(uri: vscode.Uri) {
  const { source, settings } = await prepareSource(uri);
  const survey = surveyAround(uri);
  const evidence = await survey.ofSource(uri.path, source.text);
  if (evidence.choice?.judge !== NOT_THIS_PROBLEM) {
    return { source, survey, evidence, settings: { ...settings, judge: decide(evidence).judge } };
  }
  tell('warning', t('{0} is marked as not this problem, so it was not run.', shortName(uri)), {
    [t('Select Judge...')]: () => runCommand('selectJudge', uri),
  });
  return undefined;
}
