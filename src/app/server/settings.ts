import { isRefusal } from '../../engine/refusal.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import { checkDefaults, findDesign } from '../boards/course.js';
import { dailyChannelSet } from '../daily/post.js';
import { isBusy } from '../failure.js';
import type { Refusal } from '../model.js';
import { forModerators, isModerator } from '../rights.js';
import { parseClock } from '../time.js';
import type { SettingsReport } from './model.js';

/** As many as the list of settings can show. */
const LIST_ROOM = 40;

export interface SettingsChange
  extends Pick<Settings, 'board' | 'rules' | 'style' | 'theme' | 'thread' | 'moderatorRole' | 'dailyChannel'> {
  readonly clock?: string;
  /** With `auto`, it is the server's in Discord again. */
  readonly language?: string;
  readonly addChannel?: string;
  readonly removeChannel?: string;
  readonly addStarter?: string;
  readonly removeStarter?: string;
  /** The last channel or role may go too. */
  readonly confirmed?: boolean;
  /** Applied first. */
  readonly reset?: 'moderatorRole' | 'channels' | 'starterRoles' | 'dailyChannel';
}

export const changeSettings = forModerators(
  async (app, moderator, change: SettingsChange): Promise<SettingsReport | Refusal> => {
    const {
      addChannel,
      removeChannel,
      addStarter,
      removeStarter,
      confirmed,
      reset,
      clock: time,
      board: name,
      ...simple
    } = change;
    const { guildId } = moderator;
    if ((simple.moderatorRole || reset === 'moderatorRole') && !moderator.managesServer)
      return { refused: 'not-manager' };
    if (simple.moderatorRole === guildId) return { refused: 'everyone-moderates' };
    const { dailyChannel } = simple;
    if (dailyChannel && moderator.namedChannels?.get(dailyChannel)?.canPost === false)
      return { refused: 'cannot-post-there', channelId: dailyChannel };
    const clock = time === undefined ? undefined : parseClock(time);
    if (isRefusal(clock)) return clock;

    const changed = async (queries: Queries): Promise<Settings | Refusal> => {
      const design = name === undefined ? undefined : await findDesign(queries, moderator, name);
      if (isRefusal(design)) return design;
      const before = cleared(await queries.servers.settings(guildId), reset);
      const given = Object.entries({ ...simple, clock, board: design?.board.name }).filter(
        ([, value]) => value !== undefined,
      );
      const [channels, starterRoles] = [
        revised(before.channels, addChannel, removeChannel, confirmed),
        revised(before.starterRoles, addStarter, removeStarter, confirmed),
      ];
      if (Math.max(channels.length, starterRoles.length) > LIST_ROOM) return { refused: 'list-full' };
      return {
        ...before,
        ...Object.fromEntries(given),
        ...(simple.language === 'auto' && { language: undefined }),
        discordLocale: moderator.serverLocale,
        channels,
        channelsDeleted: before.channelsDeleted && channels.length === 0,
        starterRoles,
        starterRolesDeleted: before.starterRolesDeleted && starterRoles.length === 0,
      };
    };

    // A write must not wait for a worker. So this check comes first, and the report's catches what changed meanwhile.
    if (name !== undefined || simple.rules !== undefined) {
      const wanted = await changed(app.store.read);
      const unplayable = !isRefusal(wanted) && (await checkDefaults(app, moderator, wanted));
      if (unplayable) return { refused: 'unplayable-defaults', ...unplayable };
    }
    const settings = await app.store.write(guildId, async (queries) => {
      const wanted = await changed(queries);
      if (isRefusal(wanted)) return wanted;
      await queries.servers.saveSettings(guildId, wanted);
      // Otherwise a week-long event would be answered in one language and announced in another.
      if (simple.language)
        await queries.servers.setLocaleOfOpenGames(guildId, wanted.language ?? moderator.serverLocale ?? null);
      if (dailyChannel || reset === 'dailyChannel') await dailyChannelSet(queries, guildId, app.now());
      return wanted;
    });
    if (isRefusal(settings)) return settings;
    // The settings are saved by now, so the answer must not be "busy".
    const unplayable = await checkDefaults(app, moderator, settings).catch((error) => {
      if (!isBusy(error)) throw error;
      return undefined;
    });
    const kept = {
      channel: settings.channels?.find((id) => id === removeChannel),
      starter: settings.starterRoles?.find((id) => id === removeStarter),
    };
    return { settings, unplayable, kept };
  },
);

const cleared = (settings: Settings, reset: SettingsChange['reset']): Settings => ({
  ...settings,
  ...(reset && { [reset]: undefined }),
  ...(reset === 'channels' && { channelsDeleted: undefined }),
  ...(reset === 'starterRoles' && { starterRolesDeleted: undefined }),
});

function revised(list: readonly string[] = [], added?: string, removed?: string, mayEmpty = false): string[] {
  const rest = [...new Set(added ? [...list, added] : list)].filter((id) => id !== removed);
  return rest.length > 0 || mayEmpty ? rest : [...list];
}

/** A thread counts as its channel. */
export const allowsGamesIn = (
  { channels = [], channelsDeleted }: Settings,
  { channelId, parentId }: Pick<Actor, 'channelId' | 'parentId'>,
): boolean => (channels.length === 0 && !channelsDeleted) || channels.some((id) => id === channelId || id === parentId);

/** Whether the server's settings let this member open a game here. */
export async function refuseToOpen(queries: Queries, actor: Actor): Promise<Refusal | undefined> {
  const settings = await queries.servers.settings(actor.guildId);
  const { channels = [], starterRoles: roles = [] } = settings;
  if (!allowsGamesIn(settings, actor)) return { refused: 'wrong-channel', channels };
  const allowed =
    (roles.length === 0 && !settings.starterRolesDeleted) ||
    roles.some((role) => actor.roles.includes(role)) ||
    (await isModerator(queries, actor));
  return allowed ? undefined : { refused: 'not-a-starter', roles };
}
