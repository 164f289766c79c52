// The baseline: the least that a durable bot on the same libraries can do. For each press it syncs one insert and one
// update, and answers with a fixed message of a board's size. Presses that arrive together share a sync, as in snl.
import Database from 'better-sqlite3';
import { Client, Events, GatewayIntentBits, Routes } from 'discord.js';
import { eq, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

const makeRow = (...labels) => ({
  type: 1,
  components: labels.map((label) => ({ type: 2, style: 2, label, custom_id: `${label}:1588401375111282688` })),
});
const BOARD = {
  content: [
    '**Classic** · classic rules',
    ...Array.from({ length: 10 }, (_, row) => `\`${91 - 10 * row}→\` ◽🐍◽◽◽🪜◽◽◽◽`),
    ...Array.from({ length: 7 }, () => '🔴 **Player** rolled **1**: 11 → 12.'),
  ].join('\n'),
  components: [makeRow('Roll', 'Picture', 'Log', 'Odds'), makeRow('Key', 'Autoplay')],
  allowedMentions: { parse: [] },
};

const file = new Database(process.env.DATABASE_URL);
file.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE games (id TEXT PRIMARY KEY, rolls INTEGER);
  CREATE TABLE rolls (id TEXT PRIMARY KEY, game_id TEXT, json TEXT)`);
const games = sqliteTable('games', { id: text('id'), rolls: integer('rolls') });
const rolls = sqliteTable('rolls', { id: text('id'), gameId: text('game_id'), json: text('json') });
const db = drizzle(file);
const [id, gameId, json] = ['id', 'gameId', 'json'].map((name) => sql.placeholder(name));
const insert = db.insert(rolls).values({ id, gameId, json }).prepare();
const update = db
  .update(games)
  .set({ rolls: sql`${games.rolls} + 1` })
  .where(eq(games.id, gameId))
  .prepare();

const waiting = [];
const store = file.transaction((presses) => {
  for (const press of presses) {
    insert.run({ id: press.id, gameId: press.channelId, json: JSON.stringify({ type: 'rolled', by: press.user.id }) });
    update.run({ gameId: press.channelId });
  }
});

function answerWaiting() {
  const presses = waiting.splice(0);
  store(presses);
  for (const press of presses) press.update(BOARD);
}

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isButton()) {
    if (waiting.push(interaction) === 1) setImmediate(answerWaiting);
    return;
  }
  db.insert(games).values({ id: interaction.channelId, rolls: 0 }).run();
  interaction.reply(BOARD);
});
client.once(Events.ClientReady, async ({ application }) => {
  await client.rest.put(Routes.applicationCommands(application.id), {
    body: [{ name: 'grid', description: 'A grid' }],
  });
  console.log('Ready.');
});
await client.login(process.env.DISCORD_TOKEN);
