/**
 * The bundle that needs Node. It is loaded on first use, which keeps activation short. It has its
 * own copy of the core, so it loads its own translations and catches its own obstacles.
 */
import * as vscode from 'vscode';
import { useBundle } from './core/words';

useBundle(vscode.l10n.bundle);

export { showingObstacles } from './editor/commands';
export { findFailingInput } from './editor/running/findFailingInput';
export { TestingView } from './editor/running/testingView';
