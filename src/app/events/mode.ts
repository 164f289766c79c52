import * as z from 'zod';
import { listOpenChoices } from '../../engine/choice.js';
import { getGate } from '../../engine/decide.js';
import type { Rolled, Thrown } from '../../engine/events.js';
import { type GameEvent, isRoll } from '../../engine/events.js';
import { getLastStep } from '../../engine/game.js';
import { canTarget, getPlayStatus } from '../../engine/plays.js';
import { isRefusal } from '../../engine/refusal.js';
import { hashSecret } from '../../records/seal.js';
import type { CommunityEvent, EventKind, Player, StoredGame } from '../../store/model/game.js';
import { isKind } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { findDraft, storeDraft } from '../drafts.js';
import type { GameChange, Involved } from '../play/change.js';
import type { EventMode, GameMode, SnapshotContext } from '../play/mode.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { fromTick, toTick } from '../schedule/ticks.js';
import { SECOND } from '../time.js';
import { isBlank } from '../typed.js';
import type { EndingAct, EndQuestion, EventSnapshot, OpenChoice } from './model.js';

// The parts of a mode that marathons and races share.

/** A second press of the same Roll button within this time counts as a double click. */
const DOUBLE_CLICK = 10 * SECOND;

export const EVENT_DEFAULTS = {
  kick: async () => ({ refused: 'use-event-member' }),

  async stop(change) {
    await change.act({ type: 'end', how: 'stopped' });
    return askToConfirmEnd(change.queries, change.game, { kind: 'end', how: 'stopped' });
  },

  countsInStats: () => false,
  showsActionAlone: true,
} satisfies Partial<EventMode>;

/** Leaving needs confirmation, since only a moderator can undo it. */
export const askToLeave = ({ game }: GameChange<EventKind>, confirmed: boolean): Refusal | undefined =>
  confirmed ? undefined : { refused: 'confirm-leave', game: toGameView(game) };

/** A seat that has a way to pick is shown its choice again. */
export async function rollInEvent(
  change: GameChange<EventKind>,
  seat: number,
  involved?: Involved,
): Promise<Refusal | undefined> {
  const { queries, game, cause } = change;
  const refusal = await change.roll(seat, { at: toTick(game.setup, cause.now) }, involved);
  const choice =
    refusal?.refused === 'pick-first' && (await readOpenChoice(queries, game, await change.getPlayer(seat)));
  return choice ? { refused: 'way-first', choice } : refusal;
}

/** Whether an event is a roll, or a throw that waits for its pick. */
export const isThrow = (event: GameEvent): event is Rolled | Thrown => isRoll(event) || event.type === 'thrown';

/**
 * An event's Roll button serves everyone for days, so its id cannot name one roll. When a roll allows another at once,
 * only the message and the time reveal a double click. `player` is the seat before this roll.
 */
export async function refuseDoubleClick(
  { queries, game, cause }: GameChange,
  player: Player,
  { message }: Actor,
): Promise<Refusal | undefined> {
  if (!message) return undefined;
  const last = await queries.presses.replace(game.id, player.seat, { messageId: message.id, at: cause.now });
  const again = last?.messageId === message.id && cause.now - last.at < DOUBLE_CLICK && getLastStep(player) === 'roll';
  return again ? { refused: 'just-rolled' } : undefined;
}

/** The seat that a snapshot addresses as "you": whoever just rolled, or else the viewer. */
export async function findViewpoint<Kind extends EventKind>(
  queries: Queries,
  game: StoredGame<Kind>,
  { now, fresh = [], viewer }: SnapshotContext,
  findPlayer: GameMode<Kind>['findPlayer'],
): Promise<Pick<EventSnapshot, 'you' | 'choice' | 'readyAt' | 'now'>> {
  const rolled = fresh.map(({ event }) => event).find(isThrow);
  const you = rolled ? await queries.seats.get(game, rolled.seat) : viewer && (await findPlayer(queries, game, viewer));
  if (!you || isRefusal(you)) return {};
  return { you, choice: await readOpenChoice(queries, game, you), readyAt: getReadyTime(game, you, now), now };
}

/** When a player may next roll, if that is in the future. */
export function getReadyTime({ setup }: StoredGame, player: Player, now: number): number | undefined {
  const readyAt = fromTick(setup, player.readyAt ?? 0);
  return readyAt > now ? readyAt : undefined;
}

/**
 * Builds the confirmation for a change that has just ended an event, or finished someone for good. It is a refusal, so it
 * rolls that change back.
 */
export async function askToConfirmEnd(
  { seats }: Queries,
  game: CommunityEvent,
  act?: EndingAct,
  events: readonly GameEvent[] = [],
): Promise<EndQuestion> {
  const { phase, finishers } = game.state;
  const ends = phase === 'over';
  const winner = ends ? game.state.winner : (finishers[0] ?? null);
  const teams = getGate(game).hasTasks && ends ? await seats.listAll(game) : [];
  const finishing = [];
  for (const event of events) if (event.type === 'finished') finishing.push(await seats.get(game, event.seat));
  return {
    refused: 'confirm-end',
    game: toGameView(game),
    act,
    ends,
    finishing,
    winner: winner === null ? undefined : await seats.get(game, winner),
    unreviewed: teams
      .filter(({ task, status }) => task === 'submitted' && status === 'playing')
      .reduce((sum, { waiting }) => sum + (waiting?.length ?? 1), 0),
  };
}

const endDraftShape = z.object({ kind: z.literal('end'), unreviewed: z.number() });

const toEndDraftId = (gameId: string, { userId }: Actor) => hashSecret(`${gameId}:${userId}`);

/** If an outcome asks whether to end an event, remembers how much proof it said would go unreviewed. */
export async function rememberEndQuestion<Outcome>(
  app: App,
  actor: Actor,
  outcome: Outcome | Refusal,
): Promise<Outcome | Refusal> {
  if (isRefusal(outcome) && outcome.refused === 'confirm-end') {
    const { game, unreviewed } = outcome as EndQuestion;
    await storeDraft(app, actor as Moderator, { kind: 'end', unreviewed }, toEndDraftId(game.id, actor));
  }
  return outcome;
}

/** Whether more proof would go unreviewed than this moderator's last question said. */
export async function dropsMoreProof(
  queries: Queries,
  moderator: Moderator,
  { game, unreviewed }: EndQuestion,
): Promise<boolean> {
  const told = await findDraft(queries, moderator, toEndDraftId(game.id, moderator), endDraftShape);
  return !isRefusal(told) && unreviewed > told.unreviewed;
}

/** Refuses a moderator's change to someone who has left or finished. */
export const refuseTarget = ({ status }: Player): Refusal | undefined =>
  status === 'playing' ? undefined : { refused: status === 'left' ? 'target-not-seated' : 'target-finished' };

/** A blank reason would leave the audit trail without one. */
export const refuseBlankReason = (reason: string): Refusal | undefined =>
  isBlank(reason) ? { refused: 'reason-needed' } : undefined;

/** What a seat has to pick from at a fork, if anything. It has the tasks that the ways lead to, unless they are hidden. */
export async function readOpenChoice(
  { races }: Queries,
  game: StoredGame,
  player: Player,
): Promise<OpenChoice | undefined> {
  const choices = listOpenChoices(game.setup, player);
  if (choices.length === 0 || game.state.phase === 'over') return undefined;
  const showsTasks = isKind(game, 'race') && !game.options.event.hidden;
  const ways = [];
  for (const choice of choices) {
    const hasTask = showsTasks && choice.steps[0]?.kind !== 'stay';
    ways.push({ ...choice, task: hasTask ? await races.getTask(game.id, choice.to) : undefined });
  }
  return { game: toGameView(game), player, ways };
}

/** Lands each waiting push or swap whose target is now free, and gives back any that has lapsed or would move nobody. */
export async function settlePlays(change: GameChange<EventKind>): Promise<void> {
  const { state, setup } = change.game;
  for (const play of state.phase === 'over' ? [] : (state.plays ?? [])) {
    const [player, rival] = [await change.getPlayer(play.seat), await change.getPlayer(play.target)];
    const status = getPlayStatus(player, rival, play.item);
    if (status === 'waits') continue;
    const lands = status === 'ready' && canTarget(setup.board, player, rival, play.item);
    await change.act(lands ? { type: 'land', play } : { type: 'recalled', seat: play.seat, play });
  }
}
