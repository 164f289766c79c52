import { InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { PendingAnnouncement } from '../app/model.js';
import { explainFailure, isBusy } from '../app/refusal.js';
import { resumeClock, settleOverdue } from '../app/schedule/deadlines.js';
import { markServerUsed } from '../app/server/expiry.js';
import type { Throttle } from '../app/throttle.js';
import { renderImportProgress } from '../views/boards/design.js';
import { say } from '../views/language.js';
import { withNotice } from '../views/notices.js';
import { FairQueue } from '../workers/queue.js';
import type { PayloadBuilder } from './delivery/attachments.js';
import { LiveReplies } from './delivery/live-board.js';
import { replaceLostReply, retryInChannel, waitsForPermission } from './delivery/queue.js';
import { Responder } from './delivery/responder.js';
import {
  getControlId,
  type Interaction,
  LIVE_CHECK_PREFIX,
  readActor,
  readFields,
  readFormFile,
  readPeople,
} from './incoming.js';
import type { Memberships } from './memberships.js';
import { isClosedThread } from './permissions.js';
import type { RestClients } from './rest.js';
import { isMessage, type Rendered, type Route, type Router, renderForReader } from './router.js';

/** How many interaction ids are remembered to drop duplicates. The database catches older ones that changed a game. */
const MAX_SEEN_IDS = 10_000;
const FILES_AT_ONCE = 3;

export type Outcome = 'done' | 'refused' | 'failed' | 'undelivered';

export interface Dependencies {
  readonly app: App;
  readonly rest: RestClients;
  readonly router: Router;
  readonly payloads: PayloadBuilder;
  readonly throttle: Throttle;
  readonly memberships: Memberships;
  /** Hands the outbox an announcement that is leased already. */
  sendLeased(pending: PendingAnnouncement): void;
  observe?(route: string, outcome: Outcome, seconds: number): void;
}

/** Handles each interaction, from its arrival to its reply. */
export class Dispatcher {
  readonly #inFlight = new Map<Promise<void>, string | undefined>();
  readonly #withFiles = new FairQueue(FILES_AT_ONCE);
  readonly #seen = new LRUCache<string, true>({ max: MAX_SEEN_IDS });

  readonly #liveReplies: LiveReplies;

  constructor(private readonly deps: Dependencies) {
    this.#liveReplies = new LiveReplies(deps.app, deps.sendLeased);
  }

  accept(interaction: Interaction): void {
    const { id } = interaction;
    if (this.#seen.has(id) || getControlId(interaction)?.startsWith(LIVE_CHECK_PREFIX)) return;
    this.#seen.set(id, true);
    const handled: Promise<void> = this.#handle(interaction)
      .catch((error) => this.deps.app.log.error({ err: error }, 'An interaction could not be handled'))
      .finally(() => this.#inFlight.delete(handled));
    this.#inFlight.set(handled, interaction.channel?.id);
  }

  /** Resolves once the interactions now in flight, in one channel or in all, have been answered. */
  async settled(channelId?: string): Promise<void> {
    await Promise.all(
      [...this.#inFlight]
        .filter(([, where]) => channelId === undefined || where === channelId)
        .map(([handled]) => handled),
    );
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { app, router, memberships, observe } = this.deps;
    const began = performance.now();
    const actor = readActor(interaction, memberships);
    const route = router.route(interaction);
    const responder = new Responder(this.deps, interaction, actor, route.replyMode);
    const suggesting = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    let outcome: Outcome = 'done';
    const answer = await this.#answer(interaction, actor, route, responder, suggesting).catch((error) => {
      if (isBusy(error)) return { refused: 'busy' } as const;
      outcome = 'failed';
      return explainFailure(app, error, { route: route.name, guildId: actor.guildId, channelId: actor.channelId });
    });
    if (outcome === 'done' && 'refused' in answer) outcome = 'refused';
    try {
      if (suggesting || Array.isArray(answer)) await responder.suggest(Array.isArray(answer) ? answer : []);
      else if ('refused' in answer) await responder.refuse(answer);
      else if ('fields' in answer) await responder.open(answer);
      else if (answer.live && !answer.private && !route.replyMode.private)
        await this.#liveReplies.send(responder, actor, answer, answer.live);
      else await responder.send(answer);
    } catch (error) {
      outcome = 'undelivered';
      app.log.warn({ err: error, route: route.name, channelId: actor.channelId }, 'A reply was lost');
      await replaceLostReply(app, actor);
    } finally {
      observe?.(route.name, outcome, (performance.now() - began) / 1000);
    }
  }

  async #answer(
    interaction: Interaction,
    actor: Actor,
    route: Route,
    responder: Responder,
    suggesting: boolean,
  ): Promise<Rendered> {
    const { app, throttle, router, memberships } = this.deps;
    const showPicturesDone = (done: number, total: number) =>
      responder.showProgress(() => renderImportProgress(done, total));
    const context = {
      app,
      actor: route.takesFiles ? { ...actor, showPicturesDone } : actor,
      fields: readFields(interaction),
      people: readPeople(interaction),
      file: readFormFile(interaction, router.cdn),
      attachmentAt: router.cdn.attachmentAt,
    };
    const run = () => renderForReader(app, actor, responder.meantPrivate || suggesting, () => route.run(context));
    if (suggesting) return run();
    const tooFast = throttle.refuse(actor.userId, app.now());
    if (tooFast) return tooFast;
    if (isClosedThread(interaction)) return { refused: 'thread-closed' };

    if (actor.guildId !== null && !memberships.isInServer(actor.guildId)) await markServerUsed(app, actor.guildId);
    await (actor.canPost ? resumeClock(app, actor.channelId) : settleOverdue(app, actor));
    // Gateway events already trigger retries. This gives a manager a manual way too.
    if (actor.canPost && actor.managesServer) await retryInChannel(app, actor.channelId);
    const waiting = await waitsForPermission(app, actor);

    const answer = await (route.takesFiles
      ? this.#withFiles.add({
          owner: actor.guildId ?? actor.channelId,
          key: actor.interactionId,
          weight: route.takesFiles,
          run,
        })
      : run());
    return waiting && isMessage(answer) ? withNotice(answer, () => say('messages-waiting')) : answer;
  }
}
