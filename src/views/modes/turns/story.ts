import type { Story } from '../../../analysis/story.js';
import type { Replay, Snapshot } from '../../../app/model.js';
import { isRoll } from '../../../engine/events.js';
import type { Message } from '../../message.js';
import type { Picture } from '../../picture.js';
import { BOARD_LABELS, storyLabels } from '../../picture-labels.js';
import { tell } from '../../play/narration.js';
import { tokensOf } from '../../play/scene.js';
import { clip, count, figure, percent, title } from '../../text.js';
import { briefVoice } from './latest.js';
import { pickLines } from './picks-story.js';

const NO_CHART = '-# Bumps rule out exact odds, so there is no chart. Turns are counted as if each played alone.';

export function storyLines(snapshot: Snapshot, story: Story): string[] {
  const { game, players } = snapshot;
  const { turningPoint, luck, points } = story;
  const voice = briefVoice(game, new Map(players.map(({ seat, holder }) => [seat, holder])));
  const { winner } = game.state;
  const picks = pickLines(snapshot, story, voice.name);
  const told = [...luckLines(luck, voice.name), ...picks];
  if (points.length === 0 && told.length > 0) return [...told, NO_CHART];
  if (!turningPoint || winner === null || luck.length < 2) return told;
  const { roll, event, before, after } = turningPoint;
  // A phone has no room for both the roll in full and the picks, and the chart shows what it did.
  if (picks.length > 0 && isRoll(event))
    return [`**Turning point:** ${voice.name(event.seat)}, ${event.from} to ${event.to}.`, ...told];
  const swing = `from ${percent(before)} to ${percent(after)}`;
  const rollInWords = tell(event, { ...voice, note: () => undefined });
  return [`**Turning point, roll ${roll}:** ${rollInWords} That took ${voice.name(winner)} ${swing}.`, ...told];
}

/** Among those who rolled. It goes by the figures as they are shown, so that no label contradicts its figure. */
function luckLines(luck: Story['luck'], nameOf: (seat: number) => string): string[] {
  const ranked = luck
    .flatMap((turns, seat) => (turns === null ? [] : { seat, turns }))
    .sort((a, b) => b.turns - a.turns)
    .map(({ seat, turns }) => ({ name: nameOf(seat), turns: Number(turns.toFixed(1)) }));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst) return [];
  const line = (label: string, { name, turns }: typeof best) => `**${label}:** ${name} ${effectOf(turns)}.`;
  if (best === worst) return [line('Luck', best)];
  if (best.turns === worst.turns) return [`**Luck:** even. Each player ${effectOf(best.turns)}.`];
  return [
    line(best.turns > 0 ? 'Luckiest' : 'Least unlucky', best),
    line(worst.turns < 0 ? 'Unluckiest' : 'Least lucky', worst),
  ];
}

const effectOf = (turns: number) =>
  turns === 0 ? 'had average luck' : `${turns < 0 ? 'lost' : 'saved'} ${figure(Math.abs(turns), 1)} turns`;

/** A player alone has no race to chart, and players who bump have no exact chances. */
export function storyPictures({ game, players }: Snapshot, story: Story): Picture[] {
  if (players.length < 2 || story.points.length === 0) return [];
  const bestPlay = game.setup.rules.throw === 'pick';
  const tokens = tokensOf(players).map((token) => ({ ...token, avatar: null }));
  const peaks = tokens.map(
    ({ seat, name }) =>
      `${name} peaked at ${percent(Math.max(...story.points.map(({ chances }) => chances[seat] as number)))}.`,
  );
  const alt = clip(
    `A chart of each player's chance of winning${bestPlay ? ' under best play' : ''}, roll by roll. ${peaks.join(' ')}`,
    1024,
  );
  return [{ kind: 'story', theme: game.options.theme, story, tokens, labels: storyLabels(story, bestPlay), alt }];
}

export function replayMessage({ game, players, moves }: Replay): Message {
  const { board } = game.setup;
  const alt = `An animation of all ${count(moves.length, 'roll')} on the board ${clip(board.name, 40)}. The log has them in words.`;
  return {
    text: `**Replay of ${title(board.name)}**, ${count(moves.length, 'roll')}`,
    pictures: [
      { kind: 'replay', theme: game.options.theme, board, labels: BOARD_LABELS, tokens: tokensOf(players), moves, alt },
    ],
    private: true,
  };
}
