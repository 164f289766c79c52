import { BOARDS } from '../boards/builtin.js';
import type { Actor, App } from './app.js';

export async function suggestBoards(_app: App, _actor: Actor, typed: string): Promise<string[]> {
  return Object.values(BOARDS)
    .map(({ name }) => name)
    .filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase()));
}
