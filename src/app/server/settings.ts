import { isRefusal } from '../../engine/refusal.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { checkDefaults, findDesign } from '../boards/course.js';
import { handleDailyChannelChange } from '../daily/post.js';
import type { Refusal } from '../model.js';
import { isBusy } from '../refusal.js';
import { isModerator, restrictToModerators } from '../rights.js';
import { parseClock } from '../typed.js';
import type { SettingsReport } from './model.js';

/** As many as the settings message can show. */
const MAX_LIST_LENGTH = 40;

export interface SettingsChange
  extends Pick<
    Settings,
    'board' | 'rules' | 'style' | 'theme' | 'thread' | 'pagesOff' | 'moderatorRole' | 'dailyChannel'
  > {
  readonly clock?: string;
  /** `auto` returns to the server's Discord locale. */
  readonly language?: string;
  readonly addChannel?: string;
  readonly removeChannel?: string;
  readonly addStarter?: string;
  readonly removeStarter?: string;
  /** Allows removing the last channel or role of a list. */
  readonly confirmed?: boolean;
  /** Applied before the other changes. */
  readonly reset?: 'moderatorRole' | 'channels' | 'starterRoles' | 'dailyChannel';
}

export const changeSettings = restrictToModerators(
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

    const applyChange = async (queries: Queries): Promise<Settings | Refusal> => {
      const design = name === undefined ? undefined : await findDesign(queries, moderator, name);
      if (isRefusal(design)) return design;
      const before = resetSetting(await queries.servers.getSettings(guildId), reset);
      const given = Object.entries({ ...simple, clock, board: design?.board.name }).filter(
        ([, value]) => value !== undefined,
      );
      const [channels, starterRoles] = [
        updateList(before.channels, addChannel, removeChannel, confirmed),
        updateList(before.starterRoles, addStarter, removeStarter, confirmed),
      ];
      if (Math.max(channels.length, starterRoles.length) > MAX_LIST_LENGTH) return { refused: 'list-full' };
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

    // A transaction must not wait for a worker, so this check comes first. The one below catches what changed
    // meanwhile.
    if (name !== undefined || simple.rules !== undefined) {
      const wanted = await applyChange(app.store.read);
      const unplayable = !isRefusal(wanted) && (await checkDefaults(app, moderator, wanted));
      if (unplayable) return { refused: 'unplayable-defaults', ...unplayable };
    }
    const settings = await app.store.write(guildId, async (queries) => {
      const wanted = await applyChange(queries);
      if (isRefusal(wanted)) return wanted;
      await queries.servers.saveSettings(guildId, wanted);
      if (simple.pagesOff) await queries.pages.removeAll(guildId);
      // Otherwise a running event would reply in one language and announce in another.
      if (simple.language)
        await queries.servers.setLocaleOfOpenGames(guildId, wanted.language ?? moderator.serverLocale ?? null);
      if (dailyChannel || reset === 'dailyChannel') await handleDailyChannelChange(queries, guildId, app.now());
      return wanted;
    });
    if (isRefusal(settings)) return settings;
    // The settings are already saved, so a full queue must not make the reply "busy".
    const unplayable = await checkDefaults(app, moderator, settings).catch((error) => {
      if (!isBusy(error)) throw error;
      return undefined;
    });
    const kept = {
      channel: settings.channels?.find((id) => id === removeChannel),
      starter: settings.starterRoles?.find((id) => id === removeStarter),
    };
    return { settings, unplayable, kept, ...(app.publicUrl && { hasPages: true }) };
  },
);

const resetSetting = (settings: Settings, reset: SettingsChange['reset']): Settings => ({
  ...settings,
  ...(reset && { [reset]: undefined }),
  ...(reset === 'channels' && { channelsDeleted: undefined }),
  ...(reset === 'starterRoles' && { starterRolesDeleted: undefined }),
});

function updateList(list: readonly string[] = [], added?: string, removed?: string, mayEmpty = false): string[] {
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
  const settings = await queries.servers.getSettings(actor.guildId);
  const { channels = [], starterRoles: roles = [] } = settings;
  if (!allowsGamesIn(settings, actor)) return { refused: 'wrong-channel', channels };
  const allowed =
    (roles.length === 0 && !settings.starterRolesDeleted) ||
    roles.some((role) => actor.roles.includes(role)) ||
    (await isModerator(queries, actor));
  return allowed ? undefined : { refused: 'not-a-starter', roles };
}

/** The locale for public messages in the actor's channel, given the server's setting. In a DM it is the user's own. */
export const choosePublicLocale = ({ guildId, locale, serverLocale }: Actor, language: string | undefined) =>
  guildId === null ? locale : (language ?? serverLocale);

export const getPublicLocale = async ({ store }: App, actor: Actor): Promise<string | undefined> =>
  choosePublicLocale(actor, actor.guildId === null ? undefined : await store.read.servers.getLanguage(actor.guildId));
