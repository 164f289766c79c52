import { dictionaryOf } from '../../../boards/translate.js';
import type { Player } from '../../../store/model/game.js';
import type { GameChange } from '../../change/game-change.js';
import { COLOURS as COLOUR_WORDS } from '../../vocabulary.js';

/** The colours that each token can stand for, in the order of the tokens. */
const COLOURS = [
  ['red', 'crimson', 'scarlet'],
  ['blue'],
  ['green'],
  ['yellow', 'gold', 'golden'],
  ['purple', 'violet'],
  ['orange'],
  ['pink'],
  ['black', 'grey', 'gray'],
  ['teal', 'cyan', 'turquoise'],
  ['olive'],
  ['brown'],
  ['indigo', 'navy'],
];

const colours = dictionaryOf(COLOUR_WORDS);

/** The token of the first colour that is a word of the name, as in "Blue Team" or "The Reds". */
function tokenNamedIn(name: string): number | undefined {
  return (
    colours
      .within(name.normalize('NFC'))
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  )
    .map((word) => COLOURS.findIndex((names) => names.includes(colours.whole(word.replace(/s$/, '')))))
    .find((token) => token >= 0);
}

/** A team that is named for a colour gets that token. The others keep theirs, unless it is needed for that. */
export async function dealColours(change: GameChange<'race'>): Promise<void> {
  const teams = await change.players();
  const held = ({ seat, holder }: Player) => holder.token ?? seat;
  const named = ({ holder, status }: Player) => (status === 'left' ? undefined : tokenNamedIn(holder.name));
  const dealt = new Map<Player, number>();
  const isFree = (token: number) => ![...dealt.values()].includes(token);
  const wishes = [
    (team: Player) => (named(team) === team.holder.token ? named(team) : undefined),
    named,
    held,
    // A token that a rival had until now would confuse.
    () => [...COLOURS.keys()].find((token) => isFree(token) && !teams.some(({ holder }) => holder.token === token)),
    () => [...COLOURS.keys()].find(isFree),
  ];
  for (const wish of wishes)
    for (const team of teams) {
      const token = wish(team);
      if (token !== undefined && !dealt.has(team) && isFree(token)) dealt.set(team, token);
    }
  for (const [{ seat, holder }, token] of dealt)
    if (token !== holder.token) change.queries.seats.setHolder(change.game, seat, { ...holder, token });
}

/** A race that began with its tokens in the order of its seats keeps them so. */
export async function dealColoursAgain(change: GameChange<'race'>): Promise<void> {
  if ((await change.players()).some(({ holder }) => holder.token !== undefined)) await dealColours(change);
}
