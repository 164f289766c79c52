import type { CostlyPick, Story } from '../../analysis/story.js';
import type { Replay, Snapshot } from '../../app/model.js';
import { hasChoices } from '../../engine/choice.js';
import { isRoll } from '../../engine/events.js';
import { hasNoDie } from '../../engine/game.js';
import { hasGifts } from '../../engine/items.js';
import { type PlainId, say } from '../language.js';
import type { Message } from '../message.js';
import { formatChance, formatFigure } from '../numbers.js';
import type { Picture } from '../picture.js';
import { makeBoardLabels, makeStoryLabels } from '../picture-labels.js';
import { tellEvent } from '../play/narration.js';
import { MAX_ALT_LENGTH, toPictureTokens } from '../play/pictures.js';
import { getTokenEmoji, isSpoken } from '../play/players.js';
import { getTokenNumber } from '../play/tokens.js';
import { clip } from '../text.js';
import { formatBoardTitle, getBoardName } from '../titles.js';
import { makeBriefVoice } from './moves.js';

// The analysis of a finished game: its turning point, luck, picks and replay.

export function describeStory(snapshot: Snapshot, story: Story): string[] {
  const { game, players } = snapshot;
  const { turningPoint, luck, points } = story;
  const voice = makeBriefVoice(game, new Map(players.map(({ seat, holder }) => [seat, holder])));
  const { winner } = game.state;
  const picks = describePicks(snapshot, story, voice.name);
  const told = [...describeLuck(luck, voice.name), ...picks];
  if (points.length === 0 && told.length > 0)
    return [...told, `-# ${say(hasGifts(game.setup) ? 'result-no-chart-items' : 'result-no-chart')}`];
  if (!turningPoint || winner === null || luck.length < 2) return told;
  const { roll, event, before, after } = turningPoint;
  // A phone has no room for both the full roll and the picks, and the chart shows the roll's effect.
  if (picks.length > 0 && isRoll(event))
    return [
      say('result-turning-point', { name: voice.name(event.seat), from: String(event.from), to: String(event.to) }),
      ...told,
    ];
  const sentences = [
    say('result-turning-roll', { number: String(roll) }),
    tellEvent(event, { ...voice, note: () => undefined }),
    say('result-swing', { name: voice.name(winner), before: formatChance(before), after: formatChance(after) }),
  ];
  return [sentences.join(' '), ...told];
}

/**
 * The luckiest and unluckiest of those who rolled. It compares the rounded figures, so that no label contradicts its
 * number.
 */
function describeLuck(luck: Story['luck'], getName: (seat: number) => string): string[] {
  const ranked = luck
    .flatMap((turns, seat) => (turns === null ? [] : { seat, turns }))
    .sort((a, b) => b.turns - a.turns)
    .map(({ seat, turns }) => ({ name: getName(seat), turns: toTenths(turns) }));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst) return [];
  const describeOne = (label: PlainId, { name, turns }: typeof best) =>
    say(`result-luck-${classifyLuck(turns)}`, { label: say(label), name, ...toTurnValues(turns) });
  if (best === worst) return [describeOne('result-luck', best)];
  if (best.turns === 0 && worst.turns === 0) return [say('result-even-average')];
  if (best.turns === worst.turns)
    return [say(best.turns < 0 ? 'result-even-lost' : 'result-even-saved', toTurnValues(best.turns))];
  return [
    describeOne(best.turns > 0 ? 'result-luckiest' : 'result-least-unlucky', best),
    describeOne(worst.turns < 0 ? 'result-unluckiest' : 'result-least-lucky', worst),
  ];
}

const classifyLuck = (turns: number) => (turns === 0 ? 'average' : turns < 0 ? 'lost' : 'saved');

const toTurnValues = (turns: number) => ({ turns: formatFigure(Math.abs(turns), 1), count: Math.abs(turns) });

/** There is no chart for a single player, or under bumps or items, where chances are not exact. */
export function makeStoryPictures({ game, players }: Snapshot, story: Story): Picture[] {
  if (players.length < 2 || story.points.length === 0) return [];
  const bestPlay = hasChoices(game.setup);
  const tokens = toPictureTokens(players).map((token) => ({ ...token, avatar: null }));
  const peaks = tokens.map(({ seat, name }) => {
    const peak = Math.max(...story.points.map(({ chances }) => chances[seat] as number));
    return say('result-chart-peak', { name, chance: formatChance(peak) });
  });
  const alt = clip(
    [say(bestPlay ? 'result-chart-alt-best-play' : 'result-chart-alt'), ...peaks].join(' '),
    MAX_ALT_LENGTH,
  );
  return [{ kind: 'story', theme: game.options.theme, story, tokens, labels: makeStoryLabels(story, bestPlay), alt }];
}

export function renderReplay({ game, players, moves }: Replay): Message {
  const { board } = game.setup;
  const alt = say('result-replay-alt', { rolls: moves.length, board: clip(getBoardName(board.name), 40) });
  return {
    text: say('result-replay', { board: formatBoardTitle(board.name), rolls: moves.length }),
    pictures: [
      {
        kind: 'replay',
        theme: game.options.theme,
        board,
        labels: makeBoardLabels({ noDie: hasNoDie(game.setup) }),
        tokens: toPictureTokens(players),
        moves,
        alt,
      },
    ],
    private: true,
  };
}

/** With more players, only their tokens are shown, to fit a phone. */
const MAX_NAMED = 4;
/** A smaller cost would be shown as 0.0. */
const MIN_COST = 0.05;

/** Rounds as it is displayed. */
const toTenths = (turns: number): number => (Math.sign(turns) * Math.round(Math.abs(turns) * 10)) / 10;

/** How many turns each player's picks cost them, best player first. */
function describePicks(
  { game, players }: Snapshot,
  { givenAway, costliestPick }: Story,
  getName: (seat: number) => string,
): string[] {
  const judged = players
    .flatMap((player) => {
      const turns = givenAway[player.seat];
      return typeof turns === 'number' ? { player, turns } : [];
    })
    .sort((a, b) => a.turns - b.turns);
  if (judged.length === 0) return [];
  const named = judged.length <= MAX_NAMED || isSpoken(game);
  const entries = judged.map(
    ({ player, turns }) =>
      `${named ? getName(player.seat) : getTokenEmoji(getTokenNumber(player))} ${formatFigure(turns, 1)}`,
  );
  const told = costliestPick && costliestPick.turns >= MIN_COST ? [describeCostliest(costliestPick, getName)] : [];
  return [say('result-picks', { players: entries.join(', ') }), ...told];
}

function describeCostliest(
  { seat, from, picked, better, turns }: CostlyPick,
  getName: (seat: number) => string,
): string {
  const [name, cost] = [getName(seat), { turns: formatFigure(turns, 1), count: toTenths(turns) }];
  if (picked.way === undefined && better.way === undefined)
    return `${say('result-costliest', { name, face: picked.roll, square: String(from) })} ${say('result-better-pick', { face: better.roll, ...cost })}`;
  const pick = say('result-costliest-way', { name, from: String(from), to: String(picked.to) });
  return `${pick} ${say('result-better-way', { to: String(better.to), ...cost })}`;
}
