import type { PanelRefusal } from '../../app/model.js';
import { faultList } from '../boards/faults.js';
import { say } from '../language.js';
import { lines, literal } from '../text.js';
import type { Wording } from '../wording.js';

export const PANEL_REFUSALS: Wording<PanelRefusal> = {
  'everyone-not-called': 'panel-refused-everyone-not-called',
  'review-unchanged': 'panel-refused-review-unchanged',
  'not-a-person': 'panel-refused-not-a-person',
  'board-fixed': 'panel-refused-board-fixed',
  'sheet-outdated': 'panel-refused-sheet-outdated',
  'unknown-player': ({ text }) => say('panel-refused-unknown-player', { text: literal(text, 40) }),
  'players-alike': ({ text }) => say('panel-refused-players-alike', { text: literal(text, 40) }),
  'not-a-square': ({ text }) => say('panel-refused-not-a-square', { text: literal(text, 40) }),
  'stop-unplayable': ({ faults }) => lines(say('panel-refused-stop-unplayable'), faultList(faults, 1500)),
};
