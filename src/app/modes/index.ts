import { isSolo, type ModeKind, type Setup } from '../../engine/game.js';
import type { EventKind } from '../../store/model/game.js';
import { marathonMode } from './marathon/mode.js';
import type { EventMode, GameMode } from './mode.js';
import { raceMode } from './race/mode.js';
import { soloRaceMode } from './race/solo.js';
import { turnsMode } from './turns/mode.js';

const MODES: { readonly [Kind in ModeKind]: Kind extends EventKind ? EventMode<Kind> : GameMode<Kind> } = {
  turns: turnsMode,
  marathon: marathonMode,
  race: raceMode,
};

/** A game, or only its kind while it is being planned. */
interface Played<Kind extends ModeKind> {
  readonly kind: Kind;
  readonly setup?: Setup;
}

const find = ({ kind, setup }: Played<ModeKind>) => (setup && isSolo(setup) ? soloRaceMode : MODES[kind]);

// A mode is only ever handed games of its own kind, because it is only ever found through one.
export const modeOf = (game: Played<ModeKind>) => find(game) as GameMode;

export const eventModeOf = (game: Played<EventKind>) => find(game) as EventMode;
