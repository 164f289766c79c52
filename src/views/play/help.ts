import type { Links } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

const linksLine = (links: Links) =>
  (['privacy', 'terms', 'support'] as const)
    .flatMap((link) => (links[link] ? `[${say(`help-${link}`)}](<${links[link]}>)` : []))
    .join(' · ');

/** In small print, so that all of it fits a phone's screen in any language. */
const FURTHER = ['help-during', 'help-host', 'help-afterwards', 'help-events', 'help-moderators'] as const;

export const helpMessage = (links: Links = {}): Message => ({
  text: lines(
    `### 🎲 ${say('help-heading')}`,
    say('help-aim'),
    say('help-new'),
    say('help-join'),
    say('help-roll'),
    say('help-board'),
    say('help-that-is-all'),
    say('help-alone'),
    ...FURTHER.map((id) => `-# ${say(id)}`),
    linksLine(links) ? `-# ${linksLine(links)}` : undefined,
  ),
  private: true,
});
