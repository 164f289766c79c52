import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import type { EventKind, Player } from '../../store/model/game.js';
import { eventModeOf } from '../modes/index.js';
import type { Target } from '../modes/mode.js';
import type { GameView } from '../play/model.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { parseCount } from '../typed.js';
import type { WhichEvent } from './find.js';
import { findEvent, findOpenEvent } from './find.js';
import type { Panel } from './panel-model.js';

// What the control panel reads. Its changes are those of the commands.

/** A list holds 25, of which two are no player. */
const LISTED = 23;

export const readPanel = forModerators(
  async ({ store: { read } }, moderator, which: WhichEvent): Promise<Panel | Refusal> => {
    const game = await findEvent(read, moderator, which);
    if (isRefusal(game)) return game;
    const ranked = await read.seats.ranked(game, 0, LISTED);
    const review = await eventModeOf(game).review?.(read, game);
    const teams = await read.races.teams(game.id);
    const own = [game.channelId, review?.channelId, ...teams.map(({ channelId }) => channelId)];
    const blocked = await read.announcements.channelsWithParked(moderator.guildId);
    return {
      game: viewOf(game),
      leaders: ranked.filter(({ status }) => status !== 'left'),
      others: game.state.seats - ranked.length,
      teams,
      review,
      blockedChannelIds: blocked.filter((channelId) => own.includes(channelId)),
    };
  },
);

/** The event that a control names, unless that has ended. */
export const openEvent = forModerators(
  async ({ store: { read } }, moderator, id: string): Promise<GameView<EventKind> | Refusal> => {
    const game = await findOpenEvent(read, moderator, { id });
    return isRefusal(game) ? game : viewOf(game);
  },
);

/** Whom a moderator means by a seat from a list, or by a name or a user's id that they typed. */
export const findTarget = forModerators(
  async ({ store: { read } }, moderator, id: string, who: number | string): Promise<Target | Refusal> => {
    const game = await findOpenEvent(read, moderator, { id });
    if (isRefusal(game)) return game;
    const players = await read.seats.all(game);
    const found = typeof who === 'number' ? players.filter(({ seat }) => seat === who) : playersCalled(players, who);
    const [player] = found;
    if (!player) return typeof who === 'number' ? { refused: 'stale' } : { refused: 'unknown-player', text: who };
    if (found.length > 1) return { refused: 'players-alike', text: String(who) };
    const { kind, userId, name, avatar } = player.holder;
    if (kind === 'team') return { team: name };
    return userId === null ? { refused: 'target-not-seated' } : { member: { userId, name, avatar } };
  },
);

function playersCalled(players: readonly Player[], typed: string): Player[] {
  const byId = players.filter(({ holder }) => holder.userId === typed.replace(/[<@!>\s]/g, ''));
  const name = keyOf(typed.trim().replace(/^@/, ''));
  return byId.length > 0 ? byId : players.filter(({ holder }) => keyOf(holder.name) === name);
}

export const parseSquare = (text: string): number | Refusal =>
  parseCount(text) < 10_000 ? parseCount(text) : { refused: 'not-a-square', text };
