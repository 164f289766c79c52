import { hasForks } from '../../engine/paths.js';
import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, Player } from '../../store/model/game.js';
import { toNameKey } from '../../store/queries/boards.js';
import { getEventMode } from '../modes.js';
import type { Target } from '../play/mode.js';
import type { GameView } from '../play/model.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { restrictToModerators } from '../rights.js';
import { findEvent, findOpenEvent, type WhichEvent } from './find.js';
import type { Panel } from './model.js';

// The data for an event's control panel. Its buttons call the same use cases as the commands.

/** A select menu holds 25 entries, and two are needed for other choices. */
const MAX_LEADERS = 23;

export const readPanel = restrictToModerators(
  async ({ store: { read } }, moderator, which: WhichEvent): Promise<Panel | Refusal> => {
    const game = await findEvent(read, moderator, which);
    if (isRefusal(game)) return game;
    const ranked = await read.seats.listRanked(game, 0, MAX_LEADERS);
    const review = await getEventMode(game).readReviewStatus?.(read, game);
    const teams = await read.races.listTeams(game.id);
    const own = [game.channelId, review?.channelId, ...teams.map(({ channelId }) => channelId)];
    const blocked = await read.announcements.listParkedChannels(moderator.guildId);
    return {
      game: toGameView(game),
      leaders: ranked.filter(({ status }) => status !== 'left'),
      others: game.state.seats - ranked.length,
      choosing: hasForks(game.setup.board) ? await read.seats.listChoosing(game) : [],
      teams,
      review,
      blockedChannelIds: blocked.filter((channelId) => own.includes(channelId)),
    };
  },
);

/** The event that a control names, if it is still open. */
export const readOpenEvent = restrictToModerators(
  async ({ store: { read } }, moderator, id: string): Promise<GameView<EventKind> | Refusal> => {
    const game = await findOpenEvent(read, moderator, { id });
    return isRefusal(game) ? game : toGameView(game);
  },
);

/** Resolves a seat picked from a list, or a typed name or user id, to a player or team. */
export const findTarget = restrictToModerators(
  async ({ store: { read } }, moderator, id: string, who: number | string): Promise<Target | Refusal> => {
    const game = await findOpenEvent(read, moderator, { id });
    if (isRefusal(game)) return game;
    const players = await read.seats.listAll(game);
    const found = typeof who === 'number' ? players.filter(({ seat }) => seat === who) : findByNameOrId(players, who);
    const [player] = found;
    if (!player) return typeof who === 'number' ? { refused: 'stale' } : { refused: 'unknown-player', text: who };
    if (found.length > 1) return { refused: 'players-alike', text: String(who) };
    const { kind, userId, name, avatar } = player.holder;
    if (kind === 'team') return { team: name };
    return userId === null ? { refused: 'target-not-seated' } : { member: { userId, name, avatar } };
  },
);

function findByNameOrId(players: readonly Player[], typed: string): Player[] {
  const byId = players.filter(({ holder }) => holder.userId === typed.replace(/[<@!>\s]/g, ''));
  const name = toNameKey(typed.trim().replace(/^@/, ''));
  return byId.length > 0 ? byId : players.filter(({ holder }) => toNameKey(holder.name) === name);
}
