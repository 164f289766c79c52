import type { Setup } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Holder, Options } from '../../../store/model.js';
import { isKind } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import { holderFor } from '../../actor.js';
import type { App } from '../../app.js';
import type { CourseChoice } from '../../boards/course.js';
import { chooseCourse } from '../../boards/course.js';
import { isChangeOf } from '../../change/game-change.js';
import type { Changed } from '../../change/run.js';
import { changeGame, transact } from '../../change/run.js';
import { visibleGame } from '../../play/find.js';
import type { LooksChoice } from '../../play/open.js';
import { looksOf, openGame } from '../../play/open.js';
import { snapshotOf } from '../../play/snapshot.js';
import { refuseUnlessInCharge } from '../../rights.js';
import { refuseToOpen } from '../../server/settings.js';
import { parseClock } from '../../time.js';
import { takeSeat } from './seating.js';

export interface GameChoice extends CourseChoice, LooksChoice {
  readonly clock?: string;
}

/** What is not chosen comes from the server's settings. */
export async function newGame(app: App, actor: Actor, choice: GameChoice): Changed {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  if (isRefusal(chosen)) return chosen;
  const clock = choice.clock === undefined ? (settings.clock ?? 0) : parseClock(choice.clock);
  if (isRefusal(clock)) return clock;
  const setup: Setup<'turns'> = { ...chosen.course, mode: { kind: 'turns' } };
  return openLobby(app, actor, setup, { clock, ...looksOf(choice, settings) }, []);
}

/** A new lobby with a finished game's board, rules and computer players. The other people join for themselves. */
export async function rematch(app: App, actor: Actor, gameId: string): Changed {
  const old = await visibleGame(app.store.read, actor, gameId);
  if (isRefusal(old)) return old;
  if (!isKind(old, 'turns')) return { refused: 'turns-only' };
  const computers = (await app.store.read.seats.all(old)).filter(
    ({ computer, status }) => computer && status !== 'left',
  );
  return openLobby(
    app,
    actor,
    old.setup,
    old.options,
    computers.map(({ holder }) => holder),
  );
}

function openLobby(app: App, actor: Actor, setup: Setup<'turns'>, options: Options, others: Holder[]): Changed {
  const begin = async (queries: Queries) => {
    const change =
      (await refuseToOpen(queries, actor)) ??
      (await openGame(app, actor, queries, { setup, options, hostId: actor.userId }));
    if (!isRefusal(change)) for (const holder of [holderFor(actor), ...others]) await change.addPlayer(holder);
    return change;
  };
  return transact(app, actor, begin, snapshotOf);
}

export const addComputer = (app: App, actor: Actor, gameId: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const number = (await change.players()).filter(({ computer }) => computer).length + 1;
    const computer: Holder = { kind: 'computer', userId: null, name: `Bot ${number}`, avatar: null };
    return (await refuseUnlessInCharge(change.queries, change.game, actor)) ?? takeSeat(change, computer);
  });
