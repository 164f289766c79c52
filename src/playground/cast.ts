import type { Simulator } from '../simulator/simulator.js';

/** The ids never change, so that stored games find their channels and players again. */
const id = (number: number) => String(1_100_000_000_000_000_000n + BigInt(number));

export const SERVER_ID = id(1);
const GENERAL_ID = id(21);

/** One server, with its test accounts. */
export function addCast(simulator: Simulator): void {
  const [red, blue, referee] = [
    { id: id(11), name: 'Red' },
    { id: id(12), name: 'Blue' },
    { id: id(13), name: 'Referee' },
  ];
  const server = simulator.addServer({ id: SERVER_ID, name: 'Playground', roles: [red, blue, referee] });
  const mod = id(34);
  const channels = {
    general: undefined,
    events: undefined,
    review: [referee.id, mod],
    'team-red': [red.id, mod],
    'team-blue': [blue.id, mod],
  };
  for (const [index, [name, viewers]] of Object.entries(channels).entries())
    simulator.addChannel({ id: id(21 + index), name, server, viewers });
  simulator.addUser('Player 1', { id: id(31), roles: [red.id] });
  simulator.addUser('Player 2', { id: id(32), roles: [blue.id] });
  simulator.addUser('Player 3', { id: id(33), roles: [red.id, referee.id] });
  simulator.addUser('Mod', { id: mod, manages: true });
}

/** For an open game whose thread the saved chat does not have. */
export function addLostThread(simulator: Simulator, threadId: string): void {
  const parent = simulator.world.channels.get(GENERAL_ID);
  simulator.addChannel({ id: threadId, name: `Recovered game ${threadId.slice(-4)}`, parent, server: parent?.server });
}
