import { InteractionType, type REST } from 'discord.js';
import type { Actor } from '../app/actor.js';
import { repairReply } from '../app/announcements/outbox.js';
import { retryInChannel, waitsForPermission } from '../app/announcements/parking.js';
import type { App } from '../app/app.js';
import { explainFailure, isBusy } from '../app/failure.js';
import { resumeClock, settleOverdue } from '../app/schedule/deadlines.js';
import { serverUsed } from '../app/server/expiry.js';
import type { Throttle } from '../app/throttle.js';
import { withNotice } from '../views/attachments.js';
import { say } from '../views/language.js';
import { FairQueue } from '../workers/queue.js';
import { actorOf, fieldsOf, fileOf, type Interaction, peopleOf } from './incoming.js';
import { LiveReplies } from './live-replies.js';
import type { Memberships } from './memberships.js';
import type { PayloadBuilder } from './payload-builder.js';
import { isClosedThread } from './place.js';
import { isMessage, type Worded, wordedForReaders } from './readers.js';
import { Responder } from './responder.js';
import type { Route, Router } from './router.js';

/** How many interaction ids are remembered, at least. The database catches older repeats of those that changed a game. */
const REMEMBERED = 5000;
const FILES_AT_ONCE = 3;

export type Outcome = 'done' | 'refused' | 'failed' | 'undelivered';

export interface Parts {
  readonly app: App;
  readonly rest: REST;
  readonly router: Router;
  readonly payloads: PayloadBuilder;
  readonly throttle: Throttle;
  readonly memberships: Memberships;
  observe?(route: string, outcome: Outcome, seconds: number): void;
}

/** Takes each interaction from its arrival to its answer. */
export class Dispatcher {
  readonly #inFlight = new Map<Promise<void>, string | undefined>();
  readonly #withFiles = new FairQueue(FILES_AT_ONCE);
  #seen = new Set<string>();
  #seenBefore = new Set<string>();

  readonly #liveReplies: LiveReplies;

  constructor(private readonly parts: Parts) {
    this.#liveReplies = new LiveReplies(parts.app);
  }

  accept(interaction: Interaction): void {
    const { id } = interaction;
    if (this.#seen.has(id) || this.#seenBefore.has(id)) return;
    if (this.#seen.add(id).size >= REMEMBERED) [this.#seenBefore, this.#seen] = [this.#seen, new Set()];
    const handled: Promise<void> = this.#handle(interaction)
      .catch((error) => this.parts.app.log.error({ err: error }, 'An interaction could not be handled'))
      .finally(() => this.#inFlight.delete(handled));
    this.#inFlight.set(handled, interaction.channel?.id);
  }

  /** Resolves once what is now in flight, in one channel or in all, has been answered. */
  async settled(channelId?: string): Promise<void> {
    await Promise.all(
      [...this.#inFlight]
        .filter(([, where]) => channelId === undefined || where === channelId)
        .map(([handled]) => handled),
    );
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { app, rest, router, payloads, memberships, observe } = this.parts;
    const began = performance.now();
    const actor = actorOf(interaction, memberships);
    const route = router.route(interaction);
    const responder = new Responder(rest, payloads, interaction, actor, route.replyMode);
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
      await repairReply(app, actor);
    } finally {
      observe?.(route.name, outcome, (performance.now() - began) / 1000);
    }
  }

  async #answer(
    interaction: Interaction,
    actor: Actor,
    route: Route,
    { meantPrivate }: Responder,
    suggesting: boolean,
  ): Promise<Worded> {
    const { app, throttle, router, memberships } = this.parts;
    const context = {
      app,
      actor,
      fields: fieldsOf(interaction),
      people: peopleOf(interaction),
      file: fileOf(interaction, router.cdn),
      attachmentAt: router.cdn.attachmentAt,
    };
    const run = () => wordedForReaders(app, actor, meantPrivate || suggesting, () => route.run(context));
    if (suggesting) return run();
    const tooFast = throttle.refuse(actor.userId, app.now());
    if (tooFast) return tooFast;
    if (isClosedThread(interaction)) return { refused: 'thread-closed' };

    if (actor.guildId !== null && !memberships.inServer(actor.guildId)) await serverUsed(app, actor.guildId);
    await (actor.canPost ? resumeClock(app, actor.channelId) : settleOverdue(app, actor));
    // Discord tells of every change that matters, so this is only a manager's way to make sure.
    if (actor.canPost && actor.managesServer) await retryInChannel(app, actor.channelId);
    const waiting = await waitsForPermission(app, actor);

    const answer = await (route.takesFiles
      ? this.#withFiles.add({ owner: actor.guildId ?? actor.channelId, key: actor.interactionId, weight: 'light', run })
      : run());
    return waiting && isMessage(answer) ? withNotice(answer, () => say('messages-waiting')) : answer;
  }
}
