import type { EventSnapshot, OpenChoice, Snapshot } from '../../app/model.js';
import { hasNoDie } from '../../engine/game.js';
import { joinWords, say } from '../language.js';
import type { Message } from '../message.js';
import { makeItemButtons } from '../play/items.js';
import { formatPickLabel, formatPickLabels, makePickRows } from '../play/picks.js';
import { formatTaskFigures } from '../play/pictures.js';
import { formatBoldName, isSpoken } from '../play/players.js';
import { clip, escapeText, joinLines } from '../text.js';
import { getTaskTitle } from '../titles.js';

// A way that a player or team has to pick in an event.

/** The characters that the titles of all ways share in a message, and that one has on its button. */
const ROOM_FOR_TITLES = 240;
const TITLE_ON_BUTTON = 30;

/** Asks for the pick, and lists the tasks that the ways lead to. */
export function describeChoice({ game, player, ways }: OpenChoice): string {
  const labels = formatPickLabels(game.setup, ways, isSpoken(game));
  const who = formatBoldName(player.holder);
  const lines = ways.map(({ task }, index) =>
    task
      ? joinWords(
          `${labels[index]}: **${escapeText(getTaskTitle(task), Math.min(100, ROOM_FOR_TITLES / ways.length), 2)}**`,
          formatTaskFigures(task),
        )
      : labels[index],
  );
  return joinLines(
    hasNoDie(game.setup) || player.thrown?.boost
      ? say('event-pick-way', { who })
      : say('event-pick-way-for', { who, face: player.thrown?.roll ?? 0 }),
    ...(isSpoken(game) || ways.some(({ task }) => task) ? lines : []),
  );
}

export function makeChoiceRows({ game, player, ways }: OpenChoice) {
  const labels = formatPickLabels(game.setup, ways, isSpoken(game)).map((label, index) => {
    const way = ways[index];
    return way?.task
      ? `${formatPickLabel(game.setup, way, isSpoken(game))}: ${clip(getTaskTitle(way.task), TITLE_ON_BUTTON)}`
      : label;
  });
  return makePickRows(game, player, ways, labels);
}

/** Puts the buttons of an open choice, or else those of the viewer's items, above a message's others. */
export function withChoiceOrItems(
  message: Message,
  { game, you, choice }: Pick<Snapshot, 'game'> & Pick<EventSnapshot, 'you' | 'choice'>,
): Message {
  const rows = choice && game.state.phase === 'playing' ? makeChoiceRows(choice) : [makeItemButtons(game, you)];
  return { ...message, rows: [...rows.filter((row) => 'id' in row || row.length > 0), ...(message.rows ?? [])] };
}
