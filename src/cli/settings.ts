import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import * as z from 'zod';
import { HOUR } from '../app/time.js';
import { isPostgres } from '../store/open.js';
import { DEFAULT_DATABASE, resolveDatabase } from './paths.js';
import { readText, UserError } from './terminal.js';

const makeWholeNumberShape = (most: number, least = 0) =>
  z
    .string()
    .regex(/^\d+$/, `must be a whole number from ${least} to ${most}`)
    .transform(Number)
    .pipe(z.number().min(least, `must be at least ${least}`).max(most, `must be at most ${most}`));
const address = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .transform((url) => url.replace(/\/+$/, ''));
/** Escaped so that it cannot break out of a Markdown link. Three of this length fit the help message. */
const link = z
  .url({ protocol: /^https$/, error: 'must be an https:// address' })
  .transform((url) => new URL(url))
  .refine(
    ({ username, password }) => !username && !password,
    'is shown to everyone, so it must hold no user or password',
  )
  .transform(({ href }) => href.replaceAll('(', '%28').replaceAll(')', '%29'))
  .pipe(z.string().max(300, 'must have at most 300 characters'))
  .optional();

const DEFAULT_BACKUP_HOURS = 24;

/** The manual's table of settings is generated from these descriptions. */
export const SETTINGS = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(
      /^(Bot )?[\x21-\x7e]+$/,
      'holds a space or an unusual character. Copy it again from the Bot page of your application',
    )
    .optional()
    .describe("The bot's token. It is the only setting that a host must give."),
  DATABASE_URL: z
    .string()
    .refine((url) => !/^\w+:\/\//.test(url) || /^postgres(ql)?:/.test(url), 'must be a file path or a postgres:// URL')
    .default(DEFAULT_DATABASE)
    .describe('A SQLite file, or a `postgres://` URL.'),
  DATA_FOLDER: z
    .string()
    .default('data')
    .describe('Holds the database that `data/snl.db` names, and backups of PostgreSQL. The image sets `/data`.'),
  BACKUP_HOURS: makeWholeNumberShape(8760)
    .default(DEFAULT_BACKUP_HOURS)
    .describe('Hours between scheduled backups; 0 for none.'),
  BACKUP_KEEP: makeWholeNumberShape(1000, 1).default(7).describe('How many scheduled backups are kept.'),
  PRIVACY_URL: link.describe('The `https://` address of your privacy policy, shown in `/snl help`.'),
  TERMS_URL: link.describe('The same for your terms of service.'),
  SUPPORT_URL: link.describe('The same for where people get help, such as an invite to your server.'),
  DISCORD_API_URL: address
    .default('https://discord.com/api')
    .describe("Discord's API, or a rate-limit proxy in front of it."),
  DISCORD_CDN_URL: address
    .default('https://cdn.discordapp.com')
    .describe('Attachments and avatars are fetched from here and nowhere else.'),
  RATE_LIMIT: makeWholeNumberShape(1_000_000)
    .default(20)
    .describe('Actions that one user may take in 10 seconds; 0 for no limit.'),
  PORT: makeWholeNumberShape(65_535)
    .optional()
    .describe("The playground's port, or that of health and metrics, which are off without it. 0 picks a free one."),
  HEALTH_HOST: z.string().default('127.0.0.1').describe('The address on which health and metrics listen.'),
  PUBLIC_URL: address
    .pipe(z.string().regex(/^\w+:\/\/[^/?#@]+$/, 'must have no path, such as https://snl.example.com'))
    .transform((url) => new URL(url).origin)
    .optional()
    .describe('The address of the web pages, such as `https://snl.example.com`. Without it, no web port is opened.'),
  WEB_PORT: makeWholeNumberShape(65_535).default(8080).describe('The port on which the web pages are served.'),
  WEB_HOST: z
    .string()
    .default('0.0.0.0')
    .describe('The address on which they listen. Behind a proxy on the same machine, give `127.0.0.1`.'),
  SHARDS: z
    .string()
    .regex(/^\d+( *, *\d+)*$/, 'must be a list of numbers such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))])
    .optional()
    .describe("This process's shards, such as `0,1`. Without it, one process takes all that Discord recommends."),
  SHARD_COUNT: makeWholeNumberShape(100_000).optional().describe('The number of shards of all processes together.'),
  LOG_LEVEL: z
    .enum(['error', 'warn', 'info', 'silent'], 'must be error, warn, info or silent')
    .default('info')
    .describe('`error`, `warn`, `info` or `silent`.'),
});

export type Settings = z.infer<typeof SETTINGS>;

/**
 * The environment overrides `.env`, and an empty value counts as unset. Errors never repeat a value, which may be a
 * secret.
 */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  const given = [existsSync(file) ? parse(readText(file)) : {}, environment].flatMap((source) =>
    Object.entries(source),
  );
  const parsed = SETTINGS.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value)),
  );
  if (!parsed.success)
    throw new UserError(parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join(' '));
  const { SHARDS, SHARD_COUNT } = parsed.data;
  if (SHARDS?.some((id) => id >= (SHARD_COUNT ?? 0)) || SHARD_COUNT === 0) {
    throw new UserError('SHARDS needs a SHARD_COUNT above its highest number. Shards count from 0.');
  }
  return { ...parsed.data, DATABASE_URL: resolveDatabase(parsed.data) };
}

/** How long a scheduled backup is kept. The copy from before a migration is kept as long, even without a schedule. */
export const getBackupLifetime = ({ BACKUP_HOURS, BACKUP_KEEP }: Settings): number =>
  (BACKUP_HOURS || DEFAULT_BACKUP_HOURS) * BACKUP_KEEP * HOUR;

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN.replace(/^Bot /, '');
  throw new UserError(
    'DISCORD_TOKEN is not set. Put your bot\'s token in .env as DISCORD_TOKEN=…, or try "snl playground", which needs none.',
  );
}

/** Never the real bot's database, since the playground would take all of its servers for removed. */
export const PLAYGROUND_FILE = 'data/playground.db';

/** The database for commands that read one. Someone who has only used the playground is told how to name its file. */
export function requireDatabase(): string {
  const url = readSettings().DATABASE_URL;
  if (isPostgres(url) || existsSync(url) || !existsSync(PLAYGROUND_FILE)) return url;
  throw new UserError(
    `There is no database at ${url}. For the playground's games, set DATABASE_URL=${PLAYGROUND_FILE}.`,
  );
}
