import { watch } from './chat.js';
import { startComposer } from './composer.js';
import { startPlace } from './place.js';
import { startCountdowns } from './time.js';

startPlace(watch);
startComposer();
startCountdowns();
