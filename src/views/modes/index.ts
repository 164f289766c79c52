import type { EventKind, GameView } from '../../app/model.js';
import { isSolo, type ModeKind } from '../../engine/game.js';
import { marathonView } from './marathon/view.js';
import type { EventView, ModeView } from './mode.js';
import { raceView, soloRaceView } from './race/view.js';
import { turnsView } from './turns/view.js';

const VIEWS: { readonly [Kind in ModeKind]: Kind extends EventKind ? EventView<Kind> : ModeView } = {
  turns: turnsView,
  marathon: marathonView,
  race: raceView,
};

// A mode's views are only ever handed what the same mode made.
export const modeViewOf = ({ kind, setup }: Pick<GameView, 'kind' | 'setup'>): ModeView =>
  isSolo(setup) ? soloRaceView : VIEWS[kind];

export const eventViewOf = ({ kind }: { readonly kind: EventKind }) => VIEWS[kind] as EventView;
