import type { Story } from '../../../analysis/story.js';
import type { Replay, Snapshot } from '../../../app/model.js';
import { isRoll } from '../../../engine/events.js';
import { type PlainId, say } from '../../language.js';
import type { Message } from '../../message.js';
import { figure, percent } from '../../numbers.js';
import type { Picture } from '../../picture.js';
import { boardLabels, storyLabels } from '../../picture-labels.js';
import { tell } from '../../play/narration.js';
import { ALT_ROOM, tokensOf } from '../../play/scene.js';
import { clip } from '../../text.js';
import { boardName, boardTitle } from '../../titles.js';
import { briefVoice } from './latest.js';
import { pickLines, toTenths } from './picks-story.js';

export function storyLines(snapshot: Snapshot, story: Story): string[] {
  const { game, players } = snapshot;
  const { turningPoint, luck, points } = story;
  const voice = briefVoice(game, new Map(players.map(({ seat, holder }) => [seat, holder])));
  const { winner } = game.state;
  const picks = pickLines(snapshot, story, voice.name);
  const told = [...luckLines(luck, voice.name), ...picks];
  if (points.length === 0 && told.length > 0) return [...told, `-# ${say('result-no-chart')}`];
  if (!turningPoint || winner === null || luck.length < 2) return told;
  const { roll, event, before, after } = turningPoint;
  // A phone has no room for both the roll in full and the picks, and the chart shows what it did.
  if (picks.length > 0 && isRoll(event))
    return [
      say('result-turning-point', { name: voice.name(event.seat), from: String(event.from), to: String(event.to) }),
      ...told,
    ];
  const sentences = [
    say('result-turning-roll', { number: String(roll) }),
    tell(event, { ...voice, note: () => undefined }),
    say('result-swing', { name: voice.name(winner), before: percent(before), after: percent(after) }),
  ];
  return [sentences.join(' '), ...told];
}

/** Among those who rolled. It goes by the figures as they are shown, so that no label contradicts its figure. */
function luckLines(luck: Story['luck'], nameOf: (seat: number) => string): string[] {
  const ranked = luck
    .flatMap((turns, seat) => (turns === null ? [] : { seat, turns }))
    .sort((a, b) => b.turns - a.turns)
    .map(({ seat, turns }) => ({ name: nameOf(seat), turns: toTenths(turns) }));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst) return [];
  const line = (label: PlainId, { name, turns }: typeof best) =>
    say(`result-luck-${effectOf(turns)}`, { label: say(label), name, ...amountOf(turns) });
  if (best === worst) return [line('result-luck', best)];
  if (best.turns === 0 && worst.turns === 0) return [say('result-even-average')];
  if (best.turns === worst.turns)
    return [say(best.turns < 0 ? 'result-even-lost' : 'result-even-saved', amountOf(best.turns))];
  return [
    line(best.turns > 0 ? 'result-luckiest' : 'result-least-unlucky', best),
    line(worst.turns < 0 ? 'result-unluckiest' : 'result-least-lucky', worst),
  ];
}

const effectOf = (turns: number) => (turns === 0 ? 'average' : turns < 0 ? 'lost' : 'saved');

const amountOf = (turns: number) => ({ turns: figure(Math.abs(turns), 1), count: Math.abs(turns) });

/** A player alone has no race to chart, and players who bump have no exact chances. */
export function storyPictures({ game, players }: Snapshot, story: Story): Picture[] {
  if (players.length < 2 || story.points.length === 0) return [];
  const bestPlay = game.setup.rules.throw === 'pick';
  const tokens = tokensOf(players).map((token) => ({ ...token, avatar: null }));
  const peaks = tokens.map(({ seat, name }) => {
    const peak = Math.max(...story.points.map(({ chances }) => chances[seat] as number));
    return say('result-chart-peak', { name, chance: percent(peak) });
  });
  const alt = clip([say(bestPlay ? 'result-chart-alt-best-play' : 'result-chart-alt'), ...peaks].join(' '), ALT_ROOM);
  return [{ kind: 'story', theme: game.options.theme, story, tokens, labels: storyLabels(story, bestPlay), alt }];
}

export function replayMessage({ game, players, moves }: Replay): Message {
  const { board } = game.setup;
  const alt = say('result-replay-alt', { rolls: moves.length, board: clip(boardName(board.name), 40) });
  return {
    text: say('result-replay', { board: boardTitle(board.name), rolls: moves.length }),
    pictures: [
      {
        kind: 'replay',
        theme: game.options.theme,
        board,
        labels: boardLabels(),
        tokens: tokensOf(players),
        moves,
        alt,
      },
    ],
    private: true,
  };
}
