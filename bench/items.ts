import { makeSeededRandom } from '../src/analysis/simulate.js';
import { createPlayer, startGame } from '../src/analysis/simulate-items.js';
import { BOARDS } from '../src/boards/builtin.js';
import { DICE } from '../src/engine/die.js';
import { PRESETS } from '../src/engine/rules.js';
import { report } from './rig.js';

// How power-ups play, by simulation.

/**
 * Plays seeded games, and returns each one's mean presses and changes of lead, and each seat's share of the wins. The
 * lead changes when a player gets strictly ahead of all others, once the first round is over.
 */
export function playGames(rules, usesItems, games, board = BOARDS.classic) {
  const course = { board, rules: PRESETS[rules], die: DICE.standard };
  const playOn = createPlayer(course, makeSeededRandom('tuning'));
  const totals = { presses: 0, leadChanges: 0, wins: usesItems.map(() => 0) };
  for (let played = 0; played < games; played++) {
    const game = startGame(course, usesItems.length);
    let [leader, rounds] = [undefined, 0];
    while (game.state.turn !== null) {
      const [event] = playOn(game, usesItems[game.state.turn]);
      // With more than one rival, a target takes a second press.
      totals.presses += event.type === 'played' && usesItems.length > 2 ? 2 : 1;
      if (event.next?.seat === 0) rounds++;
      const [first, second] = [...game.seats].sort(([, a], [, b]) => b.position - a.position);
      if (first[1].position === second[1].position) continue;
      if (rounds > 0 && leader !== undefined && leader !== first[0]) totals.leadChanges++;
      [leader] = first;
    }
    totals.wins[game.state.winner]++;
  }
  return {
    presses: totals.presses / games,
    leadChanges: totals.leadChanges / games,
    wins: totals.wins.map((won) => won / games),
  };
}

/** The share of games that one player who uses items wins against others who never do, averaged over the seats. */
export function measureSkill(players, games) {
  const seats = [...new Array(players).keys()];
  const shares = seats.map(
    (skilled) =>
      playGames(
        'power-ups',
        seats.map((seat) => seat === skilled),
        games / players,
      ).wins[skilled],
  );
  return shares.reduce((sum, share) => sum + share) / players;
}

export function items() {
  for (const rules of ['classic', 'power-ups']) {
    const { presses, leadChanges } = playGames(rules, new Array(4).fill(true), 20_000);
    report(`Presses in a game of four under ${rules}`, presses, '');
    report('Changes of lead in it', leadChanges, '');
  }
  for (const players of [2, 4])
    report(`Wins of the only one of ${players} who uses items`, 100 * measureSkill(players, 20_000), '%');
}
