import type { Links } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { joinLines } from '../text.js';

const formatLinksLine = (links: Links) =>
  (['privacy', 'terms', 'support'] as const)
    .flatMap((link) => (links[link] ? `[${say(`help-${link}`)}](<${links[link]}>)` : []))
    .join(' · ');

/** Shown in small print, so that the whole help fits a phone's screen in any language. */
const FURTHER = ['help-during', 'help-host', 'help-afterwards', 'help-events', 'help-moderators'] as const;

export const renderHelp = (links: Links = {}): Message => ({
  text: joinLines(
    `### 🎲 ${say('help-heading')}`,
    say('help-aim'),
    say('help-new'),
    say('help-join'),
    say('help-roll'),
    say('help-board'),
    say('help-that-is-all'),
    say('help-alone'),
    ...FURTHER.map((id) => `-# ${say(id)}`),
    formatLinksLine(links) ? `-# ${formatLinksLine(links)}` : undefined,
  ),
  private: true,
});
