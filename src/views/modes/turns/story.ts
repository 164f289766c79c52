import type { Story } from '../../../analysis/story.js';
import type { Replay, Snapshot } from '../../../app/model.js';
import type { Message } from '../../message.js';
import type { Picture } from '../../picture.js';
import { BOARD_LABELS, storyLabels } from '../../picture-labels.js';
import { tell } from '../../play/narration.js';
import { voiceOf } from '../../play/players.js';
import { tokensOf } from '../../play/scene.js';
import { clip, count, figure, percent, title } from '../../text.js';

export function storyLines({ game, players }: Snapshot, { turningPoint, luck }: Story): string[] {
  const voice = voiceOf(game, new Map(players.map(({ seat, holder }) => [seat, holder])));
  const { winner } = game.state;
  const byLuck = [...luck.keys()].sort((a, b) => (luck[b] as number) - (luck[a] as number));
  const fortune = (label: string, seat: number) => {
    const turns = luck[seat] as number;
    return `**${label}:** ${voice.name(seat)}, whose rolls ${turns < 0 ? 'cost' : 'saved'} ${figure(Math.abs(turns), 1)} turns against an average die.`;
  };
  if (luck.length === 1) return [fortune('Luck', 0)];
  const swing =
    turningPoint &&
    winner !== null &&
    [
      `**Turning point, roll ${turningPoint.roll}:** ${tell(turningPoint.event, { ...voice, note: () => undefined })}`,
      `That took ${voice.name(winner)} from ${percent(turningPoint.before)} to ${percent(turningPoint.after)}.`,
    ].join(' ');
  return [
    ...(swing ? [swing] : []),
    fortune('Luckiest', byLuck[0] as number),
    fortune('Unluckiest', byLuck.at(-1) as number),
  ];
}

/** A player alone has no race to chart. */
export function storyPictures({ game, players }: Snapshot, story: Story): Picture[] {
  const tokens = tokensOf(players).map((token) => ({ ...token, avatar: null }));
  const peaks = tokens.map(
    ({ seat, name }) =>
      `${name} peaked at ${percent(Math.max(...story.points.map(({ chances }) => chances[seat] as number)))}.`,
  );
  const alt = clip(`A chart of each player's chance of winning, roll by roll. ${peaks.join(' ')}`, 1024);
  return tokens.length > 1
    ? [{ kind: 'story', theme: game.options.theme, story, tokens, labels: storyLabels(story), alt }]
    : [];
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
