import { readSettings } from './settings.js';

export async function start(): Promise<void> {
  if (readSettings().DISCORD_TOKEN) return (await import('./run.js')).run();
  console.log('DISCORD_TOKEN is not set, so this opens the playground instead of connecting to Discord.');
  return (await import('./playground.js')).playground();
}
