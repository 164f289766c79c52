import type { Simulator } from '../simulator/simulator.js';

/** The ids never change, so that stored games find their channels and players again. */
const makeId = (number: number) => String(1_100_000_000_000_000_000n + BigInt(number));

export const SERVER_ID = makeId(1);
const GENERAL_ID = makeId(21);

/** Adds the playground's server, with its channels, roles and test accounts. */
export function addTestServer(simulator: Simulator): void {
  const [red, blue, referee] = [
    { id: makeId(11), name: 'Red' },
    { id: makeId(12), name: 'Blue' },
    { id: makeId(13), name: 'Referee' },
  ];
  const server = simulator.addServer({ id: SERVER_ID, name: 'Playground', roles: [red, blue, referee] });
  const mod = makeId(34);
  const channels = {
    general: undefined,
    events: undefined,
    review: [referee.id, mod],
    'team-red': [red.id, mod],
    'team-blue': [blue.id, mod],
  };
  for (const [index, [name, viewers]] of Object.entries(channels).entries())
    simulator.addChannel({ id: makeId(21 + index), name, server, viewers });
  simulator.addUser('Player 1', { id: makeId(31), roles: [red.id] });
  simulator.addUser('Player 2', { id: makeId(32), roles: [blue.id] });
  simulator.addUser('Player 3', { id: makeId(33), roles: [red.id, referee.id] });
  simulator.addUser('Mod', { id: mod, manages: true });
}

/** Adds a thread for an open game whose own thread is missing from the saved chat. */
export function addLostThread(simulator: Simulator, threadId: string): void {
  const parent = simulator.world.channels.get(GENERAL_ID);
  simulator.addChannel({ id: threadId, name: `Recovered game ${threadId.slice(-4)}`, parent, server: parent?.server });
}
