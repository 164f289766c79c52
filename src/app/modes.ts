import { isSolo, type ModeKind, type Setup } from '../engine/game.js';
import type { EventKind } from '../store/model/game.js';
import { marathonMode } from './events/marathon.js';
import { raceMode, soloRaceMode } from './events/race/mode.js';
import type { EventMode, GameMode } from './play/mode.js';
import { turnsMode } from './turns/mode.js';

// Finds the implementation of a game's mode. To avoid import cycles, nothing that a mode imports may import this file.

const MODES: { readonly [Kind in ModeKind]: Kind extends EventKind ? EventMode<Kind> : GameMode<Kind> } = {
  turns: turnsMode,
  marathon: marathonMode,
  race: raceMode,
};

/** A game, or just its kind while it is being planned. */
interface HasMode<Kind extends ModeKind> {
  readonly kind: Kind;
  readonly setup?: Setup;
}

const findMode = ({ kind, setup }: HasMode<ModeKind>) => (setup && isSolo(setup) ? soloRaceMode : MODES[kind]);

// The casts are safe because a mode is looked up by a game's kind, and so only gets games of that kind.
export const getMode = (game: HasMode<ModeKind>) => findMode(game) as GameMode;

export const getEventMode = (game: HasMode<EventKind>) => findMode(game) as EventMode;
