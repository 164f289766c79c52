import type { EventKind, GameView } from '../app/model.js';
import { isSolo, type ModeKind } from '../engine/game.js';
import { marathonView } from './events/marathon.js';
import { raceView, soloRaceView } from './events/race/view.js';
import type { EventView, ModeView } from './play/mode.js';
import { turnsView } from './turns/view.js';

// Finds the views of a game's mode. To avoid import cycles, nothing that a mode's views import may import this file.

const VIEWS: { readonly [Kind in ModeKind]: Kind extends EventKind ? EventView<Kind> : ModeView } = {
  turns: turnsView,
  marathon: marathonView,
  race: raceView,
};

// The casts are safe because a mode's views are looked up by a game's kind, and so only get that mode's snapshots.
export const getModeView = ({ kind, setup }: Pick<GameView, 'kind' | 'setup'>): ModeView =>
  isSolo(setup) ? soloRaceView : VIEWS[kind];

export const getEventView = ({ kind }: { readonly kind: EventKind }) => VIEWS[kind] as EventView;
