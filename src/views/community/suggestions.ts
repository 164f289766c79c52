import type { EventSummary } from '../../app/model.js';
import { say } from '../language.js';
import type { Suggestion } from '../message.js';
import { clip } from '../text.js';
import { eventName } from '../titles.js';

/**
 * Titles repeat, so each comes with the moment at which it was created. Discord shows these as plain text.
 * The date is the same in every language, since typing it finds the event.
 */
export const eventSuggestions = (events: readonly EventSummary[]): Suggestion[] =>
  events.map(({ id, title, createdAt, endedAt }) => ({
    value: id,
    name: clip(
      say(endedAt === null ? 'event-suggestion-open' : 'event-suggestion-ended', {
        event: clip(eventName(title), 40),
        created: new Date(createdAt).toISOString().slice(0, 16).replace('T', ' '),
      }),
      100,
    ),
  }));
