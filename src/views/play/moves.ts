import type { Snapshot } from '../../app/model.js';
import { hasRoomForEmoji } from '../emoji.js';
import { say } from '../language.js';
import { MAX_MESSAGE_LENGTH } from '../message.js';
import { tell } from './narration.js';
import type { Tokens } from './players.js';
import { voiceOf } from './players.js';

/** A message around the latest events. Where they do not all fit, it keeps the first and the last ones. */
export function withRecent({ game, recent }: Snapshot, tokens: Tokens, compose: (moves: string) => string): string {
  const voice = voiceOf(game, recent.holders, tokens);
  const told = recent.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []);
  for (let cut = 0; ; cut = Math.max(cut + 1, told.length - 24)) {
    const kept =
      cut === 0
        ? told
        : [
            ...told.slice(0, cut < told.length ? 1 : 0),
            `-# ${say('log-more', { lines: cut })}`,
            ...told.slice(cut + 1),
          ];
    const text = compose(kept.join('\n'));
    if (cut >= told.length || (text.length <= MAX_MESSAGE_LENGTH && hasRoomForEmoji(text))) return text;
  }
}
