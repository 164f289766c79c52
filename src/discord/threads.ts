import { type APIThreadChannel, ChannelType, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { App, Logger } from '../app/app.js';
import { languageOf } from '../views/catalogues.js';
import { inLanguage } from '../views/language.js';
import { threadName } from '../views/modes/turns/opening.js';

export const threadsFrom =
  (rest: REST, log: Logger): App['openThread'] =>
  async (channelId, game) => {
    const body = {
      name: inLanguage(languageOf(game.locale), () => threadName(game)),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    };
    try {
      return ((await rest.post(Routes.threads(channelId), { body })) as APIThreadChannel).id;
    } catch (error) {
      log.warn({ err: error, channelId }, 'A thread could not be opened');
      return undefined;
    }
  };
