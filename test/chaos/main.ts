import { parseArgs } from 'node:util';
import { startPostgres } from '../support/postgres.js';
import { chaos } from './chaos.js';

const text = (fallback) => ({ type: 'string', default: String(fallback) });
const { values } = parseArgs({
  options: {
    seed: text(Date.now()),
    actions: text(100_000),
    kills: text(100),
    rooms: text(200),
    postgres: { type: 'boolean' },
  },
});
console.log(`Seed ${values.seed}`);
const postgres = values.postgres && (await startPostgres());
try {
  const { problems, totals } = await chaos({
    seed: values.seed,
    actions: Number(values.actions),
    kills: Number(values.kills),
    rooms: Number(values.rooms),
    postgres,
  });
  console.log(totals, `\n${problems.length} problems\n${problems.slice(0, 20).join('\n')}`);
  process.exitCode = problems.length > 0 ? 1 : 0;
} finally {
  postgres?.stop();
}
