import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, Routes } from 'discord-api-types/v10';
import { getShardId } from '../../app/schedule/uptime.js';
import { SECOND } from '../../app/time.js';
import { Cdn } from '../cdn.js';
import type { Access, Finding } from '../checks.js';
import { Connection } from '../connection.js';
import { classifyFailure } from '../delivery/failures.js';
import { POSTABLE_CHANNELS } from '../permissions.js';
import { RestClients } from '../rest.js';
import { BOT_CHECKS } from './bot-checks.js';
import { type Check, type CheckContext, explainFailure, NotApplicable, Problem } from './check.js';
import { HOST_CHECKS } from './host-checks.js';
import { Session } from './session.js';

// `snl doctor --live`: tries in one channel what the bot assumes about Discord. It opens no database.

/** With the time for removing its messages, a run stays under three minutes. */
export const CHECKS_WITHIN = 150 * SECOND;
const CLEANUP_WITHIN = 25 * SECOND;

const SILENT = { info() {}, warn() {}, error() {} };

export interface LiveOptions extends Access, Pick<CheckContext, 'board' | 'paint' | 'prompt'> {
  readonly cdnUrl: string;
  readonly channelId: string;
  /** Ends the checks early. The messages are still removed. */
  readonly signal: AbortSignal;
  /** Called with each finding as soon as it is known. */
  report(finding: Finding): void;
}

/** Returns the interactions that Discord sent, by name. */
export async function runLiveChecks(options: LiveOptions): Promise<ReadonlyMap<string, object>> {
  const { token, apiUrl, cdnUrl, channelId, signal, board, paint, prompt, report } = options;
  const rest = new RestClients(token, apiUrl);
  const session = new Session(rest, channelId, signal);
  const stopped = signal.aborted ? Promise.resolve() : once(signal, 'abort');

  /** Reports a failure, and then returns undefined. */
  async function attempt<T>(check: Omit<Check, 'run'>, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await Promise.race([work(), stopped.then(() => Promise.reject(signal.reason))]);
    } catch (error) {
      const { subject } = check;
      if (error instanceof NotApplicable) report({ subject, text: error.message });
      else report({ subject, ok: false, text: signal.aborted ? explainStop(signal) : explainFailure(error, check) });
      return undefined;
    }
  }

  const place = await attempt({ subject: 'Channel' }, () => findChannel(rest, channelId));
  if (place) {
    report({ subject: 'Channel', ok: true, text: 'The bot can see it.' });
    const connection = new Connection({ token, rest: rest.bot, shards: place.shards, now: Date.now, log: SILENT });
    session.listen(connection);
    const setting = { session, channel: place.channel, connection, cdn: new Cdn(cdnUrl), board, paint, prompt };
    const passed = new Set<string>();
    for (const check of [...BOT_CHECKS, ...HOST_CHECKS]) {
      const { subject, after = [] } = check;
      const blocker = after.find((earlier) => !passed.has(earlier));
      if (signal.aborted || blocker) {
        report({ subject, text: signal.aborted ? 'The run had ended.' : `It needs "${blocker}" to pass.` });
        continue;
      }
      const text = await attempt(check, () => check.run(setting));
      if (text === undefined) continue;
      passed.add(subject);
      report({ subject, ok: true, text });
    }
    report({ subject: 'Cleanup', ...(await cleanUp(session)) });
    await connection.close();
  }
  rest.close();
  return session.received;
}

const explainStop = ({ reason }: AbortSignal): string =>
  reason.name === 'TimeoutError'
    ? 'Time ran out. Run this again with the channel open. If Discord showed "This interaction failed", presses do not reach the gateway: clear the "Interactions Endpoint URL" of your application.'
    : 'You stopped the run. Run this again to finish it.';

/** Also finds the one shard that gets the channel's events. A running bot keeps its own session of that shard. */
async function findChannel({ once: rest }: RestClients, channelId: string) {
  const channel = (await rest.get(Routes.channel(channelId)).catch((error) => {
    const failure = classifyFailure(error);
    if (failure === 'channel-gone')
      throw new Problem(
        'No channel has this id. In Discord, turn on Developer Mode and choose Copy Channel ID on a channel.',
      );
    if (failure === 'forbidden')
      throw new Problem(
        'The bot cannot see it. Invite the bot to that server with the link above, and give it View Channel there.',
      );
    throw error;
  })) as CheckContext['channel'];
  if (!(POSTABLE_CHANNELS as readonly number[]).includes(channel.type))
    throw new Problem("It is a category, a forum or a DM. Give the id of one of a server's text channels.");
  const { shards: count } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  return { channel, shards: { ids: [getShardId(channel.guild_id, count)], count } };
}

async function cleanUp(session: Session): Promise<Omit<Finding, 'subject'>> {
  const late = sleep(CLEANUP_WITHIN, undefined, { ref: false });
  const left = await Promise.race([session.cleanUp(), late]).catch(() => undefined);
  if (!left || left.messages > 0)
    return { ok: false, text: 'Some of its messages are still in the channel. Delete them yourself.' };
  const thread = left.threads > 0 ? ' Its empty thread is archived, since deleting one takes Manage Threads.' : '';
  return { ok: true, text: `Its messages are removed.${thread}` };
}
