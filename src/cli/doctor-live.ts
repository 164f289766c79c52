import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SECOND } from '../app/time.js';
import { MAX_FILE_BYTES } from '../app/upload-limits.js';
import { BOARDS } from '../boards/builtin.js';
import { type Finding, formatFinding } from '../discord/checks.js';
import { CHECKS_WITHIN, runLiveChecks } from '../discord/live/run.js';
import { readPackage } from '../root.js';
import { PRIVATE_FOLDER } from '../store/private-files.js';
import { Workers } from '../workers/workers.js';
import { requireToken, type Settings } from './settings.js';
import { waitForStopSignal, withFile } from './terminal.js';

/** `snl doctor --live`: runs the checks in a channel, and writes a report that is safe to share. */
export async function tryDiscord(
  settings: Settings,
  channelId: string,
  print: (finding: Finding) => void,
): Promise<void> {
  const token = requireToken(settings);
  const stop = new AbortController();
  waitForStopSignal().then(() => stop.abort());
  // The terminal is gone then, and failing to print must not keep the messages from being removed.
  process.once('SIGHUP', () => {
    for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
    stop.abort();
  });
  const timeLeft = Math.max(0, CHECKS_WITHIN - Math.round(process.uptime() * SECOND));
  setTimeout(() => stop.abort(new DOMException('Time ran out', 'TimeoutError')), timeLeft).unref();

  const workers = new Workers();
  const findings: Finding[] = [];
  const interactions = await runLiveChecks({
    token,
    apiUrl: settings.DISCORD_API_URL,
    cdnUrl: settings.DISCORD_CDN_URL,
    channelId,
    signal: stop.signal,
    board: BOARDS.classic,
    paint: (picture) => workers.paint({ guildId: null, channelId }, picture, new Map(), MAX_FILE_BYTES),
    prompt: (text) => console.log(`\n>>>  ${text}\n`),
    report(finding) {
      findings.push(finding);
      print(finding);
    },
  }).finally(() => workers.close());
  // A request that Discord never answers would keep the process alive.
  setTimeout(() => process.exit(), 500).unref();

  const report = [
    `snl ${readPackage().version}, Node ${process.versions.node}, ${process.platform} ${process.arch}, ${new Date().toISOString()}`,
    findings.map(formatFinding).join('\n'),
    ...[...interactions].map(
      ([name, payload]) => `The fields of the interaction "${name}":\n${describeFields(payload)}`,
    ),
  ];
  const path = join(settings.DATA_FOLDER, 'doctor-report.txt');
  withFile('write', path, () => {
    mkdirSync(settings.DATA_FOLDER, { recursive: true, mode: PRIVATE_FOLDER });
    writeFileSync(path, `${report.join('\n\n')}\n`.replaceAll(token, '[token]').replace(/\d{17,}/g, 'ID'));
  });
  console.log(`\nThe report is in ${resolve(path)}. It holds no token, name or id.`);
}

/** A payload with the type of each value in place of the value. */
const describeFields = (payload: object): string =>
  JSON.stringify(payload, (_, value) => (typeof value === 'object' ? value : typeof value), 2);
