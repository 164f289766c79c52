import type { ModeKind } from '../../engine/game.js';
import type { EventKind } from '../../store/model.js';
import { marathonMode } from './marathon/mode.js';
import type { EventMode, GameMode } from './mode.js';
import { raceMode } from './race/mode.js';
import { turnsMode } from './turns/mode.js';

const MODES: { readonly [Kind in ModeKind]: Kind extends EventKind ? EventMode<Kind> : GameMode<Kind> } = {
  turns: turnsMode,
  marathon: marathonMode,
  race: raceMode,
};

// A mode is only ever handed games of its own kind, because it is only ever found through one.
export const modeOf = ({ kind }: { readonly kind: ModeKind }) => MODES[kind] as GameMode;

export const eventModeOf = ({ kind }: { readonly kind: EventKind }) => MODES[kind] as EventMode;
