import { watch } from './chat.js';
import { startComposer } from './composer.js';
import { startCountdowns } from './markdown.js';
import { startSwitchers } from './switchers.js';

startSwitchers(watch);
startComposer();
startCountdowns();
