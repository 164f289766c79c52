import { parseControl } from '../../src/views/controls.js';
import { renderRefusal } from '../../src/views/refusals.js';

// What people make of the bot's messages, however those are worded.

export const buttonsOf = (message) =>
  message.components.flatMap((row) => row.components).filter(({ label, disabled }) => label && !disabled);

/** The id of the message's button or list that is one of these controls. */
export const controlIn = (message, ...names) =>
  message?.components
    .flatMap((row) => row.components)
    .find(({ custom_id, disabled }) => custom_id && !disabled && names.includes(parseControl(custom_id)?.name))
    ?.custom_id;

/** Stands for whatever differs from one refusal of a kind to the next. */
const ANY = '987654321';

/** A test for any of these refusals, each by the longest stretch of its words that never varies. */
function anyOf(...causes) {
  const someone = { kind: 'member', userId: ANY, name: ANY };
  const stretches = causes.map((refused) => {
    const { text } = renderRefusal({ refused, title: ANY, channelIds: [ANY], host: someone, holder: someone });
    return text.split(ANY).sort((a, b) => b.length - a.length)[0];
  });
  return (text) => stretches.some((stretch) => text.includes(stretch));
}

export const saysNoGame = anyOf('no-game', 'event-elsewhere');
export const saysPaused = anyOf('paused');
export const saysOutdated = anyOf('stale', 'not-your-turn');

/** Somebody has to open a game, join it or start it. */
export const saysNotUnderWay = anyOf(
  'no-game',
  'event-elsewhere',
  'event-ended',
  'not-seated',
  'alone',
  'host-starts',
  'event-not-started',
  'no-team',
);
