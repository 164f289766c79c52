import type { EventSummary } from '../../app/model.js';
import type { Suggestion } from '../message.js';
import { clip } from '../text.js';

/** Titles repeat, so each comes with the moment at which it was created. Discord shows these as plain text. */
export const eventSuggestions = (events: readonly EventSummary[]): Suggestion[] =>
  events.map(({ id, title, createdAt, endedAt }) => ({
    value: id,
    name: `${clip(title, 40)} · ${endedAt === null ? 'open' : 'ended'} · created ${new Date(createdAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
  }));
