import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { createGame } from '../../src/engine/game.js';
import { PRESETS } from '../../src/engine/rules.js';

// What views are handed about a game in turns, made by the engine alone.

export const HASH = 'a'.repeat(64);
export const SECRET = 'b'.repeat(64);

/** Won by a roll of 6 from the start, or by 2 and then 4. */
export const TINY = { name: 'Tiny', size: 6, squares: [] };

/**
 * The game `7` after `steps`, each an action of the engine or the face that whoever is next rolls. The players' ids
 * count from 1, the first is the host, and a name that begins with "Bot " is a computer player's.
 */
export function lobbyAfter(steps = [], choices = {}) {
  const { names = ['Ana', 'Ben'], board = BOARDS.sprint, rules = PRESETS.plain, die = DICE.standard } = choices;
  const { clock = 0, style = 'emoji', dueAt = null } = choices;
  const holders = names.map((name, seat) =>
    name.startsWith('Bot ')
      ? { kind: 'computer', userId: null, name, avatar: null }
      : { kind: 'member', userId: String(seat + 1), name, avatar: null },
  );
  const game = createGame({ board, rules, die, mode: { kind: 'turns' } });
  const joins = holders.map(({ kind }) => ({ type: 'join', computer: kind === 'computer' }));
  const events = [{ type: 'open' }, ...joins, ...steps].flatMap((step) => {
    const outcome = act(game, typeof step === 'number' ? { type: 'roll', seat: game.state.turn, roll: step } : step);
    if (outcome.refused) throw new Error(`${JSON.stringify(step)} was refused: ${outcome.refused}`);
    return outcome;
  });
  return snapshotOf(game, events, holders, { options: { clock, style, theme: 'light' }, dueAt });
}

/** The same, with the game started before the steps. */
export const gameAfter = (steps = [], choices = {}) => lobbyAfter([{ type: 'start' }, ...steps], choices);

/** An engine's game as a snapshot in which all of `events` are recent. `fields` go into its `game`. */
export function snapshotOf({ setup, state, seats }, events, holders, fields) {
  const hostId = holders[0].userId;
  return {
    game: { id: '7', kind: 'turns', channelId: '8', hostId, setup, state: { ...state }, endedAt: null, ...fields },
    seal: { hash: HASH, secret: state.phase === 'over' ? SECRET : null },
    recent: {
      entries: events.map((event) => ({ event, actorId: null, subjectId: null })),
      holders: new Map(holders.entries()),
    },
    players: [...seats].map(([seat, standing]) => ({ ...standing, seat, holder: holders[seat] })),
  };
}

/** A snapshot's recent events as a page of the log. */
export const logPageOf = ({ game, recent }, page = 1, pages = 1) => ({
  game,
  page,
  pages,
  items: recent.entries,
  holders: recent.holders,
});

/** A message's buttons, as the id behind each label. */
export const buttonsOf = ({ rows = [] }) =>
  Object.fromEntries(rows.flat().map(({ label, placeholder, id }) => [label ?? placeholder, id]));

export const linesOf = ({ text }) => text.split('\n');
